"""What is shown beside a fighter's name, and above them all. None of it is for the players."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from holmgang.core.screen import Screen
from holmgang.report.narration.system16 import INTENTS
from holmgang.systems.dnd5e.screen import Screen as Fifth
from holmgang.systems.pentagram.screen import Screen as Pentagram
from holmgang.systems.system16.screen import Screen as System16
from holmgang.table import FighterView, LiveFight
from holmgang.table.history import History
from holmgang.table.live import keeper_of
from holmgang.web.views.fight_schemas import Fact
from holmgang.web.views.labels import Labels

# A key, its label, and the text.
Found = Iterator[tuple[str, str, object]]


def facts_about(
    view: FighterView, who: int, screen: Screen[Any], labels: Labels, rolled: bool
) -> list[Fact]:
    """`rolled` is whether its initiative has been."""
    if view.fate in ("dead", "fled", "removed", "lost"):
        return []
    if isinstance(screen, Fifth):
        return listed(of_fifth(view, who, screen, labels, rolled))
    if isinstance(screen, Pentagram) and view.fate == "standing":
        return listed(of_pentagram(view, who, screen, labels, rolled))
    if isinstance(screen, System16) and view.fate == "standing":
        return listed(of_system16(who, screen, labels))
    return []


def listed(found: Found) -> list[Fact]:
    return [Fact(key=key, label=label, text=str(text)) for key, label, text in found]


def with_initiative(history: History) -> set[int]:
    """Those who have rolled it. The state cannot tell a roll of 0 from none, but the log can."""
    events = (line["event"] for line in history.log() if "event" in line)
    rolls = (event for event in events if event["type"] == "InitiativeRolled")
    return {who for roll in rolls for who in roll.get("group") or [roll["pool"]["who"]]}


def initiative(view: FighterView, labels: Labels, rolled: bool) -> Found:
    """It is 0 until it is rolled, and for good if the game master gives the order."""
    if rolled or view.numbers["initiative"]:
        yield "initiative", labels.word("initiative"), view.numbers["initiative"]


def of_fifth(view: FighterView, who: int, screen: Fifth, labels: Labels, rolled: bool) -> Found:
    yield "ac", labels.say("AC"), screen.fight.creatures[who].ac
    yield from initiative(view, labels, rolled)


def of_pentagram(
    view: FighterView, who: int, screen: Pentagram, labels: Labels, rolled: bool
) -> Found:
    yield "attack", labels.word("attack"), labels.dice(screen.attack_dice(who, 0))
    yield "defence", labels.word("defence"), labels.dice(screen.best_defence_dice(who))
    yield from initiative(view, labels, rolled)
    if foes := screen.fight.figures[who].engaged:
        yield "engaged", labels.say("engaged with"), ", ".join(map(screen.name, foes))
    if luck := view.numbers.get("luck"):
        yield "luck", labels.word("luck"), luck
    if edge := screen.edge_left(who):
        yield "edge", labels.say("edge"), edge


def of_system16(who: int, screen: System16, labels: Labels) -> Found:
    figure = screen.fight.figures[who]
    yield "defence", labels.say("defence"), figure.sheet.defence + figure.cover
    if intent := screen.intent(who):
        verb, weapon, whom = intent
        text = labels.say(INTENTS[verb], weapon=labels.name(weapon), whom=whom)
        yield "intent", labels.word("intent"), text


def facts_of(fight: LiveFight, screen: Screen[Any], labels: Labels) -> list[Fact]:
    if not isinstance(screen, System16) or fight.over or not fight.round:
        return []
    return listed(of_round(screen, turn_order_roll(keeper_of(fight).history), labels))


def of_round(screen: System16, rolled: dict[str, Any] | None, labels: Labels) -> Found:
    sides = screen.fight.setting.sides
    if rolled and (faces := rolled["throw"]["faces"]):
        names = [sides[side] for side in rolled["sides"]]
        text = ", ".join(f"{name} {face}" for name, face in zip(names, faces, strict=False))
        # Those who tied have rolled again.
        again = ", ".join(map(str, faces[len(names) :]))
        yield "turn_order_roll", labels.word("turn order"), f"{text} → {again}" if again else text
    if order := screen.order_of_sides(rolled["order"] if rolled else []):
        yield "order_of_sides", labels.say("order"), " → ".join(sides[side] for side in order)


def turn_order_roll(history: History) -> dict[str, Any] | None:
    """This round's. The state keeps no dice, so it is read from the log."""
    for number in reversed(history.done):
        for line in reversed(history.logs[number]):
            event: dict[str, Any] = line.get("event") or {}
            if event.get("type") in ("TurnOrderRolled", "RoundBegan"):
                return event if "order" in event else None
    return None
