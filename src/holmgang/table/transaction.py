"""One change to a live fight: the position is restored, changed, and played on to a question."""

from __future__ import annotations

import copy
from dataclasses import asdict
from typing import Any

from holmgang.analysis.user_tactics.assignment import live_fight_driver
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.core.dice_sources import RecordingDice, SeededDice
from holmgang.core.events import Event, Throw
from holmgang.core.fight import NOBODY, Option
from holmgang.core.fighter import FATES
from holmgang.core.messages import Message
from holmgang.core.notation import read_dice
from holmgang.core.screen import HALT, SEAT, Screen, Step, keyword
from holmgang.report.narration.registry import narrator_for
from holmgang.report.translation import LANGUAGES, term
from holmgang.table import broken_rules, timers
from holmgang.table.answers import Answers, BarredChoice, NothingToChoose, Waiting
from holmgang.table.replay import Replay
from holmgang.table.timed_expert import TimedExpert

Data = dict[str, Any]
# A fight on automatic ends by its round limit, so only a rule that loops comes this far.
MOST_STEPS = 50_000_000
ALLOWS = term("The game master allows {who} what the rules bar: {what}.")
RULES = term("The game master rules the outcome: {what}.")
BEYOND = term("{what} cannot give {value}, but the table's word holds.")
RUNS_OUT = term("{what} ends on {who}.")


def first_position(seed: int) -> Data:
    return {
        "seed": seed,
        "draws": 0,
        "snapshot": {},
        # The answers so far to each step that has begun, by the step.
        "pending": {},
        # A rest after the end closes the fight for good.
        "rested": False,
        "forced": None,
        "automatic": [],
        "machine_dice": [],
        "machine_rolls": [],
        # Conditions that the game master has named but the rules do not know.
        "tags": [],
        # Those whom the players are not shown.
        "secret": [],
    }


def key_of(step: Step) -> str:
    return " ".join(map(str, step))


