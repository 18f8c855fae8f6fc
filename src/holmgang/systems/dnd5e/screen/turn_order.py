"""How the game master changes the order of turns."""

from __future__ import annotations

from itertools import takewhile

from holmgang.core import screen
from holmgang.core.fight import NOBODY
from holmgang.core.screen import Step
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.steps import (
    ACT,
    BREAK_TIE,
    FINISH_ORDER,
    INITIATIVE,
    ROLL_HIT_POINTS,
    SORT_INITIATIVE,
    TURN,
)
from holmgang.systems.dnd5e.rules.initiative import leader_of, set_rank
from holmgang.systems.dnd5e.screen.exceptions import RuleExceptions
from holmgang.systems.dnd5e.screen.names import (
    SORTING,
    UPKEEP,
)


class TurnOrder(RuleExceptions):
    def set_initiative(self, creature: Creature) -> None:
        who = creature.index
        if self.is_to_come(FINISH_ORDER) and not self.is_to_come(SORT_INITIATIVE):
            self.sort_again()
        if self.is_to_come(SORT_INITIATIVE):
            # A group has one initiative until the order is settled.
            leader = self.fight.creatures[leader_of(self.fight, creature)]
            who, leader.initiative = leader.index, creature.initiative
            set_rank(self.fight, leader)
        else:
            self.after_sorting(Step(screen.SEAT, who))
        self.keep_steps(lambda step: step != Step(INITIATIVE, who))

    def sort_again(self) -> None:
        """The ties that are still to be broken may be others now."""
        fight = self.fight
        for leader in fight.order:
            set_rank(fight, fight.creatures[leader])
        fight.order = []
        steps = [step for step in self.steps() if step.kind != BREAK_TIE]
        self.set_steps([Step(SORT_INITIATIVE) if s.kind == FINISH_ORDER else s for s in steps])

    def has_not_begun(self) -> bool:
        """Whether the fight's first turn is still as it started."""
        fight, turn = self.fight, self.fight.turn
        kinds = [step.kind for step in self.steps() if step.kind not in UPKEEP]
        if (fight.round, fight.next_in_order) != (1, 1) or kinds[:1] != [ACT]:
            return False
        return turn.action and turn.bonus_action and not fight.creatures[turn.who].moved

    def begin_again(self) -> None:
        """With whoever is now first."""
        fight, steps = self.fight, self.steps()
        if fight.order[0] != fight.turn.who:
            after = [step.kind for step in steps].index(ACT) + 1
            self.set_steps([Step(TURN), *steps[after:]])
            fight.turn.reset()
        fight.next_in_order = int(fight.order[0] == fight.turn.who)

    def set_order(self, order: list[int]) -> None:
        """The turn in progress goes on, and whoever now comes after it is next."""
        fight = self.fight
        if self.has_not_begun():
            fight.order = list(order)
            self.begin_again()
            return
        last = fight.order[fight.next_in_order - 1] if fight.next_in_order else NOBODY
        self.keep_steps(lambda step: step.kind not in SORTING)
        for creature in fight.creatures:
            creature.initiative_rank = 0
        acted = fight.order[: fight.next_in_order]
        fight.order = list(order)
        fight.next_in_order = order.index(last) + 1 if last != NOBODY else 0
        self.warn_of_turns(order, acted)

    def warn_of_turns(self, moved: list[int], acted: list[int]) -> None:
        passed = self.fight.order[: self.fight.next_in_order]
        for who in moved:
            if self.fight.creatures[who].is_present() and (who in acted) != (who in passed):
                if who in acted:
                    self.warn("{who} gets a second turn this round.", who=who)
                else:
                    self.warn("{who} gets no turn this round.", who=who)

    def roll_health(self, who: int) -> None:
        if self.fight.creatures[who].max_hp == 0:
            self.fight.then(ROLL_HIT_POINTS, who)

    def join(self, who: int) -> None:
        """It is given a place by initiative. Whose turn it is does not change."""
        if self.fight.creatures[who].setup.master >= 0:
            self.after_sorting(*[Step(screen.SEAT, who)] * (not self.is_to_come(SORT_INITIATIVE)))
            return
        leads = leader_of(self.fight, self.fight.creatures[who]) == who
        rolling = [Step(INITIATIVE, who)] * leads
        if self.is_to_come(SORT_INITIATIVE):
            self.set_steps(rolling + self.steps())
        else:
            self.after_sorting(*rolling, Step(screen.SEAT, who))
        self.roll_health(who)

    def after_sorting(self, *new: Step) -> None:
        steps = self.steps()
        kinds = [step.kind for step in steps]
        place = kinds.index(FINISH_ORDER) + 1 if FINISH_ORDER in kinds else 0
        self.set_steps([*steps[:place], *new, *steps[place:]])

    def seat(self, who: int) -> None:
        """Of the others, whoever was next still is."""
        fight = self.fight
        creatures = fight.creatures
        creatures[who].initiative_rank = 0
        order = fight.order
        if (master := creatures[who].setup.master) >= 0 and who not in order:
            place = order.index(master) + 1 if master in order else len(order)
            order.insert(place, who)
            fight.next_in_order += place < fight.next_in_order
            return
        afresh = who in order and self.has_not_begun()
        if who not in order:
            creatures[who].initiative = creatures[leader_of(fight, creatures[who])].initiative
        acted = order[: fight.next_in_order]
        moved = [other for other in order if who in (other, creatures[other].setup.master)]
        for other in moved:
            fight.next_in_order -= order.index(other) < fight.next_in_order
            order.remove(other)
        later = [
            creatures[other].setup.master < 0
            and creatures[other].initiative < creatures[who].initiative
            for other in order
        ]
        if order and not any(creatures[other].initiative for other in order):
            self.warn("The others have no initiative to compare with, so check the order.")
            later = []
        place = later.index(True) if True in later else len(order)
        order[place:place] = moved or [who]
        if place < fight.next_in_order:
            fight.next_in_order += len(moved or [who])
        elif place == fight.next_in_order:
            fight.next_in_order += len(list(takewhile(acted.__contains__, moved)))
        if afresh:
            self.begin_again()
        else:
            self.warn_of_turns(moved, acted)
