"""A position in the form that a search wants: small, mutable and quick to copy."""

from terrace_cli.game.cards import FACE_DOWN
from terrace_cli.game.layout import Layout
from terrace_cli.solver.core.constants import (
    CARD_BYTES,
    DRAW,
    FOUNDATION,
    MAX_CARDS,
    MAX_FOUNDATIONS,
    MAX_MOVES,
    MAX_PILES,
    NONE,
    PLACE_BITS,
    PLACE_MASK,
    PROGRESS_AT_HOME,
    PROGRESS_IN_RESERVE,
    PROGRESS_IN_STOCK,
    PROGRESS_IN_WASTE,
    PROGRESS_OF_REDEAL,
    REDEAL,
    RESERVE,
    STOCK,
    WASTE,
)
from terrace_cli.solver.core.frame import Frame


def state_of(position: Layout) -> "State":
    """`position` for a search, which is blind if the stock lies face down."""
    frame = Frame(position)
    state = State(frame)
    state.base = NONE if position.base is None else position.base
    state.reserve_left = len(position.reserve)
    state.redeals_used = position.redeals_used
    state.turned = len(position.waste)
    state.talon_left = frame.talon_size
    state.blind = position.stock[:1] == (FACE_DOWN,)
    for index in range(frame.talon_size):
        state.talon[index] = index
    for pile, cards in enumerate(position.tableau):
        for card in cards:
            state.push(pile, frame.encode(card))
    for cards in position.foundations:
        for card in cards:
            state.send_home(frame.encode(card))
    return state


