"""Reading what follows the name of a command."""

from terrace_cli.errors import TerraceError
from terrace_cli.game.cards import Card
from terrace_cli.game.moves import IllegalMoveError, UnreadableMoveError
from terrace_cli.game.notation.parse import parse_cards
from terrace_cli.game.rules.games import UnknownGameError, find_game
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.game.unknown_stock import UnknownStockError
from terrace_cli.text import quoted, read_integer


class CommandError(IllegalMoveError):
    """A command that could not be carried out. Every front end treats it as a refused move."""

    @classmethod
    def like(cls, error: TerraceError) -> "CommandError":
        """Return a `CommandError` with the message of `error`, and with its code if it has one."""
        refusal = cls(str(error))
        if isinstance(error, UnknownStockError):
            refusal.code = error.code
        return refusal


def require_note(text: str, moves_made: int) -> None:
    """Raise an error unless `note` has its text, and a move to annotate."""
    if not text:
        raise UnreadableMoveError('note needs its text, as in "note ! Frees the reserve"')
    if not moves_made:
        raise CommandError("a note is about the last move, and none has been made")


def read_count(command: str, argument: str) -> int:
    """Return a number of moves, which is 1 unless given."""
    count = read_integer(argument or "1")
    if count is None or count < 1:
        raise UnreadableMoveError(f"{command} takes a number of moves, not {quoted(argument)}")
    return count


def read_correction(argument: str) -> tuple[Card, Card, int | None]:
    """Return the wrong card, the right one, and which copy of the wrong one if that is given."""
    words = [word for word in argument.split() if word.lower() != "to"]
    number = read_integer(words.pop()) if len(words) == 3 else None
    cards = parse_cards(" ".join(words))
    if len(cards) != 2:
        raise UnreadableMoveError('correct takes the wrong card and the right one: "correct 7h 7d"')
    return cards[0], cards[1], number


def read_new(argument: str) -> tuple[str | None, int | None]:
    """Return the game and the seed, each if it is given. A game's name may be several words."""
    words, seed = argument.split(), None
    if words and any(char.isdigit() for char in words[-1]):
        seed = read_integer(number := words.pop())
        if seed is None or not 0 <= seed <= MAX_SEED:
            message = f"new takes a seed from 0 to {MAX_SEED}, not {quoted(number)}"
            raise UnreadableMoveError(message)
    try:
        return find_game(" ".join(words)) if words else None, seed
    except UnknownGameError as error:
        raise UnreadableMoveError(str(error)) from None
