"""Casting spells, using items and special actions, and the reactions among them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.fight import NOBODY, YES
from holmgang.core.ground import square_of
from holmgang.systems.dnd5e import areas, attacks, codes, events, health, statuses, triggers
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import (
    ACTION,
    AUTOMATIC,
    BONUS_ACTION,
    COSTS,
    FREE,
    OWN_SPELL,
    POWER_VERBS,
    REACTION,
    SPELL,
    WHEN_DAMAGED,
    WHEN_HIT,
    WHEN_HIT_IN_MELEE,
    Power,
)
from holmgang.systems.dnd5e.landing import is_warded, works_on
from holmgang.systems.dnd5e.rolls import NARROW
from holmgang.systems.dnd5e.senses import may_harm, sees, show_oneself
from holmgang.systems.dnd5e.state import BONUS_SPELL, GREATER_SPELL, Battle
from holmgang.systems.dnd5e.terms import DEAFENED

# Added to the outcome that a reaction to a hit is asked about.
IN_MELEE: Final = 8


def is_action_cantrip(power: Power) -> bool:
    return power.level == 0 and power.cost == ACTION and power.turns == 1


def can_pay(fight: Battle, user: Creature, power: Power) -> bool:
    """Whether it has a slot or a use left, and the turn's other spells allow this one."""
    if power.counter >= 0 and user.left[power.counter] == 0:
        return False
    if power.kind != SPELL or fight.turn.who != user.index:
        return True
    if power.cost == BONUS_ACTION and fight.turn.spells & GREATER_SPELL:
        return False
    return not fight.turn.spells & BONUS_SPELL or is_action_cantrip(power)


def suits(fight: Battle, user: Creature, power: Power, target: Creature) -> bool:
    """Whether the target may be picked, range aside."""
    if not target.is_present() or not works_on(power.effect, target):
        return False
    if target is user:
        return not power.harmful
    if power.range == 0 or (power.harmful and not may_harm(fight, user, target)):
        return False
    if power.needs_hearing and target.flags & DEAFENED:
        return False
    return not power.needs_sight or sees(fight, user, target)


def can_target(fight: Battle, user: Creature, power: Power, target: Creature) -> bool:
    if target is not user and fight.ground.distance(user, target) > power.range:
        return False
    if not power.same_target_again and int(target.index) in fight.aimed:
        return False
    return suits(fight, user, power, target)


def has_a_target(fight: Battle, user: Creature, power: Power) -> bool:
    for target in fight.creatures:
        if can_target(fight, user, power, target):
            return True
    return False


def is_area(fight: Battle, power: Power) -> bool:
    return power.shape != 0 and not fight.ground.brawl


def is_worth_offering(fight: Battle, user: Creature, power: Power) -> bool:
    if codes.verb_of(power.act) == codes.ATTACK:
        attack = user.sheet.attacks[codes.number_of(power.act)]
        return any(attacks.in_range(fight, user, other, attack) for other in fight.creatures)
    if not power.affects:
        return power.act != 0 or (not fight.ground.brawl and user.speed > 0)
    return is_area(fight, power) or has_a_target(fight, user, power)


def can_use(fight: Battle, user: Creature, power: Power) -> bool:
    """On its own turn."""
    return fight.turn.has(power.cost) and can_pay(fight, user, power)


def use(fight: Battle, user: Creature, number: i64) -> None:
    power = user.sheet.powers[number]
    stage = fight.turn.stage
    fight.spend(user, power.cost)
    if power.before_attacks:
        fight.turn.stage = stage
    if power.turns > 1:
        # The slot is spent only if the casting is finished.
        statuses.concentrate(fight, user, number)
        user.casting = power.turns - 1
        count_spell(fight, user, power)
        tell(fight, user, power, power.cost, power.turns)
    else:
        pay(fight, user, power, power.cost)
        release(fight, user, number, NOBODY)


def go_on_casting(fight: Battle, caster: Creature) -> None:
    number = caster.concentration
    if not caster.casting:
        return
    if fight.choose(codes.KEEP_CASTING, caster.index, 0, number) != YES:
        statuses.end_concentration(fight, caster)
        return
    power = caster.sheet.powers[number]
    fight.spend(caster, ACTION)
    caster.casting -= 1
    if caster.casting:
        count_spell(fight, caster, power)
        fight.note(caster, "keeps casting", ACTION, power.name)
    elif can_pay(fight, caster, power):
        caster.concentration = NOBODY
        pay(fight, caster, power, ACTION)
        release(fight, caster, number, NOBODY)
    else:
        statuses.end_concentration(fight, caster)


