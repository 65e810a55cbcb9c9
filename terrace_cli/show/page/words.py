"""Moves and facts in the words of a page, which spells each rank as its cards do."""

from collections.abc import Sequence

from terrace_cli.game.cards import FACE_DOWN
from terrace_cli.game.moves import DRAW, FOUNDATION, PLACE_WORDS, REDEAL, RESERVE, Move
from terrace_cli.game.position import View
from terrace_cli.show.board.narration import face, move_note, move_words
from terrace_cli.show.board.picture import DRAWN_RANKS
from terrace_cli.show.coach.phrasing import sentence
from terrace_cli.solver.facts import Fact


def fact_sentence(fact: Fact) -> str:
    return sentence(fact, DRAWN_RANKS)


def move_name(view: View, move: Move) -> str:
    """Return a legal move with its piles, such as "7♥ from t2 onto 8♠", or "a draw"."""
    if move.card is None or move.target == FOUNDATION:
        return move_words(move, DRAWN_RANKS)
    return move_note(view, move, DRAWN_RANKS)


def move_label(before: View, move: Move, after: View) -> str:
    """Return a legal move in a few words for a button, such as "7♥ onto 8♠" or "draw 2♣"."""
    if move.card is None:
        drawn = after.waste[len(before.waste) :] if move == DRAW else ()
        faces = (face(card, DRAWN_RANKS) for card in drawn if card is not FACE_DOWN)
        return " ".join([str(move), *faces])
    card = face(move.card, DRAWN_RANKS)
    if move.target == FOUNDATION:
        return f"{card} home"
    under = before.top(move.target)
    return f"{card} onto {face(under, DRAWN_RANKS)}" if under else f"{card} to a space"


def run_label(moves: Sequence[Move], after: View) -> str:
    """Return what several moves come to, such as "draw to 9♣" or "K♥ home, in 5 moves".

    Their point is taken to be the last move from the reserve, or else home, or else of any card.
    """
    point = max(
        reversed(moves),
        key=lambda move: (move.source == RESERVE, move.target == FOUNDATION, bool(move.card)),
    )
    if point.card is None:
        top = f" to {face(after.waste[-1], DRAWN_RANKS)}" if after.waste else ""
        return f"{'redeal and draw' if REDEAL in moves else 'draw'}{top}"
    goes = "home" if point.target == FOUNDATION else f"to {PLACE_WORDS[point.target]}"
    return f"{face(point.card, DRAWN_RANKS)} {goes}, in {len(moves)} moves"
