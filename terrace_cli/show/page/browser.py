"""Showing a page in the user's browser."""

import tempfile
import webbrowser
from pathlib import Path

from terrace_cli.errors import TerraceError
from terrace_cli.text import printable_path


def open_page(page: str, written_to: Path | None = None) -> Path:
    """Open a page in the browser and return its file, a temporary one unless `written_to` is given.

    The temporary file is left in place, as the browser may read it after the program has ended.
    Raises `TerraceError`, which names the file, if there is no browser.
    """
    path = written_to or _write_temporary_file(page)
    if not webbrowser.open(path.resolve().as_uri()):
        raise TerraceError(f"no browser could be started; the page is in {printable_path(path)}")
    return path


def _write_temporary_file(page: str) -> Path:
    with tempfile.NamedTemporaryFile(prefix="terrace-", suffix=".html", delete=False) as file:
        file.write(page.encode())
    return Path(file.name)
