"""Writes the man pages, and the manual's list of prompt commands: python -m man"""

from pathlib import Path

from man.commands import command_pages
from man.formats import format_page
from man.games import games_page
from man.prompt import prompt_page

FOLDER = Path(__file__).parent
PROMPT_PAGE = FOLDER.parent / "docs" / "commands.md"


def pages() -> dict[str, str]:
    return {**dict(command_pages()), "terrace.5": format_page(), "terrace.6": games_page()}


if __name__ == "__main__":
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="ascii", newline="\n")
    PROMPT_PAGE.write_text(prompt_page(), encoding="utf-8", newline="\n")
