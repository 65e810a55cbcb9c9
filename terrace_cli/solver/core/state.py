"""A position for a search: small, mutable and quick to copy."""

from terrace_cli.game.layout import Layout
from terrace_cli.solver.core.constants import (
    DRAW,
    FOUNDATION,
    MAX_CARDS,
    MAX_FOUNDATIONS,
    MAX_MOVES,
    MAX_PILES,
    NONE,
    PILE_SPANS,
    PLACE_BITS,
    PLACE_MASK,
    PROGRESS_AT_HOME,
    PROGRESS_IN_RESERVE,
    PROGRESS_IN_STOCK,
    PROGRESS_IN_WASTE,
    PROGRESS_OF_REDEAL,
    REDEAL,
    RESERVE,
    SPAN,
    STOCK,
    TALON_SPANS,
    WASTE,
)
from terrace_cli.solver.core.frame import Frame
from terrace_cli.solver.core.native import ONE, lowest_bit


def state_of(position: Layout) -> "State":
    """Return `position` as a `State`, which is blind if the stock lies face down."""
    frame = Frame(position)
    state = State(frame)
    state.base = NONE if position.base is None else position.base
    state.reserve_left = len(position.reserve)
    state.redeals_used = position.redeals_used
    state.turned = len(position.waste)
    state.talon_left = frame.talon_size
    state.blind = frame.hidden > 0
    for index in range(frame.talon_size):
        state.talon[index] = index
    for pile, cards in enumerate(position.tableau):
        for card in cards:
            state.push(pile, frame.encode(card))
    for cards in position.foundations:
        for card in cards:
            state.send_home(frame.encode(card))
    state.note_wanted()
    return state


