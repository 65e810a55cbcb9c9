"""Finds the legal move that a text means. The prompt and the files both read moves here."""

from typing import NamedTuple

from terrace_cli.game.cards import RANKS, Card, Pile
from terrace_cli.game.legality import (
    foundation_rule,
    missing_pile,
    refusal,
    source_refusal,
    why_stuck,
)
from terrace_cli.game.moves import (
    DRAW,
    FOUNDATION,
    REDEAL,
    RESERVE,
    STOCK,
    WASTE,
    AmbiguousMoveError,
    IllegalMoveError,
    Move,
    is_tableau,
)
from terrace_cli.game.notation.parse import Named, TypedTransfer, TypedTurn, parse
from terrace_cli.game.notation.shows import named_cards
from terrace_cli.game.position import Playable
from terrace_cli.game.unknown_stock import PositionOrView, with_named
from terrace_cli.text import listed, plural

Source = tuple[int, Card]


class Reading(NamedTuple):
    """The legal moves that a text means."""

    moves: list[Move]
    """One move, or several for a text such as "draw x3"."""
    named: Pile
    """What the text says of the face-down cards that they turn, if it names any."""

    def played_on(self, position: PositionOrView) -> PositionOrView:
        """Return `position` after these moves. Raises `MoveError`."""
        if self.named:
            position = with_named(position, self.named)
        for move in self.moves:
            position = position.after(move)
        return position


def read_move(position: Playable, text: str, *, may_reveal: bool = False) -> Reading:
    """Return the legal move that `text` means. Raises a `MoveError`.

    Only with `may_reveal` does a refusal name a card that is still hidden.
    """
    said = parse(text)
    moves = _turns(position, said) if isinstance(said, TypedTurn) else [_transfer(position, said)]
    return Reading(moves, named_cards(position, moves, said, may_reveal or position.stock_seen))


def read_moves(position: Playable, text: str, *, may_reveal: bool = False) -> list[Move]:
    """Return just the moves of `read_move`, for a game with no unknown cards."""
    return read_move(position, text, may_reveal=may_reveal).moves


def _refuse(reason: str | None) -> None:
    if reason:
        raise IllegalMoveError(reason)


def _turns(position: Playable, turn: TypedTurn) -> list[Move]:
    move = REDEAL if turn.redeal else DRAW
    _refuse(refusal(position, move))
    for made in range(1, turn.times):
        position = position.view.after(move)
        if reason := refusal(position, move):
            raise IllegalMoveError(f"only {made} of {turn.times} draws can be made; {reason}")
    return [move] * turn.times


def _transfer(position: Playable, said: TypedTransfer) -> Move:
    source, target = _ends(position, said)
    sources = _sources(position, said.card, source)
    if said.onto:
        moves = [
            move for place, card in sources for move in _onto(position, card, place, said.onto)
        ]
    elif target is None:
        return _short_form(position, sources)
    else:
        moves = [Move(card, place, target) for place, card in sources]
    legal = [move for move in moves if refusal(position, move) is None]
    if not legal and said.card is None and source is None:
        raise IllegalMoveError("no card can go to a foundation")
    if not legal:
        # Of twins, the one on the reserve comes first but is the less likely to be meant.
        _refuse(refusal(position, moves[-1]))
    return _unambiguous(position, legal)


def _ends(position: Playable, said: TypedTransfer) -> tuple[int | None, int | None]:
    """Return the source and the target, each None unless it was named as a pile."""
    places = [_place(position, pile) for pile in said.piles]
    if len(places) == 2:
        return places[0], places[1]
    if not places:
        return None, None
    place = places[0]
    if said.onto:
        is_source = True
    elif said.card is None:
        is_source = said.piles[0] != Named(FOUNDATION)
    elif is_tableau(place):
        is_source = position.top(place) is said.card
    else:
        is_source = place in (RESERVE, WASTE, STOCK)
    return (place, None) if is_source else (None, place)


def _place(position: Playable, pile: Named) -> int:
    place, number = pile
    if place is None:
        assert number is not None
        _refuse(missing_pile(position, number))
        return number - 1
    count = len(position.foundations)
    if number is not None and not 1 <= number <= count:
        raise IllegalMoveError(
            f"there is no f{number}: this game has {plural(count, 'foundation')}"
        )
    return place


def _sources(position: Playable, card: Card | None, source: int | None) -> list[Source]:
    """Return each free card that may be meant, with its place."""
    if source is not None:
        _refuse(source_refusal(position, source, card))
        return [(source, position.pile(source)[-1])]
    sources = [(place, top) for place, top in position.free_cards() if card in (None, top)]
    if card and not sources:
        raise IllegalMoveError(_why_not_free(position, card))
    return sources


def _why_not_free(position: Playable, card: Card) -> str:
    reason = f"{card.face} is not on top of the reserve, the waste or a tableau pile"
    if any(pile[-1:] == (card,) for pile in position.foundations):
        return f"{reason}, and {source_refusal(position, FOUNDATION, card)}"
    return reason


def _onto(position: Playable, card: Card, source: int, under: Card) -> list[Move]:
    """Return the moves, legal or not, that would put `card` on `under`."""
    targets = [index for index, pile in enumerate(position.tableau) if pile[-1:] == (under,)]
    heights = [len(pile) for pile in position.foundations if pile[-1:] == (under,)]
    # A move to "a foundation" finds any that accepts it, so the named one is checked here.
    if heights and min(heights) < len(RANKS) and under in position.rules.foundations.below(card):
        targets.append(FOUNDATION)
    if targets:
        return [Move(card, source, target) for target in targets]
    if not heights:
        raise IllegalMoveError(f"{under.face} is not on top of a tableau pile or a foundation")
    rule = "its foundation is full" if min(heights) == len(RANKS) else foundation_rule(position)
    raise IllegalMoveError(f"{card.face} cannot go on {under.face}: {rule}")


def _short_form(position: Playable, sources: list[Source]) -> Move:
    """Return the move of a card with no target named: to a foundation, or else its only one."""
    moves = [move for move in position.legal if (move.source, move.card) in sources]
    upward = [move for move in moves if move.target == FOUNDATION]
    # The base decides the game, so a slip of the finger must not set it.
    if upward and (position.base is not None or position.awaits_offer):
        return _unambiguous(position, upward)
    to_tableau = [move for move in moves if move.target != FOUNDATION]
    # A space is worth keeping, so a card that can be built goes there only if told to.
    builds = [move for move in to_tableau if position.top(move.target)]
    if to_tableau:
        return _unambiguous(position, builds or to_tableau)
    place, card = sources[-1]
    if upward:
        raise IllegalMoveError(
            f"{card.face} can only go to a foundation, which would make {RANKS[card.rank]} "
            f'the base; to do that, play "{upward[-1]}"'
        )
    raise IllegalMoveError(why_stuck(position, card, place))


def _unambiguous(position: Playable, moves: list[Move]) -> Move:
    """Return the one move, or raise `AmbiguousMoveError`. Of identical piles, take the leftmost."""

    def piles_of(move: Move) -> tuple[object, ...]:
        ends = move.source, move.target
        return tuple(position.tableau[end] if is_tableau(end) else end for end in ends)

    distinct: dict[object, Move] = {}
    for move in moves:
        distinct.setdefault(piles_of(move), move)
    if len(distinct) > 1:
        choices = listed((f'"{move}"' for move in distinct.values()), "or")
        error = AmbiguousMoveError(f"that could mean {choices}")
        error.moves = tuple(distinct.values())
        raise error
    return moves[0]
