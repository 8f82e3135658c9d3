"""Why a move cannot be made, in a sentence that fits under the board."""

from gyges_core.position import FAULTS

# In place of those of the rules' own words that do not fit.
_BRIEF = {
    "off shore": "that piece is not on your shore",
    "no route": "a piece takes exactly one step a ring",
    "must bounce": "the piece must bounce",
}


def refusal(fault: str) -> str:
    words = _BRIEF.get(fault, FAULTS[fault])
    return words[0].upper() + words[1:] + "."
