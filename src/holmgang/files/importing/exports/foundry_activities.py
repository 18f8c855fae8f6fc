"""What one of a Foundry actor's items does. Since version 4 of its dnd5e system that is in
activities, and before that it was on the item itself."""

from __future__ import annotations

from dataclasses import dataclass

from holmgang.core.messages import Message
from holmgang.files.dnd5e.values import ABILITY_NAMES
from holmgang.files.importing.exports.foundry_actor import (
    Actor,
    feet,
    kind_of,
    order_of,
    properties_of,
    system_of,
)
from holmgang.files.reading.untyped_json import UntypedJson

ABILITIES = {short: long.title() for long, short in ABILITY_NAMES.items()}
MOST_PARTS = 50
OLD_ATTACKS = ("mwak", "rwak", "msak", "rsak")
PERIODS = {"day": "Day", "dawn": "Day", "dusk": "Day", "lr": "Long Rest", "sr": "Short Rest"}


def activities_of(item: UntypedJson, actor: Actor) -> list[Activity]:
    """There is always one, if only to say that it does nothing. An attack comes first."""
    activities = system_of(item)["activities"]
    listed = activities.pairs() if activities.is_keys else [("", a) for a in activities.each()]
    found = [Activity(actor, item, own, own["_id"].word() or key) for key, own in listed]
    if len(found) > MOST_PARTS:
        raise activities.error(Message("may have at most {most} activities", most=MOST_PARTS))
    found.sort(key=lambda activity: (not activity.attack_kind(), order_of(activity.own)))
    return found or [Activity(actor, item, system_of(item), "", old=True)]


