"""What the routes that save or rename a file share."""

import threading
from collections.abc import Callable

from fastapi import Request
from fastapi.responses import Response
from pydantic import BaseModel

from holmgang.files.storage import writing
from holmgang.web.guard import refusal

# A new name may be written into many files, which nothing else must change meanwhile.
LOCK = threading.Lock()


class SavedName(BaseModel):
    """The name that it is kept under."""

    name: str


class RenameRequest(BaseModel):
    name: str


def unless_it_exists(request: Request, save: Callable[[], str]) -> SavedName | Response:
    try:
        with LOCK:
            return SavedName(name=save())
    except writing.Exists as error:
        return refusal(request, 409, "exists", error)
