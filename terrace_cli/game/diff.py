"""Compares two games of one deal: where they part, and where they reach the same position again."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position
from terrace_cli.game.record import Record


class Stretch(NamedTuple):
    """The moves of one game while it is apart from the other."""

    after: int
    """How many moves of the game come before these."""
    moves: tuple[Move, ...]

    @property
    def end(self) -> int:
        return self.after + len(self.moves)


class Parting(NamedTuple):
    """A position from which the games go different ways."""

    position: Position
    """As the first game has it. The second may have its piles in another order."""
    stretches: tuple[Stretch, Stretch]
    meets_again: bool
    is_reordered: bool = False
    """Whether the tableau piles stand in another order where the games meet again."""


def partings(a: Record, b: Record) -> Iterator[Parting]:
    """Yield each place where two games with the same start part. Equal games have none."""
    a_positions, b_positions = a.positions(), b.positions()
    a_keys, b_keys = list(map(_key, a_positions)), list(map(_key, b_positions))
    b_numbers = defaultdict(list)
    for number, key in enumerate(b_keys):
        b_numbers[key].append(number)

    def is_same_step(i: int, j: int) -> bool:
        if i == len(a.moves) or j == len(b.moves):
            return False
        if a_positions[i].tableau == b_positions[j].tableau:
            return a.moves[i] == b.moves[j]
        return a_keys[i + 1] == b_keys[j + 1]  # the same move has other pile numbers

    i = j = 0
    while (i, j) != (len(a.moves), len(b.moves)):
        if is_same_step(i, j):
            i, j = i + 1, j + 1
            continue
        meeting = _next_meeting(a_keys, b_numbers, i, j)
        a_end, b_end = meeting or (len(a.moves), len(b.moves))
        stretches = Stretch(i, a.moves[i:a_end]), Stretch(j, b.moves[j:b_end])
        is_reordered = bool(meeting) and a_positions[a_end].tableau != b_positions[b_end].tableau
        yield Parting(a_positions[i], stretches, meeting is not None, is_reordered)
        i, j = a_end, b_end


def _next_meeting(
    a_keys: list[Hashable], b_numbers: dict[Hashable, list[int]], i: int, j: int
) -> tuple[int, int] | None:
    """Return the move numbers of the nearest shared position beyond moves `i` and `j`."""
    best = None
    for a_number in range(i, len(a_keys)):
        if best and a_number + j >= sum(best):
            break
        numbers = b_numbers.get(a_keys[a_number], [])
        index = bisect_left(numbers, j + (a_number == i))
        if index < len(numbers) and (best is None or a_number + numbers[index] < sum(best)):
            best = a_number, numbers[index]
    return best


def _key(position: Position) -> Hashable:
    """Return all that matters to play: not the order of piles, nor buried foundation cards."""
    tops = sorted(pile[-1] for pile in position.foundations if pile)
    piles = position.reserve, position.waste, *sorted(position.tableau)
    # One game may have named cards of the stock that the other has not, so the view's is taken.
    return *piles, position.view.stock, tuple(tops), position.redeals_used
