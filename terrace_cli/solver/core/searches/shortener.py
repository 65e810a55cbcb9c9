"""Takes the needless moves out of a winning line."""

from terrace_cli.solver.core.constants import (
    CARD_BITS,
    CARD_MASK,
    DRAW,
    FOUNDATION,
    MOVE_BITS,
    MOVE_MASK,
    NONE,
    PLACE_BITS,
    PLACE_MASK,
    REDEAL,
    RESERVE,
)
from terrace_cli.solver.core.state import State


class Shortener:
    """Tries each move to the tableau two ways: left out, and sent to a foundation instead.

    Either change leaves cards on other piles, so the rest of the line is followed loosely: a
    step is a card, its old source and target, and the card that it went on.
    """

    def __init__(self, root: State) -> None:
        self.root = root
        self.state = State(root.frame)
        self.trial = State(root.frame)

    def shorten(self, line: list[int]) -> list[int]:
        size = len(line) + 1
        while len(line) < size:
            size = len(line)
            line = self.sweep(line)
        return line

    def sweep(self, line: list[int]) -> list[int]:
        self.state.copy(self.root)
        steps = self.describe(line)
        kept: list[int] = []
        index = 0
        while index < len(steps):
            move = steps[index] & MOVE_MASK
            index += 1
            shorter = self.without(move, steps, index) if move & PLACE_MASK < RESERVE else None
            if shorter is None:
                self.state.play(move)
                kept.append(move)
            else:
                steps = self.describe(shorter)
                index = 0
        return kept

    def describe(self, line: list[int]) -> list[int]:
        self.trial.copy(self.state)
        steps = []
        for move in line:
            card = host = NONE
            if move not in (DRAW, REDEAL):
                card = self.trial.top(move >> PLACE_BITS)
                host = self.trial.top(move & PLACE_MASK) if move & PLACE_MASK < RESERVE else NONE
            steps.append(((host + 1) << CARD_BITS | card + 1) << MOVE_BITS | move)
            self.trial.play(move)
        return steps

    def without(self, move: int, steps: list[int], start: int) -> list[int] | None:
        """Return a win from `state` that is shorter than `move` and the later steps, or None."""
        source = move >> PLACE_BITS
        if source < RESERVE:
            self.trial.copy(self.state)
            line = self.follow([], steps, start, False)
            if line is not None:
                return line
        if not self.state.goes_home(self.state.top(source)):
            return None
        self.trial.copy(self.state)
        self.trial.play(source << PLACE_BITS | FOUNDATION)
        return self.follow([source << PLACE_BITS | FOUNDATION], steps, start, True)

    def follow(
        self, line: list[int], steps: list[int], start: int, one_ahead: bool
    ) -> list[int] | None:
        """Extend `line` to a win; with `one_ahead`, a card is home whose step is still to come."""
        for index in range(start, len(steps)):
            step = steps[index]
            move = self.resolve(step)
            if move != NONE:
                self.trial.play(move)
                line.append(move)
            elif step >> PLACE_BITS & PLACE_MASK >= RESERVE:
                return None
            elif step & PLACE_MASK == FOUNDATION:
                if not one_ahead:
                    return None
                one_ahead = False
        return line if self.trial.won() and not one_ahead else None

    def resolve(self, step: int) -> int:
        """Return the legal move in `trial` that does what `step` did, or NONE."""
        move = step & MOVE_MASK
        if move in (DRAW, REDEAL):
            return move if self.trial.turn() == move else NONE
        card = (step >> MOVE_BITS & CARD_MASK) - 1
        source = self.place_of(card, move >> PLACE_BITS)
        if source == NONE:
            return NONE
        if move & PLACE_MASK == FOUNDATION:
            return source << PLACE_BITS | FOUNDATION if self.trial.goes_home(card) else NONE
        target = self.place_of((step >> MOVE_BITS + CARD_BITS) - 1, move & PLACE_MASK)
        if target == NONE or not self.trial.fits(card, source, target):
            return NONE
        return source << PLACE_BITS | target

    def place_of(self, card: int, place: int) -> int:
        """Return `place` if `card` is its top, else another pile with that top, else NONE."""
        if self.trial.top(place) == card:
            return place
        for pile in range(self.trial.frame.piles if place < RESERVE else 0):
            if self.trial.top(pile) == card:
                return pile
        return NONE
