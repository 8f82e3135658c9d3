"""Puts an OLED's garbled, shifted or upside-down picture right.

It is worked blind, so no press depends on a cursor, and a spare A before a trial does no harm.
A change is kept only once the player has pressed the directions that the panel names at random,
which proves that they can see it.
"""

from __future__ import annotations

from micropython import const

from gyges_pocket.device.buttons import BUTTON_NAMES, LEFT, RIGHT, A, B
from gyges_pocket.device.connect import (
    DisplayFault,
    driver_class,
    own_display,
    status_of,
)
from gyges_pocket.device.start import reconnect
from gyges_pocket.device.wiring import CONTROLLERS, learn, wiring_of
from gyges_pocket.languages import in_english
from gyges_pocket.screen import Screen
from gyges_pocket.ui.page import centred, draw_border, narrower
from gyges_pocket.words import words

from .self_test import panel_of

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.screen import Task
    from gyges_pocket.ui.canvas import Canvas


_GIVE_UP_AFTER = const(30_000)  # with no press
_PROOF = const(6)  # directions. Random presses get them all once in 46,656 tries

# A controller and a first column. An SSD1309 is driven as an SSD1306 is. An SH1106 that starts at
# column 0 may start at 4 once it is turned over.
_PANELS = const((("SSD1306", 2), ("SH1106", 2), ("SH1106", 0), ("SH1106", 4)))


class Picture(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._named = app.device.named
        self._trial: dict[str, int] = {}
        self._wanted: list[int] = []  # directions yet to be pressed, for the trial to be kept
        self._refusal = ""  # the key of why the last press did nothing
        print("Picture: right tries the next panel, up turns it over, A asks to keep it.")
        self.start(self._give_up())

    def _give_up(self) -> Task:
        yield _GIVE_UP_AFTER
        self.app.close()

    def press(self, button: int) -> None:
        device = self.app.device
        self.start(self._give_up())
        device.buttons.stop_repeating()
        if self._wanted:
            self._prove(button)
        elif button == B:
            self.app.close()
        elif button == A:
            if self._trial:
                number = device.entropy()
                self._wanted = [number >> 2 * at & 3 for at in range(_PROOF)]
                self.app.canvas.clear()
        elif button in (LEFT, RIGHT):
            self._try(self._next_panel(1 if button == RIGHT else -1))
        else:
            self._try({"ROTATION": int(not wiring_of(device).rotation)})

    def _prove(self, button: int) -> None:
        device = self.app.device
        if button != self._wanted.pop():
            self.app.close()
        elif not self._wanted:
            device.named, self._trial["PANEL_STATUS"] = self._named, status_of(device.display)
            learn(device, self._trial)
            self._trial = {}
            self.app.home()

    def _next_panel(self, step: int) -> dict[str, int]:
        """The next that settings.toml allows and that differs, or else this one."""
        wiring = wiring_of(self.app.device)
        now = wiring.controller, wiring.column
        at = _PANELS.index(now) if now in _PANELS else 0
        for steps in range(1, len(_PANELS)):
            controller, column = _PANELS[(at + step * steps) % len(_PANELS)]
            facts = {"DISPLAY": CONTROLLERS.index(controller)}
            if controller == "SH1106":
                facts["COLUMN"] = column
            if self._is_allowed(facts):
                return facts
        return {}

    def _is_allowed(self, facts: dict[str, int]) -> bool:
        return all(self._named.get(name, value) == value for name, value in facts.items())

    def _why_not(self, facts: dict[str, int]) -> str:
        device = self.app.device
        known = device.display.in_colour or own_display(device)
        if known or not (facts and self._is_allowed(facts)):
            print("Picture: that is set in settings.toml.")
            return "picture.is_set"
        try:
            if "DISPLAY" in facts:
                driver_class(device, CONTROLLERS[facts["DISPLAY"]])
        except DisplayFault as fault:
            print(fault)
            return "picture.no_driver"
        return ""

    def _try(self, facts: dict[str, int]) -> None:
        """A trial stands in for settings.toml, which is never saved: switching off undoes it."""
        device = self.app.device
        self._refusal = self._why_not(facts)
        if self._refusal:
            return
        self._trial.update(facts)
        device.named = self._named.copy()
        device.named.update(self._trial)
        wiring = wiring_of(device)
        (panel,) = in_english(device.firmware, [panel_of(wiring)])
        print(f"Picture: {panel}, rotation {wiring.rotation}.")
        reconnect(device)

    def vanish(self) -> None:
        if self._trial:
            self.app.device.named, self._trial = self._named, {}
            reconnect(self.app.device)

    def draw(self, canvas: Canvas) -> None:
        draw_border(canvas)
        area, (key, places) = canvas.pages().framed, panel_of(wiring_of(self.app.device))
        if self._wanted:
            name, done = BUTTON_NAMES[self._wanted[-1]].lower(), _PROOF - len(self._wanted)
            canvas.line(0, words("picture.prove"), area)
            canvas.line(0, words("teach." + name), centred(area, 2), inverse=True)
            canvas.line(1, "", centred(area, 2), right=f"{done + 1}/{_PROOF}")
            canvas.line(-1, "", narrower(area), right=words("picture.cancel"))
            return
        canvas.line(0, words(self._refusal or "picture.question"), area)
        canvas.line(0, "< > " + words(key, **places), centred(area, 2))
        canvas.line(1, words("picture.turn_over"), centred(area, 2))
        keep = words("picture.keep") if self._trial else ""
        back = words("picture.cancel") if self._trial else "& " + words("on_press.back")
        canvas.line(-1, keep, narrower(area), right=back)
