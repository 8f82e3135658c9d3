"""A look back over a game: who stood better, the mistakes, and the move that lost it.

A ply counts from 0 and names the position before its move. Mistakes and missed wins are proved.
So is the turning point, unless the loss lay deeper than two moves: then it is the largest swing.
"""

from gyges_core.board import DRAW, NORTH, PASS, SOUTH, const, scores
from gyges_core.engine.analysis import estimate
from gyges_core.game import REPETITION
from gyges_core.prover import Prover

from .facts import CALM, CHANCE, LOST, MISSED_WIN, MISTAKE, TURNING_POINT, Verdict
from .hint import choose
from .verdict import holding, is_last_goal, punished, winning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.board import Move
    from gyges_core.game import Game
    from gyges_core.jobs import Job
    from gyges_core.position import Position

# What is proved of a position.
_NO_WIN = const(1)
_WIN = const(2)

# Estimates are in hundredths of a log-odds.
_HALFWAY = const(150)  # the estimate that the graph shows as 50
_OPTIMISM = const(35)  # the best of many guesses flatters the mover, and the graph would zigzag
_A_GOAL = const(200)  # in three goals
_UNPROVED = const(90)  # the graph's limit without a proof
_RECENT = const(24)  # plies that are searched for a swing at a time
_MOST_ANSWERS = const(5)
_TURNING_SHARE = const(40)  # percent of the analysis


