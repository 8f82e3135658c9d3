"""Ten games by the buttons with no restart; then a lesson, a puzzle, a review and level 6."""

from rig import Rig, free, now

from gyges_core.chance import Chance
from gyges_pocket.device.buttons import LEFT, RIGHT, A, B

rig = Rig()
chance = Chance(1)


def play_out(opponent: str) -> int:
    """From the new game menu to the result, moving at random. Returns the least free heap."""
    rig.point_at("Against")
    while opponent not in rig.screen.items[rig.screen.index].shown(True):
        rig.press(RIGHT)
    rig.choose("Start")
    least = free()
    while rig.is_at("Play"):
        picker = rig.screen.picker
        if picker and picker.choices[-1] >= 36:
            while picker.cursor < 36:
                rig.press(LEFT)
        elif picker:
            for _ in range(chance.below(4)):
                rig.press(RIGHT)
        least = min(least, free())
        rig.press(A)
        rig.settle()
    return least


def timed(name: str, *labels: str) -> None:
    began = now()
    rig.choose(*labels)
    rig.settle()
    print(f"= {name}: {now() - began} ms, {free()} bytes free")


rig.choose("New game", "Play now")
for number, opponent in enumerate(("1", "2", "friend", "3", "4", "1", "2", "3", "4", "2")):
    least = play_out(opponent)
    print(f"= game {number + 1} against {opponent}: {least} bytes free in play, {free()} after")
    rig.choose("New game")

rig.press(B)
rig.choose("Title")
for shelf, presses in (("Lessons", 4), ("Puzzles", 3)):
    timed(shelf, shelf)
    for _ in range(presses):
        rig.press(A)
        rig.settle()
    print(f"= after a try: {free()} bytes free")
    while not rig.is_at("Title"):
        rig.press(B)
timed("the last game", "Last game")
timed("the review", "Review")
rig.press(A)
timed("its last chance", "Find the last chance")
rig.press(B)
rig.choose("New game")
print(f"= game against 6: {play_out('6')} bytes free in play, {free()} after")
