"""What the game master sees of a plug-in system's fight, and can change."""

from __future__ import annotations

from collections.abc import Mapping

from holmgang.core import screen
from holmgang.core.dice import Threshold
from holmgang.core.fight import NEW_ROUND, NOBODY
from holmgang.core.rolls import Roll
from holmgang.core.screen import Context, Step
from holmgang.systems.hosted.facade import update_fates
from holmgang.systems.hosted.game import ROUND, TURN, Game


class Screen(screen.Screen[Game]):
    def numbers(self, who: int) -> dict[str, int]:
        return dict(self.fight.combatants[who].numbers)

    def whose_turn(self) -> int:
        who = self.fight.whose_turn
        return who if who != NOBODY and self.fight.roster[who].is_standing() else NOBODY

    def order(self) -> list[int]:
        return list(self.fight.order)

    def context(self, step: Step) -> Context:
        return Context(step.who, step.whom) if step.kind > TURN else Context()

    def forced(self, roll: Roll, success: bool, step: Step) -> int | None:
        return int(success) if isinstance(roll, Threshold) else None

    def set_number(self, who: int, name: str, value: int) -> None:
        self.fight.combatants[who].numbers[name] = value
        update_fates(self.fight)

    def set_order(self, order: list[int]) -> None:
        self.fight.order = list(order)
        self.sort_steps(TURN, lambda step: -1 if step.what else order.index(step.who))

    def seat(self, who: int) -> None:
        """Last in the order, also in the round that is under way."""
        if who not in self.fight.order:
            self.fight.order.append(who)
            if self.fight.round and not self.is_to_come(ROUND):
                steps = self.steps()
                end = [step.kind for step in steps].index(NEW_ROUND)
                self.set_steps([*steps[:end], Step(TURN, who), *steps[end:]])

    def receive(
        self, who: int, numbers: Mapping[str, int], fate: int, full: Mapping[str, int]
    ) -> None:
        self.fight.combatants[who].set_carried_state(fate, dict(numbers))
