"""What may be played. Each rule is checked in one place, which also says it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from terrace_cli.game.building import ABOVE, BELOW, either, foundation_for
from terrace_cli.game.cards import RANKS, Card
from terrace_cli.game.moves import (
    DRAW,
    FOUNDATION,
    PLACE_WORDS,
    REDEAL,
    RESERVE,
    STOCK,
    WASTE,
    Move,
    is_tableau,
)
from terrace_cli.game.rules import Spaces
from terrace_cli.game.words import plural

if TYPE_CHECKING:
    from terrace_cli.game.position import Position

_SPACE_RULES = {
    Spaces.WASTE: "only the waste's card may fill a space",
    Spaces.AUTO_WASTE: "spaces are filled only automatically, from the waste or the stock",
    Spaces.AUTO_STOCK: "spaces are filled only automatically, from the stock or the waste",
    Spaces.AUTO_STOCK_ONLY: "spaces are filled only automatically, from the stock",
}


def refusal(position: Position, move: Move) -> str | None:
    """Why `move` is illegal here, in the player's words; None if it is legal."""
    card, source, target = move
    if card is not None and (reason := source_refusal(position, source, card)):
        return reason
    if position.awaits_offer and not (is_tableau(source) and target == FOUNDATION):
        return _offer_refusal(position)
    if card is None:
        return _draw_refusal(position) if source == STOCK else _redeal_refusal(position)
    if target == FOUNDATION:
        return _foundation_refusal(position, card)
    if is_tableau(target):
        return missing_pile(position, target + 1) or _tableau_refusal(
            position, card, source, target
        )
    return f"{card.face} cannot go to {PLACE_WORDS[target]}: no card is ever moved there"


def legal_moves(position: Position) -> Iterator[Move]:
    return (move for move in _candidates(position) if refusal(position, move) is None)


def _candidates(position: Position) -> Iterator[Move]:
    """Every move whose cards fit. This only spares `refusal` the wording of hopeless ones."""
    rules, holders = position.rules, ABOVE[position.rules.tableau]
    for source, card in position.free_cards():
        if foundation_for(rules.foundations, position.foundations, card) is not None:
            yield Move(card, source, FOUNDATION)
        fitting, may_fill = holders[card], _space_refusal(position, source) is None
        for target, pile in enumerate(position.tableau):
            if (pile[-1] in fitting) if pile else may_fill:
                yield Move(card, source, target)
    yield DRAW if position.stock else REDEAL


def missing_pile(position: Position, number: int) -> str | None:
    piles = position.rules.piles
    if 1 <= number <= piles:
        return None
    return f"there is no t{number}: this game has {plural(piles, 'tableau pile')}"


def source_refusal(position: Position, source: int, card: Card | None) -> str | None:
    """Why `card`, or with None any card at all, cannot be taken from `source`."""
    if source == FOUNDATION:
        return "no card comes back from a foundation"
    if source == STOCK:
        return 'cards leave the stock only by "draw"'
    if is_tableau(source) and (reason := missing_pile(position, source + 1)):
        return reason
    top = position.top(source)
    if card is None:
        return None if top else f"{PLACE_WORDS[source]} is empty"
    if top is card:
        return None
    found = f"the top card there is {top.face}" if top else "it is empty"
    return f"{card.face} is not on top of {PLACE_WORDS[source]}: {found}"


def why_stuck(position: Position, card: Card, source: int) -> str:
    """What the top card of `source`, which has no legal move, is waiting for."""
    if position.awaits_offer:
        return _offer_refusal(position)
    rules = position.rules
    holder = either(BELOW[rules.foundations][card])
    needs = f"{card.face} has no move: it needs {holder} on a foundation"
    if barred := _reserve_refusal(position, source):
        return f"{needs}, as {barred}"
    needs += f" or {either(ABOVE[rules.tableau][card])} on the tableau"
    if () in position.tableau and (barred := _space_refusal(position, source)):
        return f"{needs}, and {barred}"
    return needs


def _offer_refusal(position: Position) -> str:
    offered = " ".join(pile[-1].face for pile in position.tableau if pile)
    return f"choose the base first: move one of the offered cards ({offered}) to a foundation"


def _foundation_refusal(position: Position, card: Card) -> str | None:
    build = position.rules.foundations
    if foundation_for(build, position.foundations, card) is not None:
        return None
    return (
        f"{card.face} cannot go to a foundation: {foundation_rule(position)}, "
        f"and none has {either(BELOW[build][card])} on top"
    )


def foundation_rule(position: Position) -> str:
    base = RANKS[position.foundations[0][0].rank]
    return f"the foundations build up from {base} {position.rules.foundations.manner}"


def _tableau_refusal(position: Position, card: Card, source: int, target: int) -> str | None:
    if source == target:
        return f"{card.face} is on {PLACE_WORDS[target]} already"
    pile = position.tableau[target]
    if not pile:
        reason = _space_refusal(position, source)
        return reason and f"{card.face} cannot go to the empty {PLACE_WORDS[target]}: {reason}"
    build = position.rules.tableau
    reason = _reserve_refusal(position, source)
    if reason is None and pile[-1] not in ABOVE[build][card]:
        one_lower = (card.rank + 1) % len(RANKS) == pile[-1].rank
        reason = f"the tableau builds down {build.manner if one_lower else 'one rank at a time'}"
    return reason and f"{card.face} cannot go on {pile[-1].face}: {reason}"


def _reserve_refusal(position: Position, source: int) -> str | None:
    if source == RESERVE and not position.rules.reserve_to_tableau:
        return "reserve cards may be played only to the foundations"
    return None


def _space_refusal(position: Position, source: int) -> str | None:
    spaces = position.rules.spaces
    # Under auto-reserve a space stands only once the reserve is empty, and is then open to all.
    if spaces is Spaces.AUTO_RESERVE or (spaces is Spaces.WASTE and source == WASTE):
        return None
    return _SPACE_RULES[spaces]


def _draw_refusal(position: Position) -> str | None:
    if not position.stock:
        if _redeal_refusal(position) is None:
            return 'cannot draw: the stock is empty; "redeal" turns the waste over'
        return "cannot draw: the stock is empty"
    if position.waste and position.on_strict_pass:
        return (
            f"cannot draw while {position.waste[-1].face} is on the waste: "
            "after the last redeal, each card must be played before the next is drawn"
        )
    return None


def _redeal_refusal(position: Position) -> str | None:
    if not position.rules.redeals:
        return "cannot redeal: this game has no redeal"
    if not position.redeals_left:
        return "cannot redeal: no redeal is left"
    if position.stock:
        return f"cannot redeal: the stock still holds {plural(len(position.stock), 'card')}"
    if not position.waste:
        return "cannot redeal: the waste is empty"
    return None
