from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import browser, new_page, page, server  # noqa: F401

# A busy machine is slow, and no test here is timed.
expect.set_options(timeout=20_000)


def pytest_collection_modifyitems(items):
    """A real browser can stumble on a busy machine. The summary counts each second try."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.flaky(reruns=1))
