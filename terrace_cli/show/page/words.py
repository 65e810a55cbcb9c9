"""Moves and sentences for readers who have never seen the move notation."""

import re
from collections.abc import Sequence

from terrace_cli.game.moves import DRAW, FOUNDATION, PLACE_WORDS, Move, written_move
from terrace_cli.game.position import View
from terrace_cli.show.board.narration import move_report
from terrace_cli.show.board.picture import tens_as_numbers

_WRITTEN_MOVE = re.compile(r"\b\w\w \w+-\w+")


def move_label(view: View, move: Move) -> str:
    """Return a legal move in a few words, such as "7♥ onto 8♠"."""
    if move.card is None:
        return str(move)
    if move.target == FOUNDATION:
        return f"{move.card.face} home"
    under = view.top(move.target)
    return f"{move.card.face} onto {under.face}" if under else f"{move.card.face} to a space"


def run_label(moves: Sequence[Move]) -> str:
    """Return several moves in a few words, such as "4 draws"."""
    if all(move.target == FOUNDATION for move in moves):
        return f"{len(moves)} cards home"
    return f"{len(moves)} {'draws' if set(moves) == {DRAW} else 'moves'}"


def move_caption(before: View, move: Move, after: View) -> str:
    """Return what a move did, in whole sentences."""
    return move_report(before, move, after).replace("??", "a hidden card")


def without_notation(text: str) -> str:
    """Return the program's own text with "TH w-t2" written as "10♥ to t2"."""
    return tens_as_numbers(_WRITTEN_MOVE.sub(_move_in_words, text))


def _move_in_words(found: re.Match[str]) -> str:
    move = written_move(found[0])
    return f"{move.card.face} to {PLACE_WORDS[move.target]}" if move and move.card else found[0]
