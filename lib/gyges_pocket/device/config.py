"""The names that gyges_desktop still imports."""

from .buttons import BUTTON_NAMES as BUTTON_NAMES
from .wiring import Wiring

Config = Wiring
