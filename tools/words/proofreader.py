"""Reads the panel against the text that was meant to be on it, with the glyphs' own pictures."""

from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from itertools import product
from typing import Any
from unittest.mock import patch

from gyges_desktop.languages import binary, catalogue, glyphs
from gyges_desktop.simulator.circuit import Circuit, Panel
from gyges_desktop.simulator.lcd import Lcd
from gyges_pocket.device.lcd import scale_of
from gyges_pocket.ui.canvas import Canvas
from gyges_pocket.words import Words, drop_in, words
from tools.pilot.pilot import Pilot

from .longest import longest

_GAP = 3  # the fewest blank columns between the two halves of a line
_LIT = bytes(red > 24 for red in range(256))  # the paper has less red than that
_OLEDS_ONLY, _COLOUR_ONLY = "self_test.turned_over", "play.last_move"
_ON_THE_BOARD = set(binary.SIGNS)  # alone, these are parts of pictures


def _squeezed(text: str) -> str:
    return "".join(text.split())


@cache
def picture_of(text: str, language: str) -> list[str]:
    """A whole line high, with a blank column after each glyph but the last."""
    draw = glyphs.tall if binary.is_tall(language) else glyphs.small
    pictures = [draw(character) or ("?",) for character in text]
    return [".".join(row) for row in zip(*pictures)]


def inked(panel: Panel) -> list[bytes]:
    """Its rows of dots: 0 for the paper, and 1 for any other colour."""
    (width, height), pixels = panel.size, panel.pixels()
    if isinstance(panel, Lcd):
        scale = scale_of(height)
        reds = [
            pixels[3 * width * y : 3 * width * (y + 1) : 3 * scale] for y in range(0, height, scale)
        ]
        return [row.translate(_LIT) for row in reds]
    return [pixels[y * width : (y + 1) * width] for y in range(height)]


def shows(panel: Panel, text: str, language: str) -> bool:
    """Whether the text is anywhere on the panel, lit or dark."""
    picture, rows = picture_of(text, language), inked(panel)
    places = product(range(len(rows[0])), range(-len(picture), len(rows)), (False, True))
    return any(_is_at(rows, picture, *place) for place in places)


