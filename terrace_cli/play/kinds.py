"""What kind of game is being played, and who is playing it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from terrace_cli.game.record import Deal
from terrace_cli.solver.picks.deal_filter import DealFilter


class Player(Enum):
    PERSON = auto()
    """At a terminal. Only a person's games are saved and counted."""
    SCRIPT = auto()
    """Piped lines, which are answered in text."""
    PROGRAM = auto()
    """Piped lines, which are answered in JSON. A program is asked no question."""


@dataclass(frozen=True)
class Kind:
    """How a game is played. It is decided when the game begins, and stored with it."""

    name: str
    has_referee: bool = False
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
PUZZLE = Kind("puzzle", has_point=True, has_referee=True)
LESSON = Kind("lesson", has_point=True)
FOLLOWED = Kind("followed", is_followed=True)
KINDS = {kind.name: kind for kind in (ORDINARY, DAILY, GRADED, MIDGAME, PUZZLE, FOLLOWED)}


def kind_of_deal(deal: Deal, player: Player, as_puzzle: bool | None = None) -> Kind:
    """Return the kind for a deal that was named. `as_puzzle` is the player's choice, if any."""
    if deal.unknown_count:
        return FOLLOWED
    if as_puzzle:
        return kind_of_filter(DealFilter(puzzle=True))
    if as_puzzle is False or player is not Player.PERSON:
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
