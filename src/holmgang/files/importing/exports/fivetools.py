"""5etools' bestiary files and homebrew."""

from __future__ import annotations

import re

from holmgang.core.messages import Message
from holmgang.core.notation import read_dice
from holmgang.files.dnd5e.bestiary import srd_api
from holmgang.files.dnd5e.statblock import Feature, StatBlock
from holmgang.files.importing.exports import drafting
from holmgang.files.importing.exports.drafting import dice_of
from holmgang.files.importing.exports.fivetools_copy import resolved
from holmgang.files.importing.exports.fivetools_text import spell_lists, untagged, words_of
from holmgang.files.importing.exports.source import Source, key_in
from holmgang.files.importing.found import Draft
from holmgang.files.reading.untyped_json import UntypedJson
from holmgang.systems.dnd5e.model import constants

SIZES = {size[0]: size for size in constants.SIZES}
ALIGNMENTS = {"l": "lawful", "n": "neutral", "c": "chaotic", "g": "good", "e": "evil"}
PARTS = ("trait", "action", "bonus", "reaction", "legendary", "mythic")


def fits(entry: UntypedJson) -> bool:
    if entry.get("_copy").has("name"):
        return not entry.place.lower().startswith(("spell", "item", "race", "class", "subclass"))
    own = entry.get("hp").has("average", "formula", "special") + entry.get("ac").is_list
    own += any(entry.get(part).is_list for part in ("action", "trait"))
    return own > 0 and entry.has(*constants.ABILITIES) >= 3


def read(entry: UntypedJson, source: Source) -> Draft:
    warnings: list[str] = []
    entry = resolved(entry, source, warnings).standing_for(entry)
    parts = {part: features(entry[part]) for part in PARTS}
    for casting in entry["spellcasting"].each():
        part = casting["displayAs"].word("trait")
        name = words_of(casting["name"]) or "Spellcasting"
        parts.get(part, parts["trait"]).append(Feature(name, spell_lists(casting)))
    hp, dice = health(entry["hp"])
    rating = entry["cr"].get("cr") if entry["cr"].is_keys else entry["cr"]
    scores = {a: entry[a] for a in constants.ABILITIES if not entry[a].has("special")}
    lair = lair_of(entry["legendaryGroup"], source, warnings)
    opening = words_of(entry["legendaryHeader"])
    block = StatBlock(
        name=entry["name"].text(),
        size=" or ".join(SIZES.get(size.word(), size.word()) for size in entry["size"].each()),
        type=type_of(entry["type"]),
        alignment=alignment_of(entry["alignment"]),
        cr=srd_api.rating_of(rating),
        armour=armour_line(entry["ac"]),
        hp=hp,
        hit_dice=dice,
        speed=speed_line(entry["speed"]),
        abilities=srd_api.scores_of(scores),
        saves=bonuses(entry["save"], warnings),
        skills=bonuses(entry["skill"], warnings),
        senses=senses_line(entry),
        languages=untagged(srd_api.languages_line(entry["languages"]) or ""),
        resistances=defences(entry["resist"], "resist"),
        immunities=defences(entry["immune"], "immune"),
        vulnerabilities=defences(entry["vulnerable"], "vulnerable"),
        condition_immunities=defences(entry["conditionImmune"], "conditionImmune").replace(
            ";", ","
        ),
        traits=parts["trait"],
        actions=parts["action"],
        bonus_actions=parts["bonus"],
        reactions=parts["reaction"],
        legendary_actions=parts["legendary"] + drafting.mythic(parts["mythic"]),
        lair_actions=lair_actions(lair["lairActions"]),
        legendary_count=entry["legendaryActions"].between(0, 9, srd_api.legendary_count(opening)),
    )
    for key, what in (
        ("variant", Message("variants, only kept as notes")),
        ("_versions", Message("versions, left out")),
    ):
        if entry[key]:
            names = filter(None, (words_of(item["name"]) for item in entry[key].each()))
            listed = ", ".join(names) or Message("unnamed")
            warnings.append(Message("it has {what}: {names}", what=what, names=listed))
    rest = (entry["variant"], lair["regionalEffects"], entry.get("fluff", "entries"))
    draft = drafting.drafted(block, map(words_of, rest), warnings)
    if (bonus := initiative(entry["initiative"], block, draft.warnings)) is not None:
        draft.keys["initiative"] = bonus
    return draft


def features(items: UntypedJson) -> list[Feature]:
    return [
        Feature(words_of(item["name"]), words_of(item.first("entries", "entry")))
        for item in items.each()
    ]


def health(hp: UntypedJson) -> tuple[int, str]:
    if not hp.is_keys:
        return srd_api.health_of(hp), ""
    if hp["special"] and not hp["average"]:
        plain = re.fullmatch(r"([1-9]\d{0,5})(?: \(([\dd +-]+)\))?", words_of(hp["special"]))
        if not plain:
            raise hp["special"].expected("a fixed number of hit points")
        return int(plain[1]), plain[2] or ""
    if hp["formula"] and not hp["average"] and (dice := dice_of(hp["formula"].text(), [])):
        return max(int(read_dice(dice).mean()), 1), dice
    return srd_api.health_of(hp["average"]), hp["formula"].text()


