"""The manual's Python examples pass `mypy --strict`, as a user of the package would run it."""

import doctest
import subprocess
import sys

import pytest

from tests.docs.blocks import blocks_of
from tests.docs.running import ROOT

pytestmark = pytest.mark.slow

SLIPS = """\
from terrace_cli import deal, solve
position = deal(1)
print(position.status == "win")
print(solve(position).verdict == "won")
print(position.view().stock[0])
"""


def examples_of(page):
    """Each as a module: a script stands alone, and a page's sessions go on from one another."""
    session = ""
    for number, (language, title, text) in enumerate(blocks_of(page.read_text("utf-8"))):
        if language == "python":
            yield title or f"{page.stem}_{number}.py", text
        elif language == "pycon":
            session += "".join(each.source for each in doctest.DocTestParser().get_examples(text))
    if session:
        yield f"{page.stem}_session.py", session


def test_the_examples_pass_and_slips_do_not(tmp_path):
    pages = ROOT / "README.md", *ROOT.glob("docs/*.md")
    modules = dict(example for page in pages for example in examples_of(page))
    assert modules.keys() >= {"bot.py", "python_session.py"}
    for name, text in (modules | {"slips.py": SLIPS}).items():
        (tmp_path / name).write_text(text, "utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "--no-error-summary", "."]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    found = [(line.split(": ")[0], line.split()[-1]) for line in report.splitlines()]
    assert found == [
        ("slips.py:3", "[comparison-overlap]"),
        ("slips.py:4", "[comparison-overlap]"),
        ("slips.py:5", "[index]"),
    ], report
