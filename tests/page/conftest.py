"""A real browser, which opens pages from files.

It is Chromium, in which any error or request also fails a test, unless TERRACE_BROWSER is firefox
or webkit.
"""

import os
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
WIDE, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 720}
SMALL_PHONE, SIDEWAYS = {"width": 360, "height": 640}, {"width": 844, "height": 340}

BROWSER = os.environ.get("TERRACE_BROWSER", "chromium")
only_in_chromium = pytest.mark.skipif(BROWSER != "chromium", reason="needs Chromium's own controls")


def find_chromium():
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def launch_chromium(playwright):
    """Chromium's sandbox stays on, but for root, for whom it cannot start."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return playwright.chromium.launch(
        executable_path=find_chromium(), args=CHROMIUM_FLAGS, chromium_sandbox=not is_root
    )


# Playwright keeps an event loop running in this thread, which would break the prompt's tests.
# So a browser lives for only one module.
@pytest.fixture(scope="module")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api", reason="needs playwright")
    if not find_chromium():
        pytest.skip("needs chromium on PATH")
    with sync_api.sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="module")
def shared_tab(request):
    if BROWSER == "chromium":
        yield request.getfixturevalue("browser").new_page(has_touch=True)
    else:
        from tests.page.other_browsers import WebDriverTab

        with WebDriverTab(BROWSER) as tab:
            yield tab


@pytest.fixture
def visit(shared_tab, tmp_path):
    """Returns the tab, with a page or a site's file in it: `visit(game_page(record), "#12")`."""
    tab, files, faults = shared_tab, [], []
    listeners = {
        "console": lambda message: faults.append(message.text),
        "pageerror": lambda error: faults.append(error.message),
        "request": lambda request: request.url in files or faults.append(request.url),
    }

    def visit_page(page, address="", *, size=WIDE, scheme="light", motion="reduce"):
        path = page if isinstance(page, Path) else tmp_path / f"{len(files)}.html"
        if path is not page:
            path.write_text(page, "utf-8")
        files.extend(file.as_uri() for file in path.parent.glob("*.html"))
        tab.set_viewport_size(size)
        tab.emulate_media(color_scheme=scheme, reduced_motion=motion, media="screen")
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
