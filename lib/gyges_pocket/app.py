"""The loop, the stack of screens, and what a screen is. docs/architecture.md has the picture."""

from micropython import const

from .device.console import CHECK
from .device.firmware import since
from .storage.saves import MUTED

if False:  # for the type checker
    from collections.abc import Generator, Iterator
    from typing import Any

    from .device.parts import Device
    from .loader import Loader
    from .storage.saves import Saves
    from .ui.canvas import Canvas

    Task = Iterator[int | None]

UNTIL_A_PRESS = const(1 << 28)  # as a task's wait


class Screen:
    """Takes a button and draws itself. Its module's imports are in memory while it is open.
    So is what it finds through the loader before this `__init__`, such as the panel's painter.

    Anything slow is its `task`, a generator that runs while the screen is on top. That yields None
    between slices of work, or a number to be redrawn and then wait so many milliseconds.
    """

    listens = True  # whether a button that is not known may open the screen that learns them
    clears = True  # or else it draws over the picture that is there

    def __init__(self, app: "App") -> None:
        self.app = app
        self.task: Task | None = None
        self.keeps = self._own = len(app.loader.loaded)  # how many modules must stay loaded
        self._waiting_since = self._wait = 0

    @property
    def busy(self) -> bool:
        """Whether the player is waiting for the screen, and not it for them."""
        return self.has_work()

    def has_work(self) -> bool:
        return self.task is not None and self._wait != UNTIL_A_PRESS

    def appear(self) -> None:
        """Called each time that the screen comes to the top."""

    def vanish(self) -> None:
        """Called when it is covered or closed."""

    def press(self, button: int) -> None:
        raise NotImplementedError

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def start(self, task: "Task | None") -> None:
        """Ends the present task, and begins another."""
        self.task, self._wait, self.keeps = task, 0, self._own

    def need(self, path: str) -> "Any":
        """For the running task: a class or function, which is in memory until that task ends."""
        found = self.app.loader.find(path)
        self.keeps = len(self.app.loader.loaded)
        return found

    def subtask(self, path: str, *arguments: object) -> "Generator[Any, None, Any]":
        """Runs a generator function as part of the task. It is in memory until it returns."""
        keeps = self.keeps
        answer = yield from self.need(path)(*arguments)
        self.free(keeps)
        return answer

    def free(self, keeps: int) -> None:
        """Lets go of all that the task has needed since `self.keeps` had this value."""
        self.keeps = keeps
        self.app.free()

    def delay(self, milliseconds: int) -> None:
        """Sets how long from now the task waits."""
        self._waiting_since, self._wait = self.app.device.now(), milliseconds

    def is_due(self, now: int) -> bool:
        return self.task is not None and since(self._waiting_since, now) >= self._wait

    def run_task(self, now: int) -> bool:
        """Runs one slice. True if the screen should be redrawn."""
        task = self.task
        for wait in task or ():
            self._waiting_since, self._wait = now, wait or 0
            return wait is not None
        if self.task is task:
            self.start(None)
        return True


