"""What changes about one creature during a fight."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.dice import Dice
from holmgang.core.fight import NOBODY
from holmgang.core.fighter import DYING, OUT, STANDING, Entrant, Fighter
from holmgang.core.ledger import Ledger
from holmgang.systems.dnd5e.effects import Status
from holmgang.systems.dnd5e.sheet import Sheet
from holmgang.systems.dnd5e.terms import (
    DODGING,
    EXHAUSTED,
    HALF_SPEED,
    HELD_FAST,
    HELPLESS,
    INCAPACITATED,
    NO_REACTIONS,
    PETRIFIED,
    POISONED,
    PRONE,
    SLOWED,
    SURPRISED,
    UNCONSCIOUS,
)


class Active:
    """A status on a creature. It ends when `turns` of the creature `clock` have come, if not 0."""

    def __init__(self, status: Status, source: i64, clock: i64, turns: i64, about: i64) -> None:
        self.status = status
        self.source = source
        self.clock = clock
        self.turns = turns
        # The source's effect that gave it. For Help: the foe, or -1 less the check.
        self.about = about


class Creature(Fighter):
    def __init__(self, entrant: Entrant, sheet: Sheet) -> None:
        super().__init__(entrant)
        self.sheet = sheet
        self.hp: i64 = 0
        self.max_hp: i64 = 0
        self.temporary: i64 = 0
        self.successes: i64 = 0
        self.failures: i64 = 0
        # The flags that no status gives, such as prone and hidden.
        self.marks: i64 = 0
        self.exhaustion: i64 = 0
        # What a long rest gives back to its hit point maximum.
        self.drained: i64 = 0
        self.reaction = True
        self.moved: i64 = 0
        self.cover: i64 = 0
        self.stealth: i64 = 0
        self.main_hand: i64 = 0
        self.off_hand: i64 = 0
        self.concentration: i64 = NOBODY
        # Turns of casting still to come.
        self.casting: i64 = 0
        self.readied: i64 = 0
        self.trigger: i64 = 0
        self.watched: i64 = 0
        self.hit_dice: i64 = 0
        self.initiative: i64 = 0
        # What it is sorted by, until the order is settled.
        self.rank: i64 = 0
        self.left: list[int] = [counter.full for counter in sheet.counters]
        self.spent = [0] * len(sheet.counters)
        self.actives: list[Active] = []
        # Worked out from the rest by `refresh`
        self.flags: i64 = 0
        self.ac: i64 = 0
        self.speed: i64 = 0
        self.attack_dice: Dice | None = None
        self.save_dice: Dice | None = None

    def reset(self) -> None:
        super().reset()
        sheet = self.sheet
        # Hit points that are to be rolled have no maximum yet.
        self.max_hp = sheet.hp if sheet.hp_dice is None else 0
        self.exhaustion = sheet.exhaustion
        self.hp = min(sheet.hp - sheet.wounds, self.most_hp())
        self.temporary = sheet.temporary
        self.successes = self.failures = self.drained = 0
        self.hit_dice = sheet.hit_dice
        self.main_hand = sheet.main_hand
        self.off_hand = sheet.off_hand
        if self.left:
            for place, counter in enumerate(sheet.counters):
                self.left[place] = counter.full
        self.enter()

    def enter(self) -> None:
        """Shed all that belongs to one fight alone."""
        self.marks = self.sheet.conditions
        self.cover = self.sheet.cover
        self.reaction = True
        self.moved = self.stealth = self.casting = self.initiative = self.rank = 0
        self.readied = self.trigger = self.watched = 0
        self.concentration = NOBODY
        if self.actives:
            self.actives.clear()
        self.refresh()

    def state(self, ledger: Ledger) -> None:
        """The statuses are named by the fight, which knows their sources."""
        super().state(ledger)
        self.hp = ledger.health("hp", self.hp)
        self.max_hp = ledger.number("max_hp", self.max_hp)
        self.temporary = ledger.number("temp_hp", self.temporary)
        self.successes = ledger.number("death_save_successes", self.successes)
        self.failures = ledger.number("death_save_failures", self.failures)
        self.marks = ledger.number("marks", self.marks)
        self.exhaustion = ledger.number("exhaustion", self.exhaustion)
        self.reaction = ledger.flag("reaction", self.reaction)
        self.moved = ledger.number("moved", self.moved)
        self.cover = ledger.number("cover", self.cover)
        self.stealth = ledger.number("stealth", self.stealth)
        self.main_hand = ledger.number("main_hand", self.main_hand)
        self.off_hand = ledger.number("off_hand", self.off_hand)
        self.concentration = ledger.number("concentration", self.concentration)
        self.casting = ledger.number("casting", self.casting)
        self.readied = ledger.number("readied", self.readied)
        self.trigger = ledger.number("trigger", self.trigger)
        self.watched = ledger.number("watched", self.watched)
        self.hit_dice = ledger.number("hit_dice", self.hit_dice)
        self.rank = ledger.number("rank", self.rank)
        self.drained = ledger.note("drained", self.drained)
        self.initiative = ledger.note("initiative", self.initiative)
        ledger.numbers("left", self.left)

    def stores(self) -> list[str]:
        return [counter.name for counter in self.sheet.counters]

    def carry_over(self, before: Fighter) -> None:
        super().carry_over(before)
        assert isinstance(before, Creature)
        self.hp = before.hp
        self.max_hp = before.max_hp
        self.drained = before.drained
        self.temporary = before.temporary
        self.successes = before.successes
        self.failures = before.failures
        self.exhaustion = before.exhaustion
        self.hit_dice = before.hit_dice
        for place, counter in enumerate(self.sheet.counters):
            if counter.is_a_resource:
                self.left[place] = before.left[place]
        self.mark(PRONE if self.fate == OUT or self.fate == DYING else 0)

    def use_up(self, counter: i64, amount: i64 = 1) -> None:
        self.left[counter] -= amount
        if self.sheet.counters[counter].is_a_resource:
            self.spent[counter] += amount

    def refresh(self) -> None:
        """Work out flags, armour class and speed. Called when what they rest on changes."""
        sheet = self.sheet
        self.flags = self.marks | sheet.traits
        self.ac = sheet.ac
        self.speed = sheet.speed
        self.attack_dice = None
        self.save_dice = None
        if self.actives:
            self.add_statuses()
        if self.fate == DYING or self.fate == OUT:
            self.flags |= UNCONSCIOUS
        if self.exhaustion:
            self.flags |= EXHAUSTED
            if self.exhaustion >= 2:
                self.speed = 0 if self.exhaustion >= 5 else self.speed // 2
        if self.flags & HALF_SPEED:
            self.speed //= 2
        if self.flags & HELPLESS:
            self.flags |= INCAPACITATED
        if self.flags & PETRIFIED:
            self.flags &= ~POISONED
        if self.flags & HELD_FAST or self.speed < 0:
            self.speed = 0
        if self.speed == 0 or self.flags & INCAPACITATED:
            self.flags &= ~DODGING

    def add_statuses(self) -> None:
        counted: list[str] = []
        for active in self.actives:
            status = active.status
            self.flags |= self.flags_from(status)
            # Two castings of one spell do not add up.
            if status.name not in counted:
                counted.append(status.name)
                self.ac += status.ac
                self.speed += status.speed
                self.attack_dice = summed(self.attack_dice, status.attack_dice)
                self.save_dice = summed(self.save_dice, status.save_dice)

    def flags_from(self, status: Status) -> i64:
        """The built-in conditions are the game master's, who outranks an immunity."""
        return status.flags if status.index < 0 else status.flags & ~self.sheet.condition_immunities

    def mark(self, flags: i64) -> None:
        self.marks |= flags & ~self.sheet.condition_immunities
        self.refresh()

    def unmark(self, flags: i64) -> None:
        self.marks &= ~flags
        self.refresh()

    def most_hp(self) -> i64:
        return max(self.max_hp // 2, i64(1)) if self.exhaustion >= 4 else self.max_hp

    def is_present(self) -> bool:
        return self.fate <= DYING

    def can_act(self) -> bool:
        return self.fate == STANDING and not self.flags & (INCAPACITATED | SURPRISED)

    def can_react(self) -> bool:
        return self.reaction and self.can_act() and not self.flags & (NO_REACTIONS | SLOWED)

    def has_from(self, flag: i64, source: i64) -> bool:
        """Whether it is, say, charmed by that very creature."""
        if self.flags & flag:
            for active in self.actives:
                if active.source == source and active.status.flags & flag:
                    return True
        return False


def summed(dice: Dice | None, more: Dice | None) -> Dice | None:
    if dice is None:
        return more
    return dice if more is None else dice.plus(more)
