"""An attack's paragraph: the roll, the reach or range, the target and the damage."""

from __future__ import annotations

import re
from dataclasses import dataclass

from holmgang.files.statblock import parts
from holmgang.files.statblock.block import Entry
from holmgang.files.statblock.damage import AMOUNT, DAMAGE, TYPE, damage_in
from holmgang.files.statblock.outcomes import CONDITION, SIZE
from holmgang.files.statblock.riders import Riders

OPENING = re.compile(
    r"(?:melee|ranged|melee or ranged) (?:(?P<source>weapon|spell) )?attack:"
    r" (?P<to_hit>[+-]?\d{1,2}) to hit(?: \((?P<aside>[^)]*)\))?,?"
    r"(?: reach (?P<reach>\d{1,3}) ft[.,]?)?(?: or| and)?"
    r"(?: ranged? (?P<near>\d{1,4})(?: ft)?(?: ?/ ?(?P<far>\d{1,4}))?(?: ft)?[.,]?)?"
    r" (?P<target>one [^.:]+)\. hit: (?P<hit>.+)"
)
FIRST_DAMAGE = re.compile(rf"({DAMAGE})( in melee)?")
MORE_DAMAGE = re.compile(
    rf",? (?:plus|and) ({AMOUNT} {TYPE})( or {TYPE})? damage( \([^)]*choice\))?"
)
OTHER_DAMAGE = re.compile(rf"(?:,? or|,) ({DAMAGE}) ((?:(?! plus )[^,.])+)")
TWO_HANDS = re.compile(
    r"(?:if|when) (?:used|wielded) (?:with|in) two hands(?: to make a melee attack| in melee)?"
)
HURT = re.compile(r"if [\w' -]+ has half (?:of )?its hit points or fewer")
KEPT_BY_AN_ACTION = ("name", "to_hit", "damage", "magical")
HELPLESS = re.compile(
    r"one (?:willing creature, or a )?creature that is grappled by the [\w -]+?"
    rf"((?:,? (?:or )?(?:{CONDITION}))*)"
)


@dataclass
class Attack:
    entry: Entry
    left_out: list[str]
    is_spell: bool


def read_attack(name: str, text: str, hand_free: bool) -> Attack | None:
    """None if it is no attack, or if none of it can be run."""
    opening = OPENING.fullmatch(text.removeprefix(f"{name.lower()}. "))
    if not opening or not (opening["reach"] or opening["near"]):
        return None
    entry: Entry = {"name": name, "to_hit": int(opening["to_hit"])}
    attack = Attack(entry, [], opening["source"] == "spell")
    if opening["aside"]:
        attack.left_out.append(parts.name_of(opening["aside"]))
    if not may_aim(attack, opening["target"]):
        return None
    where: Entry = {}
    if opening["reach"]:
        where["reach"] = max(int(opening["reach"]), 5)
    if opening["near"]:
        near = max(int(opening["near"]), 5)
        far = int(opening["far"] or near)
        where["range"] = f"{near}/{far}" if far > near else near
    near_damage, far_damage, rest = read_damage(attack, opening["hit"], hand_free)
    if near_damage:
        entry["damage"] = near_damage if "reach" in where else far_damage
    entry |= where
    if len(where) == 2 and far_damage != near_damage:
        entry["ranged_damage"] = far_damage
    if attack.is_spell:
        entry["magical"] = True
    riders = Riders()
    riders.read_all(re.sub(r"^,? and ", "", rest))
    if riders.holds:
        entry["holds"] = riders.holds
    attack.left_out += riders.left_out
    if riders.found:
        entry["on_hit"] = riders.found
    return attack if near_damage or riders.found else None


def as_action(attack: Attack) -> Entry:
    """Only an action can have a recharge or uses. It has one range, and suits any target."""
    entry = attack.entry
    near, _, far = str(entry.get("reach") or entry["range"]).partition("/")
    if far:
        attack.left_out.append("long range")
    if entry.keys() & {"against", "holds", "hurt_damage"} or entry.keys() >= {"reach", "range"}:
        attack.left_out.append("")
    kept = {key: entry[key] for key in entry if key in KEPT_BY_AN_ACTION}
    size = {"largest": entry["largest"]} if "largest" in entry else {}
    if "on_hit" in entry:
        kept["on_hit"] = [size | rider for rider in entry["on_hit"]]
    return kept | size | {"attack": "melee" if "reach" in entry else "ranged", "range": int(near)}


def may_aim(attack: Attack, target: str) -> bool:
    """An unknown limit bars the attack, unless most targets meet it: then it is reported."""
    if re.fullmatch(r"one (?:target|creature)", target):
        return True
    if size := re.fullmatch(rf"one {SIZE} (?:target|creature)", target):
        attack.entry["largest"] = size[1]
        return True
    if state := re.fullmatch(rf"one ({CONDITION}) (?:target|creature)", target):
        attack.entry["against"] = [state[1]]
        return True
    if states := HELPLESS.fullmatch(target):
        attack.entry["against"] = ["grappled", *re.findall(CONDITION, states[1])]
        attack.left_out.append("only its own grapple")
        return True
    for pattern, part in (
        (r"one (?:target|creature) in the [\w -]+'s space", "sharing a space"),
        (r"one (?:target|creature) not grappled by the [\w -]+", "sparing whom it grapples"),
    ):
        if re.fullmatch(pattern, target):
            attack.left_out.append(part)
            return True
    return False


def read_damage(attack: Attack, hit: str, hand_free: bool) -> tuple[str, str, str]:
    """The damage in melee and at range, and the words that follow it."""
    first = FIRST_DAMAGE.match(hit)
    if not first:
        return "", "", hit
    near = [damage_in(first[1])]
    far = near.copy()
    rest = hit[first.end() :]
    while True:
        if step := MORE_DAMAGE.match(rest):
            if not re.match(r"$|[.,]| (?:plus|and|or) ", rest[step.end() :]):
                # Words of its own follow, so it may not be dealt on every hit.
                break
            near.append(damage_in(step[1]))
            far.append(near[-1])
            if "hurt_damage" in attack.entry:
                attack.entry["hurt_damage"] += f" + {near[-1]}"
            if step[2]:
                attack.left_out.append("choice of damage type")
        elif step := OTHER_DAMAGE.match(rest):
            if step[2] == "at range":
                far[0] = damage_in(step[1])
            elif HURT.fullmatch(step[2]):
                attack.entry["hurt_damage"] = damage_in(step[1])
            elif not TWO_HANDS.fullmatch(step[2]):
                attack.left_out.append(parts.name_of(step[2]))
            elif hand_free:
                near[0] = damage_in(step[1])
        else:
            break
        rest = rest[step.end() :]
    return " + ".join(near), " + ".join(far), rest
