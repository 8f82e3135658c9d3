"""Arithmetic on `supervisor.ticks_ms()`, which wraps at 2**29, first 65 seconds after power-on."""

PERIOD = 1 << 29


def since(then: int, now: int) -> int:
    """Milliseconds from `then` to `now`. Right across a wrap, for spans of up to six days."""
    return (now - then) & (PERIOD - 1)