class State:
    """The rules of `game.position` again, without reasons; tests hold the two together.

    A card's *level* is its distance above the base rank, from 0 to 12.
    """

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.base = NONE
        self.score = 0
        self.reserve_left = 0
        self.redeals_used = 0
        # The foundations' sizes, chain by chain, tallest first.
        self.heights = [0] * MAX_FOUNDATIONS
        # A card is at `cells[depth * MAX_PILES + pile]`, so that the cells in use lie together.
        self.cells = [0] * (MAX_CARDS * MAX_PILES)
        self.sizes = [0] * MAX_PILES
        self.tallest = 0
        # Indices into the frame's talon: `turned` of waste, then the stock. `gone` is their
        # complement as bits, which is how they are stored.
        self.talon = [0] * MAX_CARDS
        self.talon_left = 0
        self.turned = 0
        self.gone = [0] * CARD_BYTES
        # A blind state takes no card from the stock; where a fill needs one, it is left waiting.
        self.blind = False
        self.waiting = False
        self.moves = [0] * MAX_MOVES

    def copy(self, other: "State") -> None:
        self.base = other.base
        self.score = other.score
        self.reserve_left = other.reserve_left
        self.redeals_used = other.redeals_used
        self.tallest = other.tallest
        self.talon_left = other.talon_left
        self.turned = other.turned
        self.blind = other.blind
        self.waiting = other.waiting
        self.heights[:] = other.heights
        self.sizes[:] = other.sizes
        self.talon[:] = other.talon
        self.gone[:] = other.gone
        for index in range(other.tallest * MAX_PILES):
            self.cells[index] = other.cells[index]

    def won(self) -> bool:
        return self.score == self.frame.cards

    def level(self, card: int) -> int:
        level = (card >> 2) - self.base
        return level + 13 if level < 0 else level

    def chain(self, card: int) -> int:
        return card & 3 if self.frame.foundations_in_suit else (card ^ self.level(card)) & 1

    def top(self, place: int) -> int:
        """The playable card of a tableau pile, the reserve or the waste; NONE if it is empty."""
        if place == RESERVE:
            return self.frame.reserve[self.reserve_left - 1] if self.reserve_left else NONE
        if place == WASTE:
            return self.frame.talon[self.talon[self.turned - 1]] if self.turned else NONE
        return (
            self.cells[(self.sizes[place] - 1) * MAX_PILES + place] if self.sizes[place] else NONE
        )

    def foundation_for(self, card: int) -> int:
        """Which of `heights` takes `card`, or NONE."""
        if self.base == NONE:
            return 0
        level = self.level(card)
        first = self.chain(card) * self.frame.per_chain
        for index in range(first, first + self.frame.per_chain):
            if self.heights[index] == level:
                return index
        return NONE

    def under(self, card: int) -> int:
        """A card that `card` builds on; with alternating colours, either suit of that colour."""
        above = card + 4 if card < 48 else card - 48
        return above if self.frame.tableau_in_suit else above ^ 1

    def builds_on(self, card: int, host: int) -> bool:
        difference = self.under(card) ^ host
        return difference == 0 or (difference == 2 and not self.frame.tableau_in_suit)

    def fits(self, card: int, source: int, target: int) -> bool:
        """Whether `card`, the top of `source`, may go to tableau pile `target`."""
        if source == RESERVE and not self.frame.reserve_builds:
            return False
        if self.sizes[target]:
            return self.builds_on(card, self.top(target))
        if source < RESERVE:
            return self.frame.pile_fills_space
        return self.frame.waste_fills_space if source == WASTE else self.frame.reserve_fills_space

    def choosing_base(self) -> bool:
        return self.base == NONE and self.frame.base_offered

    def turn(self) -> int:
        """DRAW or REDEAL, whichever is legal; NONE if neither is."""
        if self.choosing_base():
            return NONE
        last_pass = self.redeals_used == self.frame.redeals
        if self.turned < self.talon_left:
            return NONE if self.frame.strict and last_pass and self.turned else DRAW
        return REDEAL if self.turned and not last_pass else NONE

    def list_moves(self) -> int:
        """Put the legal moves of a card in `moves`, with one space for all; return how many."""
        count = 0
        piles = self.frame.piles
        building = not self.choosing_base()
        for index in range(piles + 2 if building else piles):
            source = index if index < piles else index - piles + RESERVE
            card = self.top(source)
            if card == NONE:
                continue
            if self.foundation_for(card) != NONE:
                self.moves[count] = source << PLACE_BITS | FOUNDATION
                count += 1
            space_listed = False
            for target in range(piles if building else 0):
                if self.fits(card, source, target) and (self.sizes[target] or not space_listed):
                    space_listed = space_listed or not self.sizes[target]
                    self.moves[count] = source << PLACE_BITS | target
                    count += 1
        return count

    def play(self, move: int) -> None:
        """Make a legal move, and the fills that follow it."""
        opening = self.choosing_base()
        if move == DRAW:
            self.turned = min(self.turned + self.frame.draw, self.talon_left)
        elif move == REDEAL:
            self.turned = 0
            self.redeals_used += 1
        elif move & PLACE_MASK == FOUNDATION:
            self.send_home(self.take(move >> PLACE_BITS))
        else:
            self.push(move & PLACE_MASK, self.take(move >> PLACE_BITS))
        if opening or self.frame.filler_count:
            self.fill(opening)

    def fill(self, opening: bool) -> None:
        for pile in range(self.frame.piles):
            if self.sizes[pile]:
                continue
            source = STOCK if opening else self.filler()
            if source == STOCK and self.blind:
                self.waiting = True
            elif source != NONE:
                self.push(pile, self.take(source))

    def filler(self) -> int:
        """The place that fills a space now, or NONE."""
        for index in range(self.frame.filler_count):
            if self.size_of(self.frame.fillers[index]):
                return self.frame.fillers[index]
        return NONE

    def size_of(self, place: int) -> int:
        """How many cards the reserve, the waste or the stock holds."""
        if place == RESERVE:
            return self.reserve_left
        return self.turned if place == WASTE else self.talon_left - self.turned

    def take(self, source: int) -> int:
        if source == RESERVE:
            self.reserve_left -= 1
            return self.frame.reserve[self.reserve_left]
        if source < RESERVE:
            self.sizes[source] -= 1
            return self.cells[self.sizes[source] * MAX_PILES + source]
        if source == WASTE:
            self.turned -= 1
        taken = self.talon[self.turned]
        self.gone[taken >> 3] |= 1 << (taken & 7)
        self.talon_left -= 1
        for index in range(self.turned, self.talon_left):
            self.talon[index] = self.talon[index + 1]
        return self.frame.talon[taken]

    def push(self, pile: int, card: int) -> None:
        self.cells[self.sizes[pile] * MAX_PILES + pile] = card
        self.sizes[pile] += 1
        self.tallest = max(self.tallest, self.sizes[pile])

    def send_home(self, card: int) -> None:
        if self.base == NONE:
            self.base = card >> 2
        self.heights[self.foundation_for(card)] += 1
        self.score += 1

    def progress(self) -> int:
        """`Layout.progress`, where a fill that is left waiting counts too."""
        return (
            PROGRESS_AT_HOME * self.score
            + PROGRESS_IN_RESERVE * self.size_of(RESERVE)
            + PROGRESS_IN_WASTE * self.size_of(WASTE)
            + PROGRESS_IN_STOCK * self.size_of(STOCK)
            + PROGRESS_OF_REDEAL * self.redeals_used
            + self.waiting
        )
