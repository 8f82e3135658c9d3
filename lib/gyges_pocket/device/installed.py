"""Restarts the game when `gyges deploy` has replaced it, or settings.toml has been edited."""

from micropython import const

from .firmware import since

if False:  # for the type checker
    from typing import Any

    from .firmware import Firmware

MANIFEST = "lib/gyges_pocket/installed.txt"
SETTINGS_FILE = "settings.toml"

_LOOK_EVERY = const(1000)


def stamp(firmware: "Firmware", name: str) -> "Any":
    try:
        return firmware.os.stat("/" + name)
    except OSError:
        return None


class Watch:
    """Stands in for CircuitPython's reload, which answers any write, even an indexer's."""

    def __init__(self, firmware: "Firmware") -> None:
        self._firmware = firmware
        self._began = self._stamps()
        self._looked = firmware.supervisor.ticks_ms()

    def tend(self, now: int) -> None:
        if since(self._looked, now) >= _LOOK_EVERY:
            self._looked = now
            self.restart_if_replaced()

    def restart_if_replaced(self) -> None:
        if self._stamps() != self._began:
            self._firmware.supervisor.reload()

    def _stamps(self) -> "list[Any]":
        return [stamp(self._firmware, name) for name in (MANIFEST, SETTINGS_FILE)]
