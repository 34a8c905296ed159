import re

import pytest
from playwright.sync_api import expect

from build_scripts.chromium import chromium
from build_scripts.paths import ROOT
from build_scripts.site.server import hosting

expect.set_options(timeout=30_000)

BLOCKED = re.compile("Download failed|Failed to fetch")  # What a test that blocks a file causes.


@pytest.fixture(scope="session")
def browser():
    # Optimising Python's WebAssembly afresh for each test would take longer than the tests.
    with chromium("--js-flags=--liftoff-only") as browser:
        yield browser


@pytest.fixture
def host():
    assert (ROOT / "site/index.html").exists(), "Run: python3 build_scripts/dev.py build"
    with hosting(ROOT / "site", "/some/sub-path/") as host:
        yield host


@pytest.fixture
def visit(browser, host):
    """Opens a page in a fresh profile. Any script error or outside request fails the test."""
    contexts, faults = [], []

    def outside(route):
        faults.append(route.request.url)
        route.abort()

    def visit(path=None, search=False, **options):
        context = browser.new_context(base_url=host.url, **{"service_workers": "block", **options})
        contexts.append(context)
        if options.get("service_workers") != "allow":  # Routing turns the browser's cache off.
            context.route(re.compile(f"^https?://(?!127.0.0.1:{host.server_port}/)"), outside)
            if not search:  # Indexing the whole site on every page would double the tests' time.
                context.route("**/workers/search.*", lambda route: route.abort())
        page = context.new_page()
        page.on("pageerror", lambda error: BLOCKED.search(str(error)) or faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        if path is not None:
            page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