def count_spell(fight: Battle, caster: Creature, power: Power) -> None:
    if power.kind == SPELL and fight.turn.who == caster.index and not is_action_cantrip(power):
        fight.turn.spells |= BONUS_SPELL if power.cost == BONUS_ACTION else GREATER_SPELL


def pay(fight: Battle, user: Creature, power: Power, cost: i64) -> None:
    if power.counter >= 0:
        user.use_up(power.counter)
    count_spell(fight, user, power)
    tell(fight, user, power, cost, 1)
    if power.kind == SPELL:
        triggers.happens(fight, codes.CASTS, user)


def tell(fight: Battle, user: Creature, power: Power, cost: i64, turns: i64) -> None:
    if fight.listening:
        left = user.left[power.counter] if power.counter >= 0 and turns == 1 else None
        verb = POWER_VERBS[power.kind]
        fight.tell(
            events.PowerUsed(user.index, verb, power.name, COSTS[cost], power.level, left, turns)
        )


def release(fight: Battle, user: Creature, number: i64, target: i64) -> None:
    """Let a paid power take effect: on this target, or on those that its user goes on to pick."""
    power = user.sheet.powers[number]
    if power.concentration:
        statuses.concentrate(fight, user, number)
    if power.kind == SPELL and power.attack < 0:
        # An attack has the good of these first, and ends them when it is done.
        statuses.end_by(fight, user, OWN_SPELL)
    if power.concentration or power.harmful:
        fight.then(codes.SPELL_DONE, user.index, 0, number)
    if power.then_moves and not fight.ground.brawl:
        fight.then(codes.MOVE_ON, user.index, 0, power.then_moves)
    if power.act:
        fight.then(codes.DEED, user.index, 0, power.act, FREE)
    if not power.affects:
        return
    if power.range == 0:
        target = user.index
    if target != NOBODY:
        send(fight, user, power, fight.creatures[target], 0)
    elif is_area(fight, power):
        fight.then(codes.AIM_AREA, user.index, 0, number)
    elif power.cost == AUTOMATIC:
        # Nobody aims it, so in a brawl it catches the foes who are first in the file.
        near = [
            int(c.index) for c in fight.creatures if user.fights(c) and works_on(power.effect, c)
        ]
        fight.aimed = near[: power.targets]
        fight.then(codes.SPREAD, user.index, 0, number)
    else:
        fight.then(codes.AIM, user.index, 0, number, 0)


def aim_area(fight: Battle, user: Creature, number: i64) -> None:
    power = user.sheet.powers[number]
    square = square_of(user)
    if areas.needs_aiming(power):
        square = fight.choose(codes.WHERE_TO_AIM, user.index, 0, number)
    fight.aimed = areas.caught(fight, user, power, square)
    fight.then(codes.SPREAD, user.index, 0, number)


def spread(fight: Battle, user: Creature, number: i64) -> None:
    """On to all the picked targets. Damage is rolled once, unless each gets its own dart."""
    power = user.sheet.powers[number]
    if fight.listening and power.attack < 0:
        fight.tell(events.Aimed(user.index, power.name, tuple(fight.aimed)))
    rolled: i64 = 0
    if len(fight.aimed) > 1 and power.attack < 0 and not power.same_target_again:
        rolled = health.roll_for_all(fight, user, power.effect)
        # The fight is not decided until it has reached them all.
        fight.then(codes.SETTLE)
    while fight.aimed:
        send(fight, user, power, fight.creatures[fight.aimed.pop()], rolled)


def aim(fight: Battle, user: Creature, number: i64, picked: i64) -> None:
    """Attack rolls are aimed one at a time. Otherwise all targets are picked before any is hit."""
    power = user.sheet.powers[number]
    target: i64 = NOBODY
    if user.can_act() and (picked == 0 or power.attack >= 0 or has_a_target(fight, user, power)):
        target = fight.choose(codes.POWER_TARGET, user.index, picked, number)
    more = target != NOBODY and picked + 1 < power.targets
    if target >= 0 and not (power.attack >= 0 and power.same_target_again):
        fight.aimed.append(target)
    if more:
        fight.then(codes.AIM, user.index, 0, number, picked + 1)
    if not fight.aimed:
        if target >= 0:
            send(fight, user, power, fight.creatures[target], 0)
    elif not more:
        fight.then(codes.SPREAD, user.index, 0, number)
    if target == codes.A_THING:
        triggers.happens(fight, codes.ATTACKS, user)
        fight.then(codes.STRIKE_A_THING, user.index, 0, power.attack, codes.IN_THE_ACTION)


