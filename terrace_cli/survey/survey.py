"""One player's results on the deals of many seeds, under one set of rules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from terrace_cli.errors import TerraceError
from terrace_cli.game.moves import FOUNDATION, PLACE_NAMES, written_move
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules import Rules
from terrace_cli.players.lineup import AnyPlayer, attempt, budget_of
from terrace_cli.solver.answers import Solution
from terrace_cli.text import quoted

Row = dict[str, Any]
"""One deal's result, as a survey's file has it."""
ToJson = Callable[[Solution], Row]
"""Writes a solution as the start of a row. It is passed in, as a row holds words."""
Task = tuple[int, int]
"""A seed, and the index of the survey that wants it; plain numbers, which any worker can read."""


@dataclass(frozen=True)
class Survey:
    """A game, its rules, a player and a budget. With the seeds, these decide the results."""

    game: str
    rules: Rules
    player: AnyPlayer
    budget: int | None = None
    """None stands for the player's default, if it has one."""

    @property
    def budget_in_force(self) -> int | None:
        return budget_of(self.player, self.budget)

    def result(self, seed: int, to_json: ToJson) -> Row:
        """Play the deal of `seed`, and return its row."""
        deal = Deal.of_seed(self.game, self.rules, seed)
        solution = attempt(self.player, Record(deal), self.budget)
        row = {"seed": seed, "game": self.game, **self.settings(), **to_json(solution)}
        return row | {"score": score_after(deal.start, row["moves"])}

    def settings(self) -> dict[str, Any]:
        """Return the player, the budget and the rules, as a row of the file has them."""
        player, budget = str(self.player), self.budget_in_force
        settings = {"player": player, "budget": budget, "rules": self.rules.as_dict()}
        version = getattr(self.player, "version", None)  # only a user's bot has one
        return settings | {"version": version} if version else settings

    def record(self, seed: int, written_moves: Iterable[str]) -> Record:
        """Return the game of a row's moves. Raises `TerraceError` if one of them is illegal."""
        deal = Deal.of_seed(self.game, self.rules, seed)
        position, moves = deal.start, []
        for text in written_moves:
            move = written_move(text)
            if move is None or move not in position.legal:
                raise TerraceError(f"the row of seed {seed} has an illegal move, {quoted(text)}")
            position = position.after(move)
            moves.append(move)
        return Record(deal, tuple(moves), position)


def run_task(surveys: Sequence[Survey], to_json: ToJson, task: Task) -> tuple[int, Row]:
    """Return the index of the task's survey, and its row."""
    seed, index = task
    return index, surveys[index].result(seed, to_json)


def score_after(start: Position, moves: Iterable[str]) -> int:
    """Return the score after `moves`, by counting those that go to a foundation."""
    return start.score + sum(move.endswith(f"-{PLACE_NAMES[FOUNDATION]}") for move in moves)
