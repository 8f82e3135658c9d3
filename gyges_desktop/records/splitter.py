"""Shares a file's lines out among its games, their titles, and a console's chatter."""

import contextlib
import itertools
from collections.abc import Iterator

from gyges_core.board import GygesError

from . import prose
from .errors import at_line
from .headings import needs_no_board
from .lines import Kind, Line
from .moves import is_move, words_of
from .record import Builder
from .results import is_result

_LOOK_AHEAD = 40  # lines; more than any game's headings, and it keeps the reading linear


def _is_setting(line: Line) -> bool:
    return line.kind is Kind.HEADING and line.name != "result"


def _is_result(line: Line) -> bool:
    return line.name == "result" if line.kind is Kind.HEADING else is_result(line.text)


def _is_live_move(line: Line) -> bool:
    """As the handheld prints each move when it is played."""
    return line.kind is Kind.MOVES and line.name in ("south", "north") and is_move(line.text)


def _is_only_moves(line: Line) -> bool:
    words = words_of(line.text)
    return is_move(words[0]) and (prose.is_numbered(line) or all(map(is_move, words)))


class Splitter:
    """A game is open from its first heading until the next game, or the console, takes over."""

    def __init__(self, lines: list[Line]) -> None:
        self.games: list[Builder] = []
        self.notes: list[str] = []  # on what lies outside the games
        self._lines = lines
        self._open: Builder | None = None
        self._held: list[Line] = []  # until it is known whether they are the next game's title
        self._skipped: list[Line] = []  # the open game's title and prose
        self._live: list[Line] = []  # moves on the console that no record has shown yet
        self._remark: Line | None = None  # a result in a comment, after the latest move
        opening = itertools.takewhile(lambda line: not _is_setting(line), lines)
        console = any(line.kind is Kind.CONSOLE for line in lines)
        self._capture = console or any(map(_is_live_move, opening))
        for at, line in enumerate(lines):
            self._take(at, line)
        self._finish()

    def _take(self, at: int, line: Line) -> None:
        if line.kind is Kind.REMARK:
            if is_result(line.text):
                self._remark = line
            else:
                self.notes.append(prose.unread(line, "it is in a comment"))
            return
        if self._open and self._ends(self._open, at, line):
            self._close(self._open)
        moves = line.kind is Kind.MOVES and not _is_live_move(line) and _is_only_moves(line)
        if not self._open and (moves or _is_setting(line)):
            self._begin(line.number)
        if self._open:
            self._take_inside(self._open, line)
        elif _is_live_move(line) or line.kind is Kind.CONSOLE:
            self._pass_over_held()
            self._live += [line] * _is_live_move(line)
        else:
            self._held.append(line)

    def _ends(self, game: Builder, at: int, line: Line) -> bool:
        if line.kind is Kind.CONSOLE:
            return True
        if _is_live_move(line):
            return self._capture or game.over and line.after_blank
        if _is_setting(line):
            again = game.error or line.name in game.headings and "board" in game.headings
            may_end = game.record or again and self._is_detached(line)
            return bool(may_end) and self._is_new_game(game, at)
        if line.kind is Kind.PROSE or not _is_result(line) or not self._is_detached(line):
            return False
        # A result that is set off from these moves may belong to the headings below it.
        ahead = self._ahead(at + 1)
        if line.kind is Kind.MOVES or not (self._capture or game.results):
            ahead = list(itertools.takewhile(lambda line: not line.after_blank, ahead))
        return any(map(_is_setting, ahead)) and self._is_new_game(game, at + 1)

    def _is_detached(self, line: Line) -> bool:
        return line.after_blank or bool(self._held and self._held[0].after_blank)

    def _ahead(self, at: int) -> list[Line]:
        """The lines from here to the next moves."""
        lines = self._lines[at : at + _LOOK_AHEAD]
        return list(itertools.takewhile(lambda line: line.kind is not Kind.MOVES, lines))

    def _is_new_game(self, game: Builder, at: int) -> bool:
        """Whether the headings from here on begin a game, and are not a diagram or a slip."""
        ahead = self._ahead(at)
        first, *others = filter(_is_setting, ahead)
        if first.name == "board" and game.shows(first.text):
            if any(line.name == "board" for line in others):
                return False
            if not others and not game.over and not game.results:
                return False
        if first.name == "board" and not others and game.record:
            following = self._lines[at + len(ahead) : at + len(ahead) + 1]
            return any(line.kind is Kind.MOVES and not _is_result(line) for line in following)
        return any(
            one.name == "board" or needs_no_board(one.name, one.text) for one in (first, *others)
        )

    def _begin(self, number: int) -> None:
        game = self._open = Builder(number)
        self.games.append(game)
        for line in self._held:
            if line.kind is Kind.HEADING:
                game.results.append(line)
            elif not game.take_player(line):
                self.notes += prose.judge_outside(line)
                self._skipped.append(line)
        self._held, self._remark = [], None

    def _take_inside(self, game: Builder, line: Line) -> None:
        if line.kind is Kind.PROSE:
            if self._is_detached(line) or not game.take_player(line):
                self._held.append(line)
            return
        with self._blaming(game), at_line(line.number):
            self._judge_held(game)
            if game.error:
                return
            if line.kind is Kind.HEADING:
                game.take_heading(line)
            else:
                game.take_moves(line)
                self._remark = None

    def _judge_held(self, game: Builder) -> None:
        """They have turned out to lie within the game."""
        held, self._held = self._held, []
        for line in held:
            if not game.take_player(line):
                among_moves = not game.over and not (game.record and game.results)
                strict = among_moves and not self._capture and not held[0].after_blank
                self.notes += prose.judge_inside(line, strict)
                self._skipped.append(line)

    def _close(self, game: Builder, last: bool = False) -> None:
        """Prose that runs on from the moves is this game's; after a gap, it is the next's title."""
        attached = list(itertools.takewhile(lambda line: not line.after_blank, self._held))
        own = self._held if last and not self._capture else attached
        title, self._held = self._held[len(own) :], own
        with self._blaming(game):
            self._judge_held(game)
            for line in self._skipped:
                prose.check_mentions(line, game.headings)
            if not game.error:
                self._check_shown(game.finish().moves)
        if self._remark and not game.over:
            self.notes.append(prose.unread(self._remark, "it is in a comment"))
        self._open, self._held, self._skipped = None, title, []

    def _check_shown(self, moves: list[str]) -> None:
        """Console moves need no note if the record that follows ends with the same move."""
        live, last = self._live[-1].text if self._live else "", moves[-1].lower() if moves else ""
        if (live[:2], live[-2:]) != (last[:2], last[-2:]):
            self._pass_over_live()
        self._live = []

    def _pass_over_live(self) -> None:
        if self._live:
            first, last = self._live[0].number, self._live[-1].number
            lines = f"line {first}" if first == last else f"lines {first} to {last}"
            self.notes.append(f"{lines}: moves on the console, with no record, were not read")

    def _pass_over_held(self) -> None:
        for line in self._held:
            if line.kind is Kind.HEADING:
                self.notes.append(prose.unread(line, "no record follows it"))
            else:
                self.notes += prose.judge_outside(line)
        self._held = []

    def _finish(self) -> None:
        if not self.games:
            self._begin(self._live[0].number if self._live else 1)
        if self._open:
            self._close(self._open, last=True)
        self._pass_over_live()
        self._pass_over_held()

    @staticmethod
    @contextlib.contextmanager
    def _blaming(game: Builder) -> Iterator[None]:
        """An error spoils only its own game, and the first one is kept."""
        try:
            yield
        except GygesError as error:
            game.error = game.error or error
