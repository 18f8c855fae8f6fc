"""The command that opens the table in a browser."""

from __future__ import annotations

import os
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer

from holmgang.cli import output

if TYPE_CHECKING:
    from holmgang.web.guard import Access
    from holmgang.web.sessions import Table


def serve(
    file: Annotated[
        str | None,
        typer.Argument(metavar="[FILE]", help="An encounter to play, or a saved fight."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="8750 or the next free one if absent.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where fights, parties and the library are.")
    ] = None,
    share: Annotated[
        bool, typer.Option("--share", help="Listen on the network, with a link for the players.")
    ] = False,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
    encounter: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="Which encounter, if FILE is a day.")
    ] = None,
) -> None:
    """Run fights at the table, in a browser."""
    from holmgang.files import data as own
    from holmgang.web import serving
    from holmgang.web.app import new_app
    from holmgang.web.guard import Access
    from holmgang.web.store import Store

    if data is not None:
        os.environ[own.VARIABLE] = str(data.absolute())
    store = Store(own.folder())
    listener = serving.listen(port, share)
    access = Access(store.token("players"), store.token("game master"), listener.getsockname()[1])
    access.addresses = serving.addresses() if share else []
    app = new_app(store, access)
    path = "/" if file is None else f"/fight/{quote(fight_for(app.state.table, file, encounter))}"
    link = f"http://127.0.0.1:{access.port}{path}" + (f"?token={access.token}" if share else "")

    def started() -> None:
        announce(link, access, store.folder)
        if browser and has_a_screen():
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    # Being told to stop is as orderly as Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        serving.Server(app, started).run([listener])


def fight_for(table: Table, file: str, number: int | None) -> str:
    from holmgang.files.encounter import Day, not_one_encounter
    from holmgang.web import resuming

    if (saved := resuming.saved_fight(table, Path(file))) is not None:
        return saved
    plan = output.load(file, number)
    if isinstance(plan, Day):
        raise not_one_encounter(plan)
    return resuming.resumed_or_started(table, plan)


def has_a_screen() -> bool:
    """Without one, a text browser would take over the terminal."""
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(os.environ.get(name) for name in screens)


def announce(link: str, access: Access, folder: Path) -> None:
    import segno

    from holmgang.web.sharing import links_of

    print(f"The table: {link}")
    print(f"Fights are kept in {folder}. Ctrl-C stops the server.")
    if access.addresses:
        links = links_of(access)
        print(f"The game master, from elsewhere: {link.replace('127.0.0.1', access.addresses[0])}")
        print(f"The players: {links[0]}")
        segno.make(links[0]).terminal(compact=True, border=2)
    sys.stdout.flush()
