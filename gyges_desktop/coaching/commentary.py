"""`gyges review`: a game's review, as text."""

from gyges_core.board import SIDE_NAMES
from gyges_core.coach.blame import remark
from gyges_core.coach.facts import Review, Verdict
from gyges_core.coach.review import survey
from gyges_core.game import Game
from gyges_core.notation import format_move
from gyges_desktop.languages import catalogue
from gyges_pocket.words import ENGLISH

from .progress import Progress


def reviewed(game: Game, *, exact: bool) -> tuple[Review, dict[int, Verdict]]:
    """And the coach's remark on each move that is marked."""
    review = Review(game, exact=exact)

    def doing() -> str:
        return f"Reviewing: {review.progress}%"

    with Progress() as progress:
        progress.run(survey(review), doing)
        return review, {ply: progress.run(remark(review, ply), doing) for ply in review.marks}


def said(verdict: Verdict, language: str) -> str:
    """As the handheld says it, on one line."""
    key, detail = f"reason.{verdict.reason}", int(verdict.detail)
    if detail and f"{key}.1" in catalogue.sentences(language):
        key += ".1"
    return catalogue.sentence(language, key, n=detail).replace("\n", "")


def is_certain(review: Review, ply: int | None) -> bool:
    """Whether the move at `ply` is proved to allow a win in three, as its better move does not."""
    return review.exact and ply is not None and 0 < review.turns[ply + 1] <= 3


def print_review(review: Review, verdicts: dict[int, Verdict]) -> None:
    """A line for each move, with South's standing after it and the coach's words on any mark."""
    game = review.game
    print(f"{'Ply':>4}  {'Side':5}  {'Move':24}  South's standing, from -100 to 100")
    position, last_line = game.start, ""
    for ply in range(game.ply):
        move, number = game.move_at(ply), game.earlier + ply + 1
        line = f"{number:4}  {SIDE_NAMES[position.turn]}  {format_move(position, move):24}"
        line += f"  {review.standings[ply + 1]:4}"
        if ply in verdicts:
            better = format_move(position, review.better[ply])
            line += f"  {said(verdicts[ply], ENGLISH).removesuffix('.')}; better {better}"
            if ply == review.turning_point:
                last_line = f"Turning point: ply {number}, better {better}"
        print(line)
        position = position.after(move)
    if last_line and not is_certain(review, review.turning_point):
        print("The game seems to have turned here, but it is not proved that it could be held.")
    if last_line:
        print(last_line)
    elif review.loser is not None:
        print("No turning point: the loser never had a move that holds and was not played.")
