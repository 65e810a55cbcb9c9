"""Spots a waste that can be played out neither before a strict redeal nor after it.

Once the stock is empty, such a waste leaves in a fixed way. Some cards are dug from its top, and
after the redeal the rest come from its bottom, one by one. So the cards still in it are always one
stretch, `first` to `end`, in which `end` falls while `first` is 0, and then `first` rises.

That stretch and the size of the reserve say which cards are locked, so `Runs` can tell whether all
the others fit the foundations and the piles. A win unlocks one card at a time, and they fit at
every step. If there is no such series of steps, the waste is *jammed* and the game is lost.

In the last pass a card can be passed over, if a draw turns several or the stock fills a space.
There the stretch is the stock alone, and each card that the waste can hold is given a spare pile.
"""

from terrace_cli.solver.core.constants import MAX_CARDS, NONE, REDEAL, STOCK
from terrace_cli.solver.core.native import ONE
from terrace_cli.solver.core.proofs.runs import Runs
from terrace_cli.solver.core.state import State


class Jamming:
    """After a jam is found, two indices into the waste and stock say where play must stop."""

    def __init__(self) -> None:
        self.runs = Runs()
        # The card that cannot be dug out before the redeal; NONE if the redeal is past.
        self.dig_stop = NONE
        # The card that the last pass cannot get beyond.
        self.pass_stop = NONE
        self.spare_piles = 0
        self.end = 0
        # For each `first`, a bit for each size of reserve that has been tried with this `end`.
        self.tried = [0] * (MAX_CARDS + 1)

    def jammed(self, state: State) -> bool:
        """Return whether the waste is proven jammed; never while the proof does not apply."""
        frame = state.frame
        if not frame.strict or state.base == NONE or state.blind:
            return False
        is_last_pass = state.redeals_used == frame.redeals
        redeal_is_next = state.redeals_used + 1 == frame.redeals and state.turn() == REDEAL
        if frame.foundations_in_suit != frame.tableau_in_suit:
            return False
        if not (is_last_pass or redeal_is_next):
            return False
        self.spare_piles = frame.draw if frame.draw > 1 or frame.is_filler[STOCK] else 0
        first = 0
        if is_last_pass and (self.spare_piles or state.turned > 1):
            first = state.turned
            self.spare_piles = max(self.spare_piles, first)
        self.dig_stop, self.pass_stop, self.end = NONE, first, state.talon_left
        self.runs.begin(state)
        for index in range(first, self.end):
            self.lock_talon(state, index, 1)
        for index in range(state.reserve_left):
            self.runs.lock(state, frame.reserve[index], 1)
        if redeal_is_next:
            return not self.digs_out(state)
        self.forget_tries()
        return not self.passes(state, first, state.reserve_left)

    def digs_out(self, state: State) -> bool:
        """Return whether the last pass gets through after some number of cards are dug out."""
        # A bit for each size that the reserve can have with `end` cards in the waste.
        sizes = ONE << state.reserve_left
        while sizes:
            self.forget_tries()
            for size in range(state.reserve_left, -1, -1):
                if sizes >> size & 1:
                    if self.runs.fewest(state, size) > state.frame.piles:
                        sizes ^= ONE << size
                    elif self.passes(state, 0, size):
                        return True
                    else:
                        sizes |= ONE << size >> 1
                if size:
                    self.runs.lock(state, state.frame.reserve[size - 1], -1)
            for size in range(state.reserve_left):
                self.runs.lock(state, state.frame.reserve[size], 1)
            if sizes:
                self.end -= 1
                self.dig_stop = self.end
                self.lock_talon(state, self.end, -1)
        return False

    def passes(self, state: State, first: int, size: int) -> bool:
        """Return whether the last pass can go on from `first` to `end`, with `size` in reserve."""
        if self.tried[first] >> size & 1:
            return False
        self.tried[first] |= ONE << size
        if self.runs.fewest(state, size) > state.frame.piles + (self.spare_piles if first else 0):
            return False
        if first == self.end:
            return True
        self.pass_stop = max(self.pass_stop, first)
        self.lock_talon(state, first, -1)
        gets_through = self.passes(state, first + 1, size)
        self.lock_talon(state, first, 1)
        if size and not gets_through:
            self.runs.lock(state, state.frame.reserve[size - 1], -1)
            gets_through = self.passes(state, first, size - 1)
            self.runs.lock(state, state.frame.reserve[size - 1], 1)
        return gets_through

    def forget_tries(self) -> None:
        for first in range(self.end + 1):
            self.tried[first] = 0

    def lock_talon(self, state: State, index: int, copies: int) -> None:
        self.runs.lock(state, state.frame.talon[state.talon[index]], copies)
