from itertools import count, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gyges_core import ugi
from gyges_core.board import scores
from gyges_core.ugi import Engine, read_board, spell

WIN = "setpos data 000000/000000/000000/000000/002000/000000"


def talk(*lines):
    answers = []
    engine = Engine(answers.append)
    for line in lines:
        engine.handle(line)
    return answers


def test_the_greeting():
    name, author, *options, done, ready = talk("ugi", "isready\r\n", "", "newgame")
    assert (name, done, ready) == ("id name Gyges Pocket", "ugiok", "readyok")
    assert author.startswith("id author ") and {"option maxPly", "option level"} < set(options)
    assert all("unknown option" not in "".join(talk(f"set{option} 1")) for option in options)


def test_moves_and_go():
    assert len(talk("setpos start", "moves")[0].split()) == 1 + 222
    assert talk(WIN, "go")[-1] == "bestmove 26|37"
    assert talk("setpos data " + "0" * 36, "moves", "go") == ["moves", "bestmove null"]


def test_beginner_rules_have_no_replacements():
    moves = talk("setoption rules beginner", "moves")[0].split()[1:]
    assert moves and all(move.count("|") == 1 for move in moves)


def test_a_seed_repeats_a_run_whose_games_differ():
    games = ["setoption level 3", "setoption seed 7", *["newgame", "go"] * 6]
    assert talk(*games) == talk(*games)
    assert len({line for line in talk(*games) if line.startswith("bestmove")}) > 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "unknown command 'dance'"),
        ("go fast", "nothing may follow"),
        ("setoption level 7", "from 1 to 6"),
        ("setoption level ²", "from 1 to 6"),
        ("setoption seed x", "whole number"),
        ("setoption rules chess", "full or beginner"),
        ("setoption maxNodes -1", "whole number"),
        ("setoption maxNodes 2,000", "whole number"),
        ("setoption randomize 2", "true, on or 1"),
        ("setoption threads 0", "whole number"),
        ("setoption nn true", "no neural network"),
        ("setoption hash 1", "unknown option"),
        ("setpos data 123", "six rows"),
        ("setpos data " + "1" * 36, "four of a kind"),
        ("setpos data 000000/000000/00x000/000000/000000/000000", "six rows"),
        ("go " * 200, "at most 256"),
    ],
)
def test_a_bad_line_names_its_cause_and_changes_nothing(line, cause):
    answers = talk(WIN, line, "go")
    assert answers[0].startswith("info string error") and cause in answers[0]
    assert answers[-1] == "bestmove 26|37"


WORDS = ["setpos", "data", "setoption", "level", "seed", "rules", "1", "-", "0" * 35 + "3", "moves"]
NOISE = st.text(max_size=9).filter(lambda text: not set(text.lower().split()) & set(ugi._BARE))


@given(st.lists(st.lists(st.sampled_from(WORDS) | NOISE, max_size=4), max_size=6))
def test_it_survives_fuzzing(lines):
    answers = talk(*map(" ".join, lines), "isready")
    assert answers[-1] == "readyok"
    assert all(line.startswith(("info string error: ", "moves")) for line in answers[:-1])


GUI_BOARD = "setpos data 01203002010000301000020000000330012000"
NUMBERS = ("ply", "score", "nodes", "nps", "abf", "beta_cuts", "time")


def as_the_gui_reads(line):
    words = line.split()[1:]
    pairs = dict(zip(words[::2], words[1::2], strict=True))
    if "bestmove" in pairs:
        pairs["bestmove"] = [int(square) for square in pairs["bestmove"].split("|")]
    return pairs | {name: float(pairs[name]) for name in NUMBERS if name in pairs}


def test_a_search_to_a_depth_reports_in_pairs():
    moves, *infos, best = talk(
        GUI_BOARD, "moves", "setoption maxTime 60.5", "setoption MaxPly 2", "go"
    )
    reports = [as_the_gui_reads(line) for line in infos]
    assert all({"ply", "bestmove", "score", "nodes", "time"} <= set(each) for each in reports)
    assert max(each["ply"] for each in reports) == 2
    assert best == "bestmove " + "|".join(map(str, reports[-1]["bestmove"]))
    assert best.split()[1] in moves.split()


