"""Which moves are legal. The function that checks a rule also words its refusal."""

from functools import cache, lru_cache, partial

from terrace_cli.game.cards import FACE_DOWN, PACK, RANKS, Card, either
from terrace_cli.game.layout import Layout
from terrace_cli.game.moves import (
    DRAW,
    FOUNDATION,
    MAX_PILES,
    PLACE_WORDS,
    REDEAL,
    RESERVE,
    STOCK,
    TABLEAU,
    WASTE,
    Move,
    is_tableau,
)
from terrace_cli.game.rules import Rules
from terrace_cli.text import listed, plural

_TOP_CARD_WORDS = {
    WASTE: "the waste's card",
    RESERVE: "the reserve's card",
    TABLEAU: "a pile's top card",
}
# There are few distinct moves, and looking one up is quicker than making it.
_cached_move = cache(Move)


def refusal(layout: Layout, move: Move) -> str | None:
    """Return why `move` is illegal here, in the player's words, or None if it is legal."""
    card, source, target = move
    if card is not None and (reason := source_refusal(layout, source, card)):
        return reason
    if layout.awaits_offer and not (is_tableau(source) and target == FOUNDATION):
        return _offer_refusal(layout)
    if card is None:
        return _draw_refusal(layout) if source == STOCK else _redeal_refusal(layout)
    if target == FOUNDATION:
        return _foundation_refusal(layout, card)
    if is_tableau(target):
        return missing_pile(layout, target + 1) or _tableau_refusal(layout, card, source, target)
    return f"{card.face} cannot go to {PLACE_WORDS[target]}: no card is ever moved there"


def legal_moves(layout: Layout) -> list[Move]:
    """Return every move that `refusal` allows, using its cached answers for each card."""
    hosts_of = _hosts(layout.rules)
    wanted = layout.rules.foundations.wanted_by(layout.foundations)
    tops = [pile[-1] if pile else None for pile in layout.tableau]
    shown = set(tops)
    moves = []
    for source, card in layout.free_cards():
        if card in wanted:
            moves.append(_cached_move(card, source, FOUNDATION))
        hosts = hosts_of[source][card]
        if not shown.isdisjoint(hosts):
            for target, top in enumerate(tops):
                if top in hosts:
                    moves.append(_cached_move(card, source, target))
    if layout.awaits_offer:
        return [move for move in moves if refusal(layout, move) is None]
    if turn := legal_turn(layout):
        moves.append(turn)
    return moves


def legal_turn(layout: Layout) -> Move | None:
    """Return the draw or the redeal, if one is legal."""
    turn = DRAW if layout.stock else REDEAL
    return None if refusal(layout, turn) else turn


class _Hosts(dict[Card, frozenset[Card | None]]):
    """Maps each card from one source to the top cards that it may go on. None is a space."""

    def __init__(self, rules: Rules, source: int) -> None:
        self._refusal = partial(_host_refusal, rules, source)

    def __missing__(self, card: Card) -> frozenset[Card | None]:
        self[card] = frozenset(top for top in (None, *PACK) if not self._refusal(card, top))
        return self[card]


@lru_cache(maxsize=32)
def _hosts(rules: Rules) -> dict[int, _Hosts]:
    piles = dict.fromkeys(range(MAX_PILES), _Hosts(rules, TABLEAU))
    return piles | {source: _Hosts(rules, source) for source in (RESERVE, WASTE)}


def missing_pile(layout: Layout, number: int) -> str | None:
    """Return why there is no tableau pile `number`, counted from 1, or None if there is one."""
    piles = layout.rules.piles
    if 1 <= number <= piles:
        return None
    return f"there is no t{number}: this game has {plural(piles, 'tableau pile')}"


def source_refusal(layout: Layout, source: int, card: Card | None) -> str | None:
    """Return why `card` cannot be taken from `source`. None stands for whatever is on top."""
    if source == FOUNDATION:
        return "no card comes back from a foundation"
    if source == STOCK:
        return 'cards leave the stock only by "draw"'
    if is_tableau(source) and (reason := missing_pile(layout, source + 1)):
        return reason
    top = layout.top(source)
    if top is FACE_DOWN:
        return f"the top card of {PLACE_WORDS[source]} has not been seen"
    if card is None:
        return None if top else f"{PLACE_WORDS[source]} is empty"
    if top is card:
        return None
    found = f"the top card there is {top.face}" if top else "it is empty"
    return f"{card.face} is not on top of {PLACE_WORDS[source]}: {found}"


