"""What a position's moves are worth: proved up to a win in three, and beyond that estimated."""

from __future__ import annotations

from gyges_core.board import PASS, Move, const, scores
from gyges_core.engine.weights import load_weights

from .facts import Option
from .first_look import tempting_moves
from .proofs import CoachProver

if False:  # for the type checker
    from collections.abc import Iterator, Sequence

    from gyges_core.jobs import Job
    from gyges_core.position import Position

# Estimates are in hundredths of a log-odds.
_HALFWAY = const(150)  # the estimate whose standing is 50
_A_GOAL = const(200)  # in three goals
_UNPROVED = const(90)  # the highest standing without a proof

# The handheld seeks a win in three among so many moves, if they look this good and are this narrow.
_TRIES = const(20)
_HOPEFUL = const(90)
_HOPEFUL_IN_HASTE = const(210)
_NARROW = const(5)  # defences
_PATIENCE = const(120_000)  # the prover's work, after which it seeks no more

_SOUND = const(-60)  # the standing below which a loss in three is likely
_HASTE = const(15_000)  # the prover's work, after which one good move will do in a hurry

_EXACT_WORK = const(60_000)  # for each estimate of an exact analyst
_EXACT_DEFENCES = const(32)  # that its prover remembers: a third off the longest proofs


def standing_of(position: Position, odds: int) -> int:
    """The mover's, given their odds of scoring next."""
    if position.goals_to_win > 1:
        lead = position.goals[position.turn] - position.goals[1 - position.turn]
        odds = lead * _A_GOAL + max(-_A_GOAL, min(odds, _A_GOAL))
    size = min(_UNPROVED, 100 * abs(odds) // (abs(odds) + _HALFWAY))
    return -size if odds < 0 else size


def proved(position: Position, move: Move, turns: int) -> Option:
    scorer, sign = (position.turn, 1) if turns > 0 else (1 - position.turn, -1)
    ends = position.next_goal_wins(scorer)
    return Option(move, turns, sign * 100 if ends else standing_of(position, sign * _A_GOAL))


def answered(position: Position, move: Move, turns: int, standing: int) -> Option:
    """A move's worth, given that of the best reply.

    In three goals, a goal is not punished by a goal in return, unless that ends the game.
    """
    if scores(move) and standing < 100:
        return Option(move, 1, -standing)
    return Option(move, 1 - turns if turns < 0 else -turns, -standing)


def merit(option: Option) -> int:
    """For sorting: the quickest win is the greatest, and the quickest loss the least."""
    _, turns, standing = option
    return int(1000 - turns if turns > 0 else -1000 - turns if turns else standing)


def best_of(ranked: list[Option]) -> Option:
    """The search lists no move if all seem to lose at once."""
    return ranked[0] if ranked else Option(PASS, 0, -_UNPROVED)


class Analyst:
    """Whatever it calls a win or a loss is one. Unless it is `exact`, it may miss a win in three.

    `work` is what each estimate may take, beyond a first look at the moves.
    """

    def __init__(
        self, rules: int, *, exact: bool = False, widest: int = _NARROW, hasty: bool = False
    ) -> None:
        """A `hasty` one is for a player who is waiting. `widest` is as the prover has it."""
        self.prover = CoachProver(_EXACT_DEFENCES) if exact else CoachProver()
        self._weights = load_weights(rules)
        self.exact, self._widest, self._hasty = exact, widest, hasty
        self.work = _EXACT_WORK if exact else 0

    def outlook(self, position: Position, within: int = 3) -> Job[list[Option]]:
        """The quickest win `within` so many moves, alone; or else estimates of the best moves.

        With a lower `within`, the caller has a win already, and gets no estimates.
        """
        prover = self.prover
        worth_asking = within > 1 or (yield from prover.goal(position))
        win = (yield from prover.sure_win(position)) if worth_asking else None
        if win:
            return [proved(position, win, 1 if scores(win) else 2)]
        if within < 3:
            return []
        ranked = (yield from tempting_moves(position, self._weights))[:_TRIES]
        if self.exact or prover.work < _PATIENCE:
            least = _HOPEFUL_IN_HASTE if self._hasty else _HOPEFUL
            tries = [move for move, odds in ranked if odds >= least]
            win = yield from prover.win_in_three(position, tries, self._widest)
        if self.exact and not win:
            tries = [move for move, _ in ranked]
            win = yield from prover.win_in_three(position, self.safe_moves(position, tries))
        if win:
            return [proved(position, win, 3)]
        if self.work:
            return (yield from self.estimates(position, self.work))
        return _rated(position, ranked)

    def estimates(self, position: Position, work: int) -> Job[list[Option]]:
        """The most promising moves, best first, by a search of so much `work`."""
        if not work:
            return _rated(position, (yield from tempting_moves(position, self._weights)))
        from .choice import ranked_moves

        return _rated(position, (yield from ranked_moves(position, self._weights, work)))

    def safe_moves(self, position: Position, first: Sequence[Move]) -> Iterator[Move | None]:
        """The `first`, and then the prover's. With a PC's memory, no two with the same result."""
        seen = set()
        for moves in (first, self.prover.safe_moves(position)):
            for move in moves:
                if not move or moves is not first and move in first:
                    yield None
                elif not self.exact:
                    yield move
                elif (result := position.after(move)) not in seen:
                    seen.add(result)
                    yield move

    def reply(self, position: Position, move: Move) -> Job[Option]:
        """The best that the other side has after a move."""
        after = position.after(move)
        if after.winner is not None:
            return Option(PASS, 0, -100)
        return best_of((yield from self.outlook(after)))

    def weigh(self, position: Position, move: Move) -> Job[Option]:
        """By that reply. So it finds a loss in up to three, but of wins only a goal."""
        _, turns, standing = yield from self.reply(position, move)
        return answered(position, move, turns, standing)

    def winning(self, position: Position, move: Move) -> Job[Option | None]:
        """If the move is not a goal, and wins in two or in three."""
        if scores(move):
            return None
        if not (yield from self.prover.defence(position.after(move))):
            return proved(position, move, 2)
        wins = yield from self.prover.forces(position, move, 0 if self.exact else self._widest)
        return proved(position, move, 3) if wins else None

    def options(
        self, position: Position, count: int, ranked: Sequence[Option], barred: Move | None = None
    ) -> Job[list[Option]]:
        """The `count` best, best first, given the position's `outlook` and any other proofs.

        It weighs moves until it has so many that do not lose. If there are fewer, it weighs all.
        """
        found = sorted([option for option in ranked if option.turns], key=merit, reverse=True)
        may_win = bool(found) and found[0].turns > 0
        if may_win and len(ranked) == len(found) < count:
            ranked = yield from self.estimates(position, self.work)
        likely = [option.move for option in ranked]
        if may_win and found[0].turns == 1:
            likely = [move for move in position.legal_moves() if scores(move)] + likely
        unsafe = position.legal_moves() if position.starts() else (PASS,)
        for moves in (self.safe_moves(position, likely), unsafe):
            for move in moves:
                if len(found) >= count and (moves is unsafe or self._will_do(found)):
                    return found[:count]
                yield
                known = [option.move for option in found] + ([barred] if barred else [])
                if not move or position.after(move) in [position.after(each) for each in known]:
                    continue
                option = (yield from self.winning(position, move)) if may_win else None
                option = option or (yield from self._trusted(position, move, ranked))
                found.append(option or (yield from self.weigh(position, move)))
                found = sorted(found, key=merit, reverse=True)[:count]
        return found

    def best(self, position: Position) -> Job[Option]:
        return (yield from self.options(position, 1, (yield from self.outlook(position))))[0]

    def _will_do(self, found: list[Option]) -> bool:
        """None may lose; but in a hurry, it is enough if the best does not."""
        return bool(found[0 if self._hasty and self.prover.work > _HASTE else -1].turns >= 0)

    def _trusted(
        self, position: Position, move: Move, ranked: Sequence[Option]
    ) -> Job[Option | None]:
        """In a hurry, the estimate of a move stands if that is sound and it holds for two."""
        guesses = [each for each in ranked if each.move == move and each.standing >= _SOUND]
        if self._hasty and guesses and not (yield from self.prover.punishment(position, move)):
            return guesses[0]
        return None


def _rated(position: Position, ranked: list[tuple[Move, int]]) -> list[Option]:
    return [Option(move, 0, standing_of(position, odds)) for move, odds in ranked]
