"""A view drawn as text."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import zip_longest

from terrace_cli.game.cards import RANKS, Pile
from terrace_cli.game.moves import FOUNDATION, PLACE_NAMES, STOCK, WASTE
from terrace_cli.game.position import View
from terrace_cli.game.record import Caption
from terrace_cli.game.spots import Spot
from terrace_cli.show.board.chains import (
    chain_sign,
    hold_mark,
    lettered_chains,
    reserve_needs,
    shown_chains,
)
from terrace_cli.show.board.facts import heading, next_on_foundations, separator, stock_facts
from terrace_cli.show.board.spoken import speak_board, speak_cut_piles
from terrace_cli.show.style import Style, padded, visible_width
from terrace_cli.solver.chains import Chain, chain_of

_LABEL_WIDTH = 9
_COLUMN_WIDTH = 4
_CARD_WIDTH = 3
_MIN_PILE_ROWS = 5
_PLAYABLE = "playable"
_LEAST_WIDTH_FOR_SIGN = 40
_DEFAULT_STYLE = Style()


def draw_board(
    view: View,
    style: Style = _DEFAULT_STYLE,
    caption: Caption | None = None,
    height: int | None = None,
    *,
    marks: Collection[Spot] = (),
    named: Collection[Spot] = (),
    with_aids: bool = False,
) -> str:
    """Return the board, headed by any `caption`, with the cards at `marks` standing out.

    A long waste is cut short, and so is a tableau pile that would pass `height` lines, unless that
    would hide a `named` card. The aids are the chains, the needs and the mark on a playable waste.
    """
    facts = heading(view, style, caption)
    if style.plain:
        return speak_board(view, style, facts, named=named, with_aids=with_aids)
    lines = [
        *style.flow(facts, gap=separator(style)),
        "",
        *(draw_reserve(view, style, with_aids=with_aids) if view.rules.reserve else []),
        *_foundations(view, style, marks, with_aids),
        *style.listing(stock_facts(view), padded("stock", _LABEL_WIDTH)),
        *_coming_cards(view, style, named),
        *draw_waste(view, style, marks, named, with_aids=with_aids),
        "",
    ]
    rows = None if height is None else height - len(lines)
    return "\n".join(map(str.rstrip, lines + _tableau(view.tableau, style, marks, named, rows)))


def draw_pile(name: str, pile: Pile, style: Style) -> str:
    """Return every card of the reserve or the waste, as a labelled row."""
    return "\n".join(_row(name, _with_top_bracketed([*map(style.card, pile)], style), style))


def draw_cut_piles(view: View, named: Collection[Spot], style: Style) -> list[str]:
    """Return the stock or the waste in full, if the board hides a `named` card there."""
    if style.plain:
        return speak_cut_piles(view, named, style)
    pairs = (
        (_coming_cards(view, style, ()), _coming_cards(view, style, named)),
        (
            draw_waste(view, style, with_aids=True),
            draw_waste(view, style, (), named, with_aids=True),
        ),
    )
    return [line for usual, full in pairs if full != usual for line in full]


def draw_reserve(view: View, style: Style, *, with_aids: bool) -> list[str]:
    """Return the lines of the reserve. With aids, the needs stand under it, chain by chain."""
    needs = reserve_needs(view) if with_aids else []
    if not needs:
        return draw_pile("reserve", view.reserve, style).splitlines()
    counts = [style.red(" x") if need is None else f"{need:>2}" for need in needs]
    counts[-1] = f" {counts[-1]}"  # past the bracket
    rows = {"reserve": _with_top_bracketed([*map(style.card, view.reserve)], style)}
    if chains := lettered_chains(view):
        for chain in chains:
            rows[f" needs {chain}"] = [
                count if chain_of(view, card) == chain else "  "
                for card, count in zip(view.reserve, counts, strict=True)
            ]
    else:
        rows["  needs"] = counts
    across = max((style.width - _LABEL_WIDTH - len("[]")) // _CARD_WIDTH, 1)
    return [
        (padded(label, _LABEL_WIDTH) + " ".join(cells[start : start + across])).rstrip()
        for start in range(0, len(counts), across)
        for label, cells in rows.items()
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


def _foundations(view: View, style: Style, marks: Collection[Spot], with_aids: bool) -> list[str]:
    def top(number: int | None) -> str:
        if number is None or not (pile := view.foundations[number]):
            return _empty_pile(style)
        text = style.faint("full") if len(pile) == len(RANKS) else style.card(pile[-1])
        return style.marked(text) if (FOUNDATION, number) in marks else text

    rows = {
        chain: [top(each.number) + hold_mark(view, each, style) for each in foundations]
        for chain, foundations in (shown_chains(view) if with_aids else {}).items()
    }
    if not rows:
        lines = _row("found.", [*map(top, range(len(view.foundations)))], style)
    elif view.rules.foundations.in_suit:
        suits = (" ".join([f"{chain_sign(chain, style)}:", *row]) for chain, row in rows.items())
        lines = style.flow(suits, padded("chains", _LABEL_WIDTH), gap="   ")
    else:
        return _chain_rows(view, rows, style)
    wanted = next_on_foundations(view, style)
    return lines + style.listing(wanted, padded("  next", _LABEL_WIDTH)) if wanted else lines


def _chain_rows(view: View, rows: dict[Chain, list[str]], style: Style) -> list[str]:
    """Return a row for each chain: its foundations, in columns, and then what they take next."""
    widths = [max(map(visible_width, column)) + 1 for column in zip(*rows.values(), strict=True)]
    lines = []
    for chain, row in rows.items():
        drawn = _row(f"chain {chain}", [*map(padded, row, widths)], style)
        if wanted := next_on_foundations(view, style, chain):
            beside = f"{drawn[-1]}  next {', '.join(wanted)}"
            if visible_width(beside) < style.width:
                drawn[-1] = beside
            else:
                drawn += style.listing(wanted, padded("  next", _LABEL_WIDTH))
        lines += drawn
    return lines


def _coming_cards(view: View, style: Style, named: Collection[Spot]) -> list[str]:
    """Return the row of the stock's cards, once a redeal has shown their order."""
    if not (view.stock_seen and view.stock):
        return []
    count = max([_cards_that_fit(style), *(number + 1 for number in _numbers(STOCK, named))])
    coming = view.stock[:count]
    rest = _count_left_out(len(view.stock) - len(coming), style)
    return _row("  order", [*map(style.card, coming), *rest], style)


