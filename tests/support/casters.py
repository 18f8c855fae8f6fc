"""Scripted spells, for tests that care how a d20 falls and not about each die."""

import re

from fifth import END, caster, orc, start

# Of a caster of level 17 with Wisdom 16, against fighters with no bonus to saves and AC 15.
DC = 17
SAVES, FAILS = DC, DC - 1
HITS, MISSES = 6, 5


def play(table, *choices, d20=2, face=1):
    """Make the choices, with every d20 and other die as given, up to the next choice after them."""
    left = list(choices)
    table.rolls = []
    while table.waiting_for and (left or not table.offered):
        if table.offered:
            table.do(left.pop(0))
            continue
        table.rolls.append(table.waiting_for)
        groups = re.findall(r"(\d*)d(\d+)", table.dice)
        table.then(
            [
                d20 if sides == "20" else min(face, int(sides))
                for count, sides in groups
                for _ in range(int(count or 1))
            ]
        )
    assert not left, "the fight is over"
    return table


def on_to(table, name, **dice):
    """End turns up to that fighter's next. `rolls` then has all that was rolled on the way."""
    rolls = list(play(table, END, **dice).rolls)
    while table.turn != name:
        rolls += play(table, END, **dice).rolls
    table.rolls = rolls
    return table


def mage(*spells, **keys):
    return caster(*spells, level=17, **keys)


def duel(spell, *foes, friends=(), **keys):
    """Ann can cast the spell. It is a brawl unless her foes have squares."""
    foes = foes or [orc(hp=200)]
    place = {"at": [0, 0]} if "at" in foes[0] else {}
    own = {"players": True, "fighters": [mage(spell.split(":")[0], **place), *friends]}
    return start(own, list(foes), **keys)


def cast(spell, *targets, foes=(), friends=(), **dice):
    """At the orc, if it needs a target and none is named."""
    table = play(duel(spell, *foes, friends=friends), f"cast {spell}", *targets, **dice)
    if not targets and "Orc" in table.offered:
        play(table, "Orc", **dice)
    if "no more" in table.offered:
        rolls = table.rolls
        table.rolls = rolls + play(table, "no more", **dice).rolls
    return table


def lost(table, name):
    return table[name].max_hp - table[name].hp


def has(table, name):
    return {active.status.name for active in table[name].active_statuses}


def d20s(table):
    """How the d20s of the last `play` were rolled."""
    return [found[0] for roll in table.rolls if (found := re.search(r"\d?d20(k.1)?", roll))]
