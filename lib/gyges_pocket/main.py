"""Starts the game, and starts it again if it fails."""

import traceback

from . import modules
from .app import App
from .device.buttons import A, B, Buttons
from .device.display import Display
from .device.hardware import Hardware
from .storage.saves import Saves
from .ui.screen import Notice


def run(hardware: Hardware) -> None:
    """Never returns."""
    for problem in hardware.config.problems:
        print("settings.toml:", problem)
    modules.unload([])
    display = Display(hardware)
    display.connect()
    buttons = Buttons(hardware)
    buttons.discard()
    first = True
    while True:
        try:
            _play(App(hardware, display, buttons), first)
        except Exception as error:
            traceback.print_exception(error)
            cause = type(error).__name__
        first = False
        modules.unload([])
        hardware.tidy()
        _offer_restart(hardware, display, buttons, cause)


def _play(app: App, power_on: bool) -> None:
    app.open("title")
    if app.saves.damaged:
        print("The saved data was damaged or not ours. Starting afresh.")
        app.saves.compact()
        app.push(Notice(app, "Fresh start", "The saved data was damaged, or not from this game."))
    if power_on:
        for problem in reversed(app.hardware.config.problems[:3]):
            app.push(Notice(app, "settings.toml", problem))
        if app.buttons.held:
            app.open("self_test")
    app.step()
    print("Gygès Pocket is ready.")
    while True:
        app.step()


def _offer_restart(hardware: Hardware, display: Display, buttons: Buttons, cause: str) -> None:
    """Uses no screen and no saved data, since either may be what failed."""
    hardware.tone(0)
    buttons.discard()
    display.wake(hardware.ticks())
    canvas = display.canvas
    canvas.clear()
    canvas.line(0, "Sorry, something broke", inverse=True)
    canvas.line(2, cause)
    canvas.line(3, "Your game is saved.")
    canvas.line(5, "@ Restart")
    canvas.line(6, "& Drop the game, restart")
    canvas.finish()
    while True:
        now = hardware.ticks()
        button = buttons.poll(now)
        if button is not None:
            seen = not display.blank
            display.wake(now)
            if seen and button == B:
                Saves(hardware.nvm).drop_game()
            if seen and button in (A, B):
                return
        if display.tend(now):
            buttons.discard()
        hardware.sleep(20)
