"""Foundation moves that can never cost the game."""

from terrace_cli.game.layout import Layout
from terrace_cli.game.moves import FOUNDATION, RESERVE, WASTE, Move
from terrace_cli.game.rules import Rules


def has_safe_moves(rules: Rules) -> bool:
    """Return whether the argument of `is_safe` holds under `rules`.

    It fails where the waste or the stock may fill a space that the player could also have used.
    """
    return not (rules.spaces.open_to and rules.spaces.talon_fills)


def is_safe(position: Layout, move: Move) -> bool:
    """Return whether the legal `move` sends a card home and keeps any win that there was.

    Take any winning line, make `move` first, and leave that card's own moves out of the rest.
    The line can break in only three ways, and each is ruled out:

    1. It plays a twin to the foundation that the card has taken. But every twin has a
       foundation of its own waiting.
    2. It builds on the card. But every card that could go on it is home, and none comes back;
       or it is a reserve card, and can never reach the tableau.
    3. It needs the card where it was, to hold off a fill, to be a fill, or to keep the packets
       of a later pass in step. But the card leaves a place where none of that can happen.
    """
    card, rules = move.card, position.rules
    if not card or move.target != FOUNDATION or position.base is None or not has_safe_moves(rules):
        return False
    # Once all the cards that lead up to it are home, each twin has its foundation.
    before = () if card.rank == position.base else rules.foundations.below(card)
    never_a_host = move.source == RESERVE and rules.reserve_only_to_foundations
    guests = () if never_a_host else rules.tableau.below(card)
    home = [each for foundation in position.foundations for each in foundation]
    all_home = all(home.count(each) == rules.decks for each in before + guests)
    return all_home and _keeps_fills_and_draws(position, move.source)


def _keeps_fills_and_draws(position: Layout, source: int) -> bool:
    """Return whether taking the top of `source` now changes no later fill and no later draw."""
    spaces = position.rules.spaces
    if source == WASTE and position.redeals_left:
        return position.rules.draw == 1 and not spaces.talon_fills
    if source in (RESERVE, WASTE):
        return source not in spaces.filled_from
    # The waste can become the stock, and the stock the waste.
    talon_may_fill = spaces.talon_fills and (position.stock or position.waste)
    return len(position.tableau[source]) > 1 or not (talon_may_fill or position.space_filler)
