"""Runs the examples of the README, the manual, the help and the man pages.

A page's blocks run in order, in one directory. docs/architecture.md says how to write them.
"""

import os
import re
import shlex
import shutil
import sys
import textwrap
from pathlib import Path

import pytest

from man import formats, games
from terrace_cli.cli.app import COMMANDS, build_program
from terrace_cli.game.rules import RULE_KEYS
from tests.docs import running
from tests.docs.blocks import blocks_of, matches
from tests.docs.running import ROOT

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "posix", reason="the examples are written for bash"),
]

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture(autouse=True)
def in_a_checkout(tmp_path, monkeypatch):
    """A scratch directory with the project's samples, and with its commands on the path."""
    for folder in ("deals", "replays", "benchmarks", "training"):
        shutil.copytree(ROOT / folder, tmp_path / "checkout" / folder)
    for name, args in (("python", ""), ("terrace", "-m terrace_cli")):
        (tmp_path / name).write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} {args} "$@"\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.chdir(tmp_path / "checkout")


def check_deal(terrace, text):
    result = terrace("validate", "-", "--strict", stdin=text)
    assert result.code == 0, result.out


@each_page
def test_page(page, terrace):
    names = {}
    runners = {
        "console": running.run_console,
        "pycon": lambda text: running.run_pycon(text, names),
        "python": running.run_python,
        "sh": running.check_without_running,
        "yaml": lambda text: check_deal(terrace, text),
    }
    for language, title, text in blocks_of(page.read_text("utf-8")):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(text, "utf-8")
        elif language not in ("text", "json"):
            runners[language](text)


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_help_examples(name):
    program = build_program()
    examples = program.commands.get(name, program).epilog.split(":\n", 1)[1]
    for command in textwrap.dedent(examples).splitlines():
        running.run_command(command)


def test_man_page_examples(terrace):
    for text in formats.EXAMPLES.values():
        check_deal(terrace, textwrap.dedent(text))
    for command in games.EXAMPLES.strip().splitlines():
        running.run_command(command)


@pytest.mark.parametrize(
    ("shown", "output", "alike"),
    [
        ("a\n", "a  \n\n", True),
        ("a\n", "a\nb\n", False),
        ("a\n...\nc\n", "a\nc\n", True),
        ("a\n...\nc\n", "a\nb\nd\n", False),
        ("in ... s\n", "in 0.5 s\n", True),
    ],
)
def test_how_output_is_compared(shown, output, alike):
    assert matches(shown, output) == alike


def test_the_games_page_has_every_rule_value_and_its_readings_can_be_dealt(terrace):
    page = (ROOT / "docs" / "games.md").read_text("utf-8")
    for key, rule in RULE_KEYS.items():
        values = rule.values
        is_number = isinstance(values, range)
        shown = (
            f"{values[0]}\u2013{values[-1]}" if is_number else f"`{'`, `'.join(rule.spellings)}`"
        )
        assert f"| `{key}` | {shown} |" in page
    readings = re.findall(r"\| `(--game [^`]+)` \|", page)
    assert readings
    for options in readings:
        assert terrace("generate", *options.split()).code == 0