@pytest.mark.parametrize(
    "line",
    [
        "dance",
        "time",
        "go on",
        "setoption ply",
        "setoption maxTime score",
        "setoption maxPly 0",
        "setpos data 1",
        "go",
    ],
)
def test_every_info_line_can_be_read_by_the_gui(line):
    assert as_the_gui_reads(talk(line)[0])


def test_the_goals_of_a_38_digit_board_count():
    assert talk(GUI_BOARD, "moves") == talk(GUI_BOARD[:-2], "moves") != ["moves"]
    for goals in ("30", "01"):
        answers = talk(GUI_BOARD[:-2] + goals, "go", "hint")
        assert answers == ["bestmove null", "hint null The game is over"]


@pytest.fixture
def ticking(monkeypatch):
    """A clock that gains 10 ms whenever it is read."""
    monkeypatch.setattr(ugi, "_now", count(0, 0.01).__next__)


def search(limit, *later):
    """Starts a search, during which more lines come. Returns the first word of each answer but
    the reports, and how long each search took by the ticking clock."""
    answers, lines = [], iter([None] * 50 + list(later))
    engine = Engine(answers.append, lambda: next(lines, None))
    engine.handle("setoption " + limit)
    line = "go"
    while line and engine.handle(line):
        line = next(lines, None)
    times = [
        as_the_gui_reads(report)["time"]
        for report, answer in pairwise(answers)
        if answer.startswith("bestmove")
    ]
    return [answer.split()[0] for answer in answers if "nodes" not in answer], times


BEST = "bestmove"
GREETING = ["id", "id", *["option"] * 7, "ugiok"]


@pytest.mark.parametrize(
    ("limit", "later", "answers", "seconds"),
    [
        ("maxTime 0", [], [BEST], [0]),
        ("maxTime 7", [], [BEST], [7]),
        ("maxPly 99", ["isready", "ugi", "stop"], ["readyok", BEST, *GREETING], [0.5]),
        ("maxTime 30", ["quit", "isready", "ugi"], [BEST], [2]),
        ("maxTime 30", ["go", "go", " STOP\r\n"], [BEST] * 3, [0.5, 0, 0]),
        ("maxTime 30", ["go", "go", "Quit\n"], [BEST] * 3, [2, 2, 2]),
        ("maxTime 30", ["go", "stop", "go", "quit"], [BEST] * 3, [0.5, 0, 2]),
        ("maxTime 7", ["stop", "stop", "go"], [BEST] * 2, [0.5, 7]),
        ("maxTime 7", ["dance", "go", "stop", "go"], [BEST, "info", BEST, BEST], [0.5, 0, 7]),
        ("maxTime 5", ["go", "isready"], ["readyok", BEST, BEST], [5, 5]),
        ("maxTime 5", ["stop now", "stop" + " " * 300], [BEST, "info", "info"], [5]),
        ("maxTime 5", ["newgame"] * 3000, [BEST], [5]),
        ("maxTime 30", ["ugi"] * 3000 + ["stop"], [BEST] + GREETING * 3000, [0.9]),
        ("maxTime 30", ["newgame"] * 3000 + ["isready", "quit"], ["readyok", BEST], [2]),
    ],
)
def test_a_search_ends_at_its_limit_or_when_told(ticking, limit, later, answers, seconds):
    said, times = search(limit, *later)
    assert said == answers and len(times) == len(seconds)
    assert all(0 <= round(spent - least, 2) < 1.5 for spent, least in zip(times, seconds))


def test_with_no_room_for_more_lines_a_search_ends_and_none_is_lost(ticking, monkeypatch):
    monkeypatch.setattr(ugi, "_MOST_WAITING", 8)
    said, times = search("maxTime 30", *["ugi"] * 100, "isready", "stop")
    assert said == [BEST, *GREETING * 100, "readyok"] and 2 <= times[0] < 3.5


