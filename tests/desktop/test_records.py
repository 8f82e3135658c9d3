import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import START, endless_game, game_of

from gyges_core.board import BEGINNER, FULL, NORTH, SOUTH, THREE_GOALS, GygesError
from gyges_core.game import AGREEMENT, RESIGNATION, TIME
from gyges_core.notation import record_lines
from gyges_desktop.records.reader import LARGEST, read_file, read_text
from gyges_desktop.records.results import result_name

CLEAN = f"Rules: full\nBoard: {START}\nTurn: South\n\n1. 14-15-35 63-64x65=43\n2. 16-35-45\n"
BOARD = f"Board: {START}\n"
SAMPLES = Path(__file__).parent.parent / "data" / "records"
READY = "Gygès Pocket is ready.\n"
MOVES = ["14-15-35", "63-64x65=43", "16-35-45"]


@pytest.mark.parametrize("rules", [FULL, THREE_GOALS, THREE_GOALS | BEGINNER])
@pytest.mark.parametrize("keep", [40, 33])
def test_a_printed_record_reads_back(rules, keep):
    game = endless_game(40, rules=rules)
    game.shorten(keep)
    game.resign(NORTH)
    again = read_text("\n".join(record_lines(game))).game
    assert again.earlier == 40 - keep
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
        BOARD + "Moves: 1. 14-35 63x65=43\nMoves: 2. 16-45",
        BOARD + "Ann Lee: 14-35\nBo: 63x65=43\nAnn Lee: 16-45",
        BOARD + "1. White: 14-35 Black: 63x65=43\n2. White: 16-45",
        BOARD + "Move 1: 14-35\nMove 2: 63x65=43\nMove 3: 16-45",
        BOARD + "South 14-35; North: 63x65=43; South 16-45",
        BOARD + "14 → 35\n63 × 65 → 43\n16 --> 35 => 45",
        BOARD + "d1 to e3, c6xe6=c4, F1>E4",
        BOARD + "3|16 32 | 34 | 20 5|22",
        BOARD + "- 14-35\n- 63x65=43\n- 16-45",
        f"> **Board:** {START}\n> 14-35 63x65=43 16-45",
        f"{START}\n14-35 63x65=43 16-45",
        f"Position = {START}; Turn: South; 14-35; 63x65=43; 16-45",
        f'[Event "club"][Date "12-11-26"]\n[Board "{START}"]\n[Result "*"]\n\n' + " ".join(MOVES),
        "Board game night\nRules of the club apply\nPlayed: on Sunday\n" + CLEAN,
        "Beginner tournament\n12-11-26 club night\n" + CLEAN + "\nThanks for the game!",
        BOARD + "14-35\nBoard: 321123/....../....../....1./....../321.23\n63x65=43 16-45",
        "\x1b]0;code.py | 10.2.1\x1b\\" + READY + CLEAN.replace("\n", "\r\r\n") + "\nTraceback:",
    ],
)
def test_records_as_people_type_them(text):
    assert read_text(text).moves == MOVES


UTFS = ["utf-8", "utf-16-be", "utf-16-le", "utf-32-be", "utf-32-le"]


def read_bytes(folder, data):
    file = folder / "game.txt"
    file.write_bytes(data)
    return read_file(file)


