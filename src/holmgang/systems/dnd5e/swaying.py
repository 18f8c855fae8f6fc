"""What changes a d20's result after it is rolled: a spare die, a cutting word, a second try."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.dice import Dice, Threshold
from holmgang.core.fight import NOBODY, YES
from holmgang.systems.dnd5e import codes, events, paying, statuses
from holmgang.systems.dnd5e.creature import Active, Creature
from holmgang.systems.dnd5e.rolls import FAILURE, NARROW, OVER_BY, SHORT_BY, SUCCESS
from holmgang.systems.dnd5e.senses import is_cut_off, sees
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.targets import works_on
from holmgang.systems.dnd5e.terms import UNUSUAL
from holmgang.systems.dnd5e.uses import FREE, ON_FAILED_SAVE, ON_OWN_MISS, WHEN_FOE_HITS

# Among the tags that a save is against: it has been rolled again already.
REROLLED: Final = 1 << 30


def spare_die(creature: Creature) -> Active | None:
    if creature.flags & UNUSUAL:
        for active in creature.actives:
            if active.status.spare_die is not None:
                return active
    return None


def most_to_add(creature: Creature) -> i64:
    active = spare_die(creature)
    return (
        i64(0)
        if active is None or active.status.spare_die is None
        else active.status.spare_die.most()
    )


def makes_up(fight: Battle, creature: Creature, short: i64) -> bool:
    active = spare_die(creature)
    if active is None or fight.choose(codes.USE_DIE, creature.index, 0, short) != YES:
        return False
    die = active.status.spare_die
    assert die is not None
    enough = roll_for(fight, creature, active.status.name, die, short)
    statuses.end(fight, creature, active)
    return enough


def roll_for(fight: Battle, roller: Creature, name: str, die: Dice, needed: i64) -> bool:
    enough = fight.roll(Threshold(die, needed), "extra die", roller.index) == 1
    if fight.listening:
        fight.tell(events.Swayed(roller.index, name, fight.throw, needed, enough))
    return enough


def able(fight: Battle, user: Creature, when: i64, other: Creature) -> list[int]:
    found: list[int] = []
    if user.sheet.answers & when and user.is_standing():
        for number, power in enumerate(user.sheet.powers):
            if power.answers != when or not paying.can_pay(fight, user, power):
                continue
            if other is user or (
                user.can_react()
                and fight.ground.distance(user, other) <= power.range
                and works_on(power.effect, other)
                and not is_cut_off(user, other)
                and sees(fight, user, other)
            ):
                found.append(number)
    return found


def sways(fight: Battle, user: Creature, when: i64, other: Creature, about: i64) -> i64:
    """The power that it pays for to change the other's roll, or its own; or NOBODY."""
    if about & REROLLED or not able(fight, user, when, other):
        return NOBODY
    number = fight.choose(codes.SWAY_ROLL, user.index, other.index, (about << 20) | when)
    if number != NOBODY:
        power = user.sheet.powers[number]
        fight.spend(user, power.cost)
        paying.pay(fight, user, power, power.cost)
    return number


def most_luck(fight: Battle, creature: Creature) -> i64:
    """The most that a power of its own could add to a failed save."""
    most: i64 = 0
    if creature.sheet.answers & ON_FAILED_SAVE:
        for number in able(fight, creature, ON_FAILED_SAVE, creature):
            die = creature.sheet.powers[number].lessens
            most = max(most, i64(0) if die is None else die.most())
    return most


def most_to_cut(fight: Battle, attacker: Creature) -> i64:
    most: i64 = 0
    if fight.answers & WHEN_FOE_HITS:
        for foe in fight.creatures:
            if attacker.fights(foe):
                for number in able(fight, foe, WHEN_FOE_HITS, attacker):
                    die = foe.sheet.powers[number].lessens
                    most = max(most, i64(0) if die is None else die.most())
    return most


def after_attack(fight: Battle, attacker: Creature, outcome: i64, margin: i64) -> i64:
    """One of the plain classes of outcome."""
    if outcome >= OVER_BY:
        over = outcome - OVER_BY
        if is_cut_down(fight, attacker, over):
            return FAILURE
        return NARROW if over < margin else SUCCESS
    if outcome > SHORT_BY and makes_up(fight, attacker, outcome - SHORT_BY):
        return NARROW if margin else SUCCESS
    if outcome == FAILURE or outcome > SHORT_BY:
        if sways(fight, attacker, ON_OWN_MISS, attacker, 0) == NOBODY:
            return FAILURE
        fight.note(attacker, "miss turned")
        return SUCCESS
    return outcome


def is_cut_down(fight: Battle, attacker: Creature, over: i64) -> bool:
    for foe in fight.creatures:
        number = (
            sways(fight, foe, WHEN_FOE_HITS, attacker, over)
            if attacker.fights(foe)
            else i64(NOBODY)
        )
        if number != NOBODY:
            power = foe.sheet.powers[number]
            assert power.lessens is not None
            cut = roll_for(fight, foe, power.name, power.lessens, over + 1)
            if cut:
                fight.note(foe, "hit turned", FREE, power.name)
            return cut
    return False
