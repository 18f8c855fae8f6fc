"""Users' text stays text: no name, key or file's name can steer the terminal.

All that a command prints has its control characters escaped here. Only Holmgang's own colours go
round that, through `raw`.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

ESCAPES = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0))}
ESCAPES_KEEPING_LAYOUT = {code: text for code, text in ESCAPES.items() if chr(code) not in "\n\t"}


def escape(text: str) -> str:
    return text.replace("\r\n", "\n").translate(ESCAPES_KEEPING_LAYOUT)


def escape_to_one_line(text: str) -> str:
    return text.translate(ESCAPES)


class EscapingStream:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        self.stream.write(escape(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


@contextmanager
def escaped_output() -> Iterator[None]:
    out, err = (cast(TextIO, EscapingStream(stream)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(err):
        yield


def raw(stream: TextIO | EscapingStream) -> TextIO:
    return stream.stream if isinstance(stream, EscapingStream) else stream
