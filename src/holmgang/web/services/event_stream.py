"""Wakes every page that is listening, whenever anything has changed."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

from fastapi.responses import StreamingResponse

# Often enough for a page to tell a dead connection from a quiet table.
HEARTBEAT_SECONDS = 10


class EventStream:
    def __init__(self) -> None:
        self.count = 0
        self.closing = False
        self.listeners: set[tuple[asyncio.AbstractEventLoop, asyncio.Event]] = set()

    def tell(self) -> None:
        """From any thread."""
        self.count += 1
        for loop, woken in list(self.listeners):
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(woken.set)

    def close(self) -> None:
        self.closing = True
        self.tell()

    def stream(self, look: Callable[[], Awaitable[dict[str, str] | None]]) -> StreamingResponse:
        """Server-sent events: each that `look` names, when its data is new. None ends them."""

        async def events() -> AsyncIterator[str]:
            listener = asyncio.get_running_loop(), asyncio.Event()
            self.listeners.add(listener)
            sent: dict[str, str] = {}
            try:
                yield "retry: 1000\n\n"
                while not self.closing:
                    listener[1].clear()
                    if (now := await look()) is None:
                        return
                    for name, data in now.items():
                        if sent.get(name) != data:
                            yield f"event: {name}\ndata: {data}\n\n"
                    sent = now
                    try:
                        await asyncio.wait_for(listener[1].wait(), HEARTBEAT_SECONDS)
                    except TimeoutError:
                        yield "event: alive\ndata: {}\n\n"
            finally:
                self.listeners.discard(listener)

        return StreamingResponse(events(), media_type="text/event-stream")
