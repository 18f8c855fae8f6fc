"""Tetra-cube's `.monster` files. They hold what was typed, so the sums are done here."""

from __future__ import annotations

import re
from dataclasses import dataclass

from holmgang.core.errors import unknown
from holmgang.core.messages import Message
from holmgang.core.notation import tidy
from holmgang.files.dnd5e import srd
from holmgang.files.dnd5e.bestiary import srd_api
from holmgang.files.dnd5e.statblock import Feature, StatBlock
from holmgang.files.importing.exports import drafting
from holmgang.files.importing.exports.source import Source
from holmgang.files.importing.found import Draft
from holmgang.files.reading.untyped_json import UntypedJson, bare
from holmgang.systems.dnd5e.model import constants

HIT_DIE = dict(zip(constants.SIZES, (4, 6, 8, 10, 12, 20), strict=True))
ARMOURS = (
    *("padded-armor", "leather-armor", "studded-leather-armor", "hide-armor", "chain-shirt"),
    *("scale-mail", "breastplate", "half-plate-armor", "ring-mail", "chain-mail"),
    *("splint-armor", "plate-armor"),
)
PLACEHOLDER = re.compile(
    rf"(?P<ability>{'|'.join(constants.ABILITIES)})? ?"
    r"(?:(?P<use>atk|save)|(?P<count>\d{0,3})d(?P<sides>\d{1,3}))? ?(?P<bonus>[+-] ?\d{1,4})?"
)
SKILLS = {bare(skill): ability for skill, ability in constants.SKILLS.items()}
# The lists that count only if their box is ticked.
OPTIONAL = {
    "legendaries": "isLegendary",
    "mythics": "isMythic",
    "lairs": "isLair",
    "regionals": "isRegional",
}


def fits(entry: UntypedJson) -> bool:
    return entry.has("strPoints", "dexPoints", "armorName", "natArmorBonus", "sthrows") >= 2


