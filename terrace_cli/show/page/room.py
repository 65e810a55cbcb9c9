"""The room that each pile needs anywhere on a page, so that the table's layout never changes."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from terrace_cli.game.cards import Pile
from terrace_cli.game.position import View
from terrace_cli.show.board.picture import stock_as_drawn

_FEWEST_COLUMNS = 7
_LONGEST_FAN = 22  # as many cards as a phone can show in one row
_SHORT_FAN = 5


class FanRoom(NamedTuple):
    """The room of the stock or the waste, in cards."""

    least: int
    """How many of its top cards are always in sight."""
    share: int
    """Its share of any spare room."""
    most: int


class TableRoom(NamedTuple):
    columns: int
    tallest: int
    """The most cards in a pile of the tableau."""
    reserve_across: int
    reserve_rows: int
    stock: FanRoom
    waste: FanRoom

    @property
    def may_hide_cards(self) -> bool:
        return any(fan.most > fan.least for fan in (self.stock, self.waste))


def table_room(views: Sequence[View], *, favours_talon: bool) -> TableRoom:
    """Return the room for these positions.

    `favours_talon` makes the cards smaller, if need be, to show more of the stock and the waste.
    """
    rules, reserve = views[0].rules, max(len(views[0].reserve), 1)
    rows = ceil(reserve / _LONGEST_FAN)
    least = _LONGEST_FAN if favours_talon else _SHORT_FAN
    return TableRoom(
        columns=max(rules.piles, ceil(rules.foundation_count * 0.55), _FEWEST_COLUMNS),
        tallest=max(1, *(len(pile) for view in views for pile in view.tableau)),
        reserve_across=ceil(reserve / rows),
        reserve_rows=rows,
        stock=_fan_room(map(stock_as_drawn, views), least),
        waste=_fan_room((view.waste for view in views), least),
    )


def _fan_room(piles: Iterable[Pile], least: int) -> FanRoom:
    most = max(1, *map(len, piles))
    return FanRoom(min(most, least), min(most, _LONGEST_FAN), most)
