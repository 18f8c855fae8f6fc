"""What can be read off a System-16 fighter from outside the rules."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import lens
from holmgang.core.fight import NOBODY
from holmgang.systems.system16.state import ATTACK, FREE_WEAPON, TARGET, Battle


class Lens(lens.Lens):
    def __init__(self, fight: Battle) -> None:
        super().__init__(fight)
        self.combatants = fight.combatants

    def health(self, who: i64) -> i64:
        fighter = self.combatants[who]
        return fighter.endurance + fighter.life if fighter.life else i64(0)

    def full_health(self, who: i64) -> i64:
        return self.combatants[who].full_endurance + self.combatants[who].full_life

    def carried_names(self, who: i64) -> list[str]:
        return ["endurance", "life"]

    def add_carried(self, who: i64, sums: list[int]) -> None:
        sums[0] += int(self.combatants[who].endurance)
        sums[1] += int(self.combatants[who].life)

    def other_fighter(self, choice: i64, whom: i64) -> i64:
        return whom if choice == FREE_WEAPON else i64(NOBODY)

    def ability_in_use(self, choice: i64, who: i64, whom: i64, what: i64) -> str:
        return self.combatants[who].sheet.weapons[what - ATTACK].name if choice == TARGET else ""

    def keep_all_in_state(self) -> None:
        for fighter in self.combatants:
            fighter.full_health_matters = True