@pytest.mark.parametrize("encoding", [*UTFS, "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    ("text", "moves", "result"),
    [
        ("Gygès\n" + CLEAN.replace("x", "×").replace("-", "–"), MOVES, "unfinished"),
        (CLEAN.replace("x", "×"), MOVES, "unfinished"),
        (CLEAN + "½-½", MOVES, "draw"),
        (f"South: Zoé\n{CLEAN}Zoé wins", MOVES, "South"),
        (f"[Result “0-1”]\n{CLEAN}", MOVES, "North"),
        ("3 goals\nS2–21", ["S2-21"], "unfinished"),
    ],
)
def test_records_as_editors_save_them(tmp_path, encoding, text, moves, result):
    record = read_bytes(tmp_path, text.encode(encoding))
    assert (record.moves, result_name(record.game)) == (moves, result)


@pytest.mark.parametrize("encoding", UTFS)
@pytest.mark.parametrize("start", ["", "\ufeff", "\ufeff棋譜\n"])
@pytest.mark.parametrize("arrow", ["→", "−"])
def test_a_record_that_is_mostly_symbols_is_decoded(tmp_path, encoding, start, arrow):
    assert read_bytes(tmp_path, (start + CLEAN.replace("-", arrow)).encode(encoding)).moves == MOVES


@pytest.mark.parametrize("stray", [b"\x81", b"\x9d", b"\xff", b"\x00"])
@pytest.mark.parametrize("text", [CLEAN, CLEAN.replace("x", "×").replace("-", "–")])
def test_a_stray_byte_in_a_comment_does_no_harm(tmp_path, text, stray):
    assert read_bytes(tmp_path, text.encode("cp1252") + b"# " + stray).moves == MOVES


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_wide_encoding_is_read_with_a_byte_too_many_or_a_chinese_title(tmp_path, encoding):
    assert read_bytes(tmp_path, CLEAN.encode(encoding) + b"\n").moves == MOVES
    assert read_bytes(tmp_path, ("連環跳棋\n" + CLEAN).encode(encoding)).moves == MOVES


@pytest.mark.parametrize("comment", ["一步一步來", "他開始進攻", "這步很危險"])
def test_big5_is_read_though_a_characters_second_byte_is_a_brace(tmp_path, comment):
    data = CLEAN.replace(" 63", f" {{{comment}，開會}} 63").encode("big5")
    assert data.count(b"}") > 1 and read_bytes(tmp_path, data).moves == MOVES


@pytest.mark.parametrize(("data", "kind"), [(b"PK\3\4\0\0\1\2", "zip"), (b"%PDF-1.7\n\0", "pdf")])
def test_a_file_that_is_not_text_is_named(tmp_path, data, kind):
    with pytest.raises(GygesError, match=f"this is application/{kind}; only plain text"):
        read_bytes(tmp_path, data)


@pytest.mark.parametrize(
    ("written", "mended"), [("c6-d6-e6-c4", "c6-d6xe6=c4"), ("63-65-43!", "63x65=43")]
)
def test_a_replacement_written_with_dashes_is_shown_mended(written, mended):
    with pytest.raises(GygesError, match=f"write it as {mended}"):
        read_text(f"{BOARD}14-35 {written}")


def test_an_empty_file_gets_one_error_and_no_warning(tmp_path, caplog):
    with pytest.raises(GygesError, match="line 1: there is no 'Board:' line"):
        read_bytes(tmp_path, b"")
    assert not caplog.records


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (CLEAN + "13-23", "line 7: '13-23': that piece is not on your shore"),
        (CLEAN + "61-41 61-5", "line 7: '61-"),
        (CLEAN + "\n61-5", "line 8: '61-5' may hold a move"),
        (CLEAN + "\nthen 61 41", "line 8: .* may hold a move"),
        (CLEAN + "\n3. oops", "line 8: .* may hold a move"),
        (CLEAN + "banana", "line 7: 'banana' is not a move"),
        (CLEAN + "\nAnn won, I think", "line 8: .* may hold a result"),
        (CLEAN + "Ann wins", "line 7: a result names South or North, not 'ann'"),
        (CLEAN + "Result: Nrth", "line 7: a result names South or North, not 'nrth'"),
        (CLEAN + "Reslt: North", "line 7: unknown heading 'reslt'"),
        (CLEAN + "Result: draw by repetition", "line 7: the moves do not end the game in that"),
        (CLEAN + "Result: North\nResult: South", "line 8: the moves give another result: North"),
        (CLEAN + "1-0 61-41", "line 7: "),
        (CLEAN + "Turn: North", "line 7: 'Turn:' belongs above"),
        (CLEAN + f"Board: {START}", "line 7: the moves lead to another board"),
        (CLEAN + "Better: 61-41", "line 7: .* 'better' is not a player"),
        (CLEAN + "Ann: 61-41", "line 7: .* 'ann' is not a player"),
        (CLEAN + "South: 61-41", "line 7: .* it is North's turn"),
        (CLEAN + "30|99", "line 7: .* a UGI move is"),
        (CLEAN + "0|6", "line 7: '0|6'"),
        ("Rules: beginner\n" + CLEAN, "line 2: 'Rules:' is given twice"),
        (f"Rulez beginner\n{BOARD}", "line 1: unknown heading 'rulez'"),
        (f"First: Nrth\n{BOARD}", "line 1: the turn is South or North"),
        (f"We used the beginner rules\n{BOARD}", "line 1: .* add a 'Rules:' line"),
        (f"Puzzle 3, North to move\n{BOARD}", "line 1: .* add a 'Turn:' line"),
        (f"14-15-35\n{BOARD}", "line 1: there is no 'Board:' line"),
        ("(;GM[Gyges]VV[1])", "line 1: this is an SGF file"),
        (CLEAN.replace("full", "beginner"), "line 5: .* no replacing"),
        (CLEAN.replace("full", "fool"), "line 1: the rules are full or beginner"),
        (CLEAN.replace("Rules", "Rule"), "line 1: unknown heading 'rule'"),
        (CLEAN.replace("South", "East"), "line 3: the turn is South or North"),
        (CLEAN.replace("321123/", "333333/"), "line 2: 8 pieces are 3s"),
        (CLEAN.replace("321123/", "32112/"), "line 2: a row is six"),
        (CLEAN + "{ oops\n61-41", "line 7: a comment has no closing"),
        ("1. 14-15-35", "line 1: there is no 'Board:' line"),
        ("", "no 'Board:' line"),
    ],
)
def test_an_error_names_its_line_and_cause(text, error):
    with pytest.raises(GygesError, match=error):
        read_text(text)


