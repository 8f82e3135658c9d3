"""Whole lines from the USB console, without waiting and without echo.

Every loop that waits must read it. Once typed bytes fill its buffer, Ctrl-C no longer arrives.
"""

if False:  # for the type checker
    from typing import Any

LONGEST_LINE = 300
CHECK = "gyges check"  # which checkup.py answers


class Console:
    def __init__(self, port: "Any") -> None:
        self._port = port
        self._line = bytearray()

    def line(self) -> "str | None":
        """Blank and overlong lines are dropped, and what is not plain ASCII becomes `?`."""
        for _ in range(self._port.in_waiting if self._port else 0):
            byte = self._port.read(1)[0]
            if byte == 10 or byte == 13:
                line, self._line = self._line, bytearray()
                if 0 < len(line) <= LONGEST_LINE:
                    return str(line, "ascii")
            elif len(self._line) <= LONGEST_LINE:
                self._line.append(byte if 32 <= byte < 127 else ord("?"))
        return None

    def discard(self) -> None:
        if self._port:
            self._port.reset_input_buffer()
