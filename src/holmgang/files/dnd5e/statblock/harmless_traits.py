"""Whether a paragraph that has a harmless name has a harmless text too."""

from __future__ import annotations

import re

from holmgang.files.dnd5e.statblock.text import sentences
from holmgang.files.reading.patterns import lazy_pattern
from holmgang.systems.dnd5e.model import constants

BREATH = r"breath|submerged"
MINDS = r"telepath|communicate"
RETURNS = r"\b(?:days|hours)\b|wish spell"
# Each sentence must be on the subject that the name stands for.
SUBJECTS = {
    "Amphibious": BREATH,
    "Beast of Burden": r"carry",
    "Blind Senses": r"blindsight",
    "Confer Fire Resistance": r"rid(?:ing|er)",
    "Divine Awareness": r"\blies?\b",
    "Elemental Demise": r"\bbody\b",
    "Ephemeral": r"carry",
    "Ethereal Sight": r"\bsee\b.* ethereal",
    "Faultless Tracker": r"quarry|summoner",
    "Heart Sight": r"emotion|alignment|automatically fail",
    "Hellish Rejuvenation": RETURNS,
    "Hold Breath": BREATH,
    "Illusory Appearance": r"illusion|inspect|appear|effect ends",
    "Labyrinthine Recall": r"recall|remember",
    "Limited Amphibiousness": BREATH,
    "Limited Telepathy": rf"{MINDS}|messages",
    "Mimicry": r"mimic|imitat",
    "Night Hag Items": r"craft|heartstone|soul",
    "Nightmare Haunting": r"sleeping|contact|visions|maximum",
    "Probing Telepathy": MINDS,
    "Read Thoughts": r"thoughts|barriers|\bmind\b",
    "Rejuvenation": rf"{RETURNS}|new body",
    "Sense Magic": r"(?:senses?|detects?) magic",
    "Shark Telepathy": MINDS,
    "Shielded Mind": r"scrying|thoughts|emotions",
    "Shriek": r"audible|heard|continues to shriek",
    "Siege Monster": r"objects|structures",
    "Speak with Beasts and Plants": rf"{MINDS}|speak",
    "Telepathic Bond": rf"{MINDS}|same plane",
    "Treasure Sense": r"precious|treasure|gems|coins",
    "Wakeful": r"sleep|awake",
    "Water Breathing": BREATH,
    "Web Sense": r"\bweb",
}
OF_A_FIGHT = lazy_pattern(
    rf"\b(?:{'|'.join(constants.CONDITIONS)}|surprised?|immun\w+|resist\w+|vulnerab\w+|damage"
    r"|hit points?|to hit|attacks?|saving throws?|saves?|(?:dis)?advantage|ac|armou?r class"
    r"|initiative|speed|reactions?|casts?|summons?|teleports?|pushed|pulled|cover|heals?)\b"
)
# Where those words do no harm, under that name.
BACK_TO_LIFE = r"all its hit points|spell cast"
EXCUSED = {
    "Blind Senses": r"while deafened",
    "Confer Fire Resistance": r"resistance to \w+ damage",
    "Heart Sight": r"saving throw",
    "Hellish Rejuvenation": BACK_TO_LIFE,
    "Nightmare Haunting": r"hit point maximum|spell cast",
    "Read Thoughts": r"advantage on wisdom \(insight\)",
    "Rejuvenation": BACK_TO_LIFE,
    "Shielded Mind": r"immune to",
    "Siege Monster": r"damage to (?:objects|structures)(?: and (?:objects|structures))?$",
    "Telepathic Bond": r"it has charmed",
}


def has_no_bearing(name: str, text: str) -> bool:
    """Somebody's own Shriek may be deadly, though the book's is only loud."""
    return name in SUBJECTS and all(
        re.search(SUBJECTS[name], sentence)
        and not OF_A_FIGHT.search(re.sub(EXCUSED.get(name, "$"), "", sentence))
        for sentence in sentences(text)
    )
