"""Rows of text in aligned columns."""

import io
from collections.abc import Collection, Iterable, Sequence

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text


def draw_table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], numeric: Collection[str]
) -> list[str]:
    """The columns named in `numeric` are aligned to the right. No cell is wrapped or cut."""
    columns = (Column(name, justify="right" if name in numeric else "left") for name in headings)
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(Text, row))  # as Text, a cell is never read as markup
    lines = io.StringIO()
    Console(file=lines, width=10_000, color_system=None, legacy_windows=False).print(table)
    return [line.rstrip() for line in lines.getvalue().split("\n")[:-1]]
