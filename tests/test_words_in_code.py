"""Every word that a player reads is in text/, and every sentence there is said by the code."""

import ast
import re
from pathlib import Path

import pytest

from gyges_core.coach.advice import sentence
from gyges_core.coach.facts import Verdict
from gyges_core.setups import PRESETS
from gyges_desktop.coaching.commentary import said
from gyges_desktop.languages import catalogue
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.device.start import MISNAMED
from gyges_pocket.screens import telling
from gyges_pocket.screens.learn.course import each_lesson
from gyges_pocket.screens.learn.rules import TOPICS
from gyges_pocket.ui.scene import SAMPLES
from tools.words.build import FIRST_OF_A_REVIEW, reasons

ROOT = Path(__file__).parent.parent
POCKET = ROOT / "lib" / "gyges_pocket"
REASONS = reasons()
KEYS = set(catalogue.sentences("en"))

# These cannot draw, since they may not import ui/. What they say goes to the console.
BELOW_THE_UI = ("device", "storage", "words.py", "languages.py", "loader.py")
# A string that is given to one of these names something, or is for the console.
SILENT_CALLS = {"print", "changed", "shown", "get", "getattr", "open", "seek", "read", "str"}
SILENT_CALLS |= {
    "startswith",
    "rfind",
    "told",
    "pages_of",
    "namedtuple",
    "IndexError",
    "from_bytes",
}
A_NAME = (
    r"[a-z_.]*\.[\w.]*| ?[A-Z][A-Z\d]+|zh-TW|wood-"  # a key, a path or a file; a part or its pin
)
# The coach's names, which a puzzle's answer and a hint use.
FACTS = ("if reply", "then forces", "in three", "old threat", "stops it")


def is_silent(node, parent):
    if isinstance(parent, ast.Call):
        return getattr(parent.func, "attr", getattr(parent.func, "id", "")) in SILENT_CALLS
    if isinstance(parent, ast.Assign):
        return getattr(parent.targets[0], "id", "") == "__all__"
    return (
        isinstance(parent, ast.Expr) and isinstance(node, ast.Constant)  # a docstring
        or isinstance(parent, ast.Compare)
        or isinstance(parent, ast.Subscript) and node is parent.slice
        or isinstance(parent, ast.Dict) and node in parent.keys
        or node in (getattr(parent, "annotation", None), getattr(parent, "returns", None))
        or isinstance(parent, ast.If) and getattr(parent.test, "value", True) is False
    )  # fmt: skip


def words_in(node):
    """The strings with words in them that could reach the panel."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        has_words = re.search(r"[^\W\d_]{2}|[^\W\x00-\x7f]", node.value)
        is_a_name = re.fullmatch(A_NAME, node.value) or node.value in FACTS
        return [node.value] if has_words and not is_a_name else []
    children = (child for child in ast.iter_child_nodes(node) if not is_silent(child, node))
    return [text for child in children for text in words_in(child)]


def strings_in(folder):
    return {
        node.value
        for file in folder.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def test_no_word_for_the_player_is_in_the_code():
    files = [f for f in POCKET.rglob("*.py") if f.relative_to(POCKET).parts[0] not in BELOW_THE_UI]
    found = {file.name: words_in(ast.parse(file.read_bytes())) for file in files}
    assert len(files) > 50 and not {name: texts for name, texts in found.items() if texts}


@pytest.mark.parametrize(
    "code",
    [
        'Item("Play", go)',
        'self.say(f"In {n} moves")',
        'self.say("Ready.")',
        'self.say("ready")',
        'canvas.line(0, name + " wins", right=x)',
        'NAMES = ("Cat", "Fox")',
        'raise IllegalError("Not yet")',
        'self.head = "好"',
    ],
)
def test_such_a_word_would_be_found(code):
    assert words_in(ast.parse(code))


def keys_that_are_put_together():
    faults = (ROOT / "gyges_core/rules/faults.txt").read_text("utf-8").splitlines()
    keys = {"fault." + line.partition(":")[0] for line in faults}
    keys |= {f"reason.{reason}" for reason in REASONS}
    keys |= {f"reason.{reason}.1" for reason in REASONS if REASONS[reason][1:]}
    keys |= {f"preset.{name.lower()}" for name, _ in PRESETS}
    keys |= {f"{kind}.{name.lower()}" for name in BUTTON_NAMES for kind in ("button", "teach")}
    keys |= {f"{topic}.text" for topic in TOPICS[:-3]}
    for topic, samples in zip(TOPICS[-3:], SAMPLES):
        keys |= {f"{topic}.{line + 1}" for line in range(len(samples))}
    keys |= {
        f"milestone.{lesson['then']}" for lesson in list(each_lesson())[:-1] if "then" in lesson
    }
    keys |= {f"coaching.{way}.about" for way in ("off", "at_first", "always")}
    for lesson in each_lesson():
        pages = [f"{part}.{n + 1}" for part in ("says", "after") for n in range(int(lesson[part]))]
        keys |= {f"lesson.{lesson['name']}.{part}" for part in ("name", "task", "hint", *pages)}
    return keys


def test_the_code_and_the_english_file_have_the_same_keys():
    families = {key.partition(".")[0] for key in KEYS} - {"window", "page"}
    named = {
        text
        for text in strings_in(POCKET)
        if re.fullmatch(r"\w+(\.[a-z\d_]+)+", text) and text.partition(".")[0] in families
    }
    named -= {"settings.toml", "puzzles.bin", *MISNAMED}
    shown = {f"shown.{text}" for text in [*strings_in(ROOT / "gyges_core/coach"), *FACTS]} & KEYS
    asked = named | shown | keys_that_are_put_together()
    assert asked == {key for key in KEYS if not key.startswith(catalogue.FOR_THE_PC)}


@pytest.mark.parametrize("reason", REASONS)
def test_the_handhelds_coach_says_in_english_what_the_command_lines_does(pocket, reason):
    for detail in (0, True, 2, 3):
        verdict = Verdict(0, None, reason, detail, [])
        assert said(verdict, "en") == telling.sentence(verdict)
        if list(REASONS).index(reason) < list(REASONS).index(FIRST_OF_A_REVIEW):
            assert said(verdict, "en") == sentence(verdict._replace(detail=int(detail))) + "."
