"""The kinds of game, such as a puzzle or the daily deal, and how each is played."""

from dataclasses import dataclass, replace

from terrace_cli.game.record import Deal
from terrace_cli.picks.deal_filter import DealFilter


@dataclass(frozen=True)
class Kind:
    """How a game is played. It is decided when the game begins, and stored with it."""

    name: str
    is_puzzle: bool = False
    """Whether a losing move is taken back, and an easy finish is played for the player."""
    has_point: bool = False
    """Whether the position was set as a task, which `auto` and the toolbar must not give away."""
    is_followed: bool = False
    """Whether the cards are real ones, which the player names as they turn up."""
    next_deal: DealFilter | None = None
    """What `new` searches for."""


ORDINARY = Kind("ordinary")
DAILY = Kind("daily")
GRADED = Kind("graded")
MIDGAME = Kind("midgame", has_point=True)
PUZZLE = Kind("puzzle", has_point=True, is_puzzle=True)
LESSON = Kind("lesson", has_point=True)
FOLLOWED = Kind("followed", is_followed=True)
KINDS = {kind.name: kind for kind in (ORDINARY, DAILY, GRADED, MIDGAME, PUZZLE, FOLLOWED)}


def kind_of_deal(deal: Deal, as_puzzle: bool | None = None) -> Kind:
    """Return the kind for a deal that was named. `as_puzzle` is the player's choice, if any."""
    if deal.unknown_count:
        return FOLLOWED
    if as_puzzle:
        return kind_of_filter(DealFilter(puzzle=True))
    if as_puzzle is False:
        return ORDINARY
    if "loses" in dict(deal.claims):
        return PUZZLE
    return MIDGAME if deal.midgame else ORDINARY


def kind_of_filter(deal_filter: DealFilter) -> Kind:
    """Return the kind for a deal that `deal_filter` found."""
    if deal_filter.puzzle:
        kind = PUZZLE
    elif deal_filter.day:
        kind = DAILY
    else:
        kind = GRADED if deal_filter.grade else ORDINARY
    return replace(kind, next_deal=deal_filter.without_day())
