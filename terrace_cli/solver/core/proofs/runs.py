"""Counts the piles that the cards in play need, given which are locked: see `blocking`.

A pile is a run, so each of its cards is the top or lies under a *guest*, one level lower. Wherever
the tableau holds more cards at a level than there are guests for them, each of the rest tops a
pile. The count is the least over every way to fill the foundations. It leaves out the piles that
are topped at level 0, so it is never too high.
"""

from terrace_cli.solver.core.constants import CELLS, IMPOSSIBLE, MAX_RESERVE
from terrace_cli.solver.core.state import State


class Runs:
    """Counts piles, under rules whose piles and foundations build alike.

    A *cell* is one level of one chain.
    """

    def __init__(self) -> None:
        self.unlocked = [0] * CELLS
        # How few and how many cards of each cell can be home, in a row for each size of reserve.
        self.least = [0] * ((MAX_RESERVE + 1) * CELLS)
        self.most = [0] * ((MAX_RESERVE + 1) * CELLS)

    def begin(self, state: State) -> None:
        """Unlock every card, and note what must and what may be home from `state` on."""
        frame = state.frame
        # A reserve that can go to the tableau asks nothing of the foundations: one row will do.
        last = state.reserve_left if frame.reserve_in_order else 0
        for cell in range(CELLS):
            self.unlocked[cell] = self.most[cell] = frame.per_chain
            self.least[last * CELLS + cell] = 0
        for index in range(frame.chains * frame.per_chain):
            first = last * CELLS + index // frame.per_chain * 13
            for cell in range(first, first + state.heights[index]):
                self.least[cell] += 1
        for size in range(last):
            self.note_kept(state, size + 1)
            self.note_gone(state, last - 1 - size)

    def note_gone(self, state: State, size: int) -> None:
        """Fill `least` for `size`: the reserve card that left last has raised a foundation."""
        for cell in range(size * CELLS, (size + 1) * CELLS):
            self.least[cell] = self.least[cell + CELLS]
        card = state.frame.reserve[size]
        own = size * CELLS + self.cell_of(state, card)
        copies = self.least[own] + 1
        for cell in range(own - state.level(card), own + 1):
            self.least[cell] = max(self.least[cell], copies)

    def note_kept(self, state: State, size: int) -> None:
        """Fill `most` for `size`: the reserve's top card needs a foundation kept below it."""
        for cell in range(size * CELLS, (size + 1) * CELLS):
            self.most[cell] = self.most[cell - CELLS]
        card = state.frame.reserve[size - 1]
        own = size * CELLS + self.cell_of(state, card)
        copies = self.most[own] - 1
        for cell in range(own, own - state.level(card) + 13):
            self.most[cell] = min(self.most[cell], copies)

    def cell_of(self, state: State, card: int) -> int:
        return state.chain(card) * 13 + state.level(card)

    def lock(self, state: State, card: int, copies: int) -> None:
        self.unlocked[self.cell_of(state, card)] -= copies

    def fewest(self, state: State, reserve_size: int) -> int:
        """Return the fewest piles needed; IMPOSSIBLE if the reserve's needs cannot be met.

        The fewer cards of a level are home, the more guests there are for the next. So it is best
        to stop a foundation as soon as that costs no pile, unless it has to go on.
        """
        row = reserve_size * CELLS if state.frame.reserve_in_order else 0
        piles = 0
        for chain in range(state.frame.chains):
            home = self.least[row + chain * 13]
            guests = state.frame.per_chain
            for cell in range(chain * 13, chain * 13 + 13):
                least, unlocked = self.least[row + cell], self.unlocked[cell]
                home = min(home, self.most[row + cell], unlocked)
                if home < least:
                    return IMPOSSIBLE
                home = max(min(home, unlocked - guests), least)
                piles += max(unlocked - home - guests, 0)
                guests = unlocked - home
        return piles
