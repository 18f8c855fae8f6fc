"""The report's table of casual and smart play on each side."""

from __future__ import annotations

from collections.abc import Sequence

from holmgang.analysis.forecast.pairing_runs import FEWEST, SHARE
from holmgang.analysis.pairings import Pairing
from holmgang.analysis.wording import Wording, term
from holmgang.report.page.markup import Markup, chance_gauge, el, section, table

STYLES = {"smart": term("smart play"), "casual": term("casual play"), None: term("as it is told")}


def casual_and_smart(
    wording: Wording, pairings: Sequence[Pairing] | None, series: int, days: bool
) -> Markup:
    """`pairings` is None if too few fights were played, and empty if they were called off."""
    say = wording.say
    heading = say("Casual or smart play")
    if not pairings:
        why = say("It was stopped before they were compared.")
        if pairings is None:
            why = say("To compare them, play at least {least}.", least=SHARE * FEWEST)
        return section("play", heading, el("p", why))

    def row(pairing: Pairing) -> list[str]:
        mark = el("small", say("as in the file")) if pairing.as_written else None
        chances = (pairing.win, pairing.win_interval), (pairing.dies, pairing.dies_interval)
        return [
            el("span.stack", say(STYLES[pairing.own]), mark),
            say(STYLES[pairing.foes]),
            *(chance_gauge(wording, p, ends, series) for p, ends in chances if p is not None),
            wording.number(pairing.fights),
        ]

    first = pairings[0]
    headings = [
        first.side,
        say("Its foes"),
        say("Gets through the day") if days else say("Wins"),
        *[say("Someone dies")] * (first.dies is not None),
        say("Played"),
    ]
    note = say(
        "Casual play is sensible but relaxed, with little focus of fire. "
        "Whoever has another tactic than casual or smart keeps it."
    )
    return section("play", heading, table(headings, [("", map(row, pairings))]), el("p.note", note))
