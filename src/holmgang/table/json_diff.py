"""What turns one JSON value into another. It knows nothing of what the values mean.

`[value]` is that value instead. `{key or place: difference}` is the same object or list with those
changed. `[keys or length, {...}]` is as that, for one that now has other keys or another length.
"""

from __future__ import annotations

from typing import Any


def same(old: Any, new: Any) -> bool:
    """To `==`, 1 is true and the order of keys is nothing."""
    return bool(old == new) and repr(old) == repr(new)


def between(old: Any, new: Any) -> Any:
    shape: list[str] | int
    if isinstance(old, dict) and isinstance(new, dict):
        shape, fits = list(new), list(old) == list(new)
        before, after = old, new
    elif isinstance(old, list) and isinstance(new, list) and old and new:
        shape, fits = len(new), len(old) == len(new)
        before, after = ({str(n): item for n, item in enumerate(items)} for items in (old, new))
    else:
        return [new]
    changes = {
        key: between(before.get(key), value)
        for key, value in after.items()
        if key not in before or not same(before[key], value)
    }
    if len(changes) == len(after) and all(change == [after[k]] for k, change in changes.items()):
        return [new]
    return changes if fits else [shape, changes]


def applied(old: Any, difference: Any) -> Any:
    """`old` is not changed, and shares with the result what is the same in both."""
    shape: Any
    if isinstance(difference, dict):
        shape, changes = list(old) if isinstance(old, dict) else len(old), difference
    elif len(difference) == 1:
        return difference[0]
    else:
        shape, changes = difference
    if isinstance(old, dict):
        return {k: applied(old.get(k), changes[k]) if k in changes else old[k] for k in shape}
    return [
        applied(old[n] if n < len(old) else None, changes[str(n)]) if str(n) in changes else old[n]
        for n in range(shape)
    ]
