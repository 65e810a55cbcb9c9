"""Moves and endings in the player's words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from terrace_cli.game.cards import RANKS
from terrace_cli.game.moves import DRAW, FOUNDATION, PLACE_WORDS, RESERVE, WASTE, Move
from terrace_cli.game.position import View
from terrace_cli.game.spots import filled_piles
from terrace_cli.text import listed, plural


def move_note(view: View, move: Move) -> str:
    """Return what a legal move would do, without any card that it would turn up."""
    if move == DRAW:
        count = min(view.rules.draw, len(view.stock))
        return f"turn {plural(count, 'card')} from the stock"
    if move.card is None:
        return "turn the waste over to make a new stock"
    start = f"{move.card.face} from {PLACE_WORDS[move.source]}"
    if move.target != FOUNDATION:
        under = view.top(move.target)
        space = f"into the space at {PLACE_WORDS[move.target]}"
        return f"{start} onto {under.face}" if under else f"{start} {space}"
    if view.base is None:
        return f"{start} to a foundation, making {RANKS[move.card.rank]} the base"
    return f"{start} to a foundation"


def move_report(before: View, move: Move, after: View) -> str:
    """Return what a move did, or a run of draws, with the cards that it turned up."""
    if move == DRAW:
        return f"Drew {listed(card.face for card in after.waste[len(before.waste) :])}."
    done = f"{move_note(before, move)}." if move.card else "Turned the waste over."
    fills = [
        f"{PLACE_WORDS[place]} with {after.tableau[place][0].face}"
        for place in filled_piles(before, move, after)
    ]
    return f"{done} Filled {listed(fills)}." if fills else done


def numbered_moves(moves: Sequence[Move], *, fold: bool) -> Iterator[str]:
    """Yield each move with its number. With `fold`, a run of draws is one item: "2-5. draw x4"."""
    for move, run in groupby(enumerate(moves, start=1), key=lambda pair: pair[1]):
        numbers = [number for number, _ in run]
        if fold and move == DRAW and len(numbers) > 1:
            yield f"{numbers[0]}-{numbers[-1]}. draw x{len(numbers)}"
        else:
            yield from (f"{number}. {move}" for number in numbers)


def win_report(end: View, moves: int, help: str | None) -> str:
    """Return the news of a win, with its figures and the words for any `help`."""
    figures = [plural(moves, "move")]
    if end.rules.redeals:
        figures.append(plural(end.redeals_used, "redeal") if end.redeals_used else "no redeal")
    report = f"You won! All {end.score} cards are home after {listed(figures)}"
    return f"{report}, {help}." if help else f"{report}."


def loss_report(end: View) -> str:
    score = f"{end.score} of {end.rules.card_count} cards"
    return f"The game is lost, with {score} home: {_why_lost(end)}."


def resignation(end: View) -> str:
    return f"You resigned, with {end.score} of {end.rules.card_count} cards home."


def _why_lost(end: View) -> str:
    blocked = [
        f"{card.face} on {PLACE_WORDS[place]}"
        for place in (RESERVE, WASTE)
        if (card := end.top(place))
    ]
    if end.stock:
        cause = "the last pass allows no draw until the waste is empty"
    else:
        cause = "nothing is left to draw"
    stuck = f"there is no place for {listed(blocked, 'or')}" if blocked else "no card can go home"
    shuffling = ", however the tableau is rearranged" if end.legal else ""
    return f"{cause}, and {stuck}{shuffling}"
