"""A fight as the game master's page shows it."""

from __future__ import annotations

from collections import Counter
from typing import Any

from holmgang.core.screen import Screen
from holmgang.report.translation import term
from holmgang.table import LiveFight, views
from holmgang.table.autoplay import Autoplay
from holmgang.table.broken_rules import RULES
from holmgang.table.live import recorder_of
from holmgang.web.games.base import AskedDice, Game
from holmgang.web.games.registry import game_of, labels_of
from holmgang.web.schemas import fight_schemas
from holmgang.web.services.going_back import is_worth_telling, replay_in
from holmgang.web.views.fighters import fighters_of, listed
from holmgang.web.views.moments import Moments
from holmgang.web.wording.labels import Labels

LOG_LINES = 120


def state_of(
    id: str, fight: LiveFight, lang: str, asks_less: bool = False
) -> fight_schemas.FightState:
    recorder, game, asked = recorder_of(fight), game_of(fight.system), fight.question
    dice = game.asked_dice(recorder, asked) if asked and asked.kind == "roll" else AskedDice("", "")
    labels, screen = labels_of(fight, lang), recorder.restored()
    fighters = fighters_of(fight, screen, labels)
    names = {member["id"]: member["name"] for member in recorder.setup["fighters"]}
    log = recorder.history.last_lines(LOG_LINES + 1)
    question = question_of(asked, dice, game, screen, labels, names) if asked else None
    notes, moments = recorder.position.get("aside", {}), Moments(fight, labels)
    autoplay = Autoplay(fight, asks_less, notes.get("under_way"))
    if question and asked:
        add_details(question, asked, autoplay, labels)
    is_under_way = fight.round and not fight.over
    facts = listed(game.round_facts(screen, recorder.history, labels)) if is_under_way else []
    return fight_schemas.FightState(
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
            fight_schemas.ShownSide(name=side["name"], players=side.get("players", False))
            for side in recorder.setup["file"]["sides"]
        ],
        fighters=fighters,
        facts=facts + standing_orders(autoplay, labels),
        labels={key: labels.word(key) for key in {k for f in fighters for k in f.numbers}},
        question=question,
        reminders=moments.reminders(),
        log=[line_of(line, labels) for line in log[-LOG_LINES:]],
        more_log=len(log) > LOG_LINES,
        can_undo=fight.can_undo,
        can_redo=fight.can_redo,
        machine_rolls=recorder.position["machine_rolls"],
        next=autoplay.what_is_next(replay_in(notes)),
        last=moments.last() if fight.can_undo else "",
        later=sum(is_worth_telling(item, autoplay) for item in notes.get("later", [])),
        asks_less=asks_less,
    )


def line_of(line: dict[str, Any], labels: Labels) -> fight_schemas.ShownLine:
    return fight_schemas.ShownLine(kind=line["kind"], text=labels.line(line))


def add_details(
    question: fight_schemas.ShownQuestion, asked: views.Question, autoplay: Autoplay, labels: Labels
) -> None:
    about = autoplay.about
    if stakes := about.get("stakes"):
        question.prompt = " ".join(filter(None, (question.prompt, labels.stakes(stakes))))
    question.passing = autoplay.passing(asked)
    question.any_square = asked.why in autoplay.rules.aiming_choices
    question.span, question.lean = about.get("span") and tuple(about["span"]), about.get("lean")
    question.room, question.one_by_one = about.get("room"), about.get("one_by_one", False)
    if autoplay.recorder.position.get("lean") and question.lean is not None:
        question.reasons = labels.say(labels.game.reasons["the game master"])
    elif question.passing:
        after = autoplay.last_attack(asked).get("after", ())
        question.reasons = ", ".join(str(part) for part in after if part is not None)
    else:
        question.reasons = labels.advantage_reasons(*about.get("reasons") or ((), ()))


def standing_orders(autoplay: Autoplay, labels: Labels) -> list[fight_schemas.Fact]:
    """What the game master has decided of a roll that is yet to come."""
    position = autoplay.recorder.position
    words = {1: term("advantage"), 0: term("a plain roll"), -1: term("disadvantage")}
    decided = [labels.say(words[position["lean"][1]])] if position.get("lean") else []
    if position["forced"] is not None:
        decided.append(labels.word("hit" if position["forced"] else "miss"))
    label = labels.say("next roll")
    return [fight_schemas.Fact(key="next_roll", label=label, text=", ".join(decided))] * bool(
        decided
    )


def question_of(
    asked: views.Question,
    dice: AskedDice,
    game: Game[Any],
    screen: Screen[Any],
    labels: Labels,
    names: dict[str, str],
) -> fight_schemas.ShownQuestion:
    twins = Counter[tuple[str, str]]()

    def option(choice: views.Choice, barred: bool = False) -> fight_schemas.ShownOption:
        twins[choice.verb, choice.name] += 1
        traits = game.option_traits(screen, choice.verb, choice.name)
        return fight_schemas.ShownOption(
            label=choice.label,
            text=labels.option(choice, twins[choice.verb, choice.name]),
            verb=choice.verb,
            name=choice.name,
            fighter=choice.fighter,
            square=choice.square,
            attack=traits.attack,
            variant=traits.variant,
            slot=traits.slot,
            rule=labels.say(RULES[choice.rule]) if barred else None,
            far=choice.rule in ("range", "sight"),
        )

    return fight_schemas.ShownQuestion(
        kind=asked.kind,
        turn=asked.why in screen.turn_choices and asked.kind == "choice",
        why=fight_schemas.Word(key=asked.why, label=labels.word(asked.why)),
        prompt=labels.prompt(asked, names, dice.whole),
        owner=asked.owner,
        actor=asked.actor,
        target=asked.target,
        using=asked.using,
        options=[option(choice) for choice in asked.options],
        barred=[option(choice, True) for choice in asked.barred],
        dice=asked.dice,
        counts=dice.counts,
        pools=list(dice.pools),
        by_successes=dice.by_successes,
        among=list(asked.among),
        outcomes=[
            fight_schemas.Outcome(key=name, label=labels.word(name), chance=chance)
            for name, chance in asked.outcomes.items()
        ],
    )
