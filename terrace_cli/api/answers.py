"""The answers of the solver and the coach, with the same members as the commands' JSON."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, Literal, cast

from terrace_cli.api.games import Game
from terrace_cli.api.positions import Move, Position, View
from terrace_cli.coach import answers as coach
from terrace_cli.game import moves as engine_moves
from terrace_cli.game import position as engine
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.show.coach.advice import DIGITS
from terrace_cli.show.coach.phrasing import phrase
from terrace_cli.solver import answers
from terrace_cli.solver.answers import FAIR_BUDGET, SOLVER_BUDGET
from terrace_cli.solver.unwinnable import cause_of_verdict
from terrace_cli.text import listed

Verdict = Literal["winnable", "unwinnable", "unknown"]
Effort = Literal["quick", "normal", "deep"]
Severity = Literal["inaccuracy", "mistake", "blunder"]


@dataclass(frozen=True)
class Solution:
    """The solver's verdict, the moves that win if there are any, and the work that it took."""

    verdict: Verdict
    moves: tuple[Move, ...]
    positions: int
    seconds: float
    reason: str | None = None
    """Why there is no win, if the verdict is "unwinnable"."""


@dataclass(frozen=True)
class Chance:
    """How often good play wins without seeing the stock, and the margin of error, from 0 to 1."""

    chance: float
    margin: float


@dataclass(frozen=True)
class Choice:
    """A legal move, and the chance of a win once it is chosen."""

    move: Move
    chance: float
    verdict: Verdict | None = None
    """The solver's verdict on the position after the move; only with `peek`."""
    margin: float = 0.0


class _OnDemand:
    """A dataclass field that takes a number, or a function to call for it when it is first read."""

    def __init__(self, default: float | None = None) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, instance: object, value: float | Callable[[], float]) -> None:
        vars(instance)[self._name] = value

    def __get__(self, instance: object, owner: type | None = None) -> float:
        if instance is None:  # `dataclass` asks the class for the default
            if self._default is None:
                raise AttributeError(self._name)
            return self._default
        members = vars(instance)
        if callable(members[self._name]):
            members[self._name] = members[self._name]()
        return cast(float, members[self._name])


@dataclass(frozen=True)
class Hint:
    """A good move, the reason for it, and the chance of a win.

    The rollouts are played when `chance` or `margin` is first read, so the move alone is quick.
    """

    move: Move | None
    """None when the game is won or lost."""
    why: str
    chance: _OnDemand = _OnDemand()
    rough: bool = False
    """Whether the chances are only rough, as under custom rules."""
    moves: tuple[Choice, ...] = ()
    """Every legal move, best first; only with `all_moves`."""
    margin: _OnDemand = _OnDemand(0.0)


@dataclass(frozen=True)
class Mistake:
    """A move that is confirmed to cost at least 5 points of the chance of winning."""

    move_number: int
    move: Move
    better: Move
    cost: float
    why: str
    margin: float = 0.0
    """The margin of `cost`."""
    severity: Severity = "mistake"
    line: tuple[Move, ...] = ()
    """`better` and the moves that follow it, as far as the next hidden card."""
    reason: str = "unexplained"
    """A stable code for the kind of mistake."""
    cards: tuple[str, ...] = ()
    """The cards that the reason is about."""


@dataclass(frozen=True)
class Review:
    """A game judged by what could be seen, and then with every card known."""

    chances: tuple[float, ...]
    """The chance before the first move, and after each."""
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
    margins: tuple[float, ...] = ()
    """One for each of `chances`."""


def solve(position: Position | View, budget: int = SOLVER_BUDGET) -> Solution:
    """Return whether `position` can be won with every card known, from `budget` positions at most.

    A `View` will do if it hides no card.
    """
    from terrace_cli.solver.solve import solve as search

    if not isinstance(position, Position | View):
        raise TypeError(f"the solver needs a Position, not {type(position).__name__}")
    state = position._state
    if isinstance(state, engine.View):
        if state.unseen:
            raise TypeError("the solver needs a Position, not View: solve view.sample(rng) instead")
        state = with_hidden_cards(state, ())
    found = search(state, _checked_budget(budget))
    is_lost = found.verdict is answers.Verdict.UNWINNABLE
    reason = phrase(cause_of_verdict(found)) if is_lost else None
    moves = tuple(map(Move, found.moves))
    return Solution(_verdict(found.verdict), moves, found.positions, found.seconds, reason)


def chance(position: Position | View | Game, *, effort: Effort = "normal") -> Chance:
    """Return the chance of a win that a hint gives, from what a player can see."""
    return _chance(_view(position, "chance"), _checked_effort(effort))


