import random
import statistics

import pytest

from gyges_core.coach.rating import FIRST_RATING, HIGHEST_RATING, rated, rating_of, tenths_for
from tools.arena.ladder import fitted_ratings
from tools.arena.referee import Tally

LOSS, DRAW, WIN = range(3)


def test_every_tenth_has_a_higher_rating_and_is_its_own_even_match():
    ratings = [rating_of(tenths) for tenths in range(10, 61)]
    assert ratings == sorted(set(ratings))
    assert [tenths_for(rating) for rating in ratings] == list(range(10, 61))
    assert (tenths_for(0), tenths_for(HIGHEST_RATING)) == (10, 60)


def test_a_result_counts_by_how_surprising_it_is():
    even = rating_of(30)
    assert [rated(even, 100, 30, score) - even for score in (LOSS, DRAW, WIN)] == [-16, 0, 16]
    assert [rated(even + 200, 100, 30, score) - even for score in (LOSS, WIN)] == [176, 208]
    assert [rated(even - 200, 100, 30, score) - even for score in (LOSS, WIN)] == [-208, -176]


def test_ratings_stay_within_their_range():
    assert rated(0, 0, 10, LOSS) == 0
    assert rated(HIGHEST_RATING, 0, 60, WIN) == HIGHEST_RATING


@pytest.mark.parametrize("tenths", [20, 35, 50])
def test_twenty_even_matches_find_the_strength_of_a_player_who_follows_elos_curve(tenths):
    rng, errors = random.Random(tenths), []
    for _ in range(200):
        rating = FIRST_RATING
        for games in range(20):
            opponent = tenths_for(rating)
            chance = 1 / (1 + 10 ** ((rating_of(opponent) - rating_of(tenths)) / 400))
            rating = rated(rating, games, opponent, WIN if rng.random() < chance else LOSS)
        errors.append(abs(rating - rating_of(tenths)))
    assert statistics.median(errors) < 75


def test_the_ladder_fits_ratings_to_scores():
    results = {(15, 10): Tally(760, 0, 240), (20, 15): Tally(500, 0, 500)}
    assert [rating - rating_of(10) for rating in fitted_ratings(results)] == [0, 200, 200]