def type_of(type: UntypedJson) -> str:
    if not type.is_keys:
        return type.text()
    main = type["type"]
    words = next(iter(main["choose"].names()), "") if main.is_keys else main.text()
    if type["swarmSize"]:
        words = f"swarm of {SIZES.get(type['swarmSize'].word(), 'tiny')} {words}s"
    tags = [tag["tag"].text() if tag.is_keys else tag.text() for tag in type["tags"].each()]
    return f"{words} ({', '.join(tags)})" if tags else words


def alignment_of(alignment: UntypedJson) -> str:
    """Only being good has any bearing, so a choice among several is left as none."""
    letters = [item.word() for item in alignment.each() if not item.is_keys]
    return (
        " ".join(ALIGNMENTS.get(letter, letter) for letter in letters) if len(letters) < 3 else ""
    )


def armour_line(classes: UntypedJson) -> str:
    found = []
    for item in classes.each():
        if not item.is_keys or item["special"]:
            found.append(words_of(item.get("special") or item))
            continue
        worn = ", ".join(map(words_of, item["from"].each()))
        parts = (
            str(item["ac"].between(0, 99)),
            f"({worn})" * bool(worn),
            words_of(item["condition"]),
        )
        found.append(" ".join(filter(None, parts)))
    return ", ".join(found)


def speed_line(speeds: UntypedJson) -> str:
    if not speeds.is_keys:
        return srd_api.speed_line(speeds)

    def of(way: str, speed: UntypedJson) -> str:
        if speed.value is True:
            speed = speeds["walk"].get("number") or speeds["walk"]
        if not speed.is_keys:
            return f"{way} {srd_api.feet(speed)}"
        aside = words_of(speed["condition"])
        aside = aside if aside.startswith("(") or not aside else f"({aside})"
        return f"{way} {speed['number'].whole()} ft. {aside}".strip()

    others = ("canhover", "hover", "alternate", "choose", "hidden")
    line = ", ".join(of(way, speed) for way, speed in speeds.pairs() if way not in others)
    for way, more in speeds["alternate"].pairs():
        line += "".join(f" ({re.sub('[()]', '', of(way, speed))})" for speed in more.each())
    if choice := speeds["choose"]:
        line += f" ({' or '.join(choice['from'].names())} {choice['amount'].whole()} ft.)"
    return line + " (hover)" * (speeds.first("canHover", "hover").flag() and "(hover)" not in line)


def bonuses(given: UntypedJson, warnings: list[str]) -> str:
    if not given.is_keys:
        return srd_api.bonuses_line(given)
    plain = {key: bonus.value for key, bonus in given.pairs() if key not in ("other", "special")}
    if given.has("other", "special"):
        warnings.append(
            Message("the choices and special rules under {place} are left out", place=given.place)
        )
    return srd_api.bonuses_line(UntypedJson(plain, given.place))


def senses_line(entry: UntypedJson) -> str:
    senses = [untagged(sense) for sense in entry["senses"].names()]
    passive = entry["passive"]
    return ", ".join([*senses, *[f"passive perception {passive.text()}"] * bool(passive)])


def defences(items: UntypedJson, key: str) -> str:
    groups = []
    for item in items.each():
        if not item.is_keys or item["special"]:
            groups.append(words_of(item.get("special") or item))
            continue
        inner = item[key].each()
        plain = ", ".join(each.text() for each in inner if not each.is_keys)
        nested = [defences(each, key) for each in inner if each.is_keys]
        for types in filter(None, [plain, *nested]):
            groups.append(f"{words_of(item['preNote'])} {types} {words_of(item['note'])}".strip())
    return "; ".join(groups)


def lair_of(group: UntypedJson, source: Source, warnings: list[str]) -> UntypedJson:
    lair = source.lairs.get(key_in(group["name"])) if group else UntypedJson(None)
    if lair is None:
        warnings.append(
            "its lair actions and regional effects are in another file, and are left out"
        )
    return lair or UntypedJson(None)


def lair_actions(entries: UntypedJson) -> list[Feature]:
    items = [item for entry in entries.each() for item in entry.get("items").each() or [entry]]
    unnamed = "\n".join(words_of(item) for item in items if not item.get("name"))
    named = [f for item in items if item.get("name") for f in features(item)]
    return [Feature("Lair Actions", unnamed)] * bool(unnamed) + named


def initiative(given: UntypedJson, block: StatBlock, warnings: list[str]) -> int | None:
    if not given.is_keys:
        return given.whole() if given else None
    if given["advantageMode"]:
        warnings.append("its advantage or disadvantage on initiative is not used")
    trained = given["proficiency"].whole(0) * drafting.proficiency(block.cr)
    return given["initiative"].whole(drafting.modifier(block.abilities.get("dex", 10)) + trained)
