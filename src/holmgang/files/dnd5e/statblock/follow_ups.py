"""A Multiattack whose last attack depends on how the first went."""

from __future__ import annotations

from copy import deepcopy

from holmgang.files.dnd5e.statblock.abilities import MonsterAbilities, meant
from holmgang.files.dnd5e.statblock.attacks import Attack
from holmgang.files.dnd5e.statblock.block import Entry
from holmgang.files.dnd5e.statblock.outcomes import DC, SIZE
from holmgang.files.dnd5e.statblock.text import WHO, pattern_with_gaps

FOLLOWS_UP = (
    rf"{WHO} makes one attack with its ([\w ]+)\. if that attack hits, {WHO} can make one"
    r" ([\w ]+) attack against the same target\.?"
)
ENFOLDS = (
    rf"{WHO} makes two ([\w ]+) attacks\. if both attacks hit an? {SIZE} target, the target is"
    rf" grappled \(escape {DC}\), and {WHO} uses its ([\w ]+) on it\.?"
)
AIMING = ("range", "against", "own")


def read_sequel(text: str, kit: MonsterAbilities) -> list[str]:
    """The routine, with a way of making its last attack that needs a hit before it."""
    if follows := pattern_with_gaps(FOLLOWS_UP).fullmatch(text):
        first, second = kit.attack(follows[1]), kit.attack(follows[2])
        if first and second:
            return [first["name"], add_sequel(kit, second, "follow-up", {})]
    elif enfolds := pattern_with_gaps(ENFOLDS).fullmatch(text):
        blow, power = kit.attack(enfolds[1]), meant(enfolds[4], kit.actions)
        if blow and power and "engulfed" in power.get("grants", []) and "own" in power:
            power["escape_dc"] = int(enfolds[3])
            rider = {key: value for key, value in power.items() if key not in AIMING}
            # With no room inside, the grapple is all that is left.
            grip = {"conditions": ["grappled"], "escape_dc": power["escape_dc"]}
            keys = {"largest": enfolds[2], "on_hit": [rider, grip]}
            if not rider.keys() & {"uses", "recharge"}:
                sequel = add_sequel(kit, blow, power["name"].lower(), keys)
                return [blow["name"], f"{sequel} or {blow['name']}"]
    return []


def add_sequel(kit: MonsterAbilities, attack: Entry, label: str, keys: Entry) -> str:
    name = f"{attack['name']} ({label})"
    entry = deepcopy(attack | keys) | {"name": name, "after_hits": 1}
    kit.attacks.append(Attack(entry, [], False))
    return name