class App:
    """A screen is named by its place in screens/, as in `app.open("learn.rules.Rules")`.

    It is loaded only once the press or the slice that asked for it has returned. By then the
    screens that were closed are gone, and their code is freed first. So give a screen that takes
    another's place only plain values, or a match, whose code stays (see loader.py).
    """

    def __init__(
        self, device: "Device", canvas: "Canvas", saves: "Saves", loader: "Loader"
    ) -> None:
        self.device, self.canvas, self.saves, self.loader = device, canvas, saves, loader
        self.screens: list[Screen] = []
        self.came_from = ""  # the screen that the title last opened
        self._wanted: list[tuple[str, tuple[object, ...]]] = []
        self._shown: Screen | None = None
        self._stale = True
        self._loading = True  # no screen has been drawn since the hourglass
        self._untidy = False  # garbage is collected after a press, so that it is not in the next
        self.apply_settings()

    def apply_settings(self) -> None:
        self.canvas.set_language(self.saves.language(), self.device.language)
        self.device.display.set_brightness(self.saves.brightness())
        self.device.sound.enabled = not self.saves.get(MUTED)

    def open(self, name: str, *arguments: object) -> None:
        """Shows a screen over this one. It is made from the app and the `arguments`."""
        self._wanted.append((name, arguments))

    def close(self) -> None:
        """Returns to the screen below, or with none to the title."""
        self.screens.pop().vanish()
        self._shown = None

    def home(self) -> None:
        self._wanted.clear()
        while self.screens:
            self.close()

    def abandon(self) -> None:
        """After a failure: lets go of every screen, and runs none of their code."""
        self._shown = None
        self._wanted.clear()
        self.screens.clear()

    def replace(self, name: str, *arguments: object) -> None:
        """Opens a screen in place of the top one."""
        self.close()
        self.open(name, *arguments)

    def switch(self, name: str, *arguments: object) -> None:
        """Opens a screen in place of them all."""
        self.home()
        self.open(name, *arguments)

    def show_wait(self, hourglass: bool = True) -> None:
        """Answers a press at once, if what it does will take a moment. Only a first call counts."""
        self.device.sound.hush()
        if hourglass and not self._loading:
            self.canvas.hourglass()
        self._loading = True

    def step(self) -> None:
        """One turn of the loop: a press, a slice of the screen's task, the world outside, a rest.

        The collector takes any stale word in a running function for a pointer. So this one never
        touches a screen, and cannot keep one that has closed.
        """
        pressed = self._take_a_press()
        self.show()
        worked = self._run_the_task()
        self._look_outside(not (pressed or worked and self._is_busy()))
        self.show()
        if not (pressed or worked):
            (self.device.firmware.gc.collect if self._untidy else self.device.rest)()
        self._untidy = pressed or (worked and self._untidy)

    def show(self) -> None:
        """Frees what has ended, opens what is wanted, and brings the panel up to date."""
        while self._wanted or not self._shown:
            if self._wanted or not self.screens:
                self._cover()
                self._open_next()
            else:
                self._bring_up()
        self.free()
        if self._stale:
            self._draw()

    def _take_a_press(self) -> bool:
        device, now = self.device, self.device.now()
        button = device.buttons.poll(now)
        if button is None:
            return False
        blank = device.display.blank
        device.display.wake(now)
        if blank:
            device.buttons.stop_repeating()
        else:
            self.screens[-1].press(button)
            self._stale = True
        return True

    def _run_the_task(self) -> bool:
        screen, now = self.screens[-1], self.device.now()
        due = screen.is_due(now)
        if due:
            self.device.display.wake(now)
            self._stale = screen.run_task(now)
        return due

    def _is_busy(self) -> bool:
        return not self.screens or self.screens[-1].busy

    def _look_outside(self, idle: bool) -> None:
        """For a loose wire or a PC's request; if `idle`, also a new release or a strange button."""
        device, find = self.device, self.loader.find
        device.tend(device.now())
        if device.display.lost:
            print("The display dropped out.")
            find("device.discovery.connect.reconnect")(device, find)
        line = device.console.line()
        if line == CHECK:
            self.home()
            self._cover()  # its search needs the memory
            find("device.checkup.report")(device, find)
        elif line and line.startswith("gyges "):
            image = find("storage.transfer.answer")(device.firmware.microcontroller.nvm, line)
            if image:
                self.switch("library.restoring.Restoring", image)
        if idle:
            device.watch.tend(device.now())
        if idle and not self._wanted and self.screens and self.screens[-1].listens:
            if not device.listener and device.is_unsure():
                find("device.discovery.listener.attend")(device)
            elif device.listener and device.listener.heard:
                self.switch("setup.teaching.Teaching", device.listener.rests())

    def _cover(self) -> None:
        self.show_wait()
        self.device.watch.restart_if_replaced()  # before any of a newer release is loaded
        self.device.stop_listening()
        if self.screens:
            self.screens[-1].vanish()
        self._shown = None
        self.free()

    def _open_next(self) -> None:
        name, arguments = self._wanted.pop(0) if self._wanted else ("title.Title", ())
        screen = self.loader.find("screens." + name)(self, *arguments)
        if screen:  # or else it was a function, which chose what to open
            self.screens.append(screen)

    def _bring_up(self) -> None:
        self._shown, self._stale = self.screens[-1], True
        if self._shown.clears:
            self.canvas.clear()
        self.device.buttons.stop_repeating()
        self._shown.appear()

    def free(self) -> None:
        """Frees all code but that of the open screens and their tasks."""
        if not self.device.listener:  # whose code lies on top
            self.loader.free(self.screens[-1].keeps if self.screens else 0)

    def _draw(self) -> None:
        self._stale = self._loading = False
        self.screens[-1].draw(self.canvas)
        self.canvas.finish()
