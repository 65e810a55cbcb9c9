import shutil
import subprocess

import pytest

from man.__main__ import FOLDER, PROMPT_PAGE, pages
from man.formats import NOTATION
from man.prompt import prompt_page
from terrace_cli.game.notation.parse import TypedTransfer, TypedTurn, parse

FILES = sorted(FOLDER.glob("*.[156]"))


def test_the_pages_are_fresh():
    written = {path.name: path.read_text("ascii") for path in FILES}
    assert written == pages(), "run: python -m man"
    assert PROMPT_PAGE.read_text("utf-8") == prompt_page(), "run: python -m man"


@pytest.mark.parametrize(
    "linter", [["mandoc", "-T", "lint"], ["groff", "-man", "-Tutf8", "-ww", "-z"]]
)
def test_the_pages_are_well_formed(linter):
    if not shutil.which(linter[0]):
        pytest.skip(f"needs {linter[0]}")
    done = subprocess.run([*linter, *FILES], capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


def test_the_moves_shown_can_be_read():
    for text in ", ".join(NOTATION).split(", "):
        assert isinstance(parse(text), TypedTransfer | TypedTurn)
