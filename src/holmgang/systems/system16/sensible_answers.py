"""Which answers are worth `expert`'s playouts. It leaves out only what plainly does nothing.

What the file tells `smart`, whom to strike and when to flee, holds for `expert` too.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import square_of, x_of, y_of
from holmgang.systems.system16 import cover_choice, legal_choices, state
from holmgang.systems.system16.attack_value import can_reach
from holmgang.systems.system16.movement import paces_for
from holmgang.systems.system16.positioning import morale_is_broken
from holmgang.systems.system16.sheet import Weapon
from holmgang.systems.system16.state import ATTACK, Battle, Combatant

# Of a crowd, only so many are tried as targets, and so many are run towards.
MOST_TARGETS: Final = 6
MOST_APPROACHED: Final = 3


def to_choice(
    fight: Battle, choice: i64, me: Combatant, whom: i64, what: i64, advice: i64
) -> list[int]:
    if choice == state.SQUARE:
        if whom != NOBODY:
            return squares_beside(fight, me, fight.combatants[whom], what)
        return squares(fight, me, what)
    if choice == state.TARGET:
        return targets(fight, me, me.sheet.weapons[what - ATTACK], advice)
    if choice == state.PURSUE and morale_is_broken(fight, me):
        return []
    legal = [int(option.code) for option in legal_choices.options(fight, choice, me.index, what)]
    if choice == state.INTENT or choice == state.NEW_INTENT:
        usual = fight.advise(state.INTENT, me.index, 0, 0)
        # Whoever flees does not win, so playouts would overrule any `morale`.
        if usual == state.FLEE:
            return []
        if choice == state.INTENT:
            return [intent for intent in legal if is_sensible(fight, me, intent, usual)]
    return legal


def is_sensible(fight: Battle, me: Combatant, intent: i64, usual: i64) -> bool:
    if intent < ATTACK:
        if intent == state.MAKE_READY:
            return not fight.ground.brawl and me.speed() > 0
        if intent == state.NOTHING:
            return not fight.ground.brawl
        return intent == state.ONLY_RUN or intent == state.RETREAT
    weapon = me.sheet.weapons[intent - ATTACK]
    favourite = fight.preferred_target(me)
    if usual >= ATTACK and fight.advise(state.TARGET, me.index, 0, usual) == favourite:
        return fight.advise(state.TARGET, me.index, 0, intent) == favourite
    return any(me.fights(foe) and can_reach(fight, me, weapon, foe) for foe in fight.combatants)


def foes_by_distance(fight: Battle, me: Combatant) -> list[Combatant]:
    """Of those equally near, the most hurt comes first."""
    ranked = [
        (int(fight.ground.distance(me, foe)), foe.apparent_health(), int(foe.index))
        for foe in fight.combatants
        if me.fights(foe)
    ]
    return [fight.combatants[index] for _, _, index in sorted(ranked)]


def targets(fight: Battle, me: Combatant, weapon: Weapon, advice: i64) -> list[int]:
    if advice == fight.preferred_target(me):
        return []
    foes = [foe for foe in foes_by_distance(fight, me) if can_reach(fight, me, weapon, foe)]
    return [int(foe.index) for foe in foes[:MOST_TARGETS]]


def squares_beside(fight: Battle, me: Combatant, foe: Combatant, intent: i64) -> list[int]:
    """Of the squares that it can strike from, the nearest to its other foes and the farthest."""
    ranked: list[tuple[int, int]] = []
    for square in paths.reachable(fight, me, paces_for(fight, me, intent)):
        if fight.ground.distance_from(square, me, foe) <= 1:
            room: i64 = 0
            for other in fight.combatants:
                if me.fights(other):
                    room += fight.ground.straight_distance(me, x_of(square), y_of(square), other)
            ranked.append((int(room), square))
    ranked.sort()
    return [square for _, square in ranked[:1] + ranked[-1:]]


def squares(fight: Battle, me: Combatant, intent: i64) -> list[int]:
    """Away from all foes, or into cover; and for each foe, into range or just beyond its charge."""
    paces = paces_for(fight, me, intent)
    found: list[int] = [square_of(me), paths.retreat_square(fight, me, paces)]
    found.append(cover_choice.better_place(fight, me))
    favourite = fight.preferred_target(me)
    foes = foes_by_distance(fight, me) if favourite == NOBODY else [fight.combatants[favourite]]
    for foe in foes[:MOST_APPROACHED]:
        safe = foe.speed() + 2
        distances = [int(weapon.normal) for weapon in me.sheet.weapons]
        for within in dict.fromkeys([*distances, int(me.speed() + 1), int(safe)]):
            found.append(paths.approach(fight, me, foe, within, paces))
        found.append(paths.retreat_square(fight, me, paces, safe))
    return found
