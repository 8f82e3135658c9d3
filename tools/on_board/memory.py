"""The least free heap with a piece lifted, and while level 6 thinks."""

from job import BOARDS, CROWDED
from rig import Rig, free

from gyges_pocket.device.buttons import RIGHT, A, B

rig = Rig()
least = free()
for board in BOARDS[::2] + CROWDED:
    rig.begin(board, 0, 6)
    for button in (RIGHT, A, RIGHT, B) * 3:
        rig.press(button)
        least = min(least, free())
print(f"= free in play: {least} bytes")

for board in CROWDED:
    rig.begin("".join(reversed(board)), 1, 6)
    match = rig.app.saves.match()
    assert match
    while not match.game.ply:
        for _ in range(4):
            rig.app.step()
        least = min(least, free())
print(f"= free while level 6 thinks on the most crowded boards: {least} bytes")
