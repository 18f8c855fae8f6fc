"""Open5e's two APIs."""

from __future__ import annotations

import json
from dataclasses import replace

from holmgang.files.dnd5e.bestiary import srd_api
from holmgang.files.dnd5e.statblock import Feature
from holmgang.files.dnd5e.values import ABILITY_NAMES
from holmgang.files.importing.exports.drafting import drafted, mythic
from holmgang.files.importing.exports.source import Source
from holmgang.files.importing.found import Draft
from holmgang.files.reading.untyped_json import UntypedJson, bare

SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")
TIMES = ("action", "bonusaction", "reaction", "legendaryaction", "lairaction", "mythicaction")


def fits_v1(entry: UntypedJson) -> bool:
    entry = entry.get("fields") or entry
    own = entry.has("slug", "document__slug", "armor_desc", "actions_json", "speed_json")
    return own > 0 and entry.has("hit_points", "armor_class", "challenge_rating") >= 2


def read_v1(entry: UntypedJson, source: Source) -> Draft:
    entry = unpacked(entry["fields"] or entry).standing_for(entry)
    block = srd_api.block_of(entry)
    more = mythic(srd_api.features(entry["mythic_actions"]))
    block = replace(block, legendary_actions=[*block.legendary_actions, *more])
    return drafted(block, [entry["desc"].text()])


def unpacked(entry: UntypedJson) -> UntypedJson:
    """The project's own data files hold lists as JSON inside text."""
    keys = dict(entry.by_key())
    for key, packed in entry.pairs():
        if bare(key).endswith("json"):
            try:
                value = json.loads(packed.value) if isinstance(packed.value, str) else packed.value
            except (ValueError, RecursionError):
                raise packed.expected("JSON") from None
            keys[bare(key).removesuffix("json")] = value
    return UntypedJson(keys, entry.place)


def fits_v2(entry: UntypedJson) -> bool:
    own = entry.has(
        "ability_scores", "resistances_and_immunities", "saving_throws_all", "speed_all"
    )
    return own > 0 and entry.has("hit_points", "armor_class") > 0


def read_v2(entry: UntypedJson, source: Source) -> Draft:
    """The fields of its attacks have wrong damage types and no bonuses, so the text is read."""
    flat = {key: value for key, value in entry.by_key().items() if key != "actions"}
    flat["challengerating"] = entry.first(
        "challenge_rating", "challenge_rating_text", "challenge_rating_decimal"
    ).value
    defences = entry["resistances_and_immunities"] or entry
    timed = by_time(entry["actions"])
    senses = [
        f"{sense} {entry[f'{sense}_range'].whole()} ft."
        for sense in SENSES
        if entry[f"{sense}_range"].whole(0)
    ]
    if entry["passive_perception"]:
        senses.append(f"passive perception {entry['passive_perception'].whole()}")
    scores = entry["ability_scores"]
    block = replace(
        srd_api.block_of(UntypedJson(flat).standing_for(entry)),
        abilities=srd_api.scores_of({short: scores[long] for long, short in ABILITY_NAMES.items()}),
        senses=", ".join(senses),
        resistances=defence(defences, "damage_resistances"),
        immunities=defence(defences, "damage_immunities"),
        vulnerabilities=defence(defences, "damage_vulnerabilities"),
        condition_immunities=defence(defences, "condition_immunities"),
        actions=timed["action"],
        bonus_actions=timed["bonusaction"],
        reactions=timed["reaction"],
        legendary_actions=timed["legendaryaction"] + mythic(timed["mythicaction"]),
        lair_actions=timed["lairaction"],
    )
    unit = entry.get("speed", "unit")
    if unit.word("feet") not in ("feet", "ft"):
        raise unit.expected("feet")
    return drafted(block, [entry["desc"].text()])


def defence(defences: UntypedJson, key: str) -> str:
    """Only the printed line has the likes of `from nonmagical attacks`."""
    return defences[f"{key}_display"].text() or ", ".join(defences[key].names())


def by_time(actions: UntypedJson) -> dict[str, list[Feature]]:
    timed: dict[str, list[Feature]] = {time: [] for time in TIMES}
    for action in sorted(
        actions.each(), key=lambda a: a.first("order_in_statblock", "order").whole(0)
    ):
        time = bare(action["action_type"].word("action"))
        if time not in timed:
            raise action["action_type"].expected("ACTION, BONUS_ACTION, REACTION or the like")
        name = action["name"].text()
        limits = [usage_of(action["usage_limits"]), action["limited_to_form"].text().strip("()")]
        cost = action.first("legendary_action_cost", "legendary_cost").whole(1)
        if time == "legendaryaction" and cost > 1:
            limits.append(f"Costs {cost} Actions")
        if limits[1] and not limits[1].lower().endswith("only"):
            limits[1] += " Only" if limits[1].lower().endswith("form") else " Form Only"
        if any(limits) and "(" not in name:
            name += f" ({'; '.join(filter(None, limits))})"
        elif limits[0] and not any(word in name.lower() for word in ("recharge", "day")):
            name += f" ({limits[0]})"
        timed[time].append(Feature(name, action["desc"].text()))
    return timed


def usage_of(limit: UntypedJson) -> str:
    kind = bare(limit["type"].word())
    if kind == "rechargeafterrest":
        return "Recharges after a Short or Long Rest"
    if kind in ("recharge", "rechargeonroll"):
        return f"Recharge {limit['param'].whole()}-6"
    return f"{limit['param'].whole()}/Day" if kind == "perday" else limit["type"].text()
