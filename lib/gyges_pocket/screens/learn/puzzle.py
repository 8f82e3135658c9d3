"""A puzzle, with a hint in steps and its solution played out."""

from __future__ import annotations

from micropython import const

from gyges_core.board import NORTH, SQUARES, IllegalError, Move, scores
from gyges_core.coach.facts import DOUBTFUL, MISTAKE
from gyges_pocket import screens, searches
from gyges_pocket.screen import Ruling
from gyges_pocket.screens.challenge import Challenge
from gyges_pocket.storage.saves import TAUGHT_LANDINGS
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import Scene, tile_of, tiles_of
from gyges_pocket.words import words

from .trainer import (
    HINT,
    HINTED,
    HOLD,
    RIGHT_MOVE,
    SOLUTION,
    STOP_THE_WIN,
    WIN_IN_THREE,
    WIN_IN_TWO,
    WIN_NOW,
    WRONG_MOVE,
    Problem,
    Trainer,
    read_puzzle,
)

if False:  # for the type checker
    from gyges_core.position import Position
    from gyges_core.rules.trail import Trail
    from gyges_pocket.app import App
    from gyges_pocket.screen import Steps, Task

# By the aim, and by what happened in the player's game.
_TASKS = const(
    ("task.win_now", "task.stop_them", "task.win_in_two", "task.win_in_three", "task.hold_on")
)
_OWN_TASKS = const(("own.lost_here", "own.missed_win", "own.turned_here"))


def _joined(text: str, more: str) -> str:
    return text + "\n" + more if more else text


class RoutePicker(Picker):
    """For a puzzle that is about the route: the player gives each landing. Each is a bounce."""

    _trail: Trail | None = None

    @property
    def is_lifting(self) -> bool:
        return False

    @property
    def steps(self) -> int:
        """Of the run that is being entered, if one is."""
        return self._trail.steps if self._trail and self.chosen else 0

    def action(self) -> str:
        action = super().action()
        return "on_press.land" if action == "on_press.replace" else action

    def route(self) -> list[int]:
        return self._trail.route() if self._trail else []

    def _at_origin(self) -> bool:
        return super()._at_origin() and not (self._trail and self._trail.landings)

    def _step_back(self) -> None:
        trail = self._trail
        if trail and trail.landings and self.chosen:
            trail.back()
            self._offer(tile_of(trail.landings[-1]) if trail.landings else self._origin)
        else:
            super()._step_back()

    def _choose(self) -> Move | None:
        trail, here = self._trail, self._here()
        if not (trail and self.chosen):
            from gyges_core.rules.trail import Trail

            self._trail = Trail(self.position, here) if here in self.choices else None
            return super()._choose()
        if not trail.land(here):
            if here >= SQUARES:
                raise IllegalError(words("route.not_yet"))
            raise IllegalError(words("route.wrong_run", steps=trail.steps))
        self._trace()
        return None if trail.steps else Move(self.chosen[0], here, None)

    def _trace(self) -> None:
        if self.chosen and self._trail:
            self.scene.path = tiles_of(self._trail.route())


