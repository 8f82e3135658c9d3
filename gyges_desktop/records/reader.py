"""Reads game records as people type them and programs write them. See docs/records.md."""

from pathlib import Path

from gyges_core.board import UnreadableError

from .lines import lines_of
from .record import Record
from .results import result_name
from .splitter import Splitter
from .text import LARGEST, read

__all__ = ["LARGEST", "Record", "read_file", "read_text", "result_name"]

_MOST_NOTES = 10


def read_file(file: Path, number: int = 1) -> Record:
    return read_text(read(file), number)


def read_text(text: str, number: int = 1) -> Record:
    """The game of this number, counted from 1. Raises UnreadableError or IllegalError."""
    splitter = Splitter(lines_of(text))
    games = splitter.games
    if not 1 <= number <= len(games):
        count = f"{len(games)} games" if games[1:] else "only one"
        raise UnreadableError(f"there is no game {number}: the file has {count}")
    chosen, which = games[number - 1], f"game {number} of {len(games)}"
    if chosen.error:
        raise type(chosen.error)(f"{chosen.error} ({which})") if games[1:] else chosen.error
    record = chosen.record
    assert record
    notes = record.notes + splitter.notes
    notes += [f"{game.error} (game {at})" for at, game in enumerate(games, 1) if game.error]
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [f"and {len(notes) - _MOST_NOTES} more notes"]
    if games[1:]:
        notes.insert(0, f"read {which}, from line {chosen.first_line}; --game N reads another")
    return Record(record.game, record.moves, notes)