def _on_graph(odds: int) -> int:
    size = min(_UNPROVED, 100 * abs(odds) // (abs(odds) + _HALFWAY))
    return -size if odds < 0 else size


def _remark(
    prover: Prover, position: "Position", played: "Move", fact: int, mark: int, better: "Move"
) -> "Job[Verdict]":
    """`fact` is the kind that is proved of `played`. With no `mark`, `better` is that move."""
    if fact == CHANCE:
        return (yield from winning(prover, position, played))
    if fact == CALM and not mark:
        return (yield from holding(prover, position, played))
    if fact == CALM:
        shows = [(position, played, "played"), (position, better, "looks better")]
        return Verdict(mark, better, "turned", 0, shows)
    if fact == MISSED_WIN:
        shows = (yield from winning(prover, position, better)).shows
        reason = "missed one" if scores(better) else "missed two"
        return Verdict(mark, better, reason, is_last_goal(position), shows)
    shows = yield from punished(prover, position, played, "after played")
    decisive = is_last_goal(position.after(PASS))
    if fact == LOST:
        return Verdict(LOST, played, "hopeless", decisive, shows)
    reason = "allowed one" if scores(shows[1][1]) else "allowed two"
    return Verdict(mark, better, reason, decisive, shows + [(position, better, "better")])


class Review:
    """Of a game up to its present move. Its moves may be undone and redone, but not replaced."""

    def __init__(self, game: "Game") -> None:
        self.worths: list[int | None] = [None] * (game.ply + 1)
        self.marks: dict[int, int] = {}
        self.turning_point: tuple[int, Move] | None = None
        self.answers: list[Move] = []  # its better move; without a proof, also others as good
        self.progress = 0
        self._game = game
        self._repeated = game.reason() == REPETITION
        self._cursor = game.ply, game.position
        self._prover = Prover()
        self._wins = bytearray(game.ply + 1)
        self._facts = bytearray(game.ply)  # the kind that is proved of each move, or 0
        outcome = game.outcome()
        self._loser = None if outcome is None or outcome == DRAW else 1 - outcome
        self._seeking = self._loser is not None  # the turning point
        self._endorsed: list[int] = []  # the swings at which the hint plays the same move
        self._done = 0

    def analysis(self) -> "Job[None]":
        """Fills in `turning_point`, then `worths` and `marks`. If dropped, the next carries on."""
        yield from self._find_turning_point()
        count = len(self.worths)
        for ply in range(count):  # the whole graph first, since the proofs take longer
            if self.worths[ply] is None:
                yield from self._worth(ply, True)
        for ply in range(self._done, count):
            for each in range(ply, min(ply + 2, count - 1)):
                yield from self._fact(each)
            yield from self._worth(ply, True)
            self._done = ply + 1
            self.progress = _TURNING_SHARE + (100 - _TURNING_SHARE) * self._done // count
            yield None

    def missed_a_win(self, ply: int) -> bool:
        """Whether the mark at `ply` is for that, as a turning point's may be."""
        return ply in self.marks and self._facts[ply] == MISSED_WIN

    def proved(self, ply: int) -> bool:
        """Whether there is a mark at `ply` that rests on a proof."""
        return ply in self.marks and self._facts[ply] in (MISTAKE, MISSED_WIN)

    def verdict(self, ply: int) -> "Job[Verdict]":
        """On the move played at `ply`. Its move is a better one if that has a mark."""
        position = yield from self._position(ply)
        played = better = self._game.move_at(ply)
        fact = yield from self._fact(ply)
        if position.turn == self._loser:
            yield from self._find_turning_point()  # it may yet fall on this move
        mark = self.marks.get(ply, 0)
        if mark:
            better = (
                self.answers if mark == TURNING_POINT else (yield from self._choose(position))
            )[0]
        return (yield from _remark(Prover(), position, played, fact, mark, better))

    def accepts(self, ply: int, move: "Move") -> "Job[bool]":
        """Whether a legal move would have done: it wins within two if any does, or else holds.

        Where the mark is an estimate, it must do the same as one of the `answers`.
        """
        position = yield from self._position(ply)
        if ply in self.marks and not self.proved(ply):
            return position.after(move) in [position.after(answer) for answer in self.answers]
        if (yield from self._has_win(ply, position)):
            return (yield from self._forces(position, move))
        return not (yield from self._prover.punishment(position, move))

    def _find_turning_point(self) -> "Job[None]":
        if not self._seeking:
            return
        last = len(self._facts) - 1
        last -= (last + (self._game.start.turn != self._loser)) % 2  # the loser's last move
        while last >= 0 and (yield from self._fact(last)) == LOST:
            last -= 2
            self.progress += max(0, _TURNING_SHARE - self.progress) // 3
        if last >= 0 and self.proved(last):
            yield from self._blame(last)
        for newest in range(last, -1, -_RECENT):
            if self._seeking:
                yield from self._blame_a_swing(newest, last)
        for ply in self._endorsed:  # the hint would have played this game: offer its second choice
            if self._seeking:
                yield from self._blame(ply, self._game.move_at(ply))
        self._seeking = False

    def _blame_a_swing(self, newest: int, last: int) -> "Job[None]":
        """Tries the loser's moves up to `newest`, largest swing first. After `last`, all lost."""
        swings = []
        for ply in range(newest, max(-1, newest - _RECENT), -2):
            # Earlier proofs exist only where a verdict was asked, which must not sway this.
            swing = yield from self._worth(ply, False)
            swing -= yield from self._worth(ply + 1, ply == last)
            swings.append((-swing if self._loser == NORTH else swing, ply))
        for _, ply in sorted(swings, reverse=True):
            if (
                self._seeking
                and ply not in self._endorsed
                and (yield from self._fact(ply)) not in (LOST, CHANCE)
            ):
                yield from self._blame(ply)

    def _blame(self, ply: int, barred: "Move | None" = None) -> "Job[None]":
        """Makes `ply` the turning point, unless the hint would have played the same."""
        position, played = (yield from self._position(ply)), self._game.move_at(ply)
        moves = yield from self._choose(position, barred)
        result = position.after(played)  # which another move may have too
        if moves and position.after(moves[0]) == result:
            self._endorsed.append(ply)
        elif moves:
            answers = moves[:1]
            for move in () if self.proved(ply) else moves[1 : 2 * _MOST_ANSWERS]:
                if (
                    len(answers) < _MOST_ANSWERS
                    and position.after(move) != result
                    and not (yield from self._prover.punishment(position, move))
                ):
                    answers.append(move)
            if self._seeking:  # or else another asker was quicker
                self.turning_point, self.answers = (ply, answers[0]), answers
                self.marks[ply], self._seeking = TURNING_POINT, False

    def _choose(self, position: "Position", barred: "Move | None" = None) -> "Job[list[Move]]":
        kind, moves = yield from choose(position, None, barred)
        return [] if kind == LOST else moves

    def _fact(self, ply: int) -> "Job[int]":
        """What can be proved of the move at `ply`. It marks the move accordingly."""
        if not self._facts[ply]:
            position, played = (yield from self._position(ply)), self._game.move_at(ply)
            if scores(played):
                loses = bool((yield from self._prover.punishment(position, played)))
            else:
                loses = yield from self._has_win(ply + 1, position.after(played))
            if not loses and (yield from self._forces(position, played)):
                fact, self._wins[ply] = CHANCE, _WIN
            elif (yield from self._has_win(ply, position)):
                fact = MISSED_WIN
            elif loses:
                fact = MISTAKE if (yield from self._prover.hold(position)) else LOST
            else:
                fact = CALM
            self._facts[ply] = fact
            if fact in (MISTAKE, MISSED_WIN) and ply not in self.marks:
                self.marks[ply] = fact
        return self._facts[ply]

    def _forces(self, position: "Position", move: "Move") -> "Job[bool]":
        if scores(move):
            return not (yield from self._prover.punishment(position, move))
        return not (yield from self._prover.defence(position.after(move)))

    def _has_win(self, ply: int, position: "Position") -> "Job[bool]":
        if not self._wins[ply]:
            self._wins[ply] = _WIN if (yield from self._prover.sure_win(position)) else _NO_WIN
        return self._wins[ply] == _WIN

    def _worth(self, ply: int, use_proofs: bool) -> "Job[int]":
        """Fills in South's standing at `ply`, and returns it."""
        position = yield from self._position(ply)
        side, goals = position.turn, position.goals
        scorer = self._next_scorer(ply, position) if use_proofs else None
        worth, lead = self.worths[ply], (goals[SOUTH] - goals[NORTH]) * _A_GOAL
        if scorer is not None:
            sign = -1 if scorer == NORTH else 1
            wins = goals[scorer] + 1 >= position.goals_to_win
            worth = sign * 100 if wins else _on_graph(lead + sign * _A_GOAL)
        elif ply == len(self._facts) and self._repeated:
            worth = 0
        elif worth is None:
            odds = (yield from estimate(position)) - _OPTIMISM
            if position.goals_to_win > 1:
                odds = max(-_A_GOAL, min(odds, _A_GOAL))
            worth = _on_graph(lead + (-odds if side == NORTH else odds))
        self.worths[ply] = worth
        return worth

    def _next_scorer(self, ply: int, position: "Position") -> "int | None":
        """The side that has won, or that is proved to score next."""
        facts = list(self._facts[ply : ply + 2]) + [0, 0]
        if position.winner is not None:
            return position.winner
        if self._wins[ply] == _WIN or facts[0] != LOST and facts[1] == LOST:
            return position.turn
        return 1 - position.turn if facts[0] == LOST else None

    def _position(self, ply: int) -> "Job[Position]":
        """Steps there from the last one asked for. Several askers may take turns."""
        at, position = self._cursor
        while at != ply:
            if at < ply:
                position, at = position.after(self._game.move_at(at)), at + 1
            else:
                position, at = self._game.before(position, at - 1), at - 1
            yield
        self._cursor = at, position
        return position