class Proofreader(Pilot):
    """While `watching`, each place in a sentence gets its longest value."""

    canvas: Canvas  # the last that began a picture

    def __init__(self, language: str, circuit: Circuit) -> None:
        circuit.add_setting("LANGUAGE", language)
        super().__init__(circuit, seed=1)
        self.language = language
        self.singular = False  # whether each plural is given a count of one instead
        self.faults: list[str] = []
        self.sheet: dict[bytes, str] = {}  # each picture that was read, and its place
        self.shown: set[tuple[str, str]] = set()  # each key that was, and its form
        self._asked: dict[str, set[tuple[str, str]]] = {}  # those that gave each text
        self._drawn: list[tuple[str, int, int, bool, str]] = []
        self._pages: set[str] = set()

    @contextmanager
    def watching(self) -> Iterator[None]:
        say, text, line, clear = Words.__call__, Canvas.text, Canvas.line, Canvas.clear

        def widest(keys: tuple[str, ...]) -> str:
            return max((say(words, key) for key in keys), key=self.canvas.width_of)

        def saying(own: Words, key: str, **places: Any) -> str:
            forms = catalogue.sentences(own.code)[key]
            for place in places:
                places[place] = longest(key, place, widest) or places[place]
            if forms[1:]:
                places["n"] = 1 if self.singular else places["n"] % len(forms) or 20
            said = say(own, key, **places)
            self._asked.setdefault(said, set()).add((key, forms[places["n"] if forms[1:] else 0]))
            return said

        def drawing(canvas: Canvas, what: str, x: int, y: int, **more: Any) -> None:
            if not set(what) <= _ON_THE_BOARD:
                self._drawn.append((what, x, y, bool(more.get("inverse")), canvas.font.words.code))
            text(canvas, what, x, y, **more)

        def lining(canvas: Canvas, row: int, left: str, area: Any = None, **named: Any) -> None:
            before = len(self._drawn)
            line(canvas, row, left, area, **named)
            self._check_line(self._drawn[before:], area or canvas.layout.whole)

        def clearing(canvas: Canvas) -> None:
            self._drawn, self.canvas = [], canvas
            clear(canvas)

        with (
            patch.object(Words, "__call__", saying),
            patch.multiple(Canvas, text=drawing, line=lining, clear=clearing),
            redirect_stdout(None),
            redirect_stderr(None),
        ):
            yield

    def _check_line(self, halves: list[tuple[str, int, int, bool, str]], area: Any) -> None:
        edge, names = area.x - _GAP, " | ".join(half[0] for half in halves)
        for what, x, _, _, language in halves:
            if x < edge + _GAP:
                self._complain(f"'{names}' is {edge + _GAP - x} too wide for a gap between them")
            edge = x + len(picture_of(what.rstrip(), language)[0])
        if edge > area.x + area.width:
            self._complain(f"'{names}' is {edge - area.x - area.width} too wide")

    def _complain(self, fault: str) -> None:
        if fault not in self.faults:
            self.faults.append(fault)

    def read(self, place: str) -> None:
        """Has the screen draw itself afresh, and reads it."""
        canvas = self.canvas
        if self.app:
            canvas.clear()
            self.screen.draw(canvas)
            canvas.finish()
        rows = inked(self.circuit.panel)
        self.sheet.setdefault(self.pixels(), place)
        for what, x, y, inverse, language in self._drawn:
            picture = picture_of(what.rstrip(), language)
            top = y - drop_in(len(picture))
            if not (_is_at(rows, picture, x, top, inverse) or is_doubled(rows, picture)):
                self._complain(f"{place}: '{what}' is clipped, overlapped or lacks a glyph")
        self._pages.update(what for what, *_ in self._drawn)
        frame = _squeezed("".join(what for what, *_ in self._drawn))
        for said, keys in list(self._asked.items()):
            if _squeezed(said) in frame or self._is_on_pages(said):
                self.shown |= keys
                del self._asked[said]

    def _is_on_pages(self, said: str) -> bool:
        canvas = self.canvas
        wrappings = canvas.wrap(said), canvas.font.wrap(said, canvas.layout.caption.width)
        return any(len(lines) > 2 and set(lines) <= self._pages for lines in wrappings)

    def unseen(self) -> list[str]:
        """The keys of which some form has not been on the panel whole."""
        in_colour = isinstance(self.circuit.panel, Lcd)
        elsewhere = (*catalogue.FOR_THE_PC, _OLEDS_ONLY if in_colour else _COLOUR_ONLY)
        return [
            key
            for key, forms in catalogue.sentences(self.language).items()
            if not key.startswith(elsewhere)
            and any((key, form) not in self.shown for form in forms)
        ]


def _is_at(rows: list[bytes], picture: list[str], x: int, y: int, inverse: bool) -> bool:
    """Blank rows above and below it are not its own."""
    used = [row for row in range(len(picture)) if "#" in picture[row]] or [0]
    if x + len(picture[0]) > len(rows[0]) or y + used[0] < 0 or y + used[-1] >= len(rows):
        return False
    return all(
        rows[y + row][x:].startswith(_dots(picture[row], inverse))
        for row in range(used[0], used[-1] + 1)
    )


def is_doubled(rows: list[bytes], picture: list[str]) -> bool:
    large = ["".join(dot * 2 for dot in row) for row in picture if "#" in row for _ in range(2)]
    pixels = b"".join(rows)
    return any(all(_dots(row, inverse) in pixels for row in large) for inverse in (False, True))


@cache
def _dots(row: str, inverse: bool) -> bytes:
    return bytes(2 if dot == "?" else (dot == "#") != inverse for dot in row)
