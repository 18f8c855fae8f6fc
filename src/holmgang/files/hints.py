"""Points from a key that is out of place, or from another game, to the right one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from holmgang.core.errors import nearest
from holmgang.files.entries import EncounterEntry, FighterEntry, SideEntry
from holmgang.files.reading.document import Place, folded
from holmgang.files.reading.fields import Model, models_in

LEVELS = {EncounterEntry: "the file", SideEntry: "the side", FighterEntry: "the fighter"}
HEALTH = ("hp", "hit_points", "health")


def other_games_keys(game: str, instead: str, *keys: str) -> dict[str, str]:
    return {key: f"{game} has no key {key!r}; give {instead}" for key in keys}


def reworded(root: type[Model], place: Place, cause: str) -> str:
    if not cause.startswith("unknown key"):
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
    homes = [f"of {called(*level)}" for level in reversed(levels) if takes(level[1], key)][:1]
    if below := [f"`{name}`" for name, model in parts_of(here) if takes(model, key)]:
        homes.append(f"under {either(below)}")
    return f"unknown key {spelt!r} here; it is a key {', or '.join(homes)}" if homes else cause


def takes(model: type[Model], key: str) -> bool:
    return model.also_spelt.get(key, key) in model.valid_keys()


def called(key: str, model: type[Model]) -> str:
    return next((name for kind, name in LEVELS.items() if issubclass(model, kind)), f"`{key}`")


def either(names: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def parts_of(model: type[Model]) -> Iterator[tuple[str, type[Model]]]:
    for name, info in model.model_fields.items():
        for inner in models_in(info.annotation):
            yield info.alias or name, inner
