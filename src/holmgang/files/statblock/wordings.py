"""What each trait that the engine knows by name may say, and where its numbers stand."""

from __future__ import annotations

from holmgang.files.statblock.damage import AMOUNT, TYPE
from holmgang.files.statblock.text import WHO

ANY = r"[\w' -]+"
STEADY = r"saving throws against being (?P<against>[a-z, ]+)"
NOTICES = r"wisdom \(perception\) checks"
EXTRA = rf"an extra (?P<damage>{AMOUNT}(?: {TYPE})?) damage"
ALLY = rf"within 5 ft of an ally of {WHO} that isn't incapacitated"
DAZZLED = rf"{WHO} has disadvantage on attack rolls(?:, as well as on| and) {NOTICES} {ANY} sight"
ABSORBS = (
    rf"whenever {WHO} is subjected to (?P<absorbs>{TYPE}) damage, it takes no damage and"
    rf" (?:instead )?regains {ANY} damage dealt",
)
STEADIED = (rf"{WHO} has advantage on (?:{NOTICES} and on )?{STEADY}",)
KEEN = (rf"{WHO} has advantage on {NOTICES} that rely on [a-z, ]+",)

# A pattern for each sentence. A group is a key of the trait, or `left` for a part that is not run.
WORDINGS: dict[str, tuple[str, ...]] = {
    "Acid Absorption": ABSORBS,
    "Aggressive": (rf"as a bonus action, {WHO} can move up to its speed toward {ANY}",),
    "Assassinate": (
        rf"{ANY} first turn, {WHO} has advantage {ANY} hasn't taken a turn",
        rf"any hit {ANY} surprised creature is a critical hit",
    ),
    "Blood Frenzy": (rf"{WHO} has advantage on melee {ANY} doesn't have all its hit points",),
    "Brave": STEADIED,
    "Cunning Action": (rf"{ANY}, {WHO} can {ANY} bonus action {ANY} dash, disengage, or hide \w+",),
    "Dark Devotion": STEADIED,
    "Echolocation": (rf"{ANY} blindsight while deafened",),
    "Evasion": (rf"if {ANY} dexterity saving throw {ANY}, {ANY} no damage {ANY}, {ANY} it fails",),
    "Fire Absorption": ABSORBS,
    "Flyby": (rf"{WHO} doesn't provoke {ANY} when it flies out of {ANY} reach",),
    "Legendary Resistance": (rf"if {WHO} fails a saving throw, {ANY} succeed instead",),
    "Light Sensitivity": (rf"while in bright light, {DAZZLED}",),
    "Lightning Absorption": ABSORBS,
    "Magic Resistance": (rf"{WHO} has advantage {ANY} against spells and other magical effects",),
    "Magic Weapons": (rf"{ANY} weapon attacks are magical",),
    "Martial Advantage": (rf"once per turn, {WHO} can deal {EXTRA} {ANY} {ALLY}",),
    "Nimble Escape": (rf"{WHO} can take the disengage or hide action as a bonus action[\w ]*",),
    "Pack Tactics": (rf"{WHO} has advantage {ANY} allies is within 5 ft {ANY} incapacitated",),
    "Rampage": (rf"when {ANY} to 0 hit points {ANY}, {ANY} half its speed and make a bite attack",),
    "Reactive": (rf"{WHO} can take one reaction on every turn[\w ]*",),
    "Reckless": (rf"{ANY}, {WHO} can gain advantage on all melee {ANY}, but {ANY} next turn",),
    "Regeneration": (
        rf"{WHO} regains (?P<amount>[1-9]\d{{0,2}}) hit points at the start of its turn"
        rf"(?: if it has at least 1 hit point)?(?P<left> and isn't in {ANY})?",
        rf"if {WHO} takes (?P<unless>{TYPE}(?:,? (?:or )?{TYPE})*) damage(?P<left> or {ANY})?,"
        rf" this trait doesn't function {ANY} next turn",
        rf"{WHO} (?P<lingers>dies only) if it starts its turn with 0 hit points and {ANY}",
    ),
    "Relentless": (
        rf"if {WHO} takes (?P<amount>[1-9]\d{{0,2}}) damage or less {ANY}, {ANY} 1 hit point \w+",
    ),
    "Sneak Attack": (
        rf"(?:once per turn, )?{WHO} deals {EXTRA} {ANY} has advantage {ANY}, or {ANY} {ALLY}"
        rf" and {ANY} disadvantage on the attack roll",
    ),
    "Sunlight Sensitivity": (rf"while in sunlight, {DAZZLED}",),
    "Sure-Footed": (rf"{WHO} has advantage on {ANY} knock it prone",),
    "Surprise Attack": (rf"if {WHO} surprises {ANY}, the target takes {EXTRA}(?: from {ANY})?",),
    "Swarm": (rf"{WHO} can't regain hit points or gain temporary hit points",),
    "Two Heads": STEADIED,
    "Two-Headed": STEADIED,
    "Undead Fortitude": (
        rf"if {ANY} 0 hit points, {ANY} dc of 5 ?\+ ?the damage taken, unless {ANY} radiant"
        r" or from a critical hit",
        rf"on a success, {WHO} drops to 1 hit point instead",
    ),
}


def wording_of(trait: str) -> tuple[str, ...]:
    return KEEN if trait.startswith("Keen ") else WORDINGS.get(trait, ())
