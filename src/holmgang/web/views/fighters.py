"""Each fighter as the game master's page shows it."""

from __future__ import annotations

from typing import Any

from holmgang.core.screen import Screen
from holmgang.files.games import game_named
from holmgang.table import LiveFight, timers
from holmgang.table.history import History
from holmgang.table.live import recorder_of
from holmgang.web.games.base import Facts, Game
from holmgang.web.games.registry import game_of
from holmgang.web.schemas.fight_schemas import Fact, Gauge, ShownCondition, ShownFighter, Word
from holmgang.web.views.aliases import names_for_players
from holmgang.web.wording.labels import Labels

GONE = ("dead", "fled", "removed", "lost")


def fighters_of(fight: LiveFight, screen: Screen[Any], labels: Labels) -> list[ShownFighter]:
    """`screen` holds the fight as it stood when the step in progress began."""
    places = {member["id"]: who for who, member in enumerate(recorder_of(fight).setup["fighters"])}
    lens, roster = game_named(fight.system).lens(screen.fight), screen.fight.roster
    game, views, shown = game_of(fight.system), fight.fighters, []
    at_zero = any(view.numbers.get("initiative") == 0 for view in views)
    rolled = with_initiative(game, recorder_of(fight).history) if at_zero else set()
    known_as = names_for_players(recorder_of(fight))
    timed = recorder_of(fight).position.get("timers", [])
    for view in views:
        who = places[view.id]
        alias = Fact(key="alias", label=labels.say("to the players"), text=known_as[who])
        full = int(lens.full_health(who))
        rounds = rounds_left(screen, who, timed) if view.conditions else {}
        facts = game.fighter_facts(screen, who, view, labels, who in rolled)
        shown.append(
            ShownFighter(
                id=view.id,
                name=view.name,
                side=view.side,
                player=view.player,
                fate=Word(key=view.fate, label=game.fate_word(view, labels)),
                square=view.square,
                width=roster[who].width,
                height=roster[who].height,
                automatic=view.automatic,
                machine_dice=view.machine_dice,
                secret=view.secret,
                health=min(int(lens.health(who)) / full, 1.0) if full else 1.0,
                gauges=[
                    Gauge(key=key, label=labels.word(key), value=view.numbers[key], most=most)
                    for key, most in game.gauges(screen, who, view, full).items()
                ],
                numbers=view.numbers,
                conditions=[
                    ShownCondition(
                        key=name,
                        label=game.condition_word(screen, who, view, name, labels),
                        rounds=rounds.get(name),
                    )
                    for name in dict.fromkeys(view.conditions)
                ],
                facts=([] if view.fate in GONE else listed(facts))
                + [alias] * (alias.text != view.name),
            )
        )
    return shown


def listed(facts: Facts) -> list[Fact]:
    return [Fact(key=key, label=label, text=str(text)) for key, label, text in facts]


def with_initiative(game: Game[Any], history: History) -> set[int]:
    """Those who have rolled it. The state cannot tell a roll of 0 from none, but the log can."""
    events = (line["event"] for line in history.log() if "event" in line)
    return {who for event in events for who in game.rolled_initiative(event)}


def rounds_left(screen: Screen[Any], who: int, timed: list[timers.Timer]) -> dict[str, int]:
    by_table = {timer[1]: timers.rounds_left(screen, timer) for timer in timed if timer[0] == who}
    return screen.rounds_left(who) | by_table