def hint(
    position: Position | View | Game,
    budget: int | None = None,
    *,
    all_moves: bool = False,
    peek: bool = False,
    effort: Effort = "normal",
) -> Hint:
    """Return a good move, the reason for it and the chance of a win, from what a player can see.

    With `peek` the move is the solver's, which needs the stock and so takes no `View`.
    """
    from terrace_cli.coach.advice import advise, advise_peeking

    if peek and isinstance(position, View):
        raise TypeError("a View holds no stock to peek into")
    view, level = _view(position, "hint"), _checked_effort(effort)
    default = SOLVER_BUDGET if peek else FAIR_BUDGET
    budget = _checked_budget(default if budget is None else budget)
    if peek:
        game = Game(position) if isinstance(position, Position) else cast(Game, position)
        advice = advise_peeking(game._record, budget, all_moves=all_moves, effort=level)
    elif all_moves:
        advice = advise(view, budget, all_moves=True, effort=level)
    else:
        return _hint_with_chance_on_demand(view, budget, level)
    value, margin = _rounded(advice.chance)
    choices = tuple(map(_choice, advice.choices or ()))
    why = phrase(advice.hint.why)
    return Hint(_move(advice.hint.move), why, value, advice.is_rough, choices, margin)


def review(
    game: Game, budget: int = SOLVER_BUDGET, *, effort: Effort = "normal", jobs: int | None = 1
) -> Review:
    """Return luck, skill and mistakes by what could be seen, and the move that lost in hindsight.

    `jobs` is the number of processes to use, or None for one on each core.
    """
    from terrace_cli.coach.review import review as review_record
    from terrace_cli.show.coach.review import luck_and_skill

    if not isinstance(game, Game):
        raise TypeError(f"a review needs a Game, not {type(game).__name__}")
    if jobs is not None and operator.index(jobs) < 1:
        raise ValueError("jobs is at least 1, or None for every core")
    analysis, hindsight = review_record(
        game._record, _checked_budget(budget), effort=_checked_effort(effort), jobs=jobs
    )
    chances, margins = zip(*map(_rounded, analysis.chances), strict=True)
    luck, skill = luck_and_skill(analysis)
    return Review(
        chances=chances,
        margins=margins,
        luck=luck,
        skill=skill,
        mistakes=tuple(map(_mistake, analysis.mistakes)),
        move_number=hindsight.move_number,
        move=_move(hindsight.move),
        instead=_move(hindsight.instead),
        certain=hindsight.certain,
        rough=analysis.is_rough,
    )


def _hint_with_chance_on_demand(view: engine.View, budget: int, effort: coach.Effort) -> Hint:
    from terrace_cli.coach.advice import hint as fair_hint
    from terrace_cli.coach.chance import is_rough

    found = fair_hint(view, budget)
    value, margin = (partial(_chance_member, view, effort, name) for name in ("chance", "margin"))
    return Hint(_move(found.move), phrase(found.why), value, is_rough(view.rules), (), margin)


def _chance_member(view: engine.View, effort: coach.Effort, name: str) -> float:
    return cast(float, getattr(_chance(view, effort), name))


@lru_cache(maxsize=16)  # a hint's chance and its margin come from the same rollouts
def _chance(view: engine.View, effort: coach.Effort) -> Chance:
    from terrace_cli.coach.chance import chance as chance_of

    return Chance(*_rounded(chance_of(view, effort)))


def _view(position: Position | View | Game, answer: str) -> engine.View:
    """Return what the player sees. `answer` names what was asked for, in any error."""
    if not isinstance(position, Position | View | Game):
        raise TypeError(f"a {answer} needs a Position, View or Game, not {type(position).__name__}")
    view = (position.end if isinstance(position, Game) else position)._state.view
    if view.has_turned_blindly:
        raise ValueError(f"this view has turned a card that it cannot see, so there is no {answer}")
    return view


def _checked_budget(budget: int) -> int:
    if operator.index(budget) < 1:
        raise ValueError("a budget is at least 1")
    return operator.index(budget)


def _checked_effort(effort: str) -> coach.Effort:
    if effort not in tuple(coach.Effort):
        raise ValueError(f"an effort is {listed(coach.Effort, 'or')}, not {effort!r}")
    return coach.Effort(effort)


def _rounded(chance: coach.Chance) -> tuple[float, float]:
    return round(chance.value, DIGITS), round(chance.margin, DIGITS)


def _move(move: engine_moves.Move | None) -> Move | None:
    return Move(move) if move else None


def _verdict(verdict: answers.Verdict) -> Verdict:
    return cast(Verdict, verdict.value)


def _choice(choice: coach.Choice) -> Choice:
    value, margin = _rounded(choice.chance)
    verdict = _verdict(choice.verdict) if choice.verdict else None
    return Choice(Move(choice.move), value, verdict, margin)


def _mistake(mistake: coach.Mistake) -> Mistake:
    from terrace_cli.show.coach.review import mistake_json

    members: dict[str, Any] = mistake_json(mistake)
    members |= {"move": Move(mistake.move), "better": Move(mistake.better)}
    members |= {"line": tuple(map(Move, mistake.line)), "cards": tuple(members["cards"])}
    return Mistake(**members)
