"""The fair player: it chooses from a view of the position that holds nothing hidden.

Each choice depends on the view alone, and on no earlier choice, so hints play this player's game.
"""

from functools import cached_property
from time import perf_counter
from typing import NamedTuple

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position, View
from terrace_cli.game.shuffle import shuffled
from terrace_cli.solver.answers import FAIR_BUDGET, Solution, Verdict
from terrace_cli.solver.core import (
    Evaluator,
    Explorer,
    Lookahead,
    Pruning,
    Search,
    State,
    chance_of,
    state_of,
)
from terrace_cli.solver.core.constants import CERTAIN, DRAW, NONE, PLACE_BITS, REDEAL, SURE_LOG_ODDS
from terrace_cli.solver.core.inputs import VALUE_SCALE
from terrace_cli.solver.lines import decode, encode, replay
from terrace_cli.solver.nets import fair_net
from terrace_cli.solver.way_out import way_out

# The most positions searched between two draws; the rest of a budget goes to looking ahead.
_NEAR_BUDGET = 400
# Outside these values the game is all but decided, and looking further seldom changes it.
_HOPELESS, _CONFIDENT = -3 * VALUE_SCALE, 4 * VALUE_SCALE
_SURE = SURE_LOG_ODDS * VALUE_SCALE
# How many moves are rehearsed to see that a shift serves its purpose.
_PATIENCE = 12
# Far less than the solver's, so that a small budget sees many cards ahead.
_EFFORT = 8


class Estimate(NamedTuple):
    """What the net makes of a view, before calibration."""

    chance: float
    """0 or 1 only where the searches have settled the game."""
    blind: bool


def plan(view: View, budget: int = FAIR_BUDGET) -> tuple[Move, ...]:
    """The move to make, then those meant to follow it; none if the game is over."""
    if view.status is not Status.PLAYING:
        return ()
    return replay(view, (_Player(view, budget).choose() or _Choice(way_out(view))).line)[0]


def play_out(position: Position, budget: int = FAIR_BUDGET) -> Solution:
    """Play to the end, making just the moves that hints would give."""
    start = perf_counter()
    moves: list[Move] = []
    searched = 0
    player = _Player(position.view, budget)
    while player.state.turn() != NONE or position.status is Status.PLAYING:
        line, firm = player.choose() or _Choice(way_out(position.view))
        for code in line[:firm]:
            moves.append(decode(position, code))
            position = position.after(moves[-1])
            player.state.play(code)
        if player.state.blind and (player.state.waiting or code == DRAW):
            searched += player.searched
            player = _Player(position.view, budget, player.evaluator)
    verdict = Verdict.WON if position.status is Status.WON else Verdict.LOST
    return Solution(verdict, tuple(moves), searched + player.searched, perf_counter() - start)


def estimate(view: View, moves: tuple[Move, ...], budget: int = FAIR_BUDGET) -> Estimate:
    """How the game stands if `moves` are made, up to the first hidden card that they turn."""
    player = _Player(view, budget)
    if player.state.blind:
        return Estimate(player.blind_chance(list(map(encode, moves))) / CERTAIN, blind=True)
    return Estimate(player.open_chance() / CERTAIN, blind=False)


class _Choice(NamedTuple):
    line: list[int]
    firm: int = 1
    """How many of its moves are known to be what choosing afresh would give."""


