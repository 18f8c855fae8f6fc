"""One attack, looked at closely: the real rules, run with every outcome of their rolls."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from holmgang.analysis.exact.exact_driver import ExactDriver
from holmgang.analysis.games.registry import analysis_for
from holmgang.analysis.plain_data import as_json
from holmgang.core import paths
from holmgang.core.distributions import mean
from holmgang.core.errors import InputError, picked, wrong_type
from holmgang.core.ground import square_at
from holmgang.core.messages import Message
from holmgang.core.screen import AttackResult, Screen
from holmgang.files.encounter import Encounter, Ignored, entry_of, new_fight
from holmgang.files.games import game_named

MOST_PACES = 1000
MOST_RUNS = 300_000
FARTHEST = 10_000
NO_ATTACK = AttackResult("miss", "no attack")


@dataclass(frozen=True)
class AttackOdds:
    """`miss`, `hit` and `critical` add up to 1. `harm` is damage or wounds, misses included."""

    system: str
    attacker: str
    target: str
    weapon: str
    # In feet or metres; None in a brawl.
    distance: int | None
    miss: float
    hit: float
    critical: float
    # In the game's own words: for Pentagram, the winner and the edge.
    outcomes: dict[str, float]
    harm_name: str
    harm: dict[int, float]
    mean_harm: float
    drop: float
    ignored: tuple[Ignored, ...]
    simplified: tuple[Ignored, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return dict(as_json(self))


def attack_odds(
    encounter: Encounter,
    attacker: str,
    target: str | None = None,
    weapon: str | None = None,
    *,
    distance: float | None = None,
) -> AttackOdds:
    """One attack on a fresh target: the nearest foe and the first weapon, unless others are named.

    It is made from where the attacker starts, or from as far as the weapon reaches if that is
    nearer, or from `distance`. The target defends and reacts by its tactics.
    """
    if not isinstance(distance, int | float | None):
        raise wrong_type("a number for the distance", distance)
    entry = entry_of(encounter)
    fight = new_fight(encounter)
    screen = game_named(entry.system).screen(fight)
    # The name of a `count` stands for the first of them.
    names = (
        [fighter.name for fighter in encounter.fighters],
        [fighter.id for fighter in encounter.fighters],
        [seat.entry.name for seat in entry.seats()],
    )
    who = picked("fighter", attacker, *names)
    whom = picked("fighter", target, *names) if target else fight.nearest_foe(fight.roster[who])
    attacks = screen.attacks(who)
    if not attacks:
        raise InputError(Message("{name} has no attack to look at", name=names[0][who]))
    if who == whom or whom < 0:
        raise InputError(Message("{name} needs someone else to attack", name=names[0][who]))
    number = picked("attack", weapon, [name for name, _ in attacks]) if weapon else 0
    squares = take_position(screen, who, whom, attacks[number], distance, entry.square)
    if analysis_for(encounter.system).has_total_cover(fight, who, whom):
        raise InputError(
            Message(
                "{name} has total cover, and cannot be attacked from there", name=names[0][whom]
            )
        )
    fight.agenda.clear()
    screen.attack(who, whom, number)
    screen.roll_health(whom)
    kinds = dict.fromkeys(("miss", "hit", "critical"), 0.0)
    outcomes: dict[AttackResult, float] = defaultdict(float)
    harms: dict[int, float] = defaultdict(float)
    drop = 0.0
    for verdict, harm, dropped, chance in endings(screen, who, whom):
        kinds[verdict.kind] += chance
        outcomes[verdict] += chance
        harms[harm] += chance
        drop += chance * dropped
    concerned = {seat.entry.name for seat in entry.seats() if seat.setup.index in (who, whom)}
    return AttackOdds(
        encounter.system,
        names[0][who],
        names[0][whom],
        attacks[number][0],
        None if squares is None else squares * entry.square,
        kinds["miss"],
        kinds["hit"],
        kinds["critical"],
        {verdict.name: outcomes[verdict] for verdict in sorted(outcomes, key=lambda v: v.rank)},
        screen.harm_name,
        dict(sorted(harms.items())),
        mean(harms),
        drop,
        tuple(ignored for ignored in encounter.ignored if ignored.fighter in concerned),
        tuple(each for each in encounter.simplified if each.fighter in concerned),
    )


def take_position(
    screen: Screen[Any], who: int, whom: int, attack: tuple[str, int], at: float | None, unit: int
) -> int | None:
    fight = screen.fight
    name, reach = attack
    if fight.ground.brawl:
        if at is not None:
            raise InputError("nobody has a place in a brawl; give the file a distance")
        return None
    attacker, target = fight.roster[who], fight.roster[whom]
    squares: int = fight.ground.distance(attacker, target)
    farthest = min(reach * unit, FARTHEST)
    if at is not None and not 0 < at <= farthest:
        raise InputError(
            Message(
                "the distance for {name} is above 0 and at most {most}, not {found:g}",
                name=name,
                most=farthest,
                found=at,
            )
        )
    wanted = min(squares, reach) if at is None else math.ceil(at / unit)
    if wanted != squares and fight.ground.mapped:
        if at is not None:
            raise InputError("on a map, give the two their squares with `at` instead of a distance")
        attacker.height = target.height if attacker.flies else 0
        fight.move(attacker, paths.approach(fight, attacker, target, wanted, MOST_PACES))
        wanted = fight.ground.distance(attacker, target)
        if wanted > reach:
            raise InputError(
                Message(
                    "{name} finds no way to within reach of {target}",
                    name=screen.name(who),
                    target=screen.name(whom),
                )
            )
    elif wanted != squares:
        beyond = attacker.x > target.x
        x = (
            target.x + target.width - 1 + wanted
            if beyond
            else target.x - attacker.width + 1 - wanted
        )
        attacker.height = target.height = 0
        fight.move(attacker, square_at(x, target.y))
    return wanted


def endings(
    screen: Screen[Any], who: int, whom: int
) -> Iterator[tuple[AttackResult, int, bool, float]]:
    """Runs the agenda out, a step at a time, merging what has become equal."""
    fight = screen.fight
    fight.driver = driver = ExactDriver()
    fight.listening = True
    branches = {(fight.pack(), NO_ATTACK, 0): 1.0}
    runs = 0
    while branches:
        following: dict[tuple[tuple[int, ...], AttackResult, int], float] = defaultdict(float)
        for (packed, before, harm), chance in branches.items():
            driver.start()
            while runs := runs + 1:
                if runs > MOST_RUNS:
                    raise InputError("this attack has too many outcomes to work out exactly")
                fight.unpack(packed)
                fight.events.clear()
                fight.step()
                verdicts = [screen.verdict(event, who) for event in fight.events]
                verdict = next(filter(None, reversed(verdicts)), before)
                total = harm + sum(screen.harm(event, whom) for event in fight.events)
                if fight.over or not fight.agenda.depth:
                    yield verdict, total, fight.roster[whom].was_down, chance * driver.chance
                else:
                    following[fight.pack(), verdict, total] += chance * driver.chance
                if not driver.advance():
                    break
        branches = following
