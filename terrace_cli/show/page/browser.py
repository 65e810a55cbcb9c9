"""Showing a page in the user's browser."""

import webbrowser
from hashlib import sha256
from pathlib import Path

import platformdirs

from terrace_cli.disk import write_file
from terrace_cli.errors import TerraceError
from terrace_cli.text import printable_path


def open_page(page: str, written_to: Path | None = None) -> Path:
    """Open a page in the browser and return its file, which is written unless `written_to` is it.

    Raises `TerraceError`, which names the file, if there is no browser.
    """
    path = written_to or _write_for_browser(page)
    if not webbrowser.open(path.resolve().as_uri()):
        raise TerraceError(f"no browser could be started; the page is in {printable_path(path)}")
    return path


def _write_for_browser(page: str) -> Path:
    """Write a page where any browser can read it, and leave it there for as long as that needs.

    A browser from a snap or a Flatpak can read the downloads, but not the temporary folder or a
    hidden one.
    """
    folder = platformdirs.user_downloads_path() / "terrace"
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"page-{sha256(page.encode()).hexdigest()[:10]}.html"
    write_file(path, page)
    return path
