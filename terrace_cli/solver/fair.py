"""The fair player: it chooses from a view of the position that holds nothing hidden."""

from collections import deque
from dataclasses import dataclass, replace
from operator import attrgetter
from time import perf_counter

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move, is_tableau
from terrace_cli.game.position import Position
from terrace_cli.solver.answers import FAIR_BUDGET, Solution, Verdict
from terrace_cli.solver.core.codes import DRAW, NONE
from terrace_cli.solver.core.explorer import Explorer
from terrace_cli.solver.core.net import Judge, Net
from terrace_cli.solver.core.pruning import Pruning
from terrace_cli.solver.core.state import State, state_of
from terrace_cli.solver.lines import decode, encode, replay
from terrace_cli.solver.solve import search
from terrace_cli.solver.weights import fair_net

# How many budgets may go into checking that a run of tableau moves comes to an end.
_PATIENCE = 3
# Far less than the solver's, so that a small budget sees many cards ahead.
_EFFORT = 8
# Ten times what the engine looks through before it calls a game still playing.
_MOST_ARRANGEMENTS = 20_000


@dataclass(frozen=True)
class View:
    """What the player sees: the position, with the stock sorted while its order is hidden."""

    position: Position

    @classmethod
    def of(cls, position: Position) -> "View":
        if position.stock_seen:
            return cls(position)
        return cls(replace(position, stock=tuple(sorted(position.stock, key=attrgetter("index")))))


def plan(view: View, budget: int = FAIR_BUDGET) -> tuple[Move, ...]:
    """The move to make, then those meant to follow it; none if the game is over."""
    if view.position.status is not Status.PLAYING:
        return ()
    return replay(view.position, _Player(budget).line(view.position))[0]


def play_out(position: Position, budget: int = FAIR_BUDGET) -> Solution:
    """Play to the end, choosing each move afresh from the view, just as hints do."""
    start = perf_counter()
    player = _Player(budget)
    moves = []
    while position.status is Status.PLAYING and (line := player.line(View.of(position).position)):
        moves.append(decode(position, line[0]))
        position = position.after(moves[-1])
    verdict = Verdict.WON if position.status is Status.WON else Verdict.LOST
    return Solution(verdict, tuple(moves), player.positions, perf_counter() - start)


class _Player:
    """Chooses moves. It remembers nothing but how many positions it has searched."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.positions = 0

    def line(self, seen: Position) -> list[int]:
        """The best line, unless choosing afresh after each move would go round in circles.

        Only tableau moves can be taken back. If the choices from here make progress within a
        set amount of search, so do the choices from the next position. If not, the move made
        brings the nearest progress one move nearer. So there is no loop, with nothing remembered.
        """
        limit = self.positions + _PATIENCE * max(self.budget, 10)
        best = line = self.best_line(seen)
        position = seen
        while line:
            move = decode(position, line[0])
            if _progresses(position, move):
                return best
            if self.positions >= limit:
                break
            position = position.after(move)
            line = self.best_line(position)
        return max(_quickest_progress(seen), key=lambda line: _value_after(seen, line), default=[])

    def best_line(self, seen: Position) -> list[int]:
        root = _blind_state(seen)
        if (safe := Pruning().safe_move(root)) != NONE:
            return [safe]
        if root.turn() != NONE and not root.list_moves():
            return [root.turn()]
        net = fair_net(seen.rules)
        return self.far_line(root, net) or self.line_to_next_card(root, net)

    def far_line(self, root: State, net: Net) -> list[int]:
        """With no card hidden: a win, or else the line that has got farthest and may yet win."""
        if root.blind or Pruning().doomed(root):
            return []
        explorer = Explorer(root, net, 2 * self.budget)
        sweeps = search(explorer, _EFFORT)
        self.positions += explorer.tree.count
        goal = sweeps.take_farthest() if explorer.winner == NONE else explorer.winner
        return [] if goal == NONE else explorer.tree.line_to(goal)

    def line_to_next_card(self, root: State, net: Net) -> list[int]:
        explorer = Explorer(root, net, self.budget)
        stop = explorer.best_stop()
        self.positions += explorer.tree.count
        if stop == NONE:
            return []
        end = State(root.frame)
        explorer.tree.load(stop, end)
        line = explorer.tree.line_to(stop)
        return line if end.waiting or end.turn() == NONE else [*line, end.turn()]


def _progresses(position: Position, move: Move) -> bool:
    """Whether the move is other than from pile to pile, or sets off a fill."""
    if not (is_tableau(move.source) and is_tableau(move.target)):
        return True
    return len(position.after(move).tableau[move.source]) == len(position.tableau[move.source])


def _quickest_progress(start: Position) -> list[list[int]]:
    """The lines that make progress from the nearest arrangement that allows any."""
    queue: deque[tuple[Position, list[int]]] = deque([(start, [])])
    arrangements = {tuple(sorted(start.tableau))}
    while queue and len(arrangements) < _MOST_ARRANGEMENTS:
        position, line = queue.popleft()
        if moves := [move for move in position.legal if _progresses(position, move)]:
            return [[*line, encode(move)] for move in moves]
        for move in position.legal:
            after = position.after(move)
            if (arrangement := tuple(sorted(after.tableau))) not in arrangements:
                arrangements.add(arrangement)
                queue.append((after, [*line, encode(move)]))
    return []


def _value_after(seen: Position, line: list[int]) -> tuple[bool, int]:
    """Whether `line` leaves a win possible, and the net's value, short of turning a card."""
    state = _blind_state(seen)
    for code in line:
        if code != DRAW:
            state.play(code)
    return not Pruning().doomed(state), Judge(fair_net(seen.rules)).value(state)


def _blind_state(seen: Position) -> State:
    state = state_of(seen)
    state.blind = bool(seen.stock) and not seen.stock_seen
    return state