class Transaction:
    """It works on copies, so that whatever goes wrong, the fight is as it was."""

    def __init__(self, number: int, position: Data, setup: Data, screen: Screen[Any]) -> None:
        self.number = number
        shown = ("view", "question", "so_far", "snapshot", "aside", "about")
        self.position = copy.deepcopy({k: v for k, v in position.items() if k not in shown})
        self.log: list[Data] = []
        self.warnings: list[tuple[str, dict[str, object]]] = []
        self.is_new_setup = False
        self.overriding = False
        self.replay: Replay | None = None
        self.timed_expert: TimedExpert | None = None
        self.take_up(setup, screen, position["snapshot"])

    def take_up(self, setup: Data, screen: Screen[Any], snapshot: Data) -> None:
        self.setup = setup
        self.screen = screen
        self.fight = screen.fight
        screen.warnings = self.warnings
        self.fight.restore(snapshot)
        self.fight.events.clear()
        self.ids = [fighter["id"] for fighter in setup["fighters"]]
        self.names = [fighter["name"] for fighter in setup["fighters"]]
        sides = self.fight.setting.sides
        system = setup["file"]["system"]
        self.narrators = {lang: narrator_for(system, self.names, sides, lang) for lang in LANGUAGES}

    def change_setup(self, setup: Data, screen: Screen[Any]) -> None:
        """Go on from the same state with other stat blocks, or more fighters."""
        self.tell_events()
        self.take_up(setup, screen, self.fight.snapshot())
        self.is_new_setup = True
        self.position["cast"] = self.number

    def note(self, kind: str, text: str, values: dict[str, object]) -> None:
        self.tell_events()
        words = {lang: narrator.say(text, **values) for lang, narrator in self.narrators.items()}
        message = Message(text, **self.narrators["en"].with_names(values))
        self.log.append({"kind": kind, "text": words, "message": message.to_json()})

    def note_override(self, text: str, /, **values: object) -> None:
        self.note("override", text, values)

    def warn(self, text: str, /, **values: object) -> None:
        self.screen.warn(text, **values)

    def passes(self, rule: str) -> None:
        self.warn(broken_rules.RULES[rule])

    def tell_warnings(self) -> None:
        for text, values in self.warnings:
            self.note("warning", text, values)
        self.warnings.clear()

    def lines(self, events: list[Event]) -> list[Data]:
        """Told in every language at once, so that an old save is read with no narrator."""
        lines: list[Data] = []
        for event in events:
            data = {"event": {"type": type(event).__name__, **asdict(event)}}
            for told in zip(*(n.lines(event) for n in self.narrators.values()), strict=True):
                text = {lang: line.text for lang, line in zip(LANGUAGES, told, strict=True)}
                lines.append({"kind": told[0].kind, "text": text, **data})
                data = {}
        return lines

    def tell_events(self) -> None:
        self.log += self.lines(self.fight.events)
        self.fight.events.clear()

    def answer(self, to: list[Any], answer: Data) -> None:
        pending = self.position["pending"].setdefault(key_of(self.screen.steps()[0]), [])
        pending.append({"to": to, **answer, "new": True})

    def throw(self, amount: int | str) -> Throw:
        """The machine's dice, for an amount that the game master names."""
        if isinstance(amount, int):
            return Throw(str(amount), (), amount)
        dice, replay = read_dice(amount), self.replay
        to = ["roll", "amount", NOBODY]
        if replay and replay.later and (replay.later[0]["to"], replay.paused) == (to, False):
            faces = replay.later.pop(0)["faces"]
        else:
            dice_source = RecordingDice(SeededDice(self.position["seed"], self.position["draws"]))
            dice.draw(dice_source)
            self.position["draws"] += 1
            faces = dice_source.faces
        if replay:
            about = {"to": to, "actor": NOBODY, "whom": NOBODY, "using": amount, "turn": False}
            replay.record(about | {"round": self.fight.round}, {"faces": faces}, obvious=True)
        return dice.explain(faces)

    def end_condition(self, who: int, name: str, source: int) -> None:
        self.position["timers"] = [t for t in self.timers() if t[:2] != [who, name]]
        if [who, name] in self.position["tags"]:
            self.position["tags"].remove([who, name])
        else:
            self.screen.end_condition(who, name, source)

    def timers(self) -> list[timers.Timer]:
        return list(self.position.get("timers", []))

    def end_what_has_run_out(self) -> None:
        for timer in self.timers():
            who, name = timer[:2]
            if timers.rounds_left(self.screen, timer) <= 0:
                if name in self.conditions(who):
                    self.warn(RUNS_OUT, who=who, what=keyword(name))
                self.end_condition(who, name, NOBODY)

    def hold_open(self) -> None:
        """What is put on the agenda next is played even if the fight is over."""
        if self.fight.over:
            self.fight.then(HALT)

    def is_running(self) -> bool:
        return not self.fight.over or self.screen.is_to_come(HALT)

    def play_on(self, action: Data, tactics: Tactics) -> Data:
        """The journal's entry for this change."""
        user_tactics = live_fight_driver(self.screen, self.setup["file"]["system"], tactics)
        answers = Answers(self.screen, self.position, user_tactics)
        answers.overriding, answers.replay = self.overriding, self.replay
        answers.timed_expert = self.timed_expert
        shown: Data | None = None
        for _ in range(MOST_STEPS):
            self.end_what_has_run_out()
            self.tell_warnings()
            if not self.is_running():
                shown = {"question": None, "asked": None, "so_far": [], "view": self.view()}
            if shown := shown or self.take_step(answers):
                break
        else:
            raise RuntimeError("the rules go on for ever")
        self.tell_events()
        self.tell_warnings()
        waiting = {key_of(step) for step in self.screen.steps()}
        pending = {key: given for key, given in self.position["pending"].items() if key in waiting}
        position = self.position | shown | {"pending": pending, "snapshot": self.fight.snapshot()}
        setup = {"cast": self.setup} if self.is_new_setup else {}
        return {"kind": "do", "action": action, "log": self.log, "position": position, **setup}

    def take_step(self, answers: Answers) -> Data | None:
        """None if the step is done or must be run again; else what to show while it waits."""
        fight = self.fight
        top = fight.agenda.top
        step = Step(top.kind, top.who, top.whom, top.what, top.detail)
        if step.kind in (SEAT, HALT):
            fight.agenda.pop()
            if step.kind == SEAT:
                self.screen.seat(step.who)
            return None
        self.tell_events()
        before = fight.pack()
        answers.start(step, self.position["pending"].pop(key_of(step), []))
        shown: Data | None = None
        try:
            fight.step()
            self.screen.note_advantages(answers.advantages)
        except Waiting as waiting:
            asked = waiting.question
            self.screen.note_advantages(answers.advantages)
            shown = {"asked": asked["to"], "so_far": self.lines(fight.events), "view": self.view()}
            self.take_back(step, before, answers)
            shown["question"] = self.question(asked, step)
            rollers = [self.id_of(who) for who in asked["about"].get("rollers", [])]
            shown["about"] = asked["about"] | {"rollers": rollers}
            # Whose turn it is and the order are read off the agenda, which lacked this step.
            shown["view"] |= self.standing_order()
        except NothingToChoose:
            self.take_back(step, before, answers)
            fight.agenda.pop()
            self.warn("What was under way can no longer be done.")
        except BarredChoice as allowed:
            self.take_back(step, before, answers)
            self.passes(allowed.rule)
            self.note_override(ALLOWS, who=allowed.who, what=allowed.label)
            self.screen.allow(allowed.choice, allowed.who, allowed.code)
            answers.overriding = True
        while answers.overrides:
            name = answers.overrides.pop()
            self.warn("These dice cannot give that outcome.")
            self.note_override(RULES, what=keyword(name))
        while answers.totals:
            dice, total = answers.totals.pop()
            self.warn(BEYOND, what=dice, value=total)
        return shown

    def take_back(self, step: Step, before: tuple[int, ...], answers: Answers) -> None:
        self.fight.unpack(before)
        self.fight.events.clear()
        self.position["pending"][key_of(step)] = answers.given

    def id_of(self, who: int) -> str | None:
        return None if who == NOBODY else str(self.ids[who])

    def question(self, asked: Data, step: Step) -> Data:
        kind, why, who = asked["to"]
        context = self.screen.context(step)

        def choices(options: list[tuple[str, Option]]) -> list[Data]:
            return [
                {"label": label, "verb": o.verb, "name": o.name, "fighter": self.id_of(o.whom)}
                | ({"rule": rule} if (rule := asked["rules"].get(label)) else {})
                for label, o in options
            ]

        owner = "The game master" if who == NOBODY else self.names[who]
        prompt = (
            f"{owner} rolls {asked['dice']} for {why}"
            if kind == "roll"
            else f"{owner} decides: {why}"
        )
        if context.among:
            prompt += f" ({', '.join(context.among)})"
        elif context.whom != NOBODY:
            using = f", with {context.using}" if context.using else ""
            prompt += f" ({self.names[context.who]} on {self.names[context.whom]}{using})"
        elif context.using:
            prompt += f" ({context.using})"
        public = who != NOBODY and self.fight.roster[who].setup.player
        return {
            "id": self.number,
            "kind": kind,
            "owner": self.id_of(who),
            "visibility": "everyone" if public else "game master",
            "why": why,
            "prompt": prompt,
            "actor": self.id_of(context.who),
            "target": self.id_of(context.whom),
            "using": context.using or None,
            "ability": (why == "saving throw" and context.ability) or None,
            "options": choices(asked.get("options", [])),
            "barred": choices(asked.get("barred", [])),
            "dice": asked.get("dice"),
            "among": context.among,
            "outcomes": asked.get("outcomes", {}),
        }

    def standing_order(self) -> Data:
        listed = [
            who for who in self.screen.order() if FATES[self.fight.roster[who].fate] != "removed"
        ]
        turn = NOBODY if self.fight.over else self.screen.whose_turn()
        return {"order": [self.ids[who] for who in listed], "turn": self.id_of(turn)}

    def conditions(self, who: int) -> list[str]:
        tags = [name for tagged, name in self.position["tags"] if tagged == who]
        return self.screen.conditions(who) + tags

    def view(self) -> Data:
        fight = self.fight
        sides = fight.setting.sides
        return {
            "round": fight.round,
            "over": fight.over,
            "winner": sides[fight.winner] if fight.winner != NOBODY else None,
            **self.standing_order(),
            "fighters": [
                {
                    "id": fighter.setup.id,
                    "name": fighter.setup.name,
                    "side": sides[fighter.side],
                    "player": fighter.setup.player,
                    "fate": FATES[fighter.fate],
                    "was_down": fighter.was_down,
                    "square": None if fight.ground.brawl else [fighter.x, fighter.y],
                    "numbers": self.screen.numbers(fighter.index),
                    "conditions": self.conditions(fighter.index),
                    "automatic": fighter.index in self.position["automatic"],
                    "machine_dice": fighter.index in self.position["machine_dice"],
                    "secret": fighter.index in self.position["secret"],
                }
                for fighter in fight.roster
            ],
        }
