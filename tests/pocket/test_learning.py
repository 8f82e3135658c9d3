"""Lessons and the first games, by their buttons. The arena's solver says what is right."""

import pytest
from support import game_of, winning_move

from gyges_core.board import BEGINNER, PASS, scores
from gyges_core.reading import parse_move
from gyges_desktop.simulator.circuit import Circuit
from gyges_pocket.screens.learn.lesson_file import each_lesson, position_of
from gyges_pocket.screens.learn.rules import PAGES
from gyges_pocket.screens.play.tutor import RETIRED
from gyges_pocket.storage import library
from gyges_pocket.storage.match import Match
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import CARE, LESSONS, Saves

LESSON = {lesson["name"]: lesson for lesson in each_lesson()}
THREATENED = "....../...3../.2..1./....../.3..../..2..."


def bounces(here, move):
    return [here.cells[square] for square in here.bounces(here.route(move))]


def reaches(here, square):
    return any(square in here.routes(start).ends for start in here.starts())


# What every accepted answer must show.
IDEAS = {
    "The goal": lambda here, move: scores(move) and not bounces(here, move),
    "Steps": lambda here, move: here.rings(move.start) == 3 and not bounces(here, move),
    "The shore": lambda here, move: move.start == 10,
    "Bouncing": lambda here, move: bounces(here, move) == [2, 3],
    "Borders": lambda here, move: here.rings(move.start) == 3,
    "Replacing": lambda here, move: move.drop == 28,
    "Blocked": lambda here, move: move.start // 6 == 1,
    "Two ways": lambda here, move: bounces(here, move) == [2, 2] and winning_move(here.after(PASS)),
    "One way": lambda here, move: (move.start, bounces(here, move)) == (0, [2, 3]),
    "Defending": lambda here, move: winning_move(here.after(PASS)),
    "Two threats": lambda here, move: (
        sum(map(scores, here.after(move).after(PASS).legal_moves())) == 2
    ),
    "Attacking": lambda here, move: move.drop is not None,
    "In a crowd": lambda here, move: (
        move.drop is not None and move.end in here.after(PASS).route(winning_move(here.after(PASS)))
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
    read_on(pocket)


def read_on(pocket):
    lesson = pocket.screen
    while pocket.screen is lesson and "@Next" in pocket.text:
        pocket.confirm()


@pytest.mark.parametrize("name", IDEAS)
def test_every_answer_to_a_lesson_shows_its_idea(name, solver):
    here, right = position_of(LESSON[name]), answers(LESSON[name], solver)
    assert right and all(IDEAS[name](here, move) for move in right)


@pytest.mark.parametrize("name", IDEAS)
def test_a_lesson_accepts_those_answers_and_no_other(pocket, name, solver):
    open_lesson(pocket, name)
    lesson, here, accepted = pocket.screen, pocket.position, set()
    for move in here.legal_moves():
        lesson.picker, lesson.finishing = None, 0
        for _ in lesson.judging(here, move):
            pass
        if lesson.on_a != "Again":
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


def test_the_first_start_offers_lessons_and_each_is_solved_by_buttons(pocket, solver):
    pocket.press("A")
    pocket.choose("Learn first")
    pocket.press("A")
    for name, lesson in LESSON.items():
        read_on(pocket)
        if name == "Your first row":
            pocket.confirm()
            assert "One has more" in pocket.text
            pocket.confirm()
            pocket.keys("RIGHT RIGHT A")
        else:
            assert lesson["task"] in pocket.text
            pocket.play(min(answers(lesson, solver), key=str))
        if "Now reach the goal" in pocket.text:
            pocket.play(winning_move(pocket.position))
        assert "Right!" in pocket.text, name
        read_on(pocket)
    assert pocket.screen_name == "NewGame"
    pocket.restart()
    assert Progress(pocket.app.saves).lessons_done() == len(LESSON)


def test_ticks_from_the_first_release_stay_with_their_lessons(switch_on):
    circuit = Circuit()
    for tick in (0, 4):
        Progress(Saves(circuit.flash)).ticks(LESSONS).add(tick)
    pocket = switch_on(circuit)
    pocket.choose("Lessons")
    assert "1. The goal * 2. Steps 3. The shore * 4. Bouncing 5." in pocket.text


def test_both_threats_are_drawn(pocket):
    open_lesson(pocket, "Two threats")
    pocket.enter(parse_move(pocket.position, "23-31"))
    paths = {}
    while pocket.screen.busy:
        pocket.run(100)
        paths[pocket.text.split("&Back ")[1]] = pocket.screen.scene.path
    first, second = paths["You threaten this goal..."], paths["...and this one too."]
    assert first[-1] >= 42 and second[-1] >= 42 and first[0] != second[0]


@pytest.mark.parametrize(
    ("name", "squares", "reason"),
    [
        ("The shore", [15], "not on your shore"),
        ("The shore", [10, 9], "diamond is still empty"),
        ("Bouncing", [1, 7], "must bounce"),
        ("Borders", [2, 8], "border twice"),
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


def test_all_prose_fits_its_page(pocket):
    wrap = pocket.app.canvas.wrap
    pages = [
        page
        for lesson in LESSON.values()
        for part in ("says", "task", "hint", "after")
        for page in lesson[part].split(" / ")
    ]
    assert [page for page in pages if len(wrap(page)) > 2] == []
    assert [title for title, text in PAGES if len(wrap(text)) > 6] == []


@pytest.mark.parametrize(
    ("care", "said", "drawn", "reply", "after"),
    [
        (0, "A threat!", True, "13-22-32", 1),
        (RETIRED - 1, "Careful", False, "13-22-32", RETIRED),
        (4, "Careful", False, "13-15", 2),
        (RETIRED, "", False, "13-15", RETIRED),
    ],
)
def test_the_first_games_point_out_threats_and_then_step_back(
    switch_on, care, said, drawn, reply, after
):
    circuit, match = Circuit(), Match(game_of(THREATENED).start, 10)
    saves, match.helped = Saves(circuit.flash), True
    library.save(saves, match)
    saves.set(CARE, care)
    pocket = switch_on(circuit)
    pocket.press("A")
    pocket.settle()
    assert (
        pocket.text.split("&Menu")[1].strip()[:7] == said[:7]
        and bool(pocket.screen.scene.path) == drawn
    )
    pocket.play(parse_move(pocket.position, reply))
    assert pocket.app.saves.get(CARE) == after
