"""The players' link, which can only look, and the game master's say in it."""

from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, Response, StreamingResponse
from pydantic import BaseModel

from holmgang.web.guard import Access, same
from holmgang.web.routes.dependencies import Lang, TheTable
from holmgang.web.routes.pages import STATIC
from holmgang.web.services.store import Missing
from holmgang.web.views import players
from holmgang.web.views.shared_views import SharedViews

router = APIRouter(tags=["sharing"])


class Settings(BaseModel):
    health: players.Health


class Share(Settings):
    """Unless `shared`, the links work on this machine only."""

    shared: bool
    links: list[str]
    # The first link as a QR code, in a `data:` address.
    qr: str


def links_of(access: Access) -> list[str]:
    hosts = access.addresses or ["localhost"]
    return [f"http://{host}:{access.port}/watch/{access.players_token}" for host in hosts]


async def the_views(request: Request) -> SharedViews:
    views: SharedViews = request.app.state.views
    return views


async def with_link(token: str, request: Request) -> None:
    if not same(token, request.app.state.access.players_token):
        raise Missing("this link is not, or no longer, the table's")


TheViews = Annotated[SharedViews, Depends(the_views)]
LINK = [Depends(with_link)]


@router.get("/api/share")
def share(request: Request, views: TheViews) -> Share:
    """The players' link, and how they see health."""
    access: Access = request.app.state.access
    links = links_of(access)
    qr = segno.make(links[0]).svg_data_uri(scale=8, light="white")
    return Share(health=views.health, shared=bool(access.addresses), links=links, qr=qr)


@router.put("/api/share")
def set_share(settings: Settings, request: Request, views: TheViews, table: TheTable) -> Share:
    """Whether the players see their foes' health as a word or as a number."""
    table.store.put("setting", "health", settings.health)
    views.health = settings.health
    table.events.tell()
    return share(request, views)


@router.post("/api/share/new-link")
def new_link(request: Request, views: TheViews, table: TheTable) -> Share:
    """The old link stops working, also for those who are watching."""
    request.app.state.access.players_token = table.store.token("players", anew=True)
    table.events.tell()
    return share(request, views)


@router.get("/watch/{token}", dependencies=LINK, include_in_schema=False)
def page() -> FileResponse:
    return FileResponse(STATIC / "watch.html")


@router.get("/watch/{token}/view", dependencies=LINK, response_model=players.PlayersView | None)
def view(views: TheViews, lang: Lang) -> Response:
    """The fight that the game master last played or showed, as the players may see it."""
    return Response(views.view(lang), media_type="application/json")


@router.get("/watch/{token}/events", dependencies=LINK, response_class=StreamingResponse)
async def events(token: str, request: Request, views: TheViews, lang: Lang) -> StreamingResponse:
    """Server-sent events: `view` at once and at each change, and `alive` in between."""

    async def look() -> dict[str, str] | None:
        if not same(token, request.app.state.access.players_token):
            return None
        return {"view": views.ready(lang) or await run_in_threadpool(views.view, lang)}

    return views.table.events.stream(look)
