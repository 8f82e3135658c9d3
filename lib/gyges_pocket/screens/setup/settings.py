"""The coach, sound, the picture and the language. A change is saved as it is made."""

from __future__ import annotations

from micropython import const

from gyges_core.board import NORTH, SOUTH
from gyges_pocket import screens
from gyges_pocket.device import sound
from gyges_pocket.languages import installed_languages
from gyges_pocket.screens.menu import Choice, Item, Menu, Setting
from gyges_pocket.storage import library
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.library import coach_setting, set_coach
from gyges_pocket.storage.match import FRIENDS_GAME
from gyges_pocket.ui.names import name_of
from gyges_pocket.words import Font, Words, words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Area, Canvas


_COACHING = const(("coaching.off", "coaching.at_first", "coaching.always"))
_BRIGHTNESSES = const(("brightness.low", "brightness.medium", "brightness.high", "brightness.full"))


class Settings(Menu):
    def __init__(self, app: App, match: Match | None = None) -> None:
        """Within a `match` between friends, the coach is theirs."""
        saves = app.saves
        self.friends = match if match and match.kind == FRIENDS_GAME else None
        if self.friends:
            sides = [name_of(self.friends, side) for side in (SOUTH, NORTH)]
            ways, way = (
                [words("coaching.off")] + sides + [words("coaching.both")],
                self.friends.warned,
            )
        else:
            ways, way = words.each(*_COACHING), coach_setting(saves)
        self.coach = Choice(words("settings.coach"), ways, way)
        self._brightness = Choice(
            words("settings.brightness"), words.each(*_BRIGHTNESSES), saves.brightness()
        )

        def setting(number: int, label: str, *values: str) -> Setting:
            return Setting(saves, number, words(label), words.each(*values))

        items = [
            self.coach,
            setting(names.UNAIDED, "settings.moves", "moves.shown", "moves.hidden"),
            setting(names.MUTED, "settings.sound", "sound.is_on", "sound.is_off"),
            self._brightness,
            setting(names.KEEP_STILL, "settings.board", "board.turns", "board.stays"),
            Item(words("settings.self_test"), lambda: app.open(screens.SelfTest)),
        ]
        super().__init__(app, words("settings.title"), items)
        self.area = self.pages.page

    def update(self) -> None:
        app, coach = self.app, self.coach.value
        if self.friends and self.friends.warned != coach:
            self.friends.warned = coach
            app.saves.set(names.HANDICAP, coach)
            library.save(app.saves, self.friends)
        elif not self.friends and coach != coach_setting(app.saves):
            set_coach(app.saves, coach)
        app.saves.set_brightness(self._brightness.value)
        app.apply_settings()
        app.device.sound.play(sound.PUT)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        shown = not (self.index or self.friends)
        canvas.line(-1, "", right=words(_COACHING[self.coach.value] + ".about") if shown else "")


class Language(Menu):
    """Each is named in its own script, and so drawn with its own font."""

    def __init__(self, app: App) -> None:
        firmware, chosen = app.device.firmware, words.code
        codes, items = installed_languages(firmware), []
        self._codes, self._fonts = codes, []
        for code in codes:
            own = Words()
            own.open(firmware, code)
            self._fonts.append(Font(firmware, own))
            items.append(Item(own("language.name"), self._choose, "*" * (code == chosen)))
        if "zh-TW" not in codes:  # a plain copy has no font for it
            name = words("language.chinese")
            items.append(
                Item(name, lambda: app.open(screens.Notice, name, words("language.no_font")))
            )
            self._fonts.append(app.canvas.font)
        super().__init__(app, words("language.title"), items, lit=codes.index(chosen))
        self.area = self.pages.language_menu

    def _choose(self) -> None:
        self.app.saves.set_language(self._codes[self.index])
        self.app.home(afresh=True)

    def draw_item(self, canvas: Canvas, index: int, place: Area) -> None:
        before, canvas.font = canvas.font, self._fonts[index]
        try:
            super().draw_item(canvas, index, place)
        finally:
            canvas.font = before
