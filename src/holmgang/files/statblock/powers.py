"""A paragraph that is no attack: a breath, an aura, a healing touch."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from holmgang.files.statblock import parts
from holmgang.files.statblock.aims import FEET, Aim
from holmgang.files.statblock.block import Entry
from holmgang.files.statblock.damage import AMOUNT, dice_in
from holmgang.files.statblock.outcomes import span_of
from holmgang.files.statblock.riders import Riders
from holmgang.files.statblock.text import WHO, sentences

THROW = r"(make a dc \d+ \w+ saving throw)"
REWORDED = (
    (r"(?<=it explodes), and (?=each )", ". "),
    (r", and flammable objects [\w' ]+ ignite\b", ""),
    (
        rf"(?:if|when) a creature (?:that can see [\w' -]+ eyes )?starts its turn (within \d+ ft of"
        rf" {WHO})(?: and the two of them can see each other)?, {WHO} can force [\w ]+ to {THROW}"
        rf" if {WHO} isn't incapacitated(?: and can see the creature)?",
        r"any creature hostile to it that starts its turn \1 and meets its gaze must \2",
    ),
)
UNLESS_DOWN = re.compile(rf"(?<=saving throw), unless {WHO} is incapacitated")
# The engine gives every gaze these, and no ground has a mirror.
PART_OF_A_GAZE = re.compile(
    r"(?:(?<=\. )|^)(?:"
    r"[\w' ,]+surprised[\w ,]+ avert its eyes to avoid the saving throw[\w ]*"
    r"|if [\w ]+ does so, it can't see [\w' -]+ next turn, when it can avert its eyes again"
    r"|if [\w ]+ looks at [\w' -]+ in the meantime, it must immediately make the save"
    rf"|if {WHO} sees (?:its reflection|itself reflected) [^.]+"
    r")(?:\. ?|$)"
)
HEALS = re.compile(
    rf"(?:{WHO} (?P<touch>touches) (?P<other>another|a) creature(?: with its \w+)?\. the target"
    rf"|{WHO}) (?:magically )?regains (?P<amount>{AMOUNT}) hit points(?P<rest>$|\..*| and .+)"
)
SHIELDS = re.compile(
    rf"{WHO} creates [a-z, ]+ around itself or another creature it can see within ({FEET}) ft of"
    r" it\. the target gains a \+(\d) bonus to ac ([^.]+)(.*)"
)
VANISHES = re.compile(
    rf"{WHO}(?: and its \w+)? magically (?:turns|become) invisible until \w+ attacks"
    r"(?P<casts>(?: or|,) casts a spell)?(?:,? or uses (?P<uses>[\w ]+))?, or until \w+"
    r" concentration (?:ends|is broken)(?:, up to 1 hour)? \(as if concentrating on a spell\)"
    r"(?:\. while invisible, [\w ]+ no physical evidence [^.]+)?"
    r"(?:\. any equipment [\w' -]+ is invisible with \w+)?(?P<rest>$|\..*)"
)
MOVES_ON = re.compile(
    rf"\. {WHO} can then (?:fly|move) up to (half )?its (?:flying )?speed(?=\.|$)"
)


@dataclass
class Powers:
    """The actions that one paragraph gives: none, if nothing of it can be run."""

    found: list[Entry] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def leave_out(self, text: str) -> None:
        self.left_out += map(parts.name_of, sentences(text))


def read_powers(name: str, text: str) -> Powers:
    powers = Powers()
    if not read_boon(powers, text):
        read_harm(powers, text)
    powers.found = [{"name": name, **power} for power in powers.found]
    return powers


def read_boon(powers: Powers, text: str) -> bool:
    if heals := HEALS.fullmatch(text):
        touch = {"range": 5} if heals["touch"] else {}
        powers.found.append({**touch, "heal": dice_in(heals["amount"])})
        if heals["other"] == "another":
            powers.left_out.append("only on others")
        powers.leave_out(heals["rest"])
    elif (shields := SHIELDS.fullmatch(text)) and (span := span_of(shields[3])):
        powers.found.append({"range": int(shields[1]), "ac": int(shields[2]), **span})
        powers.leave_out(shields[4])
    elif vanishes := VANISHES.fullmatch(text):
        causes = ["attacking", "casting"] if vanishes["casts"] else ["attacking"]
        powers.found.append(
            {"conditions": ["invisible"], "concentration": True, "ended_by": causes}
        )
        if vanishes["uses"]:
            powers.left_out.append(f"ended by {vanishes['uses'].removeprefix('its ').title()}")
        powers.leave_out(vanishes["rest"])
    return bool(powers.found)


def read_harm(powers: Powers, text: str) -> None:
    more: Entry = {"magical": True} if re.search(r"\bmagical|this magic\b", text) else {}
    for pattern, reworded in REWORDED:
        text = re.sub(pattern, reworded, text)
    if "meets its gaze" in text:
        text = PART_OF_A_GAZE.sub("", text)
    text, stopped = UNLESS_DOWN.subn("", text)
    if stopped:
        powers.left_out.append("not while incapacitated")
    if move := MOVES_ON.search(text):
        more["moves"] = "half" if move[1] else "full"
        text = text.replace(move[0], "")
    for aim, said in passages(powers, text):
        riders = Riders()
        riders.read_all(". ".join(said))
        powers.left_out += aim.left_out + riders.left_out
        # An action has one effect, and only a hit can drain.
        if len(riders.found) > 1 or riders.holds:
            powers.left_out.append("")
        if riders.found and "drains" in riders.found[0]:
            powers.left_out.append("drained maximum")
        elif riders.found and not (riders.left_out and is_endless(riders.found[0])):
            powers.found.append(aim.keys | riders.found[0] | more)


def is_endless(effect: Entry) -> bool:
    """Such an effect is run only if all is understood, since the rest may say what ends it."""
    lasting = set(effect.get("conditions", [])) - {"prone"} or effect.get("grants")
    return bool(lasting) and not effect.keys() & {"rounds", "until", "save_ends", "escape_dc"}


def passages(powers: Powers, text: str) -> list[tuple[Aim, list[str]]]:
    """Each aim with the sentences about those whom it strikes, who become `the target`."""
    found: list[tuple[Aim, list[str]]] = []
    aim = Aim()
    for sentence in sentences(text):
        rest = aim.subject(sentence)
        # Only what goes off by itself may follow another effect in the same paragraph.
        if rest and (not found or "time" in aim.keys):
            found.append((aim, [f"the target {rest}"]))
            aim = Aim()
        elif found:
            found[-1][1].append(sentence)
            aim = Aim()
        elif not aim.lead(sentence):
            powers.leave_out(sentence)
            aim.in_doubt = True
    # An opening that is not understood may say when, or on whom, the rest is used.
    return [
        (aim, said)
        for aim, said in found
        if not aim.in_doubt or aim.keys.get("time") == "when_struck"
        if is_possible(aim.keys)
    ]


def is_possible(keys: Entry) -> bool:
    area = str(keys.get("area", ""))
    if keys.get("time") in ("on_death", "each_turn"):
        return "radius" in area and "range" not in keys
    if "time" in keys:
        return not area
    return "radius" in area or bool(area) != ("range" in keys)
