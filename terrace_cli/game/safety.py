"""Foundation moves that can never cost the game."""

from terrace_cli.game.building import BELOW
from terrace_cli.game.moves import FOUNDATION, RESERVE, WASTE, Move
from terrace_cli.game.position import Position
from terrace_cli.game.rules import Spaces


def is_safe(position: Position, move: Move) -> bool:
    """Whether the legal `move` sends a card home, and any win before it is still there after.

    Take any winning line, make `move` first, and leave that card's own moves out of the rest.
    The line can break in only three ways, and each is ruled out:

    1. It plays a twin to the foundation that the card has taken. But every twin has a
       foundation of its own waiting.
    2. It builds on the card. But every card that could go on it is home, and none comes back;
       or it is a reserve card, and can never reach the tableau.
    3. It needs the card where it was, to hold off a fill, to be a fill, or to keep the packets
       of a later pass in step. But the card leaves a place where none of that can happen.
    """
    card = move.card
    if card is None or move.target != FOUNDATION or position.base is None:
        return False
    rules = position.rules
    # Once all the cards that lead up to it are home, each twin has its foundation.
    before = () if card.rank == position.base else BELOW[rules.foundations][card]
    never_a_host = move.source == RESERVE and rules.reserve_only_to_foundations
    guests = () if never_a_host else BELOW[rules.tableau][card]
    home = [each for foundation in position.foundations for each in foundation]
    all_home = all(home.count(each) == rules.decks for each in before + guests)
    return all_home and _leaves_quietly(position, move.source)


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
