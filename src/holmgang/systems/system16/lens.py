"""What can be read off a System-16 fighter from outside the rules."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core import lens
from holmgang.core.fight import NOBODY
from holmgang.systems.system16.state import ATTACK, FREE_WEAPON, TARGET, Battle


class Lens(lens.Lens):
    def __init__(self, fight: Battle) -> None:
        super().__init__(fight)
        self.figures = fight.figures

    def health(self, who: i64) -> i64:
        figure = self.figures[who]
        return figure.endurance + figure.life if figure.life else i64(0)

    def full_health(self, who: i64) -> i64:
        return self.figures[who].full_endurance + self.figures[who].full_life

    def lasting(self, who: i64) -> list[str]:
        return ["endurance", "life"]

    def add_lasting(self, who: i64, sums: list[int]) -> None:
        sums[0] += int(self.figures[who].endurance)
        sums[1] += int(self.figures[who].life)

    def about(self, choice: i64, whom: i64) -> i64:
        return whom if choice == FREE_WEAPON else i64(NOBODY)

    def using(self, choice: i64, who: i64, whom: i64, what: i64) -> str:
        return self.figures[who].sheet.weapons[what - ATTACK].name if choice == TARGET else ""

    def keep_all_in_state(self) -> None:
        for figure in self.figures:
            figure.watched = True
