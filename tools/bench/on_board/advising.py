"""The coach inside the running game: a hint's first step and its move, and a turning point."""

from job import BOARDS, GAMES, HEAP
from rig import UP, A, B, Rig, now

rig = Rig(HEAP)


def tell(name: str, times: "list[int]") -> None:
    print(f"= {name}: mean {sum(times) // len(times)} ms, longest {max(times)} ms of {len(times)}")


firsts, moves = [], []
for board in BOARDS:
    rig.begin(board, 0, 40)
    rig.settle()
    rig.press(B, UP)
    began = now()
    rig.press(A)
    while not rig.screen.lines:
        rig.step()
    firsts.append(now() - began)
    rig.settle()
    moves.append(now() - began)
tell("a hint's first step", firsts)
tell("its move", moves)

found = []
rig.home()
library = rig.app.saves.library
for packed in GAMES:
    for entry in library.entries():  # so that the next is the first in the list, and unreviewed
        library.drop(entry)
    rig.app.saves.journal.put([packed])
    rig.home()
    rig.choose("Games")
    rig.press(A)
    began = now()
    rig.press(A)
    while not rig.screen.review.turning_point:
        rig.step()
    found.append(now() - began)
tell("a turning point", found)
