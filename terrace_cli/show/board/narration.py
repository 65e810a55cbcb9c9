"""Moves and endings in the player's words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from terrace_cli.game.cards import FACE_DOWN, RANKS, SUIT_SYMBOLS, Card
from terrace_cli.game.moves import DRAW, FOUNDATION, PLACE_WORDS, REDEAL, RESERVE, WASTE, Move
from terrace_cli.game.position import View
from terrace_cli.game.spots import filled_piles
from terrace_cli.text import listed, plural


def face(card: Card, ranks: Sequence[str] = RANKS) -> str:
    """Return a card as a sentence shows it. `ranks` spells the ranks, as a page has 10 for T."""
    return "a hidden card" if card is FACE_DOWN else ranks[card.rank] + SUIT_SYMBOLS[card.suit]


def move_words(move: Move, ranks: Sequence[str] = RANKS) -> str:
    """Return "8♠ from the waste to t5", "a draw" or "a redeal"."""
    if move.card is None:
        return f"a {move}"
    source, target = PLACE_WORDS[move.source], PLACE_WORDS[move.target]
    return f"{face(move.card, ranks)} from {source} to {target}"


def run_words(moves: Sequence[Move]) -> str:
    """Return what several moves do, in a few words: "redeal, 2 draws, 1 built, 3 home"."""
    targets = [move.target for move in moves if move.card]
    draws, home = moves.count(DRAW), targets.count(FOUNDATION)
    built = len(targets) - home
    parts = {"redeal": REDEAL in moves, plural(draws, "draw"): draws}
    parts |= {f"{built} built": built, f"{home} home": home}
    return ", ".join(words for words, count in parts.items() if count)


def move_note(view: View, move: Move, ranks: Sequence[str] = RANKS) -> str:
    """Return what a legal move would do, without any card that it would turn up."""
    if move == DRAW:
        count = min(view.rules.draw, len(view.stock))
        return f"turn {plural(count, 'card')} from the stock"
    if move.card is None:
        return "turn the waste over to make a new stock"
    start = f"{face(move.card, ranks)} from {PLACE_WORDS[move.source]}"
    if move.target != FOUNDATION:
        under = view.top(move.target)
        space = f"into the space at {PLACE_WORDS[move.target]}"
        return f"{start} onto {face(under, ranks)}" if under else f"{start} {space}"
    if view.base is None:
        return f"{start} to a foundation, making {ranks[move.card.rank]} the base"
    return f"{start} to a foundation"


def move_report(before: View, move: Move, after: View, ranks: Sequence[str] = RANKS) -> str:
    """Return what a move did, or a run of draws, with the cards that it turned up."""
    if move == DRAW:
        return f"Drew {listed(face(card, ranks) for card in after.waste[len(before.waste) :])}."
    done = f"{move_note(before, move, ranks)}." if move.card else "Turned the waste over."
    fills = [
        f"{PLACE_WORDS[place]} with {face(after.tableau[place][0], ranks)}"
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


def loss_report(end: View, ranks: Sequence[str] = RANKS) -> str:
    score = f"{end.score} of {end.rules.card_count} cards"
    return f"The game is lost, with {score} home: {_why_lost(end, ranks)}."


def resignation(end: View) -> str:
    return f"You resigned, with {end.score} of {end.rules.card_count} cards home."


def _why_lost(end: View, ranks: Sequence[str]) -> str:
    blocked = [
        f"{PLACE_WORDS[place]}'s top card ({face(card, ranks)})"
        for place in (RESERVE, WASTE)
        if (card := end.top(place))
    ]
    if end.stock:
        cause = "the last pass allows no draw until the waste is empty"
    else:
        cause = "nothing is left to draw"
    verb = "has" if len(blocked) == 1 else "have"
    stuck = f"{listed(blocked)} {verb} nowhere to go" if blocked else "no card can go home"
    shuffling = ", however the tableau is rearranged" if end.legal else ""
    return f"{cause}, and {stuck}{shuffling}"
