"""A fight or a day, told in full on the page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from holmgang.report.narration.narrator import Line
from holmgang.report.narration.story import SET_APART, DayStory, Story
from holmgang.report.page.markup import Markup, el

TAGS = {"encounter": "h3", "round": "h4", "rest": "h4"}


def told(story: Story | DayStory) -> Markup:
    # The page has its own title, and lists what is ignored once.
    lines = [line for line in story.told() if line.kind not in ("title", "warning")]
    return el("div.story", *map(laid_out, passages(lines)))


def passages(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """A heading alone, or a turn with its events."""
    passage: list[Line] = []
    for line in lines:
        if passage and (line.kind in ("turn", *SET_APART) or passage[-1].kind in SET_APART):
            yield passage
            passage = []
        passage.append(line)
    yield passage


def laid_out(passage: Sequence[Line]) -> Markup:
    """No column or sheet of paper splits a turn."""
    lines = [el(f"{TAGS.get(line.kind, 'p')}.{line.kind}", line.text) for line in passage]
    return el("div", *lines) if passage[0].kind == "turn" else Markup("".join(lines))
