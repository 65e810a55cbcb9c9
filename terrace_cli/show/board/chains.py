"""What every board shows of the chains: their names, the needs of the reserve, and the holds."""

from terrace_cli.game.cards import PACK, RANKS, SUIT_WORDS, SUITS
from terrace_cli.game.position import View
from terrace_cli.show.style import Style
from terrace_cli.solver.chains import Chain, Foundation, chains, stranding
from terrace_cli.solver.reserve import cards_lacking


def reserve_needs(view: View) -> list[int | None]:
    """Return how many cards the nearest foundation needs before each reserve card.

    None stands for each of the cards that strand one another, and for one that every foundation
    has passed. The list is empty until the base is set.
    """
    if view.base is None:
        return []
    rivals = found.rivals if (found := stranding(view)) else ()
    return [
        None if index in rivals else cards_lacking(view, card)
        for index, card in enumerate(view.reserve)
    ]


def shown_chains(view: View) -> dict[Chain, list[Foundation]]:
    """Return the chains. There are none before the base is set, or in a game without holds."""
    can_hold = view.rules.reserve and view.rules.reserve_only_to_foundations
    return chains(view) if can_hold and view.base is not None else {}


def lettered_chains(view: View) -> dict[Chain, list[Foundation]]:
    """Return chains X and Y, or none in a game whose chains are its suits."""
    return {} if view.rules.foundations.in_suit else shown_chains(view)


def chain_name(chain: Chain) -> str:
    """Return a chain as a sentence names it: "chain X" or "the club chain"."""
    if chain not in SUITS:
        return f"chain {chain}"
    return f"the {SUIT_WORDS[SUITS.index(chain)].removesuffix('s')} chain"


def chain_sign(chain: Chain, style: Style) -> str:
    """Return the one character that labels a chain on the board: its letter, or its suit."""
    return style.pip(PACK[SUITS.index(chain) * len(RANKS)]) if chain in SUITS else chain


def hold_mark(view: View, foundation: Foundation, style: Style) -> str:
    """Return an arrow and the reserve card that a foundation is held for; nothing if it is free."""
    if foundation.held_for is None:
        return ""
    return (">" if style.ascii else "→") + style.card(view.reserve[foundation.held_for])
