"""Files that a page sends, each as the whole body of a request."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request

from holmgang.core.errors import InputError
from holmgang.table.journal import explained

BYTES = {"schema": {"type": "string", "format": "binary"}}
UPLOADED = {"requestBody": {"required": True, "content": {"application/octet-stream": BYTES}}}


async def body_of(request: Request) -> bytes:
    return await request.body()


Upload = Annotated[bytes, Depends(body_of)]


@contextmanager
def scratch_file() -> Iterator[Path]:
    with explained(None, "write a temporary file"):
        folder = tempfile.TemporaryDirectory(prefix="holmgang-")
    with folder:
        yield Path(folder.name, "file")


@contextmanager
def uploaded(content: bytes) -> Iterator[Path]:
    """What is wrong inside is the upload's fault, and is told without its passing name."""
    with scratch_file() as path:
        with explained(None, "write a temporary file"):
            path.write_bytes(content)
        try:
            yield path
        except InputError as error:
            raise InputError(*(problem.cause for problem in error.problems)) from None
