"""A result as the plain data that `--json` prints."""

from __future__ import annotations

from dataclasses import asdict, is_dataclass
from typing import Any


def as_json(value: Any) -> Any:
    """Plain data, without the keys that do not apply."""
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if isinstance(value, dict):
        return {str(key): as_json(item) for key, item in value.items() if item is not None}
    return [as_json(item) for item in value] if isinstance(value, list | tuple) else value
