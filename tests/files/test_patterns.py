"""Before Python 3.11.5, as on Debian 12, a possessive repeat of a plain group can match wrongly.

When its last round fails, it keeps what that round took. An atomic group gives that back.
"""

import re

from tests.conftest import ROOT


def repeated_groups(line):
    """How each group opens that is repeated possessively."""
    line, opened = re.sub(r"\\.|\[(?:\\.|[^]])*\]", "x", line), []
    for bracket in re.finditer(r"\((?:\?.)?|\)(?:[*+?]\+)?", line):
        if bracket[0][0] == "(":
            opened.append(bracket[0])
        elif opened:
            start = opened.pop()
            if bracket[0] != ")":
                yield start


def test_only_atomic_groups_are_repeated_possessively():
    sources = (ROOT / "terrace_cli").rglob("*.py")
    lines = (line for path in sources for line in path.read_text("utf-8").splitlines())
    assert {start for line in lines for start in repeated_groups(line)} == {"(?>"}