def error_of(text):
    with pytest.raises(GygesError) as caught:
        read_text(text)
    return str(caught.value)


@pytest.mark.parametrize(
    ("text", "line", "mended"),
    [
        (BOARD + "D6 → E6 → E4", 2, "14-15-35"),
        (BOARD + "1. 64-45", 2, "14-15-35"),
        (BOARD + "Turn: North\nc1-c2", 3, "63-53"),
        (BOARD + "14-35\n13x15=33", 3, "63-64x65=43"),
        (BOARD + "d6-e6 puis e4", 2, "14x15=35"),
        ("Rules: three goals\nS2-51", 2, "S2-21"),
        ("Board: ....../..2.../....../....../....../......\nc2-N", 2, "53-N"),
    ],
)
def test_rows_numbered_from_north_are_named(text, line, mended):
    error = error_of(text)
    assert error.startswith(f"line {line}: ")
    assert error.endswith(f"numbered from North, number them from South: {mended}")


@pytest.mark.parametrize(
    "moves",
    ["d6-d1", "14-44", "a6-a7", "64|54", "pass", "North resigns\n63-53", "Better: 63-53"],
)
def test_other_mistakes_get_no_advice(moves):
    assert not re.search("numbered|Abstract|write it", error_of(BOARD + moves))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("3a2,2b2,1c2,1d2,2e2,3f2\n3a7,2b7,1c7,1d7,2e7,3f7\nd2-e2-e4", 1),
        ("Our game\n1. 3A2, 2B2, 1C2, 1D2, 2E2, 3F2", 2),
        ("1. d2-e2-e4 c7-d7(c5)", 1),
        (BOARD + "d2-e2-e4\nc7-c6", 3),
        (BOARD + "3a7,2b7,1c7,1d7,2e7,3f7\nd2-e2-e4", 2),
    ],
)
def test_abstract_plays_format_is_named(text, line):
    assert re.match(f"line {line}: .* Abstract Play's format.* 2 to 7", error_of(text))


def test_a_title_from_abstract_play_spoils_nothing():
    text = "Set up as 3a2,2b2,1c2\n" + CLEAN
    assert read_text(text).moves == MOVES
    assert re.match("line 8: .* not on your shore", error_of(text + "13-23"))


@pytest.mark.parametrize(
    ("moves", "advice"),
    [
        ("D1 → E1, dropped on C3", "write it as 14x15=33"),
        ("d1 x e1 ersetzt, nach c3", "write it as 14x15=33"),
        ("14-15 放到33", "write it as 14x15=33"),
        ("14-35 63-65 pose en 43", "write it as 63-64x65=43"),
        ("14-15", "write it as 14x15=??"),
        ("14x15 63-53", "write it as 14x15=??"),
        ("14-15 dropped on 61", "write it as 14x15=??"),
        ("14-35 c6-d6 (c4)", "write it as 63x64=??"),
        ("D1 takes E1 and drops it on C3", "write a replacement as d1xe1=c3"),
    ],
)
def test_a_drop_in_words_is_shown_in_notation(moves, advice):
    error = error_of(BOARD + moves)
    assert error.startswith("line 2: ") and advice in error


def test_no_replacement_is_advised_under_the_beginner_rules():
    assert error_of(f"Rules: beginner\n{BOARD}14-15 drop 33").endswith("the piece must bounce")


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


