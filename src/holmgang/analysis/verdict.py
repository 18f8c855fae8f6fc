"""A simulation in plain words, which claim no more than its figures show."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from holmgang.analysis import grading, pairings
from holmgang.analysis.assumptions import Assumption
from holmgang.analysis.clauses import (
    ALONE,
    ALWAYS_SEEN,
    DAYS,
    DIES,
    DRAW,
    FALLS,
    FIGHTS,
    LASTS,
    LOSES,
    LOST,
    NEVER_SEEN,
    TIMES,
    VICTORY,
    WHY_BEATEN,
    WHY_DRAWN,
    WINS,
    Clause,
    Unit,
)
from holmgang.analysis.figures import FighterResult, SideResult
from holmgang.analysis.omissions import Notable
from holmgang.analysis.pairings import Pairing
from holmgang.analysis.plain_data import as_json
from holmgang.analysis.statistics import wilson
from holmgang.analysis.wording import MOST_NAMED, Wording, capital, term
from holmgang.files.encounter import THE_MAP, Ignored


@dataclass(frozen=True)
class Verdict:
    """`text` is all of it: the `label`, `headline`, `details`, `caveats` and `assumptions`."""

    text: str
    label: str | None
    headline: str
    details: tuple[str, ...]
    caveats: tuple[str, ...]
    # English in every language. `difficulty` is None unless the other two agree.
    difficulty: str | None
    easiest: str | None
    hardest: str | None
    # The party's side, and the ids of those that the headline names as most at risk.
    side: str | None
    at_risk: tuple[str, ...]
    lang: str
    assumptions: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        return dict(as_json(self))


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """What a verdict rests on, in the same form for one encounter and for a day."""

    played: int
    party: SideResult | None
    # A day has only its party.
    sides: tuple[SideResult, ...]
    fighters: tuple[FighterResult, ...]
    # The chance of a draw, and that of each cause of one.
    draw: float
    draws: dict[str, float]
    notable: Notable
    assumptions: tuple[Assumption, ...]
    pairings: tuple[Pairing, ...] = ()
    # Of a day: each fight's name, with the chance that the day is lost in it.
    lost_in: tuple[tuple[str, float], ...] = ()

    @property
    def is_a_day(self) -> bool:
        return bool(self.lost_in)


class Risk(NamedTuple):
    clause: Clause
    anyone: float
    each: list[float]


class VerdictWriter:
    def __init__(self, result: Evidence, wording: Wording) -> None:
        self.result, self.wording, self.say = result, wording, wording.say
        self.played, self.party = result.played, result.party
        self.unit = DAYS if result.is_a_day else FIGHTS
        self.members = [f for f in result.fighters if self.party and f.side == self.party.name]
        self.lone = self.members[0].name if len(self.members) == 1 else None
        # Whether anything that has been said was never seen, and whether any was always.
        self.never = self.always = False

    def seen(self, chance: float | None) -> int:
        return round((chance or 0) * self.played)

    def interval(self, chance: float | None) -> tuple[float, float]:
        return wilson(self.seen(chance), self.played)

    def clause(self, clause: Clause, chance: float | None, unit: Unit, who: str = "") -> str:
        times, played = self.seen(chance), self.played
        rarer = min(times, played - times)
        self.never |= times == 0
        self.always |= times == played
        if times == 0:
            return self.say(ALONE.get(clause, clause.never) if self.lone else clause.never, who=who)
        if rarer < grading.SEEN_FOR_A_CHANCE:
            form = unit.counted if rarer else unit.every if played > 1 else unit.single
            return self.say(clause.seen, who=who, often=self.say(form, times=times, of=played))
        share, of = grading.fraction(times / played)
        sure = rarer >= grading.SEEN_TO_BE_SURE
        number = share if sure else self.say("about {number}", number=share)
        often = self.say(unit.one if share == 1 else unit.several, times=number, of=of)
        return self.say(clause.chance, who=who, often=often)

    def risks(self) -> list[Risk]:
        """What may befall the party, the headline's first."""
        party, members = self.party, self.members
        assert party
        falls = Risk(FALLS, party.any_down or 0, [fighter.down for fighter in members])
        if party.any_dies is None:
            return [falls]
        dies = Risk(DIES, party.any_dies, [fighter.dies or 0 for fighter in members])
        lost = Risk(LOST, party.any_lost or 0, [fighter.lost or 0 for fighter in members])
        if lost.anyone > dies.anyone:
            return [lost, dies, falls]
        return [dies, lost, falls] if lost.anyone else [dies, falls]

    def losses(self, party: SideResult) -> float:
        return 1 - party.win - self.result.draw

    def risk_clause(self, risk: Risk) -> tuple[str, tuple[str, ...]]:
        """How often it befalls anyone; and the ids of those whom it most often does."""
        said = self.clause(risk.clause, risk.anyone, self.unit, self.lone or self.say("someone"))
        if not (named := [self.members[place] for place in self.foremost(risk.each)]):
            return said, ()
        names = self.wording.either([fighter.name for fighter in named])
        said = self.say("{risk}, most often {names}", risk=said, names=names)
        return said, tuple(fighter.id for fighter in named)

    def foremost(self, chances: Sequence[float | None]) -> list[int]:
        if max(map(self.seen, chances)) < grading.SEEN_FOR_A_CHANCE:
            return []
        return grading.foremost([self.interval(chance) for chance in chances])

    def victories(self, sides: Sequence[SideResult]) -> str:
        ranked = sorted(sides, key=lambda side: -side.win)
        said = [self.clause(VICTORY, s.win, TIMES, s.name) for s in ranked[:MOST_NAMED]]
        if rest := ranked[MOST_NAMED:]:
            chance = math.fsum(side.win for side in rest)
            said.append(self.clause(VICTORY, chance, TIMES, self.say("another side")))
        return capital("; ".join(said)) + "."

    def headline(self) -> tuple[str, tuple[str, ...]]:
        if self.party is None:
            if self.result.draw == 1:
                return self.say("No side ever won."), ()
            return self.victories(self.result.sides), ()
        who = self.lone or self.say("The party")
        wins = self.clause(LASTS if self.unit is DAYS else WINS, self.party.win, TIMES, who)
        risk, at_risk = self.risk_clause(self.risks()[0])
        return f"{wins}; {risk}.", at_risk

    def draws(self) -> Iterator[str]:
        draw, causes = self.result.draw, self.result.draws
        if draw < grading.NOTABLE_SHARE:
            return
        named = [why for why, chance in causes.items() if chance >= grading.NOTABLE_CAUSE * draw]
        for why in named:
            chance = causes[why] if len(named) > 1 else draw
            yield self.say(WHY_DRAWN[why], what=self.clause(DRAW, chance, self.unit))
        if not named:
            yield self.clause(DRAW, draw, self.unit) + "."

    def defeats(self, party: SideResult) -> Iterator[str]:
        """Those that falls do not explain."""
        causes, who = party.defeats or {}, self.lone or self.say("The party")
        for why in sorted(causes, key=lambda why: -causes[why]):
            if why in WHY_BEATEN and causes[why] >= grading.NOTABLE_CAUSE * self.losses(party):
                what = self.clause(LOSES, causes[why], self.unit, who)
                yield self.say(WHY_BEATEN[why], what=what)

    def details(self) -> Iterator[str]:
        result, party = self.result, self.party
        yield from (a.said(self.wording) for a in result.assumptions if a.kind == "unkillable")
        yield from self.draws()
        if party is None:
            return
        yield from self.defeats(party)
        for risk in self.risks()[1:]:
            said = self.risk_clause(risk)[0] + "."
            # A fighter's name keeps its own spelling.
            yield said if self.lone else capital(said)
        if result.is_a_day:
            fights, ends = zip(*result.lost_in, strict=True)
            if names := [f"{n + 1} ({fights[n]})" for n in self.foremost(ends)]:
                which = self.wording.either(names)
                yield self.say("A lost day most often ends in fight {which}.", which=which)
        elif len(result.sides) > 2:
            yield self.victories([side for side in result.sides if side is not party])

    def play(self) -> Iterator[str]:
        """What casual play, or smart, would change."""
        say, compared = self.say, self.result.pairings
        if self.party:
            own, foes = self.lone or say("the party"), say("the foes")
            day = self.result.is_a_day
            winning = say("the chance to get through the day") if day else say("the chance to win")
        else:
            own = compared[0].side if compared else ""
            foes = self.wording.few([side.name for side in self.result.sides if side.name != own])
            winning = say("the chance that {side} wins", side=own)
        return pairings.sentences(compared, own, foes, winning, self.wording)

    def grades(self) -> tuple[str, str] | tuple[None, None]:
        """At the kind ends of the intervals and with draws as wins; and the other way about."""
        if (party := self.party) is None or self.result.notable.major:
            return None, None
        deaths = (0.0, 0.0) if party.any_dies is None else self.interval(party.any_dies_or_lost)
        downs = self.interval(party.any_down)
        least, _ = self.interval(self.losses(party))
        _, most = self.interval(1 - party.win)
        return grading.grade(least, deaths[0], downs[0]), grading.grade(most, deaths[1], downs[1])

    def label(self, easiest: str | None, hardest: str | None) -> str | None:
        order = list(grading.GRADES)
        if not easiest or not hardest or order.index(hardest) - order.index(easiest) > 1:
            return None
        words = [self.say(word) for word in dict.fromkeys((easiest, hardest))]
        return capital(self.wording.either(words))

    def caveats(self, easiest: str | None, hardest: str | None) -> Iterator[str]:
        """Ask for them last: what was never seen depends on what has been said."""
        result, say, played = self.result, self.say, self.played
        if major := result.notable.major:
            text = term("It is not graded, and may go quite otherwise, as this is not run: {what}.")
            yield say(text, what=self.named([*major, *result.notable.minor]))
        sides = [self.party] if self.party else result.sides
        low, high = self.interval(max(side.win for side in sides))
        if high - low > grading.WIDE:
            ends = (math.floor(100 * low), math.ceil(100 * high))
            least, most = (self.wording.figure(f"{end}%") for end in ends)
            text = term("With only {played} played, that chance to win may be {least} to {most}.")
            yield say(text, played=played, least=least, most=most)
        elif self.never or self.always:
            once = int(1 / wilson(0, played)[1])
            once -= once % 10 ** max(len(str(once)) - 2, 0)
            yield say(NEVER_SEEN if self.never else ALWAYS_SEEN, played=played, once=once)
        if easiest and hardest and not self.label(easiest, hardest):
            text = term("It may be anything from {easiest} to {hardest}.")
            yield say(text, easiest=say(easiest), hardest=say(hardest))
            if result.draw >= grading.NOTABLE_SHARE:
                yield say("The easiest counts the draws as wins, and the hardest as losses.")
        if self.party is None:
            yield say("It is graded only if exactly one side has players: true.")
        elif self.party.any_dies is None:
            yield say("This game says who goes down, not who dies.")
        if (minor := result.notable.minor) and not major:
            text = term("It may go otherwise at the table, as this is not run: {what}.")
            yield say(text, what=self.named(minor))
        if unused := result.notable.unused:
            yield say("Never used in any fight: {what}.", what=self.named(unused))

    def named(self, items: Sequence[Ignored]) -> str:
        owners = {item.ability: item.fighter for item in reversed(items)}
        return self.wording.few(
            [
                ability
                if owners[ability] == THE_MAP
                else self.say("{who}'s {ability}", who=owners[ability], ability=ability)
                for ability in dict.fromkeys(item.ability for item in items)
            ]
        )


def verdict_from(result: Evidence, wording: Wording) -> Verdict:
    writer = VerdictWriter(result, wording)
    headline, at_risk = writer.headline()
    details = (*writer.details(), *writer.play())
    easiest, hardest = writer.grades()
    label = writer.label(easiest, hardest)
    caveats = tuple(writer.caveats(easiest, hardest))
    assumptions = tuple(
        a.said(writer.wording) for a in result.assumptions if a.kind != "unkillable"
    )
    return Verdict(
        " ".join([*([f"{label}."] if label else []), headline, *details, *caveats, *assumptions]),
        label,
        headline,
        details,
        caveats,
        easiest if easiest == hardest else None,
        easiest,
        hardest,
        writer.party.name if writer.party else None,
        at_risk,
        writer.wording.lang,
        assumptions,
    )
