"""The least free heap on the hardest boards: while level 6 thinks, and during a hint."""

from job import BOARDS, HEAP
from rig import A, B, Rig

rig = Rig(HEAP)
for board in BOARDS:
    rig.begin("".join(reversed(board)), 1, 60)
    while not rig.screen.match.game.ply:
        for _ in range(24):
            rig.step()
        rig.weigh()
    rig.press(A)
    rig.settle()
print(f"= level 6 on {len(BOARDS)} hard boards: {rig.least} bytes free; {rig.cut_short} cut short")

rig.least = HEAP
for board in BOARDS[::3]:
    rig.begin(board, 0, 60)
    rig.settle()
    if not rig.screen.picker:
        continue
    rig.press(B)
    rig.choose("Hint")
    for _ in range(4):
        rig.settle(weigh=True)
        rig.press(A)
print(f"= a hint on every third: {rig.least} bytes free")
