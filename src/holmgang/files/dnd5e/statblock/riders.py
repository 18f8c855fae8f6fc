"""The sentences that say what befalls a target: after an attack's damage, or in an action."""

from __future__ import annotations

import re
from collections.abc import Iterable

from holmgang.files.dnd5e.statblock import endings, part_names
from holmgang.files.dnd5e.statblock.afflictions import AFFLICTIONS
from holmgang.files.dnd5e.statblock.block import Entry
from holmgang.files.dnd5e.statblock.damage import DAMAGE, DAMAGES, damage_in, damages_in
from holmgang.files.dnd5e.statblock.holds import HOLDS, WHILE_HELD, with_heads
from holmgang.files.dnd5e.statblock.outcomes import (
    AFFLICTION,
    SIZE,
    TARGET,
    add_outcome,
    limits_of,
    span_of,
)
from holmgang.files.dnd5e.statblock.rules import Rule, clock_of, has, merge
from holmgang.files.dnd5e.statblock.saves import IT, REPEATS, SAVES, SHAKEN
from holmgang.files.dnd5e.statblock.text import (
    COUNT,
    WHO,
    count_of,
    listed,
    pattern_with_gaps,
    sentences,
)
from holmgang.files.dnd5e.values import ABILITY_NAMES
from holmgang.files.reading.patterns import lazy_pattern

# Each leaves the one shape `must make a saving throw or ...`, or one word for a long effect.
REWORDED = (
    (r"(?<=saving throw) against (?:this magic|being magically petrified)", ""),
    (r"must then ", "must "),
    (rf"be (?:magically )?charmed(?: by {WHO}(?=\.| until| for))?", "be charmed"),
    (r"have its speed reduced to 0", "be halted"),
    (r"can take either an action or a bonus action on its turn, not both(?=,)", "has one action"),
    (
        r"if the target is a creature or a flammable object, it ignites\. until",
        "the target burns until",
    ),
    (rf"(?<=saving throw)\. on a (?:failed save|failure), {TARGET} ", " or "),
    (
        r"(?<=saving throw)\. (if [^.]+)\. otherwise, a creature that fails the save ([^.]+)",
        r" or \2. \1",
    ),
    (r"(?:magically )?begins to turn to stone and ", ""),
    (
        r"must repeat the saving throw at the end of its next turn(?:"
        r"\. on a success, the effect ends(?: on the target)?\. on a failure, \w+ \w+ is (\w+)"
        r"(?: for 24 hours| until freed by [\w ]+)?"
        r"|, becoming (\w+) on a failure or ending the effect on a success)",
        r"saves again or is \1\2",
    ),
    (
        r"can't (?:use|take) reactions, its speed is halved, and it can't make more than one attack"
        r"[\w ]*\. in addition, [\w ]+ either an action or a bonus action[\w ]*, (?:but )?not both"
        r"\. these effects last",
        "is slowed",
    ),
    (
        r"have disadvantage on strength-based attack rolls, strength checks,? and strength"
        r" saving throws",
        "be weakened",
    ),
    (
        r"restrained by webbing\. as an action, [\w ]+ can make a dc ([1-9]\d?) strength check,"
        r" [\w ]+ on a success",
        r"webbed (escape dc \1)",
    ),
    (r"(?:the target's|its) speed is (reduced by \d+ ft|halved)", r"it is hobbled \1"),
    (r"have its speed (reduced by \d+ ft|halved)", r"be hobbled \1"),
)
HEAD = lazy_pattern(rf"(?:if the target is (?P<guard>[^,]+), )?{TARGET} (?P<rest>.+)")
SAVE = lazy_pattern(
    rf"must (?:succeed on|make(?: on)?) an? dc (?P<dc>[1-9]\d?) (?P<save>{'|'.join(ABILITY_NAMES)})"
    r" saving throw(?: against (?P<against>disease|poison))?"
    rf"(?:,? or (?P<failed>.+)|, taking (?P<halved>{DAMAGES}) on a failed save,?"
    r" or half as much(?: damage)? on a success(?:ful one|ful save)?)"
)
BETWEEN_OUTCOMES = lazy_pattern(rf",? and (?!the \S+ (?:doesn't|isn't)|{DAMAGE})")
CONTEST = lazy_pattern(rf"must succeed on a strength contest against {WHO} or (?P<failed>.+)")
GRAPPLE = lazy_pattern(r"(?:be |is )?(grappled|webbed) \(?escape dc ([1-9]\d?)\)(?: if (.+))?")
WHILE_IT_LASTS = lazy_pattern(
    r"(?:until (?:this|the) (grapple|poison) ends|while (\w+)(?: in this way)?), (.+)"
)
HALF_ANYWAY = lazy_pattern(
    rf"on a successful save, {TARGET} takes (?:only )?half (?:the|as much) (?:\w+ )?damage"
    r"(?: and isn't (?:knocked )?\w+)?"
)
LASTS = lazy_pattern(rf"{IT} lasts (.+)")
EACH_TURN = lazy_pattern(rf"(?:{TARGET} )?takes ({DAMAGE}) at the start of each of its turns")
# Each keeps the attack for the one whom it holds.
ONE_TARGET = [
    lazy_pattern(pattern)
    for pattern in (
        rf"{WHO} can't (?:\w+|use its \w+ on) another target",
        rf"{WHO} can't make \w+ attacks against other targets",
        rf"{WHO} can \w+ only the grappled creature",
    )
]
# Each limits how many it grapples, to its count or else to one. Others can still be hit.
LIMITS = [
    lazy_pattern(pattern)
    for pattern in (
        rf"{WHO} isn't already \w+ing a creature",
        rf"{WHO} doesn't have ({COUNT}) other creatures grappled",
        rf"{WHO} has ({COUNT}) \w+, each of which can grapple (?:only )?one target",
    )
]
# No fight has objects as targets or water to be under, and none lasts for hours.
NO_BEARING = lazy_pattern(
    r"if the target is a flammable object[^,]*, it (?:also )?catches fire"
    r"|flammable objects [\w' ]+ are ignited"
    r"|the explosion ignites flammable objects [\w' ]+(?:, and it destroys the [\w ]+'s weapons)?"
    r"|being underwater doesn't grant resistance against this damage"
    r"|the (?:poison|petrification) lasts until [\w ]+ (?:removed|freed) by [^,]+"
    r"|a humanoid slain [\w ]+ rises (?:24 hours later|the following night) .+"
    r"|if a [\w -]+ dies from this attack, [\w ]+ rises [\w ]+ hours later"
    r"|if the target is killed by this damage, it is absorbed [\w ]+"
    rf"|{WHO} can have no more than \w+ \w+ under its control at one time"
)
# The clauses that may follow "while poisoned" and the like, beside conditions.
MEANWHILE = [
    Rule("", rf"(?:{TARGET} )?can't regain hit points", {"grants": ["no_healing"]}),
    Rule("", rf"(?:{TARGET} )?can't take reactions", {"grants": ["no_reactions"]}),
    Rule("", rf"(?:{TARGET} )?has one action", {"grants": ["one_action"]}),
]
CRITICAL = lazy_pattern(rf"if {WHO} scores a critical hit, it rolls damage dice three times[\w ,]*")
EFFECT_KEYS = {
    "damage",
    "conditions",
    "grants",
    "push",
    "drains",
    "kills",
    "drops",
    "each_turn",
    "lingers",
    "speed",
    "exhausts",
}


