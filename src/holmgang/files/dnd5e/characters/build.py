"""Spells a character out. What the file types is final, and the rest is worked out from it."""

from __future__ import annotations

from typing import Any

from holmgang.core.messages import Message
from holmgang.files.dnd5e.characters import gear
from holmgang.files.dnd5e.characters.choices import DRAGONS, OWN_KEYS, SHARED_KEYS, Choices
from holmgang.files.dnd5e.characters.features import CharacterFeatures
from holmgang.files.dnd5e.characters.scores import scores_of
from holmgang.files.dnd5e.characters.spellbook import casting_of
from holmgang.files.dnd5e.characters.tables import Data, filled
from holmgang.files.dnd5e.keys.equipment import PACK
from holmgang.files.dnd5e.keys.weapons import Weapon
from holmgang.files.dnd5e.languages import COMMON
from holmgang.files.dnd5e.values import WEAPON_DAMAGE
from holmgang.files.reading.document import folded, squeezed
from holmgang.files.reading.fields import Fault, as_list, as_number, as_truth, described
from holmgang.systems.dnd5e.model import constants

# What the file gives under these joins the character's own. Any other key replaces it.
JOINED = (
    "actions",
    "traits",
    "pools",
    "forms",
    "ignored",
    "simplified",
    "tags",
    "resistances",
    "immunities",
)
# Each of these keys is of use only with a feature that has this in it.
USED_BY = {"beasts": "beasts", "cantrip": "$cantrip", "resilience": "$resilience"}


def is_character(given: Data) -> bool:
    magic_shield = not isinstance(as_truth(given.get("shield", False)), bool)
    return magic_shield or any(key in given for key in OWN_KEYS)


def choices_in(given: Data) -> Choices:
    return Choices.model_validate({k: given[k] for k in (*OWN_KEYS, *SHARED_KEYS) if k in given})


def spelt_out(given: Data, choices: Choices) -> Data:
    typed = {key: value for key, value in given.items() if key not in OWN_KEYS}
    if not isinstance(casting := typed.get("spellcasting", {}), dict):
        raise Fault(
            Message("expected keys with values, not {found}", found=described(casting)),
            "spellcasting",
        )
    own = Character(choices, given).keys()
    for key in ("abilities", "skills", "shield", "spellcasting", "weapons"):
        typed.pop(key, None)
    if typed.get("items"):
        typed["items"] = joined(as_list(typed["items"]), own.get("items", []))
    for key in JOINED:
        if key in typed:
            # The file's come first, so that an error names the place that they have in it.
            theirs = as_list(typed.pop(key))
            if key in ("tags", "resistances", "immunities") and isinstance(given[key], str):
                theirs = given[key].replace(";", ",").split(",")
            own[key] = joined(theirs, own.get(key, []))
    if isinstance(typed.get("senses"), dict):
        typed["senses"] = own.get("senses", {}) | {folded(k): v for k, v in typed["senses"].items()}
    if isinstance(typed.get("ignored_as"), dict):
        typed["ignored_as"] = own.get("ignored_as", {}) | typed["ignored_as"]
    return own | typed


def joined(theirs: list[Any], own: list[Any]) -> list[Any]:
    """Keys beside the name of something that the character has change that."""
    found, rest = [], list(own)
    for item in theirs:
        known = next((other for other in rest if name_of(other) == name_of(item)), None)
        if known is not None:
            rest.remove(known)
        if isinstance(known, dict):
            keys = {folded(str(k)): v for k, v in item.items()} if isinstance(item, dict) else {}
            found.append(known | keys | {"name": known["name"]})
        else:
            found.append(item)
    return [*found, *rest]


def name_of(item: Any) -> str:
    return squeezed(str(item.get("name") if isinstance(item, dict) else item))


