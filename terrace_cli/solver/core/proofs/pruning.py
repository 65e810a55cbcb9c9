"""The rules that let a search skip positions. Each is off unless its conditions hold."""

from terrace_cli.solver.core.constants import (
    FOUNDATION,
    MAX_FOUNDATIONS,
    NONE,
    PLACE_BITS,
    PLACE_MASK,
    RESERVE,
    WASTE,
)
from terrace_cli.solver.core.state import State


class Pruning:
    """Spots positions that cannot be won, and moves that cannot hurt."""

    def __init__(self) -> None:
        self.heights = [0] * MAX_FOUNDATIONS

    def has_stranded_card(self, state: State) -> bool:
        """Return whether a reserve card is stranded, under every base if none is chosen yet."""
        if state.base != NONE:
            return self.stranded(state) != NONE
        always = True
        for base in range(13):
            state.base = base
            always = always and self.stranded(state) != NONE
        state.base = NONE
        return always

    def stranded(self, state: State) -> int:
        """Return the index of a reserve card that has no foundation left, or NONE.

        Where reserve cards can go only to the foundations they go in order, and each needs a
        foundation of its chain that has not passed its level, which then stands above that level.
        Taking the tallest such foundation leaves the others as low as any choice could, so if
        this runs out of foundations, so does every way of playing.
        """
        frame = state.frame
        if not frame.reserve_in_order:
            return NONE
        self.heights[:] = state.heights
        for index in range(state.reserve_left - 1, -1, -1):
            level = state.level(frame.reserve[index])
            foundation = state.chain(frame.reserve[index]) * frame.per_chain
            end = foundation + frame.per_chain
            while foundation < end and self.heights[foundation] > level:
                foundation += 1
            if foundation == end:
                return index
            self.heights[foundation] = level + 1
        return NONE

    def settle(self, state: State) -> None:
        """Make safe moves until there is none. Their order makes no difference to the result."""
        move = self.safe_move(state)
        while move != NONE:
            state.play(move)
            move = self.safe_move(state)

    def safe_move(self, state: State) -> int:
        """Return a foundation move that cannot spoil a win, or NONE. See `game.safety`."""
        if state.base == NONE or state.waiting or not state.frame.has_safe_moves:
            return NONE
        piles = state.frame.piles
        for index in range(piles + 2):
            source = index if index < piles else index - piles + RESERVE
            card = state.top(source)
            if card == NONE or not state.goes_home(card):
                continue
            if self.is_unneeded(state, card) and self.leaves_fills_and_draws(state, source):
                return source << PLACE_BITS | FOUNDATION
        return NONE

    def lowest_height(self, state: State, card: int) -> int:
        return state.heights[(state.chain(card) + 1) * state.frame.per_chain - 1]

    def is_unneeded(self, state: State, card: int) -> bool:
        """Return whether every copy of `card` can go home, and no card needs it to build on."""
        if self.lowest_height(state, card) != state.level(card):
            return False
        guest = state.guest(card)
        level = state.level(guest)
        if state.frame.tableau_in_suit:
            return self.lowest_height(state, guest) > level
        return min(self.lowest_height(state, guest), self.lowest_height(state, guest ^ 2)) > level

    def leaves_fills_and_draws(self, state: State, source: int) -> bool:
        """Return whether taking the top of `source` now changes no later fill and no later draw."""
        frame = state.frame
        if source == WASTE and state.redeals_used < frame.redeals:
            return frame.draw == 1 and not frame.talon_fills
        if source >= RESERVE:
            return not frame.is_filler[source]
        if state.sizes[source] > 1:
            return True
        return not (frame.talon_fills and state.talon_left) and state.filler() == NONE

    def could_come_first(self, state: State, move: int) -> bool:
        """Return whether `move` makes progress, and touches neither pile of the shift just made.

        Such a move can be skipped. It was legal before the shift, and the shift is legal after it,
        so if it wins here it wins there; and there it is tried, or skipped in the same way for a
        position still earlier. So wherever a win has progress to make next, the search keeps some
        winnable position that has made it.
        """
        source, target = move >> PLACE_BITS, move & PLACE_MASK
        if state.shift == NONE or (source < RESERVE and target < RESERVE):
            return False
        touched = 1 << (state.shift >> PLACE_BITS) | 1 << (state.shift & PLACE_MASK)
        return touched & (1 << source | 1 << target) == 0
