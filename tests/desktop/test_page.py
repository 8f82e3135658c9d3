"""The page of `gyges review --html`. Those marked thorough open it in Chromium."""

import html
import re
import shutil

import pytest
from support import DATA, endless_game

from gyges_core.board import THREE_GOALS
from gyges_core.notation import format_board, record_lines
from gyges_core.reading import parse_move
from gyges_desktop.cli import main
from gyges_desktop.coaching.board import middle
from gyges_desktop.languages import catalogue
from gyges_desktop.records.reader import read_text

NAME, COMMENT = "<img src=x onerror=Boom>", "</p><script>Boom = 'é & \"ü\"'</script>"
RECORD = f"South: Zoë\nNorth: {NAME}\n" + (DATA / "coach" / "contradicts-itself.txt").read_text()
RECORD = RECORD.replace("15-24 ", f"15-24 {{{COMMENT}}} ")
GAME = read_text(RECORD).game


@pytest.fixture
def write(tmp_path):
    def write(*options, record=RECORD):
        (tmp_path / "game.txt").write_text(record, "utf-8")
        page = tmp_path / "page.html"
        arguments = ["review", str(tmp_path / "game.txt"), "--quick", "--html", str(page)]
        assert main([*arguments, *options]) == 0
        return page

    return write


def board_in(svg):
    squares = {middle(square): square for square in range(36)}
    cells = bytearray(36)
    for rings, x, y in re.findall(r'#rings(\d)" x="(\d+)" y="(\d+)"', svg):
        if (int(x), int(y)) in squares:
            cells[squares[int(x), int(y)]] = int(rings)
    return format_board(cells)


def test_every_board_follows_from_the_one_before_by_the_move_under_it(write):
    text = write().read_text("utf-8")
    frames = dict(re.findall(r'<figure [^>]*id="([^"]+)"(.*?)</figure>', text, re.S))
    moves = dict(re.findall(r'class="move" href="#([^"]+)">\S+ ([^ <]+)', text))

    def position(name):
        if name == "m0":
            return GAME.start
        before = position(re.search(r'class="previous" href="#([^"]+)', frames[name])[1])
        return before.after(parse_move(before, moves[name]))

    for name, frame in frames.items():
        assert board_in(frame) == format_board(position(name).cells)
    assert position("m7-punishment3").winner == GAME.outcome() and "m7-better1" in frames
    assert set(re.findall(r'<a [^>]*href="([^"]+)"', text)) == {f"#{name}" for name in frames}


def test_names_and_comments_stay_text_and_nothing_is_fetched(write):
    text = write().read_text("utf-8")
    assert NAME not in text and COMMENT not in text and text.count("<script") == 1
    assert all(words in html.unescape(text) for words in (NAME, COMMENT, "Zoë against"))
    assert not re.search(r"https?:|\bsrc=\"|@import|url\((?!#)", text)


@pytest.mark.parametrize("code", catalogue.codes())
def test_it_speaks_the_language_asked_for_or_else_the_pcs(write, monkeypatch, code):
    text = write("--language", code).read_text("utf-8")
    assert f'<html lang="{code}">' in text
    for key in ("page.graph", "page.punishment", "mark.turning_point", "reason.allowed two.1"):
        assert catalogue.sentence(code, key) in html.unescape(text)
    monkeypatch.setenv("LANGUAGE", code.replace("-", "_"))
    assert write().read_text("utf-8") == text


def test_the_page_and_the_english_file_have_the_same_keys():
    folder = catalogue.FOLDER.with_name("coaching")
    sources = (folder / "page.py").read_text("utf-8") + (folder / "page.html.j2").read_text("utf-8")
    asked = set(re.findall(r'"(page\.\w+)"', sources)) - {"page.css", "page.js"}
    assert asked == {key for key in catalogue.sentences("en") if key.startswith("page.")}


