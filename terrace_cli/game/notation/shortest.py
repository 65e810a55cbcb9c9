"""The shortest way to type a move."""

from contextlib import suppress

from terrace_cli.game.moves import DRAW, PLACE_NAMES, Move, MoveError
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.position import View


def shortest_form(view: View, move: Move) -> str:
    """Return the fewest keys that mean a legal move, such as "d", "3" or "w3"."""
    if move.card is None:
        return "d" if move == DRAW else str(move)
    source = _short_name(move.source)
    with suppress(MoveError):
        if read_moves(view, source) == [move]:
            return source
    return pile_form(move)


def pile_form(move: Move) -> str:
    """Return a card's move by its two piles alone, such as "w3" or "3 5"."""
    source, target = _short_name(move.source), _short_name(move.target)
    return f"{source} {target}" if (source + target).isdigit() else source + target


def _short_name(place: int) -> str:
    return PLACE_NAMES[place].removeprefix("t")
