import os

import pytest
from explorer_browser import NO_BROWSER, chromium, find_chromium, settle
from explorer_runs import small_run

from prison_core.tools.explorer import write_explorer


@pytest.fixture(scope="session")
def run(tmp_path_factory):
    return small_run(tmp_path_factory.mktemp("small"))


@pytest.fixture(scope="session")
def small_page(run, tmp_path_factory):
    return write_explorer(run, tmp_path_factory.mktemp("pages") / "small.html")


# Not for the session: Playwright keeps an event loop running, which would disturb later tests of async code.
@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("PRISON_REQUIRE_BROWSER") else pytest.skip)(NO_BROWSER)
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, small_page):
    """Opens a page at a hash. Any script error, or request for anything but a file, fails the test."""
    page, problems = browser.new_context(offline=True).new_page(), []
    page.set_default_timeout(15_000)
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("console", lambda message: message.type == "error" and problems.append(message.text))
    page.on("request", lambda r: r.url.startswith(("file:", "blob:")) or problems.append(r.url))

    def go(state="", path=small_page):
        page.goto(f"{path.as_uri()}#{state}")
        settle(page)
        return page

    yield go
    page.context.close()
    assert problems == []
