"""Rows of text in aligned columns."""

from collections.abc import Collection, Iterable, Sequence


def draw_table(
    headings: Sequence[str],
    rows: Iterable[Sequence[str]],
    numeric: Collection[str] = (),
    gap: str = "  ",
) -> list[str]:
    """Return the lines of a table. The `numeric` columns are aligned to the right."""
    columns = [
        _aligned(cells, to_right=cells[0] in numeric) for cells in zip(headings, *rows, strict=True)
    ]
    return [gap.join(cells).rstrip() for cells in zip(*columns, strict=True)]


def _aligned(cells: Sequence[str], to_right: bool) -> list[str]:
    widths = list(map(_width, cells))
    widest = max(widths)
    pads = (" " * (widest - width) for width in widths)
    return [pad + cell if to_right else cell + pad for cell, pad in zip(cells, pads, strict=True)]


def _width(cell: str) -> int:
    """Return the columns that a cell takes in a terminal."""
    if cell.isascii():
        return len(cell)
    from wcwidth import wcswidth  # slow to load

    return wcswidth(cell)
