"""Fights on open ground: ready characters against a dragon, and what a crowd costs per attack."""

import time

import holmgang
from holmgang.analysis.user_tactics.assignment import new_fights
from holmgang.core.simulation import Simulation
from holmgang.systems.dnd5e.model.events import Attacked


def timed(encounter, fights):
    """CPU-seconds, with building the fight, and two figures for the checksum."""
    started = time.process_time()
    result = holmgang.simulate(encounter, fights=fights, seed=1)
    return time.process_time() - started, result.sides[0].win, result.rounds.mean


def dragon(size, fights):
    return timed(holmgang.load("example:green-dragon"), fights)


def attacks_per_fight(encounter, fights):
    [fight] = new_fights(encounter, None)
    fight.listening = True
    attacks = 0
    for number in range(1, fights + 1):
        fight.events.clear()
        Simulation(1).play(fight, number)
        attacks += sum(isinstance(event, Attacked) for event in fight.events)
    return attacks / fights


def crowds(encounter_of, laps, scale):
    """The attacks are counted in the first tenth of the fights that are timed."""
    print(f"\n{'open ground':<16} attacks a fight  microseconds an attack")
    for tactics in ("plain", "smart"):
        fights = {4: max(20_000 // scale, 10), 40: max(600 // scale, 10)}
        encounters = {size: encounter_of(size, tactics=tactics, distance=30) for size in fights}
        best = dict.fromkeys(fights, float("inf"))
        for _ in range(laps):
            for size, encounter in encounters.items():
                best[size] = min(best[size], timed(encounter, fights[size])[0] / fights[size])
        cost = {}
        for size, encounter in encounters.items():
            attacks = attacks_per_fight(encounter, fights[size] // 10)
            cost[size] = 1e6 * best[size] / attacks
            print(f"{f'{size} v {size}, {tactics}':<16} {attacks:15.1f} {cost[size]:23.2f}")
        print(f"40 v 40 costs {cost[40] / cost[4]:.2f} times as much per attack (target: 3)")
