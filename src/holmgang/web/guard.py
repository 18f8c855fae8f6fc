"""Who may ask what. Every request passes here first."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, field
from html import escape
from urllib.parse import urlsplit

from fastapi import Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from holmgang.analysis.wording import capital
from holmgang.core.messages import Message
from holmgang.report.translation import error_text
from holmgang.web.wording.language import language_of

LOOPBACK = frozenset({"localhost", "127.0.0.1", "::1"})
MOST_BYTES = 1_000_000
# Files are sent to these.
MOST_UPLOADED_BYTES = 50_000_000
UPLOADS = "/api/uploads/"
# A fight may be of any length, so this route takes its file to the disk as it comes.
OF_ANY_SIZE = "/api/uploads/fight"
# These need no token of the game master's. The players' own is in the path.
OPEN_TO_ALL = ("/static/", "/words", "/watch/")
HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data: blob:; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",
}
# A report or a plot carries its own styles. It may run no script, and fetch nothing.
STYLED_DOCUMENT = {
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none';"
    " form-action 'none'; frame-ancestors 'none'"
}
REFUSED = """<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Holmgang</title>
<link rel="icon" href="/static/shared/icon.svg">
<link rel="stylesheet" href="/static/shared/base.css">
<main class="refused"><h1>Holmgang</h1><p>{sentence}.</p></main>
</html>
"""


@dataclass
class Access:
    """With `addresses`, the server is shared: those are its names on the network."""

    players_token: str
    token: str
    port: int
    addresses: list[str] = field(default_factory=list)

    def knows(self, host: str) -> bool:
        try:
            parts = urlsplit(f"//{host}")
        except ValueError:
            return False
        return parts.netloc == host and "@" not in host and parts.hostname in self.hosts()

    def hosts(self) -> frozenset[str]:
        return LOOPBACK | {address.lower() for address in self.addresses}

    def cookie(self) -> str:
        """Browsers share cookies between ports."""
        return f"holmgang-{self.port}"


def same(given: str | None, token: str) -> bool:
    return secrets.compare_digest((given or "").encode("utf-8", "replace"), token.encode())


def refusal(request: Request, status: int, kind: str, error: Exception | str) -> Response:
    """A browser that is opening a page gets a page."""
    lang = language_of(request)
    text = error_text(error, lang)
    if request.method == "GET" and request.headers.get("accept", "").startswith("text/html"):
        sentence = escape(capital(text).replace("`", "").removesuffix("."))
        return HTMLResponse(REFUSED.format(lang=lang, sentence=sentence), status)
    return JSONResponse({"error": text, "kind": kind}, status)


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self.app = app
        self.access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_guarded(message: AsgiMessage) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_styled = all(headers.get(key) == own for key, own in STYLED_DOCUMENT.items())
                headers.update(HEADERS | STYLED_DOCUMENT if is_styled else HEADERS)
            await send(message)

        request = Request(scope, receive)
        answer, body = self.turn_away(request), b""
        if (
            answer is None
            and request.method not in ("GET", "HEAD")
            and scope["path"] != OF_ANY_SIZE
        ):
            answer, body = await read_body(request)
            receive = replaying(body, receive)
        await (answer or self.app)(scope, receive, send_guarded)

    def turn_away(self, request: Request) -> Response | None:
        access, headers, path = self.access, request.headers, request.scope["path"]
        host = headers.get("host", "")
        if not access.knows(host):
            return refusal(request, 403, "forbidden", "this server does not go by that name")
        reads = request.method in ("GET", "HEAD")
        foreign = headers.get("origin", f"http://{host}") != f"http://{host}"
        elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if foreign or (elsewhere and not (reads and headers.get("sec-fetch-mode") == "navigate")):
            return refusal(request, 403, "forbidden", "requests from other sites are refused")
        if not access.addresses or (reads and path.startswith(OPEN_TO_ALL)):
            return None
        if reads and same(request.query_params.get("token"), access.token):
            # The token is not left in the address bar, which the players may see.
            answer = RedirectResponse("/" + path.lstrip("/\\"), 303)
            answer.set_cookie(access.cookie(), access.token, 86400 * 365, httponly=True)
            return answer
        bearer = headers.get("authorization", "").removeprefix("Bearer ")
        if same(request.cookies.get(access.cookie()), access.token) or same(bearer, access.token):
            return None
        return refusal(
            request, 403, "forbidden", "open the game master's link that `holmgang serve` shows"
        )


async def read_body(request: Request) -> tuple[Response | None, bytes]:
    """A stated length is not trusted, and a body is not read past the limit."""
    most = MOST_UPLOADED_BYTES if request.scope["path"].startswith(UPLOADS) else MOST_BYTES
    cause = Message("a request may be at most {most} MB", most=most // 10**6)
    too_large = refusal(request, 413, "too large", cause)
    stated = request.headers.get("content-length", "")
    if stated.isdecimal() and (len(stated) > 12 or int(stated) > most):
        return too_large, b""
    body = bytearray()
    while True:
        message = await request.receive()
        if message["type"] != "http.request":
            return refusal(request, 400, "input", "the request was cut short"), b""
        body += message.get("body", b"")
        if len(body) > most:
            return too_large, b""
        if not message.get("more_body"):
            return None, bytes(body)


def replaying(body: bytes, receive: Receive) -> Receive:
    messages: list[AsgiMessage] = [{"type": "http.request", "body": body}]

    async def replay() -> AsgiMessage:
        return messages.pop() if messages else await receive()

    return replay
