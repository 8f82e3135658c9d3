"""That mypy sees through the names by which screens and searches are opened."""

import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("mypy")

ROOT = Path(__file__).parent.parent
HEAD = """
from gyges_core.board import Move
from gyges_pocket import screens, searches
from gyges_pocket.app import App
from gyges_pocket.screen import Screen, Steps
from gyges_pocket.screens.menu import Item
from gyges_pocket.storage.match import Match

def calls(app: App, screen: Screen, match: Match) -> Steps[None]:
"""
# Each line, and the error that it must get, if any.
CALLS = {
    "app.open(screens.Play, match)": "",
    "move: Move = yield from screen.search(searches.reply, app, match)": "",
    "app.open(screens.Plya, match)": "attr-defined",
    "yield from screen.search(searches.replay, app, match)": "attr-defined",
    "app.open(screens.Play, match.game)": "arg-type",
    "app.switch(screens.Reviewing, 40, match)": "arg-type",
    "app.replace(screens.Deletion, 40, damaged=True)": "call-arg",
    "Item('', lambda: app.open(screens.Play))": "call-arg",
    "yield from screen.search(searches.reply, match, app)": "arg-type",
    "text: str = yield from screen.search(searches.reply, app, match)": "assignment",
}


def test_a_wrong_name_a_wrong_argument_and_a_wrong_use_of_an_answer_are_caught(tmp_path):
    file = tmp_path / "calls.py"
    file.write_text(HEAD + "".join(f"    {call}\n" for call in CALLS))
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache", file]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.splitlines()
    for number, (call, wanted) in enumerate(CALLS.items(), HEAD.count("\n") + 1):
        errors = [line for line in report if f"calls.py:{number}: error" in line]
        assert any(f"[{wanted}]" in line for line in errors) if wanted else not errors, call
