"""`gyges review --html`: a review as one page. page.html.j2 lays out what is gathered here.

Every board is a *frame* with links to its neighbours, so the page steps without its script too.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import jinja2

from gyges_core.board import DRAW, NORTH, SOUTH, SQUARES, Move
from gyges_core.coach.facts import DOUBTFUL, MISSED_WIN, MISTAKE, Review, Verdict
from gyges_core.notation import format_move
from gyges_core.position import Position
from gyges_desktop import files
from gyges_desktop.errors import UserError
from gyges_desktop.languages import catalogue
from gyges_desktop.records.reader import Record
from gyges_pocket.ui.names import RULE_NAMES, SIDES

from . import board
from .commentary import is_certain, said
from .lines import further, moves_shown, to_the_goal, with_positions
from .progress import Progress

if TYPE_CHECKING:
    from gyges_core.jobs import Job

_GENERATOR = '<meta name="generator" content="Gygès Pocket">'
_HEAD = 1000  # bytes, within which a page of ours has that


@dataclass(frozen=True)
class Mark:
    name: str  # in the style sheet
    sign: str
    key: str  # of its word
    heading: str  # and of that over its count


_MARKS = {
    MISTAKE: Mark("mistake", "??", "mark.mistake", "page.mistakes"),
    MISSED_WIN: Mark("missed", "✕", "mark.missed_win", "page.missed_wins"),
    DOUBTFUL: Mark("doubtful", "?", "mark.doubtful", "page.doubtful"),
}


@dataclass
class Frame:
    id: str
    ply: int  # the moves of the game that lead to it, or to its line
    diagram: board.Diagram
    side: int = SOUTH  # who has just moved
    number: str = ""  # "4." for the first of a pair of moves, and "4…" for the second
    move: str = ""
    previous: str = ""  # the ids of its neighbours
    next: str = ""
    mark: Mark | None = None
    remark: str = ""  # the coach's
    comment: str = ""  # the record's
    lines: list[Variation] = field(default_factory=list)


@dataclass
class Variation:
    kind: str  # "punishment", "better" or "best"
    key: str  # of its heading
    frames: list[Frame]


def check_output(file: Path, record: Path) -> None:
    files.check_output(file, "page", _is_ours, record)
    if not file.parent.is_dir():
        raise UserError(f"there is no folder {file.parent}")


def write_page(
    file: Path, record: Record, review: Review, verdicts: dict[int, Verdict], language: str
) -> None:
    with Progress() as progress:
        frames = progress.run(_frames(record, review, verdicts, language), lambda: "Finding lines")
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    words = partial(catalogue.sentence, language)
    outcome, turn = record.game.outcome(), review.turning_point
    page = environment.get_template("page.html.j2").render(
        language=language,
        words=words,
        names=[record.players.get(side) or words(SIDES[side]) for side in (SOUTH, NORTH)],
        sides=[words(key) for key in SIDES],
        rules=words(RULE_NAMES[record.game.start.rules]),
        is_drawn=outcome == DRAW,
        winner=None if outcome == DRAW else outcome,
        turning_point=None if turn is None else frames[turn + 1],
        is_certain=is_certain(review, turn),
        frames=frames,
        standings=review.standings,
        marks=_MARKS.values(),
        counts=Counter((frame.side, frame.mark) for frame in frames),
        squares=[board.middle(square) for square in range(SQUARES)],
    )
    files.replace(file, page.encode())


def _is_ours(file: Path) -> bool:
    with file.open("rb") as stream:
        return _GENERATOR.encode() in stream.read(_HEAD)


def _frames(
    record: Record, review: Review, verdicts: dict[int, Verdict], language: str
) -> Job[list[Frame]]:
    """The start, and the board after each move of the game."""
    game = record.game
    played = with_positions(game.start, [game.move_at(ply) for ply in range(game.ply)])
    frames = [Frame("m0", 0, board.diagram_of(game.start))]
    for ply, (position, move) in enumerate(played):
        frame = _frame(f"m{ply + 1}", ply + 1, game.earlier + ply, position, move)
        frame.previous, frames[-1].next = frames[-1].id, frame.id
        frames.append(frame)
    for ply, comment in record.comments.items():
        frames[ply].comment = comment

    def add(frame: Frame, kind: str, key: str, ply: int, moves: list[Move]) -> Job[None]:
        """A line from the position at `ply`."""
        position = played[ply][0] if ply < game.ply else game.position
        is_forced = review.turns[ply]
        moves = (
            yield from to_the_goal(position, moves) if is_forced else further(position, moves[0])
        )
        line = [frames[ply]]
        for index, pair in enumerate(with_positions(position, moves)):
            name = f"{frame.id}-{kind}{index + 1}"
            line.append(_frame(name, frame.ply, game.earlier + ply + index, *pair))
        for before, after in zip(line, line[1:]):
            after.previous = before.id
        for before, after in zip(line[1:], line[2:]):
            before.next = after.id
        frame.lines.append(Variation(kind, key, line[1:]))

    for ply, verdict in verdicts.items():
        frame = frames[ply + 1]
        frame.mark, frame.remark = _MARKS[review.marks[ply]], said(verdict, language)
        if verdict.kind != DOUBTFUL and (punishment := moves_shown(verdict)):
            yield from add(frame, "punishment", "page.punishment", ply + 1, punishment)
        is_proved = review.turns[ply] > 0 or is_certain(review, ply)
        key = "page.better" if is_proved else "page.seems_better"
        yield from add(frame, "better", key, ply, [review.better[ply]])
    if game.outcome() is None:
        yield from add(frames[-1], "best", "page.best", game.ply, [review.better[game.ply]])
    return frames


def _frame(name: str, ply: int, earlier: int, position: Position, move: Move) -> Frame:
    number = f"{earlier // 2 + 1}{'…' if earlier % 2 else '.'}"
    diagram = board.diagram_after(position, move)
    return Frame(name, ply, diagram, position.turn, number, format_move(position, move))
