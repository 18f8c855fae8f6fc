"""What a map remembers of lines of sight, walks and areas.

Each table starts small, grows as it is used, and forgets when it has reached its greatest size.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i32, i64

# In entries of four bytes.
MOST_COVERS: Final = 1 << 20
MOST_COSTS: Final = 1 << 22
MOST_SPREADS: Final = 1 << 20
MOST_TABLES: Final = 1 << 14
FIRST_SIZE: Final = 64


class CoverTable:
    """Two bits for a row and a column. Each has one slot, which a later one may take over.

    A row's slots lie side by side, since tactics ask about many squares and one target.
    """

    def __init__(self, columns: i64) -> None:
        # Odd, so that rows begin all over the table.
        self.stride: Final = columns | 1
        size: i64 = FIRST_SIZE
        while size < self.stride:
            size *= 2
        self.mask = size - 1
        # Each is its row plus 1, and the two bits. The row and the slot tell the column.
        self.slots = vec[i32]([0] * size)
        self.written: i64 = 0

    # inline
    def get(self, row: i64, column: i64) -> i64:
        """-1 if it is not known."""
        known = i64(self.slots[(row * self.stride + column) & self.mask])
        return known & 3 if known >> 2 == row + 1 else i64(-1)

    # apart
    def put(self, row: i64, column: i64, cover: i64) -> None:
        self.written += 1
        if 8 * self.written > self.mask and self.mask + 1 < MOST_COVERS:
            # An entry stays true in each copy, since no other column of its row leads there.
            self.slots = extend(self.slots[:], self.slots)
            self.mask = 2 * self.mask + 1
        self.slots[(row * self.stride + column) & self.mask] = i32(((row + 1) << 2) | cover)


class FloorTables:
    """For each key, a run with a number for each square. When all are in use, all are dropped."""

    def __init__(self, length: i64, most_numbers: i64) -> None:
        self.length: Final = length
        self.most: i64 = max(min(most_numbers // max(length, i64(1)), i64(MOST_TABLES)), i64(1))
        self.count: i64 = 0
        self.numbers = vec[i32]()
        # A hash table, at most half full: a key times MOST_TABLES plus its run's number, or -1.
        # A dict would box each key.
        self.slots = vec[i64]([-1] * FIRST_SIZE)
        # The key that was last found or added, and where in `numbers` its run begins.
        self.last_key: i64 = -1
        self.last_start: i64 = 0

    # inline
    def slot_of(self, key: i64) -> i64:
        """Where the key is, or would go."""
        mask = i64(len(self.slots)) - 1
        slot = (((key ^ (key >> 19)) & 0x3FFFFFFF) * 0x9E3779B1 >> 20) & mask
        while self.slots[slot] >= 0 and self.slots[slot] // MOST_TABLES != key:
            slot = (slot + 1) & mask
        return slot

    def find(self, key: i64) -> bool:
        known = self.slots[self.slot_of(key)]
        if known < 0:
            return False
        self.last_key = key
        self.last_start = (known & (MOST_TABLES - 1)) * self.length
        return True

    # apart
    def add(self, key: i64, blank: i64) -> None:
        """Its run is all `blank`, for the caller to fill in."""
        old = self.slots
        if self.count >= self.most:
            self.count = 0
            self.slots = vec[i64]([-1] * len(old))
        elif 2 * self.count >= len(old):
            self.slots = vec[i64]([-1] * (2 * len(old)))
            for known in old:
                if known >= 0:
                    self.slots[self.slot_of(known // MOST_TABLES)] = known
        self.slots[self.slot_of(key)] = key * MOST_TABLES + self.count
        self.last_key = key
        self.last_start = self.count * self.length
        self.count += 1
        if self.last_start == len(self.numbers):
            self.numbers = extend(self.numbers, vec[i32]([0] * self.length))
        numbers = self.numbers
        for place in range(self.last_start, self.last_start + self.length):
            numbers[place] = i32(blank)
