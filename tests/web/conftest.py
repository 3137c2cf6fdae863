from urllib.parse import urljoin

import pytest
from web.visit import Visit

from benchmarks.page import chromium, serving


@pytest.fixture(scope="module")
def site():
    with serving() as (_, url), chromium() as browser:
        yield browser, url


@pytest.fixture
def visit(site):
    """Opens the page in a new profile, or `beside` a visit. It must raise no error and ask no other host."""
    browser, home = site
    faults, contexts = [], []

    def watch(page):
        page.on("pageerror", faults.append)
        page.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
        page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))

    def begin(url=home, beside=None, **options):
        if beside is None:
            contexts.append(browser.new_context(**options))
            contexts[-1].on("page", watch)
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.goto(urljoin(home, url))
        return Visit(page).settle()

    yield begin
    for context in contexts:
        context.close()
    assert not faults
