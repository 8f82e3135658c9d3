"""Pictures that are made of faces: the ladder, the friends' score, and the cards."""

from __future__ import annotations

from micropython import const

from gyges_pocket.words import drop_in, words

from .canvas import Box
from .faces import FACE, draw_face, draw_large
from .names import RIVAL, emblem_face

if False:  # for the type checker
    from collections.abc import Sequence

    from .canvas import Area, Canvas
    from .page import Pages

_CHINESE_NAME = const(18)  # its first character's place among the faces
_RUNGS = const(7)
_UNDER_A_RUNG = const(8)  # for its step, or a star
_SPARKS = const(((0, 2), (38, 9), (1, 21), (39, 25), (2, 11), (37, 0), (38, 17), (0, 27)))


def rung_box(ladder: Box, rung: int) -> Box:
    """The six levels climb to the right. The rival stands apart, on the ground."""
    x, y, width, height = ladder
    stride, step = width // _RUNGS, (height - FACE - _UNDER_A_RUNG) // 5
    return Box(x + rung * stride, y + (5 - rung % 6) * step, stride, FACE)


def draw_rung(canvas: Canvas, ladder: Box, rung: int, *, chosen: bool, beaten: bool) -> None:
    x, y, width, height = box = rung_box(ladder, rung)
    canvas.erase(x, y - 2, width, height + 3)
    draw_face(canvas, rung if rung < 6 else RIVAL, box)
    if chosen:
        canvas.frame(x, y - 2, width, height + 3)
    if rung < 6:
        canvas.fill(x, y + height, width, 1)
        canvas.text("★" if beaten else "", x + width // 2 - 4, y + height + 1)
    canvas.send()


def draw_scoreboard(canvas: Canvas, box: Box, emblems: Sequence[int], score: str) -> None:
    x, y, width, height = box
    part = width // 4
    draw_large(canvas, score, Box(x + part, y, width - 2 * part, height))
    for side, left in enumerate((x, x + width - part)):
        place = Box(left, y + (height - FACE) // 2, part, FACE)
        draw_face(canvas, emblem_face(side, emblems[side]), place)
    canvas.send()


def draw_handover(pages: Pages, face: int, name: str) -> None:
    canvas, text = pages.canvas, words("friends.to_move")
    x, y, width, height = box = pages.mover_name
    draw_face(canvas, face, pages.mover_portrait)
    draw_large(canvas, name, box)
    y += height + 2 + drop_in(canvas.font.line)
    canvas.text(text, x + (width - canvas.width_of(text)) // 2, y)


def draw_chinese_name(canvas: Canvas, page: Area, row: int) -> None:
    """The game's, from a row of a page down. Small letters have no room for such characters."""
    x, y = page.x + 1, min(page.y + row * page.pitch + 2, canvas.layout.height - FACE)
    for index in range(4):
        draw_face(canvas, _CHINESE_NAME + index, Box(x + index * FACE, y, FACE, FACE))


def draw_sparks(canvas: Canvas, box: Box, beat: int) -> None:
    """They twinkle at the sides of a face. Every other one is lit."""
    for index, (x, y) in enumerate(_SPARKS):
        x, y, lit = box.x + x + (x > 2) + 1, box.y + y, (index // 4 + beat) % 2
        canvas.fill(x, y + 2, 5, 1, lit)
        canvas.fill(x + 2, y, 1, 5, lit)
    canvas.send()
