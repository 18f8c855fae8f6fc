"""What befalls a target, clause by clause: damage, a push, a condition, and for how long."""

from __future__ import annotations

import re

from holmgang.files.dnd5e.statblock.block import Entry
from holmgang.files.dnd5e.statblock.damage import AMOUNT, DAMAGES, damages_in, dice_in
from holmgang.files.dnd5e.statblock.text import WHO
from holmgang.files.dnd5e.values import ROUNDS_IN
from holmgang.files.reading.patterns import lazy_pattern
from holmgang.systems.dnd5e.model import constants

SIZE = f"({'|'.join(constants.SIZES)}) or smaller"
# A grapple is read apart, since it needs its DC.
CONDITION = "|".join(c for c in constants.CONDITIONS if c not in ("grappled", "exhaustion"))
DC = r"dc ([1-9]\d?)"
DAY = 24 * ROUNDS_IN["hour"]
TARGET = rf"(?:(?:the|that|a) (?:(?:{CONDITION}) )?(?:target|creature)|it)"

AFFLICTION = lazy_pattern(
    rf"(?:(?:{TARGET} )?(?:be|becomes?|is|falls?) )?(?:also )?(?:knocked )?({CONDITION})(?: (.+))?"
)
PUSH = lazy_pattern(
    r"(?:be |is )?(?:pushed (?:up to )?(?P<away>\d{1,3}) ft away(?: from " + WHO + ")?"
    rf"|pulled (?:up to )?(?P<toward>\d{{1,3}}) ft toward {WHO})"
)
DRAIN = lazy_pattern(
    r"(?:have )?(?:its|the target's) hit point maximum (?:is )?reduced by"
    r" (?:an amount equal to )?the damage taken"
)
GRANT = lazy_pattern(r"(?:be|is) (slowed|weakened|halted)(?: (.+))?")
GRANTS = {"slowed": ["slowed", "half_speed"], "weakened": ["weakened"], "halted": ["no_speed"]}
HOBBLED = lazy_pattern(r"(?:it )?(?:be|is) hobbled (?:halved|reduced by ([1-9]\d?) ft)(?: (.+))?")
SICKENS = lazy_pattern(
    r"(?:(?:be|is) (?:magically )?cursed(?: with (?P<name>[a-z ]+?))?|"
    r"(?P<ill>(?:become|is) diseased|contract a disease))"
    r"(?: if it is a creature| for \dd\d hours| (?P<span>for .+))?"
)
BLEEDS = lazy_pattern(
    rf"lose ({AMOUNT}) hit points at the start of each of its turns(?: due to [a-z ]+)?"
)
NO_END = lazy_pattern(r"until (?:the (?:disease|poison) is cured|magic [\w ]+ removes the \w+)")


def add_outcome(effect: Entry, outcome: str) -> bool:
    if hurt := re.fullmatch(rf"takes? (?:an (?:extra|additional) )?({DAMAGES})", outcome):
        effect["damage"] = " + ".join(filter(None, [effect.get("damage"), damages_in(hurt[1])]))
    elif push := PUSH.fullmatch(outcome):
        effect["push"] = int(push["away"] or f"-{push['toward']}")
    elif DRAIN.fullmatch(outcome):
        effect["drains"] = True
    elif outcome in ("die", "drop to 0 hit points"):
        effect["kills" if outcome == "die" else "drops"] = True
    elif re.fullmatch(rf"(?:be|is) swallowed(?: by {WHO})?", outcome):
        effect.setdefault("grants", []).append("swallowed")
    elif re.fullmatch(r"(?:gain|suffer)s? (?:one|1|a) level of exhaustion", outcome):
        effect["exhausts"] = True
    elif bleeds := BLEEDS.fullmatch(outcome):
        effect |= {"name": "Wound", "each_turn": dice_in(bleeds[1])}
    elif (sick := SICKENS.fullmatch(outcome)) and (span := span_of(sick["span"] or "")) is not None:
        named = {"name": sick["name"].title()} if sick["name"] else {}
        effect |= named | {"tags": ["disease" if sick["ill"] else "curse"], "lingers": True} | span
    elif slower := HOBBLED.fullmatch(outcome):
        if not add_lasting(effect, "grants", [] if slower[1] else ["half_speed"], slower[2] or ""):
            return False
        effect |= {"speed": -int(slower[1])} if slower[1] else {}
    elif grant := GRANT.fullmatch(outcome):
        return add_lasting(effect, "grants", GRANTS[grant[1]], grant[2] or "")
    elif affliction := AFFLICTION.fullmatch(outcome):
        return add_lasting(effect, "conditions", [affliction[1]], affliction[2] or "")
    else:
        return False
    return True


def add_lasting(effect: Entry, key: str, names: list[str], how_long: str) -> bool:
    if "escape_dc" in effect and re.fullmatch(r"until th\w+ grapple ends", how_long):
        span: Entry | None = {}
    else:
        span = span_of(how_long)
    # One effect has one clock, which must not cut a grapple short either.
    if span is None or (span and effect.keys() & {"rounds", "until", "escape_dc"}):
        return False
    if names:
        effect.setdefault(key, []).extend(names)
    effect |= span
    return True


def span_of(words: str) -> Entry | None:
    if not words or NO_END.fullmatch(words):
        return {}
    if time := re.fullmatch(r"for ([1-9]\d{0,2}) (round|minute|hour)s?", words):
        return {"rounds": int(time[1]) * ROUNDS_IN[time[2]]}
    if words == "for 1 day":
        return {"rounds": DAY}
    if re.fullmatch(rf"until {WHO} dies(?: or until it is on a different plane [\w ]+)?", words):
        return {"ended_by": ["source_down"]}
    if turn := re.fullmatch(r"until the (start|end) of (its|[\w -]+'s) next turn", words):
        own = turn[2] in ("its", "the target's", "the creature's")
        return {"until": f"{turn[1]}_of_{'target' if own else 'source'}_turn"}
    return None


def limits_of(guard: str, left_out: list[str]) -> Entry | None:
    """Whom an effect is for, from words such as `a Large or smaller creature`."""
    if guard == "a creature":
        return {}
    if size := re.fullmatch(rf"(?:an? )?{SIZE}(?: creature)?", guard):
        return {"largest": size[1]}
    if frail := re.fullmatch(r"a creature that has (\d{1,4}) hit points or fewer", guard):
        return {"hp_at_most": int(frail[1])}
    spared = guard.removeprefix("a creature other than ")
    kinds = [re.sub(r"^an? ", "", kind) for kind in spared.split(" or ")]
    types = [kind for kind in kinds if kind in (*constants.CREATURE_TYPES, "elf", "demon")]
    if spared == guard:
        return {"only": types} if types == kinds else None
    left_out += [f"sparing any {kind}" for kind in kinds if kind not in types]
    return {"never": types} if types else {}
