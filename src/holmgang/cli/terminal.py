"""Users' text stays text: no name, key or file's name can steer the terminal.

All that a command prints passes here. Only Holmgang's own colours go round it, through `raw`.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

SPELT_OUT = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0))}
BUT_FOR_LAYOUT = {code: text for code, text in SPELT_OUT.items() if chr(code) not in "\n\t"}


def plain(text: str) -> str:
    return text.replace("\r\n", "\n").translate(BUT_FOR_LAYOUT)


def on_one_line(text: str) -> str:
    return text.translate(SPELT_OUT)


class PlainStream:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        self.stream.write(plain(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


@contextmanager
def guarded() -> Iterator[None]:
    out, err = (cast(TextIO, PlainStream(stream)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(err):
        yield


def raw(stream: TextIO | PlainStream) -> TextIO:
    return stream.stream if isinstance(stream, PlainStream) else stream
