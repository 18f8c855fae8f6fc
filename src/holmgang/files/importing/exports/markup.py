"""HTML and Markdown taken out of a description."""

from __future__ import annotations

import html
import re

TAG = re.compile(r"</?([a-z][a-z0-9]{0,12})(?:\s[^<>]{0,2000})?/?>|<!--[^<>]{0,2000}-->", re.I)
BREAKS = ("p", "br", "div", "li", "ul", "ol", "section", "tr", "blockquote", "hr", "h1", "h2", "h3")
# A star after a spell's name is a footnote, and opens nothing.
EMPHASIS = re.compile(r"(?<![\w*,])(\*{1,3}|_{1,3})(?=[^\s,])([^*_\n]{1,2000})(?<=\S)\1")
LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\((?:https?:|/|#)[^()\s]{0,500}\)")
BULLET = re.compile(r"^[>\t ]{0,9}(?:[-\u2022] |\* (?=cantrips|\d|at will|\*))?", re.I | re.M)


def without_html(text: str) -> str:
    def gap(tag: re.Match[str]) -> str:
        name = (tag[1] or "").lower()
        return "\n" if name in BREAKS else " " * (name in ("td", "th", "h4", "h5", "h6"))

    # `&Reference[...]` is Foundry's, and a number of thousands of digits is no character.
    return html.unescape(re.sub(r"&(?=(?i:reference)\[|#\d{9})", "&amp;", TAG.sub(gap, text)))


def unmarked(text: str) -> str:
    text = LINK.sub(r"\1", BULLET.sub("", without_html(text).replace("\\n", "\n")))
    for _ in range(2):
        text = EMPHASIS.sub(r"\2", text)
    lines = (" ".join(line.split()) for line in text.replace("\\*", "*").splitlines())
    return "\n".join(filter(None, lines))
