"""What the solver and the fair player say of a position or a game, as the commands say it."""

import operator
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from terrace_cli.api.games import Game
from terrace_cli.api.positions import Move, Position, View
from terrace_cli.solver.answers import FAIR_BUDGET, SOLVER_BUDGET
from terrace_cli.solver.players import solution_json

Verdict = Literal["winnable", "unwinnable", "unknown"]
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...]
    positions: int
    seconds: float
    reason: str | None = None
    """Why there is no win, if the verdict is "unwinnable"."""


@dataclass(frozen=True)
class Choice:
    """A legal move, and the chance of a win once it is chosen."""

    move: Move
    chance: float
    verdict: Verdict | None = None
    """The solver's on the position after the move; only with `peek`."""


@dataclass(frozen=True)
class Hint:
    move: Move | None
    """None when the game is won or lost."""
    why: str
    chance: float
    rough: bool = False
    """Whether the chances are only rough, as under custom rules."""
    moves: tuple[Choice, ...] = ()
    """Every legal move, best first; only with `all_moves`."""


@dataclass(frozen=True)
class Mistake:
    move_number: int
    move: Move
    better: Move
    cost: float
    why: str


@dataclass(frozen=True)
class Review:
    chances: tuple[float, ...]
    """Before the first move, and after each."""
    luck: float
    skill: float
    mistakes: tuple[Mistake, ...]
    """The costliest first."""
    move_number: int | None
    """The first move proven fatal, from 1; 0 if the deal was unwinnable; None if none is."""
    move: Move | None
    instead: Move | None
    """A move in its place that is proven to win."""
    certain: bool
    rough: bool = False


def solve(position: Position, budget: int = SOLVER_BUDGET) -> Solution:
    """Whether `position` can be won with every card known, from `budget` positions at most."""
    from terrace_cli.solver.solve import solve as search

    if not isinstance(position, Position):
        raise TypeError(f"the solver needs a Position, not {type(position).__name__}")
    found = search(position._state, _checked(budget))
    answer, moves = solution_json(found), tuple(map(Move, found.moves))
    return Solution(answer["verdict"], moves, found.positions, found.seconds, answer.get("reason"))


def hint(
    position: Position | View | Game,
    budget: int | None = None,
    *,
    all_moves: bool = False,
    peek: bool = False,
) -> Hint:
    """A good move, the reason for it and the chance of a win, from what a player can see.

    With `peek` the move is the solver's, which needs the stock and so takes no `View`.
    """
    from terrace_cli.show.advice import advice_json
    from terrace_cli.solver.advice import advise, advise_peeking

    if not isinstance(position, Position | View | Game):
        raise TypeError(f"a hint needs a Position, View or Game, not {type(position).__name__}")
    if budget is None:
        budget = SOLVER_BUDGET if peek else FAIR_BUDGET
    if peek:
        if isinstance(position, View):
            raise TypeError("a View holds no stock to peek into")
        game = position if isinstance(position, Game) else Game(position)
        advice = advise_peeking(game._record, _checked(budget), all_moves=all_moves)
    else:
        view = (position.end if isinstance(position, Game) else position)._state.view
        if view.has_turned_blindly:
            raise ValueError("this view has turned a card that it cannot see, so there is no hint")
        advice = advise(view, _checked(budget), all_moves=all_moves)
    return _from_json(Hint, advice_json(advice))


def review(game: Game, budget: int = SOLVER_BUDGET) -> Review:
    """Luck, skill and mistakes by what could be seen, and the move that lost with hindsight."""
    from terrace_cli.show.review import review_json
    from terrace_cli.solver.analysis import analyse
    from terrace_cli.solver.review import review as look_back

    if not isinstance(game, Game):
        raise TypeError(f"a review needs a Game, not {type(game).__name__}")
    hindsight = look_back(game._record, _checked(budget))
    return _from_json(Review, review_json(analyse(game._record), hindsight))


def _checked(budget: int) -> int:
    if operator.index(budget) < 1:
        raise ValueError("a budget is at least 1")
    return operator.index(budget)


def _from_json(kind: type[Answer], answer: dict[str, Any]) -> Answer:
    """A command's JSON object as the class of the same members."""
    names = answer.keys() & kind.__annotations__.keys()
    return kind(**{name: _member(name, answer[name]) for name in names})


def _member(name: str, value: Any) -> Any:
    match name:
        case "move" | "better" | "instead":
            return value and Move(value)
        case "moves":
            return tuple(_from_json(Choice, each) for each in value)
        case "mistakes":
            return tuple(_from_json(Mistake, each) for each in value)
        case "chances":
            return tuple(value)
    return value
