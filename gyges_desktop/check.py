"""`gyges check`: one report on a handheld, to paste into a bug report."""

import importlib.metadata
import platform

from .backup.link import connect
from .errors import UserError

# The fixed search of gyges_pocket/screens/play/reply.py, on the emulated Pico with the OLED and
# CircuitPython 10.2.1. Tests fail when the opponent changes so that either is out of date.
EMULATED_WORK = 20_100
EMULATED_MILLISECONDS = 3080


def check(port: str | None = None) -> None:
    """Raises UserError, after the report, if something is wrong."""
    with connect(port) as link:
        answers = link.check()
    version = importlib.metadata.version("gyges-pocket")
    facts = [("PC", f"Gygès Pocket {version} on {platform.system()}")]
    facts += [text.partition(": ")[::2] for verb, text in answers if verb == "fact"]
    searches = [text for verb, text in answers if verb == "search"]
    facts.append(("Search", _search(*map(int, searches[0].split())) if searches else "not run"))
    faults = [text for verb, text in answers if verb == "fault"]
    for label, text in facts + [("Wrong", text) for text in faults]:
        print(f"{label + ':':17}{text}")
    if faults:
        raise UserError('something is wrong; see "When something is wrong" in hardware.md')
    print("Nothing was found wrong.")


def _search(milliseconds: int, work: int) -> str:
    took = f"{milliseconds / 1000:.2f} s"
    if work != EMULATED_WORK:
        return f"{took} for {work} units of work; this release does {EMULATED_WORK}"
    share = milliseconds / EMULATED_MILLISECONDS
    return (
        f"{took}, which is {share:.0%} of the emulated Pico's {EMULATED_MILLISECONDS / 1000:.2f} s"
    )
