"""Where a waste sticks if it can be played out neither before a strict redeal nor after it."""

from typing import NamedTuple

from terrace_cli.game.layout import Layout
from terrace_cli.solver.core import Jamming, Pruning, state_of
from terrace_cli.solver.core.constants import NONE


class Jam(NamedTuple):
    """Cards that find no place on a pile or a foundation, short of stranding a reserve card.

    Each is an index into `waste + stock`.
    """

    dig_stop: int | None
    """The card that cannot leave the waste before the redeal; None if the redeal is past."""
    pass_stop: int
    """The card at which the pass after the redeal sticks, if it has not stuck sooner."""


def find_jam(layout: Layout) -> Jam | None:
    """Return the jam that proves `layout` lost; None if there is none, or a card is stranded."""
    state, jamming = state_of(layout), Jamming()
    if Pruning().has_stranded_card(state) or not jamming.jammed(state):
        return None
    return Jam(None if jamming.dig_stop == NONE else jamming.dig_stop, jamming.pass_stop)
