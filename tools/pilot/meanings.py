"""What a line on the panel says in English, so that one script can play in any language."""

import re
from collections import defaultdict
from functools import cache
from itertools import product
from string import Formatter

from gyges_desktop.languages.catalogue import sentences
from gyges_pocket.words import ENGLISH


@cache
def _patterns(language: str) -> list[tuple[re.Pattern[str], str]]:
    """Each sentence, with a group for each of its places; and its English."""
    found = []
    for key, forms in sentences(language).items():
        for form, english in set(zip(forms, sentences(ENGLISH)[key])):
            parts = [(text, name) for text, name, _, _ in Formatter().parse(form)]
            names = [name for _, name in parts if name]
            if any(text.strip() for text, _ in parts) and len(set(names)) == len(names):
                groups = (
                    re.escape(text) + (f"(?P<{name}>.+)" if name else "") for text, name in parts
                )
                found.append((re.compile("".join(groups)), english))
    return found


@cache
def meanings(text: str, language: str) -> frozenset[str]:
    """The text itself, and each English sentence of which it may be the translation."""
    found = {text}
    for pattern, english in _patterns(language) if language != ENGLISH else ():
        if match := pattern.fullmatch(text):
            places = match.groupdict()
            for values in product(*(meanings(value, language) for value in places.values())):
                found.add(english.format_map(defaultdict(str, zip(places, values))))
    return frozenset(found)
