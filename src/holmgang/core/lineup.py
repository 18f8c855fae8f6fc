"""Where the sides stand when a fight on open ground begins."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence

Square = tuple[int, int]


def facing_lines(sizes: Sequence[int], distance: int, alternating: bool) -> list[list[Square]]:
    """Each side's squares. Two lines face each other; more stand round a middle.

    The nearest foes are `distance` squares apart, or as little more as the grid allows.
    """
    if len(sizes) <= 2:
        return [
            [(side * distance, place - (count - 1) // 2) for place in range(count)]
            for side, count in enumerate(sizes)
        ]
    low, high = 0, 4 * len(sizes) * (distance + max(sizes) + 1)
    while high - low > 1:
        middle = (low + high) // 2
        if far_enough(ring(sizes, middle / 4), distance, alternating):
            high = middle
        else:
            low = middle
    return ring(sizes, high / 4)


def ring(sizes: Sequence[int], radius: float) -> list[list[Square]]:
    lines = []
    for side, count in enumerate(sizes):
        angle = math.pi + math.tau * side / len(sizes)
        # Rounded so that every platform's sine gives the same squares.
        out_x, out_y = round(math.cos(angle), 9), round(math.sin(angle), 9)
        longer = max(abs(out_x), abs(out_y))
        x, y = round(radius * out_x), round(radius * out_y)
        offsets = [place - (count - 1) // 2 for place in range(count)]
        lines.append(
            [(x + round(n * out_y / longer), y - round(n * out_x / longer)) for n in offsets]
        )
    return lines


def far_enough(lines: list[list[Square]], distance: int, alternating: bool) -> bool:
    """Squares are sorted into blocks of that size, so that only near ones are compared."""
    blocks: dict[Square, list[Square]] = {}
    for line in lines:
        for x, y in line:
            for dx, dy in itertools.product((-1, 0, 1), repeat=2):
                for foe_x, foe_y in blocks.get((x // distance + dx, y // distance + dy), ()):
                    short, long = sorted((abs(x - foe_x), abs(y - foe_y)))
                    if long + (short // 2 if alternating else 0) < distance:
                        return False
        for x, y in line:
            blocks.setdefault((x // distance, y // distance), []).append((x, y))
    return True


def outwards(square: Square) -> Iterator[Square]:
    x, y = square
    yield square
    for reach in itertools.count(1):
        rim = range(-reach, reach + 1)
        edges = {(dx, dy) for dx in rim for dy in (-reach, reach)}
        edges |= {(dy, dx) for dx, dy in edges}
        for dx, dy in sorted(edges, key=lambda d: (abs(d[0]), abs(d[1]), d)):
            yield x + dx, y + dy
