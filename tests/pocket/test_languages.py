"""The handheld in each language: what fits, how lines break, and how a player chooses."""

import importlib.metadata
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gyges_desktop.languages import catalogue
from gyges_desktop.simulator.circuit import Circuit
from gyges_desktop.simulator.stand_ins import firmware_for
from gyges_pocket import TEXT
from gyges_pocket.device.display import WIDTH
from gyges_pocket.storage import saves as names
from gyges_pocket.ui.canvas import first_page
from gyges_pocket.words import Font, Words
from tools.pilot import errands
from tools.pilot.panels import PANELS
from tools.words.build import built_files
from tools.words.proof import proofread
from tools.words.proofreader import shows

LANGUAGES = catalogue.codes()
CHINESE = b'GYGES_LANGUAGE = "zh-TW"'


def font_of(code):
    firmware, words = firmware_for(Circuit()), Words()
    words.open(firmware, code)
    return Font(firmware, words)


FONT = font_of("zh-TW")
OLED, *IN_COLOUR = PANELS


@pytest.mark.parametrize(
    "panel", [OLED, *(pytest.param(panel, marks=pytest.mark.thorough) for panel in IN_COLOUR)]
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_is_translated_and_fits_its_place_with_its_longest_values(language, panel):
    assert proofread(language, PANELS[panel]()).faults == []


def test_a_plain_copy_has_english_and_french_as_they_are_now_and_nobody_elses_glyphs():
    wanted = built_files()
    assert {"en.bin", "fr.bin"} <= {file.name for file in wanted}
    found = {file: file.read_bytes() for file in {*Path(TEXT).glob("*.bin"), *wanted}}
    assert found == wanted, "run python -m tools.words.build"


def test_french_has_a_space_that_never_breaks_before_its_tall_punctuation():
    for key, forms in catalogue.sentences("fr").items():
        text = re.sub(r"{\w+}:{\w+}", "", forms[0])
        assert not re.search(r"[^\u00a0\u202f][!?;:»]|«[^\u00a0]", text), key


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("棋" * 5 + "子" * 6, ["棋棋棋棋棋子子子子子", "子"]),
        ("子" * 10 + "。」", ["子" * 9, "子。」"]),
        ("子" * 9 + "「上」", ["子" * 9, "「上」"]),
        ("子" * 9 + "GYGES_A", ["子" * 9, "GYGES_A"]),
        ("a" * 30, ["a" * 25, "a" * 5]),
        ("a" * 22 + " bbb !", ["a" * 22, "bbb !"]),
        ("子\n\n子", ["子", "", "子"]),
    ],
)
def test_where_a_line_breaks(text, lines):
    assert FONT.wrap(text, WIDTH) == lines


@given(st.lists(st.sampled_from(["棋", "子，", "陣。", "「上」", "@子", " GP22 ", "3圈", "好！"])))
def test_chinese_wraps_whole_within_the_width_and_starts_no_line_with_punctuation(pieces):
    text = "".join(pieces)
    lines = FONT.wrap(text, WIDTH)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(FONT.width_of(line) <= WIDTH for line in lines)
    assert not any(line[:1] in tuple("，。」！") or line[-1:] in tuple("「@") for line in lines)


@pytest.mark.parametrize(
    ("code", "counts", "text"),
    [
        ("en", (1,), "@ Mistake"),
        ("en", (0, 2, 101, 201, 1001), "@ {} mistakes"),
        ("fr", (0, 1), "@ Erreur"),
        ("fr", (2, 200, 301), "@ {} erreurs"),
        ("zh-TW", (1, 2), "@ {}個失誤"),
    ],
)
def test_plurals_follow_each_languages_rule(code, counts, text):
    words = font_of(code).words
    assert [words("review.see_them", n=n) for n in counts] == [text.format(n) for n in counts]


