"""Multiattack: its sentences become routines, each a row of slots that attacks may fill."""

from __future__ import annotations

import re
from collections.abc import Sequence

from holmgang.files.dnd5e.statblock.block import Entry
from holmgang.files.dnd5e.statblock.text import COUNT, WHO, count_of, listed, sentences
from holmgang.files.reading.patterns import lazy_pattern

Slot = tuple[str, ...]
Routine = list[Slot]

KIND = r"(?:(?P<kind>melee|ranged) )?(?:weapon )?"
ITS = r"(?:(?:its|his|her|their|the|an?) )?"
MAKES = r"(?:(?:can )?makes? )?(?:either )?"
SUBJECT = lazy_pattern(
    r"(?P<instead>alternatively,? |or )?(?P<form>in [\w ]+ form, )?"
    r"(?!if |when |while )[\w' -]+? (?P<body>(?:makes?|can|uses?) .+)"
)
TOTAL = lazy_pattern(rf"{MAKES}(?P<count>{COUNT}) {KIND}attacks?: (?P<items>.+)")
# Each gives a count and, unless any attack will do, names.
ITEMS = [
    lazy_pattern(pattern)
    for pattern in (
        rf"{MAKES}(?P<count>{COUNT}) {KIND}attacks?",
        rf"{MAKES}(?P<count>{COUNT}) {KIND}(?:attacks? )?(?:with|to) (?P<names>.+)",
        rf"{MAKES}(?P<count>{COUNT}|[1-9]d[1-9]) {KIND}(?P<names>.+) attacks?",
        r"(?:can )?uses? (?P<names>.+?)(?: (?P<count>once|twice))?",
    )
]
# Each lets `new` stand in for `count` of `old`, or of any attack if there is no `old`.
REPLACEMENTS = [
    lazy_pattern(pattern)
    for pattern in (
        r"(?:can )?(?:use|make) (?:one )?(?P<new>.+?)(?: attack)? (?:in place|instead) of"
        rf" {ITS}(?:(?P<count>any|{COUNT}) )?(?:of {ITS})?(?:other |melee |those )?"
        r"(?:attacks?|(?P<old>.+?)(?: attacks?)?)",
        rf"can replace (?P<count>any|one) (?:of {ITS})?(?:those |these )?(?:(?P<old>.+?) )?attacks?"
        r" with (?:(?:one|a) use of |one )?(?P<new>.+?)(?: attack)?",
    )
]
APART = rf"{WHO} can't make both attacks against the same target"
# Rewordings that leave fewer shapes of sentence to read.
REWORDED = (
    (r" ?-- ?or ", " or "),
    (r" ?-- ?", ": "),
    (r",? if it can\b,?", ""),
    (r", each of which it can replace with", ". it can replace any attack with"),
    (r"can attack like an? [\w ]+? or (make)", r"can \1"),
    (rf"({COUNT}) attacks, either with (.+?) or (?:with )?", r"\1 with \2 or \1 with "),
    (rf"\. if {WHO} is grappling a creature, {WHO} can also (?=use )", " and "),
    (r"\. when its ([\w ]+) is available, it can use the \w+ in", r". it can use its \1 in"),
    (r"\. while flying, ", ". "),
    (r"casts (?:one|a) spell", "uses spell"),
    (r"\. if it has an? [\w ]+ drawn, it can also make (?:an?|one) ", " and one "),
)
SPELL = "spell"
MOST_ROUTINES = 50
MOST_SLOTS = 20


def stems(words: str) -> list[str]:
    return [word.removesuffix("s") for word in re.sub(f"^{ITS}", "", words.lower()).split()]


def fills_both_hands(text: str) -> bool:
    return re.search(r"if it has an? [\w ]+ drawn", text) is not None


def without_opener(text: str, name: str) -> str:
    """Takes out an action that is used beside the attacks, and not in place of one."""
    uses = rf"(?:can use|uses) {ITS}{re.escape(name.lower())}"
    for pattern, rest in (
        (rf"^{WHO} {uses}(?: if it can)?\. (?=\w+ then )", ""),
        (rf"^({WHO}) {uses} and (?=makes )", r"\1 "),
        (rf"^({WHO} makes [\w ]+) and(?:, if it can,)? {uses}(?=\.|$)", r"\1"),
    ):
        text = re.sub(pattern, rest, text)
    return text


