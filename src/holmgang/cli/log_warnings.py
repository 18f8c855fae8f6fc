"""The library logs what happens to its workers. A command says it in the reader's language."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from holmgang.cli import language
from holmgang.core.messages import Message


@contextmanager
def translated_warnings() -> Iterator[None]:
    log = logging.getLogger("holmgang")
    log.addFilter(translate)
    try:
        yield
    finally:
        log.removeFilter(translate)


def translate(record: logging.LogRecord) -> bool:
    if isinstance(record.msg, Message):
        record.msg = language.explain(record.msg)
    return True
