"""Connecting to a dask cluster, and saying plainly why not."""

from __future__ import annotations

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from holmgang.cli import output
from holmgang.core.errors import InputError, shorten

PATIENCE_SECONDS = 10.0
SCHEMES = ("tcp", "tls")


@contextmanager
def connected(address: str) -> Iterator[Any]:
    """A `distributed.Client` whose cluster has a worker."""
    check_address(address)
    try:
        import distributed
    except ImportError:
        raise InputError(
            "--cluster needs dask.distributed: install Holmgang with its extra, holmgang[cluster]"
        ) from None
    with quiet_dask():
        try:
            client = distributed.Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
        except Exception as error:
            raise refusal(address, f"no dask scheduler answers there ({error})") from None
        with client:
            await_worker(client, address)
            yield client


def check_address(address: str) -> None:
    """Given less than a host and a port, dask would guess, or start a cluster of its own."""
    try:
        parts = urlsplit(address if "://" in address else f"tcp://{address}")
        sound = parts.scheme in SCHEMES and parts.hostname and parts.port and not parts.path
    except ValueError:
        sound = False
    if not sound:
        raise refusal(address, "expected a scheduler's address, such as tcp://127.0.0.1:8786")


def await_worker(client: Any, address: str) -> None:
    if client.nthreads():
        return
    output.warn("The cluster has no workers yet; waiting.")
    try:
        client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
    except TimeoutError:
        cause = f"the cluster has no workers; start some with: dask worker {address}"
        raise refusal(address, cause) from None


def refusal(address: str, cause: str) -> InputError:
    return InputError(f"--cluster {shorten(address)!r}: {cause}")


@contextmanager
def quiet_dask() -> Iterator[None]:
    """It logs tracebacks of mishaps that we tell of in a line."""
    log = logging.getLogger("distributed")
    level = log.level
    log.setLevel(logging.CRITICAL + 1)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="distributed")
            yield
    finally:
        log.setLevel(level)
