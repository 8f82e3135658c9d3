"""A translator's file, from their editor to a drive; and the language that a handheld starts in."""

import shutil
import zipfile

import pytest

from gyges_desktop.cli import main
from gyges_desktop.install.settings import with_choices
from gyges_desktop.languages import binary, catalogue, choice, glyphs
from gyges_desktop.simulator.circuit import Circuit
from gyges_pocket.device.settings_file import parse
from gyges_pocket.words import words
from tools.words.proof import proofread
from tools.words.proofreader import shows

HEADER = """\
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\\n"
"""  # noqa: E501
POLISH = """
msgctxt "main_menu.play"
msgid "Play"
msgstr "Zagrać"

#, fuzzy
msgctxt "main_menu.lessons"
msgid "Lessons"
msgstr "Lekcje"

msgctxt "review.see_them"
msgid "@ Mistake"
msgid_plural "@ {n} mistakes"
msgstr[0] "Jeden błąd"
msgstr[1] "{n} błędy"
msgstr[2] "{n} błędów"
"""


def entry(key, english, text):
    return f'\nmsgctxt "{key}"\nmsgid "{english}"\nmsgstr "{text}"\n'


@pytest.fixture
def add(tmp_path, monkeypatch):
    """Adds a language's file to a copy of text/."""
    caches = (catalogue.sentences, binary.compiled, binary.is_tall, binary.is_sound)
    folder = shutil.copytree(catalogue.FOLDER, tmp_path / "text")
    monkeypatch.setattr(catalogue, "FOLDER", folder)
    yield lambda code, text, encoding="utf-8": (folder / f"{code}.po").write_bytes(
        (HEADER + text).encode(encoding)
    )
    for cache in caches:
        cache.cache_clear()


