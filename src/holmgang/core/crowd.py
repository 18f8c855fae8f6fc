"""Who stands in which row, so that a large fight need not look at everyone to find the near."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from holmgang.core.fighter import Fighter

# With no more fighters than this, it is quicker to look at them all.
FEW: Final = 16
# Rows so far apart share their bits. Sides line up along y, which is why it is rows that count.
ROWS: Final = 128
WORD_BITS: Final = 62
# The powers of two leave different remainders by 67.
PLACE_OF_BIT: Final = vec[i64]([{2**p % 67: p for p in range(62)}.get(n, 0) for n in range(67)])


class Some:
    """Fighters in the file's order: the first `count` of `who`. Each use has one of its own."""

    def __init__(self, fighters: int) -> None:
        self.count: i64 = fighters
        self.who: Final = vec[i64](list(range(fighters)))


class Crowd:
    def __init__(self, everyone: vec[Fighter], placed: bool) -> None:
        self.everyone: Final = everyone
        count: int = len(everyone)
        self.all: Final = Some(count)
        self.is_large = placed and count > FEW
        # It is kept up only in a fight that is played straight through from its start.
        self.is_known = False
        self.widest: i64 = max([1, *[int(fighter.width) for fighter in everyone]])
        self.words: i64 = (count + WORD_BITS - 1) // WORD_BITS if self.is_large else 0
        # For each word and each row, a bit for each fighter whose top is in that row.
        self.rows: Final = vec[i64]([0] * (ROWS * int(self.words)))
        self.row_of: Final = vec[i64]([0] * count)

    def take_stock(self) -> None:
        for fighter in self.everyone:
            self.list_in_row(fighter)
        self.is_known = True

    def list_in_row(self, fighter: Fighter) -> None:
        who = fighter.index
        bit = i64(1) << (who % WORD_BITS)
        first = ROWS * (who // WORD_BITS)
        self.rows[first + self.row_of[who]] &= ~bit
        self.row_of[who] = fighter.y & (ROWS - 1)
        self.rows[first + self.row_of[who]] |= bit

    # inline
    def put(self, fighter: Fighter, x: i64, y: i64) -> None:
        """Every lasting change of place goes through here."""
        fighter.x = x
        fighter.y = y
        if self.is_known:
            self.list_in_row(fighter)

    # inline
    def near(self, fighter: Fighter, squares: i64, into: Some) -> Some:
        """All who are within so many squares of it, and perhaps others."""
        return self.in_rows(fighter.y - squares, fighter.y + fighter.width - 1 + squares, into)

    # inline
    def in_rows(self, first: i64, last: i64, into: Some) -> Some:
        """All who have a square in those rows, and perhaps others."""
        if self.is_known and last - first < ROWS // 2:
            self.gather(first - self.widest + 1, last, into)
            return into
        return self.all

    def gather(self, first: i64, last: i64, into: Some) -> None:
        rows = self.rows
        found = into.who
        count: i64 = 0
        for word in range(self.words):
            bits: i64 = 0
            for row in range(first, last + 1):
                bits |= rows[ROWS * word + (row & (ROWS - 1))]
            while bits:
                lowest = bits & -bits
                bits ^= lowest
                found[count] = WORD_BITS * word + PLACE_OF_BIT[lowest % 67]
                count += 1
        into.count = count
