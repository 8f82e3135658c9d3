"""After a game: a card that tells the rating or the score, and offers what comes next."""

from gyges_core.board import DRAW, SOUTH
from gyges_pocket.screens.begin import begin
from gyges_pocket.screens.card import Card
from gyges_pocket.screens.menu import Item
from gyges_pocket.storage.match import FRIENDS_GAME, STUDY
from gyges_pocket.storage.progress import Progress, moves_the_rating
from gyges_pocket.storage.saves import OPPONENT
from gyges_pocket.storage.unpacking import open_match
from gyges_pocket.ui.endings import headline
from gyges_pocket.ui.faces import SCALES, TROPHY, emblem_face
from gyges_pocket.ui.names import FRIEND, OPPONENTS, name_of, opponent_of
from gyges_pocket.words import words

from .starting import play_against, rematch

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match


class Result(Card):
    def __init__(self, app: "App", match: "Match") -> None:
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
        review = Item(
            words("card.review"), app.switch, "library.reviewing.Reviewing", match, entry, True
        )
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
                items.insert(0, Item(label, play_against, app, beaten + 1))
        if winner == DRAW or lost:
            face = opponent_of(match) if lost else SCALES
        elif not (match.level or self.taken):
            face = emblem_face(winner, match.emblems[winner])
        super().__init__(app, headline(match), face, items, text, winner != DRAW and not lost)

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
        begin(app, match, progress.new_series if over else None)


def after_a_review(app: "App", entry: int) -> Result:
    """The review has moved about in its copy of the game, so this takes a fresh one."""
    return Result(app, open_match(app.saves, entry))