@dataclass
class Activity:
    actor: Actor
    item: UntypedJson
    own: UntypedJson
    id: str
    old: bool = False

    @property
    def data(self) -> UntypedJson:
        return system_of(self.item)

    def time(self) -> str:
        return self.own["activation"]["type"].word()

    def cost(self) -> int:
        return self.own["activation"].first("cost", "value").whole(1)

    def attack_kind(self) -> str:
        """One of `OLD_ATTACKS`, or nothing."""
        if self.old:
            return kind if (kind := self.own["actionType"].word()) in OLD_ATTACKS else ""
        if self.own["type"].word() != "attack":
            return ""
        given = self.own["attack"]["type"]
        far = given["value"].word("ranged" * kind_of(self.item).endswith("r")) == "ranged"
        return "mr"[far] + "ws"[given["classification"].word() == "spell"] + "ak"

    def modifier(self) -> int:
        kind = self.attack_kind()
        ability = (self.own["ability"] if self.old else self.own["attack"]["ability"]).word()
        if ability:
            return self.actor.modifier(ability)
        if kind[1:2] == "s" or (not kind and self.item["type"].word() != "weapon"):
            return self.actor.modifier("spellcasting")
        if "fin" in properties_of(self.item):
            return max(self.actor.modifier("str"), self.actor.modifier("dex"))
        return self.actor.modifier("dex" if kind == "rwak" else "str")

    def magic(self) -> int:
        return self.actor.bonus(self.data["magicalBonus"])

    def to_hit(self) -> int:
        attack = self.own["attack"]
        bonus = self.actor.bonus(attack["bonus"] or self.own["attackBonus"], self.modifier())
        if attack["flat"].flag():
            return bonus
        trained = self.data["proficient"]
        times = trained.number() if trained.is_number else trained.flag(True)
        always = self.actor.bonus(self.actor.data["bonuses"][self.attack_kind()]["attack"])
        return bonus + self.modifier() + int(times * self.actor.proficiency) + self.magic() + always

    def reach_and_range(self) -> tuple[int, str]:
        own = self.own["range"]
        weapon = self.item["type"].word() == "weapon" and not own["override"].flag()
        given = self.data["range"] if weapon else own
        near, far = (feet(given[key], given["units"]) for key in ("value", "long"))
        span = f"{near}/{far}" if far > near else str(near)
        if self.attack_kind().startswith("r"):
            return 0, span
        properties = properties_of(self.item)
        reach = feet(given["reach"], given["units"])
        usual = 10 if "rch" in properties else 5
        if near and ("thr" in properties or far > near):
            return reach or usual, span
        return reach or (near if self.old or not weapon else 0) or usual, ""

    def attack_words(self) -> str:
        kind, (reach, span) = self.attack_kind(), self.reach_and_range()
        ways = [("Melee", f"reach {reach} ft.")] * bool(reach)
        ways += [("Ranged", f"range {span} ft.")] * bool(span)
        names, lengths = (" or ".join(words) for words in zip(*ways, strict=True))
        source = "Spell" if kind[1:2] == "s" else "Weapon"
        return f"{names} {source} Attack: {self.to_hit():+} to hit, {lengths}, one target"

    def formulas(self, two_hands: bool = False) -> list[tuple[str, str]]:
        """Each part of its damage, with the type."""
        if len(self.own["damage"]["parts"].each()) > MOST_PARTS:
            raise self.own["damage"].error(
                Message("may have at most {most} parts", most=MOST_PARTS)
            )
        if self.old and not self.data["damage"].has("base"):
            pairs = [part.each() for part in self.own["damage"]["parts"].each()]
            parts = [(pair[0].text(), pair[1].word() if pair[1:] else "") for pair in pairs if pair]
            if two_hands and parts and self.own["damage"]["versatile"]:
                parts[0] = self.own["damage"]["versatile"].text(), parts[0][1]
        else:
            listed = [*self.own["damage"]["parts"].each(), *self.own["healing"].each()]
            parts = [(formula_of(part), type_of(part)) for part in listed]
            parts = self.base(two_hands) + [part for part in parts if part[0]]
        if parts and self.attack_kind():
            always = self.actor.data["bonuses"][self.attack_kind()]["damage"].text("0")
            parts[0] = f"{parts[0][0]} + {self.magic()} + {always}", parts[0][1]
        return parts

    def base(self, two_hands: bool) -> list[tuple[str, str]]:
        base, versatile = self.data["damage"]["base"], self.data["damage"]["versatile"]
        formula = formula_of(base)
        if not (formula and self.attack_kind() and self.own["damage"]["includeBase"].flag(True)):
            return []
        if two_hands:
            larger = {"number": base["number"].value, "bonus": base["bonus"].value}
            larger["denomination"] = min(base["denomination"].whole(0) + 2, 12)
            formula = formula_of(versatile) or formula_of(UntypedJson(larger))
        # Foundry adds the modifier to a weapon's dice, but not to a monster's flat damage.
        if "@mod" not in formula.lower() and ("d" in formula.lower() or self.actor.player):
            formula += " + @mod"
        return [(formula, type_of(base))]

    def amount(self, formula: str) -> str:
        """One that cannot be worked out is left as it is, so the reader names it as ignored."""
        total = self.actor.sum_of(formula, self.modifier())
        return formula if total is None else str(total)

    def damage_words(self, two_hands: bool = False) -> str:
        """Without the last `damage`."""
        parts = (
            f"{self.amount(formula)} {type}".strip() for formula, type in self.formulas(two_hands)
        )
        return " damage plus ".join(parts)

    def hit_words(self) -> str:
        words = f"Hit: {self.damage_words()} damage" if self.formulas() else "Hit:"
        both = self.damage_words(True)
        if "ver" in properties_of(self.item) and both != self.damage_words():
            main = both.partition(" damage plus ")[0]
            first, plus, rest = words.partition(" plus ")
            words = (
                f"{first}, or {main} damage if used with two hands{',' * bool(plus)}{plus}{rest}"
            )
        return words

    def saving(self) -> str:
        """The ability, as it is printed."""
        abilities = [name.lower() for name in self.own["save"]["ability"].names()]
        return " or ".join(ABILITIES.get(ability, ability) for ability in abilities)

    def dc(self) -> int:
        save = self.own["save"]
        if self.old:
            way, flat = save["scaling"].word("spell"), save["dc"]
        else:
            way, flat = save["dc"]["calculation"].word("flat"), save["dc"]["formula"]
        if way == "flat":
            return self.actor.bonus(flat, self.modifier())
        return self.actor.spell_dc("spellcasting" if way == "spell" else way)

    def area(self) -> tuple[str, int]:
        target = self.own["target"]
        shape = target if self.old else target["template"]
        length = shape.first("size", "value")
        return shape["type"].word(), feet(length, shape["units"]) if length.is_number else 0

    def limit(self) -> str:
        """Such as `Recharge 5-6`. The item's own counts before the activity's."""
        if roll := self.data["recharge"]["value"].whole(0):
            return f"Recharge {roll}-6"
        for uses in (self.data["uses"], self.own["uses"]):
            recovery = next(iter(uses["recovery"].each()), UntypedJson(None))
            period = uses["per"].word() or recovery.get("period").word()
            if period == "recharge":
                return f"Recharge {recovery['formula'].whole(6)}-6"
            if times := self.actor.bonus(uses["max"]):
                return f"{times}/{PERIODS.get(period or 'day', period)}"
        return ""


def formula_of(part: UntypedJson) -> str:
    if part["custom"]["enabled"].flag():
        return part["custom"]["formula"].text()
    sides = part["denomination"].whole(0)
    dice = f"{part['number'].whole(1)}d{sides}" if sides else ""
    return " + ".join(filter(None, [dice, part["bonus"].text()]))


def type_of(part: UntypedJson) -> str:
    return " or ".join(part["types"].names()).lower()