@pytest.mark.parametrize("plies", [0, 5])
def test_an_unfinished_game_of_three_goals_has_its_best_move_and_its_waiting_pieces(write, plies):
    record = "\n".join(record_lines(endless_game(plies, rules=THREE_GOALS)))
    text = write(record=record).read_text("utf-8")
    assert "The game is not over" in text and "The best move now" in text
    assert re.search(r'id="m0".*?</svg>', text, re.S)[0].count("#rings") == 12


@pytest.mark.parametrize(
    ("name", "cause"),
    [("game.txt", "also read"), ("notes.html", "not an earlier page"), ("no/x.html", "no folder")],
)
def test_it_replaces_only_a_page_of_its_own(write, tmp_path, capsys, name, cause):
    write()
    (tmp_path / "notes.html").write_text("<p>precious")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    assert main(["review", str(tmp_path / "game.txt"), "--html", str(tmp_path / name)]) == 1
    assert cause in capsys.readouterr().err
    assert before == {file: file.read_bytes() for file in tmp_path.iterdir()}


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("google-chrome")
    assert program, "these tests need Chromium on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, write):
    """Opens the page. It must raise no error, and ask for no other file."""
    complaints = []

    def visit(*options, **device):
        page, address = browser.new_page(offline=True, **device), write(*options).as_uri()
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("request", lambda asked: asked.url == address or complaints.append(asked.url))
        page.goto(address)
        return page

    yield visit
    assert not complaints


def shown(page):
    (frame,) = page.locator(".frame:visible").all()
    return frame.get_attribute("id")


@pytest.mark.thorough
def test_it_opens_on_the_turning_point_and_steps_by_keys(visit):
    page = visit()
    assert shown(page) == "m7" and page.evaluate("typeof Boom") == "undefined"
    assert NAME in page.inner_text("h1") and COMMENT in page.inner_text("#moves")
    assert page.locator("#counts tr").nth(1).locator("td").first.inner_text() != "0"
    for key, frame in (
        *(("ArrowRight", "m8"), ("End", "m10"), ("ArrowRight", "m10")),
        *(("Home", "m0"), ("ArrowLeft", "m0"), ("Control+ArrowRight", "m0")),
    ):
        page.keyboard.press(key)
        assert shown(page) == frame
    page.locator('article .move[href="#m7-punishment1"]').click()
    for key, frame in (("ArrowRight", "m7-punishment2"), ("Escape", "m7"), ("ArrowLeft", "m6")):
        page.keyboard.press(key)
        assert shown(page) == frame
    page.reload()
    assert shown(page) == "m6"


@pytest.mark.thorough
@pytest.mark.parametrize("scripted", [True, False])
def test_the_graph_the_moves_and_the_buttons_work_with_or_without_the_script(visit, scripted):
    page = visit(java_script_enabled=scripted)
    assert shown(page) == "m7"
    box = page.locator("#graph").bounding_box()
    page.mouse.click(box["x"] + box["width"] * 0.3, box["y"] + box["height"] / 2)
    assert shown(page) == "m3"
    page.locator(".frame:visible .next").click()
    assert shown(page) == "m4"
    page.locator("#moves .move").last.click()
    assert shown(page) == "m10"


@pytest.mark.thorough
@pytest.mark.parametrize("code", catalogue.codes())
def test_it_fits_a_small_phone_and_steps_by_touch(visit, code):
    phone = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
    page = visit("--language", code, **phone)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.locator("#moves .move").first.tap()
    box = page.locator(".frame:visible .board").bounding_box()
    assert shown(page) == "m1" and -1 <= box["y"] <= 569 - box["height"]
    finger = page.context.new_cdp_session(page)
    for kind, xs in (("touchStart", [220]), ("touchMove", [100]), ("touchEnd", [])):
        points = [{"x": x, "y": box["y"] + 100} for x in xs]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert shown(page) == "m2"


@pytest.mark.thorough
def test_it_prints_the_report_and_not_the_controls(visit):
    page = visit()
    page.emulate_media(media="print")
    assert not page.locator("nav:visible").count() and page.locator("#graph").is_visible()
    assert page.locator("article .board:visible").count() >= 3
    assert 1 <= len(re.findall(rb"/Type /Page\b", page.pdf())) <= 3
