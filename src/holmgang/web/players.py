"""The players' view. It is built from what they may know, and never by striking things out.

The game master's log has monsters' numbers in nearly every line, so theirs is told anew.
"""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel

from holmgang.table import LiveFight
from holmgang.table.live import keeper_of
from holmgang.web import shapes
from holmgang.web.fighters import fighters_of
from holmgang.web.labels import Labels, labels_for

Health = Literal["word", "number"]
LOG_LINES = 60
# A monster's spells and effects go by names that would tell what it has.
PLAIN_TO_SEE = frozenset(
    {
        *("blinded", "charmed", "deafened", "frightened", "grappled", "incapacitated"),
        *("invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned"),
        *("unconscious", "dodge", "fleeing", "engaged", "fumbled"),
    }
)
DEEDS = (
    *("falls", "dies", "dies outright", "stable", "wakes", "knocked out", "flees"),
    *("stands up", "knocked prone", "dashes", "dodges", "disengages"),
)


class Seen(BaseModel):
    """A fighter as the players see it. `gauges` is empty where health shows as a word."""

    id: str
    name: str
    side: str
    player: bool
    fate: shapes.Word
    health: shapes.Word
    gauges: list[shapes.Gauge]
    conditions: list[shapes.Word]
    square: tuple[int, int] | None
    width: int
    height: int


class View(BaseModel):
    name: str
    system: str
    round: int
    turn: str | None
    order: list[str]
    over: bool
    winner: str | None
    fighters: list[Seen]
    # What is asked of a player.
    prompt: str | None
    log: list[shapes.Line]


def view_of(fight: LiveFight, lang: str, health: Health) -> View:
    keeper, labels = keeper_of(fight), labels_for(fight.system, lang)
    everyone = fighters_of(fight, keeper.restored(), labels)
    shown = {f.id: seen(f, labels, health) for f in everyone if is_shown(f)}
    names = {id: fighter.name for id, fighter in shown.items()}
    asked = fight.question
    concerned = {asked.actor, asked.target} - {None} if asked else set()
    theirs = asked and asked.visibility == "everyone" and {asked.owner, *concerned} <= set(shown)
    by_place = [names.get(member["id"]) for member in keeper.cast["fighters"]]
    told = (tell(line, by_place, labels) for line in keeper.history.last_lines(4 * LOG_LINES))
    return View(
        name=fight.name,
        system=fight.system,
        round=fight.round,
        turn=fight.turn if fight.turn in shown else None,
        order=[id for id in fight.order if id in shown],
        over=fight.over,
        winner=fight.winner,
        fighters=list(shown.values()),
        prompt=labels.players_prompt(asked, names) if asked and theirs else None,
        log=[line for line in told if line][-LOG_LINES:],
    )


def is_shown(fighter: shapes.Fighter) -> bool:
    hiding = not fighter.player and any(c.key == "hidden" for c in fighter.conditions)
    return not (fighter.secret or hiding or fighter.fate.key == "removed")


def seen(fighter: shapes.Fighter, labels: Labels, health: Health) -> Seen:
    word = health_word(fighter)
    return Seen(
        **fighter.model_dump(include={"id", "name", "side", "player", "square", "width", "height"}),
        fate=fighter.fate,
        health=shapes.Word(key=word, label=labels.word(word)),
        gauges=fighter.gauges if fighter.player or health == "number" else [],
        conditions=[
            shapes.Word(key=condition.key, label=condition.label)
            for condition in fighter.conditions
            if fighter.player or condition.key in PLAIN_TO_SEE
        ],
    )


def health_word(fighter: shapes.Fighter) -> str:
    if fighter.fate.key != "standing":
        return fighter.fate.key
    share = fighter.health
    if share >= 1:
        return "unhurt"
    return "hurt" if share > 0.5 else "bloodied" if share > 0.25 else "near the end"


def tell(line: dict[str, Any], names: list[str | None], labels: Labels) -> shapes.Line | None:
    """Nothing is told that names someone who is not shown."""
    event = line.get("event") or {}
    people = {key: names[event[key]] for key in ("who", "whom") if event.get(key) is not None}
    if None in people.values():
        return None
    if event.get("type") in ("RoundBegan", "TurnBegan") or is_without_numbers(event):
        return shapes.Line(kind=line["kind"], text=line["text"][labels.lang])
    text = sentence(event, people, labels)
    return None if text is None else shapes.Line(kind="event", text=text)


def is_without_numbers(event: dict[str, Any]) -> bool:
    match event:
        case {"type": "Noted", "what": what}:
            return what in DEEDS
        case {"type": "Fled" | "FateChanged" | "Ended"}:
            return True
    return False


def sentence(event: dict[str, Any], people: dict[str, Any], labels: Labels) -> str | None:
    match event:
        case {"type": "Attacked"} if "whom" in people:
            hit = event["hit"] if "hit" in event else "hit" in event["outcome"].split()
            if hit:
                return labels.say("{who} hits {whom}.", **people)
            return labels.say("{who} misses {whom}.", **people)
        case {"type": "Damaged"} if people:
            return labels.say("{who} is hurt.", **people) if is_felt(event) else None
        case {"type": "Wounded", "wounds": [before, after]} if after > before:
            return labels.say("{who} is hurt.", **people)
        case {"type": "Healed", "temporary": False}:
            return labels.say("{who} is healed.", **people)
        case {"type": "Saved", "success": True, "against": against} if against:
            return labels.say("{who} makes a saving throw.", **people)
        case {"type": "Saved", "success": False, "against": against} if against:
            return labels.say("{who} fails a saving throw.", **people)
    return None


def is_felt(event: dict[str, Any]) -> bool:
    return bool(event.get("total", event.get("damage")))
