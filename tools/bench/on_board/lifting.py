"""Lifts every piece that can move, and times it until its choices are on the panel."""

from job import BOARDS, HEAP, NAME
from rig import B, Rig, now

rig = Rig(HEAP)
times, deaf = [], 0
for board, turn in BOARDS:
    rig.begin(board, turn, 0)
    rig.settle()
    for tile in rig.screen.scene.choices:
        rig.screen.scene.cursor = tile
        rig.press(B, B)  # redraws
        rig.settle()
        began, rig.deaf = now(), 0
        rig.take(tile)
        while rig.screen.busy:
            rig.step()
        times.append(now() - began)
        deaf = max(deaf, rig.deaf)
        rig.press(B)
times.sort()
spread = f"median {times[len(times) // 2]} ms, longest {times[-1]} ms"
print(f"= {NAME}: {len(times)} lifts, {spread}; deaf {deaf} ms")