class Character:
    def __init__(self, choices: Choices, given: Data) -> None:
        self.choices, self.given, self.level = choices, given, choices.level
        self.progression = progression = CharacterFeatures(choices)
        usual = [] if "attacks" in given else gear.weapons_of(progression, choices.gear)
        self.carried = as_list(given.get("weapons", usual))
        self.weapons = choices.weapons or [Weapon.model_validate(w) for w in self.carried]
        self.shield = gear.shield_of(progression, self.weapons)
        features = progression.features(gear.styles_for(self.weapons, self.shield))
        for key, mark in USED_BY.items():
            if key in given and mark not in str(features):
                raise Fault("is for a feature that this character does not have", key)
        first = self.weapons[0] if self.weapons else None
        nimble = first is not None and (first.ranged or "finesse" in first.properties)
        self.scores = scores_of(progression.character_class, features, self.level, nimble)
        self.scores |= choices.abilities.model_dump(by_alias=True, exclude_unset=True)
        self.modifiers = {ability: score // 2 - 5 for ability, score in self.scores.items()}
        self.proficiency = 2 + (self.level - 1) // 4
        if isinstance(typed := as_number(str(given.get("proficiency"))), int):
            self.proficiency = typed
        self.unburdened = any("unburdened" in feature for feature in features)
        self.armour = gear.armour_of(progression, self.scores, self.unburdened, choices.gear)
        worn = {"armour", self.armour.weight} if self.armour else {"no_armour"}
        worn.add("shield" if self.shield else "no_shield")
        usable = [feature for feature in features if not worn & set(feature.get("unless", []))]
        # Unarmored Defense is no loss to someone who has chosen armour.
        barred = [f["name"] for f in features if f not in usable and "unarmoured" not in f]
        progression.ignored += [f"{name} (not with this gear)" for name in barred]
        self.features: list[Data] = filled(usable, self.numbers())

    def numbers(self) -> Data:
        damage, breath, save = DRAGONS[self.progression.dragon or "red"]
        resisted = self.choices.resilience or "fire"
        return {
            **self.modifiers,
            **{f"{ability}_or_1": max(bonus, 1) for ability, bonus in self.modifiers.items()},
            **{f"dc_{a}": 8 + self.proficiency + bonus for a, bonus in self.modifiers.items()},
            "level": self.level,
            "half_level": (self.level + 1) // 2,
            "blessing": max(self.level + self.modifiers["cha"], 1),
            "element": damage,
            "breath": breath,
            "breath_save": save,
            "cantrip": self.choices.cantrip.name if self.choices.cantrip else "Fire Bolt",
            "resilience": "nonmagical nonsilvered " * (resisted in WEAPON_DAMAGE) + resisted,
        }

    def each(self, key: str) -> list[Any]:
        """All that its features give under this key."""
        return [item for f in self.features if key in f for item in as_list(f[key])]

    def keys(self) -> Data:
        character_class = self.progression.character_class
        found: Data = {
            "name": (self.choices.class_ or self.choices.race or "").capitalize(),
            "level": self.level if character_class or "level" in self.given else None,
            "size": self.progression.race.get("size"),
            "tags": self.each("tags"),
            "abilities": self.scores,
            "ac": self.armour_class(),
            "wears": self.wears(),
            **self.health(),
            "speed": self.speed(),
            "saves": list(dict.fromkeys([*character_class.get("saves", []), *self.each("saves")])),
            "skills": self.skills(),
            "senses": {"darkvision": max(sight)} if (sight := self.each("darkvision")) else None,
            "languages": [COMMON, *known] if (known := self.each("languages")) else None,
            "resistances": self.each("resistances"),
            "immunities": self.each("immunities"),
            "weapons": self.armed(),
            "shield": bool(self.shield),
            "multiattack": max(self.each("attacks"), default=None),
            "spellcasting": casting_of(self.progression, self.features, self.modifiers, self.given),
            "pools": self.each("pool"),
            "actions": self.actions(),
            "items": list(PACK) if character_class else None,
            "traits": self.traits(),
            "forms": self.forms(),
            "ignored": self.ignored(),
            "simplified": [
                f"{f['name']} ({f['simplified']})" for f in self.features if "simplified" in f
            ],
            "ignored_as": {f: "feat" for f in self.choices.feats if f in self.progression.ignored},
        }
        return {key: value for key, value in found.items() if value}

    def wears(self) -> str | None:
        if self.armour:
            return self.armour.material()
        return "nothing" if self.progression.character_class or self.choices.armour else None

    def armour_class(self) -> int:
        dexterity = self.modifiers["dex"]
        bare = max([10 + dexterity, *self.each("unarmoured")])
        worn: int = self.armour.ac(dexterity) if self.armour else bare
        return worn + self.shield + int(sum(self.each("ac")))

    def health(self) -> Data:
        die = self.progression.character_class.get("hit_die")
        if die is None:
            return {}
        gains = [die, *[die // 2 + 1] * (self.level - 1)]
        points = sum(max(gain + self.modifiers["con"], 1) for gain in gains) + sum(self.each("hp"))
        return {"hp": points, "hit_dice": f"{self.level}d{die}"}

    def speed(self) -> Any:
        walk = self.progression.race.get("speed", 30) + sum(self.each("speed"))
        if self.armour and self.armour.strength > self.scores["str"] and not self.unburdened:
            walk -= 10
        return {"walk": walk, "fly": walk} if self.each("flies") else walk

    def skills(self) -> Data | list[str]:
        skills = self.choices.skills
        if skills is None:
            skills = dict.fromkeys(self.progression.character_class.get("skills", []))
            for skill in self.each("skills"):
                free = (name for name in USEFUL_SKILLS if name not in skills)
                skills[next(free) if skill == "any" else skill] = None
        else:
            skills = skills | {s: None for s in self.each("skills") if s not in ("any", *skills)}
        expert = self.choices.expertise
        for skill in list(skills)[: sum(self.each("expertise"))] if expert is None else expert:
            if skills.get(skill) is None:
                skills[skill] = self.modifiers[constants.SKILLS[skill]] + 2 * self.proficiency
        return skills if any(bonus is not None for bonus in skills.values()) else list(skills)

    def armed(self) -> list[Any]:
        carried = list(self.carried)
        melee = [place for place, weapon in enumerate(self.weapons) if not weapon.ranged]
        if self.each("pact_weapon") and melee:
            blade = carried[melee[0]]
            keys = blade if isinstance(blade, dict) else {"name": blade}
            carried[melee[0]] = keys | {"magical": True}
        return carried

    def actions(self) -> list[Data]:
        found: list[Data] = []
        for feature in self.features:
            name = {"name": feature["name"]}
            found += [name | action for action in as_list(feature.get("actions", []))]
            if "always" in feature:
                found.append(name | {"time": "always"} | feature["always"])
        for amends in self.each("amends"):
            found = [action | amends.get(action["name"], {}) for action in found]
        if self.armour and self.armour.noisy:
            name = {"name": self.armour.name.capitalize()}
            found.append(name | {"time": "always", "disadvantage_on": "stealth"})
        if beasts := [form["name"] for form in self.forms()]:
            shifts = [action for action in found if action.get("becomes") == "beasts"]
            found = [
                action | {"becomes": beasts} if action in shifts else action for action in found
            ]
        return [a for a in found if beasts or "becomes" not in a]

    def traits(self) -> list[Any]:
        """`trait` is one of the feature's own name."""
        found: list[Any] = []
        for feature in self.features:
            if keys := feature.get("trait"):
                found.append(feature["name"] if keys is True else {"name": feature["name"], **keys})
        return list({name_of(trait): trait for trait in found}.values())

    def forms(self) -> list[Data]:
        casts = {"casts": True} if self.each("casts") else {}
        if self.choices.beasts is None:
            return [{"name": name, "use": name} | casts for name in self.each("beasts")]
        listed = zip(self.choices.beasts, as_list(self.given["beasts"]), strict=True)
        return [
            {"name": form.name} | casts | (keys if isinstance(keys, dict) else {"use": keys})
            for form, keys in listed
        ]

    def ignored(self) -> list[str]:
        idle = [(f["name"], f["ignored"]) for f in self.features if f.get("ignored")]
        names = [name if part is True else f"{name} ({part})" for name, part in idle]
        return list(dict.fromkeys([*self.progression.ignored, *names]))


# For a free choice: those that are rolled in a fight come first.
USEFUL_SKILLS = ("perception", "stealth", "acrobatics", "athletics", "medicine", *constants.SKILLS)
