"""One game's share of a file: its title, headings, moves and prose, and where it ends.

Whatever may hold a move, a heading or a result is understood or reported. Within a game that is
an error, and outside one it is a note.
"""

import re
from itertools import takewhile

from gyges_core.board import THREE_GOALS, GygesError, UnreadableError

from .headings import MENTIONS, SIDES, check_name, needs_no_board
from .lines import Line, at_line
from .moves import ABSTRACT_PLAY, advice_on_prose, may_hold_a_move
from .replay import IN_ORDER, Replay
from .results import is_result, may_hold_a_result

_LOOK_AHEAD = 40  # lines; more than any game's headings, and it keeps the reading linear
_BROKEN_MOVE = re.compile(r"[1-6a-f][1-6] ?([-x=>→]|$)|[1-6]{4}\b|\w?\d ?[-x=|] ?\w{1,2}$")
_HEADING = re.compile(r"\bbeginner|^(first|starts?|next|position|setup):|(^|: )(south|north)$")
_DATE = re.compile(r"(date|time|round|played): [-\d./:]*")
_CAPTION = re.compile(r"(the )?(moves?|game|record)( list| \d+)?")


class Sheet:
    """An error spoils only its own game, so the first one is kept in `error` and not raised."""

    def __init__(self, first_line: int, above: list[Line], capture: bool) -> None:
        """`above` lies between the last game and this. `capture`: the file is from a console."""
        self.first_line = first_line
        self.replay: Replay | None = None  # from the first move on
        self.notes: list[str] = []
        self.error: GygesError | None = None
        self.players: dict[str, int] = {}  # the side of each name
        self.plies: dict[int, tuple[int, int]] = {}  # before and after each line of moves
        self._capture = capture
        self._headings: dict[str, Line] = {}
        self._unplayed = list(above)  # the lines since the last move that could be played
        self._trailing: list[Line] = []  # prose that may yet turn out to be the next game's title
        start = len(above)  # the title begins after the console's last line
        while start and above[start - 1].kind != "console" and not above[start - 1].is_live:
            start -= 1
        self._results = [line for line in above[start:] if line.kind == "result"]
        self._prose = [x for x in above[start:] if x.kind != "result" and not self._take_player(x)]
        self._outside = above[:start] + self._prose

    @property
    def over(self) -> bool:
        return bool(self.replay and self.replay.game.outcome() is not None)

    def ends_at(self, lines: list[Line], at: int) -> bool:
        """Whether this line is the console's, or the next game's."""
        line = lines[at]
        if line.is_live:
            return self._capture or self.over and line.after_blank
        if line.kind == "heading":
            again = self.error or line.name in self._headings and "board" in self._headings
            return bool(self.replay or again and self._set_off(line)) and self._is_new(lines, at)
        result = line.kind == "result" or line.kind == "moves" and is_result(line.text)
        if result and self._set_off(line):  # it may belong to the headings below it
            below = _before_moves(lines, at + 1)
            if line.kind == "moves" or not (self._capture or self._results):
                below = _before_blank(below)
            return any(one.kind == "heading" for one in below) and self._is_new(lines, at + 1)
        return line.kind == "console"

    def take(self, line: Line) -> None:
        self._unplayed.append(line)
        if line.kind != "prose":
            prose, self._trailing = self._trailing, []
            self._try(prose, line)
        elif self._set_off(line) or not self._take_player(line):
            self._trailing.append(line)

    def close(self, last: bool = False) -> list[Line]:
        """Finishes the game, and gives back the prose that a blank line sets off from it."""
        own = self._trailing if last and not self._capture else _before_blank(self._trailing)
        self._try(own, None)
        if self.error and (foreign := [x for x in self._unplayed if ABSTRACT_PLAY.search(x.text)]):
            self.error = foreign[0].refused(
                "looks like Abstract Play's format, which is not read: its rows run from 2 to 7, "
                "and ours from 1 to 6, below a 'Board:' line"
            )
        self.notes[:0] = notes_outside(self._outside, self.replay.moves if self.replay else [])
        return self._trailing[len(own) :]

    def _set_off(self, line: Line) -> bool:
        return line.after_blank or bool(self._trailing and self._trailing[0].after_blank)

    def _is_new(self, lines: list[Line], at: int) -> bool:
        """Whether the headings from here on begin a game, and are not a diagram or a slip."""
        ahead = _before_moves(lines, at)
        first, *others = (line for line in ahead if line.kind == "heading")
        if self.replay and first.name == "board":
            diagram = self.replay.shows(first.text)
            if not others:
                after = lines[at + len(ahead) : at + len(ahead) + 1]
                moves_follow = any(x.kind == "moves" and not is_result(x.text) for x in after)
                return moves_follow and (not diagram or self.over or bool(self._results))
            if diagram and any(line.name == "board" for line in others):
                return False
        return any(x.name == "board" or needs_no_board(x.name, x.text) for x in (first, *others))

    def _take_player(self, line: Line) -> bool:
        """Whether the line is one such as `South: Ann`, which gives a side a name."""
        side = (SIDES | IN_ORDER).get(line.name)
        if side is None or self.replay or re.search(r"\d\d|\d\W", line.text):
            return False
        self.players[line.text] = side
        return True

    def _try(self, prose: list[Line], line: Line | None) -> None:
        """Reads some prose and the line below it, which is None at the end of the game."""
        if self.error:
            return
        try:
            for each in prose:
                self._take_prose(each, set_off=prose[0].after_blank)
            if not line:
                self._finish()
            elif line.kind == "result":
                self._results.append(line)
            elif line.kind == "heading":
                with at_line(line.number):
                    self._take_heading(line)
            else:
                self.replay = self.replay or Replay(self._headings, self.players, line.number)
                before = self.plies.get(line.number, (self.replay.game.ply,))[0]
                with at_line(line.number):
                    self.replay.take(line.name, line.text)
                self.plies[line.number] = before, self.replay.game.ply
                self._unplayed = []
        except GygesError as error:
            self.error = error

    def _take_heading(self, line: Line) -> None:
        check_name(line.name)
        name = f"'{line.name.title()}:'"
        if self.replay and line.name == "board":
            self.replay.check_board(line.text)
        elif self.replay:
            raise UnreadableError(f"{name} belongs above the moves")
        elif (earlier := self._headings.setdefault(line.name, line)).text != line.text:
            if earlier.exact == line.exact:
                raise UnreadableError(f"{name} is given twice")
            title, self._headings[line.name] = (earlier, line) if line.exact else (line, earlier)
            self.notes.append(title.unread(f"there is a {name} line too"))

    def _take_prose(self, line: Line, set_off: bool) -> None:
        if self._take_player(line) or _CAPTION.fullmatch(str(line)) or _DATE.fullmatch(str(line)):
            return
        held, advice = _may_hold(line), advice_on_prose(line.text)
        if held or line.is_numbered or _BROKEN_MOVE.match(line.text):
            raise line.refused(f"may hold {held or 'a move'}, but is not understood; {advice}")
        among_moves = not (set_off or self._capture or self.over or self.replay and self._results)
        if among_moves and (not line.name or line.name in SIDES or _CAPTION.fullmatch(line.name)):
            raise line.refused(f"is not a move, a heading or a result; {advice}")
        self.notes.append(line.unread("it is taken for a comment"))
        self._prose.append(line)

    def _finish(self) -> None:
        for line in self._prose:
            for name, mention in MENTIONS.items():
                if name not in self._headings and mention.search(str(line)):
                    raise line.refused(f"may be meant as a heading; add a '{name.title()}:' line")
        self.replay = self.replay or Replay(self._headings, self.players, self.first_line)
        for line in self._results:
            with at_line(line.number):
                self.replay.conclude(line.text.strip("\"'"))
        for name in ("waiting", "score"):
            if name in self._headings and not self.replay.game.start.rules & THREE_GOALS:
                self.notes.append(self._headings[name].unread("the rules are not three goals"))


