"""What can be read off a Pentagram fighter from outside the rules."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import lens
from holmgang.core.fight import NOBODY
from holmgang.systems.pentagram import messages, steps
from holmgang.systems.pentagram.state import Battle, Combatant


def intact(fighter: Combatant) -> dict[str, int]:
    """For each fragile weapon, 1 until it is broken."""
    weapons = fighter.sheet.weapons
    return {
        messages.intact(weapon.name): int(fighter.has(weapon))
        for weapon in weapons
        if weapon.fragile
    }


class Lens(lens.Lens):
    def __init__(self, fight: Battle) -> None:
        super().__init__(fight)
        self.combatants = fight.combatants

    def health(self, who: i64) -> i64:
        return self.combatants[who].health()

    def full_health(self, who: i64) -> i64:
        return self.combatants[who].full_health()

    def carried_names(self, who: i64) -> list[str]:
        return ["wounds", "stress", "fatigue", "luck", *intact(self.combatants[who])]

    def add_carried(self, who: i64, sums: list[int]) -> None:
        fighter = self.combatants[who]
        sums[0] += int(fighter.wounds)
        sums[1] += int(fighter.stress)
        sums[2] += int(fighter.fatigue)
        sums[3] += int(fighter.luck)
        if fighter.sheet.has_fragile:
            for place, whole in enumerate(intact(fighter).values()):
                sums[4 + place] += whole

    def is_hidden(self, who: i64, viewer: i64) -> bool:
        return not self.combatants[viewer].aware

    def other_fighter(self, choice: i64, whom: i64) -> i64:
        answers = choice in (steps.DEFENCE, steps.PURCHASE, steps.BLOW_IN_THE_BACK, steps.BREAKS)
        return whom if answers or choice in (steps.LESSEN_HARM, steps.CHEAT_DEATH) else i64(NOBODY)

    def ability_in_use(self, choice: i64, who: i64, whom: i64, what: i64) -> str:
        if choice == steps.TARGET or choice == steps.DEFENCE:
            return self.combatants[who if choice == steps.TARGET else whom].sheet.weapons[what].name
        return ""

    def keep_all_in_state(self) -> None:
        for fighter in self.combatants:
            fighter.seen_by_user_tactic = True
