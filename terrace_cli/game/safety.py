"""Foundation moves that can never cost the game."""

from terrace_cli.game.cards import PACK, Card
from terrace_cli.game.moves import FOUNDATION, RESERVE, WASTE, Move
from terrace_cli.game.position import Position
from terrace_cli.game.rules import Build, Spaces


def is_safe(position: Position, move: Move) -> bool:
    """Whether the legal `move` sends a card home, and any win before it is still there after.

    Take any winning line, make `move` first, and leave that card's own moves out of the rest.
    The line can break in only three ways, and each is ruled out:

    1. It plays a twin to the foundation that the card has taken. But every twin has a
       foundation of its own waiting.
    2. It builds on the card. But every card that could go on it is home, and none comes back.
    3. It needs the card where it was, to hold off a fill, to be a fill, or to keep the packets
       of a later pass in step. But the card leaves a place where none of that can happen.
    """
    card = move.card
    if card is None or move.target != FOUNDATION or position.base is None:
        return False
    # Once all the cards that lead up to it are home, each twin has its foundation.
    before = _below(card, position.rules.foundations) if card.rank != position.base else []
    guests = _below(card, position.rules.tableau)
    home = [each for foundation in position.foundations for each in foundation]
    all_home = all(home.count(each) == position.rules.decks for each in before + guests)
    return all_home and _leaves_quietly(position, move.source)


def _below(card: Card, build: Build) -> list[Card]:
    """The cards one rank down that are neighbours of `card` under `build`."""
    lower = [each for each in PACK if (each.rank + 1) % 13 == card.rank]
    if build is Build.SUIT:
        return [each for each in lower if each.suit == card.suit]
    return [each for each in lower if each.red != card.red]


def _leaves_quietly(position: Position, source: int) -> bool:
    rules = position.rules
    talon_fills = rules.spaces not in (Spaces.WASTE, Spaces.AUTO_RESERVE)
    if source == RESERVE:
        return rules.spaces is not Spaces.AUTO_RESERVE
    if source == WASTE:
        if position.redeals_used == rules.redeals:
            return rules.spaces not in (Spaces.AUTO_WASTE, Spaces.AUTO_STOCK)
        return rules.draw == 1 and not talon_fills
    if len(position.tableau[source]) > 1:
        return True
    if rules.spaces is Spaces.AUTO_RESERVE:
        return not position.reserve
    return not (talon_fills and (position.stock or position.waste))
