"""Reads a save of version 1, whose bytes docs/formats.md describes, and writes it as today's."""

from __future__ import annotations

from binascii import crc32

from micropython import const

from gyges_core.board import GygesError, Move
from gyges_core.position import Position
from gyges_pocket.device.spare import SECTOR

from . import saves as names
from .journal import MAGIC, VERSION
from .match import PRESET, RANDOM, STUDY, Match
from .packing import pack_match, push_stored
from .progress import PER_NUMBER
from .saves import FINISHED, IN_PROGRESS, Saves, table_change

if False:  # for the type checker
    from collections.abc import Iterator
    from typing import Any

_HEADER, _VALUE, _GAME, _PLACE, _MOVE, _SEEK, _RESIGN, _FINISH = range(8)
_SIZES = const((9, 6, 27, 5, 6, 5, 4, 4))  # of each kind of record
_KIND = const(0x80)  # only a record's first byte has this bit
_NONE = const(0x7F)
_TICKS = const(14)  # to a value

# Where each table lay among the 128 values. Value 0 dropped the game.
_SETTINGS, _RESULTS, _LESSONS, _PUZZLES = (1, 12), (24, 42), (48, 56), (56, 128)
_BOTH_SIDES = const(3)


def _number(data: Any, at: int) -> int:
    return int(data[at] << 7 | data[at + 1])


class _Log:
    def __init__(self, nvm: Any) -> None:
        self._nvm = nvm
        self.whole = False

    def records(self) -> Iterator[tuple[int, bytes, int]]:
        """Each sound record's kind, payload and place. A torn one is skipped."""
        nvm, end = self._nvm, SECTOR
        while end and nvm[end - 1 : end][0] == 0xFF:
            end -= 1
        at = chain = promised = reached = 0
        flawed = False
        while at < end and not flawed:
            kind = nvm[at : at + 1][0] - _KIND
            flawed = not 0 <= kind < len(_SIZES)
            size = _SIZES[_MOVE if flawed else kind]
            record = bytes(nvm[at : min(end, at + size)])
            if flawed:
                break
            if len(record) < size or max(record[1:]) >= _KIND:
                at += 1
                while at < end and nvm[at : at + 1][0] < _KIND:
                    at += 1
                continue
            checksum = crc32(record[:-2], chain) & 0x3FFF
            flawed = checksum != _number(record, size - 2) or (kind == _HEADER) == bool(promised)
            if not flawed:
                if kind == _HEADER:
                    promised = at + size + _number(record, len(MAGIC) + 1)
                yield kind, record[1:-2], at
                at = reached = at + size
                chain = checksum
        # A cut may also leave the last record with some of its bits unwritten.
        last = max(size, _SIZES[_MOVE]) if flawed and at == reached else _SIZES[_MOVE]
        lost = flawed and (not promised or end - reached > last)
        self.whole = not lost and reached >= promised


def migrate(saves: Saves) -> None:
    """Does nothing unless the save is older. Damage costs the game and nothing earlier."""
    if not saves.older:
        return
    journal = saves.journal
    log, values, game_at = _Log(journal.nvm), [0] * 128, SECTOR
    for kind, payload, at in log.records():
        if kind == _VALUE:
            values[payload[0]] = _number(payload, 1)
            game_at = game_at if payload[0] else SECTOR
        elif kind == _GAME:
            game_at = at
        elif kind == _FINISH and payload[0]:
            values[payload[0]] += 1
    settings, results = [values[first:end] for first, end in (_SETTINGS, _RESULTS)]
    entries = [table_change(names.SETTINGS, settings), table_change(names.RESULTS, results)]
    for key, (first, end) in ((names.LESSONS, _LESSONS), (names.PUZZLES, _PUZZLES)):
        entries.append(table_change(key, _ticks(values[first:end])))
    whole = log.whole
    try:
        match = _match(log, game_at, settings) if whole else None
        if match:
            entry = IN_PROGRESS + match.kind if match.result is None else FINISHED
            entries.append((entry, pack_match(match)))
    except GygesError:
        whole = False
    journal.found = VERSION  # so that it may be overwritten
    journal.put(entries)
    saves.reload()
    saves.damaged = not whole


def _ticks(values: list[int]) -> list[int]:
    numbers: list[int] = []
    for index in range(len(values) * _TICKS):
        if values[index // _TICKS] >> index % _TICKS & 1:
            numbers += [0] * (index // PER_NUMBER + 1 - len(numbers))
            numbers[-1] |= 1 << index % PER_NUMBER
    return numbers


def _match(log: _Log, game_at: int, settings: list[int]) -> Match | None:
    match, finished = None, False
    for kind, payload, at in log.records():
        if at == game_at:
            match = _begin(payload, settings)
        elif match and kind > _GAME:
            _apply(match, kind, payload)
            finished = kind == _FINISH
    if match and finished:
        match.result = match.game.outcome()
    return match


def _begin(payload: bytes, settings: list[int]) -> Match:
    turn, rules, level, flags = payload[20:]
    counts, counted, placing = flags & 1, flags & 2, flags >> 2
    if level > 6 or placing > 2:
        raise GygesError("unknown level or set-up")
    cells = [byte >> shift & 3 for byte in payload[:12] for shift in (4, 2, 0)]
    opening = Position(cells, turn, rules, payload[12:18], payload[18:20])
    setup = RANDOM + placing if placing else RANDOM if settings[names.SETUP] == RANDOM else PRESET
    match = Match(opening, level * 10, None if counts else STUDY, setup if counts else PRESET)
    match.counts = match.counts and not counted
    match.helped = True  # nobody knows, so it is not rated
    match.warned = _BOTH_SIDES if settings[names.WARNINGS] else 0
    if placing:
        match.setup = setup
        match.placed = b""
    return match


def _apply(match: Match, kind: int, payload: bytes) -> None:
    game, placing = match.game, match.placed is not None
    if (kind == _PLACE) != placing:
        raise GygesError("placing and moving are out of order")
    if placing:
        placement = match.placement()
        if payload[0] == _NONE:
            placement.undo()
        else:
            placement.place(payload[0], payload[1])
        match.keep(placement)
    elif kind == _MOVE:
        push_stored(game, Move(payload[0], payload[1], None if payload[2] == _NONE else payload[2]))
    elif kind == _SEEK:
        game.seek(_number(payload, 0))
        game.resume()
    elif kind == _RESIGN:
        game.resign(payload[0] & 1)
    else:
        match.counts = False
