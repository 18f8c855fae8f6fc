"""Exact odds as bars for the terminal."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from holmgang.analysis.wording import Wording, term
from holmgang.report.charts.bars import bar, bins, chance_text, table

if TYPE_CHECKING:
    from holmgang.analysis.exact.attack import AttackOdds
    from holmgang.analysis.exact.dice import DiceOdds
    from holmgang.analysis.games.pentagram import Contest

PLACES = 2
MOST_BARS = 50
# By what the game calls harm: the heading of its column, and the sentence about its mean.
HARMS = {
    "damage": (term("Damage"), term("Mean damage, misses included: {mean}.")),
    "wounds": (term("Wounds"), term("Mean wounds, misses included: {mean}.")),
}


def outcomes(chances: Mapping[str, float], named: Callable[[str], str], words: Wording) -> Table:
    made = table(words.say("Outcome"), ">" + words.say("Chance"), "")
    for name, chance in chances.items():
        drawn = bar(chance / max(chances.values()))
        made.add_row(Text(named(name)), chance_text(chance, words, PLACES), drawn)
    return made


def distribution(
    heading: str, chances: Mapping[int, float], words: Wording, bar_for_0: bool = True
) -> Table:
    made = table(f">{heading}", ">" + words.say("Chance"), ">" + words.say("At least"), "")
    rows = bins(chances, MOST_BARS, 0.0005, words)
    heights = [share if bar_for_0 or label != "0" else 0.0 for label, share in rows]
    tallest = max(heights) or 1.0
    for place, (label, share) in enumerate(rows):
        tail = math.fsum(later for _, later in rows[place:]) if place else 1.0
        figures = (chance_text(chance, words, PLACES) for chance in (share, tail))
        made.add_row(label, *figures, bar(heights[place] / tallest))
    return made


def dice(odds: DiceOdds, at_least: int | None, words: Wording) -> RenderableType:
    mean = words.say("{mean} on average", mean=words.figure(f"{odds.mean:.2f}"))
    parts: list[RenderableType] = [
        Text.assemble((odds.expression, "bold"), ": ", mean),
        "",
        distribution(words.say("Total"), odds.chances, words),
    ]
    if at_least is not None:
        chance = chance_text(odds.at_least(at_least), words, 4)
        parts += ["", words.say("At least {total}: {chance}", total=str(at_least), chance=chance)]
    return Group(*parts)


def attack(odds: AttackOdds, words: Wording) -> RenderableType:
    # The odds of plain dice need no game, and should not wait for one to load.
    from holmgang.report.narration.registry import narrator_class
    from holmgang.report.tables import namer, small_print

    say, named = words.say, namer(odds.system, words)
    heading = say(
        "{who} attacks {whom} with {weapon}",
        who=odds.attacker,
        whom=odds.target,
        weapon=named(odds.weapon),
    )
    if odds.distance is not None:
        length = say(narrator_class(odds.system).unit, length=str(odds.distance))
        heading = say("{attack}, from {length}", attack=heading, length=length)
    harm, mean_harm = HARMS[odds.harm_name]
    drop = chance_text(odds.drop, words, PLACES)
    return Group(
        Text(heading, "bold"),
        "",
        outcomes(odds.outcomes, named, words),
        "",
        # A bar for the misses would dwarf all the others.
        distribution(say(harm), odds.harm, words, bar_for_0=False),
        "",
        how_often_it_hits(odds, words),
        say(mean_harm, mean=words.figure(f"{odds.mean_harm:.2f}")),
        Text(say("Chance to drop {whom}: {chance}.", whom=odds.target, chance=drop)),
        *small_print(words, odds.ignored, odds.simplified),
    )


def how_often_it_hits(odds: AttackOdds, words: Wording) -> str:
    hit = chance_text(odds.hit + odds.critical, words, PLACES)
    if not odds.critical:
        return words.say("It hits {hit} of the time.", hit=hit)
    critical = chance_text(odds.critical, words, PLACES)
    return words.say(
        "It hits {hit} of the time, and critically {critical}.", hit=hit, critical=critical
    )


def contest(odds: Contest, words: Wording) -> RenderableType:
    from holmgang.report.narration.registry import narrator_for

    say = words.say
    grid = table(">" + say("Attack dice"), *(f">{dice}" for dice in range(len(odds.table[0]))))
    # A space before each percent sign would make it too wide for 80 columns.
    grid.collapse_padding = words.lang != "en"
    for dice, row in enumerate(odds.table, 1):
        grid.add_row(str(dice), *(chance_text(chance, words) for chance in row))
    heading = say(
        "{attack} against {defence}: the attacker wins {chance}",
        attack=odds.attack,
        defence=odds.defence,
        chance=chance_text(odds.attacker_wins, words, PLACES),
    )
    return Group(
        Text(heading, "bold"),
        "",
        outcomes(odds.outcomes, narrator_for("pentagram", [], [], words.lang).store, words),
        "",
        say(
            "The attacker's chance at skill {attack}, by the defender's dice at skill {defence}:",
            attack=odds.attack.skill,
            defence=odds.defence.skill,
        ),
        grid,
    )
