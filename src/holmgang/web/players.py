"""The players' view. It is built from what they may know, and never by striking things out."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel

from holmgang.core.screen import Screen
from holmgang.report.words import catalogue, term
from holmgang.systems.dnd5e.state import Battle
from holmgang.systems.dnd5e.zone import Zone
from holmgang.table import LiveFight
from holmgang.table.live import keeper_of
from holmgang.table.views import Question
from holmgang.web import shapes
from holmgang.web.fighters import fighters_of
from holmgang.web.labels import labels_for
from holmgang.web.retelling import PLAIN_TO_SEE, Person, Retelling
from holmgang.web.terrain import Scenery, areas_in, scenery_of, zone_of

Health = Literal["word", "number"]
LOG_LINES = 60
# Each word for health, with the share that it is over and the share that stands for it.
HEALTH_WORDS = (
    (term("hurt"), 0.5, 0.75),
    (term("bloodied"), 0.25, 0.4),
    (term("near the end"), -1.0, 0.15),
)


class Seen(BaseModel):
    """A fighter as the players see it. `gauges` is empty where health shows as a word."""

    id: str
    name: str
    side: str
    player: bool
    fate: shapes.Word
    health: shapes.Word
    # Of full health. With no gauges it tells no more than the word does.
    share: float
    gauges: list[shapes.Gauge]
    conditions: list[shapes.Word]
    square: tuple[int, int] | None
    width: int
    height: int


class View(BaseModel):
    # Empty while anyone is secret or all foes hide, since it may give them away.
    name: str
    system: str
    round: int
    turn: str | None
    order: list[str]
    over: bool
    # None in a draw, and if nobody of that side is shown; `draw` tells which.
    winner: str | None
    draw: bool
    fighters: list[Seen]
    # None in a brawl.
    ground: Scenery | None
    # What is asked of a player.
    prompt: str | None
    log: list[shapes.Line]


def view_of(fight: LiveFight, lang: str, health: Health) -> View:
    keeper, labels = keeper_of(fight), labels_for(fight.system, lang)
    screen = keeper.restored()
    everyone = fighters_of(fight, screen, labels)
    shown = {fighter.id: fighter for fighter in everyone if is_shown(fighter)}
    people = [
        Person(e.name, e.side, e.player, e.index in keeper.position["secret"], e.id in shown)
        for e in (body.entrant for body in screen.fight.roster)
    ]
    places = {body.entrant.id: body.index for body in screen.fight.roster}
    tags = keeper.position["tags"]

    def as_seen(fighter: shapes.Fighter) -> Seen:
        who = places[fighter.id]
        known = known_conditions(screen, who, people, [name for on, name in tags if on == who])
        return seen(fighter, known, lang, health)

    asked = fight.question
    names = {id: fighter.name for id, fighter in shown.items()}
    sides = screen.fight.setting.sides
    retelling = Retelling(fight.system, people, sides, lang, health == "number")
    spoils = any(f.secret for f in everyone) or all(f.player for f in shown.values())
    return View(
        name="" if spoils and len(shown) < len(everyone) else fight.name,
        system=fight.system,
        round=fight.round,
        turn=turn_seen(fight, shown),
        order=[id for id in fight.order if id in shown],
        over=fight.over,
        winner=fight.winner if any(f.side == fight.winner for f in shown.values()) else None,
        draw=fight.over and fight.winner is None,
        fighters=[as_seen(fighter) for fighter in shown.values()],
        ground=ground_seen(screen, fight.system, lang, people),
        prompt=labels.players_prompt(asked, names) if asked and is_open(asked, shown) else None,
        log=list(retelling.lines(keeper.history.last_lines(4 * LOG_LINES)))[-LOG_LINES:],
    )


def turn_seen(fight: LiveFight, shown: dict[str, shapes.Fighter]) -> str | None:
    """A turn that is nobody's would tell of a secret fighter, so a neighbour seems to have it."""
    turn, order = fight.turn, list(fight.order)
    if turn is None or turn in shown:
        return turn
    if not fight[turn].secret or turn not in order:
        return None
    place = order.index(turn)
    nearest = [*reversed(order[:place]), *order[place + 1 :]]
    return next((id for id in nearest if id in shown and shown[id].fate.key == "standing"), None)


def is_shown(fighter: shapes.Fighter) -> bool:
    hiding = not fighter.player and any(c.key == "hidden" for c in fighter.conditions)
    return not (fighter.secret or hiding or fighter.fate.key == "removed")


def is_open(asked: Question, shown: dict[str, shapes.Fighter]) -> bool:
    names = {name for fighter in shown.values() for name in (fighter.name, fighter.side)}
    concerned = {asked.owner, asked.actor, asked.target} - {None}
    return asked.visibility == "everyone" and concerned <= set(shown) and set(asked.among) <= names


def known_conditions(
    screen: Screen[Any], who: int, people: list[Person], labels: list[str]
) -> set[str]:
    """A monster's spells and effects go by names that would tell what it has.

    So of a monster they know what shows and what they did to it. Of their own they know all but
    the names of monsters' zones, and of what someone unseen did.
    """
    fight, own = screen.fight, people[who].player
    known = set(PLAIN_TO_SEE)
    if own:
        known |= {*screen.condition_names, *labels, "concentrating", "readied"}
    if isinstance(fight, Battle):
        creature = fight.creatures[who]
        for active in creature.actives:
            source = people[active.source] if active.source >= 0 else people[who]
            if source.shown and (own or source.player):
                known.add(active.status.name)
        known |= {f"in {zone.power().name}" for zone in fight.zones if is_theirs(zone, people)}
        known |= {f"as {creature.sheet.form_name}"} if own else set()
    return known


def is_theirs(zone: Zone, people: list[Person]) -> bool:
    return people[zone.source.index].player and people[zone.source.index].shown


def ground_seen(
    screen: Screen[Any], system: str, lang: str, people: list[Person]
) -> Scenery | None:
    """A zone round someone who hides would tell where it is."""
    if screen.fight.ground.brawl:
        return None
    zones = []
    for zone in areas_in(screen.fight):
        source = people[zone.source.index]
        if source.shown or not (source.secret or zone.power().from_self):
            zones.append(zone_of(screen.fight, zone, named=is_theirs(zone, people)))
    return scenery_of(screen.fight, system, lang, zones)


def seen(fighter: shapes.Fighter, known: set[str], lang: str, health: Health) -> Seen:
    exact = fighter.player or health == "number"
    word, share = health_word(fighter, lang)
    return Seen(
        **fighter.model_dump(include={"id", "name", "side", "player", "square", "width", "height"}),
        fate=fighter.fate,
        health=word,
        share=fighter.health if exact else share,
        gauges=fighter.gauges if exact else [],
        conditions=[
            shapes.Word(key=condition.key, label=condition.label)
            for condition in fighter.conditions
            if condition.key in known
        ],
    )


def health_word(fighter: shapes.Fighter, lang: str) -> tuple[shapes.Word, float]:
    if fighter.fate.key != "standing":
        return fighter.fate, 0.0
    word, share = term("unhurt"), 1.0
    if fighter.health < 1:
        word, _, share = next(step for step in HEALTH_WORDS if fighter.health > step[1])
    return shapes.Word(key=word, label=catalogue(lang, "players").get(word, word)), share
