"""Which answers are worth `expert`'s playouts. It leaves out only what plainly does nothing.

What the file tells `smart`, whom to strike and when to flee, holds for `expert` too.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from holmgang.core import paths
from holmgang.core.fight import NOBODY
from holmgang.core.ground import square_of
from holmgang.systems.pentagram import engagement, legal_choices, movement, steps
from holmgang.systems.pentagram.positioning import best_range, distance_after, morale_is_broken
from holmgang.systems.pentagram.state import Battle, Combatant

# Of a crowd, only so many are tried as targets, and so many are walked towards.
MOST_TARGETS: Final = 6
MOST_APPROACHED: Final = 3
MOST_STEPS: Final = 4


def to_choice(
    fight: Battle, choice: i64, me: Combatant, whom: i64, what: i64, advice: i64
) -> list[int]:
    # Whoever leaves does not win, so playouts would overrule any `morale`.
    if choice == steps.FOR_GOOD:
        return []
    if choice == steps.SQUARE:
        flees = what == steps.FLEE and morale_is_broken(fight, me)
        return [] if flees else squares(fight, me, what)
    if choice == steps.PURCHASE and advice == steps.STEP_AWAY and morale_is_broken(fight, me):
        return []
    legal = [int(o.code) for o in legal_choices.of_fighter(fight, choice, me, whom, what)]
    if choice == steps.ACTION:
        return actions(fight, me, legal, advice)
    if choice == steps.TARGET or choice == steps.ENGAGE_WHOM:
        if advice == fight.preferred_target(me):
            return []
        return nearest_first(fight, me, legal)[:MOST_TARGETS]
    if choice == steps.STEP_TO:
        rooms = sorted([(-int(paths.distance_to_nearest_foe(fight, me, s)), s) for s in legal])
        return [square for _, square in rooms[:MOST_STEPS]]
    return legal


def actions(fight: Battle, me: Combatant, legal: list[int], advice: i64) -> list[int]:
    if advice == steps.FLEE and morale_is_broken(fight, me):
        return []
    idle: list[int] = [steps.SHOUT, steps.IMPROVISE]
    if me.stress == 0:
        idle.append(steps.RECOVER)
    if me.is_free():
        # It is then no more than a run.
        idle.append(steps.FLEE)
    favourite = fight.preferred_target(me)
    if favourite != NOBODY:
        foe = fight.combatants[favourite]
        others = [
            int(steps.ATTACK + weapon.number)
            for weapon in me.weapons
            if not engagement.can_attack(fight, me, weapon, foe)
        ]
        # It may strike someone else only where `smart` has to.
        if int(advice) not in others:
            idle += others
    return [action for action in legal if action not in idle]


def nearest_first(fight: Battle, me: Combatant, foes: list[int]) -> list[int]:
    """Of those equally near, the most hurt."""
    ranked = [
        (int(fight.ground.distance(me, foe)), foe.apparent_health(), int(foe.index))
        for foe in [fight.combatants[index] for index in foes]
    ]
    return [index for _, _, index in sorted(ranked)]


def squares(fight: Battle, me: Combatant, action: i64) -> list[int]:
    """Away from all foes; and for each, where it can strike, engage, or wait beyond a charge."""
    budget = movement.paces(fight, me, action)
    found: list[int] = [square_of(me), paths.retreat_square(fight, me, budget)]
    favourite = fight.preferred_target(me)
    foes = [int(foe.index) for foe in fight.combatants if me.fights(foe)]
    if favourite != NOBODY:
        foes = [int(favourite)]
    for index in nearest_first(fight, me, foes)[:MOST_APPROACHED]:
        foe = fight.combatants[index]
        nearer = distance_after(fight, me, foe, action)
        safe = movement.charge_range(foe) + 1
        distances = [int(best_range(weapon, nearer)) for weapon in me.weapons]
        distances += [int(me.reach + engagement.LUNGE), int(safe)]
        for within in dict.fromkeys(distances):
            found.append(paths.approach(fight, me, foe, within, budget))
        found.append(paths.retreat_square(fight, me, budget, safe))
    return found
