"""The table's words in the reader's language."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from holmgang.analysis.wording import capital
from holmgang.report.narration.dnd5e.vocabulary import CONDITIONS, REASONS
from holmgang.report.translation import catalogue
from holmgang.systems.dnd5e.screen.display import is_concentration
from holmgang.table.overrides import DEALS_KIND, ENDS, GIVES, GIVES_KIND, RELIEVES, SETS
from holmgang.table.transaction import ALLOWS, RULES, RUNS_OUT
from holmgang.table.views import Choice, Question
from holmgang.web.views.patterns import blanks_in, fitting
from holmgang.web.views.wording import common, dnd5e, errors, pentagram, system16

GAMES = {"dnd5e": dnd5e, "pentagram": pentagram, "system16": system16}
DIE = re.compile(r"(?<![a-z])d(?=\d)")
# What in a Pentagram roll tells of the foe: its pool, or its protection.
THE_FOES = re.compile(r"( vs |>).*")
WITH_KEYS = (SETS, GIVES, ENDS, DEALS_KIND, GIVES_KIND, RELIEVES, RUNS_OUT)
Data = Mapping[str, Any]


class Labels:
    def __init__(self, system: str, lang: str) -> None:
        self.system = system
        self.lang = lang
        game = GAMES.get(system)
        told = catalogue(lang, system) if game else {}
        self.words = catalogue(lang, "common") | told | catalogue(lang, "labels")
        self.terms: dict[str, str] = common.WORDS | getattr(game, "WORDS", {})
        self.options: dict[str, str] = common.OPTIONS | getattr(game, "OPTIONS", {})
        self.choices: dict[str, list[str]] = common.CHOICES | getattr(game, "CHOICES", {})
        self.rolls: dict[str, list[str]] = common.ROLLS | getattr(game, "ROLLS", {})
        self.reminders: dict[str, list[str]] = getattr(game, "REMINDERS", {})
        self.patterns: Sequence[str] = getattr(game, "PATTERNS", ())
        self.names: Sequence[str] = getattr(game, "NAMES", ())

    def say(self, text: str, /, **values: object) -> str:
        return self.words.get(text, text).format(**values)

    def heading(self, text: str, /, **values: object) -> str:
        return capital(self.say(text, **values))

    def word(self, key: str) -> str:
        """A number, a condition, a fate, an outcome, or the name of a choice or a roll."""
        if (english := self.terms.get(key)) is not None:
            return self.words.get(english, english)
        return self.by_pattern(self.patterns, key)

    def name(self, name: str) -> str:
        """Of a weapon or a power. It stays as the file has it, but for what we have added."""
        return self.by_pattern(self.names, name)

    def by_pattern(self, templates: Sequence[str], text: str) -> str:
        found = fitting(templates, text)
        return self.say(found[0], **found[1]) if found else text

    def dice(self, notation: str) -> str:
        """Swedish games write 1T6."""
        ours, opposed, theirs = notation.partition(" vs ")
        text = self.say("{dice} vs {theirs}", dice=ours, theirs=theirs) if opposed else ours
        return DIE.sub("T", text) if self.lang == "sv" else text

    def option(self, choice: Choice) -> str:
        if choice.fighter and choice.verb == "attack":
            text = self.say("An attack on {name}", name=choice.name)
        else:
            text = self.deed(choice.verb, choice.name if choice.fighter else self.name(choice.name))
        # Two options with the same words are told apart by a number.
        return text + choice.label.removeprefix(f"{choice.verb} {choice.name}".strip())

    def deed(self, verb: str, name: str) -> str:
        if not verb:
            return name
        if verb in self.options and bool(name) == bool(blanks_in(self.options[verb])):
            return self.say(self.options[verb], name=name)
        if verb.startswith("hasted: "):
            return self.say("Haste: {option}", option=self.deed(verb.partition(" ")[2], name))
        if (plain := verb.removesuffix(" as bonus action")) != verb:
            return self.say("{option} (bonus action)", option=self.deed(plain, name))
        act, by, check = verb.partition(" by ")
        if by and act in self.options:
            return f"{self.deed(act, name)} ({self.word(check)})"
        return capital(f"{self.word(verb)} {name}".strip())

    def line(self, kind: str, texts: Mapping[str, str]) -> str:
        """Of the log, which has keys where the game master named a number or a condition."""
        text = texts.get(self.lang, texts["en"])
        if kind not in ("override", "warning"):
            return text
        if found := fitting(WITH_KEYS, texts["en"]):
            key = found[1].get("kind") or found[1]["what"]
            whole = rf"(?<!\w){re.escape(key)}(?!\w)"
            return re.sub(whole, lambda _: self.word(key), text, count=1)
        return text if self.lang == "en" else self.override(text, texts["en"])

    def leaning(self, advantage: Sequence[str], disadvantage: Sequence[str]) -> str:
        sides = (("advantage: {why}", advantage), ("disadvantage: {why}", disadvantage))
        return "; ".join(
            self.say(text, why=", ".join(self.say((CONDITIONS | REASONS)[name]) for name in names))
            for text, names in sides
            if names
        )

    def subject(self, asked: Data, names: Mapping[str, str]) -> str:
        """What a question is about, with no dice."""
        blanks = self.blanks(asked, names)
        why = "concentration" if is_concentration(asked["why"], asked["using"]) else asked["why"]
        sentences = (self.choices if asked["kind"] == "choice" else self.rolls).get(why, ())
        what, who = self.word(asked["why"]), blanks.get("who", "")
        said = self.first_of(sentences, blanks) or self.say(
            "{what} for {who}", what=capital(what), who=who
        )
        return said

    def override(self, text: str, english: str) -> str:
        """The log has the option or the outcome that ends the line in English only."""
        found = fitting((ALLOWS, RULES), english)
        if not found or not text.endswith(f"{(what := found[1]['what'])}."):
            return text
        verbs = [verb for verb in self.options if f"{what} ".startswith(f"{verb} ")]
        if found[0] == RULES or not verbs:
            said = self.word(what)
        else:
            verb = max(verbs, key=len)
            said = self.deed(verb, self.name(what.removeprefix(verb).strip()))
        return f"{text.removesuffix(f'{what}.')}{said}."

    def prompt(self, question: Question, names: Mapping[str, str]) -> str:
        return self.asking(question, self.blanks(vars(question), names), question.dice or "")

    def players_prompt(self, question: Question, names: Mapping[str, str]) -> str:
        """For a player's own question. Any other blank may hold a foe's ability or number."""
        dice = THE_FOES.sub("", question.dice or "")
        blanks = self.blanks(vars(question), names)
        safe = blanks.keys() & {"who", "whom", "actor", "using", "among"}
        return self.asking(question, {blank: blanks[blank] for blank in safe}, dice)

    def blanks(self, asked: Data, names: Mapping[str, str]) -> dict[str, str]:
        owner, actor = asked["owner"], asked["actor"]
        other = asked["target"] if actor == owner else actor
        found = {
            "who": names.get(owner, "") if owner else self.say("The game master"),
            "whom": names.get(other, ""),
            "actor": names.get(actor, ""),
            "using" if actor == owner else "threat": self.name(asked["using"] or ""),
            "among": ", ".join(asked.get("among", ())),
        }
        return {blank: text for blank, text in found.items() if text}

    def first_of(self, sentences: Sequence[str], blanks: dict[str, str]) -> str | None:
        fit = (text for text in sentences if blanks_in(text) <= blanks.keys())
        return next((self.say(text, **blanks) for text in fit), None)

    def asking(self, question: Question, blanks: dict[str, str], dice: str) -> str:
        who, what = blanks.get("who", ""), self.word(question.why)
        if question.kind == "choice":
            said = self.first_of(self.choices.get(question.why, ()), blanks)
            return said or self.say("{who} decides: {what}", who=who, what=what)
        why = "concentration" if is_concentration(question.why, question.using) else question.why
        deed = self.first_of(self.rolls.get(why, ()), blanks)
        deed = deed or self.say("{what} for {who}", what=capital(what), who=who)
        deed += f" ({self.word(question.ability)})" if question.ability else ""
        return self.say("{deed}: roll {dice}", deed=deed, dice=self.dice(dice))

    def reminder(self, passed: Data, names: Mapping[str, str]) -> str:
        """For a question that was passed over: its kind, why, owner, actor, target and using."""
        blanks = self.blanks(passed, names)
        who, what = blanks.get("who", ""), self.word(passed["why"])
        if is_concentration(passed["why"], passed["using"]):
            return self.say("{who}'s concentration save was rolled by the machine", who=who)
        if passed["kind"] == "roll":
            return self.say("The machine rolled for {who}: {what}", who=who, what=what)
        said = self.first_of(self.reminders.get(passed["why"], ()), blanks)
        return said or self.say("{who} was not asked: {what}", who=who, what=what)

    def error(self, text: str) -> str:
        """What is not known stays in English."""
        return text if self.lang == "en" else "\n".join(map(self.cause, text.split("\n")))

    def cause(self, text: str, places: int = 3) -> str:
        """Before the cause may stand where it lies: a file, a key, or the dice."""
        if found := fitting(errors.ERRORS, text):
            template, values = found
            if "cause" in values:
                values["cause"] = (
                    self.cause(values["cause"], places - 1) if places else values["cause"]
                )
            if "thing" in values:
                values["thing"] = self.say(errors.THINGS.get(values["thing"], errors.ANY_THING))
            for blank in values.keys() & errors.WORDED:
                if phrase := errors.PHRASES.get(values[blank]):
                    values[blank] = self.say(phrase)
            return self.say(template, **values)
        for opening, meaning in errors.YAML.items():
            if text.startswith(opening):
                return self.say(meaning)
        place, colon, rest = text.partition(": ")
        return f"{place}: {self.cause(rest, places - 1)}" if colon and places else text


@cache
def labels_for(system: str, lang: str) -> Labels:
    return Labels(system, lang)
