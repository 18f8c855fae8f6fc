"""Whom a paragraph strikes, and when: an area, chosen targets, or whoever comes near."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from holmgang.files.dnd5e.statblock.block import Entry
from holmgang.files.dnd5e.statblock.outcomes import CONDITION, limits_of
from holmgang.files.dnd5e.statblock.text import COUNT, WHO, count_of
from holmgang.files.reading.patterns import lazy_pattern
from holmgang.systems.dnd5e.model import constants

FEET = r"(?:[5-9]|[1-9]\d{1,2})"
ALL_IT_HOLDS = 10
WORDS = r"[a-z, -]+?"
TYPES = "|".join(constants.CREATURE_TYPES)
KIND = rf"(?P<kind>(?:non-\w+ |living )?creature|target|(?:{TYPES})(?: or (?:{TYPES}))?)"
SEEN = rf"(?P<seen> (?:that )?{WHO} can see)?"
SPEWS = rf"{WHO} (?:magically )?(?:exhales|spits|breathes|sprays|emits|releases|unleashes)"
POINT = rf"a point (?:that )?(?:{WHO} can see )?within (?P<range>{FEET}) ft(?: of {WHO})?"
SPHERE = rf"(?P<size>{FEET})-foot[- ]radius(?: sphere)?"
# Sentences that come before the one in which somebody is struck.
LEADS = [
    lazy_pattern(pattern)
    for pattern in (
        rf"{SPEWS} (?:{WORDS} in )?an? (?P<size>{FEET})-foot (?P<shape>cone|line|cube)"
        rf"(?: of [a-z ]+?)?(?: that is (?P<width>{FEET}) ft wide)?(?P<proviso>, provided .+)?",
        rf"{SPEWS} (?:{WORDS} in )?a (?P<shape>line)(?: of [a-z ]+?)? that is (?P<size>{FEET})"
        rf" ft long and (?P<width>{FEET}) ft wide(?P<proviso>, provided .+)?",
        rf"a (?P<size>{FEET})-foot[- ](?P<shape>radius) {WORDS} extends out from {WHO}",
        rf"{WHO} (?:(?:hurls|spits|throws) {WORDS} at|chooses|targets) {POINT}",
        rf"{SPEWS} {WORDS} in an? {SPHERE}(?: centered on (?:itself|{POINT}))?",
        rf"{WHO} (?:targets|fixes its gaze on) (?P<count>one or more|{COUNT}) "
        rf"(?:(?P<state>{CONDITION}) )?{KIND}s?{SEEN}"
        rf" within (?P<range>{FEET}) ft(?: of {WHO})?",
        rf"{WHO} (?:magically )?creates (?P<again>{COUNT}) {WORDS}, each of which can strike a"
        rf" target{SEEN} within (?P<range>{FEET}) ft(?: of {WHO})?",
        r"it lasts for (?P<minutes>[1-9]) minutes?(?: or until a strong wind disperses it)?",
        rf"when {WHO} (?P<dies>dies), it (?:explodes|bursts)(?: in an? \w+ of [a-z ]+)?",
        rf"{WHO} kisses a creature (?P<own>charmed) by it(?: or a willing creature)?",
        rf"{WHO} slams (?P<all>creatures) (?P<own>grappled) by it [a-z ]+",
        # These only say how it looks.
        rf"{WHO} (?:beats its wings|(?:magically )?(?:emits|utters) (?:an? )?(?:\w+,? ){{0,2}}\w+)",
        rf"{WORDS} swirls? (?:magically )?around {WHO}",
        r"the \w+ (?:spreads? around corners(?:, and its area is lightly obscured)?"
        r"|explodes in an? [a-z ]+ on impact)",
    )
]
CHOICE = r"(?P<choice> of (?:its|the [\w -]+'s) choice)?"
PROVISOS = r"(?P<provisos>(?: (?:that|and) [\w' ]+?)?)"
REST = r" (?P<rest>(?:must|takes) .+)"
SUBJECTS = [
    lazy_pattern(pattern + REST)
    for pattern in (
        rf"each {KIND} in (?:that|the) (?P<within>area|line|cone|cube|sphere)",
        rf"each {KIND}{CHOICE} in an? (?P<size>{FEET})-foot (?P<shape>cone|line|cube)"
        rf"(?: that is (?P<width>{FEET}) ft wide)?(?: originating from {WHO})?",
        rf"each {KIND}{CHOICE} in an? (?P<size>{FEET})-foot(?: (?P<shape>cube)|[- ]radius"
        rf"(?: sphere)?) cent(?:e?red) on (?:that point|itself|{POINT}|{WHO})",
        rf"each {KIND}{CHOICE} (?:that is )?(?:within|in a) (?P<size>{FEET})(?: ft of"
        rf" (?:{WHO}|that point)|-foot radius){PROVISOS}",
        rf"(?P<count>one) {KIND}(?: of [\w' -]+ choice)?{SEEN} within (?P<range>{FEET})"
        rf" ft of {WHO}",
        rf"(?:if the target (?P<sees>can see) {WHO}, )?"
        r"(?P<within>it|(?:the|a|each) target|each creature)",
        rf"one creature (?P<own>grappled|charmed) by {WHO}",
        r"(?:any|each) creature that starts its turn in (?P<within>that) (?P<zone>area)",
        rf"(?P<each_turn>at the start of each of [\w' -]+ turns), each {KIND} within"
        rf" (?P<size>{FEET}) ft of {WHO}",
        rf"a creature that (?:touches {WHO} or )?(?P<when_struck>hits) {WHO} with a melee attack"
        rf" while within (?P<range>{FEET}) ft of {WHO}",
        rf"(?:any|each|a) {KIND}(?:(?P<choice> hostile to {WHO})"
        r"| other than an? (?P<but>[\w -]+?))? that (?P<aura>starts) its turn"
        rf" within (?P<range>{FEET}) ft of {WHO}(?P<gaze> and meets its gaze)?{PROVISOS}",
    )
]


@dataclass
class Aim:
    # How far off those whom it grapples can be.
    reach: int = 5
    keys: Entry = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    uncertain: bool = False

    def lead(self, sentence: str) -> bool:
        match = next(filter(None, (pattern.fullmatch(sentence) for pattern in LEADS)), None)
        if match:
            self.take(match)
        return match is not None

    def subject(self, sentence: str) -> str:
        """What the sentence says of those whom it strikes; nothing if they are not understood."""
        for pattern in SUBJECTS:
            match = pattern.fullmatch(sentence)
            if match and ("within" not in match.groupdict() or self.keys.keys() - {"time"}):
                self.take(match)
                return match["rest"]
        return ""

    def take(self, match: re.Match[str]) -> None:
        found = {key: words for key, words in match.groupdict().items() if words}
        keys = self.keys
        if "dies" in found:
            keys["time"] = "on_death"
        for time in found.keys() & {"each_turn", "when_struck", "aura"}:
            keys["time"] = time
        if "range" in found:
            keys["range"] = int(found["range"])
        if "size" in found:
            size, shape = int(found["size"]), found.get("shape", "radius")
            width = int(found.get("width", 5))
            wide = {"shape": shape, "size": size, "width": width}
            keys["area"] = f"{size} ft {shape}" if width == 5 else wide
        if found.get("count") == "one or more":
            keys |= {"area": f"{keys.pop('range')} ft radius", "foes_only": True}
        elif (count := count_of(found.get("count") or found.get("again") or "one")) > 1:
            keys["targets"] = count
        flags = {"again": "same_target", "choice": "foes_only", "seen": "sight", "gaze": "gaze"}
        flags |= {"sees": "must_see_user", "own": "own"}
        keys |= {key: True for group, key in flags.items() if group in found}
        if state := found.get("state") or found.get("own"):
            keys["against"] = [state]
        if "own" in found:
            keys["range"] = self.reach if state == "grappled" else 5
        if "all" in found:
            keys["targets"] = ALL_IT_HOLDS
        if "minutes" in found:
            keys["zone"] = {"rounds": 10 * int(found["minutes"])}
        if "zone" in found:
            keys.setdefault("zone", {})["strikes"] = ["turn_start"]
        if found.get("proviso", "").endswith(" has no creature grappled"):
            keys["requires"] = ["holding_nobody"]
        elif "proviso" in found:
            self.left_out.append("")
        if "but" in found:
            self.spare(found["but"], match[0])
        self.limit_to(found.get("kind", "creature"))
        for proviso in re.split(r" (?:and that|that|and) ", found.get("provisos", ""))[1:]:
            self.provide(proviso)

    def spare(self, kind: str, sentence: str) -> None:
        """We rule that those of its own kind are its side."""
        if f"ft of the {kind} " in sentence and kind not in constants.CREATURE_TYPES:
            self.keys["foes_only"] = True
        else:
            self.provide(f"isn't a {kind}")

    def limit_to(self, kind: str) -> None:
        if kind == "living creature":
            self.keys["never"] = ["construct", "undead"]
        elif kind.startswith("non-"):
            self.provide(f"isn't a {kind[4:].removesuffix(' creature')}")
        elif kind not in ("creature", "target"):
            self.keys["only"] = kind.split(" or ")

    def provide(self, proviso: str) -> None:
        if re.fullmatch(r"can hear [\w' ]+", proviso):
            self.keys["hearing"] = True
        elif proviso.startswith("can see "):
            self.keys["must_see_user"] = True
        elif proviso.startswith("isn't a"):
            spared = proviso.replace("isn't", "a creature other than", 1)
            self.keys |= limits_of(spared, self.left_out) or {}
        elif not re.fullmatch(rf"(?:is )?aware of {WHO}", proviso):
            self.left_out.append("")
