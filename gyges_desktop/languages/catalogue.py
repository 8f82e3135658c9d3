"""Reads the translators' files: gettext catalogues, of which the English one is the template."""

import functools
import gettext
import io
import string
import unicodedata
from pathlib import Path
from typing import Any

import polib

from gyges_desktop.errors import UserError
from gyges_pocket.words import COUNTS, ENGLISH

FOLDER = Path(__file__).parent
FOR_THE_PC = ("window.", "page.")  # the keys of the simulator's window and of a review's page

Sentence = tuple[str, ...]  # a plural has one for each count below COUNTS


def codes() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("[!.]*.po"))


def read(code: str) -> polib.POFile:
    file = FOLDER / f"{code}.po"
    try:
        return polib.pofile(str(file))
    except UnicodeError:
        raise UserError(f"{file} is not in the encoding that it names; save it as UTF-8") from None
    except OSError as error:  # which is how polib tells of a mistake in the file
        raise UserError(str(error)) from None


@functools.cache
def sentences(code: str) -> dict[str, Sentence]:
    """By key. Where a translation is missing, fuzzy, or made for other words, it is in English."""
    try:
        known = gettext.GNUTranslations(io.BytesIO(read(code).to_binary()))
    except (ValueError, IndexError) as error:
        raise UserError(
            f"{code}.po: its header's Plural-Forms or charset is wrong ({error})"
        ) from None
    found = {}
    for entry in read(ENGLISH):
        key, one, many = entry.msgctxt or "", entry.msgid, entry.msgid_plural
        if many:
            forms = [known.npgettext(key, one, many, count) for count in range(COUNTS)]
        else:
            forms = [known.pgettext(key, one)]
        offered = places_in(one + many) | ({"n"} if many else set())
        for form in set(forms):
            _check_places(form, offered, f"{code}.po, '{key}'")
        found[key] = tuple(unicodedata.normalize("NFC", form) for form in forms)
    return found


def sentence(code: str, key: str, **places: Any) -> str:
    """For the PC's own use. The board has `words`."""
    forms = sentences(code)[key]
    return forms[places["n"] if forms[1:] else 0].format(**places)


def places_in(text: str) -> set[str]:
    """What stands between each pair of braces."""
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{form}" if form else "")
        for _, name, form, conversion in string.Formatter().parse(text)
        if name is not None
    }


def _check_places(text: str, offered: set[str], where: str) -> None:
    """So that no slip of a translator's can crash the game."""
    try:
        unknown = places_in(text) - offered
    except ValueError:
        raise UserError(f"{where}: a brace has no partner") from None
    if unknown:
        names = ", ".join(f"{{{name}}}" for name in sorted(offered)) or "none"
        raise UserError(f"{where}: there is no place {{{min(unknown)}}}; it has {names}")
