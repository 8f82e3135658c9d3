"""The cards for an occasion: a first game, the last lesson, and the end of a game."""

from __future__ import annotations

from gyges_core.board import DRAW, SOUTH
from gyges_pocket import screens
from gyges_pocket.device import sound
from gyges_pocket.screens.card import Card
from gyges_pocket.screens.menu import Item
from gyges_pocket.storage.match import FRIENDS_GAME, STUDY
from gyges_pocket.storage.progress import Progress, moves_the_rating
from gyges_pocket.storage.saves import OPPONENT
from gyges_pocket.ui.faces import SCALES, TROPHY, emblem_face
from gyges_pocket.ui.names import FRIEND, OPPONENTS, headline, name_of, opponent_of
from gyges_pocket.words import words

from .starting import begin, play_against, rematch

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match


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
        if winner == DRAW or lost:
            face = opponent_of(match) if lost else SCALES
        elif not (match.level or self.taken):
            face = emblem_face(winner, match.emblems[winner])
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


class Finale(Card):
    def __init__(self, app: App, skipped: int) -> None:
        items = (
            Item(words("finale.play"), lambda: play_against(app, 0)),
            Item(words("finale.puzzle"), lambda: app.switch(screens.Puzzles)),
            Item(words("card.main_menu"), app.home),
        )
        text = words("finale.skipped" if skipped else "finale.complete")
        super().__init__(app, words("finale.title"), TROPHY, items, text, glad=True)
        app.device.sound.play(sound.WINNING)
