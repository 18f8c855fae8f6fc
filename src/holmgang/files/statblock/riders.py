"""The sentences after an attack's damage: saves, conditions and grapples."""

from __future__ import annotations

import re

from holmgang.files.dnd5e.values import ABILITY_NAMES, ROUNDS_IN
from holmgang.files.statblock import parts
from holmgang.files.statblock.block import Entry
from holmgang.files.statblock.damage import DAMAGE, damage_in
from holmgang.files.statblock.text import listed
from holmgang.systems.dnd5e import terms

SIZE = f"({'|'.join(terms.SIZES)}) or smaller"
TARGET = r"(?:(?:the|that|a) (?:poisoned )?(?:target|creature)|it)"
# A grapple is read apart, since it needs its DC.
CONDITION = "|".join(c for c in terms.CONDITIONS if c not in ("grappled", "exhaustion"))

HEAD = re.compile(rf"(?:if the target is (?P<guard>[^,]+), )?{TARGET} (?P<rest>.+)")
SAVE = re.compile(
    rf"must (?:succeed on|make(?: on)?) an? dc (?P<dc>[1-9]\d?) (?P<save>{'|'.join(ABILITY_NAMES)})"
    r" saving throw(?: against (?:disease|poison))?"
    rf"(?:,? or (?P<failed>.+)|, taking (?P<halved>{DAMAGE}) on a failed save,?"
    r" or half as much(?: damage)? on a success(?:ful one|ful save)?)"
)
GRAPPLE = re.compile(r"(?:be |is )?grappled \(?escape dc ([1-9]\d?)\)(?: if (.+))?")
AFFLICTION = re.compile(
    rf"(?:(?:{TARGET} )?(?:be|becomes?|is|falls?) )?(?:also )?(?:knocked )?({CONDITION})(?: (.+))?"
)
WHILE_IT_LASTS = re.compile(
    r"(?:until (?:this|the) (grapple|poison) ends|while (\w+)(?: in this way)?), (.+)"
)
REPEATED_SAVE = re.compile(
    rf"{TARGET} can repeat the saving throw at the end of each of its turns,"
    r" ending the (?:effect|condition)(?: on itself)? on a success"
)
# No fight has objects as targets, and what has no stated end outlasts the fight.
NO_BEARING = re.compile(
    r"if the target is a flammable object[^,]*, it (?:also )?catches fire"
    r"|the poison lasts until it is removed by [^,]+"
)


class Riders:
    """Fed an attack's sentences in order, since a later one may add to an earlier one's effect."""

    def __init__(self) -> None:
        self.found: list[Entry] = []
        self.left_out: list[str] = []
        self.open: Entry = {}

    def read(self, sentence: str) -> None:
        if NO_BEARING.fullmatch(sentence) or self.add_to_open(sentence) or self.begin(sentence):
            return
        self.left_out.append(parts.name_of(sentence))
        if re.search(r"\bdc \d", sentence):
            # What follows speaks of the effect that was not understood.
            self.open = {}

    def add_to_open(self, sentence: str) -> bool:
        conditions = self.open.get("conditions", [])
        if REPEATED_SAVE.fullmatch(sentence) and conditions and "save" in self.open:
            self.open["save_ends"] = True
            return True
        lasting = WHILE_IT_LASTS.fullmatch(sentence)
        if not lasting:
            return False
        during = lasting[2] or {"grapple": "grappled", "poison": "poisoned"}[lasting[1]]
        if during not in conditions:
            return False
        for clause in listed(lasting[3]):
            if (affliction := AFFLICTION.fullmatch(clause)) and not affliction[2]:
                conditions.append(affliction[1])
            elif re.fullmatch(rf"(?:{TARGET} )?can't regain hit points", clause):
                self.open["grants"] = ["no_healing"]
            else:
                self.left_out.append(parts.name_of(clause))
        return True

    def begin(self, sentence: str) -> bool:
        head = HEAD.fullmatch(sentence)
        if not head:
            return False
        left_out: list[str] = []
        limits = limits_of(head["guard"] or "a creature", left_out)
        if limits is None:
            return False
        rider: Entry = {}
        save = SAVE.fullmatch(head["rest"])
        if save:
            rider = {"save": ABILITY_NAMES[save["save"]], "dc": int(save["dc"])}
        if save and save["halved"]:
            rider |= {"damage": damage_in(save["halved"]), "half": True}
        elif save or head["rest"].startswith(("is ", "takes ")):
            outcomes = save["failed"] if save else head["rest"]
            for outcome in re.split(r",? and (?!the \S+ (?:doesn't|isn't))", outcomes):
                if not add_outcome(rider, outcome, left_out):
                    left_out.append(parts.name_of(outcome))
        if "damage" not in rider and "conditions" not in rider:
            return False
        self.open = rider | limits
        self.found.append(self.open)
        self.left_out += left_out
        return True


def limits_of(guard: str, left_out: list[str]) -> Entry | None:
    """Whom an effect is for, from words such as `a Large or smaller creature`."""
    if guard == "a creature":
        return {}
    if size := re.fullmatch(rf"(?:an? )?{SIZE}(?: creature)?", guard):
        return {"largest": size[1]}
    spared = guard.removeprefix("a creature other than ")
    kinds = [re.sub(r"^an? ", "", kind) for kind in spared.split(" or ")]
    types = [kind for kind in kinds if kind in terms.CREATURE_TYPES]
    if spared == guard:
        return {"only": types} if types == kinds else None
    left_out += [f"sparing any {kind}" for kind in kinds if kind not in types]
    return {"never": types} if types else {}


def add_outcome(rider: Entry, outcome: str, left_out: list[str]) -> bool:
    if hurt := re.fullmatch(rf"takes? (?:an (?:extra|additional) )?({DAMAGE})", outcome):
        rider["damage"] = " + ".join(filter(None, [rider.get("damage"), damage_in(hurt[1])]))
        return True
    if grapple := GRAPPLE.fullmatch(outcome):
        for proviso in listed(grapple[2] or ""):
            if size := re.fullmatch(rf"it is (?:an? )?{SIZE}(?: creature)?", proviso):
                rider["largest"] = size[1]
            else:
                left_out.append(parts.name_of(proviso))
        rider.setdefault("conditions", []).append("grappled")
        rider["escape_dc"] = int(grapple[1])
        return True
    affliction = AFFLICTION.fullmatch(outcome)
    if not affliction:
        return False
    if "escape_dc" in rider and re.fullmatch(r"until th\w+ grapple ends", affliction[2] or ""):
        span: Entry | None = {}
    else:
        span = span_of(affliction[2] or "")
    # One effect has one clock, which must not cut a grapple short either.
    if span is None or (span and rider.keys() & {"rounds", "until", "escape_dc"}):
        return False
    rider.setdefault("conditions", []).append(affliction[1])
    rider |= span
    return True


def span_of(words: str) -> Entry | None:
    if not words or re.fullmatch(r"until the (?:disease|poison) is cured", words):
        return {}
    if time := re.fullmatch(r"for ([1-9]\d{0,2}) (round|minute|hour)s?", words):
        return {"rounds": int(time[1]) * ROUNDS_IN[time[2]]}
    if turn := re.fullmatch(r"until the (start|end) of (its|[\w -]+'s) next turn", words):
        own = turn[2] in ("its", "the target's", "the creature's")
        return {"until": f"{turn[1]}_of_{'target' if own else 'source'}_turn"}
    return None
