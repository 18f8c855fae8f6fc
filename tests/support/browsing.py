"""Fixtures for tests in real Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from served import serving

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def installed_chromium():
    """None leaves it to Playwright's own."""
    names = (
        os.environ.get("HOLMGANG_CHROMIUM", ""),
        # It has no window to draw round a page, which is most of what a new page costs.
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
    )
    return next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def new_page(browser):
    """Any error in a page's scripts fails the test."""
    contexts, errors = [], []

    def new_page(**options):
        usual = {"viewport": {"width": 1366, "height": 820}, "locale": "en-GB"}
        contexts.append(browser.new_context(**usual | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(error))
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()
