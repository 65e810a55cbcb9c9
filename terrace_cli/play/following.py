"""Following a game that is played elsewhere: the player names each card as it turns up.

As in the controller, the command NAME is the method `do_NAME`.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import chain

from terrace_cli.game.cards import FACE_DOWN, Card, Pile
from terrace_cli.game.moves import FOUNDATION, RESERVE, WASTE, Move
from terrace_cli.game.notation.parse import parse_cards
from terrace_cli.game.notation.shows import check_is_left
from terrace_cli.game.opening import dealt_sizes, opening
from terrace_cli.game.position import Playable, Position
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules import Rules
from terrace_cli.game.shuffle import new_deck
from terrace_cli.game.unknown_stock import with_named, with_stock
from terrace_cli.play.commands import CommandError, read_count
from terrace_cli.play.events import Asking, Events
from terrace_cli.play.session import Session
from terrace_cli.text import plural


class Naming:
    """Asks for a card for each of `places`, from among the `unseen`."""

    def __init__(
        self, session: Session, places: Sequence[int], unseen: Pile, earlier: Pile
    ) -> None:
        self.session = session
        self.is_over = False
        self.cards: Pile = ()
        self.earlier = earlier
        self._places, self._unseen = places, unseen

    @property
    def standing(self) -> Asking:
        left = Counter(self._unseen) - Counter(self.cards)
        return Asking(tuple(self._places), self.cards, tuple(left), self._named_before())

    def take(self, entry: str) -> None:
        cards, wanted = parse_cards(entry), len(self._places) - len(self.cards)
        if len(cards) > wanted:
            raise CommandError(f"that names {len(cards)} cards, with {wanted} left to name")
        named = list(self.cards)
        for card in cards:
            check_is_left(self._unseen, named, card, self.session.position.rules.decks)
            named.append(card)
        self._set(tuple(named))
        self.is_over = len(named) == len(self._places)

    def do_undo(self, argument: str) -> Events:
        count = read_count("undo", argument)
        if self.cards and count > len(self.cards):
            raise CommandError(f"only {plural(len(self.cards), 'card')} can be taken back")
        self.is_over = not self.cards
        self._set(self.cards[:-count])
        yield from ()

    def do_return(self) -> Events:
        self.is_over = True
        yield from ()

    def _set(self, cards: Pile) -> None:
        self.cards = cards

    def _named_before(self) -> Card | None:
        """What the next card was said to be before an undo, if it still can be."""
        card = next(iter(self.earlier[len(self.cards) :]), None)
        return card if card and self._unseen.count(card) > self.cards.count(card) else None


class TurnedCards(Naming):
    """Holds back `moves` until the cards that they turn are named."""

    def __init__(self, game: Session, moves: Sequence[Move]) -> None:
        position = game.position_as_seen
        # As a `Playable`, it turns cards that nobody has named.
        blind: Playable = reduce(Playable.after, moves, position)
        filled = [place for place, pile in enumerate(blind.tableau) if FACE_DOWN in pile]
        places = [WASTE] * blind.waste.count(FACE_DOWN) + filled
        unseen = position.unseen
        # The last card of all is worked out.
        super().__init__(
            game, places[: len(unseen) - 1], unseen, game.position.stock[-len(unseen) :]
        )
        self.moves = moves


class Opening(Naming):
    """Lays out the table card by card. One that was named before goes back a card."""

    def __init__(self, deal: Deal) -> None:
        rules = deal.start.rules
        sizes = dealt_sizes(rules)
        places = [RESERVE] * sizes["reserve"] + [*range(sizes["tableau"])]
        places += [FOUNDATION] * sizes["foundations"]
        super().__init__(Session(Record(deal)), places, new_deck(rules.decks), named_opening(deal))
        self._set(self.earlier[:-1])

    def _set(self, cards: Pile) -> None:
        deal = self.session.deal
        start = with_named(_laid_out(deal.start.rules, cards), ())
        self.cards = cards
        self.session = Session(Record(replace(deal, start=start, listed_start=None)))


def blank_deal(game: str, rules: Rules) -> Deal:
    """A deal of which no card is known yet."""
    return Deal(game, _laid_out(rules, ()))


def is_blank(deal: Deal) -> bool:
    return deal.unknown_count == deal.start.rules.card_count


def named_opening(deal: Deal) -> Pile:
    """The cards on the table, if they are all that the deal lists."""
    start = deal.start
    is_named = not deal.midgame and deal.unknown_count == len(start.stock) > 0
    return tuple(chain(start.reserve, *start.tableau, *start.foundations)) if is_named else ()


def _laid_out(rules: Rules, dealt: Pile) -> Position:
    return with_stock(opening(rules, dealt), (FACE_DOWN,) * (rules.card_count - len(dealt)))