def why_stuck(layout: Layout, card: Card, source: int) -> str:
    """Return what the top card of `source`, which has no legal move, is waiting for."""
    if layout.awaits_offer:
        return _offer_refusal(layout)
    rules = layout.rules
    holder = either(rules.foundations.below(card))
    needs = f"{card.face} has no move: it needs {holder} on a foundation"
    if barred := _reserve_refusal(rules, source):
        return f"{needs}, as {barred}"
    needs += f" or {either(rules.tableau.above(card))} on the tableau"
    if () in layout.tableau and (barred := _space_refusal(rules, source)):
        return f"{needs}, and {barred}"
    return needs


def _offer_refusal(layout: Layout) -> str:
    offered = " ".join(pile[-1].face for pile in layout.tableau if pile)
    return f"choose the base first: move one of the offered cards ({offered}) to a foundation"


def _foundation_refusal(layout: Layout, card: Card) -> str | None:
    build = layout.rules.foundations
    if layout.foundation_for(card) is not None:
        return None
    return (
        f"{card.face} cannot go to a foundation: {foundation_rule(layout)}, "
        f"and none has {either(build.below(card))} on top"
    )


def foundation_rule(layout: Layout) -> str:
    """Return how the foundations build, in words. The base must be set."""
    base = RANKS[layout.foundations[0][0].rank]
    return f"the foundations build up from {base} {layout.rules.foundations.manner}"


def _tableau_refusal(layout: Layout, card: Card, source: int, target: int) -> str | None:
    if source == target:
        return f"{card.face} is on {PLACE_WORDS[target]} already"
    top = layout.top(target)
    if reason := _host_refusal(layout.rules, source, card, top):
        place = f"on {top.face}" if top else f"to the empty {PLACE_WORDS[target]}"
        return f"{card.face} cannot go {place}: {reason}"
    return None


def _host_refusal(rules: Rules, source: int, card: Card, top: Card | None) -> str | None:
    """Return why `card` may not go on the tableau card `top`, which is None for a space."""
    if top is None:
        return _space_refusal(rules, source)
    reason = _reserve_refusal(rules, source)
    if reason is None and top not in rules.tableau.above(card):
        one_lower = (card.rank + 1) % len(RANKS) == top.rank
        manner = rules.tableau.manner if one_lower else "one rank at a time"
        return f"the tableau builds down {manner}"
    return reason


def _reserve_refusal(rules: Rules, source: int) -> str | None:
    if rules.may_build(source):
        return None
    return "reserve cards may be played only to the foundations"


def _space_refusal(rules: Rules, source: int) -> str | None:
    spaces = rules.spaces
    if rules.may_fill_space(source):
        return None
    if source in spaces.open_to:
        return _reserve_refusal(rules, source)
    if spaces.open_to:
        return f"only {listed(map(_TOP_CARD_WORDS.get, spaces.open_to), 'or')} may fill a space"
    if not spaces.filled_from:
        return "a space is never filled"
    fillers = listed((PLACE_WORDS[place] for place in spaces.filled_from), "or")
    return f"spaces are filled only automatically, from {fillers}"


def _draw_refusal(layout: Layout) -> str | None:
    if not layout.stock:
        if _redeal_refusal(layout) is None:
            return 'cannot draw: the stock is empty; "redeal" turns the waste over'
        return "cannot draw: the stock is empty"
    if layout.waste and layout.on_strict_pass:
        return (
            f"cannot draw while {layout.waste[-1].face} is on the waste: "
            "after the last redeal, each card must be played before the next is drawn"
        )
    return None


def _redeal_refusal(layout: Layout) -> str | None:
    if not layout.rules.redeals:
        return "cannot redeal: this game has no redeal"
    if not layout.redeals_left:
        return "cannot redeal: no redeal is left"
    if layout.stock:
        return f"cannot redeal: the stock still holds {plural(len(layout.stock), 'card')}"
    if not layout.waste:
        return "cannot redeal: the waste is empty"
    return None
