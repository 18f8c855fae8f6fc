"""What can be read off a plug-in system's fighter from outside its rules."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import lens
from holmgang.systems.hosted.game import Game


class Lens(lens.Lens):
    def __init__(self, fight: Game) -> None:
        super().__init__(fight)
        self.combatants = fight.combatants

    def health(self, who: i64) -> i64:
        combatant = self.combatants[who]
        return max(combatant.numbers[combatant.health], 0) if combatant.health else 0

    def full_health(self, who: i64) -> i64:
        combatant = self.combatants[who]
        return max(combatant.start[combatant.health], 0) if combatant.health else 0

    def carried_names(self, who: i64) -> list[str]:
        return list(self.combatants[who].numbers)

    def add_carried(self, who: i64, sums: list[int]) -> None:
        for place, value in enumerate(self.combatants[who].numbers.values()):
            sums[place] += value
