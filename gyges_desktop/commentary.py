"""`gyges review`: the handheld's review of a game, as text."""

from gyges_core.board import SIDE_NAMES
from gyges_core.coach.advice import sentence
from gyges_core.coach.blame import remark
from gyges_core.coach.facts import Review
from gyges_core.coach.survey import better_move, survey
from gyges_core.game import Game
from gyges_core.jobs import finish
from gyges_core.notation import format_move


def print_review(game: Game) -> None:
    """A line for each move, with South's standing after it and the coach's words on any mark."""
    review = Review(game)
    finish(survey(review))
    print(f"{'Ply':>4}  {'Side':5}  {'Move':24}  South's standing, from -100 to 100")
    position, last_line = game.start, ""
    for ply in range(game.ply):
        move, number = game.move_at(ply), game.earlier + ply + 1
        line = f"{number:4}  {SIDE_NAMES[position.turn]}  {format_move(position, move):24}"
        line += f"  {review.worths[ply + 1]:4}"
        if ply in review.marks:
            verdict = finish(remark(review, ply))
            better = format_move(position, finish(better_move(review, ply)))
            line += f"  {sentence(verdict)}; better {better}"
            if review.turning_point and review.turning_point[0] == ply:
                last_line = f"Turning point: ply {number}, better {better}"
        print(line)
        position = position.after(move)
    if last_line:
        print(last_line)
    elif game.outcome() in range(len(SIDE_NAMES)):
        print("No turning point: the loser never had a move that holds and was not played.")