@pytest.mark.parametrize(
    ("name", "plies", "result"),
    [
        ("arrows", 4, "North"),
        ("capture-printed-twice", 4, "North"),
        ("capture-rematch", 4, "North"),
        ("date-title", 3, "unfinished"),
        ("moves-label", 2, "unfinished"),
        ("named-moves", 3, "unfinished"),
        ("result-won", 3, "North"),
        ("semicolon-resigns", 2, "North"),
        ("several-games", 3, "draw"),
        ("tags", 2, "South"),
        ("typed-arrows", 1, "unfinished"),
        ("ugi-moves", 4, "North"),
    ],
)
def test_the_samples(name, plies, result):
    record = read_file(SAMPLES / f"{name}.txt")
    assert (len(record.moves), result_name(record.game)) == (plies, result)


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("result-contradicts.txt", "line 3: the moves give another result: South"),
        ("rules-no-colon.txt", "line 3: .* no replacing"),
        ("boardspace-like.sgf", "SGF"),
    ],
)
def test_the_samples_that_are_refused(name, error):
    with pytest.raises(GygesError, match=error):
        read_file(SAMPLES / name)


def test_arrows_and_ugi_name_the_same_moves():
    moves = ["14-15-35", "65-64x63=43", "16-35-45", "62-63-64-43-13-S"]
    assert read_file(SAMPLES / "arrows.txt").moves == moves
    assert read_file(SAMPLES / "ugi-moves.txt").moves == moves


@pytest.mark.parametrize(
    "heading",
    ["Rules beginner", "Rules = beginner", '[Rules "beginner"]', "[Rules: beginner]"]
    + ["Beginner rules", "Variant: Beginner", "Rules - beginner.", "Rules: (beginner)"],
)
def test_ways_to_name_the_rules(heading):
    assert read_text(f"{heading}\n{BOARD}").game.position.rules == BEGINNER
    assert read_text(f"{BOARD}{heading}\n14-35").game.position.rules == BEGINNER


@pytest.mark.parametrize(
    "heading", ["First: North", "Turn North", "North to move", "North starts.", "To move = N"]
)
def test_ways_to_name_the_turn(heading):
    assert read_text(f"{heading}\n{BOARD}").game.position.turn == NORTH


@pytest.mark.parametrize("form", ["{}", "\n{}", "Result: {}", '[Result "{}"]', "; {}"])
@pytest.mark.parametrize(
    ("words", "result", "reason"),
    [
        ("North won", "North", RESIGNATION),
        ("North wins.", "North", RESIGNATION),
        ("0-1", "North", RESIGNATION),
        ("1 – 0", "South", RESIGNATION),
        ("South resigned", "North", RESIGNATION),
        ("Black wins by resignation", "North", RESIGNATION),
        ("a win for South", "South", RESIGNATION),
        ("North loses on time", "South", TIME),
        ("North wins on time", "North", TIME),
        ("Draw agreed", "draw", AGREEMENT),
        ("½-½", "draw", AGREEMENT),
        ("*", "unfinished", None),
    ],
)
def test_ways_to_give_a_result(form, words, result, reason):
    game = read_text(CLEAN[: -1 if form[0] == ";" else None] + form.format(words)).game
    assert (result_name(game), game.reason(), game.ply) == (result, reason, 3)


def test_a_result_may_use_the_players_names():
    assert result_name(read_text(f"South: Ann\nNorth: Bo\n{CLEAN}Bo wins").game) == "North"
    assert result_name(read_text(f"{BOARD}Bo: 14-35\nAnn: 61-53\nBo: resigns").game) == "North"


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Our pet line 14-15-35\n" + CLEAN, "line 1: .* may hold a move"),
        ("North wins in 3\n" + CLEAN, "line 1: .* may hold a result"),
        (CLEAN + "(North resigns)", "line 7: 'north resigns' .* in a comment"),
        (CLEAN[:-1] + " ; and then 61-41", "line 6: .* in a comment"),
        (CLEAN[:-1] + " (hm\n61-41\n3) ", "line 7: '61-41' .* in a comment"),
        ("Score: 1-0\n" + CLEAN, "line 1: 'score: 1-0' was not read"),
        ("Beginner rules\n\n" + CLEAN, "line 1: .* there is a 'Rules:' line too"),
        (CLEAN[:-1] + "# 61-41", "line 6: .* in a comment"),
        ("South: 13-23\n" + CLEAN, "line 1: moves on the console"),
        (READY + CLEAN + "\nNorth: 61-53\nSouth: 11-41", "lines 9 to 10: moves on the console"),
        (CLEAN + "\n" + BOARD + "11-12", "line 9: .* \\(game 2\\)"),
    ],
)
def test_what_is_passed_over_gets_a_note(text, note):
    record = read_text(text)
    assert record.moves == MOVES and result_name(record.game) == "unfinished"
    assert re.match(note, record.notes[-1])


