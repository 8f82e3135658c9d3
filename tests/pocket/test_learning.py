"""Lessons, by their buttons. The arena's solver says what is right."""

import re

import pytest
from support import is_a_route, winning_move

from gyges_core.board import BEGINNER, FULL, PASS, SOUTH, scores
from gyges_core.jobs import finish
from gyges_core.reading import parse_move
from gyges_desktop.languages.catalogue import sentence
from gyges_desktop.simulator.circuit import Circuit
from gyges_pocket.screens.learn.course import each_lesson, pages_of, position_of, told
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import LESSONS, Saves
from gyges_pocket.ui.scene import Scene, square_of, tile_of

LESSON = {sentence("en", f"lesson.{lesson['name']}.name"): lesson for lesson in each_lesson()}


def bounces(here, move):
    return [here.cells[square] for square in here.bounces(here.route(move))]


def reaches(here, square):
    return any(square in here.routes(start).ends for start in here.starts())


def threat(here):
    return here.after(PASS).route(winning_move(here.after(PASS)))


# What every accepted answer must show.
IDEAS = {
    "The goal": lambda here, move: scores(move) and not bounces(here, move),
    "Steps": lambda here, move: here.rings(move.start) == 3 and not bounces(here, move),
    "The shore": lambda here, move: move.start == 10,
    "Bouncing": lambda here, move: bounces(here, move) == [2, 3],
    "Borders": lambda here, move: here.route(move).count(6) == 2,
    "Replacing": lambda here, move: move.drop == 28,
    "Blocked": lambda here, move: move.start // 6 == 1,
    "Two ways": lambda here, move: bounces(here, move) == [2, 2] and winning_move(here.after(PASS)),
    "One way": lambda here, move: (move.start, bounces(here, move)) == (0, [2, 3]),
    "Defending": lambda here, move: winning_move(here.after(PASS)),
    "Two threats": lambda here, move: (
        sum(map(scores, here.after(move).after(PASS).legal_moves())) == 2
    ),
    "Attacking": lambda here, move: (
        move.drop is not None and sum(map(scores, here.after(move).after(PASS).legal_moves())) == 1
    ),
    "In a crowd": lambda here, move: (
        move.drop in threat(here)
        and not any(m.end in threat(here) and m.drop is None for m in here.legal_moves())
    ),
    "First moves": lambda here, move: (
        reaches(here.after(move).after(PASS), 13) and not reaches(here.after(move), 13)
    ),
    "Three goals": lambda here, move: move.start > 37 and scores(move),
}


def answers(lesson, solver):
    here, (aim, *target) = position_of(lesson), lesson["aim"].split()
    if aim == "reach":
        square = (int(target[0][0]) - 1) * 6 + int(target[0][1]) - 1
        rings = [int(target[1])] if target[1:] else [1, 2, 3]
        return {move for move in here.legal_moves() if here.after(move).cells[square] in rings}
    if aim == "score":
        return {move for move in here.legal_moves() if scores(move)}
    return solver.safe(here, 2) if aim == "defend" else solver.wins(here, 2)


def open_lesson(pocket, name):
    pocket.choose("Lessons", name)
    pocket.read_on()


@pytest.mark.parametrize("name", IDEAS)
def test_every_answer_to_a_lesson_shows_its_idea(name, solver):
    here, right = position_of(LESSON[name]), answers(LESSON[name], solver)
    assert right and all(IDEAS[name](here, move) for move in right)


@pytest.mark.parametrize("name", IDEAS)
def test_a_lesson_accepts_those_answers_and_no_other(pocket, name, solver):
    open_lesson(pocket, name)
    lesson, here, accepted = pocket.screen, pocket.position, set()
    lesson.search = lambda name, *args: pocket.app.loader.search(name)(*args)  # there and then
    for move in here.legal_moves():
        lesson.scene = Scene(here.after(move))
        if not finish(lesson.judging(here, move)).fault:
            accepted.add(move)
    assert accepted == answers(LESSON[name], solver)


def test_the_goal_comes_first_and_nothing_is_replaced_before_it_is_taught():
    names = list(LESSON)
    assert names[0] == "The goal" and sorted(int(each["tick"]) for each in LESSON.values()) == [
        *range(16)
    ]
    assert all(
        position_of(LESSON[name]).rules & BEGINNER for name in names[: names.index("Replacing")]
    )


def test_each_lesson_is_solved_from_one_side_and_leads_on(pocket, solver):
    pocket.keys("A A")
    pocket.choose("Learn first")
    pocket.press("A")
    for name, lesson in LESSON.items():
        if name == "Your first row":
            pocket.keys("A A A A")
            assert "The other has more" in pocket.text
            pocket.keys("A RIGHT RIGHT A")
        else:
            assert pocket.read_on() == [words for words, _ in pages_of(lesson, "says")]
            assert pocket.caption == told(lesson, "task")
            pocket.play(min(answers(lesson, solver), key=str))
        if lesson["aim"] == "force":
            pocket.read_on()
            pocket.play(winning_move(pocket.position))
        assert "Right!" in pocket.text and pocket.screen.scene.side == SOUTH, name
        pocket.read_on()
        if name in ("Borders", "Replacing"):
            pocket.choose("Next lesson")
        elif name == "First moves":
            pocket.choose("Main menu", "Lessons", "Three goals")
    assert pocket.screen_name == "Lessons"
    assert Progress(pocket.app.saves).lessons_done() == len(LESSON)


