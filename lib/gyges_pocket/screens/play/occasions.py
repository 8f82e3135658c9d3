"""The cards for an occasion: a first game, a milestone in the lessons, and the end of a game."""

from __future__ import annotations

from micropython import const

from gyges_core.board import BEGINNER, DRAW, FULL, SOUTH
from gyges_pocket import screens
from gyges_pocket.device import sound
from gyges_pocket.screens.card import Card
from gyges_pocket.screens.menu import Item
from gyges_pocket.storage.match import FRIENDS_GAME, STUDY
from gyges_pocket.storage.progress import Progress, moves_the_rating
from gyges_pocket.storage.saves import LESSONS, OPPONENT
from gyges_pocket.ui.names import FRIEND, OPPONENTS, SCALES, TROPHY, face_of, name_of, opponent_of
from gyges_pocket.ui.outcome import headline
from gyges_pocket.words import words

from .starting import begin, play_against, rematch

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match

# The ticks of two lessons. A first game comes between them.
_BORDERS = const(3)
_REPLACING = const(5)  # which is also its place


class Result(Card):
    """Tells the rating or the score, and offers what comes next."""

    def __init__(self, app: App, match: Match) -> None:
        self.match, self._progress, winner = match, Progress(app.saves), match.result
        assert winner is not None
        lost, entry = match.is_opponent(winner), app.saves.finished()[0]
        self.taken = match.kind == FRIENDS_GAME and self._progress.champion() == winner
        again = (
            "card.new_match"
            if self.taken
            else "card.play_again"
            if match.level
            else "card.next_game"
        )
        items = [Item(words(again), self._again), Item(words("card.main_menu"), app.close)]
        # After a loss, the next step is to see why.
        review = Item(words("card.review"), lambda: app.open(screens.Reviewing, match, entry))
        items.insert(not lost, review)
        face, text = TROPHY, words("card.not_rated") if match.kind == STUDY else ""
        if match.kind == FRIENDS_GAME:
            text = self._tell_score(winner)
        elif match.counts:
            text = self._tell_rating()
        if match.counts and winner == SOUTH and not match.even:
            beaten = opponent_of(match)
            if self._progress.results(beaten)[SOUTH] == 1:
                text = words("card.first_win", name=words(OPPONENTS[beaten])) + "\n" + text
            if beaten + 1 < FRIEND:
                app.saves.set(OPPONENT, beaten + 1)
                label = words("card.next_opponent", name=words(OPPONENTS[beaten + 1]))
                items.insert(0, Item(label, lambda: play_against(app, beaten + 1)))
        ticks = self._progress.ticks(LESSONS)
        if match.opening.rules == BEGINNER and _BORDERS in ticks and _REPLACING not in ticks:
            items.insert(0, Item(words("card.learn_replacing"), lambda: _learn(app, _REPLACING)))
        if winner == DRAW:
            face = SCALES
        elif lost or not (match.level or self.taken):
            face = face_of(match, winner)
        super().__init__(app, headline(match), face, items, text, glad=winner != DRAW and not lost)

    def _tell_score(self, winner: int) -> str:
        match, progress = self.match, self._progress
        south, north, _ = progress.series()
        score = f"{name_of(match, 0)} {south} - {north} {name_of(match, 1)}"
        if self.taken:
            return words("card.takes_match", name=name_of(match, winner)) + "\n" + score
        wins = progress.wins_needed()
        return words("friends.first_to", n=wins) + "\n" + score if wins else score

    def _tell_rating(self) -> str:
        if not moves_the_rating(self.match):
            return words("card.helped" if self.match.staked else "card.coached")
        before, now = self._progress.ratings()[-2:]
        return words("rating.changed", rating=now, change=f"{now - before:+}")

    def _again(self) -> None:
        app, progress = self.app, self._progress
        match = rematch(app.saves, self.match, app.device.entropy())
        over = match.kind == FRIENDS_GAME and progress.champion() is not None
        begin(app, match, new_series=over)


class Welcome(Card):
    """Offers the lessons before the very first game."""

    def __init__(self, app: App, opponent: int) -> None:
        items = (
            Item(words("welcome.play"), lambda: play_against(app, opponent)),
            Item(words("welcome.learn"), lambda: app.switch(screens.Lessons)),
        )
        text = words("welcome.text")
        super().__init__(app, words("welcome.title"), FRIEND, items, text, glad=False)


class Milestone(Card):
    """After the lessons on the "basics", on the rest of the "rules", or on "tactics"."""

    def __init__(self, app: App, stage: str, next_lesson: int) -> None:
        rules = BEGINNER if stage == "basics" else FULL
        onward = Item(words("milestone.lesson"), lambda: _learn(app, next_lesson))
        if stage == "tactics":
            onward = Item(words("milestone.puzzle"), lambda: app.switch(screens.Puzzles))
        play = Item(words("milestone.play"), lambda: play_against(app, 0, rules))
        items, text = (play, onward, Item(words("card.main_menu"), app.home)), "milestone." + stage
        super().__init__(app, words("milestone.title"), TROPHY, items, words(text), glad=True)
        app.device.sound.play(sound.WINNING)


def _learn(app: App, index: int) -> None:
    from gyges_pocket.screens.learn.course import open_lesson

    open_lesson(app, index)
