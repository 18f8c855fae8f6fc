"""Points from a key that is out of place, or from another game, to the right one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce

from holmgang.core.errors import nearest
from holmgang.core.messages import Message
from holmgang.files.entries import EncounterEntry, FighterEntry, SideEntry
from holmgang.files.reading.document import Place, folded
from holmgang.files.reading.fields import Model, UnknownKey, models_in

LEVELS = {
    EncounterEntry: Message("of the file"),
    SideEntry: Message("of the side"),
    FighterEntry: Message("of the fighter"),
}
HEALTH = ("hp", "hit_points", "health")


def other_games_keys(game: str, instead: str, *keys: str) -> dict[str, str]:
    return {
        key: Message(
            "{game} has no key {key!r}; give {instead}", game=game, key=key, instead=instead
        )
        for key in keys
    }


def reworded(root: type[Model], place: Place, cause: str) -> str:
    if not isinstance(cause, UnknownKey):
        return cause
    *path, spelt = (part for part in place if isinstance(part, str))
    levels = [("", root)]
    for part in path:
        inner = dict(parts_of(levels[-1][1]))
        if part in inner:
            levels.append((part, inner[part]))
    key, here = folded(spelt), levels.pop()[1]
    # `attack` is valid in an action, but on a fighter it is a slip for `attacks`.
    if nearest(key, here.valid_keys(), 0.88):
        return cause
    homes = [home_in(*level) for level in reversed(levels) if takes(level[1], key)][:1]
    if below := [f"`{name}`" for name, model in parts_of(here) if takes(model, key)]:
        homes.append(Message("under {keys}", keys=either(below)))
    if not homes:
        return cause
    home = (
        Message("{first}, or {second}", first=homes[0], second=homes[1]) if homes[1:] else homes[0]
    )
    return Message("unknown key {name!r} here; it is a key {home}", name=spelt, home=home)


def takes(model: type[Model], key: str) -> bool:
    return model.also_spelt.get(key, key) in model.valid_keys()


def home_in(key: str, model: type[Model]) -> Message:
    level = next((name for kind, name in LEVELS.items() if issubclass(model, kind)), None)
    return level or Message("of `{key}`", key=key)


def either(names: Sequence[str]) -> str:
    return alternatives([", ".join(names[:-1]), names[-1]] if names[1:] else names)


def alternatives(names: Sequence[str]) -> str:
    return reduce(
        lambda first, second: Message("{first} or {second}", first=first, second=second), names
    )


def parts_of(model: type[Model]) -> Iterator[tuple[str, type[Model]]]:
    for name, info in model.model_fields.items():
        for inner in models_in(info.annotation):
            yield info.alias or name, inner