def named(words: str, names: Sequence[str]) -> str:
    """The action that is meant: `its claws` is Claw, and `its stinger` may be Tail Stinger."""
    spoken = stems(words)
    names = list(dict.fromkeys(names))
    same = [name for name in names if stems(name) == spoken]
    wider = [name for name in names if set(spoken) <= set(stems(name)) and "(" not in name]
    return same[0] if same else wider[0] if len(wider) == 1 else ""


class Multiattack:
    """`attacks` and `powers` are those that run; `others` names all actions but those attacks."""

    def __init__(
        self, attacks: Sequence[Entry], others: Sequence[str], powers: Sequence[str]
    ) -> None:
        self.attacks = {attack["name"]: attack for attack in attacks}
        self.others = [*others, SPELL]
        self.powers = [*powers, SPELL]
        # Whether it is all one kind of attack, so that dice can say how often that is made.
        self.is_simple = False
        self.routines: list[Routine] = []
        self.left_out: list[str] = []

    def read(self, text: str, traits: str) -> None:
        if heads := re.search(rf"has ({COUNT}) heads", traits):
            text = re.sub(r"as many ([\w ]+ attacks) as it has heads", rf"{heads[1]} \1", text)
        for pattern, reworded in REWORDED:
            text = re.sub(pattern, reworded, text)
        self.is_simple = not re.search(r",| and | or |\. ", text)
        for sentence in sentences(text):
            subject = SUBJECT.fullmatch(sentence)
            if self.routines and re.fullmatch(APART, sentence):
                for name in {way for slot in self.routines[-1] for way in slot} & set(self.attacks):
                    self.attacks[name]["other_target"] = True
            elif not subject or not self.read_body(subject):
                self.leave_out(sentence)
        if len(self.routines) > MOST_ROUTINES or any(len(r) > MOST_SLOTS for r in self.routines):
            self.routines = [routine[:MOST_SLOTS] for routine in self.routines[:MOST_ROUTINES]]
            self.left_out.append("too many attacks")

    def written(self) -> list[list[str]]:
        """A lone attack needs no routine: any fighter may make one."""
        rows = [tuple(" or ".join(slot) for slot in routine) for routine in self.routines]
        return [list(row) for row in dict.fromkeys(rows) if len(row) > 1]

    def leave_out(self, words: str) -> None:
        spoken = f" {' '.join(stems(re.sub(r'[,:]', '', words)))} "
        idle = [name for name in self.others if f" {' '.join(stems(name))} " in spoken]
        for pattern, part in (
            (r"can't .* same target", "different targets"),
            (r"^if .* hits,", "follow-up on a hit"),
        ):
            if re.search(pattern, words):
                idle.append(part)
        self.left_out += idle or [""]

    def read_body(self, subject: re.Match[str]) -> bool:
        body = subject["body"]
        if subject["form"] and body.startswith("can attack like "):
            # The other forms' routines are kept wherever this form has their attacks.
            return True
        for pattern in REPLACEMENTS:
            if replacement := pattern.fullmatch(body):
                return self.replace(replacement)
        if self.routines and not subject["instead"] and not subject["form"]:
            return False
        if limit := re.fullmatch(
            rf"{MAKES}({COUNT}) attacks, only one of which can be (?:with )?(.+?)(?: attack)?", body
        ):
            once = self.slot(limit[2], None, missing_is_fine=True)
            rest = tuple(name for name in self.attacks if name not in once)
            slots = [rest] * (count_of(limit[1]) - 1) + [("any",) if once else rest]
            self.routines.append([slot for slot in slots if slot])
        elif pair := re.fullmatch(
            rf"{MAKES}two {KIND}attacks, each (?:one )?with a different weapon", body
        ):
            ways = [way for name in self.attacks for way in self.ways(name, pair["kind"])]
            self.routines += [[(way,), tuple(ways[n:])] for n, way in enumerate(ways[:-1], 1)]
        else:
            self.read_alternatives(body, bool(subject["form"]))
        return True

    def read_alternatives(self, body: str, of_a_form: bool) -> None:
        total = 0
        for words in re.split(rf",? or (?=(?:{COUNT}|uses?|makes?) )", body):
            words, marked = re.subn(r" \([\w ]+ form\)", "", words)
            kind = None
            if heading := TOTAL.fullmatch(words):
                total, kind, words = count_of(heading["count"]), heading["kind"], heading["items"]
            elif "attack" in words:
                total = 0
            before = len(self.left_out)
            routine = [slot for item in listed(words) for slot in self.slots(item, kind)]
            if len(self.left_out) == before and total not in (0, len(routine)):
                self.left_out.append("")
            if (of_a_form or marked) and not routine:
                del self.left_out[before:]
            if routine:
                self.routines.append(routine)

    def slots(self, item: str, kind: str | None) -> Routine:
        match = next(filter(None, (pattern.fullmatch(item) for pattern in ITEMS)), None)
        if not match:
            self.leave_out(item)
            return []
        found = match.groupdict()
        kind = found.get("kind") or kind
        word = {None: "one", "once": "one", "twice": "two"}.get(found["count"], found["count"])
        rolled = re.fullmatch(r"(\d)d(\d)", word)
        if rolled and (attack := self.attacks.get(self.named(found["names"]))) and self.is_simple:
            attack["times"], count = word, 1
        elif rolled:
            count = int(rolled[1]) * (int(rolled[2]) + 1) // 2
            self.left_out.append(f"{word} attacks, taken as {count}")
        else:
            count = count_of(word)
        if "names" in found:
            slot = self.slot(found["names"], kind)
        elif any(self.ways(name, kind) for name in self.attacks):
            slot = (kind or "any",)
        else:
            self.leave_out(item)
            return []
        return [slot] * count if slot else []

    def slot(self, names: str, kind: str | None, missing_is_fine: bool = False) -> Slot:
        ways: list[str] = []
        # A shape may lack one of several attacks, which is then nowhere in its stat block.
        missing_is_fine |= any(self.named(words) in self.attacks for words in names.split(" or "))
        for words in names.split(" or "):
            name = self.named(words)
            if name in self.attacks:
                variants = [way for way in self.attacks if way.startswith(f"{name} (")]
                ways += [*(self.ways(name, kind) or [name]), *variants]
            elif name in self.powers:
                ways.append(name)
            elif name or not missing_is_fine:
                self.left_out.append(name)
        return tuple(ways)

    def named(self, words: str) -> str:
        return named(words, [*self.attacks, *self.others])

    def ways(self, name: str, kind: str | None) -> list[str]:
        attack = self.attacks[name]
        if kind and ("reach" if kind == "melee" else "range") not in attack:
            return []
        return [f"{kind} {name}" if kind and "reach" in attack and "range" in attack else name]

    def replace(self, replacement: re.Match[str]) -> bool:
        new = self.slot(replacement["new"], None)
        if not new:
            return True
        old = {self.named(words) for words in (replacement["old"] or "").split(" or ") if words}
        count = replacement["count"] or "one"
        replaced = False
        for routine in list(self.routines):
            places = [
                place
                for place, slot in enumerate(routine)
                if not old or old & {re.sub(r"^(?:melee|ranged) ", "", way) for way in slot}
            ]
            replaced = replaced or bool(places)
            if count == "any":
                for place in places:
                    routine[place] += new
            elif count_of(count) > 1:
                gone = places[: count_of(count)]
                if len(gone) == count_of(count):
                    self.routines.append(
                        [s for n, s in enumerate(routine) if n not in gone] + [new]
                    )
            elif len({routine[place] for place in places}) == 1:
                routine[places[-1]] += new
            else:
                self.routines += [[*routine[:n], new, *routine[n + 1 :]] for n in places]
        return replaced
