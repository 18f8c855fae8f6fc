"""The options that say who plays the fights: `--workers` and `--cluster`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from concurrent.futures import Executor

Workers = Annotated[int | None, typer.Option(help="Processes; one per core if absent.")]
Cluster = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Play on this dask scheduler, such as tcp://HOST:8786."),
]


@contextmanager
def executor_for(address: str | None) -> Iterator[Executor | None]:
    """The executor for `--cluster`, or None without it."""
    if address is None:
        yield None
        return
    from holmgang.cli.cluster import connected

    with connected(address) as client:
        yield client.get_executor(pure=False)
