"""Who can play a deal: the two players that search, the simple ones, and users' bots."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from terrace_cli.game.position import Position
from terrace_cli.game.record import Record
from terrace_cli.players.simple import SimplePlayer
from terrace_cli.solver.answers import FAIR_BUDGET, SOLVER_BUDGET, Solution, Verdict


class SearchPlayer(StrEnum):
    """A player that searches, within a budget: one knows every card, and one sees only views."""

    PERFECT = "perfect"
    FAIR = "fair"

    @property
    def default_budget(self) -> int:
        return SOLVER_BUDGET if self is SearchPlayer.PERFECT else FAIR_BUDGET

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """Every verdict that this player can reach."""
        if self is SearchPlayer.PERFECT:
            return Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN
        return Verdict.WON, Verdict.LOST


class Bot(Protocol):
    """A player without a budget. `str` gives its name."""

    @property
    def verdicts(self) -> tuple[Verdict, ...]: ...

    def play(self, game: str, position: Position) -> Solution: ...


AnyPlayer = SearchPlayer | Bot
BUILT_IN: dict[str, AnyPlayer] = {str(player): player for player in (*SearchPlayer, *SimplePlayer)}


@dataclass(frozen=True)
class Forfeit(Solution):
    """A game that a user's bot lost by a fault."""

    fault: str = ""
    """What the bot did wrong."""
    traceback: str | None = None
    """Python's report, if the bot raised an exception."""


def is_users_bot(player: AnyPlayer) -> bool:
    return str(player) not in BUILT_IN


def budget_of(player: AnyPlayer, budget: int | None) -> int | None:
    """Return `budget` or the player's default, or None for a player that does not search."""
    return budget or player.default_budget if isinstance(player, SearchPlayer) else None


def attempt(player: AnyPlayer, record: Record, budget: int | None = None) -> Solution:
    """Have `player` play on from the end of `record`."""
    record.end.require_known()
    if not isinstance(player, SearchPlayer):
        return player.play(record.deal.game, record.end)
    from terrace_cli.players.fair import play_out
    from terrace_cli.solver.solve import solve

    search = solve if player is SearchPlayer.PERFECT else play_out
    return search(record.end, budget or player.default_budget)
