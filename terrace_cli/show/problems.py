"""Formats a problem: its place and message, then the source line with carets under the fault."""

from wcwidth import wcswidth

from terrace_cli.files.diagnostics import Excerpt, Problem
from terrace_cli.game.cards import SUIT_SYMBOLS
from terrace_cli.show.style import Style
from terrace_cli.text import printable

_CONTEXT = 60  # characters shown on each side of the fault


def problem_text(problem: Problem, style: Style) -> str:
    paint = style.red if problem.is_error else style.bold
    place = style.bold(f"{problem.place}:")
    heading = f"{place} {paint(f'{problem.severity}[{problem.code}]')} {printable(problem.message)}"
    # A screen reader can make nothing of a caret.
    if problem.place.excerpt is None or style.plain:
        return heading
    before, fault, after = (_shown(part, style) for part in _cropped(problem.place.excerpt))
    number = f"{problem.line:>4}"
    carets = " " * max(wcswidth(before), 0) + paint("^" * max(wcswidth(fault), 1))
    return (
        f"{heading}\n"
        f"{style.faint(number + ' |')} {before}{fault}{after.rstrip()}\n"
        f"{style.faint(' ' * len(number) + ' |')} {carets}"
    )


def _cropped(excerpt: Excerpt) -> Excerpt:
    before, fault, after = excerpt
    if len(before) > _CONTEXT:
        before = "..." + before[-_CONTEXT:]
    if len(after) > _CONTEXT:
        after = after[:_CONTEXT] + "..."
    return Excerpt(before, fault, after)


def _shown(text: str, style: Style) -> str:
    """Return `text` with all its escapes, so that the carets can be placed by its width."""
    text = printable(text.replace("\t", "    "))
    if not style.ascii:
        return text
    return "".join(
        char if char.isascii() or char in SUIT_SYMBOLS else ascii(char)[1:-1] for char in text
    )
