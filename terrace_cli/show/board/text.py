"""A view drawn as text."""

from collections.abc import Collection, Sequence
from itertools import starmap, zip_longest

from terrace_cli.game.cards import RANKS, Pile
from terrace_cli.game.moves import FOUNDATION, PLACE_NAMES, WASTE
from terrace_cli.game.position import View
from terrace_cli.game.record import Caption
from terrace_cli.game.spots import Spot
from terrace_cli.show.board.facts import heading, next_on_foundations, separator, stock_facts
from terrace_cli.show.board.planning import reserve_needs
from terrace_cli.show.board.spoken import speak_board
from terrace_cli.show.style import Style, padded

_LABEL_WIDTH = 9
_COLUMN_WIDTH = 4
_CARD_WIDTH = 3
_MIN_PILE_ROWS = 5
_DEFAULT_STYLE = Style()


def draw_board(
    view: View,
    style: Style = _DEFAULT_STYLE,
    caption: Caption | None = None,
    height: int | None = None,
    *,
    marks: Collection[Spot] = (),
    with_needs: bool = False,
) -> str:
    """Return the board, headed by any `caption`, with the cards at `marks` standing out.

    To stay within `height` lines, the middle of a long tableau pile is folded into a count.
    """
    facts = heading(view, style, caption)
    needs = reserve_needs(view) if with_needs else []
    if style.plain:
        return speak_board(view, style, facts, needs)
    lines = [
        *style.flow(facts, gap=separator(style)),
        "",
        *(draw_reserve(view.reserve, needs, style) if view.rules.reserve else []),
        *_foundations(view, style, marks),
        *_stock(view, style),
        *draw_waste(view.waste, style, marks),
        "",
    ]
    lines += _tableau(view.tableau, style, marks, None if height is None else height - len(lines))
    return "\n".join(line.rstrip() for line in lines)


def draw_pile(name: str, pile: Pile, style: Style) -> str:
    """Return every card of the reserve or the waste, as a labelled row."""
    return "\n".join(_row(name, _with_top_bracketed([*map(style.card, pile)], style), style))


def draw_reserve(reserve: Pile, needs: Sequence[int | None], style: Style) -> list[str]:
    """Return the lines of the reserve, with each card's number from `needs` beneath it."""
    if not needs:
        return draw_pile("reserve", reserve, style).splitlines()
    cards = _with_top_bracketed([*map(style.card, reserve)], style)
    counts = [style.red(" x") if need is None else f"{need:>2}" for need in needs]
    counts[-1] = f" {counts[-1]}"  # past the bracket
    across = max((style.width - _LABEL_WIDTH - len("[]")) // _CARD_WIDTH, 1)
    return [
        padded("" if start else label, _LABEL_WIDTH) + " ".join(cells[start : start + across])
        for start in range(0, len(cards), across)
        for label, cells in (("reserve", cards), ("  needs", counts))
    ]


def _row(label: str, items: Sequence[str], style: Style) -> list[str]:
    return style.flow(items, padded(label, _LABEL_WIDTH))


def _empty_pile(style: Style) -> str:
    return style.faint(".." if style.ascii else "··")


def _faces(place: int, pile: Pile, style: Style, marks: Collection[Spot]) -> list[str]:
    return [
        style.marked(style.card(card)) if (place, number) in marks else style.card(card)
        for number, card in enumerate(pile)
    ]


def _with_top_bracketed(faces: Sequence[str], style: Style) -> list[str]:
    return [*faces[:-1], f"[{faces[-1]}]"] if faces else [_empty_pile(style)]


def _cards_that_fit(style: Style) -> int:
    """Return how many cards one row holds beside its label, a count and the brackets."""
    return max((style.width - _LABEL_WIDTH - len("+100 []")) // _CARD_WIDTH, 1)


def _foundations(view: View, style: Style, marks: Collection[Spot]) -> list[str]:
    def top(number: int, pile: Pile) -> str:
        if not pile:
            return _empty_pile(style)
        text = style.faint("full") if len(pile) == len(RANKS) else style.card(pile[-1])
        return style.marked(text) if (FOUNDATION, number) in marks else text

    lines = _row("found.", [*starmap(top, enumerate(view.foundations))], style)
    wanted = next_on_foundations(view, style)
    return lines + style.listing(wanted, padded("  next", _LABEL_WIDTH)) if wanted else lines


def _stock(view: View, style: Style) -> list[str]:
    lines = style.listing(stock_facts(view), padded("stock", _LABEL_WIDTH))
    if view.stock_seen and view.stock:
        coming = view.stock[: _cards_that_fit(style)]
        rest = len(view.stock) - len(coming)
        lines += _row("  next", [*map(style.card, coming), *_count_left_out(rest, style)], style)
    return lines


def draw_waste(waste: Pile, style: Style, marks: Collection[Spot] = ()) -> list[str]:
    """Return the lines of the waste, with as many of its top cards as the width holds."""
    shown = _faces(WASTE, waste, style, marks)[-_cards_that_fit(style) :]
    buried = _count_left_out(len(waste) - len(shown), style)
    return _row("waste", [*buried, *_with_top_bracketed(shown, style)], style)


def _count_left_out(count: int, style: Style) -> list[str]:
    return [style.faint(f"+{count}")] if count else []


def _tableau(
    piles: Sequence[Pile], style: Style, marks: Collection[Spot], height: int | None
) -> list[str]:
    """Return the piles as columns, in as many bands as the width calls for."""
    across = max((style.width - 1) // _COLUMN_WIDTH, 1)
    starts = range(0, len(piles), across)
    rows = None if height is None else max(height // len(starts) - 1, _MIN_PILE_ROWS)
    columns = [
        [style.faint(PLACE_NAMES[place]), *_column(_faces(place, pile, style, marks), style, rows)]
        for place, pile in enumerate(piles)
    ]
    return [
        "  " + "".join(padded(cell, _COLUMN_WIDTH) for cell in row)
        for start in starts
        for row in zip_longest(*columns[start : start + across], fillvalue="")
    ]


def _column(faces: list[str], style: Style, rows: int | None) -> list[str]:
    cells = faces or [_empty_pile(style)]
    if rows is None or len(cells) <= rows:
        return cells
    # A pile is a run, so its two ends tell the ranks and colours of the cards between.
    return [cells[0], *_count_left_out(len(cells) - rows + 1, style), *cells[2 - rows :]]
