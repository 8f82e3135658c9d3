"""Random numbers that are the same on the board and on a PC, whose `random` modules differ."""

from __future__ import annotations


class Chance:
    """Three small multiplicative generators, summed (Wichmann and Hill's moduli and multipliers).

    No product passes 30 bits, so nothing is allocated.
    """

    def __init__(self, seed: int) -> None:
        self._a = seed % 30268 + 1
        self._b = (seed // 7 + seed % 7 * 4099) % 30306 + 1
        self._c = (seed // 30268 + seed % 251 * 113) % 30322 + 1
        for _ in range(3):
            self.below(2)

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1, for a `limit` of up to 30,000."""
        self._a = a = self._a * 171 % 30269
        self._b = b = self._b * 172 % 30307
        self._c = c = self._c * 170 % 30323
        return (a + b + c) % 30300 * limit // 30300
