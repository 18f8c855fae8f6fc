"""The `simulate` command."""

from __future__ import annotations

import shlex
from contextlib import ExitStack, closing

from holmgang.analysis.crew import Crew, Job
from holmgang.analysis.day_results import SimulatedDay
from holmgang.analysis.results import Simulated
from holmgang.analysis.seeds import seed_or_new
from holmgang.analysis.simulate import result_of
from holmgang.cli import output, own_tactics, reporting
from holmgang.cli.crew import executor_for
from holmgang.files.encounter import Day, Encounter
from holmgang.report.verdicts import verdict
from holmgang.report.words import language


def run(
    file: str,
    number: int | None,
    sources: list[str],
    fights: int,
    seed: int | None,
    workers: int | None,
    cluster: str | None,
    json: bool,
    lang: str,
    report: str | None,
    fixed: list[str] | None = None,
) -> None:
    lang = language(lang)
    page = None if report is None else reporting.destination(report)
    plan = output.changed(output.load(file, number), fixed, file)
    tactics = own_tactics.read(sources)
    what = "days" if isinstance(plan, Day) else "fights"
    seed = seed_or_new(seed)
    output.warn_if_interpreted()
    source = [file, *([] if number is None else ["--encounter", str(number)])]
    source += [word for tactic in sources for word in ("--tactic", tactic)]
    source += [word for setting in fixed or () for word in ("--set", setting)]
    with ExitStack() as until_shown:
        with (
            executor_for(cluster) as executor,
            Crew(workers, executor) as crew,
            output.progress(what, fights) as advance,
            closing(crew.running_totals(Job(plan, seed, 1, fights, tactics))) as totals,
        ):
            stopped = until_shown.enter_context(output.until_ctrl_c())
            for counts in totals:
                advance(counts.fights)
                if stopped():
                    break
        result = result_of(plan, seed, counts)
        if counts.fights < fights:
            output.warn(f"Stopped after {counts.fights:,} of {fights:,} {what}.")
        try:
            if json:
                output.print_json(result.to_dict() | {"verdict": verdict(result, lang).to_dict()})
            else:
                retold = show(plan, result, lang)
                print(f"  holmgang fight {shlex.join(source)} --seed {seed} --number {retold}")
        finally:
            # The page is wanted even if the output went to `head`; but Ctrl-C may stop it.
            until_shown.close()
            if page:
                reporting.write(page, plan, result, lang, tactics, source)


def show(plan: Encounter | Day, result: Simulated | SimulatedDay, lang: str) -> int | None:
    """Gives the number of the fight or day that is most worth retelling."""
    from holmgang.report import day_tables, tables

    output.show(tables.verdict_parts(verdict(result, lang)))
    if isinstance(result, Simulated):
        assert isinstance(plan, Encounter)
        output.show(tables.simulation(result, plan.round_limit))
        print("\nAny fight can be retold. The longest:")
        return result.rounds.longest
    output.show(day_tables.simulation(result))
    print(
        f"\nAny day can be retold. The first that was {'lost' if result.loss_example else 'won'}:"
    )
    return result.loss_example or result.example
