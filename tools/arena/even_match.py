"""Shows how well the rating finds a player's strength, with built-in levels as the players.

Each newcomer plays Even match from their first game on, taking turns to move first.
"""

import argparse
import random
import statistics

from gyges_core.board import FULL
from gyges_core.coach.rating import FIRST_RATING, rated, rating_of, tenths_for
from tools.arena import selfplay

SETTLING = 20  # games
CLOSE = 100  # points


def career(tenths: int, games: int, seed: int) -> tuple[int, list[float]]:
    """The rating after the settling games, and the scores of the games after those."""
    rng, rating, settled, scores = random.Random(seed), FIRST_RATING, FIRST_RATING, []
    for number in range(SETTLING + games):
        opponent, start = tenths_for(rating), selfplay.random_start(FULL, rng)
        players = [selfplay.level(tenths), selfplay.level(opponent)]
        if number % 2:
            score = 1 - selfplay.play(start, players[::-1], rng)
        else:
            score = selfplay.play(start, players, rng)
        rating = rated(rating, number, opponent, round(2 * score))
        if number < SETTLING:
            settled = rating
        else:
            scores.append(score)
    return settled, scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=30, help="of each level")
    parser.add_argument("--games", type=int, default=40, help=f"after the first {SETTLING}")
    args = parser.parse_args()
    if min(args.players, args.games) < 1:
        parser.error("it takes at least one player and one game")
    for tenths in (20, 35, 50):
        careers = [career(tenths, args.games, seed) for seed in range(args.players)]
        errors = [settled - rating_of(tenths) for settled, _ in careers]
        means = [statistics.mean(scores) for _, scores in careers]
        print(
            f"level {tenths / 10}, rated {rating_of(tenths)}: after {SETTLING} games,"
            f" {sum(abs(error) <= CLOSE for error in errors)} of {args.players} are within {CLOSE}"
            f" (mean error {statistics.mean(errors):+.0f}, spread {statistics.pstdev(errors):.0f});"
            f" then they score {statistics.mean(means):.0%},"
            f" {sum(0.4 <= mean <= 0.6 for mean in means)} of them from 40% to 60%",
            flush=True,
        )


if __name__ == "__main__":
    main()