class Puzzle(Challenge):
    """Its menu, Help, sets its state's `step` to what the player has asked for."""

    praise = "attempt.right"

    def __init__(self, app: App, problem: Problem, prompt: str) -> None:
        super().__init__(app, problem.position, words("heading.puzzle"), prompt)
        self.problem = problem
        self.way_out = "on_press.back" if self.state.step == SOLUTION else "on_press.help"
        self.start(self._solving())

    def cost(self, outcome: int) -> str:
        """Of taking help now."""
        return ""

    def settle(self, outcome: int) -> str:
        """Called for each success, hint and failure. It tells what that did."""
        raise NotImplementedError

    def onward(self) -> None:
        self.app.close()

    def _solving(self) -> Task:
        saves, state = self.app.saves, self.state
        if self.problem.aim == WIN_NOW and not (saves.get(TAUGHT_LANDINGS) or state.step):
            yield from self.reading(words("task.landings.1"))
            yield from self.reading(words("task.landings.2"))
            saves.set(TAUGHT_LANDINGS, 1)
        if state.step == SOLUTION:
            yield from self._revealing()
        else:
            if state.step == HINT:
                yield from self._hinting(state.position or self.position)
            yield from self.trying(self.again)
            self.way_out = "on_press.back"
            yield from self.right(_joined(words(self.praise), self.settle(RIGHT_MOVE)))
        self.onward()

    def _hinting(self, position: Position) -> Task:
        """First the piece, and then where it ends."""
        state, answers = self.state, self.problem.answers
        if answers and not state.turns:
            move = answers[0]
        else:
            self.scene = self.scene.showing(position)
            self.say(words("coach.thinking"))
            move = yield from self.search(searches.winning_move, position)
        key = "puzzle_help.this_piece"
        if state.hinted:
            key = "puzzle_help.to_the_goal" if scores(move) else "puzzle_help.to_the_mark"
        state.step, state.hinted = 0, move[: 2 if state.hinted else 1]
        state.prompt = _joined(words(key), self.settle(HINTED))

    def _revealing(self) -> Task:
        aim, position, _, answers, replies = self.problem
        self.say(words("coach.thinking"))
        verdict = yield from self.search(
            searches.solution,
            position,
            answers[0] if answers else None,
            holds=aim in (HOLD, STOP_THE_WIN),
            reply=replies[0] if replies else None,
        )
        said = self.settle(WRONG_MOVE)
        yield from self.tell(position, verdict)
        yield from self.reading(_joined(words("puzzle_help.that_was_it"), said))

    def make_picker(self, scene: Scene) -> Picker:
        if self.state.hinted:
            scene.hint(self.state.hinted)
        return (RoutePicker if self.problem.aim == WIN_NOW else Picker)(scene, marked=False)

    def explain(self, picker: Picker) -> str:
        steps = picker.steps if isinstance(picker, RoutePicker) else 0
        return words("route.steps", n=steps) if steps else ""

    def judging(self, position: Position, move: Move) -> Steps[Ruling]:
        aim, _, _, answers, replies = self.problem
        turns = self.state.turns or {WIN_NOW: 1, WIN_IN_TWO: 2}.get(aim)
        if turns:
            return (yield from self.forcing(position, move, turns))
        if aim != WIN_IN_THREE or scores(move):
            turns = 2 if aim == HOLD else 1
            return (yield from self.search(searches.refuting, position, move, turns))
        if move in answers:  # slow to prove, so the file has them all
            return Ruling("", replies[answers.index(move)], turns=2)
        otherwise = "attempt.not_in_three"
        return (yield from self.search(searches.refuting, position, move, 1, otherwise))

    def on_a_fault(self, fault: str) -> str:
        return _joined(fault, self.settle(WRONG_MOVE))

    def back(self) -> None:
        if self.way_out == "on_press.help":
            costs = self.cost(HINTED), self.cost(WRONG_MOVE)
            self.app.open(screens.Help, self.state, costs, can_hint=bool(self.picker))
        else:
            self.app.close()


class RatedPuzzle(Puzzle):
    """One from the file, which moves the player's puzzle rating."""

    def __init__(self, app: App, number: int) -> None:
        self.trainer, self.number, problem = Trainer(app.saves), number, read_puzzle(number)
        super().__init__(app, problem, words(_TASKS[problem.aim]))

    def cost(self, outcome: int) -> str:
        change = self._change(outcome)
        return words("puzzle_help.cost", change=f"{change:+}") if change else ""

    def settle(self, outcome: int) -> str:
        state, trainer, change = self.state, self.trainer, self._change(outcome)
        if outcome == RIGHT_MOVE:
            trainer.solved.add(self.number)
        if state.owed is None:
            state.owed = trainer.change(self.problem.rating, solved=False)
            trainer.record(self.number, change, solved=outcome == RIGHT_MOVE)
        elif change:
            trainer.move_rating(change)
        state.owed = state.owed - change if outcome == HINTED else 0
        key = "rating.changed" if change else "rating.stays"
        return words(key, rating=trainer.rating, change=f"{change:+}")

    def _change(self, outcome: int) -> int:
        """Only a first try can raise the rating. A hint costs a third of what is left to lose."""
        owed = self.state.owed
        if owed is None:
            owed = self.trainer.change(self.problem.rating, solved=outcome == RIGHT_MOVE)
        elif outcome == RIGHT_MOVE:
            return 0
        return -(-owed // 3) if outcome == HINTED else owed

    def onward(self) -> None:
        self.app.show_wait()
        self.app.replace(screens.RatedPuzzle, self.trainer.choose(self.app.device.entropy()))


class OwnPuzzle(Puzzle):
    """One from the player's own games. The `mistake` is as `Mistakes.unsolved` has it."""

    def __init__(
        self, app: App, position: Position, played: Move, mistake: tuple[int, int, int]
    ) -> None:
        from gyges_pocket.storage.mistakes import MISSED, TURNED, Mistakes

        self._entry, self._ply, kind = mistake
        self._mistakes, self._played = Mistakes(app.saves), played
        self._mark = DOUBTFUL if kind == TURNED else MISTAKE
        answers = self._mistakes.answers(self._entry, self._ply)
        problem = Problem(WIN_IN_TWO if kind == MISSED else HOLD, position, 0, answers, [])
        super().__init__(app, problem, words(_OWN_TASKS[kind]))
        self.scene = Scene(position, position.turn, flipped=position.turn == NORTH)
        self.praise = "attempt.right" if kind == MISSED else "attempt.holds"

    def judging(self, position: Position, move: Move) -> Steps[Ruling]:
        if self.problem.aim == HOLD:
            return self.retrying(move, self._played, self.problem.answers[0], self._mark)
        return super().judging(position, move)

    def settle(self, outcome: int) -> str:
        if outcome == RIGHT_MOVE:
            self._mistakes.solve(self._entry, self._ply)
        return words("own.one_fewer") if outcome == RIGHT_MOVE else ""