def send(fight: Battle, user: Creature, power: Power, target: Creature, rolled: i64) -> None:
    if power.attack >= 0 and not is_warded(target, power.effect):
        triggers.happens(fight, codes.ATTACKS, user)
        fight.then(codes.STRIKE, user.index, target.index, power.attack, codes.IN_THE_ACTION)
    elif power.harmful and target.sheet.answers & WHEN_HIT:
        fight.then(codes.LAND, user.index, target.index, power.effect.index, 4 * rolled)
    else:
        fight.then(codes.SAVE, user.index, target.index, power.effect.index, 4 * rolled)


def done(fight: Battle, user: Creature, power: Power) -> None:
    if power.kind == SPELL and power.attack >= 0:
        statuses.end_by(fight, user, OWN_SPELL)
    if power.concentration:
        statuses.stop_if_idle(fight, user)
    if power.harmful:
        show_oneself(fight, user)


def can_answer(fight: Battle, user: Creature, power: Power, foe: Creature, when: i64) -> bool:
    if not power.answers & when or not user.can_react() or not can_pay(fight, user, power):
        return False
    if power.answers == WHEN_HIT_IN_MELEE and not sees(fight, user, foe):
        return False
    return power.range == 0 or can_target(fight, user, power, foe)


def wards_off(power: Power, spell: str) -> bool:
    status = power.effect.status
    return status is not None and status.stops_spell == spell


def answers(fight: Battle, user: Creature, foe: Creature, when: i64, spell: str) -> list[int]:
    """The reactions that it could take. Against a spell, only those that stop it."""
    return [
        number
        for number, power in enumerate(user.sheet.powers)
        if can_answer(fight, user, power, foe, when) and (not spell or wards_off(power, spell))
    ]


def react(fight: Battle, user: Creature, number: i64, foe: Creature) -> None:
    fight.spend(user, REACTION)
    pay(fight, user, user.sheet.powers[number], REACTION)
    # A parry is against the one attack, so it leaves nothing behind.
    if user.sheet.powers[number].answers != WHEN_HIT_IN_MELEE:
        release(fight, user, number, foe.index)


def answer_hit(fight: Battle, attacker: Creature, target: Creature, number: i64, how: i64) -> None:
    outcome = how % 8
    chosen: i64 = NOBODY
    attack = attacker.sheet.attacks[number]
    if answers(fight, target, attacker, attacks.hit_by(attack.melee), ""):
        hit = outcome + IN_MELEE if attack.melee else outcome
        chosen = fight.choose(codes.REACTION_TO_HIT, target.index, attacker.index, hit)
    turned = (
        chosen != NOBODY
        and outcome == NARROW
        and attacks.added_guard(target, target.sheet.powers[chosen])
        >= attacks.best_guard(target, attack.melee)
    )
    if not turned:
        attacks.land(fight, attacker, target, attack, how // 8 % 4, outcome, how // 32 - 1)
    if chosen != NOBODY:
        react(fight, target, chosen, attacker)
    if turned:
        fight.note(target, "hit turned", FREE, target.sheet.powers[chosen].name)


def answer_spell(fight: Battle, caster: Creature, target: Creature, index: i64, how: i64) -> None:
    """Shield may be cast against Magic Missile too. The choice names the effect from -1 down."""
    effect = caster.sheet.effects[index]
    fight.then(codes.SAVE, caster.index, target.index, index, how)
    if not is_warded(target, effect) and answers(fight, target, caster, WHEN_HIT, effect.name):
        chosen = fight.choose(codes.REACTION_TO_HIT, target.index, caster.index, -1 - index)
        if chosen != NOBODY:
            react(fight, target, chosen, caster)


def answer_damage(fight: Battle, hurt: Creature, foe: Creature) -> None:
    if answers(fight, hurt, foe, WHEN_DAMAGED, ""):
        chosen = fight.choose(codes.REACTION_TO_DAMAGE, hurt.index, foe.index, 0)
        if chosen != NOBODY:
            react(fight, hurt, chosen, foe)
