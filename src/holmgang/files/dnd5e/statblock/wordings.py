"""The phrases that a trait's `wording` can name in braces, as in `{WHO} has advantage`."""

from __future__ import annotations

import re
from functools import cache

from holmgang.files.dnd5e.catalogues.traits import RUNNING
from holmgang.files.dnd5e.statblock import damage, text

PHRASES = {
    "WHO": text.WHO,
    "COUNT": text.COUNT,
    "AMOUNT": damage.AMOUNT,
    "TYPE": damage.TYPE,
    # Any words. A damage type among them would be another rule than the one that is run.
    "ANY": (r"(?:(?!\b{TYPE}\b)[\w' -])+"),
    "STEADY": (r"saving throws against being (?P<against>[a-z, ]+)"),
    "NOTICES": (r"wisdom \(perception\) checks"),
    "EXTRA": (r"an extra (?P<damage>{AMOUNT}(?: {TYPE})?) damage"),
    "ALLY": (r"within 5 ft of an ally of {WHO} that isn't incapacitated"),
    "DAZZLED": (
        r"{WHO} has disadvantage on attack rolls(?:, as well as on| and) {NOTICES} {ANY} sight"
    ),
    "SQUEEZES": (r"{WHO} can move through a space as narrow as {ANY} without squeezing"),
    "INTRUDES": (r"(?:in addition, )?{WHO} can enter a hostile creature's space and stop there"),
    "STRUCK": (
        r"a creature that touches {ANY} melee attack while within 5 ft of it takes"
        r" (?P<damage>{AMOUNT} {TYPE}) damage"
    ),
    "NUMBER": (r"(?P<amount>[1-9]\d{0,2})"),
    "RADIUS": (r"(?P<amount>[5-9]|[1-9]\d{1,2})"),
    "DC": (r"dc (?P<dc>[1-9]\d?)"),
    "SHEDS": (r"{WHO} sheds bright light in a {NUMBER}-foot radius and dim light {ANY}"),
    "HIDES": (r"{WHO} has advantage on dexterity \(stealth\) checks made"),
    "TURNING": (r"advantage on saving throws against (?:any )?effects? that turns? undead"),
}


def spelt_out(pattern: str) -> str:
    return re.sub(r"\{([A-Z_]+)\}", lambda found: spelt_out(PHRASES[found[1]]), pattern)


@cache
def wording_of(trait: str) -> tuple[str, ...]:
    return tuple(map(spelt_out, RUNNING[trait].wording))