class State:
    """A position, with a compact copy of the engine's rules. Tests check that the two agree.

    A card's *level* is its distance above the base rank, from 0 to 12. A *shift* is a move between
    piles that empties neither.
    """

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.base = NONE
        self.score = 0
        self.reserve_left = 0
        self.redeals_used = 0
        # The foundations' sizes, chain by chain, tallest first; and a bit for each card they take.
        self.heights = [0] * MAX_FOUNDATIONS
        self.wanted = 0
        # A pile is a run, so its top card and size say what it holds, except where suits mix:
        # there one more bit for each card, from the bottom up, gives its suit.
        self.tops = [0] * MAX_PILES
        self.sizes = [0] * MAX_PILES
        self.suits = [0] * (PILE_SPANS * MAX_PILES)
        # Indices into the frame's talon: `turned` of waste, then the stock. `gone` is their
        # complement as bits, which is how they are stored.
        self.talon = [0] * MAX_CARDS
        self.talon_left = 0
        self.turned = 0
        self.gone = [0] * TALON_SPANS
        # A blind state takes no card from the stock; where a fill needs one, it is left waiting.
        self.blind = False
        self.waiting = False
        # The last move, if it was a shift that could as well have been made later.
        self.shift = NONE
        self.moves = [0] * MAX_MOVES
        self.hosts = [0] * 52

    def copy(self, other: "State") -> None:
        self.base = other.base
        self.score = other.score
        self.reserve_left = other.reserve_left
        self.redeals_used = other.redeals_used
        self.talon_left = other.talon_left
        self.turned = other.turned
        self.blind = other.blind
        self.waiting = other.waiting
        self.shift = other.shift
        self.wanted = other.wanted
        self.heights[:] = other.heights
        self.tops[:] = other.tops
        self.sizes[:] = other.sizes
        self.talon[:] = other.talon
        self.gone[:] = other.gone
        if self.frame.suits_mix:
            self.suits[:] = other.suits

    def won(self) -> bool:
        return self.score == self.frame.cards

    def level(self, card: int) -> int:
        level = (card >> 2) - self.base
        return level + 13 if level < 0 else level

    def chain(self, card: int) -> int:
        return card & 3 if self.frame.foundations_in_suit else (card ^ self.level(card)) & 1

    def top(self, place: int) -> int:
        """Return the top card of a pile, the reserve or the waste; NONE if it is empty."""
        if place == RESERVE:
            return self.frame.reserve[self.reserve_left - 1] if self.reserve_left else NONE
        if place == WASTE:
            return self.frame.talon[self.talon[self.turned - 1]] if self.turned else NONE
        return self.tops[place] if self.sizes[place] else NONE

    def beneath(self, card: int, pile: int, height: int) -> int:
        """Return the card that `card` covers, where it lies on `height` others in `pile`."""
        host = self.under(card)
        if not self.frame.suits_mix or not height:
            return host
        below = height - 1
        return host & ~2 | (self.suits[below // SPAN * MAX_PILES + pile] >> below % SPAN & 1) << 1

    def goes_home(self, card: int) -> bool:
        return self.wanted >> card & 1 != 0

    def foundation_for(self, card: int) -> int:
        """Return the index in `heights` of the foundation that takes `card`, or NONE."""
        level = self.level(card)
        first = self.chain(card) * self.frame.per_chain
        for index in range(first, first + self.frame.per_chain):
            if self.heights[index] == level:
                return index
        return NONE

    def under(self, card: int) -> int:
        """Return a card that `card` builds on; where only colour counts, of either suit."""
        above = card + 4 if card < 48 else card - 48
        return above if self.frame.tableau_in_suit else above ^ 1

    def guest(self, card: int) -> int:
        """Return a card that builds on `card`; where only colour counts, of either suit."""
        below = card - 4 if card >= 4 else card + 48
        return below if self.frame.tableau_in_suit else below ^ 1

    def builds_on(self, card: int, host: int) -> bool:
        difference = self.under(card) ^ host
        return difference == 0 or (difference == 2 and not self.frame.tableau_in_suit)

    def fits(self, card: int, source: int, target: int) -> bool:
        """Return whether `card`, the top of `source`, may go to tableau pile `target`."""
        if source == RESERVE and not self.frame.reserve_builds:
            return False
        if self.sizes[target]:
            return self.builds_on(card, self.tops[target])
        return self.fills_space(source)

    def fills_space(self, source: int) -> bool:
        if source < RESERVE:
            return self.frame.pile_fills_space
        return self.frame.waste_fills_space if source == WASTE else self.frame.reserve_fills_space

    def choosing_base(self) -> bool:
        return self.base == NONE and self.frame.base_offered

    def turn(self) -> int:
        """Return DRAW or REDEAL, whichever is legal; NONE if neither is."""
        if self.choosing_base():
            return NONE
        last_pass = self.redeals_used == self.frame.redeals
        if self.turned < self.talon_left:
            return NONE if self.frame.strict and last_pass and self.turned else DRAW
        return REDEAL if self.turned and not last_pass else NONE

    def list_moves(self) -> int:
        """Put the legal card moves in `moves`, using only the first space; return how many."""
        piles = self.frame.piles
        building = not self.choosing_base()
        # `hosts` has a bit for each pile that shows a card, whose suit may not matter.
        kind = 63 if self.frame.tableau_in_suit else 61
        space = 0
        for pile in range(piles - 1, -1, -1):
            if self.sizes[pile]:
                self.hosts[self.tops[pile] & kind] |= 1 << pile
            else:
                space = 1 << pile
        count = 0
        for index in range(piles + 2 if building else piles):
            source = index if index < piles else index - piles + RESERVE
            card = self.top(source)
            if card == NONE:
                continue
            self.moves[count] = source << PLACE_BITS | FOUNDATION
            count += self.goes_home(card)
            if building and (source != RESERVE or self.frame.reserve_builds):
                targets = self.hosts[self.under(card) & kind] | space * self.fills_space(source)
                while targets:
                    self.moves[count] = source << PLACE_BITS | lowest_bit(targets)
                    count += 1
                    targets &= targets - 1
        for pile in range(piles):
            self.hosts[self.tops[pile] & kind] = 0
        return count

    def is_shift(self, move: int) -> bool:
        source = move >> PLACE_BITS
        return source < RESERVE and move & PLACE_MASK < RESERVE and self.sizes[source] > 1

    def play(self, move: int) -> None:
        """Make a legal move, and the fills that follow it."""
        opening = self.choosing_base()
        target = move & PLACE_MASK
        # A space that the talon fills may be gone by later.
        can_wait = self.is_shift(move) and (self.sizes[target] != 0 or not self.frame.talon_fills)
        self.shift = move if can_wait else NONE
        if move == DRAW:
            self.turned = min(self.turned + self.frame.draw, self.talon_left)
        elif move == REDEAL:
            self.turned = 0
            self.redeals_used += 1
        elif target == FOUNDATION:
            self.send_home(self.take(move >> PLACE_BITS))
            self.note_wanted()
        else:
            self.push(target, self.take(move >> PLACE_BITS))
        if opening or self.frame.filler_count:
            self.fill(opening)

    def reveal(self) -> None:
        """Make the draw or the fill that a blind state stopped at. Later cards stay hidden."""
        self.blind = False
        if self.waiting:
            self.waiting = False
            self.fill(self.frame.base_offered and self.score == 1)
        elif self.turn() != NONE:
            self.play(self.turn())
        self.blind = self.redeals_used == 0 and self.turned < self.talon_left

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
        """Return the place that fills a space now, or NONE."""
        for index in range(self.frame.filler_count):
            if self.size_of(self.frame.fillers[index]):
                return self.frame.fillers[index]
        return NONE

    def size_of(self, place: int) -> int:
        """Return how many cards lie at any place but the foundations."""
        if place < RESERVE:
            return self.sizes[place]
        if place == RESERVE:
            return self.reserve_left
        return self.turned if place == WASTE else self.talon_left - self.turned

    def take(self, source: int) -> int:
        if source == RESERVE:
            self.reserve_left -= 1
            return self.frame.reserve[self.reserve_left]
        if source < RESERVE:
            card = self.tops[source]
            height = self.sizes[source] = self.sizes[source] - 1
            self.tops[source] = self.beneath(card, source, height) if height else 0
            if self.frame.suits_mix:
                self.suits[height // SPAN * MAX_PILES + source] &= ~(ONE << height % SPAN)
            return card
        if source == WASTE:
            self.turned -= 1
        taken = self.talon[self.turned]
        self.gone[taken // SPAN] |= ONE << taken % SPAN
        self.talon_left -= 1
        for index in range(self.turned, self.talon_left):
            self.talon[index] = self.talon[index + 1]
        return self.frame.talon[taken]

    def push(self, pile: int, card: int) -> None:
        height = self.sizes[pile]
        if self.frame.suits_mix:
            self.suits[height // SPAN * MAX_PILES + pile] |= (ONE & card >> 1) << height % SPAN
        self.tops[pile] = card
        self.sizes[pile] = height + 1

    def send_home(self, card: int) -> None:
        if self.base == NONE:
            self.base = card >> 2
        self.heights[self.foundation_for(card)] += 1
        self.score += 1

    def note_wanted(self) -> None:
        frame = self.frame
        wanted = 0
        for chain in range(frame.chains):
            for index in range(chain * frame.per_chain, (chain + 1) * frame.per_chain):
                level = self.heights[index]
                rank = self.base + level if self.base + level < 13 else self.base + level - 13
                suits = 1 << chain if frame.foundations_in_suit else 5 << ((chain ^ level) & 1)
                wanted |= ONE * (level < 13) * suits << 4 * max(rank, 0)
        self.wanted = (ONE << 52) - 1 if self.base == NONE else wanted

    def progress(self) -> int:
        """Return `Layout.progress`, counting a fill that is left waiting too."""
        return (
            PROGRESS_AT_HOME * self.score
            + PROGRESS_IN_RESERVE * self.size_of(RESERVE)
            + PROGRESS_IN_WASTE * self.size_of(WASTE)
            + PROGRESS_IN_STOCK * self.size_of(STOCK)
            + PROGRESS_OF_REDEAL * self.redeals_used
            + self.waiting
        )
