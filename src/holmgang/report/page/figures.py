"""The verdict, and the report's tables of figures."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby

from holmgang.analysis.day_results import EncounterResult, SimulatedDay
from holmgang.analysis.figures import FighterResult, SideResult
from holmgang.analysis.grading import GRADES
from holmgang.analysis.results import Simulated
from holmgang.analysis.verdict import Verdict
from holmgang.analysis.wording import Wording, term
from holmgang.report.charts.bars import amount
from holmgang.report.charts.svg import NEUTRAL
from holmgang.report.page.markup import Markup, chance, chance_gauge, el, gauge, table, tenths

RESTS = {"short": term("then a short rest"), "long": term("then a long rest")}


def verdict_card(wording: Wording, verdict: Verdict) -> Markup:
    order = list(GRADES)
    scale = None
    if verdict.easiest and verdict.hardest:
        lit = order[order.index(verdict.easiest) : order.index(verdict.hardest) + 1]
        steps = [
            el(f"li.{word}.lit" if word in lit else f"li.{word}", el("span", wording.say(word)))
            for word in order
        ]
        # The label and the caveats say the same in words.
        scale = el("ol.scale", *steps, aria_hidden="true")
    return el(
        "section.verdict",
        verdict.label and el("p.label", verdict.label),
        el("p.headline", verdict.headline),
        el("p", " ".join(verdict.details)) if verdict.details else None,
        *(el("p.caveat", caveat) for caveat in verdict.caveats),
        el("p.note", " ".join(verdict.assumptions)) if verdict.assumptions else None,
        scale,
        id="verdict",
    )


def side_risks(wording: Wording, side: SideResult, series: int) -> list[str]:
    return [
        chance_gauge(wording, value, interval, series)
        for value, interval in (
            (side.any_down, side.any_down_interval),
            (side.any_dies, side.any_dies_interval),
        )
        if value is not None
    ]


def risk_headings(wording: Wording, deaths: bool) -> list[str]:
    return [wording.say("Someone goes down"), *[wording.say("Someone dies")] * deaths]


def outcomes(wording: Wording, result: Simulated) -> Markup:
    rows = [
        [
            side.name,
            chance_gauge(wording, side.win, side.win_interval, series),
            *side_risks(wording, side, series),
        ]
        for series, side in enumerate(result.sides)
    ]
    risks = risk_headings(wording, result.sides[0].any_dies is not None)
    if result.draw:
        draws = chance_gauge(wording, result.draw, result.draw_interval, NEUTRAL)
        rows.append([wording.say("A draw"), draws, *[""] * len(risks)])
    return table([wording.say("Side"), wording.say("Wins"), *risks], [("", rows)])


def stages(wording: Wording, result: SimulatedDay) -> Markup:
    say, party = wording.say, result.party
    assert party
    risks = risk_headings(wording, party.any_dies is not None)

    def row(number: int, stage: EncounterResult) -> list[str]:
        rest = el("small", say(RESTS[stage.rest])) if stage.rest in RESTS else None
        name = el("span.stack", f"{number}. {stage.name}", rest)
        reach = chance_gauge(wording, stage.reach, stage.reach_interval, NEUTRAL)
        if stage.fight is None:
            return [name, reach, *[""] * (len(risks) + 1)]
        side = stage.fight.sides[0]
        wins = chance_gauge(wording, side.win, side.win_interval, 0)
        return [name, reach, wins, *side_risks(wording, side, 0)]

    wins = chance_gauge(wording, result.win, result.win_interval, 0)
    return table(
        [say("Fight"), say("Gets there"), say("Then wins"), *risks],
        [
            ("", [row(number, stage) for number, stage in enumerate(result.encounters, 1)]),
            ("", [[el("b", say("The whole day")), "", wins, *side_risks(wording, party, 0)]]),
        ],
    )


def by_side(
    fighters: Sequence[FighterResult],
    headings: Sequence[str],
    cells: Callable[[FighterResult, int], list[str]],
) -> Markup:
    sides = enumerate(groupby(fighters, lambda fighter: fighter.side))
    groups = [(side, [[f.name, *cells(f, series)] for f in own]) for series, (side, own) in sides]
    return table(headings, groups)


def risks(wording: Wording, fighters: Sequence[FighterResult]) -> Markup:
    say, deaths = wording.say, fighters[0].dies is not None
    lost, flight = any(f.lost for f in fighters), any(f.fled for f in fighters)

    def cells(fighter: FighterResult, series: int) -> list[str]:
        dies = chance_gauge(wording, fighter.dies or 0, fighter.dies_interval, series)
        return [
            chance_gauge(wording, fighter.down, fighter.down_interval, series),
            *[dies] * deaths,
            *[chance(wording, fighter.lost or 0)] * lost,
            *[chance(wording, fighter.fled)] * flight,
        ]

    headings = [*[say("Dies")] * deaths, *[say("Lost for good")] * lost, *[say("Fled")] * flight]
    return by_side(fighters, [say("Fighter"), say("Down"), *headings], cells)


def contributions(
    wording: Wording, fighters: Sequence[FighterResult], wounds: bool, store: Callable[[str], str]
) -> Markup | None:
    """None in a game that counts neither harm nor anything spent."""
    say, harm = wording.say, fighters[0].dealt is not None
    spending = any(fighter.spent for fighter in fighters)
    if not harm and not spending:
        return None
    most = max(max(f.dealt or 0, f.taken or 0) for f in fighters) or 1
    totals = dict.fromkeys((fighter.side for fighter in fighters), 0.0)
    for fighter in fighters:
        totals[fighter.side] += fighter.dealt or 0

    def cells(fighter: FighterResult, series: int) -> list[str]:
        dealt, taken, total = fighter.dealt or 0, fighter.taken or 0, totals[fighter.side]
        part = say("{share} of the side's", share=chance(wording, dealt / total)) if total else ""
        bars = [
            gauge(dealt / most, tenths(wording, dealt), series, part),
            gauge(taken / most, tenths(wording, taken), NEUTRAL),
        ]
        spent = [
            f"{store(name)}:\xa0{wording.figure(amount(mean))}"
            for name, mean in (fighter.spent or {}).items()
        ]
        return [*bars * harm, *[el("small", " · ".join(spent))] * spending]

    dealing = say("Wounds dealt") if wounds else say("Damage dealt")
    headings = [say("Fighter"), *[dealing, say("Taken")] * harm, *[say("Spent")] * spending]
    return by_side(fighters, headings, cells)