def notes_outside(lines: list[Line], moves_below: list[str]) -> list[str]:
    """The console's moves need no note if the record below them ends with the same move."""
    notes = [
        line.unread(f"it may hold {held}, but is outside the game")
        for line in lines
        if line.kind != "console" and not line.is_live and (held := _may_hold(line))
    ]
    live = [line for line in lines if line.is_live]
    last = moves_below[-1].lower() if moves_below else ""
    if live and (live[-1].text[:2], live[-1].text[-2:]) != (last[:2], last[-2:]):
        span = f"lines {live[0].number} to" if live[1:] else "line"
        span += f" {live[-1].number}"
        notes.append(f"{span}: moves on the console, with no record, were not read")
    return notes


def _may_hold(line: Line) -> str:
    text = str(line)
    if _DATE.fullmatch(text):
        return ""
    if may_hold_a_move(text):
        return "a move"
    if line.kind == "result" or may_hold_a_result(text):
        return "a result"
    return "a heading" if _HEADING.search(text) else ""


def _before_moves(lines: list[Line], at: int) -> list[Line]:
    return list(takewhile(lambda line: line.kind != "moves", lines[at : at + _LOOK_AHEAD]))


def _before_blank(lines: list[Line]) -> list[Line]:
    return list(takewhile(lambda line: not line.after_blank, lines))
