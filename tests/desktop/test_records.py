import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import START, endless_game, game_of

from gyges_core.board import BEGINNER, FULL, NORTH, THREE_GOALS, GygesError
from gyges_core.notation import record_lines
from gyges_desktop.records.reader import LARGEST, read_file, read_text, result_name

CLEAN = f"Rules: full\nBoard: {START}\nTurn: South\n\n1. 14-15-35 63-64x65=43\n2. 16-35-45\n"
MOVES = ["14-15-35", "63-64x65=43", "16-35-45"]


@pytest.mark.parametrize("rules", [FULL, THREE_GOALS, THREE_GOALS | BEGINNER])
@pytest.mark.parametrize("keep", [40, 33])
def test_a_printed_record_reads_back(rules, keep):
    game = endless_game(40, rules=rules)
    game.shorten(keep)
    game.resign(NORTH)
    again = read_text("\n".join(record_lines(game))).game
    assert (again.start, again.position, again.resigned) == (game.start, game.position, NORTH)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.upper(),
        CLEAN.lower().replace("\n", "\r\n"),
        CLEAN.replace("\n", " \r"),
        CLEAN.replace("-", "–").replace("x", "×").replace(" ", "\u00a0"),
        CLEAN.replace("...", "…"),
        "Sunday's game: Ann v Bo (round 2\n\n" + CLEAN,
        "1st game :(\nDate: today\n" + CLEAN,
        f"board:{START}\n14-35 63x65=43 16-45",
        f"Board: {START}\nd1-e3\nc6xe6=c4\nf1-e4\n",
        f"Board: {START}\n1.14-35, 63 x 65 = 43 # bold\n2) 16 - 45! {{over\ntwo lines}} ; end",
        f"Board: {START}\n1 14-35 (good)\n1... 63x65=43 // hm\n\n\n2\t16-45.\nResult: unfinished",
        "Board:\n" + START.replace("/", "\n") + "\nSouth: 14-35\nNorth: 63x65=43\nSouth: 16-45",
        f"Board: {START}\nMoves:\n14-35; 63x65=43; 16-45",
    ],
)
def test_records_as_people_type_them(text):
    assert read_text(text).moves == MOVES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252"])
def test_records_as_editors_save_them(tmp_path, encoding):
    file = tmp_path / "game.txt"
    file.write_bytes(("Gygès\n" + CLEAN.replace("x", "×").replace("-", "–")).encode(encoding))
    assert read_file(file).moves == MOVES


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (CLEAN + "13-23", "line 7: '13-23': that piece is not on your shore"),
        (CLEAN + "\n61-5", "line 8: '61-5': '5' is not a square"),
        (CLEAN.replace("full", "beginner"), "line 5: .* no replacing"),
        (CLEAN.replace("full", "fool"), "line 1: the rules are full or beginner"),
        (CLEAN.replace("Rules", "Rule"), "line 1: unknown heading 'rule'"),
        (CLEAN.replace("South", "East"), "line 3: the turn is South or North"),
        (CLEAN.replace("321123/", "333333/"), "line 2: 8 pieces are 3s"),
        (CLEAN.replace("321123/", "32112/"), "line 2: a row is six"),
        (CLEAN + "{ oops\n61-41", "line 7: a comment has no closing"),
        (CLEAN + CLEAN, "line 7: .* one game to a file"),
        ("1. 14-15-35", "line 1: there is no 'Board:' line"),
        ("", "no 'Board:' line"),
    ],
)
def test_an_error_names_its_line_and_cause(text, error):
    with pytest.raises(GygesError, match=error):
        read_text(text)


def test_results():
    lone = "Board: ....../..2.../....../....../....../......\n53-N"
    shuffle = game_of("1...../....../....../....../....../1.....", "11-12 61-62 12-11 62-61 " * 2)
    assert result_name(read_text(lone).game) == "South"
    assert result_name(read_text("\n".join(record_lines(shuffle))).game) == "draw"
    assert result_name(read_text(CLEAN + "resigns").game) == "South"
    assert result_name(read_text(CLEAN + "Result: North").game) == "North"
    for extra, error in ((" 11-12", "game is over"), ("\nResult: North", "another result")):
        with pytest.raises(GygesError, match=error):
            read_text(lone + extra)


def test_a_forced_pass_may_be_left_out():
    assert read_text("Rules: three goals\nWaiting: - 1\nN1-61").moves == ["pass", "N1-61"]


def test_a_file_over_the_limit_is_refused(tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(CLEAN.ljust(LARGEST))
    assert read_file(file).moves == MOVES
    file.write_text(CLEAN.ljust(LARGEST + 1))
    with pytest.raises(GygesError, match="over 1 MB"):
        read_file(file)


@given(st.lists(st.tuples(st.integers(0, len(CLEAN)), st.integers(0, 3), st.text(max_size=3))))
def test_fuzzed_records_give_a_game_or_a_clear_error(edits):
    text = CLEAN
    for at, removed, added in edits:
        text = text[:at] + added + text[at + removed :]
    try:
        read_text(text).game.position.validate()
    except GygesError as error:
        assert str(error).startswith("line ")
