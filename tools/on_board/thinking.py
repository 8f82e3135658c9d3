"""Each level's time for a move inside the running game, and the longest wait for a button."""

from job import BOARDS, LEVELS
from rig import Rig, now

rig = Rig()
for level in LEVELS:
    times, gap = [], 0
    for board in BOARDS[:: 3 if level > 4 else 1]:
        rig.begin("".join(reversed(board)), 1, level)
        match = rig.app.saves.match()
        assert match
        rig.app.step()
        began = last = now()
        while not match.game.ply:
            rig.app.step()
            gap, last = max(gap, now() - last), now()
        times.append(last - began)
    mean = sum(times) // len(times)
    print(
        f"= level {level}: mean {mean} ms, longest {max(times)} ms of {len(times)}; deaf {gap} ms"
    )
