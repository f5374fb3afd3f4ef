import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "Install Chromium, for example with: apt-get install chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def open_page(browser):
    """Opens what is served. The test fails on a script error or a request to anywhere else."""
    errors, asked, links = [], [], []
    with ExitStack() as stack:

        def open_served(serving, width):
            links.append(str(stack.enter_context(serving).base_url))
            context = browser.new_context(
                viewport={"width": width, "height": 800},
                locale="en-GB",
                timezone_id="America/Los_Angeles",
                permissions=["clipboard-read", "clipboard-write"],
            )
            page = stack.enter_context(context).new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.on("request", lambda request: asked.append(request.url))
            page.goto(links[-1])
            return page

        yield open_served
    assert not errors
    assert all(url.startswith(tuple(links)) for url in asked if url.startswith("http"))