class _Player:
    """Chooses moves for `state`, from one view until the next hidden card is turned."""

    def __init__(self, view: View, budget: int, evaluator: Evaluator | None = None) -> None:
        """An `evaluator` may be handed on within one game."""
        self.view = view
        self.budget = budget
        self.searched = 0
        self.state = state_of(view)
        self.root = State(self.state.frame)
        self.pruning = Pruning()
        self.evaluator = evaluator or Evaluator(fair_net(view.rules))
        self.near = Explorer(self.root, self.evaluator, min(budget, _NEAR_BUDGET))

    @cached_property
    def lookahead(self) -> Lookahead:
        return Lookahead(self.state.frame, self.evaluator, shuffled(self.view.unseen, 0))

    def choose(self) -> _Choice | None:
        """The best line, unless it starts with a shift that later choices would leave idle."""
        line = self.best_line(self.state)
        if line and not self.leads_on(line[0]):
            if rehearsed := self.rehearse(line):
                return rehearsed
            line = self.best_line(self.state, may_shift=False)
        return _Choice(line) if line and self.leads_on(line[0]) else None

    def leads_on(self, move: int) -> bool:
        """Whether `move` can be no part of a loop.

        A move that empties a pile is undone only by a shift into the space. That is made only
        with progress to follow, or as a way out where no card can be turned.
        """
        if self.state.is_shift(move):
            return False
        if self.state.turn() != NONE or not self.state.frame.pile_fills_space:
            return True
        self.root.copy(self.state)
        self.root.play(move)
        return self.root.progress() > self.state.progress()

    def rehearse(self, line: list[int]) -> _Choice | None:
        """Choose afresh after each move, until progress is made and each uncovered card has moved.

        If that succeeds from here, it does from each position on the way, so those are the moves
        that will be played: no shift is idle, and there is no loop.
        """
        state = State(self.state.frame)
        state.copy(self.state)
        played: list[int] = []
        uncovered: set[tuple[int, int]] = set()
        while line and len(played) < _PATIENCE:
            move, progress = line[0], state.progress()
            source = move >> PLACE_BITS
            uncovered.discard((source, state.size_of(source)))
            if state.is_shift(move):
                uncovered.add((source, state.size_of(source) - 1))
            state.play(move)
            if state.progress() > progress and not uncovered:
                return _Choice(played + line, len(played) + 1)
            if state.waiting or move in (DRAW, REDEAL):
                break
            played.append(move)
            line = self.best_line(state)
        return None

    def best_line(self, state: State, may_shift: bool = True) -> list[int]:
        if (safe := self.pruning.safe_move(state)) != NONE:
            return [safe]
        if state.turn() != NONE and not state.list_moves():
            return [state.turn()]
        self.root.copy(state)
        near = self.near
        near.may_shift_first = may_shift
        stop = near.best_stop()
        self.searched += near.tree.count
        if stop == NONE:
            return []
        value = near.stops.value
        if stop != near.winner and value <= _SURE and not self.pruning.doomed(state):
            if not state.blind:
                far, goal = self.search_far(may_shift)
                if goal != NONE and (line := far.tree.line_to(goal)):
                    return line
            elif _HOPELESS < value < _CONFIDENT and near.stops.size and self.budget > _NEAR_BUDGET:
                stop = self.lookahead.choose(near, stop, self.budget - _NEAR_BUDGET)
                self.searched += self.lookahead.spent
        line = near.tree.line_to(stop)
        near.tree.load(stop, self.root)
        return line if self.root.waiting or self.root.turn() == NONE else [*line, self.root.turn()]

    def search_far(self, may_shift: bool = True) -> tuple[Explorer, int]:
        """With no card hidden: a win, or else the node that has got farthest and may yet win."""
        far = Explorer(self.root, self.evaluator, 2 * self.budget)
        far.may_shift_first = may_shift
        # The hashes of a thorough search differ with the view that this player started from.
        sweeps = Search(far, _EFFORT, thorough=False)
        sweeps.run(far.tree.limit + 1)
        self.searched += far.tree.count
        return far, sweeps.take_farthest() if far.winner == NONE else far.winner

    def blind_chance(self, line: list[int]) -> int:
        """The mean over every next card, so that a move which can wait costs nothing by waiting."""
        state = self.state
        while line and line[0] != DRAW and not state.waiting:
            state.play(line.pop(0))
        if self.pruning.doomed(state):
            return 0
        if not line and not state.waiting:
            self.root.copy(state)
            self.near.tree.load(self.near.best_stop(), state)
        outlook = self.lookahead.outlook(state, 1)
        if outlook or state.frame.hidden > 1:
            return max(outlook, 1)
        # A quick look that finds no way on proves nothing, and the last card is no secret.
        state.reveal()
        return self.open_chance()

    def open_chance(self) -> int:
        self.root.copy(self.state)
        if self.pruning.doomed(self.root):
            return 0
        far, _ = self.search_far()
        if far.winner != NONE:
            return CERTAIN
        if not far.overflowed or self.near.best_stop() == NONE:
            return 0
        return CERTAIN if self.near.winner != NONE else chance_of(self.near.stops.value)