def test_a_plain_record_gets_no_note():
    assert not read_text(READY + "South: 16-35-45\n\n25-12-2026\n" + CLEAN + "{a fine start}").notes


@pytest.mark.parametrize("between", ["", "\n", "\nGame 2: North wins\n\n", "-----\n", "\n# next\n"])
@pytest.mark.parametrize("second", [BOARD, "Rules: full\n" + BOARD])
def test_a_file_of_several_games(between, second):
    text = CLEAN + "Result: South\n" + between + second + "13-23\n"
    first, other = read_text(text), read_text(text, 2)
    assert (first.moves, result_name(first.game)) == (MOVES, "South")
    assert (other.moves, result_name(other.game)) == (["13-23"], "unfinished")
    assert first.notes[0].startswith("read game 1 of 2, from line 1")
    for number in (0, 3):
        with pytest.raises(GygesError, match="the file has 2 games"):
            read_text(text, number)


@pytest.mark.parametrize(
    "text", [READY + CLEAN + "\nResult: North\n\n", CLEAN + "\nResult: North\n"]
)
def test_a_result_above_the_headings_belongs_to_the_game_below(text):
    results = [result_name(read_text(text + CLEAN, number).game) for number in (1, 2)]
    assert results == ["unfinished", "North"]


def test_an_error_spoils_only_its_own_game():
    text = BOARD + "11-12\n13-23\n\n" + CLEAN
    assert read_text(text, 2).moves == MOVES
    with pytest.raises(GygesError, match=r"line 2: .* \(game 1 of 2\)"):
        read_text(text)


WORDS = [
    "Moves:",
    "Ann:",
    "South:",
    "1.",
    "then",
    "good",
    ";",
    ",",
    "-",
    "→",
    "x",
    "(",
    ")",
    "[",
    "]",
    "Result:",
    "Rules",
    "Game",
    "North",
    "wins",
    "12",
]


@given(st.lists(st.sampled_from(WORDS), max_size=3), st.lists(st.sampled_from(WORDS), max_size=3))
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_move_outside_brackets_is_played_or_reported(gap, before, after):
    line = " ".join([*before, "61-53", *after])
    if re.search(r"^;|[(\[].*61", line):
        return
    try:
        record = read_text(CLEAN + gap + line)
    except GygesError as error:
        assert str(error).startswith("line ")
    else:
        assert len(record.moves) == 4 or record.notes


PIECES = [
    line for file in sorted(SAMPLES.glob("*.txt")) for line in file.read_text("utf-8").split("\n")
]


@given(st.lists(st.sampled_from(PIECES + WORDS), max_size=25), st.sampled_from(["\n", "\n\n", " "]))
def test_shuffled_samples_give_a_game_or_a_clear_error(pieces, joint):
    try:
        read_text(joint.join(pieces)).game.position.validate()
    except GygesError as error:
        assert str(error).startswith("line ")


def test_console_moves_after_a_finished_record_are_another_games():
    record = read_text(CLEAN + "North resigns\n\nSouth: 13-23")
    assert record.moves == MOVES and "on the console" in record.notes[0]


@pytest.mark.parametrize("goal", ["P2*", "G", "goal"])
def test_other_names_for_the_goal(goal):
    lone = "Board: ....../..2.../....../....../....../......\n"
    assert read_text(f"{lone}c5 → {goal}").moves == ["53-N"]


def test_names_and_comments_keep_their_capitals_and_their_places():
    record = read_text(
        '# The İzmir Open\n[White "Zoë McAdam"]\nNorth: BOB\n'
        f"Board: {START}\n1. 13-23 {{Quiet,\nbut Good}} 63-53 # So is this\n"
        "// Really\n2. (Hm) 14-24; 64-54 (Last)\n\n"
        f"# Round 2\nBoard: {START}\nAnn: 13-23 {{Again}}\n"
    )
    assert record.players == {SOUTH: "Zoë McAdam", NORTH: "BOB"}
    assert record.comments == {
        0: "The İzmir Open",
        1: "Quiet, but Good",
        2: "So is this Really Hm",
        4: "Last",
    }


def test_each_game_of_a_file_has_its_own_names_and_comments():
    games = f"Board: {START}\n13-23 # One\n\n# Round 2\nBoard: {START}\nAnn: 14-24 {{Two}}\n"
    record = read_text(games, 2)
    assert (record.players, record.comments) == ({SOUTH: "Ann"}, {0: "Round 2", 1: "Two"})
