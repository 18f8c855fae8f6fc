"""The `holmgang` command. Each command imports what it needs, so that the quick ones stay quick."""

from __future__ import annotations

from typing import Annotated

import typer

import holmgang
from holmgang.cli import output
from holmgang.cli.characters import character
from holmgang.cli.importing import import_
from holmgang.cli.options import File, Fixed, Json, Lang, OneOfDay, OwnTactics, Seed
from holmgang.cli.planning import balance, sweep
from holmgang.cli.serving import serve
from holmgang.cli.setting_up import completion, schema
from holmgang.cli.start import main as main  # Scripts installed earlier start here.
from holmgang.cli.workers import Cluster, Workers

app = typer.Typer(
    help="A combat engine for fifth edition (2014), Pentagram and System-16.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def show_version(asked: bool) -> None:
    if asked:
        print(f"holmgang {holmgang.__version__} ({output.build()})")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=show_version,
            is_eager=True,
            help="Show the version, and whether it is compiled.",
        ),
    ] = False,
) -> None:
    pass


@app.command()
def fight(
    file: File,
    seed: Seed = None,
    number: Annotated[
        int, typer.Option(help="Which of that seed's simulated fights; needs --seed.")
    ] = 1,
    lang: Lang = "en",
    encounter: OneOfDay = None,
    tactic: OwnTactics = None,
    json: Json = False,
    fixed: Fixed = None,
) -> None:
    """Play one fight or day and tell it blow by blow, with every die."""
    from holmgang.cli import own_tactics

    plan = output.changed(output.load(file, encounter), fixed, file)
    tactics = own_tactics.read(tactic or [])
    story = holmgang.fight(plan, seed, number=number, lang=lang, tactics=tactics)
    if json:
        output.print_json(story.to_dict())
    else:
        output.print_story(story)


@app.command()
def simulate(
    file: File,
    fights: Annotated[
        int | None,
        typer.Option(
            "--fights",
            "-n",
            help="How many to play. 100,000 if absent; or, with no --seed, "
            "as many of those as ten seconds allow.",
        ),
    ] = None,
    seed: Seed = None,
    workers: Workers = None,
    cluster: Cluster = None,
    encounter: OneOfDay = None,
    tactic: OwnTactics = None,
    json: Json = False,
    lang: Annotated[
        str, typer.Option(metavar="en|sv|nb", help="The language of the verdict and the report.")
    ] = "en",
    report: Annotated[
        str | None, typer.Option(metavar="OUT.html", help="Also write it all as one page.")
    ] = None,
    fixed: Fixed = None,
) -> None:
    """Play many fights or days: who wins, who falls, how long it takes.

    Ctrl-C gives the result so far.
    """
    from holmgang.cli import simulating

    simulating.run(
        file, encounter, tactic or [], fights, seed, workers, cluster, json, lang, report, fixed
    )


@app.command()
def odds(
    file: File,
    budget: Annotated[
        float, typer.Option(metavar="SECONDS", help="CPU time allowed; memory grows with it.")
    ] = 10,
    attack: Annotated[
        str | None, typer.Option(metavar="FIGHTER", help="Look at one attack by this fighter.")
    ] = None,
    target: Annotated[
        str | None, typer.Option(metavar="FIGHTER", help="Its target; the nearest foe if absent.")
    ] = None,
    weapon: Annotated[
        str | None, typer.Option("--with", metavar="NAME", help="Its weapon; the first if absent.")
    ] = None,
    distance: Annotated[
        float | None, typer.Option(metavar="LENGTH", help="Its distance, in feet or metres.")
    ] = None,
    encounter: OneOfDay = None,
    tactic: OwnTactics = None,
    json: Json = False,
    fixed: Fixed = None,
) -> None:
    """Work out a fight's figures exactly, or one attack's."""
    from holmgang.cli import solving

    one = solving.Attack(attack, target, weapon, distance)
    solving.run(file, encounter, tactic or [], budget, one, json, fixed)


app.command()(balance)
app.command()(sweep)


@app.command()
def pools(
    attack: Annotated[str, typer.Argument(metavar="ATTACK", help="Dice@skill, such as 4@5.")],
    defence: Annotated[str, typer.Argument(metavar="DEFENCE", help="The same; 0@1 is no defence.")],
    ties_to_attacker: Annotated[
        bool, typer.Option("--ties-to-attacker", help="The attacker wins an exact tie.")
    ] = False,
    edge_by_margin: Annotated[
        bool, typer.Option("--edge-by-margin", help="The attacker's first success can be an edge.")
    ] = False,
    json: Json = False,
) -> None:
    """Pentagram's table of outcomes for pool against pool."""
    from holmgang.analysis.exact.pools import contest, read_pool
    from holmgang.report.charts import terminal

    result = contest(read_pool(attack), read_pool(defence), ties_to_attacker, edge_by_margin)
    if json:
        output.print_json(result.to_dict())
    else:
        output.show(terminal.contest(result))


@app.command(context_settings={"ignore_unknown_options": True})
def roll(
    expression: Annotated[
        list[str], typer.Argument(metavar="EXPRESSION", help="Such as 2d6+3, 1T6 or 4d6kh3.")
    ],
    odds: Annotated[bool, typer.Option("--odds", help="Show the distribution instead.")] = False,
    at_least: Annotated[int | None, typer.Option(help="Show the chance of this or more.")] = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Roll dice, or show their distribution."""
    from holmgang.cli import rolling

    rolling.run(expression, odds, at_least, seed, json)


@app.command()
def bestiary(
    query: Annotated[
        list[str] | None, typer.Argument(metavar="[QUERY]", help="A name, or part of one.")
    ] = None,
    json: Json = False,
) -> None:
    """Look monsters up, with how much of each the engine runs."""
    from holmgang.cli import lookup

    lookup.monsters(" ".join(query or []), json)


app.command("import")(import_)
app.command()(character)
app.command()(serve)


@app.command()
def examples(
    name: Annotated[
        str | None, typer.Argument(metavar="[EXAMPLE]", help="Print this one, to start from.")
    ] = None,
    json: Json = False,
) -> None:
    """List the example encounters, or print one."""
    from holmgang.cli import lookup

    lookup.examples(name, json)


app.command()(completion)
app.command()(schema)
