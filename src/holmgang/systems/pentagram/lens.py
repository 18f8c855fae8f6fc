"""What can be read off a Pentagram fighter from outside the rules."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import lens
from holmgang.core.fight import NOBODY
from holmgang.systems.pentagram import messages, steps
from holmgang.systems.pentagram.state import Battle, Figure


def intact(figure: Figure) -> dict[str, int]:
    """For each fragile weapon, 1 until it is broken."""
    weapons = figure.sheet.weapons
    return {
        messages.intact(weapon.name): int(figure.has(weapon))
        for weapon in weapons
        if weapon.fragile
    }


class Lens(lens.Lens):
    def __init__(self, fight: Battle) -> None:
        super().__init__(fight)
        self.figures = fight.figures

    def health(self, who: i64) -> i64:
        return self.figures[who].health()

    def full_health(self, who: i64) -> i64:
        return self.figures[who].full_health()

    def lasting(self, who: i64) -> list[str]:
        return ["wounds", "stress", "fatigue", "luck", *intact(self.figures[who])]

    def add_lasting(self, who: i64, sums: list[int]) -> None:
        figure = self.figures[who]
        sums[0] += int(figure.wounds)
        sums[1] += int(figure.stress)
        sums[2] += int(figure.fatigue)
        sums[3] += int(figure.luck)
        if figure.sheet.has_fragile:
            for place, whole in enumerate(intact(figure).values()):
                sums[4 + place] += whole

    def is_hidden(self, who: i64, viewer: i64) -> bool:
        return not self.figures[viewer].aware

    def about(self, choice: i64, whom: i64) -> i64:
        answers = choice in (steps.DEFENCE, steps.PURCHASE, steps.BLOW_IN_THE_BACK, steps.BREAKS)
        return whom if answers or choice in (steps.LESSEN_HARM, steps.CHEAT_DEATH) else i64(NOBODY)

    def using(self, choice: i64, who: i64, whom: i64, what: i64) -> str:
        if choice == steps.TARGET or choice == steps.DEFENCE:
            return self.figures[who if choice == steps.TARGET else whom].sheet.weapons[what].name
        return ""

    def keep_all_in_state(self) -> None:
        for figure in self.figures:
            figure.watched = True