def test_every_route_that_a_page_draws_can_be_taken(pocket):
    routes = [
        (position_of(lesson), route)
        for lesson in LESSON.values()
        for part in ("says", "after")
        for _, route in pages_of(lesson, part)
        if route
    ]
    assert routes and all(is_a_route(here, route[0], route) for here, route in routes)


def test_the_shores_stay_whose_they_were_after_the_move(pocket):
    open_lesson(pocket, "The shore")
    pocket.play(parse_move(pocket.position, "25-35"))
    bars = [sum(pocket.pixels()[(9 + 9 * row) * 128 :][:2]) for row in range(6)]
    assert bars == [0, 1, 0, 2, 0, 0]


def test_a_lessons_threat_stays_drawn_when_a_piece_is_lifted(pocket):
    open_lesson(pocket, "Defending")
    pocket.take(1)
    assert [*map(square_of, pocket.screen.scene.dotted)] == threat(pocket.position)


def test_steady_tapping_turns_the_pages(pocket):
    pocket.choose("Lessons", "The goal")
    pocket.keys("A A A UP UP A")
    for _ in range(5):
        pocket.press("A", 200)
    assert pocket.text.startswith("Lesson 2") and pocket.screen.picker


def test_ticks_from_the_first_release_stay_with_their_lessons(switch_on):
    circuit = Circuit()
    for tick in (0, 4):
        Progress(Saves(circuit.flash)).ticks(LESSONS).add(tick)
    pocket = switch_on(circuit)
    pocket.choose("Lessons")
    assert "1. The goal * 2. Steps 3. The shore * 4. Bouncing 5." in pocket.text


def test_both_threats_are_drawn(pocket):
    open_lesson(pocket, "Two threats")
    pocket.play(parse_move(pocket.position, "23-31"))
    routes = []
    for caption in ("You threaten this goal.", "And this one too."):
        assert pocket.caption == caption
        routes.append(pocket.screen.scene.dotted)
        pocket.press("A")
        pocket.settle()
    assert routes[0][-1] >= 42 and routes[1][-1] >= 42 and routes[0] != routes[1]


@pytest.mark.parametrize(
    ("name", "squares", "reason"),
    [
        ("The shore", [15], "not on your shore"),
        ("The shore", [10, 9], "diamond is still empty"),
        ("Bouncing", [1, 7], "must bounce"),
        ("Borders", [0, 12], "must bounce"),
        ("Blocked", [0], "blocked"),
        ("Defending", [1, 2], "They score"),
        ("Two threats", [8, 0], "They"),
    ],
)
def test_a_wrong_try_is_answered_with_the_reason(pocket, name, squares, reason):
    open_lesson(pocket, name)
    for square in squares:
        pocket.take(square)
    pocket.settle()
    assert reason in pocket.text and "Replace" not in pocket.text
    assert not Progress(pocket.app.saves).lessons_done()


def test_five_lessons_lead_to_a_beginners_game_and_that_to_replacing(pocket, solver):
    pocket.choose("Lessons", "The goal")
    for lesson in list(LESSON.values())[:5]:
        pocket.read_on()
        pocket.play(min(answers(lesson, solver), key=str))
        pocket.read_on()
    pocket.press("A")
    assert (pocket.match.level, pocket.match.opening.rules) == (10, BEGINNER) and not pocket.caption
    pocket.play_out(5)
    pocket.keys("A A")
    assert pocket.text.startswith("Lesson 6 Instead of bouncing")
    pocket.read_on()
    pocket.play(min(answers(LESSON["Replacing"], solver), key=str))
    pocket.read_on()
    pocket.press("A")
    assert (pocket.match.level, pocket.match.opening.rules) == (10, FULL)


def test_straight_to_play_each_word_is_explained_until_it_has_been_used(pocket):
    def said_on_the_way(text):
        move, said = parse_move(pocket.position, text), [pocket.caption]
        for square in (square for square in move if square is not None):
            pocket.steer(tile_of(square))
            said.append(pocket.caption)
            pocket.take(square)
        pocket.pause("Undo")
        return " ".join(dict.fromkeys(filter(None, said)))

    pocket.keys("A A A")
    first = said_on_the_way("13-23")
    assert "shore: the nearest row" in first and "one step a ring" in first
    assert not said_on_the_way("13-23")
    assert said_on_the_way("13-12-32").startswith("A bounce")
    pocket.restart()
    pocket.press("A")
    assert re.fullmatch("To replace .* drop .*", said_on_the_way("13x12=33"))
    assert not said_on_the_way("13x12=33") + said_on_the_way("13-12-32")


def test_a_on_a_taken_square_of_the_first_row_says_why_not(pocket):
    pocket.choose("Lessons", "Your first row")
    pocket.keys("A A A RIGHT A")
    assert pocket.caption == "A piece goes on an empty square of your first row."
