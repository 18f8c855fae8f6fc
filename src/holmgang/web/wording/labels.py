"""The table's words in the reader's language."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from holmgang.analysis.wording import capital
from holmgang.core.messages import Message, blanks_in, translated, values_of
from holmgang.core.screen import KEYWORD, Screen
from holmgang.report.translation import catalogue, dice_in
from holmgang.table.answers import OPTION
from holmgang.table.views import Choice, Question
from holmgang.web.wording import common, old_log
from holmgang.web.wording.game_words import GameWords

Data = Mapping[str, Any]
# Any other blank of a question's sentence may hold a foe's ability or number.
SAFE_FOR_PLAYERS = frozenset({"who", "whom", "actor", "using", "among"})


class Labels:
    def __init__(self, game: GameWords, lang: str) -> None:
        self.game = game
        self.lang = lang
        self.words = (
            catalogue(lang, "common") | catalogue(lang, game.domain) | catalogue(lang, "labels")
        )
        self.terms = {**common.TERMS, **game.terms}
        self.options = {**common.OPTIONS, **game.options}
        self.choices = {**common.CHOICES, **game.choices}
        self.rolls = {**common.ROLLS, **game.rolls}
        self.glossary: Mapping[str, Message] = {}
        self.screen: Screen[Any] | None = None

    def within(self, screen: Screen[Any]) -> Labels:
        """For one fight. What a save has only in English is looked up among its rules' messages."""
        labels = copy.copy(self)
        labels.screen, labels.glossary = screen, screen.glossary
        return labels

    def say(self, text: str, /, **values: object) -> str:
        return self.words.get(text, text).format(**values)

    def heading(self, text: str, /, **values: object) -> str:
        return capital(self.say(text, **values))

    def word(self, key: str) -> str:
        """A number, a condition, a fate, an outcome, or the name of a choice or a roll."""
        if (english := self.terms.get(key)) is not None:
            return self.words.get(english, english)
        return translated(self.glossary.get(key, key), self.words)

    def name(self, name: str) -> str:
        """Of a weapon or a power. It stays as the file has it, but for what we have added."""
        if name in self.game.weapons:
            return self.say(name)
        return translated(self.glossary.get(name, name), self.words)

    def dice(self, notation: str) -> str:
        return dice_in(self.lang, translated(notation, self.words))

    def option(self, choice: Choice, twin: int = 1) -> str:
        """Options with the same words are told apart by a number, from 1."""
        return self.option_of(choice.verb, choice.name, bool(choice.fighter), twin)

    def option_of(self, verb: str, name: str, is_fighter: bool, twin: int) -> str:
        if is_fighter and verb == "attack":
            text = self.say("An attack on {name}", name=name)
        else:
            text = self.action(verb, name if is_fighter else self.name(name))
        return f"{text} #{twin}" if twin > 1 else text

    def action(self, verb: str, name: str) -> str:
        """`name` is shown as it is."""
        if not verb:
            return name
        if verb in self.options and bool(name) == bool(blanks_in(self.options[verb])):
            return self.say(self.options[verb], name=name)
        message = self.glossary.get(verb, verb)
        if isinstance(message, Message) and message.template in self.game.modifiers:
            words = {blank: self.word(str(key)) for blank, key in message.values.items()}
            option = self.action(str(message.values["verb"]), name)
            return self.say(self.game.modifiers[message.template], option=option, **words)
        return capital(f"{self.word(verb)} {name}".strip())

    def line(self, line: Data) -> str:
        """Of the log. It is saved in each language, but with the keys that an override named."""
        texts = line["text"]
        text: str = texts.get(self.lang, texts["en"])
        if line["kind"] not in ("override", "warning"):
            return text
        if "message" not in line:
            return self.old_line(texts)
        message = Message.from_json(line["message"])
        if self.lang != "en" and message.template not in self.words:
            # It is from a version that worded it otherwise.
            return text
        return self.say(message.template, **{k: self.value(v) for k, v in message.values.items()})

    def value(self, value: object) -> object:
        """Of a blank in the log."""
        if not isinstance(value, Message):
            return value
        if keyword := values_of(value, KEYWORD):
            return self.word(keyword["key"])
        if option := values_of(value, OPTION):
            return self.option_of(*(option[key] for key in ("verb", "name", "is_fighter", "twin")))
        return translated(value, self.words)

    def old_line(self, texts: Mapping[str, str]) -> str:
        def among(keys: Iterable[str]) -> list[str]:
            return [key for key in keys if key in texts["en"]]

        words = {key: self.word(key) for key in among([*self.terms, *self.glossary])}
        for verb in among(self.glossary):
            if self.glossary[verb].template in self.game.modifiers:
                words[verb] = self.action(verb, "")
        for verb in among(self.options):
            if blanks_in(self.options[verb]):
                # A name of the file's follows the verb in the line, and stays there.
                words[verb] = self.say(self.options[verb], name="").strip()
                for name in among([*self.game.weapons, *self.glossary]):
                    words[f"{verb} {name}"] = self.action(verb, self.name(name))
            else:
                words.setdefault(verb, self.action(verb, ""))
        roster = self.screen.fight.roster if self.screen else []
        return old_log.with_words(texts, self.lang, words, (f.setup.name for f in roster))

    def advantage_reasons(self, advantage: Sequence[str], disadvantage: Sequence[str]) -> str:
        sides = (("advantage: {why}", advantage), ("disadvantage: {why}", disadvantage))
        return "; ".join(
            self.say(text, why=", ".join(self.say(self.game.reasons[name]) for name in names))
            for text, names in sides
            if names
        )

    def topic(self, why: str, using: str | None) -> str:
        """The key of a question's sentences."""
        return self.game.special_rolls.get((why, using), why)

    def subject(self, asked: Data, names: Mapping[str, str]) -> str:
        """What a question is about, with no dice."""
        blanks = self.blanks(asked, names)
        why = self.topic(asked["why"], asked["using"])
        sentences = (self.choices if asked["kind"] == "choice" else self.rolls).get(why, ())
        what, who = self.word(asked["why"]), blanks.get("who", "")
        said = self.first_of(sentences, blanks) or self.say(
            "{what} for {who}", what=capital(what), who=who
        )
        return said

    def prompt(self, question: Question, names: Mapping[str, str], dice: str = "") -> str:
        return self.asking(question, self.blanks(vars(question), names), dice)

    def stakes(self, stakes: Data) -> str:
        """What a failed save will do, if anything can be said of that."""
        damage, saved = round(stakes["damage"]), round(stakes["damage_if_saved"])
        parts = [self.word(condition) for condition in stakes["conditions"]]
        if saved:
            parts.append(
                self.say("about {damage} damage and not {less}", damage=damage, less=saved)
            )
        elif damage:
            parts.append(self.say("about {damage} damage", damage=damage))
        if stakes["kills"]:
            parts.append(self.say("it is out of the fight"))
        elif stakes["loses_turn"]:
            parts.append(self.say("it loses its turn"))
        elif stakes["lasts"] and not stakes["conditions"]:
            parts.append(self.say("a lasting effect"))
        return self.say("If not: {what}.", what=", ".join(parts)) if parts else ""

    def players_prompt(self, question: Question, names: Mapping[str, str], dice: str = "") -> str:
        """For a player's own question."""
        blanks = self.blanks(vars(question), names)
        safe = {blank: text for blank, text in blanks.items() if blank in SAFE_FOR_PLAYERS}
        return self.asking(question, safe, dice)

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
        why = self.topic(question.why, question.using)
        sentence = self.first_of(self.rolls.get(why, ()), blanks)
        sentence = sentence or self.say("{what} for {who}", what=capital(what), who=who)
        sentence += f" ({self.word(question.ability)})" if question.ability else ""
        return self.say("{deed}: roll {dice}", deed=sentence, dice=self.dice(dice))

    def reminder(self, passed: Data, names: Mapping[str, str]) -> str:
        """For a question that was passed over: its kind, why, owner, actor, target and using."""
        blanks = self.blanks(passed, names)
        who, what = blanks.get("who", ""), self.word(passed["why"])
        if passed["kind"] == "roll":
            own = self.game.roll_reminders.get(self.topic(passed["why"], passed["using"]), ())
            return self.first_of(own, blanks) or self.say(
                "The machine rolled for {who}: {what}", who=who, what=what
            )
        said = self.first_of(self.game.reminders.get(passed["why"], ()), blanks)
        return said or self.say("{who} was not asked: {what}", who=who, what=what)
