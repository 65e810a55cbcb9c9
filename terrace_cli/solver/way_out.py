"""The fair player's last resort, where its searches offer no move but the game is not over."""

from collections import deque
from collections.abc import Iterator

from terrace_cli.game.moves import TABLEAU, Move
from terrace_cli.game.position import Playable, View
from terrace_cli.solver.core import Evaluator, Pruning, state_of
from terrace_cli.solver.core.constants import DRAW
from terrace_cli.solver.lines import encode
from terrace_cli.solver.nets import fair_net


def way_out(view: View) -> list[int]:
    """Return the best of the shortest lines that make progress. Following these cannot loop."""
    # Without spaces to help, the shortest line unloads just one pile: `game.ending` shows why.
    uses_spaces = view.rules.may_fill_space(TABLEAU)
    nearest = next(lines_to_progress(view, every_arrangement=uses_spaces))
    lines = [list(map(encode, line)) for line in nearest]
    return max(lines, key=lambda line: _value_after(view, line))


def lines_to_progress(start: Playable, *, every_arrangement: bool) -> Iterator[list[list[Move]]]:
    """Yield the lines that make progress from each arrangement of the piles, the nearest first.

    Without `every_arrangement`, a line moves cards from one pile only until it makes progress.
    """
    queue: deque[tuple[Playable, list[Move]]] = deque([(start, [])])
    arrangements = {tuple(sorted(start.tableau))}
    while queue:
        position, line = queue.popleft()
        advances = list(filter(position.makes_progress, position.legal))
        if advances:
            yield [[*line, move] for move in advances]
        for move in position.legal:
            if move not in advances and (
                every_arrangement or not line or move.source == line[0].source
            ):
                after = position.after(move)
                if (arrangement := tuple(sorted(after.tableau))) not in arrangements:
                    arrangements.add(arrangement)
                    queue.append((after, [*line, move]))


def _value_after(view: View, line: list[int]) -> tuple[bool, int]:
    """Return whether `line` strands no card, and the net's value of it before any draw."""
    state = state_of(view)
    for code in line:
        if code != DRAW:
            state.play(code)
    return not Pruning().has_stranded_card(state), Evaluator(fair_net(view.rules)).value(state)
