"""What a fighter has that its entry need not list: gear of its tier, and a torch in the dark."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import TypeAdapter, ValidationError

from holmgang.files.dnd5e.keys.weapons import Weapon
from holmgang.files.reading.document import folded
from holmgang.files.reading.fields import Model, one_of
from holmgang.files.reading.validation_errors import first_fault

Gear = Annotated[str, one_of("gear", ("starting", "mundane", "standard", "magic"))]
# With `gear: magic`, a weapon gains 1 at each of these levels.
BONUS_FROM = (5, 11, 17)
# What a ready character carries unless its `items` are an empty list.
PACK = ("Torch", {"name": "Oil", "count": 2})


def enchanted(weapon: Weapon, level: int) -> Weapon:
    bonus = weapon.bonus or sum(level >= at for at in BONUS_FROM)
    return weapon.model_copy(update={"magical": True, "bonus": bonus})


def checked_gear(value: Any) -> str:
    """Before it is handed down, so that a mistake is named where it was made."""
    try:
        return TypeAdapter[str](Gear).validate_python(value)
    except ValidationError as error:
        raise first_fault(error, "gear") from None


def value_of(model: type[Model], keys: dict[Any, Any], key: str) -> Any:
    """Of keys that are not yet checked, and may be spelt in any way."""
    spelt = {folded(str(each)): value for each, value in keys.items()}
    return next((v for k, v in spelt.items() if model.also_spelt.get(k, k) == key), None)


def with_gear(model: type[Model], entry: Any, gear: Any) -> Any:
    """A side or a fighter keeps its own."""
    if not isinstance(entry, dict) or value_of(model, entry, "gear") is not None:
        return entry
    return {**entry, "gear": gear}
