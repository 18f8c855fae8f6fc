"""A ready character as a user is shown it: its keys, and what becomes of each feature."""

from __future__ import annotations

from dataclasses import asdict, dataclass

from pydantic import ValidationError

from holmgang.core.errors import InputError, Problem, message_of
from holmgang.core.messages import Message
from holmgang.files.dnd5e.characters.build import Character
from holmgang.files.dnd5e.characters.choices import Choices
from holmgang.files.dnd5e.characters.tables import Data
from holmgang.files.dnd5e.fighter import Fighter
from holmgang.files.reading.fields import Fault
from holmgang.files.reading.validation_errors import causes_of


@dataclass(frozen=True)
class Profile:
    title: str
    armour: str
    spell_dc: int | None
    runs: list[str]
    no_bearing: list[str]
    ignored: list[str]
    simplified: list[str]
    # The keys that give the same fighter with no `class`.
    entry: Data

    def to_dict(self) -> Data:
        return asdict(self)


def profile(character_class: str, level: int, race: str | None = None) -> Profile:
    given = {"class": character_class, "level": level} | ({} if race is None else {"race": race})
    try:
        character = Character(Choices.model_validate(given), given)
    except ValidationError as error:
        place, cause = causes_of(error.errors()[0])[0]
        raise InputError(
            message_of(Problem(cause, key="level")) if place == ("level",) else cause
        ) from None
    except Fault as fault:
        raise InputError(message_of(fault)) from None
    entry = character.keys()
    fighter = Fighter.model_validate(entry)
    casting = fighter.spellcasting
    worn = character.armour.name if character.armour else Message("none")
    whole = [feature for feature in character.features if not feature.get("ignored")]
    subclass = character.progression.character_class["subclass"][0]
    return Profile(
        f"{fighter.name} {level} ({subclass}), {race or 'human'}",
        Message("{armour}, and a shield", armour=worn) if fighter.shield else worn,
        8 + character.proficiency + character.modifiers[casting.ability] if casting else None,
        list(dict.fromkeys(feature["name"] for feature in whole if not feature.get("quiet"))),
        [feature["name"] for feature in whole if feature.get("quiet")],
        fighter.not_run(),
        fighter.simplifications(),
        entry,
    )
