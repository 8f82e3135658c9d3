"""Portraits, emblems and large words: the ladder, the friends' score, and the cards."""

from __future__ import annotations

from micropython import const

from gyges_pocket import DATA
from gyges_pocket.words import drop_in

from .canvas import Box
from .names import EMBLEM_NAMES, RIVAL

if False:  # for the type checker
    from collections.abc import Sequence

    from .canvas import Canvas
    from .page import Pages

# Places in tools/art/faces.txt, after the opponents. A friend's is that of a ringed piece.
TROPHY, SCALES = 8, 9
_SOUTH_FACE = const(10)  # and then North's, and the emblems

_FACE = const(16)  # pixels, each way
_RUNGS = const(7)
_UNDER_A_RUNG = const(10)  # for its step, and a star
_SPARKS = const(((0, 2), (38, 9), (1, 21), (39, 25), (2, 11), (37, 0), (38, 17), (0, 27)))


def emblem_face(side: int, emblem: int) -> int:
    emblem %= len(EMBLEM_NAMES)
    return _SOUTH_FACE + (emblem + 1 if emblem else side)


def draw_face(canvas: Canvas, face: int, box: Box, *, inverse: bool = False) -> None:
    """In the middle of a box, and as high as that."""
    x, y, width, height = box
    size = height // _FACE
    x += (width - height) // 2
    lit, blank = bytes([canvas.accent] * size), bytes(size)
    lit, blank = (blank, lit) if inverse else (lit, blank)
    with open(DATA + "faces.bin", "rb") as file:
        file.seek(face * _FACE * 2)
        for top in range(y, y + height, size):
            bits = int.from_bytes(file.read(2), "big")
            row = b"".join([lit if bits << bit & 0x8000 else blank for bit in range(_FACE)])
            canvas.tools.arrayblit(canvas.bitmap, row * size, x, top, x + height, top + size)


def draw_large(canvas: Canvas, text: str, box: Box, *, inverse: bool = False) -> None:
    """Fills a box with text, at twice its size if that fits: it is written there, and read back."""
    left, top, room, height = box
    width, line = canvas.width_of(text) - 1, canvas.font.line
    if 2 * width > room or 2 * line > height:
        canvas.fill(*box, lit=inverse * canvas.accent)
        canvas.text(text, left + (room - width) // 2, top + drop_in(height), inverse=inverse)
        return
    canvas.fill(*box, lit=0)
    canvas.text(text, left, top + drop_in(line))
    dots = bytes(canvas.bitmap[left + at % width, top + at // width] for at in range(width * line))
    canvas.fill(*box, lit=inverse * canvas.accent)
    left, top = left + (room - 2 * width) // 2, top + height // 2 - line
    for at, dot in enumerate(dots):
        if dot:
            y, x = divmod(at, width)
            canvas.fill(left + 2 * x, top + 2 * y, 2, 2, (not inverse) * canvas.accent)


def rung_box(ladder: Box, rung: int) -> Box:
    """The six levels climb to the right. The rival stands apart, on the ground."""
    x, y, width, height = ladder
    stride, step = width // _RUNGS, (height - _FACE - _UNDER_A_RUNG) // 5
    return Box(x + rung * stride, y + (5 - rung % 6) * step, stride, _FACE)


def draw_rung(canvas: Canvas, ladder: Box, rung: int, *, chosen: bool, beaten: bool) -> None:
    x, y, width, height = box = rung_box(ladder, rung)
    canvas.erase(x, y - 2, width, height + 3)
    draw_face(canvas, rung if rung < 6 else RIVAL, box)
    if chosen:
        canvas.frame(x, y - 2, width, height + 3)
    if rung < 6:
        canvas.fill(x, y + height + 1, width, 1)
        canvas.text("★" if beaten else "", x + width // 2 - 4, y + height + 3)
    canvas.send()


def draw_scoreboard(canvas: Canvas, box: Box, emblems: Sequence[int], score: str) -> None:
    x, y, width, height = box
    part = width // 4
    draw_large(canvas, score, Box(x + part, y, width - 2 * part, height))
    for side, left in enumerate((x, x + width - part)):
        place = Box(left, y + (height - _FACE) // 2, part, _FACE)
        draw_face(canvas, emblem_face(side, emblems[side]), place)
    canvas.send()


def draw_handover(pages: Pages, face: int, name: str, text: str, *, lit: bool) -> None:
    canvas = pages.canvas
    x, y, width, height = box = pages.mover_name
    canvas.bitmap.fill(lit * canvas.accent)
    draw_face(canvas, face, pages.mover_portrait, inverse=lit)
    draw_large(canvas, name, box, inverse=lit)
    y += height + 2 + drop_in(canvas.font.line)
    canvas.text(text, x + (width - canvas.width_of(text)) // 2, y, inverse=lit)


def draw_sparks(canvas: Canvas, box: Box, beat: int) -> None:
    """They twinkle at the sides of a face. Every other one is lit."""
    for index, (x, y) in enumerate(_SPARKS):
        x, y, lit = box.x + x + (x > 2) + 1, box.y + y, (index // 4 + beat) % 2
        canvas.fill(x, y + 2, 5, 1, lit)
        canvas.fill(x + 2, y, 1, 5, lit)
    canvas.send()