class Riders:
    """Reads sentences in order, since a later one may add to an earlier one's effect."""

    def __init__(self, belongs_to: str = "") -> None:
        # To an `attack` or a `power`, if sentences may speak of that too.
        self.belongs_to = belongs_to
        self.of_attack: Entry = {}
        self.found: list[Entry] = []
        self.left_out: list[str] = []
        self.holds = 0
        self.open: Entry = {}
        # Those whose ending may be in words that were not understood.
        self.uncertain: list[Entry] = []

    def read_all(self, text: str) -> None:
        for pattern, reworded in REWORDED:
            text = re.sub(pattern, reworded, text)
        for sentence in sentences(text):
            self.read(sentence)
        self.found = with_heads([kept for kept in map(self.sure_part, self.found) if kept])

    def sure_part(self, effect: Entry) -> Entry:
        if not any(effect is other for other in self.uncertain):
            return effect
        self.left_out += endings.lasting_in(effect)
        return endings.at_once(effect)

    def mark_uncertain(self, words: str) -> None:
        self.uncertain += filter(endings.is_endless, self.found)
        if endings.may_be_cut_short(self.open, words):
            self.uncertain.append(self.open)

    def read(self, sentence: str) -> None:
        if NO_BEARING.fullmatch(sentence) or self.add_to_open(sentence) or self.begin(sentence):
            return
        self.left_out.append(part_names.name_of(sentence))
        self.mark_uncertain(sentence)
        if re.search(r"\bdc \d", sentence):
            # What follows speaks of the effect that was not understood.
            self.open = {}

    def add_to_open(self, sentence: str) -> bool:
        effect = self.open
        repeatable = "dc" in effect and effect.keys() & {"conditions", "grants", "speed"}
        if self.follow([*(REPEATS if repeatable else []), *SAVES, *HOLDS, *AFFLICTIONS], sentence):
            return True
        if "dc" in effect and "damage" in effect and HALF_ANYWAY.fullmatch(sentence):
            effect["half"] = True
        elif (lasts := LASTS.fullmatch(sentence)) and endings.is_endless(effect):
            span = span_of(lasts[1])
            effect |= span or {}
            return span is not None
        elif has(effect, "unconscious") and pattern_with_gaps(SHAKEN).fullmatch(sentence):
            self.set_sleep_apart()
        elif self.belongs_to == "attack" and CRITICAL.fullmatch(sentence):
            self.of_attack["brutal"] = True
        elif "escape_dc" not in effect or not self.limit_holds(effect, sentence):
            return self.add_while_it_lasts(sentence)
        return True

    def follow(self, rules: Iterable[Rule], words: str) -> bool:
        for rule in rules:
            keys = rule.read(words, self.open)
            if keys is None:
                continue
            owner = "attack" if "if_held" in keys else rule.to
            if owner not in ("open", "new", self.belongs_to):
                continue
            if rule.to == "new":
                self.open = {}
                self.found.append(self.open)
            merge(self.of_attack if rule.to == "attack" else self.open, keys)
            return True
        return False

    def set_sleep_apart(self) -> None:
        """Waking a sleeper does not end the poison that put it to sleep."""
        effect = self.open
        awake = [name for name in effect["conditions"] if name != "unconscious"]
        if awake:
            sleep = {"conditions": effect["conditions"], **clock_of(effect)}
            effect |= {"conditions": awake, "also": [sleep | {"others_may_free": True}]}
        else:
            effect["others_may_free"] = True

    def add_while_it_lasts(self, sentence: str) -> bool:
        conditions = self.open.get("conditions", [])
        lasting = WHILE_IT_LASTS.fullmatch(sentence)
        if not lasting:
            return False
        during = lasting[2] or {"grapple": "grappled", "poison": "poisoned"}[lasting[1]]
        if during not in conditions:
            return False
        for clause in listed(lasting[3]):
            if (affliction := AFFLICTION.fullmatch(clause)) and not affliction[2]:
                conditions.append(affliction[1])
            elif self.follow([*MEANWHILE, *WHILE_HELD], clause):
                continue
            elif harm := EACH_TURN.fullmatch(clause):
                self.open["each_turn"] = damage_in(harm[1])
            elif during != "grappled" or not self.limit_holds(self.open, clause):
                self.left_out.append(part_names.name_of(clause))
                if endings.may_be_cut_short(self.open, clause):
                    self.uncertain.append(self.open)
        return True

    def limit_holds(self, hold: Entry, words: str) -> bool:
        if any(pattern.fullmatch(words) for pattern in ONE_TARGET):
            self.holds = 1
            return True
        limit = next(filter(None, (pattern.fullmatch(words) for pattern in LIMITS)), None)
        if limit:
            hold["most_held"] = count_of(limit[1]) if limit.groups() else 1
        return limit is not None

    def begin(self, sentence: str) -> bool:
        head = HEAD.fullmatch(sentence)
        if not head:
            return False
        left_out: list[str] = []
        limits = limits_of(head["guard"] or "a creature", left_out)
        if limits is None:
            return False
        rider: Entry = {}
        unread = ""
        save = SAVE.fullmatch(head["rest"])
        if save:
            rider = {"save": ABILITY_NAMES[save["save"]], "dc": int(save["dc"])}
            rider |= {"tags": ["disease"]} if save["against"] == "disease" else {}
        elif save := CONTEST.fullmatch(head["rest"]):
            rider = {"save": "str", "contest": "str"}
        if save and save.groupdict().get("halved"):
            rider |= {"damage": damages_in(save["halved"]), "half": True}
        elif save or head["rest"].startswith(("is ", "takes ", "gains ", "suffers ")):
            outcomes = save["failed"] if save else head["rest"]
            for outcome in BETWEEN_OUTCOMES.split(outcomes):
                if not self.grapple(rider, outcome, left_out) and not add_outcome(rider, outcome):
                    left_out.append(part_names.name_of(outcome))
                    unread += f" {outcome}"
        if not rider.keys() & EFFECT_KEYS:
            return False
        self.open = rider | limits
        self.found.append(self.open)
        self.left_out += left_out
        if unread:
            self.mark_uncertain(unread)
        return True

    def grapple(self, rider: Entry, outcome: str, left_out: list[str]) -> bool:
        hold = GRAPPLE.fullmatch(outcome)
        if not hold:
            return False
        for proviso in listed(hold[3] or ""):
            if size := re.fullmatch(rf"it is (?:an? )?{SIZE}(?: creature)?", proviso):
                rider["largest"] = size[1]
            elif not self.limit_holds(rider, proviso):
                left_out.append(part_names.name_of(proviso))
        if hold[1] == "webbed":
            rider |= {"escape_check": "str", "tags": ["web"]}
        rider.setdefault("conditions", []).append(hold[1].replace("webbed", "restrained"))
        rider["escape_dc"] = int(hold[2])
        return True
