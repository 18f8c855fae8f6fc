"""What is varied and what is measured, in the reader's words."""

from __future__ import annotations

from holmgang.analysis.planning.variant_runs import Varied
from holmgang.analysis.statistics import Interval
from holmgang.analysis.wording import Wording, capital, term
from holmgang.files.varying.kinds import Value
from holmgang.files.varying.listing import Variable
from holmgang.files.varying.variants import shown
from holmgang.report.charts.bars import percent
from holmgang.report.translation import wording_from

# Other keys, and all names, are said as the file has them.
KEYS = {
    "+": term("(added)"),
    "*": term("(times)"),
    "abilities": "",
    "ac": term("armour class"),
    "acrobatics": term("acrobatics"),
    "accuracy": term("accuracy"),
    "agility": term("agility"),
    "armour": term("armour"),
    "aware": term("aware"),
    "bonus": term("bonus"),
    "bonus_damage": term("bonus damage"),
    "cha": term("Charisma"),
    "con": term("Constitution"),
    "count": term("count"),
    "cover": term("cover"),
    "damage": term("damage"),
    "dc": term("save DC"),
    "defence": term("defence"),
    "dex": term("Dexterity"),
    "dexterity": term("dexterity"),
    "dice": term("(dice)"),
    "distance": term("distance"),
    "endurance": term("endurance"),
    "file": term("file"),
    "heal": term("healing"),
    "hp": term("hit points"),
    "improvements": term("improved"),
    "initiative_bonus": term("initiative bonus"),
    "int": term("Intelligence"),
    "intelligence": term("intelligence"),
    "level": term("level"),
    "life": term("life"),
    "melee": term("melee"),
    "morale": term("morale"),
    "multiattack": term("attacks a turn"),
    "physique": term("physique"),
    "prefers": term("preferred target"),
    "presence": term("presence"),
    "protection": term("protection"),
    "rest": term("rest afterwards"),
    "rulings": term("ruling"),
    "shield": term("shield"),
    "shooting": term("shooting"),
    "sides": term("(sides)"),
    "sorcery": term("sorcery"),
    "speed": term("speed"),
    "spending": term("spending"),
    "str": term("Strength"),
    "strength": term("strength"),
    "strength_bonus": term("strength bonus"),
    "strikes_fallen": term("strikes the fallen"),
    "surprised": term("surprised"),
    "surprises": term("surprises"),
    "tactics": term("tactics"),
    "to_hit": term("to hit"),
    "toughness": term("toughness"),
    "wis": term("Wisdom"),
}
OF_SIDE = {
    "win": term("Wins"),
    "dies": term("Anyone dies"),
    "dying": term("Anyone dead or dying"),
    "down": term("Anyone down"),
    "draw": term("Draws"),
    "rounds": term("Rounds"),
}
OF_FIGHTER = {
    "dies": term("{who} dies"),
    "dying": term("{who} dead or dying"),
    "down": term("{who} down"),
}


def wording_for(lang: str) -> Wording:
    return wording_from(lang, "report", "planning")


def label(thing: Variable | Varied, words: Wording) -> str:
    """Such as `Ogre: Greatclub to hit`. A ruling keeps the name that the manual has for it."""
    is_ruling = thing.keys[:1] == ("rulings",)
    parts = [
        words.say(KEYS[key]) if key in KEYS and not (is_ruling and place) else key
        for place, key in enumerate(thing.keys)
    ]
    what = " ".join(filter(None, parts))
    owner = thing.owner
    if thing.encounter is not None:
        number, _, rest = owner.partition(".")
        owner = ", ".join(filter(None, (words.say("Encounter {n}", n=number), rest)))
    return f"{owner}: {what}" if owner else capital(what)


def measure_label(measure: str, days: bool, words: Wording) -> str:
    who, _, what = measure.rpartition(".")
    if who:
        return words.say(OF_FIGHTER[what], who=who)
    return words.say("Gets through") if days and what == "win" else words.say(OF_SIDE[what])


def value_text(value: Value | None, words: Wording) -> str:
    return words.figure(shown(value)) if isinstance(value, float) else shown(value)


def amount(measure: str, value: float, words: Wording) -> str:
    return words.figure(f"{value:.2f}" if measure == "rounds" else percent(value))


def change(measure: str, value: float, words: Wording) -> str:
    """Of a chance, in points. What is not quite nothing is never shown as nothing."""
    number, places = (value, 2) if measure == "rounds" else (100 * value, 1)
    while number and not round(number, places) and places < 6:
        places += 1
    return words.figure(f"{number:+.{places}f}") if number else "0"


def span(measure: str, interval: Interval | None, words: Wording, signed: bool = False) -> str:
    if interval is None:
        return ""
    low, high = ((change if signed else amount)(measure, end, words) for end in interval)
    return words.say("{low} to {high}", low=low, high=high)
