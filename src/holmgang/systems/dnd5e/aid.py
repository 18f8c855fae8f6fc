"""The good that an effect can do: healing, curing, dispelling and raising the dead."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core.dice import flat
from holmgang.systems.dnd5e import checks, codes, endings, events, health, knacks, statuses, terms
from holmgang.systems.dnd5e.creature import Creature
from holmgang.systems.dnd5e.effects import DISPELLED_STATUS, Effect
from holmgang.systems.dnd5e.light import is_in
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.uses import SPELL

WORST_FIRST: Final = [
    terms.PETRIFIED,
    terms.PARALYZED,
    terms.CHARMED,
    terms.BLINDED,
    terms.FRIGHTENED,
    terms.POISONED,
    terms.CURSE,
    terms.DISEASE,
]


def give(fight: Battle, source: Creature, target: Creature, effect: Effect) -> None:
    cures = worst_of(target, effect.cures) if effect.cures_one else effect.cures
    if cures:
        endings.cure(fight, target, cures)
    if effect.mends and not (effect.cures_one and cures):
        mend(fight, target)
    if effect.raises:
        raise_maximum(fight, target, effect.raises)
    if effect.heals_from >= 0 and source.left[effect.heals_from] > 0:
        points = fight.choose(codes.HOW_MUCH, source.index, target.index, effect.heals_from)
        source.use_up(effect.heals_from, points)
        health.heal(fight, target, health.constant(fight, flat(points)))
    if effect.healing is not None and not effect.divided:
        best = target.knacks & knacks.BEST_HEALING != 0
        dice = flat(effect.healing.most()) if best else effect.healing
        health.heal(
            fight,
            target,
            min(health.roll_points(fight, source, dice, "healing"), room_in(target, effect)),
        )
    if effect.temporary is not None:
        points = health.roll_points(fight, source, effect.temporary, "temporary hit points")
        health.bolster(fight, target, points)
    if effect.stabilises:
        health.stabilise(fight, target)
    if effect.dispels:
        dispel(fight, source, target, effect)


def worst_of(target: Creature, tags: i64) -> i64:
    """The one of these ailments that it would most like to be rid of; 0 if it has none."""
    has = target.flags & terms.ANY_CONDITION
    if target.afflictions:
        has |= terms.CURSE | terms.DISEASE
    for active in target.actives:
        has |= active.status.ailments()
    has &= tags
    for ailment in WORST_FIRST:
        if has & ailment:
            return ailment
    return has & -has


def room_in(target: Creature, effect: Effect) -> i64:
    most = target.most_hp() // 2 if effect.up_to_half else target.most_hp()
    return max(most - target.hp, i64(0))


def share_out(fight: Battle, source: Creature, effect: Effect) -> None:
    """A point is kept for each of the fallen. The rest goes to the targets in their order."""
    assert effect.healing is not None
    points = health.roll_points(fight, source, effect.healing, "healing")
    targets = [fight.creatures[who] for who in fight.aimed]
    fallen: i64 = len([target for target in targets if target.hp == 0])
    for target in targets:
        fallen -= 1 if target.hp == 0 else 0
        given = min(max(points - fallen, min(points, i64(1))), room_in(target, effect))
        points -= given
        if given:
            health.heal(fight, target, health.constant(fight, flat(given)))


def raise_maximum(fight: Battle, target: Creature, points: i64) -> None:
    """It lasts until a long rest, and two castings do not add up."""
    more = points - max(-target.drained, i64(0))
    if more > 0:
        before = target.max_hp
        target.max_hp += more
        target.drained -= more
        if target.sheet.has_own_hp:
            target.own_max_hp += more
            target.own_hp += more
        if fight.listening:
            fight.tell(events.Drained(target.index, before, target.max_hp))
        health.heal(fight, target, health.constant(fight, flat(more)))


def mend(fight: Battle, target: Creature) -> None:
    target.sapped = 0
    if target.drained > 0 and not target.sheet.has_own_hp:
        before = target.max_hp
        target.max_hp += target.drained
        target.drained = 0
        if fight.listening:
            fight.tell(events.Drained(target.index, before, target.max_hp))


def revive(fight: Battle, target: Creature) -> None:
    target.max_hp = max(target.max_hp, i64(1))
    target.hp = 1
    target.sapped = min(target.sapped, target.sheet.strength - 1)
    health.wake(fight, target)
    target.mark(terms.PRONE)
    statuses.find_room(fight, target)


def overcomes(fight: Battle, caster: Creature, slot: i64, level: i64) -> bool:
    """A spell above the slot's level takes a check."""
    return level <= slot or checks.passes(fight, caster, caster.sheet.casting_check, 10 + level)


def dispel(fight: Battle, source: Creature, target: Creature, effect: Effect) -> None:
    """The spells on it, and those that it stands in."""
    tried: list[str] = []
    ended: list[str] = []
    for active in list(target.actives):
        status = active.status
        if status.level >= 0 and status.name not in tried:
            tried.append(status.name)
            if overcomes(fight, source, effect.level, status.level):
                ended.append(status.name)
        if status.name in ended:
            statuses.end(fight, target, active)
    for zone in list(fight.zones):
        power = zone.power()
        if (
            power.kind == SPELL
            and is_in(fight, zone, target)
            and overcomes(fight, source, effect.level, power.level)
        ):
            statuses.end_zone(fight, zone)
    if target.knacks & knacks.ANIMATED and not checks.saves(
        fight, target, terms.CON, effect.dc, effect.name, True
    ):
        statuses.begin(fight, target, DISPELLED_STATUS, source.index)
