"""The time from a press to the finished picture, and the free heap in play and in thought."""

from job import BOARDS, CROWDED
from rig import Rig, free

from gyges_pocket.buttons import DOWN, LEFT, RIGHT, UP, A, B

rig = Rig()
cursor = [rig.press(DOWN) for _ in range(6)]
lifts, least = [], free()
for board in BOARDS[::2] + [CROWDED]:
    rig.begin(board, 0, 6)
    rig.app.step()
    for _ in range(3):
        cursor.append(rig.press(RIGHT))
        lifts.append(rig.press(A))
        cursor += [rig.press(button) for button in (UP, RIGHT, UP, LEFT, DOWN, RIGHT)]
        least = min(least, free())
        rig.press(B)
for name, times in (("cursor", cursor), ("lift", lifts)):
    times.sort()
    middle, high = times[len(times) // 2], times[len(times) * 95 // 100]
    print(f"= {name}: median {middle} ms, 95% {high} ms, longest {times[-1]} ms of {len(times)}")
print(f"= pause menu: {rig.press(B)} ms")
print(f"= free in play: {least} bytes")

rig.begin("".join(reversed(CROWDED)), 1, 6)
match = rig.app.saves.match()
assert match
while not match.game.ply:
    for _ in range(4):
        rig.app.step()
    least = min(least, free())
print(f"= free while level 6 thinks on the most crowded board: {least} bytes")
