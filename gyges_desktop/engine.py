"""UGI on a computer, where a thread reads on during a search so that `stop` is heard."""

import io
import os
import queue
import sys
import threading

from gyges_core.ugi import Engine, read_line, say

_READ_AHEAD = 1000  # lines


def _read_into(lines: "queue.Queue[str]") -> None:
    """Ends with `quit`, however the input ends."""
    try:
        while line := read_line():
            lines.put(line)
    except (OSError, ValueError):
        pass
    lines.put("quit")


def _own_stdin() -> None:
    """Reads any bytes and any line end, and past the buffer whose lock Python needs at exit."""
    try:
        raw = io.FileIO(sys.stdin.fileno(), closefd=False)
    except (AttributeError, OSError, ValueError):  # closed, or not a file at all
        return
    sys.stdin = io.TextIOWrapper(raw, encoding="utf-8", errors="replace")


def main() -> None:
    _own_stdin()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an error quotes the client's words
    lines: queue.Queue[str] = queue.Queue(_READ_AHEAD)
    threading.Thread(target=_read_into, args=(lines,), daemon=True).start()
    engine = Engine(say, lambda: None if lines.empty() else lines.get())
    try:
        while engine.handle(lines.get()):
            pass
    except BrokenPipeError:  # the client has gone; so must what is left to flush at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
