"""The paragraphs under Actions and Reactions. Each reader gives the lines for `ignored`."""

from __future__ import annotations

import re

from holmgang.files.dnd5e.traits import NO_BEARING
from holmgang.files.document import folded
from holmgang.files.statblock.attacks import as_action, read_attack
from holmgang.files.statblock.block import Feature, StatBlock, in_part
from holmgang.files.statblock.kit import Kit, fits_form
from holmgang.files.statblock.multiattack import Multiattack, fills_both_hands, without_opener
from holmgang.files.statblock.powers import Powers, read_powers
from holmgang.files.statblock.text import WHO, limits_in, plain, sentences, title_of

MENU = re.compile(rf"{WHO} uses one of the following [\w ]+[.:] (.+)")
# An option's heading is a few words that stand before a sentence about the monster.
OPTION = re.compile(r"(?:^|(?<=\. ))(?!(?:it|the) )([a-z'-]+(?: [a-z'-]+){0,2})\. (?=the )")
PARRY = re.compile(rf"{WHO} adds ([1-9]) to \w+ ac against one melee attack that would hit \w+")
PARRY_NEEDS = re.compile(rf"to do so, {WHO} must see the attacker and be wielding a melee weapon")


def read_actions(block: StatBlock, kit: Kit) -> list[str]:
    usable = [action for action in block.actions if fits_form(action, block)]
    combined = next(filter(is_multiattack, usable), None)
    wording = plain(combined.text) if combined else ""
    hand_free = "shield" not in plain(block.armour) and not fills_both_hands(wording)
    left_out: list[str] = []
    for action in block.actions:
        if action is not combined:
            name = title_of(action).name
            left_out += read_action(action, kit, hand_free) if action in usable else [name]
    for power in kit.actions:
        if (shorter := without_opener(wording, power["name"])) != wording:
            power["before_attacks"] = True
            wording = shorter
    attacks = [attack.entry for attack in kit.attacks]
    names = [title_of(action).name for action in block.actions if action is not combined]
    others = [name for name in names if all(name != attack["name"] for attack in attacks)]
    multiattack = Multiattack(attacks, others)
    multiattack.read(wording, " ".join(plain(trait.text) for trait in block.traits))
    kit.routines = multiattack.written()
    if combined and not multiattack.routines:
        return ["Multiattack", *left_out]
    return in_part("Multiattack", multiattack.left_out) + left_out


def is_multiattack(action: Feature) -> bool:
    title = title_of(action)
    return folded(title.name) == "multiattack" and not title.usage


def read_action(action: Feature, kit: Kit, hand_free: bool) -> list[str]:
    title, text = title_of(action), plain(action.text)
    name, limits = title.name, limits_in(title.usage)
    if name in NO_BEARING:
        kit.traits.append(name)
        return []
    if limits is None:
        return [name]
    if attack := read_attack(name, text, hand_free):
        if limits:
            kit.add(as_action(attack) | limits)
        else:
            kit.attacks.append(attack)
        return in_part(name, attack.left_out)
    if menu := MENU.fullmatch(text):
        powers = read_options(menu[1])
        limits |= {"shares": name} if limits else {}
    else:
        powers = read_powers(name, text)
    if not powers.found or any("time" in power for power in powers.found):
        return [name]
    for power in powers.found:
        kit.add(power | limits)
    return in_part(name, powers.left_out)


def read_options(text: str) -> Powers:
    options = Powers()
    before, *pieces = OPTION.split(text)
    options.leave_out(before)
    for heading, paragraph in zip(pieces[::2], pieces[1::2], strict=True):
        option = read_powers(heading.title(), paragraph.strip())
        options.found += option.found
        options.left_out += option.left_out if option.found else [heading.title()]
    return options


def read_reactions(block: StatBlock, kit: Kit) -> list[str]:
    ignored: list[str] = []
    for reaction in block.reactions:
        title = title_of(reaction)
        name, limits = title.name, limits_in(title.usage)
        first, *rest = sentences(plain(reaction.text)) or [""]
        parry = PARRY.fullmatch(first)
        if parry and limits is not None and fits_form(reaction, block):
            kit.add({"name": name, "time": "reaction_to_melee_hit", "ac": int(parry[1]), **limits})
            ignored += in_part(name, ["" for said in rest if not PARRY_NEEDS.fullmatch(said)])
        else:
            is_an_attack = any(attack.entry["name"] == name for attack in kit.attacks)
            ignored.append(f"{name} (reaction)" if is_an_attack else name)
    return ignored