def test_endless_input_does_not_prolong_a_search(ticking):
    answers = []
    engine = Engine(answers.append, lambda: "isready")
    engine.handle("setoption maxTime 1")
    engine.handle("go")
    assert answers[-1].startswith(BEST) and as_the_gui_reads(answers[-2])["time"] < 2.5


def test_a_line_may_have_256_characters():
    assert talk("isready".ljust(256) + "\n") == ["readyok"]
    assert "at most 256" in talk("isready".ljust(257))[0]


def test_a_level_takes_over_from_the_limits_and_may_have_tenths():
    plain = talk("setoption seed 1", "setoption level 2.5", "go")
    assert plain == talk("setoption seed 1", "setoption maxPly 9", "setoption level 2.5", "go")
    assert all("tenths" in talk(f"setoption level {bad}")[0] for bad in ("2.55", "0.9", "nan", "."))


def as_the_match_runner_asks(nodes, plies=40):
    greeting = ["ugi", "setoption nn false", "setoption threads 1", "isready"]
    options = [f"maxPly {plies}", "maxTime 120", "randomize 0", f"maxNodes {nodes}"]
    board = "setpos data 21331200000000000000000000000013223100"
    answers = talk(*greeting, board, *("setoption " + option for option in options), "go")
    assert not any("error" in line for line in answers)
    assert answers[-1].removeprefix("bestmove ") in talk(board, "moves")[0].split()
    return as_the_gui_reads(answers[-2])


@pytest.mark.parametrize("nodes", [2000, 10_000, 100_000])
def test_a_search_ends_after_about_so_many_nodes(nodes):
    assert nodes <= as_the_match_runner_asks(nodes)["nodes"] < nodes + 1500


@pytest.mark.parametrize("nodes", [0, 2**64 - 1])
def test_the_match_runner_has_two_ways_to_ask_for_any_number_of_nodes(nodes):
    assert as_the_match_runner_asks(nodes, plies=2)["ply"] == 2


def test_max_nodes_is_a_limit_by_itself_until_it_is_cleared():
    limited = ["setoption seed 1", "setoption maxNodes 30000"]
    assert as_the_gui_reads(talk(*limited, "go")[-2])["nodes"] >= 30000
    for clearing in ("setoption maxNodes 0", "setoption level 4"):
        assert talk(*limited, clearing, "go") == talk("setoption seed 1", "go")


def chosen(board, *options):
    lines = [f"setpos data {board}", "setoption seed 1", *("setoption " + each for each in options)]
    return [line.split()[1] for line in talk(*lines, *["newgame", "go"] * 60) if "info" not in line]


@pytest.mark.parametrize("on", ["1", "true", "on"])
def test_randomize_plays_any_move_that_allows_no_goal(on):
    board = "020000/100000/000000/030000/000302/000001"
    position = read_board(board)
    moves = list(position.legal_moves())
    safe = {spell(m) for m in moves if not any(map(scores, position.after(m).legal_moves()))}
    assert 1 < len(safe) < len(moves)
    assert set(chosen(board, "maxNodes 100", "randomize " + on)) == safe


@pytest.mark.parametrize("off", ["0", "false", "off"])
def test_randomize_can_be_turned_off(off):
    board = GUI_BOARD.split()[-1]
    plain = chosen(board, "level 3")
    assert chosen(board, "level 3", "randomize 1") != plain
    assert chosen(board, "level 3", "randomize 1", "randomize " + off) == plain


def test_randomize_does_not_throw_away_a_win():
    assert set(chosen(WIN.split()[-1], "randomize 1")) == {"26|37"}


def test_the_hint_names_a_move_and_its_reason():
    assert talk(WIN, "hint") == ["hint 26|37 It reaches the goal in one run"]


def test_a_long_list_of_moves_can_be_written_in_pieces():
    pieces = []
    Engine(pieces.append, begin_line=pieces.append).handle("moves")
    assert ["".join(pieces)] == talk("moves") and max(map(len, pieces)) < 300
