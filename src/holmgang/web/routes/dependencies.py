"""What most routes take from a request."""

from typing import Annotated, Any

from fastapi import Depends, Query, Request

from holmgang.web.schemas.fight_schemas import Refusal
from holmgang.web.services.sessions import Table
from holmgang.web.wording.language import language_of

REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": text}
    for status, text in {
        400: "Bad input. Nothing has changed.",
        403: "A foreign Host or Origin, or no token.",
        404: "There is no such thing.",
        409: "The fight has moved on. Nothing has changed.",
        413: "The request is too large.",
        422: "The request is not of this shape.",
        507: "It could not be saved or read. Nothing has changed.",
    }.items()
}


async def asked_language(
    request: Request,
    lang: Annotated[str | None, Query(description="en, sv or nb; else the browser's.")] = None,
) -> str:
    return language_of(request)


async def the_table(request: Request) -> Table:
    table: Table = request.app.state.table
    return table


Lang = Annotated[str, Depends(asked_language)]
TheTable = Annotated[Table, Depends(the_table)]
