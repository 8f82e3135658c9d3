"""Counts the presses that it takes to enter played moves, for three ways of steering."""

import argparse
from collections.abc import Callable, Iterator
from itertools import islice

from gyges_core.board import NORTH, PASS, Move
from gyges_core.engine.chance import Chance
from gyges_core.jobs import finish
from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_core.setups import opening, random_row
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, UP, A
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import Scene, tile_of

# Whether to go up or down next, given the rows and columns that are left.
HABITS: dict[str, Callable[[int, int], bool]] = {
    "row first": lambda rows, columns: rows != 0,
    "column first": lambda rows, columns: columns == 0,
    "larger gap first": lambda rows, columns: abs(rows) >= abs(columns),
}
MOST = 40  # presses, after which a move counts as never arriving


def played_moves(seed: int) -> Iterator[tuple[Position, Move]]:
    """From games between levels 1 to 5."""
    chance = Chance(seed)
    while True:
        position, level = opening(random_row(chance), random_row(chance)), 1 + chance.below(5)
        for _ in range(60):
            move = Thought(position, level, chance.below(30000)).finish()
            if move == PASS:
                break
            yield position, move
            position = position.after(move)


def presses_for(position: Position, move: Move, habit: str) -> int | None:
    """Each A is counted too. North's board is turned round, as it is between friends."""
    picker, count = Picker(Scene(position, position.turn, flipped=position.turn == NORTH)), 0
    sign = -1 if position.turn == NORTH else 1
    for square in [square for square in move if square is not None]:
        while (cursor := picker.scene.cursor) != (tile := tile_of(square, cursor % 6)):
            rows, columns = sign * (tile // 6 - cursor // 6), sign * (tile % 6 - cursor % 6)
            vertical = HABITS[habit](rows, columns)
            picker.press((UP if rows > 0 else DOWN) if vertical else RIGHT if columns > 0 else LEFT)
            count += 1
            if count > MOST:
                return None
        picker.press(A)
        count += 1
        if picker.is_lifting:
            finish(picker.finding())
    return count if picker.move == move else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    moves = list(islice(played_moves(args.seed), args.moves))
    lost = 0
    for habit in HABITS:
        counts = [count for pair in moves if (count := presses_for(*pair, habit))]
        mean = sum(counts) / len(counts)
        print(f"{habit}: {len(counts)} of {len(moves)} arrive, in a mean of {mean:.2f} presses")
        lost += len(moves) - len(counts)
    return bool(lost)


if __name__ == "__main__":
    raise SystemExit(main())
