"""The `fight` command."""

from __future__ import annotations

import sys

import holmgang
from holmgang.cli import language, loading, output, progress, user_tactics
from holmgang.cli.language import say
from holmgang.report.narration.story import INDENTS, SET_APART, DayStory, Story

STYLES = {"title": "bold", "round": "bold cyan", "turn": "bold", "end": "bold", "warning": "yellow"}
STYLES |= {"encounter": "bold underline", "rest": "bold green"}


def run(
    file: str,
    *,
    encounter: int | None,
    fixed: list[str] | None,
    tactic: list[str],
    seed: int | None,
    number: int,
    json: bool,
) -> None:
    fixed, tactic = user_tactics.with_built_in(fixed, tactic)
    plan = loading.apply_settings(loading.load_file(file, encounter), fixed, file)
    tactics = user_tactics.read(tactic)
    lang = language.for_json() if json else language.current()
    with progress.while_expert_thinks(say("expert is thinking")):
        story = holmgang.fight(plan, seed, number=number, lang=lang, tactics=tactics)
    if json:
        output.print_json(story.to_dict())
    else:
        print_story(story)


def print_story(story: Story | DayStory) -> None:
    if not sys.stdout.isatty():
        print(story)
        return
    from rich.console import Group
    from rich.padding import Padding
    from rich.text import Text

    def margins(kind: str) -> tuple[int, int, int, int]:
        return int(kind in SET_APART), 0, 0, len(INDENTS.get(kind, ""))

    lines = [
        Padding(Text(line.text, STYLES.get(line.kind, "")), margins(line.kind), expand=False)
        for line in story.told()
    ]
    output.show(Group(*lines))
