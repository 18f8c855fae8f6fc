"""How tactics judge a power as a whole: where to aim it, and what it does for its user."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.core.fight import NOBODY
from holmgang.systems.dnd5e.model import actions, flags
from holmgang.systems.dnd5e.model.battle import Battle
from holmgang.systems.dnd5e.model.creature import Creature
from holmgang.systems.dnd5e.model.effect import Status
from holmgang.systems.dnd5e.model.multiattack import NO_MORE_ATTACKS
from holmgang.systems.dnd5e.model.power import BONUS_ACTION, SPELL, Power
from holmgang.systems.dnd5e.model.sheet import Sheet
from holmgang.systems.dnd5e.rules import (
    advantage_sources,
    attacks,
    extra_attacks,
    legendary_actions,
    summoning,
    wielding,
)
from holmgang.systems.dnd5e.rules.targets import can_target, is_area
from holmgang.systems.dnd5e.tactics import area_aim, attack_value, power_value, teleport_choice
from holmgang.systems.dnd5e.tactics.status_value import rounds_left


def value_of_best_attack(fight: Battle, me: Creature, number: i64, target: i64) -> float:
    """From where it stands."""
    attack = me.sheet.attacks[number]
    best = 0.0
    for foe in fight.creatures:
        allowed = (
            foe.index == target
            if target != NOBODY
            else attack_value.is_worth_targeting(fight, me, foe)
        )
        if allowed and attacks.in_range(fight, me, foe, attack):
            best = max(
                best,
                attack_value.value_of_attack(
                    fight, me, foe, attack, fight.ground.distance(me, foe)
                ),
            )
    return best


def value_of_any_attack(fight: Battle, me: Creature, numbers: list[int]) -> float:
    best = 0.0
    for number in numbers:
        if wielding.is_wielded(me, me.sheet.attacks[number]):
            best = max(best, value_of_best_attack(fight, me, number, NOBODY))
    return best


def best_extra_attack(fight: Battle, me: Creature, target: i64, what: i64) -> i64:
    best: i64 = NOBODY
    best_worth = -1.0
    for number in extra_attacks.available(fight, me, target, what):
        value = value_of_best_attack(fight, me, number, target)
        if value > best_worth:
            best = number
            best_worth = value
    return best


def value_of_form(fight: Battle, me: Creature, form: Sheet) -> float:
    """A shape with hit points of its own is a shield for a caster who is spent or in a corner."""
    if me.sheet.has_own_hp:
        return 0.0
    spells = [p for p in me.sheet.powers if p.kind == SPELL and p.level and not p.by_hand]
    spent = len(spells) > 0 and not any(
        p.counter < 0 or me.uses_left[p.counter] > 0 for p in spells
    )
    gain = form.threat - (0.3 if spent else 1.25) * me.sheet.threat
    cornered = 2 * me.hp <= me.effective_max_hp() and advantage_sources.has_foe_adjacent(fight, me)
    shelter = 0.6 * float(form.hp) if form.has_own_hp and (spent or cornered) else 0.0
    return gain * rounds_left(fight, me) + shelter


def value_of_summoning(fight: Battle, me: Creature, power: Power) -> float:
    assert power.summons is not None
    free = summoning.reserves_of(fight, me.index, power.role)
    if not free:
        return 0.0
    sheet = free[0].sheet
    rounds = rounds_left(fight, me) * (1.0 if power.after_rounds is None else 0.3)
    at_stake = 0.0
    can_hurt = sheet.own_attacks == 0 or len(sheet.powers) > 0
    for foe in fight.creatures:
        if me.fights(foe):
            at_stake += 0.3 * foe.apparent_health() + 2.5 * foe.sheet.threat + 2.0
            can_hurt = (
                can_hurt or attack_value.value_of_harm(fight, foe, sheet.attacks[0].hit) > 0.0
            )
    each = (0.8 * sheet.threat * rounds if can_hurt else 0.0) + 0.1 * float(sheet.hp)
    # However many come, they can do no more than win the fight.
    return min(min(power.summons.mean(), float(len(free))) * each, 0.8 * at_stake)


def value_of_act(fight: Battle, me: Creature, act: i64) -> float:
    verb = actions.verb_of(act)
    if verb == actions.SEARCH:
        return (
            2.0
            if any(me.fights(foe) and foe.flags & flags.HIDDEN != 0 for foe in fight.creatures)
            else 0.0
        )
    incoming = 0.0
    if (
        verb == actions.DODGE
        and 3 * me.hp <= me.effective_max_hp()
        and not me.flags & flags.DODGING
    ):
        for foe in fight.creatures:
            incoming += (
                foe.sheet.threat if me.fights(foe) and fight.ground.distance(me, foe) <= 1 else 0.0
            )
    return 0.3 * incoming


def value_for_user(fight: Battle, me: Creature, power: Power) -> float:
    """What it does for its user, whatever it does to targets."""
    total = (
        0.0 if power.user is None else power_value.value_of_aid(fight, me, me, power, power.user)
    )
    if power.makes_attack:
        total += float(power.times) * value_of_any_attack(fight, me, power.makes_attack)
    if power.gives_action and fight.turn.stage == NO_MORE_ATTACKS:
        total += 2.0 * value_of_any_attack(fight, me, [int(n) for n in range(me.sheet.own_attacks)])
    if power.nth_use:
        # It brings the next of its kind nearer.
        for later in me.sheet.powers:
            if later.counter == power.counter and later.nth_use == power.nth_use + 1:
                total += 0.6 * value_of_power_now(fight, me, later)
    if power.act:
        total += value_of_act(fight, me, power.act)
    if power.becomes >= 0:
        total += value_of_form(fight, me, me.own_sheet.forms[power.becomes])
    if power.summons is not None:
        total += value_of_summoning(fight, me, power)
    if power.teleports:
        total += teleport_choice.value_of_teleport(fight, me, power)
    if power.restores >= 0 and not any(
        p.level > 0 and p.counter >= 0 and me.uses_left[p.counter] > 0 for p in me.sheet.powers
    ):
        total += 2.0 + 2.0 * float(power.spends)
    if power.moves and not power.affects:
        nearest = fight.nearest_foe(me)
        far = nearest != NOBODY and fight.ground.distance(me, fight.creatures[nearest]) > max(
            me.sheet.best_range, i64(1)
        )
        total += 2.0 if far else 0.0
    return total


# inline
def repeat_factor(fight: Battle, me: Creature, power: Power) -> float:
    """How many times its first use something is worth that can be used anew each turn."""
    return 1.0 if power.sustained is None else sustained_factor(fight, me, power, power.sustained)


def sustained_factor(fight: Battle, me: Creature, power: Power, sustained: Status) -> float:
    if any(active.status.key == sustained.key for active in me.active_statuses):
        return 0.0
    later = rounds_left(fight, me) - 1.0
    return (1.0 if power.at_once else 0.3) + later * (
        0.8 if power.time == BONUS_ACTION or power.zone is not None else 0.4
    )


def value_of_power_now(fight: Battle, me: Creature, power: Power, to_beat: float = -1e18) -> float:
    """From where it stands, on its best targets. What cannot reach `to_beat` is not worked out."""
    total = 0.0
    own = value_for_user(fight, me, power)
    times = repeat_factor(fight, me, power)
    if is_area(fight, power):
        if area_aim.weigh_creatures(fight, me, power):
            if fight.tactics_cache.ideal_value * times + own < to_beat:
                return -1e18
            area_aim.best_aim(fight, me, power)
            total = fight.tactics_cache.best_value
    elif power.affects or power.zone is not None:
        values = [
            power_value.value_of_power_on(fight, me, power, other, fight.ground.distance(me, other))
            for other in fight.creatures
            if can_target(fight, me, power, other)
        ]
        values.sort(reverse=True)
        for place in range(min(power.targets, i64(len(values)))):
            total += max(values[i64(0) if power.same_target else place], 0.0)
    return total * times + own


def best_legendary_or_lair(fight: Battle, me: Creature, cost: i64) -> i64:
    """The most for each legendary action spent."""
    best: i64 = NOBODY
    best_worth = 0.0
    for number in legendary_actions.available(fight, me, cost):
        power = me.sheet.powers[number]
        value = (
            value_of_power_now(fight, me, power) - power_value.price_of(fight, me, power)
        ) / float(power.costs)
        if value > best_worth:
            best = number
            best_worth = value
    return best
