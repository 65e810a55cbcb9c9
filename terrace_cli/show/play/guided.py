"""What the guided deal says of the moves that the player does not make."""

from collections.abc import Sequence

from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, RESERVE, Move
from terrace_cli.show.board.narration import move_words
from terrace_cli.text import capitalized, listed, plural

GO_ON = 'Good. Go on; "task" repeats the question.'


def routine_text(moves: Sequence[Move]) -> str:
    """Return what the routine moves did."""
    if len(moves) == 1:
        return f"Played for you: {move_words(moves[0])}."
    cards = [move for move in moves if move.card]
    home = sum(move.target == FOUNDATION for move in cards)
    reserve = sum(move.source == RESERVE for move in cards)
    parts = {
        "the redeal": REDEAL in moves,
        plural(moves.count(DRAW), "draw"): DRAW in moves,
        f"{plural(len(cards) - home, 'card')} to piles": len(cards) > home,
        f"{home} home" + (f" ({reserve} from the reserve)" if reserve else ""): home,
    }
    return f"Played for you: {', '.join(words for words, count in parts.items() if count)}."


def replaced_text(move: Move, teachers: Sequence[Move]) -> str:
    return (
        f"{capitalized(move_words(move))} is sound too. This deal goes on with the teacher's "
        f"choice: {listed(map(move_words, teachers))}."
    )


def put_off_text(move: Move) -> str:
    return (
        f"{capitalized(move_words(move))} is sound, but it does not answer the question, so it "
        "is left for later."
    )
