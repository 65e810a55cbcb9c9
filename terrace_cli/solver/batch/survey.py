"""Have a player attempt the deals of many seeds, or several players or rules side by side."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from terrace_cli.game.moves import FOUNDATION, PLACE_NAMES
from terrace_cli.game.opening import deal
from terrace_cli.game.position import Position
from terrace_cli.game.rules import Rules
from terrace_cli.solver.answers import Solution, Verdict
from terrace_cli.solver.players import Player, solution_json

Row = dict[str, Any]
"""One deal's result, as a survey's file has it."""
Task = tuple[int, int]
"""A seed, and the index of the survey that wants it; plain numbers, which any worker can read."""


class Bot(Protocol):
    """Somebody's own player. It has no budget, and `str` gives its name."""

    @property
    def verdicts(self) -> tuple[Verdict, ...]: ...

    def play(self, game: str, position: Position) -> Solution: ...


@dataclass(frozen=True)
class Survey:
    game: str
    rules: Rules
    player: Player | Bot
    budget: int | None = None
    """None stands for the player's default, if it has one."""

    @property
    def budget_in_force(self) -> int | None:
        if isinstance(self.player, Player):
            return self.budget or self.player.default_budget
        return None

    def result(self, seed: int) -> Row:
        start = deal(self.rules, seed)
        if isinstance(self.player, Player):
            solution = self.player.attempt(start, self.budget or self.player.default_budget)
        else:
            solution = self.player.play(self.game, start)
        row = {"seed": seed, "game": self.game, **self.settings(), **solution_json(solution)}
        return row | {"score": score_after(start, row["moves"])}

    def settings(self) -> dict[str, Any]:
        """All that decides a seed's verdict, as a row states it."""
        player, budget = str(self.player), self.budget_in_force
        return {"player": player, "budget": budget, "rules": self.rules.as_dict()}


def run_task(surveys: Sequence[Survey], task: Task) -> tuple[int, Row]:
    seed, index = task
    return index, surveys[index].result(seed)


def score_after(start: Position, moves: Iterable[str]) -> int:
    """Only a move sends a card to a foundation, and none comes back, so none need be played."""
    return start.score + sum(move.endswith(f"-{PLACE_NAMES[FOUNDATION]}") for move in moves)
