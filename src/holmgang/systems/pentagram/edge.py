"""Rules 19 and 20: what a defender does with edge."""

from __future__ import annotations

from mypy_extensions import i64

from holmgang.systems.pentagram import codes, engagement, events, health, movement
from holmgang.systems.pentagram.state import Battle, Figure, bit


def ready_to_counter(fight: Battle, defender: Figure, attacker: Figure, defence: i64) -> i64:
    """Rule 20: one bit for each weapon that could counter after this defence."""
    ready: i64 = 0
    for weapon in defender.weapons:
        barred = weapon.needs_edge > 0 or (
            weapon.unwieldy and defence == codes.PARRY + weapon.number
        )
        if not barred and engagement.can_lunge(fight, defender, weapon, attacker):
            ready |= bit(weapon.number)
    return ready & ~defender.countered


def win(
    fight: Battle, defender: Figure, attacker: Figure, edge: i64, defence: i64, counterable: bool
) -> None:
    ready = ready_to_counter(fight, defender, attacker, defence) if counterable else i64(0)
    fight.purse.fill(edge, ready)
    fight.then(codes.SPEND_EDGE, defender.index, attacker.index)


def may_buy(fight: Battle, defender: Figure, purchase: i64) -> bool:
    purse = fight.purse
    if purchase >= codes.COUNTERATTACK:
        number = purchase - codes.COUNTERATTACK
        cost = defender.sheet.weapons[number].counter_cost()
        return purse.may_counter & bit(number) != 0 and cost <= purse.edge
    if purchase == codes.STEP_AWAY:
        if purse.steps_away or (fight.ground.brawl and defender.is_free()):
            return False
        return movement.has_room_to_step(fight, defender)
    return purchase != codes.SHED_STRESS or defender.stress > 0


def spend(fight: Battle, defender: Figure, attacker: Figure) -> None:
    """One purchase."""
    purse = fight.purse
    purchase = fight.choose(codes.PURCHASE, defender.index, attacker.index, purse.edge)
    cost: i64 = 1
    if purchase == codes.NOTHING_MORE:
        cost = purse.edge
    elif purchase == codes.GIVE_STRESS:
        attacker.stress += 1
    elif purchase == codes.SHED_STRESS:
        defender.stress -= 1
    elif purchase == codes.STEP_AWAY:
        purse.steps_away = True
    else:
        number = purchase - codes.COUNTERATTACK
        cost = defender.sheet.weapons[number].counter_cost()
        purse.counters |= bit(number)
        purse.may_counter &= ~bit(number)
        defender.countered |= bit(number)
    purse.edge -= cost
    if fight.listening:
        tell_purchase(fight, defender, attacker, purchase, cost)
    if purse.edge > 0:
        fight.then(codes.SPEND_EDGE, defender.index, attacker.index)
    else:
        deliver(fight, defender, attacker)


def tell_purchase(
    fight: Battle, defender: Figure, attacker: Figure, purchase: i64, cost: i64
) -> None:
    weapon: str | None = None
    stress: tuple[int, int] | None = None
    if purchase >= codes.COUNTERATTACK:
        weapon = defender.sheet.weapons[purchase - codes.COUNTERATTACK].name
    elif purchase == codes.GIVE_STRESS:
        stress = (int(attacker.stress) - 1, int(attacker.stress))
    elif purchase == codes.SHED_STRESS:
        stress = (int(defender.stress) + 1, int(defender.stress))
    name = codes.PURCHASES[min(purchase, i64(codes.COUNTERATTACK))]
    fight.tell(events.EdgeSpent(defender.index, attacker.index, name, cost, weapon, stress))


def deliver(fight: Battle, defender: Figure, attacker: Figure) -> None:
    """When all is spent come the counterattacks, and last the step away."""
    purse = fight.purse
    if purse.steps_away:
        fight.then(codes.STEP_BACK, defender.index)
    number: i64 = len(defender.sheet.weapons)
    while number > 0:
        number -= 1
        if purse.counters & bit(number):
            fight.then(codes.COUNTER, defender.index, attacker.index, number)
    purse.fill(0, 0)


def counter(fight: Battle, figure: Figure, foe: Figure, number: i64) -> None:
    if foe.is_held_by(figure):
        health.stress(fight, figure, 1, "countering")
        fight.then(codes.STRIKE, figure.index, foe.index, number, codes.COUNTERING)
    elif fight.listening:
        fight.tell(events.Did(figure.index, "lose the counterattack"))
