"""A real Chromium, which opens pages from files and fails a test on any error or request."""

import shutil
from pathlib import Path

import pytest

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
AXE = Path(__file__).parent / "node_modules" / "axe-core" / "axe.min.js"
WIDE, PHONE = {"width": 1440, "height": 900}, {"width": 390, "height": 844}


def find_chromium():
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


# Playwright keeps an event loop running in this thread, which would break the prompt's tests.
# So the browser lives for one module, and every test that needs it is in that module.
@pytest.fixture(scope="module")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api", reason="needs playwright")
    if not (program := find_chromium()):
        pytest.skip("needs chromium on PATH")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="module")
def shared_tab(browser):
    return browser.new_page(has_touch=True)


@pytest.fixture
def visit(shared_tab, tmp_path):
    """Returns the tab, with a page in it: `visit(game_page(record), "#12")`."""
    tab, files, faults = shared_tab, [], []
    listeners = {
        "console": lambda message: faults.append(message.text),
        "pageerror": lambda error: faults.append(error.message),
        "request": lambda request: request.url in files or faults.append(request.url),
    }

    def visit_page(page, address="", *, size=WIDE, scheme="light", motion="reduce"):
        path = tmp_path / f"{len(files)}.html"
        path.write_text(page, "utf-8")
        files.append(path.as_uri())
        tab.set_viewport_size(size)
        tab.emulate_media(color_scheme=scheme, reduced_motion=motion)
        tab.goto(path.as_uri() + address)
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield visit_page
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert faults == []


@pytest.fixture(scope="module")
def axe():
    if not AXE.exists():
        pytest.skip("needs axe-core: npm ci --prefix tests/page")
    return AXE.read_text("utf-8")
