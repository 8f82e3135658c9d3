"""`gyges analyse`: a position's best moves, proved up to a win in three, and else estimated."""

from __future__ import annotations

import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

from gyges_core.board import SIDE_NAMES, Move, scores
from gyges_core.coach.analysis import Analyst, best_of, merit
from gyges_core.coach.facts import Option
from gyges_core.game import Game
from gyges_core.jobs import finish
from gyges_core.notation import format_board, format_move
from gyges_core.position import Position
from gyges_desktop.errors import UserError
from gyges_desktop.records.results import result_name

from .lines import to_the_goal, with_positions
from .progress import Progress

if TYPE_CHECKING:
    from gyges_core.jobs import Job

_SPARE = 4  # moves that are estimated beyond those asked for, since a longer look may reorder them
_FIRST_WORK = 10_000
_CHOOSING_WORK = 200_000  # of the search that picks them, for each second: about a quarter of it


def print_analysis(game: Game, ply: int | None, top: int, seconds: float) -> None:
    """`ply` is counted as a review counts it, and by default is the last."""
    game, last = game.copy(), game.earlier + game.ply
    ply = last if ply is None else ply
    if not game.earlier <= ply <= last:
        raise UserError(f"there is no ply {ply}: the record goes from {game.earlier} to {last}")
    game.seek(ply - game.earlier)
    game.resume()
    position = game.position
    print(f"Board: {format_board(position.cells)}")
    if game.outcome() is not None:
        print(f"The game is over (result: {result_name(game)}). --ply N gives an earlier position.")
        return
    analysis = Analysis(game, top, seconds)
    with Progress() as progress:
        options = progress.run(analysis.best_moves(), lambda: analysis.doing)
    side = SIDE_NAMES[position.turn]
    print(f"{side} to move, after {ply} plies. A standing is {side}'s, from -90 to 90.")
    if options[0].turns:
        line = finish(to_the_goal(position, [options[0].move]))
        print("Best play:", *(format_move(*pair) for pair in with_positions(position, line)))
    written = [format_move(position, option.move) for option in options]
    for move, option in zip(written, options):
        print(f"{move:{max(map(len, written))}}  {_worth(option)}")


def _worth(option: Option) -> str:
    """In three goals, a goal that does not end the game counts in the standing."""
    if abs(option.standing) < 100:
        return str(option.standing)
    return f"wins in {option.turns}" if option.turns > 0 else f"loses in {-option.turns}"


class Analysis:
    """The estimates take the `seconds`, and the proofs as long as they need."""

    def __init__(self, game: Game, top: int, seconds: float) -> None:
        self.doing = "Looking for a win"
        self._game, self._top, self._seconds = game, top, seconds
        self._analyst = Analyst(game.start.rules, exact=True)

    def best_moves(self) -> Job[list[Option]]:
        position, top = self._game.position, self._top
        ranked = yield from self._analyst.outlook(position)
        wins = (yield from self._wins(position)) if ranked and ranked[0].turns else []
        likely = (yield from self._estimates(position)) if len(wins) < top else {}
        self.doing = "Proving which moves hold"
        ranked = sorted([*wins, *likely.values()], key=merit, reverse=True)
        options = []
        for option in (yield from self._analyst.options(position, top, ranked)):
            if self._game.occurrences(position.after(option.move)) >= 2:  # which no proof knows of
                options.append(Option(option.move, 0, 0))
            else:
                options.append(option if option.turns else likely.get(option.move, option))
        return sorted(options, key=merit, reverse=True)

    def _wins(self, position: Position) -> Job[list[Option]]:
        """The quickest, as many as are to be shown."""
        analyst, moves = self._analyst, list(position.legal_moves())
        quick: list[Option | None] = []
        for move in moves:
            if scores(move):
                quick.append((yield from analyst.weigh(position, move)))
        safe = [move for move in analyst.safe_moves(position, ()) if move]
        slow = []
        for move in safe:
            if (yield from analyst.prover.defence(position.after(move))):
                slow.append(move)
            else:
                quick.append((yield from analyst.winning(position, move)))
        wins = [option for option in quick if option and option.turns > 0]
        for done, move in enumerate(slow):
            self.doing = f"Looking for wins in three: move {done + 1} of {len(slow)}"
            if len(wins) < self._top and (win := (yield from analyst.winning(position, move))):
                wins.append(win)
        return wins

    def _estimates(self, position: Position) -> Job[dict[Move, Option]]:
        """Of the likeliest moves. Each has its own search, twice as long in every round."""
        self.doing = f"Looking ahead for {self._seconds:g} s"
        deadline = time.monotonic() + self._seconds
        ranked = yield from self._analyst.estimates(position, int(self._seconds * _CHOOSING_WORK))
        options = yield from Analyst(position.rules).options(position, self._top + _SPARE, ranked)
        found, work = {option.move: option for option in options if not option.turns}, _FIRST_WORK
        while found:
            deeper: dict[Move, Option] = {}
            for _ in self._searched(found, work, deeper):
                if time.monotonic() > deadline:
                    return found
                yield
            found, work = deeper, 2 * work
        return found

    def _searched(self, moves: Iterable[Move], work: int, options: dict[Move, Option]) -> Job[None]:
        """Fills in `options`."""
        for move in moves:
            replies = yield from self._analyst.estimates(self._game.position.after(move), work)
            options[move] = Option(move, 0, -best_of(replies).standing)
