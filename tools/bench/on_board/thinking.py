"""Each level's time for a move inside the running game, and the longest wait for a button."""

from job import BOARDS, HEAP, LEVELS
from rig import B, Rig, now

rig = Rig(HEAP)
for level in LEVELS:
    times, deaf = [], 0
    for board in BOARDS:
        rig.begin("".join(reversed(board)), 1, 10 * level)
        while not rig.screen.thought and not rig.screen.match.game.ply:
            rig.step()  # the opponent is being loaded
        began, rig.deaf = now(), 0
        while rig.screen.thought:
            rig.step()
        times.append(now() - began)
        deaf = max(deaf, rig.deaf)
    spread = f"mean {sum(times) // len(times)} ms, longest {max(times)} ms of {len(times)}"
    print(f"= level {level}: {spread}; deaf {deaf} ms; {rig.cut_short} cut short")

# The pause menu and the settings open in mid-thought, and the move still comes.
rig.begin("".join(reversed(BOARDS[-1])), 1, 10 * LEVELS[-1])
while not (rig.screen.thought and rig.screen.thought.progress > 60 or rig.screen.match.game.ply):
    rig.step()
rig.press(B)
rig.choose("Settings")
rig.press(B, B)
rig.settle()
print(f"= after a pause, {rig.screen.match.game.ply} move; {rig.cut_short} cut short")
