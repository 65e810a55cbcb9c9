"""The board of `--screen`, drawn on a canvas: the foundations, the reserve, then the tableau."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from textwrap import shorten
from typing import NamedTuple

from terrace_cli.game.cards import FACE_DOWN, RANKS, Card, Pile
from terrace_cli.game.moves import (
    FOUNDATION,
    PLACE_NAMES,
    REDEAL,
    RESERVE,
    STOCK,
    WASTE,
    Move,
)
from terrace_cli.game.position import View
from terrace_cli.game.spots import Spot, landing, moved_cards
from terrace_cli.play.scene import Scene
from terrace_cli.show.board.canvas import BACKGROUND, Box, Canvas, CardLook
from terrace_cli.show.board.chains import (
    chain_sign,
    hold_mark,
    lettered_chains,
    reserve_needs,
    shown_chains,
)
from terrace_cli.show.board.facts import next_on_foundations
from terrace_cli.show.board.text import draw_board, draw_waste
from terrace_cli.show.style import Style, uncoloured
from terrace_cli.solver.chains import chain_of

_CARD_SIZES = ((13, 9), (11, 7), (9, 7), (9, 5), (7, 5), (7, 3), (5, 3), (4, 3))
_RESERVE_LABEL_WIDTH = len("reserve ")
_STOCK_LABEL_WIDTH = len("stock 100 ")
_GAP = 3
_BRIGHT = f"{BACKGROUND} fg:#ffffff bold"
_ALARM = "bg:#d70000 fg:#ffffff bold"


class Geometry(NamedTuple):
    """A board's measurements. They depend on the rules and the window, so no move shifts a pile."""

    left: int
    width: int
    card_width: int
    card_height: int
    foundation_width: int
    fan_step: int
    stock_x: int
    """Where the stock and the waste begin, from `left`."""
    stock_row: int
    """0 beside the foundations, 1 beside the reserve."""
    row_height: int

    @property
    def least_height(self) -> int:
        return 2 * self.row_height + 1 + self.card_height

    @property
    def waste_bottom(self) -> int:
        return self.stock_row * self.row_height + self.card_height


class _Counts(NamedTuple):
    foundations: int
    tableau: int
    reserve: int


def fit_geometry(view: View, width: int, height: int) -> Geometry | None:
    """Return the geometry with the largest cards that fit, or None if the smallest do not."""
    reserve = max(view.rules.reserve, len(view.reserve), 1)
    return _largest_geometry(
        _Counts(len(view.foundations), len(view.tableau), reserve), width, height
    )


@lru_cache  # a redraw asks many times
def _largest_geometry(counts: _Counts, width: int, height: int) -> Geometry | None:
    geometries = (_geometry(counts, width, height, *size) for size in _CARD_SIZES)
    return next(filter(None, geometries), None)


