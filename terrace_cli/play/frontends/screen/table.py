"""Where each card lies on the screen: the foundations, then the reserve, then the tableau."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from textwrap import shorten
from typing import NamedTuple

from terrace_cli.game.cards import FACE_DOWN, RANKS, Pile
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
from terrace_cli.play.frontends.screen.cards import FELT, Box, Canvas, Look
from terrace_cli.play.scene import Scene
from terrace_cli.show.board import draw_board
from terrace_cli.show.facts import next_on_foundations
from terrace_cli.show.planning import reserve_needs
from terrace_cli.show.style import Style, uncoloured

_CARD_SIZES = ((13, 9), (11, 7), (9, 7), (9, 5), (7, 5), (7, 3), (5, 3), (4, 3))
_LABEL = len("reserve ")
_STOCK_LABEL = len("stock 100 ")
_GAP = 3
_BRIGHT = f"{FELT} fg:#ffffff bold"
_ALARM = "bg:#d70000 fg:#ffffff bold"


class Plan(NamedTuple):
    """The measures of a table. They follow from the rules and the window, so nothing jumps."""

    left: int
    width: int
    card_width: int
    card_height: int
    foundation_width: int
    fan_step: int
    talon_x: int
    """Where the stock and the waste begin, from `left`."""
    talon_row: int
    """0 beside the foundations, 1 beside the reserve."""
    row_height: int

    @property
    def least_height(self) -> int:
        return 2 * self.row_height + 1 + self.card_height


def plan_table(view: View, width: int, height: int) -> Plan | None:
    """The plan with the largest cards that fit; None if even the smallest do not."""
    plans = (_plan(view, width, height, *size) for size in _CARD_SIZES)
    return next(filter(None, plans), None)


def _plan(view: View, width: int, height: int, card_width: int, card_height: int) -> Plan | None:
    room = width - 1
    foundation_width = min(card_width, (room + 1) // len(view.foundations) - 1)
    foundations = len(view.foundations) * (foundation_width + 1) - 1
    tableau = len(view.tableau) * (card_width + 1) - 1
    fan_step = 4 if card_width > 9 else 3
    reserve = _LABEL + (max(view.rules.reserve, len(view.reserve), 1) - 1) * fan_step + card_width
    talon = _GAP + max(_STOCK_LABEL, card_width + 2) + max(card_width + fan_step, len("waste 100"))
    talon_row = int(reserve + talon <= room)
    beside = reserve if talon_row else foundations
    # A larger card is not worth folding piles of an ordinary length.
    spare = height - 3 * (card_height + 1) - 2 * (card_height - 2)
    if max(tableau, reserve, beside + talon) > room or foundation_width <= card_height or spare < 0:
        return None
    used = min(room, max(foundations, tableau, reserve, beside + talon + 12 * fan_step))
    return Plan(
        left=(width - used + 1) // 2,
        width=used,
        card_width=card_width,
        card_height=card_height,
        foundation_width=foundation_width,
        fan_step=fan_step,
        talon_x=beside + _GAP,
        talon_row=talon_row,
        row_height=card_height + 1 + (height >= 3 * card_height + 16),
    )


def draw_table(
    scene: Scene, lit: Collection[Move], style: Style, plan: Plan | None, height: int
) -> Canvas:
    """The table, with the cards and targets of the moves in `lit` lit. With no plan, in text."""
    view, canvas = scene.view, Canvas(style)
    marks = moved_cards(*scene.last_step) if scene.last_step else frozenset()
    if plan is None:
        plain = replace(style, color=False)
        board = draw_board(view, plain, None, height + 2, marks=marks, with_needs=True)
        for y, line in enumerate(board.partition("\n\n")[2].splitlines()):
            canvas.text(0, y, line, _BRIGHT)
        return canvas
    looks = dict.fromkeys(marks, Look.MOVED)
    looks |= {spot: Look.LIT for move in lit for spot in _ends(view, move)}
    table = _Table(view, looks, plan, canvas)
    table.foundations()
    table.reserve()
    table.talon()
    table.tableau(height)
    return canvas


def _ends(view: View, move: Move) -> list[Spot]:
    """The card that a move takes, and what it goes onto."""
    if (spot := landing(view, move)) is None:
        return [Spot(STOCK, 0)]
    if spot.place != FOUNDATION:
        spot = Spot(spot.place, max(spot.number - 1, 0))
    return [Spot(move.source, len(view.pile(move.source)) - 1), spot]


@dataclass
class _Table:
    view: View
    looks: Mapping[Spot, Look]
    plan: Plan
    canvas: Canvas

    def foundations(self) -> None:
        view, plan, canvas = self.view, self.plan, self.canvas
        pitch = plan.foundation_width + 1
        for number, pile in enumerate(view.foundations):
            box = Box(plan.left + number * pitch, 0, plan.foundation_width, plan.card_height)
            look = self._look(FOUNDATION, number)
            if pile:
                is_full = len(pile) == len(RANKS) and look is Look.USUAL
                canvas.card(box, pile[-1], Look.FULL if is_full else look)
            else:
                canvas.space(box, look, "" if view.base is None else RANKS[view.base])
        row = Box(plan.left, 0, pitch * len(view.foundations), plan.card_height)
        canvas.places.append((row, FOUNDATION))
        if wanted := next_on_foundations(view, canvas.style):
            room = plan.width if plan.talon_row else plan.talon_x - 1
            caption = uncoloured(", ".join(wanted))
            label = "foundations take" if len(caption) < room - len("foundations take") else "next"
            shown = shorten(f"{label} {caption}", max(room, 8), placeholder=" ...")
            canvas.text(plan.left, plan.card_height, shown)

    def reserve(self) -> None:
        view, plan, canvas = self.view, self.plan, self.canvas
        if not view.rules.reserve:
            return
        x, y = plan.left + _LABEL, plan.row_height
        canvas.text(plan.left, y + plan.card_height // 2, "reserve", self._label(RESERVE))
        self._fan(RESERVE, view.reserve, x, y, max(len(view.reserve), view.rules.reserve))
        if needs := reserve_needs(view):
            canvas.text(plan.left, y + plan.card_height, "  needs")
        for number, need in enumerate(needs):
            colours = _ALARM if need is None else FELT if need else _BRIGHT
            text = " x" if need is None else f"{need:>2}"
            canvas.text(x + 1 + number * plan.fan_step, y + plan.card_height, text, colours)

    def talon(self) -> None:
        """Once its order is known, the stock lies open too, with its next card on top."""
        view, plan, canvas = self.view, self.plan, self.canvas
        x, y = plan.left + plan.talon_x, plan.talon_row * plan.row_height
        room = plan.width - plan.talon_x
        stock_room = max(_STOCK_LABEL, plan.card_width + 2)
        box, look = Box(x, y, plan.card_width, plan.card_height), self._look(STOCK, 0)
        if view.stock_seen:
            waste_room = max(plan.card_width, len("waste 100"))
            stock_room = room - waste_room if view.on_strict_pass else max(stock_room, room // 2)
        if view.stock_seen and view.stock:
            coming = view.stock[: self._fitting(stock_room - 2)]
            for number, card in enumerate(reversed(coming)):
                is_covered = number < len(coming) - 1
                shown = Look.COMING if is_covered or look is Look.USUAL else look
                place = box._replace(x=x + number * plan.fan_step)
                canvas.card(place, card, shown, is_covered=is_covered)
        elif view.stock:
            canvas.card(box, FACE_DOWN, look)
        else:
            again = "O" if canvas.style.ascii else "↻"
            canvas.space(box, look, again if REDEAL in view.legal else "")
        canvas.places.append((box._replace(width=stock_room - 1, height=box.height + 1), STOCK))
        self._fan(WASTE, view.waste, x + stock_room, y, self._fitting(room - stock_room))
        y += plan.card_height
        canvas.text(x, y, f"stock {len(view.stock)}")
        canvas.text(x + stock_room, y, f"waste {len(view.waste)}", self._label(WASTE))

    def tableau(self, height: int) -> None:
        plan, piles = self.plan, self.view.tableau
        pitch = min((plan.width + 1) // len(piles), plan.card_width + _GAP)
        y = 2 * plan.row_height
        for place in range(len(piles)):
            box = Box(plan.left + place * pitch, y + 1, plan.card_width, plan.card_height)
            self.canvas.text(box.x + 1, y, PLACE_NAMES[place], self._label(place))
            self.canvas.places.append((box._replace(y=y, height=height - y), place))
            self._column(place, box, height - box.y)

    def _column(self, place: int, box: Box, rows: int) -> None:
        """The top card may run off the table. Past that, the middle is folded into a count."""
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

    def _fan(self, place: int, pile: Pile, x: int, y: int, most: int) -> None:
        """The top `most` cards of a pile, each over the one to its left."""
        box = Box(x, y, self.plan.card_width, self.plan.card_height)
        if not pile:
            self.canvas.space(box)
        for step, number in enumerate(range(max(len(pile) - most, 0), len(pile))):
            box = box._replace(x=x + step * self.plan.fan_step)
            is_covered = number < len(pile) - 1
            self.canvas.card(box, pile[number], self._look(place, number), is_covered=is_covered)
        # All its room takes a click, so that the mouse need not follow the top card.
        width = (most - 1) * self.plan.fan_step + box.width
        self.canvas.places.append((Box(x, y, width, box.height + 1), place))

    def _fitting(self, room: int) -> int:
        return max((room - self.plan.card_width) // self.plan.fan_step + 1, 1)

    def _look(self, place: int, number: int) -> Look:
        return self.looks.get(Spot(place, number), Look.USUAL)

    def _label(self, place: int) -> str:
        """A pile's name is bright while its top card has a move."""
        can_move = any(move.card and move.source == place for move in self.view.legal)
        return f"{_BRIGHT} underline" if can_move else FELT
