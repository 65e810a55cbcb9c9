"""The fair player: it chooses from a view of the position that holds nothing hidden.

Each choice depends on the view alone, and on no earlier choice, so hints play this player's game.
"""

from collections.abc import Iterator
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
    Jamming,
    Lookahead,
    Pruning,
    Search,
    State,
    state_of,
)
from terrace_cli.solver.core.constants import DRAW, NONE, PLACE_BITS, REDEAL, SURE_LOG_ODDS
from terrace_cli.solver.core.value.inputs import VALUE_SCALE
from terrace_cli.solver.ending import (
    is_ending,
    is_proven_winnable,
    known_position,
    solve_ending,
    winning_line,
)
from terrace_cli.solver.lines import decode, replay
from terrace_cli.solver.nets import fair_net
from terrace_cli.solver.way_out import way_out

# The most positions searched between two draws; the rest of a budget goes to looking ahead.
NEAR_BUDGET = 400
# Outside these values the game is all but decided, and looking further seldom changes it.
_HOPELESS, _CONFIDENT = -3 * VALUE_SCALE, 4 * VALUE_SCALE
_SURE = SURE_LOG_ODDS * VALUE_SCALE
# How many moves are rehearsed to see that a shift serves its purpose.
_MOST_REHEARSED = 12
# Nodes expanded after each draw: far fewer than the solver's, so that a small budget sees far.
FAR_EXPANSIONS = 8


def plan(view: View, budget: int = FAIR_BUDGET) -> tuple[Move, ...]:
    """Return the move to make, then those meant to follow it; none if the game is over."""
    if view.status is not Status.PLAYING:
        return ()
    ending = known_position(view)
    if ending and _net_loses_the_win(ending, budget):
        return _until_hidden_card(view, winning_line(ending, budget))
    return replay(view, (_Player(view, budget).choose() or _Choice(way_out(view))).line)[0]


def play_out(position: Position, budget: int = FAIR_BUDGET) -> Solution:
    """Play to the end, making the moves that hints would give.

    Where hints need the solver to win an ending, this takes the solver's whole line. The moves may
    then differ, but asking again after each would take a hundred times as long.
    """
    start = perf_counter()
    moves: list[Move] = []
    positions, searched = [position], 0
    for move, after, work in _moves_by_net(position, budget):
        moves.append(move)
        positions.append(after)
        searched += work
    is_won = positions[-1].status is Status.WON
    ending = next((index for index, each in enumerate(positions) if is_ending(each)), None)
    if not is_won and ending is not None:
        solution = solve_ending(positions[ending], budget)
        searched += solution.positions
        if solution.moves:
            moves[ending:], is_won = solution.moves, True
    verdict = Verdict.WON if is_won else Verdict.LOST
    return Solution(verdict, tuple(moves), searched, perf_counter() - start)


def _net_loses_the_win(ending: Position, budget: int) -> bool:
    """Return whether the solver wins `ending`, but not once the net's moves have made progress.

    The answer is no from each position on the net's way too, so the two cannot undo each other.
    """
    if not is_proven_winnable(ending, budget):
        return False
    onwards = (after for _, after, _ in _moves_by_net(ending, budget))
    reached = next((after for after in onwards if after.progress > ending.progress), None)
    return reached is None or not is_proven_winnable(reached, budget)


def _until_hidden_card(view: View, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """Return `line` up to the first move that turns a face-down card, which a view cannot play."""
    for count, move in enumerate(line, 1):
        view = view.after(move)
        if view.has_turned_blindly:
            return line[:count]
    return line


def _moves_by_net(position: Position, budget: int) -> Iterator[tuple[Move, Position, int]]:
    """Yield the moves of a game without the solver, each with its result and the work it took."""
    player, counted = _Player(position.view, budget), 0
    while player.state.turn() != NONE or position.status is Status.PLAYING:
        line, firm = player.choose() or _Choice(way_out(position.view))
        for code in line[:firm]:
            move = decode(position, code)
            position = position.after(move)
            player.state.play(code)
            yield move, position, player.searched - counted
            counted = player.searched
        if player.state.blind and (player.state.waiting or code == DRAW):
            player, counted = _Player(position.view, budget, player.evaluator), 0


class _Choice(NamedTuple):
    line: list[int]
    firm: int = 1
    """How many of the first moves are sure to be chosen again from the positions on the way."""


class _Player:
    """Chooses moves for `state`, from one view until the next hidden card is turned."""

    def __init__(self, view: View, budget: int, evaluator: Evaluator | None = None) -> None:
        """The `evaluator` of an earlier view of the same game may be used again."""
        self.view = view
        self.budget = budget
        self.searched = 0
        self.state = state_of(view)
        self.root = State(self.state.frame)
        self.pruning = Pruning()
        self.jamming = Jamming()
        self.evaluator = evaluator or Evaluator(fair_net(view.rules))
        self.near = Explorer(self.root, self.evaluator, min(budget, NEAR_BUDGET))

    @cached_property
    def lookahead(self) -> Lookahead:
        return Lookahead(self.state.frame, self.evaluator, shuffled(self.view.unseen, 0))

    def choose(self) -> _Choice | None:
        """Return the best line whose first move cannot start a loop, or None."""
        line = self.best_line(self.state)
        if line and not self.cannot_loop(line[0]):
            if rehearsed := self.rehearse(line):
                return rehearsed
            line = self.best_line(self.state, may_shift=False)
        return _Choice(line) if line and self.cannot_loop(line[0]) else None

    def cannot_loop(self, move: int) -> bool:
        """Return whether `move` can be no part of a loop.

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
        while line and len(played) < _MOST_REHEARSED:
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
        if stop != near.winner and value <= _SURE and not self.is_proven_lost(state):
            if not state.blind:
                far, goal = self.search_far(may_shift)
                if goal != NONE and (line := far.tree.line_to(goal)):
                    return line
            elif _HOPELESS < value < _CONFIDENT and near.stops.size and self.budget > NEAR_BUDGET:
                stop = self.lookahead.choose(near, stop, self.budget - NEAR_BUDGET)
                self.searched += self.lookahead.spent
        line = near.tree.line_to(stop)
        near.tree.load(stop, self.root)
        return line if self.root.waiting or self.root.turn() == NONE else [*line, self.root.turn()]

    def is_proven_lost(self, state: State) -> bool:
        return self.pruning.has_stranded_card(state) or self.jamming.jammed(state)

    def search_far(self, may_shift: bool = True) -> tuple[Explorer, int]:
        """Search past the draws of a known stock. Return a won node, or else the farthest."""
        far = Explorer(self.root, self.evaluator, 2 * self.budget)
        far.may_shift_first = may_shift
        # The hashes of a thorough search differ with the view that this player started from.
        sweeps = Search(far, FAR_EXPANSIONS, thorough=False)
        sweeps.run(far.tree.limit + 1)
        self.searched += far.tree.count
        return far, sweeps.take_farthest() if far.winner == NONE else far.winner