def test_each_language_is_named_in_its_own_script_and_the_choice_is_saved(pocket):
    assert shows(pocket.circuit.panel, "Language 中文", "en")
    pocket.choose("Language 中文")
    for name, code in (("English", "en"), ("Français", "fr"), ("繁體中文", "zh-TW")):
        assert shows(pocket.circuit.panel, name, code)
    pocket.keys("DOWN DOWN A")
    pocket.restart()
    assert shows(pocket.circuit.panel, "挑戰電腦", "zh-TW") and not pocket.offers("Language 中文")
    pocket.keys("A A A")
    assert pocket.screen_name == "Play"


def test_the_setting_holds_until_the_player_chooses(switch_on):
    pocket = switch_on(settings=b"gyges_language = fr_CA")
    assert shows(pocket.circuit.panel, "Leçons", "fr")
    pocket.speak("en")
    pocket.restart()
    assert pocket.text.startswith("Play")


def test_a_copy_without_chinese_says_how_to_get_it_and_keeps_the_choice(switch_on):
    pocket = switch_on()
    pocket.speak("zh-TW")
    pocket.circuit.languages = ("en", "fr")
    pocket.restart()
    pocket.choose("More", "Language 中文", "中文")
    assert "gyges deploy" in pocket.text
    pocket.circuit.languages = ()
    pocket.restart()
    assert pocket.language_code == "zh-TW"


def test_the_console_stays_in_english(switch_on, capsys):
    pocket = switch_on(settings=CHINESE + b"\nGYGES_A = left")
    assert shows(pocket.circuit.panel, "GYGES_A 是「left」", "zh-TW")
    pocket.go_home()
    pocket.choose("More", "Settings", "Self-test, wiring")
    pocket.keys("B B")
    pocket.go_home()
    errands.lose_a_game(pocket)
    said = capsys.readouterr().out
    assert said.replace("è", "").isascii()
    for text in ("GYGES_A is 'left', not", "Buttons to GND", "\nSouth: ", "Result: North"):
        assert text in said


@pytest.mark.parametrize("language", ["fr", "zh-TW"])
@pytest.mark.parametrize("errand", ["review", "friends", "menus", "milestone", "puzzle"])
def test_it_plays_by_the_buttons(pocket, language, errand):
    pocket.speak(language)
    if errand == "review":
        errands.lose_a_game(pocket)
        pocket.go_home()
    getattr(errands, errand)(pocket)
    pocket.go_home()
    assert pocket.screen_name == "Title" and pocket.language_code == language


def test_the_rules_pages_turn_both_ways(switch_on):
    pocket = switch_on(settings=CHINESE)
    pocket.choose("More", "Rules")
    pocket.keys("A A")
    first = pocket.pixels()
    pocket.press("A")
    assert pocket.screen.topic == 2 and pocket.pixels() != first
    pocket.press("LEFT")
    assert pocket.pixels() == first


def test_a_record_of_hundreds_is_shown_as_numbers_alone(pocket):
    pocket.app.saves.put_table(names.RESULTS, (1000, 2000, 0))
    pocket.press("A")
    assert "Level 1 of 6 1000-2000" in pocket.text


def test_a_turns_a_caption_that_is_too_long_and_its_last_page_is_no_scrap(switch_on):
    pocket = switch_on(settings=CHINESE)
    pocket.choose("Lessons", "The goal")
    pocket.screen.say("一" * 10 + "子" * 10 + "陣")
    pocket.press("A")
    panel = pocket.circuit.panel
    assert pocket.screen.lines == ["子" * 5, "子" * 5, "陣"] and shows(panel, "陣", "zh-TW")


@given(st.integers(1, 40), st.integers(1, 12))
def test_pages_are_as_few_as_can_be_and_the_last_is_the_fullest(lines, room):
    pages, left = [], lines
    while left:
        pages.append(first_page(left, room))
        left -= pages[-1]
    assert len(pages) == -(-lines // room) and max(pages) == pages[-1] <= room


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_ladder_shows_its_options(pocket, language):
    pocket.speak(language)
    pocket.press("A")
    assert shows(pocket.circuit.panel, catalogue.sentence(language, "options.title"), language)


def test_about_credits_the_game(pocket):
    pocket.choose("More", "About")
    for fact in ("Claude Leroy", "1985", "Kang", importlib.metadata.version("gyges-pocket")):
        assert fact in pocket.text