def test_a_fourth_language_is_one_file_and_what_it_lacks_is_in_english(add, switch_on, tmp_path):
    add("pl", POLISH)
    pocket = switch_on(settings=b"GYGES_LANGUAGE = pl")
    assert shows(pocket.circuit.panel, "Zagrać", "pl") and "Two players Lessons" in pocket.text
    said = [words("review.see_them", n=n) for n in (1, 22, 112, 1022)]
    assert said == ["Jeden błąd", "22 błędy", "112 błędów", "1022 błędy"]
    assert [words("ending.goal", n=n) for n in (1, 5)] == ["In one move", "In 5 moves"]
    assert main(["deploy", str(tmp_path / "drive"), "--language", "pl"]) == 0
    assert (tmp_path / "drive/lib/gyges_pocket/text/pl.bin").is_file()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_as_editors_save_it(add, encoding):
    add("pl", POLISH.replace("ć", "c\u0301").replace("\n", "\r\n"), encoding)
    assert catalogue.sentence("pl", "main_menu.play") == "Zagrać"


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        (
            entry("paused_game.move", "Move {n}", "Zug {zahl}"),
            "utf-8",
            "no place {zahl}; it has {n}",
        ),
        (
            entry("paused_game.move", "Move {n}", "Zug {n:x}"),
            "utf-8",
            "'paused_game.move': there is no place",
        ),
        (entry("paused_game.move", "Move {n}", "Zug {n"), "utf-8", "a brace has no partner"),
        (
            entry("main_menu.play", "Play", "Los ☃") + entry("main_menu.more", "More", "☂"),
            "utf-8",
            "no glyph for '☃' in 'main_menu.play', '☂' in 'main_menu.more'",
        ),
        (entry("main_menu.play", "Play", "Los $"), "utf-8", "there is no glyph for '$'"),
        (entry("main_menu.play", "Play", "Züge"), "cp1252", "save it as UTF-8"),
        ("nonsense\n", "utf-8", "line 5"),
    ],
)
def test_a_translators_slip_is_named_in_one_line(add, capsys, text, encoding, cause):
    add("de", text, encoding)
    assert main(["play", "--language", "de", "--keys", "A"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and "de.po" in line


def test_the_proof_finds_what_is_too_wide_too_long_or_untranslated(add):
    text = entry("main_menu.play", "Play", "Gegen den Rechner spielen")
    add("de", text + entry("play.scored", "Goal!", " ".join(f"Tor {n}" for n in range(24))))
    faults = "\n".join(proofread("de", Circuit()).faults)
    assert "'Gegen den Rechner spielen' is clipped" in faults and "too wide" in faults
    assert "'play.scored' is never shown whole" in faults
    assert "'main_menu.more' is not translated" in faults


@pytest.mark.parametrize(
    ("name", "code"),
    [("fr_CA.UTF-8", "fr"), ("zh_TW.UTF-8", "zh-TW"), ("zh_HK", "zh-TW"), ("de_DE", "en")]
    + [("C", "en"), ("nonsense", "en")],
)
def test_the_pcs_language(monkeypatch, name, code):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", name)
    assert choice.of_this_pc() == code


def test_keys_are_in_english_unless_a_language_is_asked_for(monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "fr")
    for flag, code in (([], "en"), (["--language", "zh_tw"], "zh-TW")):
        assert main(["play", "--keys", "A", *flag]) == 0 and words.code == code
    assert main(["play", "--keys", "A", "--language", "xx"]) == 1
    assert "no language 'xx'; there are en, fr, zh-TW" in capsys.readouterr().err


def test_deploy_starts_from_the_pcs_language_and_then_keeps_to_the_drives(monkeypatch, tmp_path):
    def deployed(pc, *flag):
        monkeypatch.setenv("LANGUAGE", pc)
        assert main(["deploy", str(tmp_path), *flag]) == 0
        wiring = parse((tmp_path / "settings.toml").read_bytes(), languages=catalogue.codes())
        assert wiring.named == {"A": 20} and not wiring.problems
        return wiring.language

    (tmp_path / "settings.toml").write_text("GYGES_A = 20")
    assert [deployed("en"), deployed("fr"), deployed("zh_TW")] == ["", "fr", "fr"]
    assert deployed("fr", "--language", "zh-TW") == "zh-TW"
    assert deployed("fr", "--language", "en") == deployed("fr") == "en"
    text = tmp_path / "lib/gyges_pocket/text"
    assert "Open Font License" in (text / binary.LICENCE_FILE).read_text("utf-8")
    assert (text / "zh-TW.bin").is_file() and not list(text.glob("*.po"))


def test_english_that_was_asked_for_outlasts_a_french_pc(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    assert b'"en"' in with_choices(with_choices(b"", "en", None), None, None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_setting_the_language_changes_no_other_line(encoding, end):
    lines = ["# café", "gyges_language = 'zh-TW'", "[wifi]", 'NAME = "é"']
    changed = with_choices(end.join(lines).encode(encoding), "fr", None)
    assert changed.decode(encoding).splitlines() == ['GYGES_LANGUAGE = "fr"', lines[0], *lines[2:]]


def test_a_settings_file_with_no_room_is_left_alone(capsys):
    full = b"#" * 8190
    assert with_choices(full, "fr", None) == full and "no room" in capsys.readouterr().out


def test_a_zip_brings_a_settings_file_only_for_a_language(tmp_path):
    for flag, wanted in (([], False), (["--language", "fr"], True)):
        assert main(["deploy", "--zip", str(tmp_path / "game.zip"), *flag]) == 0
        assert ("settings.toml" in zipfile.ZipFile(tmp_path / "game.zip").namelist()) == wanted


@pytest.mark.parametrize(
    ("code", "asked_for", "play"),
    [
        ("pl", "pl_PL", "Zagraj, żółć"),
        ("tr", "tr", "Oyna ığşİ"),
        ("uk", "uk_UA", "Грати її"),
        ("el", "el", "Παίξε"),
        ("vi", "vi", "Chơi tiếp"),
        ("pt_BR", "pt-br", "Lições"),
        ("fr_CA", "fr_CA", "Jouez donc"),
        ("sr@latin", "sr@latin", "Igraj đak"),
    ],
)
def test_the_title_shows_in_any_language_that_is_brought(add, switch_on, code, asked_for, play):
    add(code, entry("main_menu.play", "Play", play))
    assert choice.asked_for(asked_for) == code
    pocket = switch_on(settings=f'GYGES_LANGUAGE = "{asked_for}"'.encode())
    assert pocket.app.canvas.font.line == 8 and shows(pocket.circuit.panel, play, code)


@pytest.mark.parametrize(
    "alphabet",
    [
        "aąbcćdeęfghijklłmnńoóprsśtuwyzźż",
        "cçgğıiİoösşuü",
        "oóöőuúüűrřuůdďtťeěaāeēgģkķlļaăâiîsștț",
        "aăâáàảãạắằẳẵặấầẩẫậdđeêếệoôơớuưứyýỳ",
        "абвгґдеєжзиіїйклмнопрстуфхцчшщьюяёыэъђјљњћџў",
        "αάβγδεέζηήθιίϊκλμνξοόπρσςτυύφχψωώ",
    ],
)
def test_no_two_letters_of_an_alphabet_look_alike(alphabet):
    for letters in (set(alphabet), set(alphabet.upper())):
        pictures = {}
        for letter in sorted(letters):
            picture = glyphs.small(letter)
            assert len(picture) == 8 and pictures.setdefault(picture, letter) == letter


def test_a_broken_catalogue_stops_only_itself(add, switch_on, tmp_path, capsys, monkeypatch):
    add("de", entry("main_menu.play", "Play", "Los ☃"))
    add("nl", "nonsense\n")
    monkeypatch.setenv("LANGUAGE", "de:fr")
    assert main(["deploy", str(tmp_path / "drive")]) == 0
    said = capsys.readouterr()
    assert "de is left out" in said.err and "nl is left out" in said.err and "in fr" in said.out
    found = {file.stem for file in (tmp_path / "drive/lib/gyges_pocket/text").glob("*.bin")}
    pocket = switch_on()
    pocket.choose("Language 中文")
    assert found == {"en", "fr", "zh-TW"} and len(pocket.labels) == 3


@pytest.mark.parametrize(
    ("listed", "code"), [("de:fr:en", "fr"), ("en:fr", "en"), (":zh_TW", "zh-TW")]
)
def test_the_first_of_the_pcs_languages_that_the_game_has(monkeypatch, listed, code):
    monkeypatch.setenv("LANGUAGE", listed)
    assert choice.of_this_pc() == code