def _geometry(
    counts: _Counts, width: int, height: int, card_width: int, card_height: int
) -> Geometry | None:
    room = width - 1
    foundation_width = min(card_width, (room + 1) // counts.foundations - 1)
    foundations = counts.foundations * (foundation_width + 1) - 1
    tableau = counts.tableau * (card_width + 1) - 1
    fan_step = 4 if card_width > 9 else 3
    reserve = _RESERVE_LABEL_WIDTH + (counts.reserve - 1) * fan_step + card_width
    stock = max(_STOCK_LABEL_WIDTH, card_width + 2)
    stock_and_waste = _GAP + stock + max(card_width + fan_step, len("waste 100"))
    stock_row = int(reserve + stock_and_waste <= room)
    beside = reserve if stock_row else foundations
    # A larger card is not worth folding piles of an ordinary length.
    spare = height - 3 * (card_height + 1) - 2 * (card_height - 2)
    widest = max(tableau, reserve, beside + stock_and_waste)
    if widest > room or foundation_width <= card_height or spare < 0:
        return None
    used = min(room, max(foundations, tableau, reserve, beside + stock_and_waste + 12 * fan_step))
    return Geometry(
        left=(width - used + 1) // 2,
        width=used,
        card_width=card_width,
        card_height=card_height,
        foundation_width=foundation_width,
        fan_step=fan_step,
        stock_x=beside + _GAP,
        stock_row=stock_row,
        row_height=card_height + 1 + (height >= 3 * card_height + 16),
    )


def draw_screen_board(
    scene: Scene,
    highlighted: Collection[Move],
    style: Style,
    geometry: Geometry | None,
    height: int,
) -> Canvas:
    """Return the board in `height` rows, as cards if the geometry fits them and else as text."""
    view, canvas = scene.view, Canvas(style)
    marks = moved_cards(*scene.last_step) if scene.last_step else frozenset()
    if geometry is None or height < geometry.waste_bottom + 1:
        _paint_text(view, marks, canvas, height)
        return canvas
    looks = dict.fromkeys(marks, CardLook.MOVED)
    looks |= {spot: CardLook.HIGHLIGHTED for move in highlighted for spot in _ends(view, move)}
    painter = _Painter(view, looks, geometry, canvas)
    painter.foundations([move.card for move in highlighted if move.card])
    painter.reserve()
    painter.stock_and_waste()
    painter.tableau(height)
    canvas.waste_bottom = geometry.waste_bottom
    return canvas


def _paint_text(view: View, marks: Collection[Spot], canvas: Canvas, height: int) -> None:
    """Paint the prompt's board, with the waste in the last row if it would otherwise be cut off."""
    style = replace(canvas.style, color=False)
    # The screen has a heading of its own, so the board's is dropped, with the blank line after it.
    board = draw_board(view, style, None, height + 2, marks=marks, with_aids=True)
    lines = board.partition("\n\n")[2].splitlines()
    row = next(row for row, line in enumerate(lines) if line.startswith("waste"))
    waste = draw_waste(view, style, with_aids=True)
    if row >= height or len(waste) > 1 or len(waste[0]) >= style.width:
        row = min(row, height - 1)
        lines[row : row + len(waste)] = [" ".join(" ".join(waste).split())[-style.width :]]
    for y, line in enumerate(lines):
        canvas.text(0, y, line, _BRIGHT)
    canvas.waste_bottom = row


def _ends(view: View, move: Move) -> list[Spot]:
    """Return the spots to highlight for a move: its card, and the place where that would go."""
    if (spot := landing(view, move)) is None:
        return [Spot(STOCK, 0)]
    if spot.place != FOUNDATION:
        spot = Spot(spot.place, max(spot.number - 1, 0))
    return [Spot(move.source, len(view.pile(move.source)) - 1), spot]


@dataclass
class _Painter:
    view: View
    looks: Mapping[Spot, CardLook]
    geometry: Geometry
    canvas: Canvas

    def foundations(self, picked_up: Sequence[Card]) -> None:
        """Paint the foundations chain by chain, each with its chain and hold along its foot."""
        view, geometry, canvas = self.view, self.geometry, self.canvas
        pitch = geometry.foundation_width + 1
        for column, (number, foot) in enumerate(self._foundation_order(picked_up)):
            x = geometry.left + column * pitch
            box = Box(x, 0, geometry.foundation_width, geometry.card_height)
            look = CardLook.USUAL if number is None else self._look(FOUNDATION, number)
            if pile := () if number is None else view.foundations[number]:
                is_full = len(pile) == len(RANKS) and look is CardLook.USUAL
                canvas.card(box, pile[-1], CardLook.FULL if is_full else look, foot=foot)
            else:
                canvas.space(box, look, "" if view.base is None else RANKS[view.base], foot)
        row = Box(geometry.left, 0, pitch * len(view.foundations), geometry.card_height)
        canvas.places[FOUNDATION] = row
        if wanted := next_on_foundations(view, canvas.style):
            room = geometry.width if geometry.stock_row else geometry.stock_x - 1
            caption = uncoloured(", ".join(wanted))
            label = "foundations take" if len(caption) < room - len("foundations take") else "next"
            shown = shorten(f"{label} {caption}", max(room, 8), placeholder=" ...")
            canvas.text(geometry.left, geometry.card_height, shown)

    def _foundation_order(self, picked_up: Sequence[Card]) -> Iterator[tuple[int | None, str]]:
        """Yield each foundation's number and the text for its foot, from left to right.

        An empty foundation has a number only if a card that is picked up would start it.
        """
        view, style = self.view, self.canvas.style
        if not (chains := shown_chains(view)):
            yield from ((number, "") for number in range(len(view.foundations)))
        for chain, row in chains.items():
            numbers = [each.number for each in row]
            for card in picked_up:
                if card.rank == view.base and chain_of(view, card) == chain and None in numbers:
                    numbers[numbers.index(None)] = view.foundation_for(card)
                    break
            for number, each in zip(numbers, row, strict=True):
                yield number, chain_sign(chain, style) + uncoloured(hold_mark(view, each, style))

    def reserve(self) -> None:
        view, geometry, canvas = self.view, self.geometry, self.canvas
        if not view.rules.reserve:
            return
        x, y = geometry.left + _RESERVE_LABEL_WIDTH, geometry.row_height
        canvas.text(
            geometry.left, y + geometry.card_height // 2, "reserve", self._label_colours(RESERVE)
        )
        self._fan(RESERVE, view.reserve, x, y, max(len(view.reserve), view.rules.reserve))
        if needs := reserve_needs(view):
            canvas.text(geometry.left, y + geometry.card_height, "  needs")
        for number, need in enumerate(needs):
            colours = _ALARM if need is None else BACKGROUND if need else _BRIGHT
            text = " x" if need is None else f"{need:>2}"
            canvas.text(x + 1 + number * geometry.fan_step, y + geometry.card_height, text, colours)

    def stock_and_waste(self) -> None:
        """Paint the stock and the waste. A stock whose order is known is drawn face up."""
        view, geometry, canvas = self.view, self.geometry, self.canvas
        x, y = geometry.left + geometry.stock_x, geometry.stock_row * geometry.row_height
        room = geometry.width - geometry.stock_x
        stock_room = max(_STOCK_LABEL_WIDTH, geometry.card_width + 2)
        box, look = Box(x, y, geometry.card_width, geometry.card_height), self._look(STOCK, 0)
        if view.stock_seen:
            waste_room = max(geometry.card_width, len("waste 100"))
            stock_room = room - waste_room if view.on_strict_pass else max(stock_room, room // 2)
        if view.stock_seen and view.stock:
            coming = view.stock[: self._cards_that_fit(stock_room - 2)]
            for number, card in enumerate(reversed(coming)):
                is_covered = number < len(coming) - 1
                shown = CardLook.UPCOMING if is_covered or look is CardLook.USUAL else look
                place = box._replace(x=x + number * geometry.fan_step)
                canvas.card(place, card, shown, is_covered=is_covered)
        elif view.stock:
            canvas.card(box, FACE_DOWN, look)
        else:
            again = "O" if canvas.style.ascii else "↻"
            canvas.space(box, look, again if REDEAL in view.legal else "")
        canvas.places[STOCK] = box._replace(width=stock_room - 1, height=box.height + 1)
        self._fan(WASTE, view.waste, x + stock_room, y, self._cards_that_fit(room - stock_room))
        y += geometry.card_height
        canvas.text(x, y, f"stock {len(view.stock)}")
        label = f"waste {len(view.waste)}"
        if view.can_play_waste:
            has_room = len(f"{label} playable") <= room - stock_room
            label += " playable" if has_room else "!"
        canvas.text(x + stock_room, y, label, self._label_colours(WASTE))

    def tableau(self, height: int) -> None:
        geometry, piles = self.geometry, self.view.tableau
        pitch = min((geometry.width + 1) // len(piles), geometry.card_width + _GAP)
        y = 2 * geometry.row_height
        for place in range(len(piles)):
            box = Box(
                geometry.left + place * pitch, y + 1, geometry.card_width, geometry.card_height
            )
            self.canvas.text(box.x + 1, y, PLACE_NAMES[place], self._label_colours(place))
            self._column(place, box, height - box.y)

    def _column(self, place: int, box: Box, rows: int) -> None:
        """Paint a tableau pile in `rows` rows, with its middle folded into a count if need be."""
        pile = self.view.tableau[place]
        if not pile:
            self.canvas.space(box, self._look(place, 0))
        numbers: list[int | None] = [*range(len(pile))]
        most = max(rows - 1, 3)
        if len(pile) > most:
            numbers[1 : len(pile) - most + 2] = [None]
        for row, number in enumerate(numbers):
            at = box._replace(y=box.y + row)
            if number is None:
                self.canvas.blank(at, f"+{len(pile) - most + 1}")
            else:
                is_covered = number < len(pile) - 1
                self.canvas.card(at, pile[number], self._look(place, number), is_covered=is_covered)
        # Only its name and its cards take a click, so that a drop below them misses the pile.
        height = max(len(numbers), 1) + box.height
        self.canvas.places[place] = box._replace(y=box.y - 1, height=height)

    def _fan(self, place: int, pile: Pile, x: int, y: int, most: int) -> None:
        """Paint the top `most` cards of a pile, each over the one to its left."""
        box = Box(x, y, self.geometry.card_width, self.geometry.card_height)
        has_letters = place == RESERVE and lettered_chains(self.view)
        if not pile:
            self.canvas.space(box)
        for step, number in enumerate(range(max(len(pile) - most, 0), len(pile))):
            box = box._replace(x=x + step * self.geometry.fan_step)
            is_covered = number < len(pile) - 1
            look, card = self._look(place, number), pile[number]
            foot = chain_of(self.view, card) if has_letters else ""
            self.canvas.card(box, card, look, is_covered=is_covered, foot=foot)
        # All its room takes a click, so that the mouse need not follow the top card.
        width = (most - 1) * self.geometry.fan_step + box.width
        self.canvas.places[place] = Box(x, y, width, box.height + 1)

    def _cards_that_fit(self, room: int) -> int:
        return max((room - self.geometry.card_width) // self.geometry.fan_step + 1, 1)

    def _look(self, place: int, number: int) -> CardLook:
        return self.looks.get(Spot(place, number), CardLook.USUAL)

    def _label_colours(self, place: int) -> str:
        """Return the colours of a pile's name, which is bright while its top card has a move."""
        can_move = any(move.card and move.source == place for move in self.view.legal)
        return f"{_BRIGHT} underline" if can_move else BACKGROUND
