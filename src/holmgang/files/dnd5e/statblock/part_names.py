"""Short names for the parts of an ability that are not run."""

from __future__ import annotations

import re

# The first pattern that fits names the part.
NAMES = (
    (r"fails (?:the saving throw )?by \d|result is \d", "worse on a bad save"),
    (r"\bthe wall\b|frigid air", "the wall that stays"),
    (r"otherwise uses the possessed", "the body's loss of its class features"),
    (r"move the whirlwind", "moving it"),
    (r"except by magical means", "healing only by magic"),
    (r"webbing", "destroying the web"),
    (r"freed from|neutralizes", "curing"),
    (r"occupy another|enter a hostile|enters a creature's space", "sharing a space"),
    (r"without squeezing", "narrow spaces"),
    (r"holy water", "holy water"),
    (r"avert", "averting the eyes"),
    (r"weapon.* corrodes|weapon (?:takes|is destroyed)|ammunition", "corroding weapons"),
    (r"swallow", "swallow"),
    (r"attach|detach", "attaching"),
    (r"curse", "curse"),
    (r"disease|every 24 hours", "disease"),
    (r"hit point maximum", "drained maximum"),
    (r"petrif", "petrifying"),
    (r"shillelagh", "shillelagh"),
    (r"enlarged", "when enlarged"),
    (r"half of its hit points", "less damage when hurt"),
    (r"\bform\b", "in another form"),
    (r"is stable", "leaving the target stable"),
    (r"shake (?:it|the target) awake|to wake it", "waking the target"),
    (r"ignites|douse", "setting alight"),
    (r"wound", "wound"),
    (r"repeat the saving throw", "repeated save"),
    (r"(?:start|end) of each of", "damage each turn"),
    (r"\barmor\b", "corroding armour"),
    (r"critical hit", "critical hits"),
    (r"\bpushed\b", "push"),
    (r"\bpulled\b", "pull"),
    (r"score is reduced", "drained ability"),
    (r"\bdie$", "slaying"),
    (r"\brises\b", "raising the slain"),
    (r"absorbed", "absorbing the slain"),
    (r"suffocat", "suffocation"),
    (r"instead of dealing damage", "grappling instead"),
    (r"automatically hit", "automatic hits"),
    (r"disadvantage", "disadvantage"),
    (r"advantage", "advantage"),
    (r"(?:another|other) targets?$|only the grappled", "one target at a time"),
    (r"can grapple|isn't already|doesn't have", "limit on grapples"),
)


def name_of(words: str) -> str:
    """Nothing, if the words are of no kind that we know."""
    return next((name for pattern, name in NAMES if re.search(pattern, words)), "")
