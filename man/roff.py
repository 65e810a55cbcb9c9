"""Writes headings, paragraphs, lists and examples in roff, the language of man pages."""

import textwrap
from collections.abc import Iterable

from terrace_cli import __version__

RELEASE_DATE = "2026-12-31"

_ESCAPES = str.maketrans({"\\": r"\e", "-": r"\-", "'": r"\(aq", "~": r"\(ti", "^": r"\(ha"})


def escaped(text: str) -> str:
    """Return `text` in ASCII, with escapes for whatever roff would take for markup."""
    chars = (
        char if char.isascii() else rf"\[u{ord(char):04X}]" for char in text.translate(_ESCAPES)
    )
    return r"\&" * text.startswith(".") + "".join(chars)


def _filled(text: str) -> str:
    # Short enough that a line stays within 80 bytes once it is escaped.
    lines = textwrap.wrap(" ".join(text.split()), 64, break_on_hyphens=False)
    return "\n".join(map(escaped, lines))


def paragraphs(text: str) -> str:
    return "\n".join(f".PP\n{_filled(part)}" for part in text.split("\n\n"))


def definitions(rows: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f".TP\n\\fB{escaped(term)}\\fR\n{_filled(text)}" for term, text in rows)


def example(text: str) -> str:
    lines = textwrap.dedent(text).strip("\n").split("\n")
    return "\n".join([".PP", ".EX", *map(escaped, lines), ".EE"])


def section(heading: str, *blocks: str, macro: str = ".SH") -> str:
    # A heading starts a paragraph by itself.
    return f"{macro} {escaped(heading)}\n" + "\n".join(blocks).removeprefix(".PP\n")


def page(name: str, number: int, summary: str, *sections: str, see_also: Iterable[str]) -> str:
    return "\n".join(
        [
            r".\" Made by python -m man; do not edit.",
            f'.TH {name.upper()} {number} {RELEASE_DATE} "terrace {__version__}"',
            ".nr HY 0",
            ".nh",
            ".ad l",
            section("NAME", paragraphs(f"{name} - {summary}")),
            *sections,
            section("SEE ALSO", paragraphs(", ".join(see_also))),
            "",
        ]
    )
