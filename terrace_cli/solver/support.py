"""Refuses rules and positions on which the search core would give false proofs or crash."""

from dataclasses import fields
from functools import cache

from terrace_cli.errors import TerraceError
from terrace_cli.game.layout import Layout
from terrace_cli.game.moves import MAX_PILES, RESERVE, STOCK, TABLEAU, WASTE
from terrace_cli.game.rules import MAX_CARDS, MAX_RESERVE, Rules
from terrace_cli.game.rules.policy import Base, Build, Policy, Spaces
from terrace_cli.text import listed

# Add a field only once `core/frame.py` reads it, and the arguments in `core/pruning.py` hold.
_KNOWN_FIELDS: dict[type, str] = {
    Rules: "decks reserve piles base offered foundations tableau reserve_to_tableau spaces draw "
    "redeals strict_redeal",
    Base: "name is_dealt is_offered",
    Build: "name in_suit manner",
    Spaces: "name filled_from open_to",
}
# A packed state counts cards in a byte and the reserve in six bits, whatever the rules allow.
_MOST_CARDS, _MOST_IN_RESERVE = min(MAX_CARDS, 255), min(MAX_RESERVE, 63)


class UnsupportedError(TerraceError):
    """Rules, or a position, that the solver has not been built for."""


def check_supported(layout: Layout) -> None:
    """Raise `UnsupportedError` if the core cannot search `layout`."""
    if unknown := _unknown_rules(layout.rules):
        raise UnsupportedError(f"the solver does not know {listed(unknown)} in these rules")
    in_play = sum(map(len, (layout.reserve, layout.waste, layout.stock, *layout.tableau)))
    for what, count, most in (
        ("cards", max(layout.rules.card_count, in_play + layout.score), _MOST_CARDS),
        ("piles", max(layout.rules.piles, len(layout.tableau)), MAX_PILES),
        ("reserve cards", len(layout.reserve), _MOST_IN_RESERVE),
        ("redeals", layout.rules.redeals, 255),
    ):
        if count > most:
            raise UnsupportedError(f"the solver holds at most {most} {what}, not {count}")


@cache
def _unknown_rules(rules: Rules) -> list[str]:
    """Return the names of the rules that are in force but that the core does not read."""
    values = rules, rules.base, rules.foundations, rules.tableau, rules.spaces
    unknown = [name for value in values for name in _unknown_fields(value)]
    fillers, movers = rules.spaces.filled_from, rules.spaces.open_to
    knows_fillers = len({*fillers} & {RESERVE, WASTE, STOCK}) == len(fillers)
    knows_movers = {*movers} <= {RESERVE, WASTE, TABLEAU}
    if not (knows_fillers and knows_movers):
        unknown.append(f"spaces: {rules.spaces}")
    return unknown


def _unknown_fields(value: Rules | Policy) -> list[str]:
    """Return the fields that the core does not read, except those switched off by their default."""
    known = next(names for kind, names in _KNOWN_FIELDS.items() if isinstance(value, kind)).split()
    return [
        field.name
        for field in fields(value)
        if field.name not in known and getattr(value, field.name) != field.default
    ]
