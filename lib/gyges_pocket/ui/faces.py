"""Faces and large words, and of those the two players beside a board."""

from __future__ import annotations

from io import BytesIO

from micropython import const

from gyges_pocket import DATA
from gyges_pocket.words import drop_in

from .canvas import LINE, Box

if False:  # for the type checker
    from collections.abc import Sequence

    from .canvas import Canvas

    Player = tuple[int, str, str]  # a face, a name and any score

FACE = const(16)  # pixels, each way
_NARROW = const(48)  # a player's place that has no room for a name beside the face


def draw_face(canvas: Canvas, face: int, box: Box, *, inverse: bool = False) -> None:
    """In the middle of a box, and as high as that. Only a small one may be `inverse`."""
    x, y, width, height = box
    x, size = x + (width - height) // 2, height // FACE
    with open(DATA + "faces.bin", "rb") as file:
        file.seek(face * FACE * 2)
        rows = BytesIO(bytes([byte ^ 0xFF * inverse for byte in file.read(FACE * 2)]))
    picture = type(canvas.bitmap)(FACE, FACE, 2)
    canvas.tools.readinto(picture, rows, 1, reverse_pixels_in_element=True)
    if size == 1:
        canvas.tools.blit(canvas.bitmap, picture, x, y, skip_source_index=1 if inverse else None)
        return
    for at in range(FACE * FACE):
        if picture[at]:
            canvas.fill(x + at % FACE * size, y + at // FACE * size, size, size, canvas.accent)


def draw_large(canvas: Canvas, text: str, box: Box, *, inverse: bool = False) -> None:
    """Fills a box with text, at twice its size if that fits: it is written there, and read back."""
    left, top, room, height = box
    width = canvas.width_of(text) - 1
    line = LINE if len(text) == len(text.encode()) else canvas.font.line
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


def draw_players(
    canvas: Canvas, players: Sequence[Player], clocks: Sequence[str], turn: int
) -> None:
    """South under North, and the one whose `turn` it is lit. A clock ticks by itself."""
    x, first, width, height = canvas.layout.picture
    fresh, height, line = canvas.cover((players, turn)), height // 2, canvas.font.line
    for side, (face, name, score) in enumerate(players):
        y, lit, clock = first + (1 - side) * height, side == turn, clocks[side]
        narrow, badge = width < _NARROW, canvas.width_of(score) + 1 if score else 0
        over = line if narrow or clock and height >= line + FACE else 0  # for the name
        top = y + (height - FACE + over) // 2
        if fresh:
            canvas.fill(x, y, width, height, lit * canvas.accent)
            draw_face(canvas, face, Box(x + 1, top, FACE, FACE), inverse=lit)
            y = top - over + drop_in(over or FACE)
            if over or not clock:
                canvas.text(name, x + (2 if over else FACE + 3), y, inverse=lit)
            y = top + 1 if narrow else y
            canvas.fill(x + width - badge - 1, y - 1, badge, LINE, (not lit) * canvas.accent)
            canvas.text(score, x + width - badge, y, inverse=not lit)
        if clock and (canvas.changed(("clock", side), clock) or fresh):
            room, low = width - FACE - 1 - (0 if over else badge + 1), LINE * narrow
            draw_large(canvas, clock, Box(x + FACE + 1, top + low, room, FACE - low), inverse=lit)
        canvas.send()
