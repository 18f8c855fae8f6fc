"""The keys that commands take, with the ways in which a person might type them."""

from __future__ import annotations

from collections.abc import Iterable

from holmgang.report.translation import LANGUAGES
from holmgang.table import LiveFight
from holmgang.table.answers import ALL_ROLLS
from holmgang.table.live import recorder_of
from holmgang.web.games.registry import labels_for
from holmgang.web.schemas.detail_schemas import CommandVocabulary, Term

SHORT = 3


def vocabulary_of(fight: LiveFight, lang: str) -> CommandVocabulary:
    screen, labels = recorder_of(fight).screen, labels_for(fight.system, lang)
    readers = [labels, *(labels_for(fight.system, other) for other in LANGUAGES if other != lang)]

    def terms(keys: Iterable[str]) -> list[Term]:
        """A short form is left out where it could mean two things."""
        ways = {}
        for key in keys:
            words = [reader.word(key).lower() for reader in readers] if key else []
            clipped = [word[:SHORT].strip() for word in (*words[:1], key)]
            also = labels.game.abbreviations.get(key, [])
            ways[key] = list(dict.fromkeys(filter(None, [*clipped, *also, *words])))
        taken = [*(way for listed in ways.values() for way in listed)]
        return [
            Term(
                key=key,
                label=labels.word(key or "damage"),
                short=[way for way in listed if taken.count(way) == 1],
            )
            for key, listed in ways.items()
        ]

    return CommandVocabulary(
        conditions=terms(screen.condition_names),
        rolls=terms([*screen.roll_kinds, ALL_ROLLS]),
        damage=terms(screen.damage_kinds),
        healing=terms(screen.healing_kinds),
        saves=terms(screen.save_names),
        sides=[Term(key=side, label=side) for side in screen.fight.setting.sides],
    )
