"""An attack's paragraph: the roll, the reach or range, the target and the damage."""

from __future__ import annotations

import re
from dataclasses import dataclass

from holmgang.files.statblock import parts
from holmgang.files.statblock.block import Entry
from holmgang.files.statblock.damage import AMOUNT, DAMAGE, TYPE, damage_in
from holmgang.files.statblock.riders import SIZE, Riders
from holmgang.files.statblock.text import sentences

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
    for sentence in sentences(re.sub(r"^,? and ", "", rest)):
        riders.read(sentence)
    attack.left_out += riders.left_out
    if riders.found:
        size = re.search(SIZE, opening["target"])
        entry["on_hit"] = [{"largest": size[1], **r} if size else r for r in riders.found]
    return attack if near_damage or riders.found else None


def may_aim(attack: Attack, target: str) -> bool:
    """A limit that most targets meet is waived and reported. Any other bars the attack.

    A stamp that is only for the fallen would otherwise be a beast's best attack in every round.
    """
    if re.fullmatch(r"one (?:target|creature)", target):
        return True
    for pattern, part in (
        (rf"one {SIZE} (?:target|creature)", "size limit"),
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
            if step[2]:
                attack.left_out.append("choice of damage type")
        elif step := OTHER_DAMAGE.match(rest):
            if step[2] == "at range":
                far[0] = damage_in(step[1])
            elif not TWO_HANDS.fullmatch(step[2]):
                attack.left_out.append(parts.name_of(step[2]))
            elif hand_free:
                near[0] = damage_in(step[1])
        else:
            break
        rest = rest[step.end() :]
    return " + ".join(near), " + ".join(far), rest
