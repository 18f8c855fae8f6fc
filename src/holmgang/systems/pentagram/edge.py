"""Rules 19 and 20: what a defender does with edge."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.systems.pentagram import engagement, events, health, movement, steps
from holmgang.systems.pentagram.state import Battle, Combatant, bit


def ready_to_counter(fight: Battle, defender: Combatant, attacker: Combatant, defence: i64) -> i64:
    """Rule 20: one bit for each weapon that could counter after this defence."""
    ready: i64 = 0
    for weapon in defender.weapons:
        barred = weapon.needs_edge > 0 or (
            weapon.unwieldy and defence == steps.PARRY + weapon.number
        )
        if not barred and engagement.can_lunge(fight, defender, weapon, attacker):
            ready |= bit(weapon.number)
    return ready & ~defender.countered


def win(
    fight: Battle,
    defender: Combatant,
    attacker: Combatant,
    edge: i64,
    defence: i64,
    counterable: bool,
) -> None:
    ready = ready_to_counter(fight, defender, attacker, defence) if counterable else i64(0)
    fight.edge_budget.fill(edge, ready)
    fight.then(steps.SPEND_EDGE, defender.index, attacker.index)


def may_buy(fight: Battle, defender: Combatant, purchase: i64) -> bool:
    budget = fight.edge_budget
    if purchase >= steps.COUNTERATTACK:
        number = purchase - steps.COUNTERATTACK
        cost = defender.sheet.weapons[number].counter_cost()
        return budget.may_counter & bit(number) != 0 and cost <= budget.edge
    if purchase == steps.STEP_AWAY:
        if budget.steps_away or (fight.ground.brawl and defender.is_free()):
            return False
        return movement.has_room_to_step(fight, defender)
    return purchase != steps.SHED_STRESS or defender.stress > 0


def spend(fight: Battle, defender: Combatant, attacker: Combatant) -> None:
    """One purchase."""
    budget = fight.edge_budget
    purchase = fight.choose(steps.PURCHASE, defender.index, attacker.index, budget.edge)
    cost: i64 = 1
    if purchase == steps.NOTHING_MORE:
        cost = budget.edge
    elif purchase == steps.GIVE_STRESS:
        attacker.stress += 1
    elif purchase == steps.SHED_STRESS:
        defender.stress -= 1
    elif purchase == steps.STEP_AWAY:
        budget.steps_away = True
    else:
        number = purchase - steps.COUNTERATTACK
        cost = defender.sheet.weapons[number].counter_cost()
        budget.counters |= bit(number)
        budget.may_counter &= ~bit(number)
        defender.countered |= bit(number)
    budget.edge -= cost
    if fight.listening:
        tell_purchase(fight, defender, attacker, purchase, cost)
    if budget.edge > 0:
        fight.then(steps.SPEND_EDGE, defender.index, attacker.index)
    else:
        carry_out_purchases(fight, defender, attacker)


def tell_purchase(
    fight: Battle, defender: Combatant, attacker: Combatant, purchase: i64, cost: i64
) -> None:
    weapon: str | None = None
    stress: tuple[int, int] | None = None
    if purchase >= steps.COUNTERATTACK:
        weapon = defender.sheet.weapons[purchase - steps.COUNTERATTACK].name
    elif purchase == steps.GIVE_STRESS:
        stress = (int(attacker.stress) - 1, int(attacker.stress))
    elif purchase == steps.SHED_STRESS:
        stress = (int(defender.stress) + 1, int(defender.stress))
    name = steps.PURCHASES[min(purchase, i64(steps.COUNTERATTACK))]
    fight.tell(events.EdgeSpent(defender.index, attacker.index, name, cost, weapon, stress))


def carry_out_purchases(fight: Battle, defender: Combatant, attacker: Combatant) -> None:
    """When all is spent come the counterattacks, and last the step away."""
    budget = fight.edge_budget
    if budget.steps_away:
        fight.then(steps.STEP_BACK, defender.index)
    number: i64 = len(defender.sheet.weapons)
    while number > 0:
        number -= 1
        if budget.counters & bit(number):
            fight.then(steps.COUNTER, defender.index, attacker.index, number)
    budget.fill(0, 0)


def counter(fight: Battle, fighter: Combatant, foe: Combatant, number: i64) -> None:
    if foe.is_held_by(fighter):
        health.stress(fight, fighter, 1, "countering")
        fight.then(steps.STRIKE, fighter.index, foe.index, number, steps.COUNTERING)
    elif fight.listening:
        fight.tell(events.Did(fighter.index, "lose the counterattack"))
