"""The table's words in the reader's language."""

from __future__ import annotations

from functools import cache

from holmgang.report.words import catalogue
from holmgang.table.views import Choice, Question


class Labels:
    def __init__(self, system: str, lang: str) -> None:
        self.system = system
        self.lang = lang
        self.words = catalogue(lang, "labels")

    def say(self, text: str, /, **values: object) -> str:
        return self.words.get(text, text).format(**values)

    def word(self, key: str) -> str:
        """A number, a condition, a fate, an outcome, or the name of a choice or a roll."""
        return self.words.get(key, key)

    def option(self, choice: Choice) -> str:
        return choice.label

    def prompt(self, question: Question, names: dict[str, str]) -> str:
        return question.prompt

    def players_prompt(self, question: Question, names: dict[str, str]) -> str:
        """Who is to do what, with no dice and no name of a monster's ability."""
        return f"{names[question.owner or '']}: {self.word(question.why)}"

    def reminder(self, passed: dict[str, str | None], names: dict[str, str]) -> str:
        """For a question that was passed over: its kind, why, owner, actor, target and using."""
        return f"{names.get(passed['owner'] or '', '')}: {self.word(passed['why'] or '')}"

    def error(self, text: str) -> str:
        return text


@cache
def labels_for(system: str, lang: str) -> Labels:
    return Labels(system, lang)
