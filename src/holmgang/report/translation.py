"""Translation. English is the source text; `locale/LANGUAGE/DOMAIN.po` holds the others.

Each game has a domain of its own, since two games may have different words for one thing.
"""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from holmgang.analysis.wording import term as term
from holmgang.core.errors import InputError, unknown

LANGUAGES = ("en", "sv", "nb")
LOCALE = Path(__file__).parent / "locale"


def language(code: str) -> str:
    folded = str(code).lower().replace("_", "-").partition("-")[0]
    folded = "nb" if folded == "no" else folded
    if folded not in LANGUAGES:
        raise InputError(unknown("language", str(code), LANGUAGES))
    return folded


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
