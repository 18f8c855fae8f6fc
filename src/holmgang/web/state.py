"""A fight as the game master's page shows it."""

from __future__ import annotations

import re
from typing import Any

from holmgang.systems.pentagram.screen import Screen as Pentagram
from holmgang.table import LiveFight, views
from holmgang.table.live import keeper_of
from holmgang.web import shapes
from holmgang.web.fighters import facts_of, fighters_of
from holmgang.web.labels import Labels, labels_for
from holmgang.web.sessions import recent_changes

LOG_LINES = 120
SQUARE = re.compile(r"(-?\d+),(-?\d+)")
OPPOSED = re.compile(r"(\d+)d10\u2264\d+ vs (\d+)d10\u2264\d+")
MOST_SUCCESSES = 20


def state_of(id: str, fight: LiveFight, lang: str) -> shapes.State:
    keeper = keeper_of(fight)
    labels, screen = labels_for(fight.system, lang), keeper.restored()
    fighters = fighters_of(fight, screen, labels)
    names = {member["id"]: member["name"] for member in keeper.cast["fighters"]}
    log = keeper.history.last_lines(LOG_LINES + 1)
    asked = fight.question
    is_turn = asked is not None and asked.why in screen.turn_choices
    question = question_of(asked, is_turn, labels, names) if asked else None
    if question and isinstance(screen, Pentagram):
        question.by_successes = by_successes(screen, question)
    return shapes.State(
        id=id,
        version=fight.version,
        name=fight.name,
        system=fight.system,
        round=fight.round,
        turn=fight.turn,
        order=list(fight.order),
        over=fight.over,
        winner=fight.winner,
        sides=[
            shapes.Side(name=side["name"], players=side.get("players", False))
            for side in keeper.cast["file"]["sides"]
        ],
        fighters=fighters,
        facts=facts_of(fight, screen, labels),
        labels={key: labels.word(key) for key in {k for f in fighters for k in f.numbers}},
        question=question,
        reminders=reminders_of(fight, labels, names),
        log=[line_of(line, labels) for line in log[-LOG_LINES:]],
        more_log=len(log) > LOG_LINES,
        can_undo=fight.can_undo,
        can_redo=fight.can_redo,
        machine_rolls=keeper.position["machine_rolls"],
    )


def line_of(line: dict[str, Any], labels: Labels) -> shapes.Line:
    told = views.line_of(line, labels.lang)
    is_foreign = told.kind == "override" and labels.lang != "en"
    text = labels.override(told.text, line["text"]["en"]) if is_foreign else told.text
    return shapes.Line(kind=told.kind, text=text)


def question_of(
    asked: views.Question, is_turn: bool, labels: Labels, names: dict[str, str]
) -> shapes.Question:
    def option(choice: views.Choice) -> shapes.Option:
        square = SQUARE.fullmatch(choice.name) if choice.verb == "to" else None
        return shapes.Option(
            label=choice.label,
            text=labels.option(choice),
            verb=choice.verb,
            name=choice.name,
            fighter=choice.fighter,
            square=square and (int(square[1]), int(square[2])),
        )

    return shapes.Question(
        kind=asked.kind,
        turn=is_turn and asked.kind == "choice",
        why=shapes.Word(key=asked.why, label=labels.word(asked.why)),
        prompt=labels.prompt(asked, names),
        owner=asked.owner,
        actor=asked.actor,
        target=asked.target,
        using=asked.using,
        options=[option(choice) for choice in asked.options],
        barred=[option(choice) for choice in asked.barred],
        dice=asked.dice,
        among=list(asked.among),
        outcomes=[
            shapes.Outcome(key=name, label=labels.word(name), chance=chance)
            for name, chance in asked.outcomes.items()
        ],
    )


def by_successes(screen: Pentagram, question: shapes.Question) -> dict[str, str]:
    """A tie goes to the best die, so it is left out. With two dice in all, a pair is the faces."""
    found = OPPOSED.fullmatch(question.dice or "")
    ours, theirs = (min(int(n), MOST_SUCCESSES) for n in found.groups()) if found else (0, 0)
    if not (ours and theirs and ours + theirs > 2):
        return {}
    roll, possible = screen.fight.opposed, {outcome.key for outcome in question.outcomes}
    named = {
        f"{one} {other}": roll.outcome_name(roll.classed(one, 0, other, 0))
        for one in range(ours + 1)
        for other in range(theirs + 1)
        if one != other or one == 0
    }
    return {pair: name for pair, name in named.items() if name in possible}


def reminders_of(fight: LiveFight, labels: Labels, names: dict[str, str]) -> list[shapes.Reminder]:
    """What was passed over, and those of the last change's lines that are easily missed."""
    keeper = keeper_of(fight)
    found = [
        shapes.Reminder(
            number=number,
            kind=passed["kind"],
            fighter=passed["owner"],
            text=labels.reminder(passed, names),
        )
        for number, passed in enumerate(p for one in recent_changes(fight) for p in one["passed"])
    ]
    ids = list(names)
    for line in keeper.history.logs[keeper.history.done[-1]]:
        event = line.get("event") or {}
        if line["kind"] == "warning" or is_easily_missed(event):
            found.append(
                shapes.Reminder(
                    number=None,
                    kind="notice" if event else "warning",
                    fighter=ids[event["who"]] if event else None,
                    text=views.line_of(line, labels.lang).text,
                )
            )
    return found


def is_easily_missed(event: dict[str, Any]) -> bool:
    match event:
        case {"type": "Recharged" | "DeathSaved"} | {"type": "Saved", "against": ""}:
            return True
        case {"type": "StatusChanged", "began": False, "name": name}:
            return name not in ("dodge", "help", "reckless")
        case {"type": "Noted", "what": "concentration ends" | "readied lapses" | "zone ends"}:
            return True
    return False
