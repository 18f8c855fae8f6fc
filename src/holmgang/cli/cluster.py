"""The `--cluster` option: connects to a dask cluster, or says why it cannot."""

from __future__ import annotations

import gc
import logging
import warnings
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from holmgang.cli import output
from holmgang.cli.language import say
from holmgang.core.errors import InputError, shorten
from holmgang.core.messages import Message

# How long we wait for the scheduler, and then for its first worker.
CONNECTING_SECONDS = 10.0
WORKERS_SECONDS = 30.0
DASK_LOGGERS = ("distributed", "tornado", "asyncio", "concurrent.futures")
SCHEMES = ("tcp", "tls")


@contextmanager
def executor_for(address: str | None) -> Iterator[Executor | None]:
    """The executor for `--cluster`, or None without it."""
    if address is None:
        yield None
        return
    with connected(address) as client:
        yield client.get_executor(pure=False)


@contextmanager
def connected(address: str) -> Iterator[Any]:
    """A `distributed.Client` whose cluster has a worker."""
    check_address(address)
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise InputError(
            Message(
                "--cluster needs dask.distributed: install Holmgang with its extra, "
                "holmgang[cluster]"
            )
        ) from None
    with quiet_dask(), connect(distributed.Client, address) as client:
        await_worker(client, address)
        yield client


def connect(client_class: type, address: str) -> Any:
    # Dask's own finalizer tries to close a client that never connected, and hangs.
    kind = type("Client", (client_class,), {"__del__": lambda client: None})
    try:
        return kind(address, timeout=CONNECTING_SECONDS, set_as_default=False)
    except Exception as error:
        said = str(error)
    # After a failed handshake only the collector closes dask's sockets, and dask then complains.
    gc.collect()
    raise cluster_error(address, Message("no dask scheduler answers there ({cause})", cause=said))


def check_address(address: str) -> None:
    """Given less than a host and a port, dask would guess, or start a cluster of its own."""
    try:
        parts = urlsplit(address if "://" in address else f"tcp://{address}")
        valid = parts.scheme in SCHEMES and parts.hostname and parts.port and not parts.path
    except ValueError:
        valid = False
    if not valid:
        raise cluster_error(
            address, Message("expected a scheduler's address, such as tcp://127.0.0.1:8786")
        )


def await_worker(client: Any, address: str) -> None:
    if client.nthreads():
        return
    output.warn(say("The cluster has no workers yet; waiting."))
    try:
        client.wait_for_workers(1, timeout=WORKERS_SECONDS)
    except TimeoutError:
        cause = Message(
            "the cluster has no workers; start some with: dask worker {address}", address=address
        )
        raise cluster_error(address, cause) from None


def cluster_error(address: str, cause: Message) -> InputError:
    return InputError(
        Message("--cluster {address}: {cause}", address=repr(shorten(address)), cause=cause)
    )


@contextmanager
def quiet_dask() -> Iterator[None]:
    """It logs tracebacks of mishaps that we tell of in a line."""
    names = [name for name in logging.root.manager.loggerDict if name.startswith(DASK_LOGGERS)]
    logs = list(map(logging.getLogger, names))
    before = [(log.handlers, log.propagate) for log in logs]
    for log in logs:
        log.handlers, log.propagate = [logging.NullHandler()], False
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="distributed")
            yield
    finally:
        for log, settings in zip(logs, before, strict=True):
            log.handlers, log.propagate = settings
