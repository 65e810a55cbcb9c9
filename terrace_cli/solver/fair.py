"""The fair player: it chooses from a view of the position that holds nothing hidden."""

from collections import deque
from time import perf_counter

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import TABLEAU, Move
from terrace_cli.game.position import Position, View
from terrace_cli.solver.answers import FAIR_BUDGET, Solution, Verdict
from terrace_cli.solver.core import Evaluator, Explorer, Net, Pruning, Search, State, state_of
from terrace_cli.solver.core.constants import DRAW, NONE
from terrace_cli.solver.lines import decode, encode, replay
from terrace_cli.solver.nets import fair_net

# How many budgets may go into checking that a run of tableau moves comes to an end.
_PATIENCE = 3
# Far less than the solver's, so that a small budget sees many cards ahead.
_EFFORT = 8


def plan(view: View, budget: int = FAIR_BUDGET) -> tuple[Move, ...]:
    """The move to make, then those meant to follow it; none if the game is over."""
    if view.status is not Status.PLAYING:
        return ()
    return replay(view, _Player(budget).line(view))[0]


def play_out(position: Position, budget: int = FAIR_BUDGET) -> Solution:
    """Play to the end, choosing each move afresh from the view, just as hints do."""
    start = perf_counter()
    player = _Player(budget)
    moves = []
    while position.status is Status.PLAYING and (line := player.line(position.view)):
        moves.append(decode(position, line[0]))
        position = position.after(moves[-1])
    verdict = Verdict.WON if position.status is Status.WON else Verdict.LOST
    return Solution(verdict, tuple(moves), player.positions, perf_counter() - start)


class _Player:
    """Chooses moves. It remembers nothing but how many positions it has searched."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.positions = 0

    def line(self, view: View) -> list[int]:
        """The best line, unless choosing afresh after each move would go round in circles.

        Only tableau moves can be taken back. If the choices from here make progress within a
        set amount of search, so do the choices from the next position. If not, the move made
        brings the nearest progress one move nearer. So there is no loop, with nothing remembered.
        """
        limit = self.positions + _PATIENCE * max(self.budget, 10)
        best = line = self.best_line(view)
        reached = view
        while line:
            move = decode(reached, line[0])
            if reached.makes_progress(move):
                return best
            if self.positions >= limit:
                break
            reached = reached.after(move)
            line = self.best_line(reached)
        return max(_quickest_progress(view), key=lambda line: _value_after(view, line), default=[])

    def best_line(self, view: View) -> list[int]:
        root = state_of(view)
        if (safe := Pruning().safe_move(root)) != NONE:
            return [safe]
        if root.turn() != NONE and not root.list_moves():
            return [root.turn()]
        net = fair_net(view.rules)
        return self.far_line(root, net) or self.line_to_next_card(root, net)

    def far_line(self, root: State, net: Net) -> list[int]:
        """With no card hidden: a win, or else the line that has got farthest and may yet win."""
        if root.blind or Pruning().doomed(root):
            return []
        explorer = Explorer(root, net, 2 * self.budget)
        sweeps = Search(explorer, _EFFORT)
        sweeps.run(explorer.tree.limit + 1)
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


def _quickest_progress(start: View) -> list[list[int]]:
    """The lines that make progress from the nearest arrangement that allows any."""
    queue: deque[tuple[View, list[Move]]] = deque([(start, [])])
    arrangements = {tuple(sorted(start.tableau))}
    # Without spaces to help, the shortest line unloads just one pile: `game.ending` shows why.
    uses_spaces = start.rules.may_fill_space(TABLEAU)
    while queue:
        view, line = queue.popleft()
        if moves := list(filter(view.makes_progress, view.legal)):
            return [list(map(encode, [*line, move])) for move in moves]
        for move in view.legal:
            if uses_spaces or not line or move.source == line[0].source:
                after = view.after(move)
                if (arrangement := tuple(sorted(after.tableau))) not in arrangements:
                    arrangements.add(arrangement)
                    queue.append((after, [*line, move]))
    return []


def _value_after(view: View, line: list[int]) -> tuple[bool, int]:
    """Whether `line` leaves a win possible, and the net's value, short of turning a card."""
    state = state_of(view)
    for code in line:
        if code != DRAW:
            state.play(code)
    return not Pruning().doomed(state), Evaluator(fair_net(view.rules)).value(state)
