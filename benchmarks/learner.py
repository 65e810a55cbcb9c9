"""A simulated learner of Terrace: the casual player, with the course's advice added.

No rule searches, uses a net or sees a hidden card. With only the advice in `CASUAL`, the learner
plays exactly as the casual player does.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from random import Random

from terrace_cli.game.cards import RANKS, Card
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import FOUNDATION, RESERVE, WASTE, Move, is_tableau
from terrace_cli.game.position import Position, View
from terrace_cli.players.casual import CasualPlayer
from terrace_cli.players.referee import generator_seed
from terrace_cli.solver.reserve import cards_lacking, stranded

RESERVE_END = 3  # the cards at each end of the reserve that decide the base
EARLY_RANKS = 6


class Advice(StrEnum):
    """The rules that the course teaches."""

    MAKE_SPACES = "Move a lone card onto another pile, to make a space."
    KEEP_SPACES = "Until the redeal, keep spaces for early cards: the first six ranks."
    RESERVE_FIRST = "Play the reserve's card first, and then the cards that it is waiting for."
    NEVER_STRAND = "Hold a foundation back if raising it would strand a reserve card."
    BUILD_WASTE = "Build the waste's card on a pile before you draw."
    WASTE_FIRST = "Send the waste's card home before you play from a pile."
    DIG = "Spend spaces on late cards if that digs out a card that you can play."
    CHOOSE_BASE = "Choose the base that makes the reserve's top three early, its bottom three late."


class Habit(StrEnum):
    """Rules that sound sensible, and that the course leaves out."""

    SPACES_FIRST = "Make every space that you can before you build or send a pile's card home."
    BUILD_FIRST = "Build the waste's card before you send a pile's card home."


CASUAL = frozenset({Advice.MAKE_SPACES, Advice.NEVER_STRAND, Advice.BUILD_WASTE})
"""The advice that the casual player follows already."""

Maxims = Collection[Advice | Habit]


@dataclass(frozen=True)
class _NarrowedView(View):
    """A view that offers the casual player only some of the legal moves."""

    legal: tuple[Move, ...] = ()


class Learner:
    """Chooses the moves of one game from views alone."""

    def __init__(self, maxims: Maxims, start: View) -> None:
        self._maxims = maxims
        self._casual = CasualPlayer(Random(generator_seed(start)))

    def choose(self, view: View) -> Move | None:
        """Return the next move, or None to give up."""
        if urgent := next(self._urgent_moves(view), None):
            return urgent
        allowed = tuple(move for move in view.legal if self._allows(view, move))
        layout = (getattr(view, field.name) for field in fields(View))
        return self._casual.choose(_NarrowedView(*layout, legal=allowed))

    def _urgent_moves(self, view: View) -> Iterator[Move]:
        """Yield the moves that come before the casual player's own choice, the best first."""
        results = {move: view.after(move) for move in view.legal if move.target == FOUNDATION}
        sound = [move for move, after in results.items() if not stranded(after)]
        if view.awaits_offer:
            if sound and Advice.CHOOSE_BASE in self._maxims:
                yield max(sound, key=lambda move: _reserve_rise(results[move]))
            return
        if Advice.RESERVE_FIRST in self._maxims:
            yield from (move for move in sound if move.source == RESERVE)
        if Advice.WASTE_FIRST in self._maxims:
            yield from (move for move in sound if move.source == WASTE)
        if Advice.RESERVE_FIRST in self._maxims:
            yield from (move for move in sound if _is_awaited(view, results[move]))
        if Advice.NEVER_STRAND not in self._maxims:
            yield from (move for move in results if move not in sound)
        builds = [move for move in view.legal if _is_build(view, move)]
        if Habit.SPACES_FIRST in self._maxims:
            yield from (move for move in builds if _empties_pile(view, move))
        if Habit.BUILD_FIRST in self._maxims:
            yield from (move for move in builds if move.source == WASTE)

    def _allows(self, view: View, move: Move) -> bool:
        """Return whether the casual player may consider `move`."""
        if not is_tableau(move.target):
            return True
        if _is_build(view, move):
            needed = Advice.BUILD_WASTE if move.source == WASTE else Advice.MAKE_SPACES
            return needed in self._maxims
        if view.stock_seen or Advice.KEEP_SPACES not in self._maxims:
            return True
        is_early = _lateness(view, move.card) < EARLY_RANKS
        return is_early or (Advice.DIG in self._maxims and _can_dig_out_a_card(view))


def play(maxims: Maxims, start: Position) -> list[Position]:
    """Return each position of the learner's game, up to its win or the point where it gives up."""
    learner, positions = Learner(maxims, start.view), [start]
    while move := learner.choose(positions[-1].view):
        positions.append(positions[-1].after(move))
    return positions


def wins(maxims: Maxims, start: Position) -> bool:
    return play(maxims, start)[-1].status is Status.WON


def _is_build(view: View, move: Move) -> bool:
    return is_tableau(move.target) and bool(view.tableau[move.target])


def _empties_pile(view: View, move: Move) -> bool:
    return is_tableau(move.source) and len(view.tableau[move.source]) == 1


def _lateness(view: View, card: Card) -> int:
    """Return how many ranks `card` is above the base."""
    return (card.rank - view.base) % len(RANKS)


def _reserve_rise(view: View) -> int:
    """Return how much later the reserve's bottom cards are than its top cards."""
    lateness = [_lateness(view, card) for card in view.reserve]
    return sum(lateness[:RESERVE_END]) - sum(lateness[-RESERVE_END:])


def _is_awaited(before: View, after: View) -> bool:
    """Return whether a move has brought a foundation nearer to the reserve's top card."""
    card = after.top(RESERVE)
    return card is not None and cards_lacking(after, card) < cards_lacking(before, card)


def _can_dig_out_a_card(view: View) -> bool:
    """Return whether the spaces can hold all the waste's cards above one that can be played."""
    spaces = view.tableau.count(())
    return any(_can_be_played(view, card) for card in view.waste[-1 - spaces : -1])


def _can_be_played(view: View, card: Card) -> bool:
    """Return whether `card`, once free, could go on a pile, or home without stranding a card."""
    if any(pile and pile[-1] in view.rules.tableau.above(card) for pile in view.tableau):
        return True
    if view.foundation_for(card) is None:
        return False
    return not stranded(replace(view, waste=(card,)).after(Move(card, WASTE, FOUNDATION)))
