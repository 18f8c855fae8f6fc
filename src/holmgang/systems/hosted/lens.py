"""What can be read off a plug-in system's fighter from outside its rules."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import lens
from holmgang.systems.hosted.game import Game


class Lens(lens.Lens):
    def __init__(self, fight: Game) -> None:
        super().__init__(fight)
        self.pieces = fight.pieces

    def health(self, who: i64) -> i64:
        piece = self.pieces[who]
        return max(piece.numbers[piece.health], 0) if piece.health else 0

    def full_health(self, who: i64) -> i64:
        piece = self.pieces[who]
        return max(piece.start[piece.health], 0) if piece.health else 0

    def lasting(self, who: i64) -> list[str]:
        return list(self.pieces[who].numbers)

    def add_lasting(self, who: i64, sums: list[int]) -> None:
        for place, value in enumerate(self.pieces[who].numbers.values()):
            sums[place] += value
