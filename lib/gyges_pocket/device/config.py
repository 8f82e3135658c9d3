"""How the handheld is wired. settings_file.py fills this in from settings.toml."""

BUTTON_NAMES = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")
PIN_NAMES = ("SDA", "SCL") + BUTTON_NAMES + ("BUZZER",)


def default_pin(name: str) -> int:
    return 4 + PIN_NAMES.index(name)


class Config:
    def __init__(self) -> None:
        self.pins = {name: default_pin(name) for name in PIN_NAMES}  # GP numbers
        self.address: int | None = None  # None tries both
        self.rotation = 0
        self.display = "SSD1306"
        self.problems: list[str] = []  # what was wrong in the file, and left at its default
