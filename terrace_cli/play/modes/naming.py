"""Asking for the cards of a game that is followed with real cards, as they turn up."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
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
from terrace_cli.picks.kinds import FOLLOWED
from terrace_cli.play.arguments import CommandError, read_correction, read_count
from terrace_cli.play.correction import copies_named, corrected
from terrace_cli.play.events import CardCorrected, Events
from terrace_cli.play.mode import Context, Mode
from terrace_cli.play.scene import Naming
from terrace_cli.play.session import Session
from terrace_cli.text import listed, plural


class NamingMode(Mode):
    """Asks for a card for each of `places`, from among the `unseen`.

    `earlier` holds what those cards were said to be before an undo.
    """

    way_out = 'name the card first, or "undo"'

    def __init__(
        self, context: Context, places: Sequence[int], unseen: Pile, earlier: Pile
    ) -> None:
        super().__init__(context)
        self._places, self._unseen, self._earlier = tuple(places), unseen, earlier
        self._named: Pile = ()

    @property
    def state(self) -> Naming:
        possible = Counter(self._unseen) - Counter(self._named)
        return Naming(self._places, self._named, tuple(possible), self._earlier_card())

    @property
    def default_line(self) -> str:
        return str(self._earlier_card() or "")

    @abstractmethod
    def finish(self) -> Events:
        """Go on with the game, now that every card is named."""

    def enter(self, entry: str) -> Events:
        cards, wanted = parse_cards(entry), len(self._places) - len(self._named)
        if len(cards) > wanted:
            raise CommandError(f"that names {len(cards)} cards, with {wanted} left to name")
        named = list(self._named)
        for card in cards:
            check_is_left(self._unseen, named, card, self.session.position.rules.decks)
            named.append(card)
        self._named = tuple(named)
        if len(named) == len(self._places):
            self.context.modes.pop()
            yield from self.finish()

    def undo(self, argument: str) -> Events:
        count = read_count("undo", argument)
        if not self._named:
            yield from self.cancel()
        elif count > len(self._named):
            raise CommandError(f"only {plural(len(self._named), 'card')} can be taken back")
        self._named = self._named[:-count]

    def correct(self, argument: str) -> Events:
        """Correct a card of the game. The move that is waiting for a card must be made again."""
        if self.session is not self.context.game:
            raise CommandError('until the opening is named, "undo" takes cards back')
        yield correct_card(self.session, argument)
        yield from self.cancel()

    def cancel(self) -> Events:
        self._named = ()
        if not is_blank(self.context.game.deal):  # or there is no game to return to
            self.context.modes.pop()
        yield from ()

    def _earlier_card(self) -> Card | None:
        """Return the card that was named here before an undo, if a copy of it is still unseen."""
        card = next(iter(self._earlier[len(self._named) :]), None)
        return card if card and self._unseen.count(card) > self._named.count(card) else None


class TurnedCardsMode(NamingMode):
    """Asks for the cards that `moves` turn from the stock, and hands them to `then`."""

    def __init__(
        self, context: Context, moves: Sequence[Move], then: Callable[[Pile], Events]
    ) -> None:
        position = context.game.position_as_seen
        # As a mere `Playable`, it turns the unknown cards and leaves them face down.
        blind: Playable = reduce(Playable.after, moves, position)
        filled = [place for place, pile in enumerate(blind.tableau) if FACE_DOWN in pile]
        places = [WASTE] * blind.waste.count(FACE_DOWN) + filled
        unseen = position.unseen
        earlier = context.game.position.stock[-len(unseen) :]
        super().__init__(context, places[: len(unseen) - 1], unseen, earlier)  # the last is known
        self._then = then

    def finish(self) -> Events:
        return self._then(self._named)


class OpeningMode(NamingMode):
    """Asks for the opening card by card, and hands the deal to `then`.

    If `deal` has its opening already, it starts from the last card of that.
    """

    def __init__(self, context: Context, deal: Deal, then: Callable[[Deal], Events]) -> None:
        rules = deal.start.rules
        sizes = dealt_sizes(rules)
        places = [RESERVE] * sizes["reserve"] + [*range(sizes["tableau"])]
        places += [FOUNDATION] * sizes["foundations"]
        super().__init__(context, places, new_deck(rules.decks), named_opening(deal))
        self._deal, self._then, self._named = deal, then, self._earlier[:-1]

    @property
    def session(self) -> Session:
        start = with_named(_laid_out(self._deal.start.rules, self._named), ())
        return Session(Record(replace(self._deal, start=start, listed_start=None)), FOLLOWED)

    def finish(self) -> Events:
        return self._then(self.session.deal)


def correct_card(game: Session, argument: str) -> CardCorrected:
    """Put the right card in place of one that was named wrongly, and keep every move."""
    if not game.kind.is_followed:
        raise CommandError("only a game that you follow has cards to correct")
    wrong, right, number = read_correction(argument)
    copies = copies_named(game.record, wrong)
    if not copies:
        raise CommandError(f"no {wrong.face} has been named")
    if number is None and len(copies) == 1:
        number = 1
    if number is None or not 1 <= number <= len(copies):
        choices = [
            f'"correct {wrong} {right} {each}" for the one {copy.origin}'
            for each, copy in enumerate(copies, 1)
        ]
        raise CommandError(f"say which {wrong.face}: {listed(choices, 'or')}")
    copy = copies[number - 1]
    game.correct(corrected(game.record, copy, right))
    return CardCorrected(wrong, right, copy.origin)


def blank_deal(game: str, rules: Rules) -> Deal:
    """Return a deal of which no card is known yet."""
    return Deal(game, _laid_out(rules, ()))


def is_blank(deal: Deal) -> bool:
    return deal.unknown_count == deal.start.rules.card_count


def named_opening(deal: Deal) -> Pile:
    """Return the opening's cards in the order of dealing, if the whole stock is unknown."""
    start = deal.start
    is_named = not deal.midgame and deal.unknown_count == len(start.stock) > 0
    return tuple(chain(start.reserve, *start.tableau, *start.foundations)) if is_named else ()


def _laid_out(rules: Rules, dealt: Pile) -> Position:
    return with_stock(opening(rules, dealt), (FACE_DOWN,) * (rules.card_count - len(dealt)))
