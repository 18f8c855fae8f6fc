"""Who uses a name in the library, and renaming a fighter so that they all still find it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from holmgang.core.errors import InputError
from holmgang.core.messages import Message
from holmgang.files import encounter, library, rewriting
from holmgang.files.reading.document import folded, read_text, squeezed
from holmgang.files.storage import disk, file_names, library_index, writing
from holmgang.web.games.registry import game_of
from holmgang.web.parties import storage
from holmgang.web.services import encounters
from holmgang.web.services.store import Missing, Store


@dataclass(frozen=True)
class User:
    """A saved encounter, a party, or a fighter in the library. A party has no `path`."""

    name: str
    uses: frozenset[str]
    path: Path | None = None


def users_in(store: Store, system: str) -> list[User]:
    """All that have a `use`."""
    found = [
        *filter(
            None,
            (
                user_at(p, library_index.stamp_of(p.stat()), system)
                for p in encounters.saved(store).values()
            ),
        ),
        *(
            User(kept.name, uses_of(kept.document.data), kept.path)
            for kept in library.files_of(system)
        ),
        *(
            User(party.name, uses_of([member.fighter for member in party.members]))
            for party in storage.stored(store)
            if party.system == system
        ),
    ]
    return [user for user in found if user.uses]


@lru_cache(maxsize=1024)
def user_at(path: Path, stamp: str, system: str) -> User | None:
    document, problems = library_index.read(path, stamp)
    with suppress(InputError):
        keys = {} if problems else {folded(key): key for key in document.data}
        if keys and encounter.system_of(document, keys) == system:
            name = rewriting.name_in(document.data) or file_names.name_of(path.stem)
            return User(name, uses_of(document.data), path)
    return None


def uses_of(data: object) -> frozenset[str]:
    return frozenset(str(holder[key]) for holder, key in rewriting.uses_in(data))


def is_monster(system: str, name: str) -> bool:
    return game_of(system).monster(name) is not None


def would_find(system: str, name: str, use: str) -> bool:
    """Whether this `use` would change its meaning with a library fighter of that name."""
    now = library.file_for(system, use)
    if now and squeezed(now.name) == squeezed(name):
        return True
    if squeezed(use) == squeezed(name):
        return now is not None or is_monster(system, use)
    # A fighter is found by its file's name too.
    return not now and squeezed(use) == squeezed(library.stem_for(name)) and is_monster(system, use)


def touched_by(system: str, name: str, users: list[User]) -> Iterator[User]:
    """Those that change if a fighter of that name is saved or deleted, at first or second hand."""
    waiting, left = [name], [user for user in users if not is_itself(system, name, user)]
    while waiting:
        name = waiting.pop()
        for user in [u for u in left if any(would_find(system, name, use) for use in u.uses)]:
            left.remove(user)
            yield user
            if user.path and user.path.parent == library.folder(system):
                waiting.append(user.name)


def is_itself(system: str, name: str, user: User) -> bool:
    in_library = user.path is not None and user.path.parent == library.folder(system)
    return in_library and squeezed(user.name) == squeezed(name)


@library.unchanged()
def rename(store: Store, system: str, name: str, typed: str) -> str:
    """Its file keeps the old name to the last, so that a crash on the way breaks no `use`."""
    new, kept = file_names.tidy_name(typed), library.file_for(system, name)
    if kept is None:
        raise Missing("the library has no such fighter")
    if kept.problems:
        raise InputError(*kept.problems)
    users = users_in(store, system)
    if squeezed(new) != squeezed(kept.name):
        library.to_be_replaced(system, new, replace=False)
        others = [
            User(user.name, frozenset(u for u in user.uses if library.file_for(system, u) != kept))
            for user in users
            if user.path != kept.path
        ]
        if names := ", ".join(user.name for user in touched_by(system, new, others)):
            raise InputError(
                Message(
                    "{new} means another fighter in {names}; pick another name",
                    new=new,
                    names=names,
                )
            )

    def changed(use: str) -> str | None:
        return new if library.file_for(system, use) == kept else None

    own = rewriting.with_name(read_text(kept.path), kept.file, new)
    texts = {kept.path: own} | {
        user.path: rewriting.with_uses(read_text(user.path), user.path.name, changed)
        for user in users
        if user.path and user.path != kept.path and any(map(changed, user.uses))
    }
    for path, text in texts.items():
        writing.write(path, text, replace=True)
    if (wanted := kept.path.with_stem(library.stem_for(new))) != kept.path:
        try:
            disk.move(kept.path, library.free_path(wanted))
        except OSError as error:
            raise writing.failure(kept.path, "move", error) from None
    return new
