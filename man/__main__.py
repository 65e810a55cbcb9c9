"""Writes the man pages: python -m man"""

from pathlib import Path

from man.commands import command_pages
from man.formats import format_page
from man.games import games_page

FOLDER = Path(__file__).parent


def pages() -> dict[str, str]:
    return {**dict(command_pages()), "terrace.5": format_page(), "terrace.6": games_page()}


if __name__ == "__main__":
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="ascii", newline="\n")
