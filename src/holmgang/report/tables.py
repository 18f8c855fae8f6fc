"""A fight's figures as tables for the terminal. Users' names are never read as markup."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from holmgang.analysis.assumptions import Assumption
from holmgang.analysis.figures import FighterResult, Rounds
from holmgang.analysis.grading import NOTABLE_SHARE
from holmgang.analysis.omissions import by_fighter
from holmgang.analysis.results import Odds, Simulated
from holmgang.analysis.statistics import Interval
from holmgang.analysis.verdict import Verdict
from holmgang.analysis.wording import Wording
from holmgang.files.encounter import THE_MAP, Ignored
from holmgang.files.games import game_named
from holmgang.report.charts.bars import amount, bar, bins, chance_text, table
from holmgang.report.narration.registry import narrator_for

MOST_BARS = 20


def span(interval: Interval | None, words: Wording) -> str:
    if not interval:
        return ""
    low, high = (decimals(100 * end, 1, words) for end in interval)
    return words.say("{low}% to {high}%", low=low, high=high)


def decimals(number: float, places: int, words: Wording) -> str:
    return words.figure(f"{number:.{places}f}")


def count_of(played: int, words: Wording, days: bool = False) -> str:
    if days:
        return words.say("1 day") if played == 1 else words.say("{count} days", count=played)
    return words.say("1 fight") if played == 1 else words.say("{count} fights", count=played)


def title(name: str, system: str, played: str, seed: int, words: Wording) -> Text:
    about = words.say("{played}, seed {seed}", played=played, seed=str(seed))
    return Text.assemble((name, "bold"), f" ({system}): {about}")


def histogram(heading: str, shares: Mapping[int, float], words: Wording) -> Table:
    rows = bins(shares, MOST_BARS, 0.005, words)
    made = table(f">{heading}", ">" + words.say("Share"), "")
    for label, share in rows:
        made.add_row(label, chance_text(share, words), bar(share / max(share for _, share in rows)))
    return made


def fighters_table(fighters: tuple[FighterResult, ...], words: Wording, places: int = 1) -> Table:
    say, deaths = words.say, fighters[0].dies is not None
    lost = any(fighter.lost for fighter in fighters)
    flight = any(fighter.fled for fighter in fighters)
    intervals = fighters[0].down_interval is not None
    made = table(
        say("Fighter"),
        say("Side"),
        ">" + say("Down"),
        *([">" + say("95% interval")] if intervals else []),
        *([">" + say("Dies")] if deaths else []),
        *([">" + say("Lost")] if lost else []),
        *([">" + say("Fled")] if flight else []),
    )
    for fighter in fighters:
        chances = [fighter.dies, fighter.lost if lost else None, fighter.fled if flight else None]
        made.add_row(
            Text(fighter.name),
            Text(fighter.side),
            chance_text(fighter.down, words, places),
            *([span(fighter.down_interval, words)] if intervals else []),
            *(chance_text(chance, words, places) for chance in chances if chance is not None),
        )
    return made


def namer(system: str, words: Wording) -> Callable[[str], str]:
    """Gives the reader's word for one of the game's numbers or outcomes."""
    return narrator_for(system, [], [], words.lang).store


def named_figures(figures: Mapping[str, str], system: str, words: Wording) -> str:
    """Where the comma marks decimals, a semicolon parts the list."""
    named = namer(system, words)
    return (", " if words.lang == "en" else "; ").join(
        words.say("{name} {figure}", name=named(name), figure=figure)
        for name, figure in figures.items()
    )


def harm_name(system: str) -> str:
    return game_named(system).screen.harm_name


def tally_parts(
    fighters: Sequence[FighterResult], system: str, heading: str, words: Wording
) -> Iterator[RenderableType]:
    say, harm = words.say, fighters[0].dealt is not None
    spending = any(fighter.spent for fighter in fighters)
    if not harm and not spending:
        return
    dealt = say("Wounds dealt") if harm_name(system) == "wounds" else say("Damage dealt")
    made = table(
        heading,
        *([">" + dealt, ">" + say("Taken")] if harm else []),
        *([say("Spent")] if spending else []),
    )
    for fighter in fighters:
        spent = {name: words.figure(amount(mean)) for name, mean in (fighter.spent or {}).items()}
        made.add_row(
            Text(fighter.name),
            *(decimals(n, 1, words) for n in (fighter.dealt, fighter.taken) if n is not None),
            *([Text(named_figures(spent, system, words))] if spending else []),
        )
    yield made
    yield ""


def rounds_parts(
    rounds: Rounds, draw: float, limit: int, words: Wording
) -> Iterator[RenderableType]:
    say, mean = words.say, decimals(rounds.mean, 2, words)
    if rounds.mean_interval:
        low, high = (decimals(end, 2, words) for end in rounds.mean_interval)
        lasts = say(
            "A fight lasts {mean} rounds on average (95% interval {low} to {high}).",
            mean=mean,
            low=low,
            high=high,
        )
    else:
        lasts = say("A fight lasts {mean} rounds on average.", mean=mean)
    yield Text(lasts)
    # Neither figure is it alone: a draw may leave nobody, and the last round may bring a win.
    if (cut_short := min(draw, rounds.histogram.get(limit, 0.0))) >= NOTABLE_SHARE:
        undecided = say(
            "About {share} of fights reached round_limit ({limit}) undecided. "
            "They are draws, and count as {limit} in that mean.",
            share=chance_text(cut_short, words),
            limit=str(limit),
        )
        yield Text(undecided, "yellow")
    yield histogram(say("Rounds"), rounds.histogram, words)


def small_print(
    words: Wording,
    ignored: Sequence[Ignored],
    simplified: Sequence[Ignored],
    unused: Sequence[Ignored] = (),
) -> Iterator[RenderableType]:
    say = words.say
    not_run = say("Ignored: these abilities are not run, so the figures leave them out")
    otherwise = say("Simplified: these run otherwise than written, and --json says how")
    lists = (
        (not_run, ignored, "yellow"),
        (otherwise, simplified, "dim"),
        (say("Never used in any fight"), unused, "dim"),
    )
    for heading, items, style in lists:
        if items:
            yield ""
            yield Text(heading, f"bold {style}")
            for name, abilities in by_fighter(items, bare=items is simplified).items():
                whose = say("(the map)") if name == THE_MAP else name
                yield Padding(Text(f"{whose}: {abilities}", style), (0, 0, 0, 2), expand=False)


def assumption_parts(assumptions: Sequence[Assumption], words: Wording) -> Iterator[RenderableType]:
    yield from [""] * bool(assumptions)
    for assumption in assumptions:
        yield Text(assumption.said(words), "bold yellow" if assumption.kind == "unkillable" else "")


def verdict_parts(verdict: Verdict) -> RenderableType:
    label = f"{verdict.label}. " if verdict.label else ""
    return Group(
        Text(label + verdict.headline, "bold"),
        *(Text(detail) for detail in verdict.details),
        *(Text(caveat, "yellow") for caveat in verdict.caveats),
        *(Text(assumption, "dim") for assumption in verdict.assumptions),
        "",
    )


def sides_table(result: Simulated, words: Wording) -> Table:
    say = words.say
    made = table(
        say("Side"), ">" + say("Wins"), ">" + say("95% interval"), "", ">" + say("Example")
    )
    rows = [(side.name, side.win, side.win_interval, side.example) for side in result.sides]
    if result.draw:
        rows.append((say("(a draw)"), result.draw, result.draw_interval, result.draw_example))
    for name, chance, interval, example in rows:
        number = say("fight {number}", number=str(example)) if example else ""
        figures = chance_text(chance, words), span(interval, words)
        made.add_row(Text(name), *figures, bar(chance * 0.7), number)
    return made


def simulation(result: Simulated, round_limit: int, words: Wording) -> RenderableType:
    ignored = result.notable.first_among(result.ignored)
    return Group(
        title(result.name, result.system, count_of(result.fights, words), result.seed, words),
        "",
        sides_table(result, words),
        "",
        fighters_table(result.fighters, words),
        "",
        *tally_parts(result.fighters, result.system, words.say("Mean per fight"), words),
        *rounds_parts(result.rounds, result.draw, round_limit, words),
        *small_print(words, ignored, result.simplified, result.unused),
    )


def exact(odds: Odds, round_limit: int, words: Wording) -> RenderableType:
    say, deaths = words.say, odds.sides[0].any_dies is not None
    sides = table(say("Side"), ">" + say("Wins"), "", *[">" + say("Anyone dies")] * deaths)
    for side in odds.sides:
        dies = [chance_text(side.any_dies or 0, words, 4)] * deaths
        sides.add_row(Text(side.name), chance_text(side.win, words, 4), bar(side.win), *dies)
    if odds.draw > 1e-12:
        sides.add_row(say("(a draw)"), chance_text(odds.draw, words, 4), bar(odds.draw))
    # Raised a little, so that rounding never makes the bound tighter than it is.
    most = words.figure(f"{1.05 * odds.error_bound:.1e}")
    bound = say("Rounding aside, no chance is off by more than {bound}.", bound=most)
    states = say("exact, from {count} states", count=odds.states)
    return Group(
        Text.assemble((odds.name, "bold"), f" ({odds.system}): {states}"),
        "",
        sides,
        "",
        fighters_table(odds.fighters, words, 4),
        "",
        *rounds_parts(odds.rounds, odds.draw, round_limit, words),
        *(["", bound] if odds.error_bound else []),
        *assumption_parts(odds.assumptions, words),
        *small_print(words, odds.ignored, odds.simplified),
    )
