from playwright.sync_api import expect

from browsing import browser, new_page, page, server  # noqa: F401

# A busy machine is slow, and no test here is timed.
expect.set_options(timeout=20_000)
