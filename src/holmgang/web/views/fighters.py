"""Each fighter as the game master's page shows it."""

from __future__ import annotations

from typing import Any

from holmgang.core.screen import Screen
from holmgang.files.games import game_named
from holmgang.systems.dnd5e.screen import Screen as Fifth
from holmgang.systems.system16.state import ROLL_HEALTH
from holmgang.table import FighterView, LiveFight, timers
from holmgang.table.live import keeper_of
from holmgang.web.views.aliases import names_for_players
from holmgang.web.views.facts import facts_about, facts_of, with_initiative
from holmgang.web.views.fight_schemas import Fact, Fighter, Gauge, Lasting, Word
from holmgang.web.views.labels import Labels

__all__ = ["facts_of", "fighters_of"]

DEATH_SAVES = {"death_save_successes": 3, "death_save_failures": 3}


def fighters_of(fight: LiveFight, screen: Screen[Any], labels: Labels) -> list[Fighter]:
    """`screen` holds the fight as it stood when the step in progress began."""
    places = {member["id"]: who for who, member in enumerate(keeper_of(fight).cast["fighters"])}
    lens, roster = game_named(fight.system).lens(screen.fight), screen.fight.roster
    views, shown = fight.fighters, []
    at_zero = any(view.numbers.get("initiative") == 0 for view in views)
    rolled = with_initiative(keeper_of(fight).history) if at_zero else set()
    known_as = names_for_players(keeper_of(fight))
    timed = keeper_of(fight).position.get("timers", [])
    for view in views:
        who = places[view.id]
        alias = Fact(key="alias", label=labels.say("to the players"), text=known_as[who])
        full = int(lens.full_health(who))
        shown.append(
            Fighter(
                id=view.id,
                name=view.name,
                side=view.side,
                player=view.player,
                fate=Word(key=view.fate, label=fate_word(view, labels)),
                square=view.square,
                width=roster[who].width,
                height=roster[who].height,
                automatic=view.automatic,
                machine_dice=view.machine_dice,
                secret=view.secret,
                health=min(int(lens.health(who)) / full, 1.0) if full else 1.0,
                gauges=[
                    Gauge(key=key, label=labels.word(key), value=view.numbers[key], most=most)
                    for key, most in gauged(view, who, screen, labels.system, full).items()
                ],
                numbers=view.numbers,
                conditions=conditions_of(view, who, screen, labels, timed)
                if view.conditions
                else [],
                facts=facts_about(view, who, screen, labels, who in rolled)
                + [alias] * (alias.text != view.name),
            )
        )
    return shown


def fate_word(view: FighterView, labels: Labels) -> str:
    """In fifth edition, whoever is down and not dying is stable."""
    is_stable = labels.system == "dnd5e" and view.fate == "out" and view.player
    return labels.say("stable") if is_stable else labels.word(view.fate)


def gauged(
    view: FighterView, who: int, screen: Screen[Any], system: str, full: int
) -> dict[str, int | None]:
    """The numbers to show as gauges, each with its most."""
    numbers = view.numbers
    if system == "dnd5e":
        temporary = {"temp_hp": None} if numbers["temp_hp"] else {}
        return {
            **temporary,
            "hp": numbers["max_hp"],
            **(DEATH_SAVES if view.fate == "dying" else {}),
        }
    if system == "pentagram":
        # One wound more than it bears puts it out.
        return {"wounds": full - 1, "stress": None} | (
            {"fatigue": None} if numbers.get("fatigue") else {}
        )
    if system == "system16":
        unrolled = any((step.kind, step.who) == (ROLL_HEALTH, who) for step in screen.steps())
        mosts = {key: numbers[f"full_{key}"] for key in ("endurance", "life")}
        return {key: most for key, most in mosts.items() if most or not unrolled}
    health = screen.fight.pieces[who].health
    # A plug-in need not say which of its numbers is health.
    return {health: full} if health else dict.fromkeys(numbers)


def conditions_of(
    view: FighterView, who: int, screen: Screen[Any], labels: Labels, timed: list[timers.Timer]
) -> list[Lasting]:
    rounds = screen.rounds_left(who)
    rounds |= {timer[1]: timers.rounds_left(screen, timer) for timer in timed if timer[0] == who}
    words = {name: labels.word(name) for name in view.conditions}
    if isinstance(screen, Fifth):
        if "concentrating" in words and (spell := screen.concentrates_on(who)):
            words["concentrating"] = labels.say("concentrating on {name}", name=spell)
        if "exhaustion" in words:
            words["exhaustion"] += f" {view.numbers['exhaustion']}"
    return [Lasting(key=name, label=word, rounds=rounds.get(name)) for name, word in words.items()]
