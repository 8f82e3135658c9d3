"""The crash screen. It has a loop of its own and opens no game, since either may be what failed."""

from __future__ import annotations

from micropython import const

from gyges_pocket.device.buttons import A, B
from gyges_pocket.device.firmware import since
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.device.parts import Device
    from gyges_pocket.storage.saves import Saves
    from gyges_pocket.ui.canvas import Canvas

# In milliseconds.
_TOO_SOON = const(400)  # a press before this was meant for the game
_HOLD = const(2000)  # so that no tapping drops a game


def offer_restart(canvas: Canvas, device: Device, saves: Saves, reason: str) -> None:
    """Returns when the game is to start again."""
    games = saves.in_progress()
    device.sound.hush()
    canvas.clear()
    canvas.line(0, words("crash.title"), inverse=True)
    canvas.line(1 + canvas.layout.gap, reason)
    canvas.line(2 + canvas.layout.gap, words("crash.saved"))
    canvas.line(-2, words("crash.restart"))
    canvas.line(-1, words("crash.drop_game") if games else "")
    began, holding = device.now(), False
    device.display.wake(began)
    canvas.finish()
    while True:
        now = device.now()
        button = device.buttons.poll(now)
        if button is not None:
            meant = not device.display.blank and since(began, now) >= _TOO_SOON
            holding = meant and button == B
            device.display.wake(now)
            if meant and button == A:
                return
        held = holding and device.buttons.held >> B & 1
        if held and games and since(device.buttons.last, now) >= _HOLD:
            saves.drop(games[0])
            return
        device.console.discard()
        device.tend(now)
        if device.display.lost:
            return  # only the game can find it again
        device.rest()
