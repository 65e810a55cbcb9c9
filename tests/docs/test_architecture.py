"""The architecture page names the packages that there are, and files that exist."""

import re

from tests.conftest import ROOT

PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
SOURCE = ROOT / "terrace_cli"


def test_the_layout_is_the_tree():
    drawn, parents = set(), []
    for indent, name in re.findall(r"(?m)^( +)(\w+)/ ", PAGE):
        parents[len(indent) // 2 - 1 :] = [name]
        drawn.add(SOURCE.joinpath(*parents))
    assert drawn == {path.parent for path in SOURCE.glob("*/**/__init__.py")}


def test_every_path_exists():
    paths = [path for path in re.findall(r"`([\w/]+/[\w.]*)`", PAGE) if "NAME" not in path]
    assert len(paths) > 10
    assert [
        path for path in paths if not ((SOURCE / path).exists() or (ROOT / path).exists())
    ] == []