def draw_waste(
    view: View,
    style: Style,
    marks: Collection[Spot] = (),
    named: Collection[Spot] = (),
    *,
    with_aids: bool = False,
) -> list[str]:
    """Return the lines of the waste: the top cards that fit one row, and down to any `named`."""
    with_aids = with_aids and style.width >= _LEAST_WIDTH_FOR_SIGN
    is_marked = with_aids and view.can_play_waste
    sign = [style.bold(f"{'<-' if style.ascii else '←'} {_PLAYABLE}")] if is_marked else []
    # The sign's room is always kept, so that the row does not jump from draw to draw.
    room = replace(style, width=style.width - with_aids * len(f" <- {_PLAYABLE}"))
    first = min([max(len(view.waste) - _cards_that_fit(room), 0), *_numbers(WASTE, named)])
    shown = _with_top_bracketed(_faces(WASTE, view.waste, style, marks)[first:], style)
    return _row("waste", [*_count_left_out(first, style), *shown, *sign], style)


def _numbers(place: int, spots: Collection[Spot]) -> list[int]:
    return [spot.number for spot in spots if spot.place == place]


def _count_left_out(count: int, style: Style) -> list[str]:
    return [style.faint(f"+{count}")] if count else []


def _tableau(
    piles: Sequence[Pile],
    style: Style,
    marks: Collection[Spot],
    named: Collection[Spot],
    height: int | None,
) -> list[str]:
    """Return the piles as columns, in as many bands as the width calls for."""
    across = max((style.width - 1) // _COLUMN_WIDTH, 1)
    starts = range(0, len(piles), across)
    rows = None if height is None else max(height // len(starts) - 1, _MIN_PILE_ROWS)
    if rows and any(
        0 < number < len(pile) - rows + 2
        for place, pile in enumerate(piles)
        for number in _numbers(place, named)
    ):
        rows = None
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
