"""The coach within a game, by the buttons."""

import pytest
from support import DATA, START, game_of

from gyges_core.board import PASS
from gyges_core.reading import parse_move
from gyges_desktop.records.reader import read_file
from gyges_desktop.simulator.circuit import Circuit
from gyges_pocket.storage import library
from gyges_pocket.storage.library import ALWAYS, AT_FIRST, OFF, RETIRED, set_coach
from gyges_pocket.storage.match import Match
from gyges_pocket.storage.saves import CARE, WORDS_MET, Saves
from gyges_pocket.ui.scene import square_of

THREATENED = ".....3/..1.../....2./....../....2./.3...."
OPEN_GOAL = "....../..2.../....../..2.../....../..2..1"


@pytest.fixture
def coached(switch_on):
    def coached(game, coach=AT_FIRST, care=None):
        circuit, match = Circuit(), Match(game.start, 10)
        saves, match.game, match.helped = Saves(circuit.flash), game, True
        library.save(saves, match)
        set_coach(saves, coach)
        saves.set(WORDS_MET, 255)
        if care is not None:
            saves.set(CARE, care)
        pocket = switch_on(circuit)
        pocket.press("A")
        pocket.settle()
        return pocket

    return coached


def dotted(pocket):
    return [square_of(tile) for tile in pocket.screen.scene.dotted]


def test_a_hint_tells_the_threat_then_the_piece_then_the_move_and_why(coached, solver):
    pocket = coached(game_of(THREATENED), OFF)
    here = pocket.position
    pocket.pause("Hint")
    assert "They threaten" in pocket.text and pocket.screen.scene.cursor < 0
    threat = dotted(pocket)
    pocket.press("A")
    pocket.settle()
    assert square_of(pocket.screen.scene.cursor) == 1 and pocket.board == THREATENED
    move = pocket.screen.state.verdict.move
    assert move in solver.safe(here, 2) and threat[-1] == 36
    assert pocket.read_on()[1:] == ["It stops the threat: it stands in its way."]
    scene = pocket.screen.scene
    assert square_of(scene.cursor) == move.start and [*map(square_of, scene.hints)] == [*move[:2]]
    assert pocket.game.ply == 0 and dotted(pocket) == threat


def test_a_hint_with_nothing_to_show_offers_no_why(coached):
    pocket = coached(game_of(OPEN_GOAL), OFF)
    pocket.pause("Hint")
    for _ in range(2):
        pocket.settle()
        pocket.press("A")
    pocket.settle()
    assert not pocket.screen.state.verdict.shows and "@Done" in pocket.text


def test_a_threat_stays_drawn_while_the_player_answers_it(coached):
    pocket = coached(game_of(THREATENED))
    idle = pocket.position.after(PASS)

    def line():
        """The pixels of the square above the one that must be blocked."""
        return [pocket.pixels()[y * 128 + 51] for y in range(32, 41)]

    before = line()
    assert dotted(pocket) == idle.route(parse_move(idle, "66-S")) and 2 < sum(before) < 7
    pocket.take(1)
    pocket.press("RIGHT")
    assert pocket.caption.startswith("A threat!") and line() == before


def test_it_points_out_a_goal(coached):
    pocket = coached(game_of(OPEN_GOAL))
    assert (
        pocket.caption.startswith("You can score!") and square_of(pocket.screen.scene.cursor) == 2
    )


def test_it_never_asks_the_impossible_and_offers_to_undo(coached, solver):
    game = read_file(DATA / "coach" / "unstoppable.txt").game
    pocket, ply = coached(game), game.ply
    assert not solver.safe(pocket.position, 1)
    assert pocket.caption.startswith("No move stops") and "&Undo" in pocket.text
    pocket.keys("B A")
    assert pocket.game.ply == ply - 2


def test_no_tapping_plays_a_move_that_it_has_stopped_but_making_it_again_does(coached):
    pocket = coached(game_of(THREATENED), ALWAYS)
    blunder = parse_move(pocket.position, "12-13")
    pocket.play(blunder)
    assert pocket.caption.startswith("Wait!") and dotted(pocket)[-1] == 36
    pocket.keys("A " * 21)
    assert pocket.game.ply == 0 and pocket.board == THREATENED
    pocket.play(blunder)
    assert pocket.game.move_at(0) == blunder


@pytest.mark.parametrize(
    ("care", "said", "drawn", "reply", "after"),
    [
        (0, "A threat!", True, "12-15", 1),
        (RETIRED - 1, "Careful", False, "12-15", RETIRED),
        (4, "Careful", False, "12-13", 2),
        (RETIRED, "", False, "12-13", RETIRED),
    ],
)
def test_the_first_games_point_out_threats_and_then_step_back(
    coached, care, said, drawn, reply, after
):
    pocket = coached(game_of(THREATENED), care=care)
    assert pocket.caption[:7] == said[:7] and bool(dotted(pocket)) == drawn
    pocket.enter(parse_move(pocket.position, reply))
    assert pocket.app.saves.get(CARE) == after


def test_a_press_during_a_hints_search_turns_to_the_next_step_when_that_ends(switch_on):
    pocket = switch_on(game=game_of(START))
    pocket.press("B")
    pocket.point_at("Hint")
    pocket.press("A", 2)
    while pocket.screen_name != "Searching":
        pocket.run(1)
    pocket.press("A", 2)
    pocket.settle()
    assert pocket.screen_name == "Hint" and pocket.screen.scene.cursor >= 0


def test_it_does_not_stop_a_move_when_every_move_allows_a_goal(coached):
    pocket = coached(read_file(DATA / "coach" / "unstoppable.txt").game, ALWAYS)
    ply = pocket.game.ply
    pocket.enter(next(pocket.position.legal_moves()))
    assert pocket.game.ply > ply
