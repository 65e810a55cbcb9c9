"""Have one player attempt the deals of many seeds."""

from dataclasses import dataclass
from typing import Any

from terrace_cli.game.opening import deal
from terrace_cli.game.rules import Rules
from terrace_cli.solver.players import Player, solution_json

Result = dict[str, Any]


@dataclass(frozen=True)
class Survey:
    game: str
    rules: Rules
    player: Player
    budget: int

    def result(self, seed: int) -> Result:
        solution = self.player.attempt(deal(self.rules, seed), self.budget)
        return {"seed": seed, "game": self.game, **self.settings(), **solution_json(solution)}

    def settings(self) -> dict[str, Any]:
        """All that decides a seed's verdict, as a result states it."""
        return {"player": self.player.value, "budget": self.budget, "rules": self.rules.as_dict()}
