"""What changes during a fifth-edition fight, beside the creatures themselves."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY, Fight, Setting
from holmgang.core.ground import Ground
from holmgang.core.ledger import Ledger
from holmgang.core.rolls import RollOff
from holmgang.systems.dnd5e import events
from holmgang.systems.dnd5e.creature import Active, Creature
from holmgang.systems.dnd5e.effects import (
    ACTION,
    BONUS_ACTION,
    BUILT_IN,
    COSTS,
    DODGE_STATUS,
    EACH_TURN,
    FREE,
    INTERACTION,
    NEAR_TURN,
    ON_DEATH,
    REACTION,
)
from holmgang.systems.dnd5e.rolls import D20
from holmgang.systems.dnd5e.routines import FIRST_STAGE, NO_MORE_ATTACKS
from holmgang.systems.dnd5e.sheet import Rulings, Sheet
from holmgang.systems.dnd5e.terms import ASSASSINATE, RAMPAGE, REACTIVE, RECKLESS, SLOWED

# Spells cast this turn, for the limit that a bonus-action spell sets
BONUS_SPELL: Final = 1
GREATER_SPELL: Final = 2

MAIN_HAND: Final = 1
OFF_HAND: Final = 2


class Turn:
    """What is left of the turn in progress."""

    def __init__(self) -> None:
        self.who: i64 = NOBODY
        self.action = True
        self.bonus_action = True
        self.interaction = True
        self.stage: i64 = FIRST_STAGE
        self.dashes: i64 = 0
        self.disengaged = False
        # The hands that have attacked with a weapon that pairs.
        self.hands_used: i64 = 0
        self.spells: i64 = 0
        # Lets tactics tell a move that came up short from one not yet tried.
        self.just_moved = False
        # These matter only where some creature has traits that use them.
        self.set_out_from: i64 = 0
        self.extra_damage_by: i64 = NOBODY
        self.follow_up: i64 = NOBODY
        self.follow_up_on: i64 = NOBODY
        self.last_damage: i64 = 0

    def reset_extras(self) -> None:
        self.set_out_from = self.last_damage = 0
        self.extra_damage_by = self.follow_up = self.follow_up_on = NOBODY

    def state_of_extras(self, ledger: Ledger) -> None:
        self.set_out_from = ledger.number("set_out_from", self.set_out_from)
        self.extra_damage_by = ledger.number("extra_damage_by", self.extra_damage_by)
        self.follow_up = ledger.number("follow_up", self.follow_up)
        self.follow_up_on = ledger.number("follow_up_on", self.follow_up_on)
        self.last_damage = ledger.number("last_damage", self.last_damage)

    def reset(self) -> None:
        self.who = NOBODY
        self.action = self.bonus_action = self.interaction = True
        self.disengaged = self.just_moved = False
        self.stage = FIRST_STAGE
        self.dashes = self.hands_used = self.spells = 0

    def state(self, ledger: Ledger) -> None:
        self.who = ledger.number("turn", self.who)
        self.action = ledger.flag("action", self.action)
        self.bonus_action = ledger.flag("bonus_action", self.bonus_action)
        self.interaction = ledger.flag("interaction", self.interaction)
        self.stage = ledger.number("stage", self.stage)
        self.dashes = ledger.number("dashes", self.dashes)
        self.disengaged = ledger.flag("disengaged", self.disengaged)
        self.hands_used = ledger.number("hands_used", self.hands_used)
        self.spells = ledger.number("spells", self.spells)
        self.just_moved = ledger.flag("just_moved", self.just_moved)

    def has(self, cost: i64) -> bool:
        if cost == ACTION:
            return self.action
        if cost == BONUS_ACTION:
            return self.bonus_action
        return self.interaction if cost == INTERACTION else cost == FREE


def is_eventful(sheet: Sheet) -> bool:
    if sheet.traits & (ASSASSINATE | RAMPAGE | REACTIVE | RECKLESS) or sheet.regeneration:
        return True
    if sheet.answers & (EACH_TURN | NEAR_TURN | ON_DEATH) or sheet.has_lair:
        return True
    if any(power.shape != 0 or power.targets > 1 for power in sheet.powers):
        return True
    if any(counter.each_turn or counter.recharge > 0 for counter in sheet.counters):
        return True
    if any(s.each_turn is not None or s.worsens_to is not None for s in sheet.statuses):
        return True
    return any(e.run_up > 0 or e.when != 0 or e.drains or e.follow_up >= 0 for e in sheet.effects)


class Battle(Fight):
    def __init__(self, setting: Setting, rulings: Rulings, creatures: list[Creature]) -> None:
        ground = Ground(setting.brawl, rulings.alternating_diagonals, True, setting.terrain)
        super().__init__(setting, ground, list(creatures))
        self.rulings = rulings
        self.creatures = creatures
        self.order: list[int] = []
        # The place in the order of the next turn to begin.
        self.place: i64 = 0
        self.turn = Turn()
        # The targets picked so far for a power that strikes them all at once.
        self.aimed: list[int] = []
        # How many statuses and readied actions there are, so that turns need not look.
        self.lasting: i64 = 0
        self.waiting: i64 = 0
        # Whether anyone has traits that act as turns come and go. If not, turns skip all that.
        self.eventful = any(is_eventful(creature.sheet) for creature in creatures)
        # Whether the lair is still to act this round.
        self.lair_due = False
        self.d20 = D20()
        self.roll_off = RollOff(20)

    def reset(self) -> None:
        super().reset()
        self.clear()

    def clear(self) -> None:
        self.order.clear()
        self.aimed.clear()
        self.place = self.lasting = self.waiting = 0
        self.turn.reset()
        if self.eventful:
            self.turn.reset_extras()
            self.lair_due = False

    def state(self, ledger: Ledger) -> None:
        super().state(ledger)
        ledger.numbers("order", self.order)
        self.place = ledger.number("place", self.place)
        self.turn.state(ledger)
        ledger.numbers("aimed", self.aimed)
        if self.eventful:
            self.turn.state_of_extras(ledger)
            self.lair_due = ledger.flag("lair_due", self.lair_due)
        self.lasting = self.waiting = 0
        for creature in self.creatures:
            ledger.enter("fighters", creature.index)
            self.state_of_statuses(ledger, creature.actives)
            ledger.leave()
            creature.refresh()
            self.lasting += len(creature.actives)
            if creature.readied:
                self.waiting += 1

    def state_of_statuses(self, ledger: Ledger, actives: list[Active]) -> None:
        count = ledger.number("status_count", len(actives))
        while len(actives) > count:
            actives.pop()
        for place in range(count):
            if place == len(actives):
                actives.append(Active(DODGE_STATUS, 0, 0, 0, 0))
            active = actives[place]
            ledger.enter("statuses", place)
            index = ledger.number("status", active.status.index)
            active.source = ledger.number("source", active.source)
            active.clock = ledger.number("clock", active.clock)
            active.turns = ledger.number("turns", active.turns)
            active.about = ledger.number("about", active.about)
            ledger.leave()
            if index < 0:
                active.status = BUILT_IN[-1 - index]
            else:
                active.status = self.creatures[active.source].sheet.statuses[index]

    def spend(self, creature: Creature, cost: i64) -> None:
        turn = self.turn
        if cost == ACTION:
            turn.action = False
            turn.stage = NO_MORE_ATTACKS
        elif cost == BONUS_ACTION:
            turn.bonus_action = False
        elif cost == INTERACTION:
            turn.interaction = False
        elif cost == REACTION:
            creature.reaction = False
        if creature.flags & SLOWED and (cost == ACTION or cost == BONUS_ACTION):
            turn.action = turn.bonus_action = False
            turn.stage = NO_MORE_ATTACKS

    def note(
        self,
        creature: Creature,
        what: events.Happening,
        cost: i64 = FREE,
        name: str = "",
        whom: i64 = NOBODY,
    ) -> None:
        """Tell of something that needs no dice, if anyone listens."""
        if self.listening:
            other = None if whom == NOBODY else int(whom)
            self.tell(events.Noted(creature.index, what, COSTS[cost], name, other))

    def someone_left(self) -> None:
        if not self.rulings.ends_with_the_round:
            self.end_if_decided()
