"""The `simulate` command."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import holmgang
from holmgang.analysis.day_results import SimulatedDay
from holmgang.analysis.forecast.health_history import seats_in, seconds_for_report
from holmgang.analysis.forecast.simulate import USUAL_FIGHTS, result_of
from holmgang.analysis.results import Simulated
from holmgang.analysis.seeds import seed_or_new
from holmgang.analysis.user_tactics.questions import Tactics
from holmgang.analysis.workers.deadline import Deadline, Reserve, running_totals, unless_told
from holmgang.analysis.workers.scheduler import Job, Scheduler
from holmgang.cli import language, loading, output, output_files, progress, user_tactics
from holmgang.cli.cluster import executor_for
from holmgang.cli.language import say
from holmgang.cli.log_warnings import translated_warnings
from holmgang.files.encounter import Day, Encounter
from holmgang.report.verdicts import verdict, wording_for

# To lay out one fighter in the tables.
ROW_SECONDS = 0.001


def run(
    file: str,
    *,
    encounter: int | None,
    fixed: list[str] | None,
    tactic: list[str],
    fights: int | None,
    seed: int | None,
    workers: int | None,
    cluster: str | None,
    report: str | None,
    json: bool,
) -> None:
    deadline = unless_told(fights, seed)
    fights = USUAL_FIGHTS if fights is None else fights
    lang = language.current()
    page = None if report is None else output_files.destination(report, "report", (".html", ".htm"))
    plan = loading.apply_settings(loading.load_file(file, encounter), fixed, file)
    tactics = user_tactics.read(tactic)
    days = isinstance(plan, Day)
    seed = seed_or_new(seed)
    output.warn_if_interpreted()
    source = [file, *([] if encounter is None else ["--encounter", str(encounter)])]
    source += [word for option in tactic for word in ("--tactic", option)]
    source += [word for setting in fixed or () for word in ("--set", setting)]
    job, reserve = Job(plan, seed, 1, fights, tactics), reserve_for(plan, json, bool(page))
    with ExitStack() as until_shown:
        with (
            translated_warnings(),
            executor_for(cluster) as executor,
            Scheduler(workers, executor) as scheduler,
            progress_bar(days, fights, deadline) as advance,
            closing(running_totals(scheduler, job, deadline, reserve)) as totals,
        ):
            stopped = until_shown.enter_context(progress.until_ctrl_c())
            for counts in totals:
                advance(counts.fights)
                if stopped():
                    break
        result = result_of(plan, seed, counts)
        out_of_time = counts.fights < fights and not stopped()
        if counts.fights < fights and not out_of_time:
            played = progress.played(counts.fights, fights, days)
            output.warn(say("Stopped after {played}.", played=played))
        try:
            if json:
                said = verdict(result, language.for_json())
                output.print_json(result.to_dict() | {"verdict": said.to_dict()})
            else:
                retold = show(plan, result, lang)
                print(f"  holmgang fight {shlex.join(source)} --seed {seed} --number {retold}")
            if out_of_time:
                again = f"holmgang simulate {shlex.join(source)} -n {counts.fights} --seed {seed}"
                notice = cut_short(counts.fights, fights, days)
                (output.warn if json else print)(f"\n{notice}\n  {again}")
        finally:
            # The page is wanted even if the output went to `head`; but Ctrl-C may stop it.
            until_shown.close()
            if page:
                write_report(page, plan, result, lang, tactics, source)


def cut_short(done: int, usual: int, days: bool) -> str:
    return say(
        "There was time for {done} of the usual {usual}. "
        "This repeats the run, and a larger -n gives surer figures:",
        done=done,
        usual=progress.played(usual, None, days),
    )


def reserve_for(plan: Encounter | Day, json: bool, with_report: bool) -> Reserve:
    showing = 0.0 if json else seats_in(plan) * ROW_SECONDS
    if not with_report:
        return lambda fights, pace: showing
    return lambda fights, pace: showing + seconds_for_report(plan, fights, pace)


@contextmanager
def progress_bar(
    days: bool, fights: int, deadline: Deadline | None
) -> Iterator[Callable[[int], None]]:
    """Against a deadline the bar shows the fights or the time, whichever is nearer its end."""
    if deadline is None:
        with progress.counter(fights, days) as advance:
            yield advance
        return
    seconds = max(deadline.left(), 1.0)
    with progress.bar(1, with_time_left=False) as update:

        def advance_against_time(done: int) -> None:
            played = (
                say("days played: {done}", done=done)
                if days
                else say("fights played: {done}", done=done)
            )
            update(max(done / fights, 1 - deadline.left() / seconds), played)

        yield advance_against_time


def show(plan: Encounter | Day, result: Simulated | SimulatedDay, lang: str) -> int | None:
    """Gives the number of the fight or day that is most worth retelling."""
    from holmgang.report import day_tables, tables

    words = wording_for(lang)
    output.show(tables.verdict_parts(verdict(result, lang)))
    if isinstance(result, Simulated):
        assert isinstance(plan, Encounter)
        output.show(tables.simulation(result, plan.round_limit, words))
        print("\n" + say("Any fight can be retold. The longest:"))
        return result.rounds.longest
    output.show(day_tables.simulation(result, words))
    if result.loss_example:
        print("\n" + say("Any day can be retold. The first that was lost:"))
    else:
        print("\n" + say("Any day can be retold. The first that was won:"))
    return result.loss_example or result.example


def write_report(
    path: Path,
    plan: Encounter | Day,
    result: Simulated | SimulatedDay,
    lang: str,
    tactics: Tactics | None,
    source: list[str],
) -> None:
    from holmgang.files.storage import writing

    page = holmgang.html_report(plan, result, lang=lang, tactics=tactics, source=source)
    writing.write(path, page, replace=True)
    output.warn(say("The report is in {path}", path=path))
