"""What is declared about a key of an effect, an ability or an attack, beyond what any key has."""

from __future__ import annotations

from collections.abc import KeysView, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from holmgang.files.reading.declarations import Key, Words, as_default, in_language
from holmgang.files.reading.fields import Model


class Role(Enum):
    """What a key does by itself. One that only changes what another does has no role."""

    # It does something to the target there and then.
    AT_ONCE = auto()
    # It leaves a status on the target, as all the keys of `Modifiers` do.
    LASTS = auto()
    # It is about how that status ends, so there must be one.
    ENDS = auto()
    # It makes an ability worth using, though nothing befalls a target.
    OF_ITS_OWN = auto()


class Group(Enum):
    """Keys that the engine reads in the same places. `unread_keys` says which places those are."""

    # Of an effect: whom it works on, its saves, and what then happens.
    KINDS = auto()
    SAVE = auto()
    AT_ONCE = auto()
    # What lasts and can be always on; and what lasts only for a time.
    INNATE = auto()
    TIMED = auto()
    SHARED_OUT = auto()
    OF_A_RIDER = auto()
    # Of an ability. The first hold anywhere, or are refused where they do not.
    ANYWHERE = auto()
    PRICE = auto()
    VICTIM = auto()
    ROLL = auto()
    SPREAD = auto()
    USER_ACTS = auto()
    CHANGES = auto()
    GUARD = auto()
    # Each of these is named by itself where it is read.
    SINGLE = auto()


@dataclass(frozen=True, kw_only=True)
class AbilityKey(Key):
    role: Role | None = None
    group: Group | None = None
    # A key without which it is refused.
    needs: str = ""
    # It makes an ability one to aim at foes.
    harms: bool = False
    # Whether a fight with it needs the rules behind `uses_rare_rules`.
    is_rare: bool = True
    # Its part of the line on a card. `{value}` is the engine's value in words, and `{signed}` is
    # that with its sign. A key that is one of a few words may have a text for each instead.
    card: Words | Mapping[str, Words] | None = None

    def card_text(self, lang: str, value: object, shown: str) -> str:
        """Its `card` for the engine's `value`, which reads as `shown`."""
        words = self.card
        if isinstance(words, Mapping):
            assert self.engine
            words = next(text for word, text in words.items() if self.engine(word) == value)
        signed = shown if shown.startswith("-") else f"+{shown}"
        return in_language(words or self.meaning, lang).format(value=shown, signed=signed)


declare = as_default(AbilityKey)


def ability_keys(model: type[Model]) -> dict[str, AbilityKey]:
    return {name: key for name, key in model.declared.items() if isinstance(key, AbilityKey)}


def with_role(model: type[Model], role: Role) -> KeysView[str]:
    """A set, in the order of the declarations."""
    return {name: key for name, key in ability_keys(model).items() if key.role is role}.keys()
