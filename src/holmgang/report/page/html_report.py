"""Puts the report together."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import holmgang
from holmgang.analysis.day_results import SimulatedDay, party_of
from holmgang.analysis.figures import SideResult
from holmgang.analysis.forecast import health_history
from holmgang.analysis.forecast.pairing_runs import PairingRuns
from holmgang.analysis.lookahead import remembering
from holmgang.analysis.results import Simulated
from holmgang.analysis.simulation.counts import Counts
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.analysis.wording import term
from holmgang.analysis.workers.scheduler import Scheduler
from holmgang.core.errors import InputError, wrong_type
from holmgang.core.messages import Message
from holmgang.files.encounter import Day, Encounter, counts_harm, encounters_of, fighters_in
from holmgang.report.charts import svg
from holmgang.report.narration.registry import narrator_for
from holmgang.report.narration.story import fight
from holmgang.report.page import assumptions, figures, narration, pairings, plots
from holmgang.report.page.markup import Markup, el, section
from holmgang.report.tables import harm_name
from holmgang.report.verdicts import verdict, wording_for

HEAD = Markup(
    '<meta charset="utf-8">\n'
    '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
    '<meta http-equiv="Content-Security-Policy"'
    " content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
)
FIGHT_WORDS = {
    "played": term("Fights: {played}"),
    "typical": term("A typical fight"),
    "disaster": term("A disastrous fight"),
    "worst": term("The worst fight"),
    "why typical": term("Fight {number} went about as usual for {side}."),
    "why worst": term("Fight {number}: none of the {played} went worse for {side}."),
    "why hurt": term("Fight {number}: of the first {played}, none hurt {side} more."),
    "means": term("Means per fight."),
}
DAY_WORDS = {
    "played": term("Days: {played}"),
    "typical": term("A typical day"),
    "disaster": term("A disastrous day"),
    "worst": term("The worst day"),
    "why typical": term("Day {number} went about as usual for {side}."),
    "why worst": term("Day {number}: none of the {played} went worse for {side}."),
    "why hurt": term("Day {number}: of the first {played}, none hurt {side} more."),
    "means": term("Means per day."),
}


def html_report(
    encounter: Encounter | Day,
    result: Simulated | SimulatedDay,
    *,
    lang: str = "en",
    tactics: Tactics | None = None,
    source: str | os.PathLike[str] | Sequence[str] = (),
) -> str:
    """The page for a result, from the encounter and the tactics that gave it.

    `source` is the file, or a list of it and its options, for the commands that the page shows.
    """
    if not isinstance(encounter, Encounter | Day):
        raise wrong_type("an encounter from holmgang.load", encounter)
    words = [source] if isinstance(source, str | os.PathLike) else source
    if not isinstance(words, Sequence):
        raise wrong_type("a file's name as the source", source)
    with remembering():
        return Report(encounter, result, lang, tactics, [str(word) for word in words]).page()


class Report:
    def __init__(
        self,
        plan: Encounter | Day,
        result: Simulated | SimulatedDay,
        lang: str,
        tactics: Tactics | None,
        source: Sequence[str],
    ) -> None:
        self.verdict = verdict(result, lang)
        self.plan, self.result, self.tactics, self.source = plan, result, tactics, source
        self.wording = wording_for(lang)
        self.narrator = narrator_for(self.plan.system, [], [], self.wording.lang)
        self.say = self.wording.say
        self.with_health = counts_harm(encounters_of(plan)[0])
        self.sides: Sequence[SideResult]
        if isinstance(result, SimulatedDay):
            self.played, self.words = result.days, DAY_WORDS
            self.sides = [result.party] if result.party else []
            self.endings = [result.win, 1 - result.win]
            self.firsts = [result.example, result.loss_example]
        else:
            self.played, self.words, self.sides = result.fights, FIGHT_WORDS, result.sides
            self.endings = [*(side.win for side in result.sides), result.draw]
            self.firsts = [*(side.example for side in result.sides), result.draw_example]
        # The side whose luck the stories follow.
        self.side = party_of(result) or next((s for s in self.sides if s.players), self.sides[0])
        self.each = health_history.one_by_one(plan, result.seed, self.played, tactics)
        if not self.belongs(self.each):
            raise InputError(
                Message(
                    "the result is not one of {name!r} as it is now; give the encounter and the"
                    " tactics that were simulated",
                    name=plan.name,
                )
            )
        self.runs = PairingRuns(plan, tactics)
        if result.pairings is None:
            self.result = self.runs.added_to(result, Scheduler())
            self.verdict = verdict(self.result, lang)

    def belongs(self, each: Sequence[Counts]) -> bool:
        """Whether the cast is the same, and the fights that were played again ended as before."""
        plan, result = self.plan, self.result
        cast = fighters_in(plan)
        ours = (plan.system, isinstance(plan, Day), [(f.id, f.side) for f in cast])
        theirs = (result.system, self.words is DAY_WORDS, [(f.id, f.side) for f in result.fighters])
        return ours == theirs and all(
            next((n for n, counts in enumerate(each, 1) if counts.endings[ending]), None)
            == (first if first and first <= len(each) else None)
            for ending, first in enumerate(self.firsts)
        )

    def page(self) -> str:
        plan, say, wording = self.plan, self.say, self.wording
        facts = [
            self.narrator.say(self.narrator.title) or plan.system,
            say(self.words["played"], played=self.played),
            say("Seed: {seed}", seed=str(self.result.seed)),
        ]
        stories = list(self.stories())
        links = [
            ("odds", say("The odds")),
            *[("play", say("Casual or smart play"))] * bool(self.runs.others),
            ("risk", say("Who is at risk")),
            ("rulings", say("Rulings in force")),
            *((id, heading) for id, heading, _ in stories),
        ]
        body = el(
            "main",
            el("header", el("p.facts", " · ".join(facts)), el("h1", plan.name)),
            figures.verdict_card(wording, self.verdict),
            el("nav", *(el("a", words, href=f"#{id}") for id, words in links)),
            self.odds(),
            self.play(),
            *self.fighters(),
            el(
                "div.pair",
                assumptions.rulings(wording, plan),
                assumptions.abilities(wording, self.result),
            ),
            self.again(),
            *(story for _, _, story in stories),
            el("footer", f"Holmgang {holmgang.__version__}"),
        )
        style = Markup(Path(__file__).with_name("page.css").read_text("utf-8") + svg.STYLE)
        head = el("head", HEAD, el("title", plan.name), el("style", style))
        return f"<!doctype html>\n{el('html', head, el('body', body), lang=wording.lang)}\n"

    def odds(self) -> Markup:
        result, say = self.result, self.say
        note = say("The small figures and the whiskers are 95% intervals.")
        if isinstance(result, SimulatedDay):
            numbers = figures.stages(self.wording, result)
            note += " " + say("Whoever begins a fight down or dead counts in it too.")
        else:
            numbers = figures.outcomes(self.wording, result)
        plotted = el("div.plots", *self.plots())
        return section("odds", say("The odds"), numbers, el("p.note", note), plotted)

    def play(self) -> Markup | None:
        if not self.runs.others:
            return None
        days = isinstance(self.result, SimulatedDay)
        return pairings.casual_and_smart(self.wording, self.result.pairings, self.runs.side, days)

    def plots(self) -> Iterator[Markup]:
        plan, result, wording = self.plan, self.result, self.wording
        survivors = [plots.survivors(wording, side, n) for n, side in enumerate(self.sides)]
        if isinstance(plan, Day) and isinstance(result, SimulatedDay):
            dawn = health_history.starting_health(plan, result.seed, self.tactics)
            yield plots.health_in_a_day(wording, result, dawn, self.with_health)
            yield from survivors
            for number, stage in enumerate(result.encounters, 1):
                if stage.fight:
                    name = f"{number}. {stage.name}"
                    title = self.say("Rounds: {fight}", fight=name)
                    limit = plan.encounters[number - 1].round_limit
                    yield plots.rounds(wording, title, stage.fight.rounds, limit)
        elif isinstance(plan, Encounter) and isinstance(result, Simulated):
            courses = health_history.health_by_round(plan, result, self.tactics)
            fights = health_history.replayed(plan, self.played, health_history.FOR_HEALTH)
            yield plots.health(wording, plan.sides, courses, fights, self.with_health)
            yield plots.rounds(wording, self.say("Rounds"), result.rounds, plan.round_limit)
            yield from survivors

    def fighters(self) -> Iterator[Markup]:
        say, system, fighters = self.say, self.plan.system, self.result.fighters
        note = say("Down is put out of the fight at least once.")
        if fighters[0].dies is not None:
            note += " " + say("Deaths include those of the dying, and the beaten, after the fight.")
        risks = figures.risks(self.wording, fighters)
        yield section("risk", say("Who is at risk"), risks, el("p.note", note))
        wounds = harm_name(system) == "wounds"
        if work := figures.contributions(self.wording, fighters, wounds, self.narrator.store):
            note = say(self.words["means"])
            if self.with_health and self.narrator.caps_damage:
                note += " " + say("Damage beyond what the target had left is not counted.")
            means = el("p.note", note)
            yield section("contribution", say("Who does the work"), work, means)

    def again(self) -> Markup:
        seed = self.result.seed
        command = assumptions.repeating(self.source, self.played, seed, bool(self.tactics))
        same = self.say(
            "With the same file and Holmgang {version}, seed {seed} gives these very figures.",
            version=holmgang.__version__,
            seed=str(seed),
        )
        return section("again", self.say("Run it again"), el("p", same), el("pre", command))

    def stories(self) -> Iterator[tuple[str, str, Markup]]:
        side = self.side
        members = [n for n, fighter in enumerate(self.result.fighters) if fighter.side == side.name]
        usual = self.endings.index(max(self.endings))
        typical = health_history.typical(self.each, usual, self.sides.index(side), members)
        yield self.story("typical", "typical", "why typical", typical, self.played)
        if side.win == 1 and not side.any_down and self.with_health:
            # By their endings they are all alike, so the harm taken tells them apart.
            hurt = health_history.most_harmful(self.each, members)
            yield self.story("worst", "worst", "why hurt", hurt, len(self.each))
            return
        # If it always won and nobody died, to call the worst a disaster would be too much.
        heading = "disaster" if side.win < 1 or side.any_dies_or_lost else "worst"
        yield self.story("worst", heading, "why worst", side.worst or 1, self.played)

    def story(
        self, id: str, heading: str, why: str, number: int, of: int
    ) -> tuple[str, str, Markup]:
        seed, heading = self.result.seed, self.say(self.words[heading])
        story = fight(self.plan, seed, number=number, lang=self.wording.lang, tactics=self.tactics)
        reason = self.say(self.words[why], number=str(number), played=of, side=self.side.name)
        ending = [line.text for line in story.told() if line.kind == "end"][-1]
        command = assumptions.fight_command(self.source, number, seed, bool(self.tactics))
        parts = [
            el("p", reason, " ", el("b", ending)),
            el("pre", command),
            el("details", el("summary", self.say("Blow by blow")), narration.told(story), open=""),
        ]
        return id, heading, el("section.tale", el("h2", heading), *parts, id=id)
