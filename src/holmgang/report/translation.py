"""Translation. English is the source text; `locale/LANGUAGE/DOMAIN.po` holds the others.

Each game has a domain of its own, since two games may have different words for one thing.
"""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from string import Formatter

from holmgang.analysis.wording import Wording
from holmgang.analysis.wording import term as term
from holmgang.core.errors import InputError, Problem, message_of, unknown
from holmgang.core.messages import Message

LANGUAGES = ("en", "sv", "nb")
LOCALE = Path(__file__).parent / "locale"
ERROR_DOMAINS = ("errors", "file_errors", "cli")


def language(code: str) -> str:
    folded = str(code).lower().replace("_", "-").partition("-")[0]
    folded = "nb" if folded == "no" else folded
    if folded not in LANGUAGES:
        raise InputError(unknown("language", str(code), LANGUAGES))
    return folded


def wording_from(lang: str, *domains: str) -> Wording:
    """Where two of the catalogues have the same English, the later one counts."""
    lang = language(lang)
    return Wording(lang, {k: v for name in domains for k, v in catalogue(lang, name).items()})


def dice_in(lang: str, notation: str) -> str:
    """Swedish games write 1T6."""
    return re.sub(r"(?<![a-z])d(?=\d)", "T", notation) if lang == "sv" else notation


@cache
def catalogue(lang: str, domain: str) -> dict[str, str]:
    path = LOCALE / lang / f"{domain}.po"
    if not path.exists():
        return {}
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        return {str(message.id): str(message.string) for message in read_po(file) if message.id}


def error_text(error: BaseException | Problem | str, lang: str) -> str:
    """An error or a warning in a language. What no catalogue has stays in English."""
    if lang == "en":
        return str(error)
    return ErrorFormatter(lang).translated(message_of(error))


class ErrorFormatter(Formatter):
    def __init__(self, lang: str) -> None:
        self.lang = lang

    def translated(self, message: Message) -> str:
        catalogues = (catalogue(self.lang, domain) for domain in ERROR_DOMAINS)
        found = (words[message.template] for words in catalogues if message.template in words)
        values = {
            name: self.translated(value) if isinstance(value, Message) else value
            for name, value in message.values.items()
        }
        return self.vformat(next(found, message.template), (), values)

    def format_field(self, value: object, format_spec: str) -> str:
        """`{most:,}` is 10 000. A blank with no format is something to type, and stays as it is."""
        text = format(value, format_spec)
        is_figure = isinstance(value, int | float) and format_spec.startswith((",", "."))
        return Wording(self.lang).figure(text) if is_figure else text
