"""Actions that bring more fighters, who are taken from the bestiary."""

from __future__ import annotations

from holmgang.files.dnd5e import srd
from holmgang.files.dnd5e.statblock.block import Entry
from holmgang.files.dnd5e.statblock.paragraphs import Paragraph, ParagraphMatch
from holmgang.files.dnd5e.statblock.targets import FEET
from holmgang.files.dnd5e.statblock.text import COUNT, WHO, count_of

FEW = r"[1-5]d[1-8]"


def monster(words: str) -> str:
    """Its name in the bestiary, or nothing. `wolves` is Wolf."""
    names = {name.lower(): name for name in srd.names("monsters").values()}
    spellings = (words, words.removesuffix("s"), words.replace("ves", "f"))
    return next((names[spelt] for spelt in spellings if spelt in names), "")


def calls(said: ParagraphMatch) -> Entry:
    called = [(said[1], monster(f"swarm of {kind}")) for kind in said[2].split(" or ")]
    called += [(said[3], monster(said[4]))] if said[3] else []
    options = [
        {"name": name, "summons": {"fighter": name, "count": count, "after_rounds": said[5]}}
        for count, name in called
    ]
    return {"not_in": ["sunlight"], "options": options} if all(n for _, n in called) else {}


def raises(said: ParagraphMatch) -> Entry:
    spirit = {"fighter": monster(said[2]), "from_corpse": True, "most": count_of(said[3])}
    keys = {"range": said.number(1), "only": ["humanoid"], "summons": spirit}
    return keys if spirit["fighter"] else {}


def animates(said: ParagraphMatch) -> Entry:
    attack, like = said.attack(5), monster(said[4])
    if not attack or not like:
        return {}
    thing: Entry = {"use": like, "name": f"Animated {said[2].title()}"}
    thing |= {"abilities": {"int": 1, "cha": 1}, "attacks": [attack], "actions": []}
    return {"range": said.number(3), "summons": {"fighter": thing, "count": count_of(said[1])}}


SUMMONS = [
    Paragraph(
        rf"~ calls ({FEW}) swarms of (\w+(?: or \w+)?), provided that the sun isn't up"
        rf"(?:\. while outdoors, {WHO} can call ({FEW}) (\w+) instead)?"
        rf"\. the called creatures arrive in ({FEW}) rounds~",
        calls,
        rf"the \w+ remain for 1 hour, until {WHO} dies~",
    ),
    Paragraph(
        rf"~ targets a humanoid within ({FEET}) ft ~ has been dead ~\. ~ rises as an? (\w+) ~\."
        rf" ~ control\. ~ no more than ({COUNT}) \w+ under its control~",
        raises,
    ),
    Paragraph(
        rf"~ animates one or ({COUNT}) (\w+)s it can see within ({FEET}) ft~\. ~ same statistics"
        r" as an? ([\w ]+), except ~ scores of 1~ only the (\w+) action option",
        animates,
        r"an animated \w+ acts as an ally ~|the \w+ remains animate for 1 day ~",
        r"the \w+ then takes root~",
    ),
]
