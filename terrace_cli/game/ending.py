"""Whether a game is still being played, won or lost."""

from collections.abc import Iterator
from enum import StrEnum

from terrace_cli.game.cards import Pile
from terrace_cli.game.layout import Layout
from terrace_cli.game.legality import legal_moves, legal_turn
from terrace_cli.game.moves import TABLEAU


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


def status_of(layout: Layout) -> Status:
    """Return the status. A game is lost once no rearranging of the tableau leads to progress."""
    if legal_turn(layout):
        return Status.PLAYING
    if layout.score == layout.rules.card_count:
        return Status.WON
    can_go_on = any(_allows_progress(layout, pile[-1:]) for pile in _uncovered_piles(layout))
    return Status.PLAYING if can_go_on else Status.LOST


def _allows_progress(layout: Layout, pile: Pile) -> bool:
    """Return whether there would be a move or a fill if `pile` were the whole tableau."""
    if not pile and layout.space_filler is not None:
        return True
    rest = layout.foundations, layout.waste, layout.stock, layout.redeals_used
    return bool(legal_moves(Layout(layout.rules, layout.reserve, (pile,), *rest)))


def _uncovered_piles(layout: Layout) -> Iterator[Pile]:
    """Yield each pile with every top card that it can be made to show, or empty if it can be.

    The arrangements are far too many to visit, and need not be. A card that moves between piles
    uncovers a card of the very kind that it covers, so the kinds on top stay the same, and no
    such move helps to unload another pile. Emptying a pile does take a kind off the top. That is
    worth it only where the space is open to tableau cards: it then holds whatever that top held.
    """
    piles = [pile for pile in layout.tableau if pile]
    uses_spaces = layout.rules.may_fill_space(TABLEAU)
    index = 0
    while index < len(piles):
        pile, others = piles[index], piles[:index] + piles[index + 1 :]
        # Each space doubles the length of the run that can be moved card by card.
        longest_run = 2 ** (len(layout.tableau) - len(piles)) if uses_spaces else 1
        left = _unload(layout, pile, others, longest_run)
        yield from (pile[:size] for size in range(len(pile), max(left - longest_run, 0), -1))
        if not left:
            yield ()
        piles, index = (others, 0) if uses_spaces and not left else (piles, index + 1)
    if len(piles) < len(layout.tableau):
        yield ()


def _unload(layout: Layout, pile: Pile, others: list[Pile], longest_run: int) -> int:
    """Move runs from `pile` onto `others` while any fits, and return how many cards stay."""
    left = start = len(pile)
    while start > max(left - longest_run, 0):
        start -= 1
        hosts = layout.rules.tableau.above(pile[start])
        target = next((index for index, other in enumerate(others) if other[-1] in hosts), None)
        if target is not None:
            others[target] += pile[start:left]
            left = start
    return left
