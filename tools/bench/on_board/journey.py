"""Goes through every part of the game with no restart, and tells the least free heap in each."""

from job import HEAP
from rig import DOWN, LEFT, RIGHT, UP, A, B, Rig, free, now

rig = Rig(HEAP)
began = now()


def report(part: str) -> None:
    global began
    rig.weigh()
    print(f"= {part}: {rig.least} bytes free at the least, {(now() - began) // 1000} s")
    rig.least, began = HEAP, now()


def go_on(presses: int = 1) -> None:
    for _ in range(presses):
        rig.settle(weigh=True)
        rig.press(A)
    rig.settle(weigh=True)


def any_move() -> None:
    """At random, but never into the goal."""
    picker = rig.screen.picker
    while rig.screen.picker is picker:
        choices = [tile for tile in picker.scene.choices if 6 <= tile < 42] or picker.scene.choices
        rig.take(choices[rig.chance() % len(choices)])
        while rig.screen.picker is picker and picker.is_lifting:
            rig.step()
    rig.settle(weigh=True)


def start(opponent: str) -> None:
    rig.choose("New game")
    rig.point_at("Against")
    while opponent not in rig.screen.items[1].shown(True)[1]:
        rig.press(RIGHT)
    rig.choose("Start")
    rig.settle(weigh=True)


def play_out() -> None:
    while rig.screen.picker and rig.screen.match.game.ply < 16:
        any_move()
    if rig.screen.picker:
        rig.press(B)
        rig.choose("More", "Resign", "Resign")
    go_on()


def look_round(*labels: str) -> None:
    for label in labels:
        rig.choose(label)
        rig.press(DOWN, UP)
        rig.weigh()
        rig.press(B)


rig.choose("Lessons", "11. Two threats")
go_on()
rig.take(14)
rig.settle()
rig.take(18)
rig.settle(weigh=True)
assert rig.screen.finishing
rig.press(B, B)
report("a lesson")

rig.choose("Puzzles")
for _ in range(3):
    rig.choose("Next puzzle")
    for label in ("Hint", "Play the solution"):
        rig.press(B)
        rig.choose(label)
        rig.settle(weigh=True)
    rig.press(B, B)
    rig.choose("Leave")
rig.press(B)
report("puzzles")

start("1 Child")
play_out()
report("a coached game")
start("Even")
play_out()
report("an even match")

rig.choose("Review")
for step in range(12):  # through the game while it is being analysed
    until = now() + 700 + 150 * step
    while now() < until:
        rig.step()
    rig.press(RIGHT if step % 2 else LEFT)
rig.settle(weigh=True)
report("its review")
for label in ("Was this move good?", "Try it again"):
    rig.press(UP if label[0] == "W" else LEFT, A)
    rig.choose(label)
    if rig.is_at("TryAgain"):
        any_move()
    else:
        go_on()
    while not rig.is_at("Review"):
        rig.press(B)
rig.press(B)
report("a verdict and a second try")

rig.choose("Title", "Puzzles", "From your games")
rig.settle(weigh=True)
assert rig.is_at("OwnPuzzle")
rig.press(B)
rig.choose("Play the solution")
go_on(2)
rig.home()
report("a puzzle from it")

look_round("Games", "Rating", "Settings")
rig.choose("Editor")
rig.press(B)
rig.choose("Leave")
start("friend")
play_out()
report("the other screens, and a game between friends")

start("6 Master")
any_move()
for _ in range(600):  # it thinks on the player's time
    rig.step()
rig.weigh()
rig.press(B)
rig.choose("Hint")
go_on(3)
while not rig.is_at("Play"):
    rig.press(B)
rig.settle()
play_out()
report("a game against level 6, with a hint")
rig.choose("Title")
print(f"= back at the title: {free()} bytes free; {rig.cut_short} searches were cut short")
