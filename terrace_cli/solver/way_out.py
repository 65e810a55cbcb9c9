"""The fair player's last resort, where its searches offer no move but the game is not over."""

from collections import deque

from terrace_cli.game.moves import TABLEAU, Move
from terrace_cli.game.position import View
from terrace_cli.solver.core import Evaluator, Pruning, state_of
from terrace_cli.solver.core.constants import DRAW
from terrace_cli.solver.lines import encode
from terrace_cli.solver.nets import fair_net


def way_out(view: View) -> list[int]:
    """A line whose first move brings the nearest progress a move nearer, so it cannot loop."""
    return max(_quickest_progress(view), key=lambda line: _value_after(view, line))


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
