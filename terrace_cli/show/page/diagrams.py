"""The diagrams of a page: what the table shows at each step of the game, or of a side line."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from terrace_cli.coach.reasons.reason import Refutation
from terrace_cli.game.cards import Pile
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import (
    DRAW,
    FOUNDATION,
    PLACE_NAMES,
    REDEAL,
    RESERVE,
    STOCK,
    WASTE,
    Move,
    shared_start,
)
from terrace_cli.game.position import Playable, View
from terrace_cli.game.spots import filled_piles
from terrace_cli.show.board.narration import loss_report, move_report
from terrace_cli.show.board.picture import DRAWN_RANKS, stock_as_drawn
from terrace_cli.show.page.words import fact_sentence, move_label, run_label
from terrace_cli.solver.facts import Fact


class Transfer(NamedTuple):
    """Cards that go from the top of one pile to the top of another."""

    source: str
    target: str
    cards: int = 1


@dataclass
class Diagram:
    """One step of a line."""

    view: View
    caption: str
    label: str = ""
    """The move that led here, short enough for a button."""
    transfers: Sequence[Transfer] = ()
    """What that move did, with its automatic fills."""
    arrows: dict[str, Transfer] | None = None
    """The moves to draw on the table, by kind: "played" or "better"."""
    notes: list[str] = field(default_factory=list)
    """The ids of the notes to show beside the table."""
    needs_whole_talon: bool = False
    """Whether a card of the stock or the waste that the table has no room for must be listed."""

    def show_cards_of(self, fact: Fact) -> None:
        """Keep the cards that an explanation names in sight."""
        self.needs_whole_talon |= any(spot.place in (STOCK, WASTE) for spot in fact.spots)


@dataclass(eq=False)
class DiagramLine:
    """Diagrams to step through: the game itself, or a side line."""

    diagrams: list[Diagram]
    prefix: str = ""
    """With a step's number after it, the address of that step."""
    title: str = ""
    parent: "DiagramLine | None" = None
    leaves_at: int = 0
    """The step of its parent at which a side line starts."""


def diagrams_of(start: Playable, moves: Sequence[Move], first_caption: str) -> list[Diagram]:
    """Return a diagram for `start`, and one after each move.

    Played on a `View`, the line ends with the first move that turns a hidden card, face down.
    """
    diagrams, position = [Diagram(start.view, first_caption)], start
    for move in moves:
        before, position = position.view, position.after(move)
        after = position.view
        caption, label = (
            move_report(before, move, after, DRAWN_RANKS),
            move_label(before, move, after),
        )
        diagrams.append(Diagram(after, caption, label, _transfers(before, move, after)))
        if after.has_turned_blindly:
            break
    return diagrams


def with_ending(diagrams: list[Diagram]) -> list[Diagram]:
    """Return a line's diagrams, the last of which says how the game has ended, if it has."""
    last = diagrams[-1]
    if last.view.has_turned_blindly:
        return diagrams
    if last.view.status is Status.WON:
        last.caption += " The game is won."
    elif last.view.status is Status.LOST:
        last.caption += f" {loss_report(last.view, DRAWN_RANKS)}"
    return diagrams


def refutation_diagrams(start: View, refutation: Refutation, first_caption: str) -> list[Diagram]:
    """Return a diagram for `start`, and one for each step, which may be a run of moves."""
    diagrams = [Diagram(start, first_caption)]
    for step in refutation.steps:
        before, (move, *more), after = diagrams[-1].view, step.moves, step.view
        if more:
            label, transfers = run_label(step.moves, after), _arrivals(before, after)
        else:
            label, transfers = move_label(before, move, after), _transfers(before, move, after)
        # The first step's note is the reason, which stands beside the table already.
        is_first = len(diagrams) == 1 and not more
        caption = (
            move_report(before, move, after, DRAWN_RANKS) if is_first else fact_sentence(step.note)
        )
        if refutation.is_supposed and len(diagrams) > 2:  # the second step says so itself
            caption = f"Still on supposed cards: {caption}"
        diagrams.append(Diagram(after, caption, label, transfers))
        diagrams[-1].show_cards_of(step.note)
    diagrams[-1].show_cards_of(refutation.cause)
    diagrams[-1].caption += f" {fact_sentence(refutation.cause)}"
    return diagrams


def transfer_of(view: View, move: Move) -> Transfer:
    """Return the piles between which a legal move takes its cards."""
    target = PLACE_NAMES[move.target]
    if move.card and move.target == FOUNDATION:
        number = view.foundation_for(move.card)
        assert number is not None
        target += str(number + 1)
    cards = min(view.rules.draw, len(view.stock)) if move == DRAW else 1
    return Transfer(PLACE_NAMES[move.source], target, cards)


def drawn_piles(view: View) -> dict[str, Pile]:
    """Return the cards that the table draws on each pile, by the id of the pile's element."""
    return {
        PLACE_NAMES[RESERVE]: view.reserve,
        PLACE_NAMES[STOCK]: stock_as_drawn(view),
        PLACE_NAMES[WASTE]: view.waste,
        **{f"f{number}": pile for number, pile in enumerate(view.foundations, 1)},
        **{PLACE_NAMES[place]: pile for place, pile in enumerate(view.tableau)},
    }


def _transfers(before: View, move: Move, after: View) -> list[Transfer]:
    filler = STOCK if before.awaits_offer or move == REDEAL else before.space_filler or STOCK
    fills = [
        Transfer(PLACE_NAMES[filler], PLACE_NAMES[place])
        for place in filled_piles(before, move, after)
    ]
    return [transfer_of(before, move), *fills]


def _arrivals(before: View, after: View) -> list[Transfer]:
    """Return the cards that a run of moves left on each pile, as transfers that go nowhere."""
    earlier, piles = drawn_piles(before), drawn_piles(after)
    del piles[PLACE_NAMES[STOCK]]
    counts = {name: len(pile) - shared_start(earlier[name], pile) for name, pile in piles.items()}
    return [Transfer(name, name, count) for name, count in counts.items() if count]
