"""A view drawn as text."""

from collections.abc import Sequence
from itertools import zip_longest

from terrace_cli.game.cards import RANKS, Pile
from terrace_cli.game.position import View
from terrace_cli.game.record import Caption
from terrace_cli.show.facts import heading, next_on_foundations, stock_facts
from terrace_cli.show.spoken import speak_board
from terrace_cli.show.style import Style, padded

_LABEL_WIDTH = 9
_COLUMN_WIDTH = 4
_CARD_WIDTH = 3
_FEWEST_ROWS = 5
_DEFAULT_STYLE = Style()


def draw_board(
    view: View,
    style: Style = _DEFAULT_STYLE,
    caption: Caption | None = None,
    height: int | None = None,
) -> str:
    """The board, headed by `caption` if that is given.

    To stay within `height` lines, the middle of a long tableau pile is folded into a count.
    """
    facts = heading(view, style, caption)
    if style.plain:
        return speak_board(view, style, facts)
    lines = [
        *style.flow(facts, gap=" | " if style.ascii else " · "),
        "",
        *_reserve(view, style),
        *_foundations(view, style),
        *_stock(view, style),
        *_waste(view.waste, style),
        "",
    ]
    lines += _tableau(view.tableau, style, None if height is None else height - len(lines))
    return "\n".join(line.rstrip() for line in lines)


def draw_pile(name: str, pile: Pile, style: Style) -> str:
    """Every card of the reserve or the waste."""
    return "\n".join(_row(name, _with_top_marked(pile, style), style))


def _row(label: str, items: Sequence[str], style: Style) -> list[str]:
    return style.flow(items, padded(label, _LABEL_WIDTH))


def _space(style: Style) -> str:
    return style.faint(".." if style.ascii else "··")


def _with_top_marked(pile: Pile, style: Style) -> list[str]:
    if not pile:
        return [_space(style)]
    return [*map(style.card, pile[:-1]), f"[{style.card(pile[-1])}]"]


def _cards_that_fit(style: Style) -> int:
    """How many cards one row holds beside its label, a count and the brackets."""
    return max((style.width - _LABEL_WIDTH - len("+100 []")) // _CARD_WIDTH, 1)


def _reserve(view: View, style: Style) -> list[str]:
    if not view.rules.reserve:
        return []
    return _row("reserve", _with_top_marked(view.reserve, style), style)


def _foundations(view: View, style: Style) -> list[str]:
    def top(pile: Pile) -> str:
        if len(pile) == len(RANKS):
            return style.faint("full")
        return style.card(pile[-1]) if pile else _space(style)

    lines = _row("found.", [top(pile) for pile in view.foundations], style)
    wanted = next_on_foundations(view, style)
    return lines + style.listing(wanted, padded("  next", _LABEL_WIDTH)) if wanted else lines


def _stock(view: View, style: Style) -> list[str]:
    lines = style.listing(stock_facts(view), padded("stock", _LABEL_WIDTH))
    if view.stock_seen and view.stock:
        coming = view.stock[: _cards_that_fit(style)]
        rest = len(view.stock) - len(coming)
        lines += _row("  next", [*map(style.card, coming), *_more(rest, style)], style)
    return lines


def _waste(waste: Pile, style: Style) -> list[str]:
    shown = waste[-_cards_that_fit(style) :]
    buried = _more(len(waste) - len(shown), style)
    return _row("waste", [*buried, *_with_top_marked(shown, style)], style)


def _more(count: int, style: Style) -> list[str]:
    return [style.faint(f"+{count}")] if count else []


def _tableau(piles: Sequence[Pile], style: Style, height: int | None) -> list[str]:
    """The piles as columns, in as many bands as the width calls for."""
    across = max((style.width - 1) // _COLUMN_WIDTH, 1)
    starts = range(0, len(piles), across)
    rows = None if height is None else max(height // len(starts) - 1, _FEWEST_ROWS)
    columns = [
        [style.faint(f"t{number}"), *_column(pile, style, rows)]
        for number, pile in enumerate(piles, start=1)
    ]
    return [
        "  " + "".join(padded(cell, _COLUMN_WIDTH) for cell in row)
        for start in starts
        for row in zip_longest(*columns[start : start + across], fillvalue="")
    ]


def _column(pile: Pile, style: Style, rows: int | None) -> list[str]:
    cells = [style.card(card) for card in pile] or [_space(style)]
    if rows is None or len(cells) <= rows:
        return cells
    # A pile is a run, so its two ends tell the ranks and colours of the cards between.
    return [cells[0], *_more(len(cells) - rows + 1, style), *cells[2 - rows :]]
