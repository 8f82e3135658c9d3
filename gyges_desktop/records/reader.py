"""Reads game records as people type them and programs write them. See docs/records.md."""

import re
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

import chardet

from gyges_core.board import UnreadableError
from gyges_core.game import Game

from .lines import Comment, Line, lines_of
from .results import is_result
from .sheet import Sheet, notes_outside

LARGEST = 1_000_000  # bytes
_MOST_NOTES = 10
_OTHER_FORMATS = {
    r"\(\s*;\s*[A-Z]{1,3}\[": "an SGF file, as boardspace.net writes",
    r"\{\\rtf": "rich text (RTF)",
}

# Unicode, and what Notepad calls ANSI where the game's languages are spoken.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
_ENCODINGS += ["utf-32", "utf-32-le", "utf-32-be", "cp1252", "big5"]


@dataclass
class Record:
    game: Game
    moves: list[str]  # each written in full
    notes: list[str]  # what the reader should be told
    players: dict[int, str]  # the name of each side that has one
    comments: dict[int, str]  # by the number of moves before them


def read_file(file: Path, number: int = 1) -> Record:
    with file.open("rb") as stream:
        data = stream.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise UnreadableError("the file is over 1 MB, far too large for a game record")
    found = chardet.detect(data, max_bytes=LARGEST, include_encodings=_ENCODINGS)
    if not found["encoding"]:
        raise UnreadableError(f"this is {found['mime_type']}; only plain text records can be read")
    return read_text(data.decode(found["encoding"], "ignore"), number)


def read_text(text: str, number: int = 1) -> Record:
    """The game of this number, counted from 1. Raises UnreadableError or IllegalError."""
    for start, name in _OTHER_FORMATS.items():
        if re.match(start, text.lstrip("\ufeff \t\r\n")):
            raise UnreadableError(f"line 1: this is {name}; only plain text records can be read")
    lines, comments, doubtful = lines_of(text)
    sheets, rest = _split(lines)
    if not 1 <= number <= len(sheets):
        count = f"{len(sheets)} games" if sheets[1:] else "only one"
        raise UnreadableError(f"there is no game {number}: the file has {count}")
    chosen, which = sheets[number - 1], f"game {number} of {len(sheets)}"
    if chosen.error:
        raise type(chosen.error)(f"{chosen.error} ({which})") if sheets[1:] else chosen.error
    assert chosen.replay
    # A result in a comment matters only if the game has no other.
    doubtful = [comment for comment in doubtful if not (chosen.over and is_result(comment.text))]
    notes = chosen.notes + [comment.unread("it is in a comment") for comment in doubtful]
    notes += notes_outside(rest, [])
    notes += [f"{one.error} (game {at})" for at, one in enumerate(sheets, 1) if one.error]
    notes += [note for other in sheets if other is not chosen for note in other.notes]
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [f"and {len(notes) - _MOST_NOTES} more notes"]
    if sheets[1:]:
        notes.insert(0, f"read {which}, from line {chosen.first_line}; --game N reads another")
    players = {side: _as_written(name, text) for name, side in reversed(chosen.players.items())}
    by_ply = _placed(comments, sheets, number - 1)
    return Record(chosen.replay.game, chosen.replay.moves, notes, players, by_ply)


def _as_written(name: str, text: str) -> str:
    """The lines are read in lower case."""
    found = re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE)
    return (found[0] if found else name).strip('"')


def _placed(comments: list[Comment], sheets: list[Sheet], index: int) -> dict[int, str]:
    """Those of one game. What stands between two games is the title of the second."""
    ends = [0] + [max(sheet.plies, default=sheet.first_line) for sheet in sheets[:-1]] + [LARGEST]
    plies = sheets[index].plies
    numbers, placed = sorted(plies), defaultdict(list)
    for comment in comments:
        if ends[index] < comment.number <= ends[index + 1]:
            earlier = bisect_right(numbers, comment.number)
            before, ply = plies[numbers[earlier - 1]] if earlier else (0, 0)
            if comment.number in plies:
                ply = min(ply, before + comment.moves)
            placed[ply].append(comment.text)
    return {ply: " ".join(texts) for ply, texts in placed.items()}


def _split(lines: list[Line]) -> tuple[list[Sheet], list[Line]]:
    """A file's games, of which there is at least one, and the lines after the last."""
    opening = takewhile(lambda line: line.kind != "heading", lines)
    capture = any(line.kind == "console" for line in lines) or any(x.is_live for x in opening)
    sheets: list[Sheet] = []
    sheet: Sheet | None = None
    outside: list[Line] = []
    for at, line in enumerate(lines):
        if sheet and sheet.ends_at(lines, at):
            outside, sheet = sheet.close(), None
        if not sheet and line.begins_a_game:
            sheets.append(sheet := Sheet(line.number, outside, capture))
        if sheet:
            sheet.take(line)
        else:
            outside.append(line)
    if not sheets:  # an empty game, whose error says what is missing
        sheets.append(sheet := Sheet(1, outside, capture))
    return sheets, sheet.close(last=True) if sheet else outside
