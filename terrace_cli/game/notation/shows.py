"""Reads the cards after "shows" in a move. It checks known cards, and names unknown ones."""

from collections.abc import Sequence

from terrace_cli.game.cards import FACE_DOWN, Card, Pile
from terrace_cli.game.moves import DRAW, Move, WrongCardsError
from terrace_cli.game.notation.parse import TypedTransfer, TypedTurn
from terrace_cli.game.position import Playable
from terrace_cli.game.unknown_stock import unnamed_cards_error
from terrace_cli.text import plural


def named_cards(
    position: Playable, moves: Sequence[Move], said: TypedTurn | TypedTransfer, may_reveal: bool
) -> Pile:
    """Return the face-down cards that `said` names. Raises a `MoveError`."""
    top = said.top if isinstance(said, TypedTurn) else None
    if not (said.shows or top):
        return ()
    turned = position.turned_by(moves)
    shows = (*turned[:-1], top) if top else said.shows
    if FACE_DOWN in shows:
        raise unnamed_cards_error(moves, turned)
    _check_count(position, turned, shows)
    named: list[Card] = []
    for number, (card, claimed) in enumerate(zip(turned, shows, strict=False), 1):
        if card is FACE_DOWN:
            check_is_left(position.unseen, named, claimed, position.rules.decks)
            named.append(claimed)
        elif card is not claimed:
            doer = "drawing" if moves[0] == DRAW else "this"
            found = f"turns up {card.face}, not" if may_reveal else "does not turn up"
            which = f", as card {number}" if said.shows[1:] else ""
            raise WrongCardsError(f"{doer} {found} {claimed.face}{which}")
    return tuple(named)


def check_is_left(unseen: Pile, named: Sequence[Card], card: Card, decks: int) -> None:
    """Refuse `card` unless it is among the `unseen`, less those just `named`."""
    if named.count(card) >= unseen.count(card):
        copies = {1: "it has", 2: "both have"}.get(decks, f"all {decks} have")
        raise WrongCardsError(f"no {card.face} is left: {copies} been seen")


def _check_count(position: Playable, turned: Pile, shows: Pile) -> None:
    # The last unknown card is worked out, so it need not be named.
    turns_the_last = FACE_DOWN in turned and turned.count(FACE_DOWN) == len(position.unseen)
    if not len(turned) - turns_the_last <= len(shows) <= len(turned):
        count = plural(len(turned), "card") if turned else "no card"
        advice = "; put spaces between them, not commas" * (len(shows) == 1 < len(turned))
        raise WrongCardsError(f"this turns {count} from the stock, but names {len(shows)}{advice}")
