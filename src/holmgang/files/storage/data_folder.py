"""Where a user's own fights, parties and library are kept."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_data_path

VARIABLE = "HOLMGANG_DATA"


def folder() -> Path:
    return Path(os.environ.get(VARIABLE) or user_data_path("holmgang", appauthor=False))
