"""Finds the examples in a Markdown page."""

import re
import textwrap
from typing import NamedTuple

_FENCE = re.compile(
    r'^(?P<indent> *)```(?P<language>\w*)(?: title="(?P<title>[^"]+)")?\n'
    r"(?P<text>.*?)^(?P=indent)```$",
    re.MULTILINE | re.DOTALL,
)
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)


class Block(NamedTuple):
    language: str
    title: str | None
    text: str


def blocks_of(markdown):
    found = list(_FENCE.finditer(markdown))
    assert 2 * len(found) == len(re.findall(r"(?m)^ *```", markdown)), "a fence is malformed"
    return [Block(m["language"], m["title"], textwrap.dedent(m["text"])) for m in found]


def commands_of(session):
    """Each command of a console block, with the output shown for it."""
    before, *parts = _COMMAND.split(session)
    assert not before, f"no command gives this: {before}"
    return list(zip(parts[::2], parts[1::2], strict=True))


def matches(shown, output):
    """Whether `output` is as shown, where ... stands for any text, or for any number of lines."""
    parts = re.split(r"(?m)^ *\.\.\.\n|\.\.\.", _trimmed(shown))
    return re.fullmatch(".*?".join(map(re.escape, parts)), _trimmed(output), re.DOTALL) is not None


def _trimmed(text):
    return "".join(line.rstrip() + "\n" for line in text.strip("\n").rstrip().splitlines())