@dataclass
class Form:
    entry: UntypedJson
    scores: dict[str, int]
    proficiency: int

    def modifier(self, ability: str) -> int:
        return drafting.modifier(self.scores.get(ability, 10))

    def filled(self, text: str) -> str:
        return re.sub(r"\[([^\[\]]{1,40})\]", self.placeholder, text)

    def placeholder(self, found: re.Match[str]) -> str:
        """Such as `[MON]`, `[STR ATK]`, `[WIS SAVE]` or `[DEX 2D6 + 1]`."""
        words = " ".join(tidy(found[1]).lower().split())
        if words in ("mon", "mons"):
            name = self.entry.first("shortName" if words == "mon" else "pluralName", "name")
            return name.text()[:200]
        parts = PLACEHOLDER.fullmatch(words)
        if not parts or not (parts["ability"] or parts["sides"]):
            return found[0]
        bonus = self.modifier(parts["ability"] or "") + int(
            (parts["bonus"] or "0").replace(" ", "")
        )
        if parts["sides"]:
            return drafting.printed(int(parts["count"] or 1), int(parts["sides"]), bonus)
        if parts["use"] == "save":
            return str(8 + self.proficiency + bonus)
        return f"{bonus + self.proficiency * bool(parts['use']):+}"

    def features(self, key: str) -> list[Feature]:
        if key in OPTIONAL and not self.entry[OPTIONAL[key]].flag(True):
            return []
        items = self.entry[key].each()
        return [Feature(item["name"].text(), self.filled(item["desc"].text())) for item in items]

    def armour(self) -> str:
        kind, shield = self.entry["armorName"].word("none"), self.entry["shieldBonus"].whole(0)
        if kind == "other":
            return self.entry["otherArmorDesc"].text()
        dexterity = self.modifier("dex")
        worn = ", ".join(
            filter(None, [kind * (kind not in ("none", "mage armor")), "shield" * bool(shield)])
        )
        number = 10 + dexterity + shield
        if kind == "natural armor":
            number += self.entry["natArmorBonus"].whole(0)
        elif kind not in ("none", "mage armor"):
            index = kind.replace(" ", "-")
            index = index if index in ARMOURS else f"{index}-armor"
            if index not in ARMOURS:
                known = [armour.replace("-", " ") for armour in ARMOURS]
                raise self.entry["armorName"].error(unknown("armour", kind, known))
            rule = srd.record("equipment", index)["armor_class"]
            added = min(dexterity, rule.get("max_bonus") or dexterity) if rule["dex_bonus"] else 0
            number = rule["base"] + added + shield
        spell = f", {number + 3} with mage armor" * (kind == "mage armor")
        return f"{number} ({worn}){spell}".replace(" ()", "")

    def health(self) -> tuple[int, str]:
        if self.entry["customHP"].flag():
            typed = re.fullmatch(r"([1-9]\d{0,5})\b(.*)", self.entry["hpText"].text(), re.S)
            if not typed:
                raise self.entry["hpText"].expected("hit points such as '45 (6d10 + 12)'")
            return int(typed[1]), typed[2].strip()
        count = self.entry["hitDice"].between(1, 999)
        sides, bonus = HIT_DIE.get(self.entry["size"].word(), 8), count * self.modifier("con")
        return max(count * (sides + 1) // 2 + bonus, 1), f"{count}d{sides}{bonus:+}"

    def speed(self) -> str:
        if self.entry["customSpeed"].flag():
            return self.entry["speedDesc"].text()
        ways = {
            way: self.entry[f"{way}Speed"].whole(0) for way in ("burrow", "climb", "fly", "swim")
        }
        hover = self.entry["hover"].flag() and ways["fly"] > 0
        return srd_api.speed_line(
            UntypedJson({"walk": self.entry["speed"].whole(30), **ways, "hover": hover})
        )

    def senses(self) -> str:
        blind = " (blind beyond this radius)" * self.entry["blind"].flag()
        return ", ".join(
            f"{sense} {self.entry[sense].whole()} ft.{blind * (sense == 'blindsight')}"
            for sense in ("blindsight", "darkvision", "tremorsense", "truesight")
            if self.entry[sense].whole(0)
        )

    def bonuses(self, key: str) -> str:
        found = []
        for item in self.entry[key].each():
            name = item.name().lower()
            ability = item.get("stat").word() or SKILLS.get(bare(name), name)
            times = 2 if "ex" in item.get("note").word() else 1
            found.append(f"{name} {self.modifier(ability) + times * self.proficiency:+}")
        return ", ".join(found)

    def defences(self, letter: str) -> str:
        items = [*self.entry["damagetypes"].each(), *self.entry["specialdamage"].each()]
        for item in items:
            if item["type"].word() not in ("v", "r", "i"):
                raise item["type"].expected("v, r or i")
        return "; ".join(item.name() for item in items if item["type"].word() == letter)


def read(entry: UntypedJson, source: Source) -> Draft:
    scores = srd_api.scores_of(
        {ability: entry[f"{ability}Points"] for ability in constants.ABILITIES}
    )
    warnings = []
    if entry["cr"].text() != "*":
        rating = srd_api.rating_of(entry["cr"])
        form = Form(entry, scores, drafting.proficiency(rating))
    else:
        typed = re.match(r"(?:1/[248]|[12]?\d|30)\b(?!/)", entry["customCr"].text())
        rating = srd_api.rating_of(UntypedJson(typed and typed[0]))
        form = Form(entry, scores, entry["customProf"].whole(2))
    hp, dice = form.health()
    block = StatBlock(
        name=entry["name"].text(),
        size=entry["size"].text(),
        type=entry["type"].text() + (f" ({entry['tag'].text()})" if entry["tag"] else ""),
        alignment=entry["alignment"].text(),
        cr=rating,
        armour=form.armour(),
        hp=hp,
        hit_dice=dice,
        speed=form.speed(),
        abilities=scores,
        saves=form.bonuses("sthrows"),
        skills=form.bonuses("skills"),
        senses=form.senses(),
        languages=srd_api.languages_line(entry["languages"]),
        resistances=form.defences("r"),
        immunities=form.defences("i"),
        vulnerabilities=form.defences("v"),
        condition_immunities=", ".join(entry["conditions"].names()),
        traits=form.features("abilities"),
        actions=form.features("actions"),
        bonus_actions=form.features("bonusActions") + form.features("bonus"),
        reactions=form.features("reactions"),
        legendary_actions=form.features("legendaries") + drafting.mythic(form.features("mythics")),
        lair_actions=form.features("lairs"),
        legendary_count=srd_api.legendary_count(entry["legendariesDescription"].text()),
    )
    for key in OPTIONAL:
        if entry[key] and not form.features(key):
            warnings.append(
                Message(
                    "switched off in the file, so left out: {names}",
                    names=", ".join(entry[key].names()),
                )
            )
    regional = [f"{effect.name}. {effect.text}" for effect in form.features("regionals")]
    return drafting.drafted(block, regional, warnings)
