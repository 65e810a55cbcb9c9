"""Reads a position in play, and checks that the rules allow it."""

from collections.abc import Iterator
from itertools import pairwise

from terrace_cli.files.checks.cards import (
    WrongSize,
    cards_under_stock,
    check_counts,
    unlisted_cards,
)
from terrace_cli.files.checks.foundations import started_foundations
from terrace_cli.files.diagnostics import Code
from terrace_cli.files.schema.fields import Fields
from terrace_cli.files.schema.keys import ROW_KEYS
from terrace_cli.files.schema.lists import REST
from terrace_cli.files.syntax.nodes import Sequence
from terrace_cli.game.cards import RANKS, Card, Pile, either
from terrace_cli.game.moves import PLACE_WORDS
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal
from terrace_cli.game.rules.policy import Build
from terrace_cli.game.unknown_stock import with_stock

_BY_TOPS = '; to give just their top cards, add the rank, as in "base: 7"'


def read_midgame(fields: Fields) -> Deal:
    """Return the deal. Raises `Halt` at an error."""
    miscounted = check_counts(fields, list(_wrong_sizes(fields)))
    for key in ROW_KEYS:
        _check_runs(fields, key, miscounted)
    if miscounted:
        fields.document.end_stage()  # any other fault may only follow from these
    unlisted = unlisted_cards(fields)
    started = started_foundations(fields, unlisted)
    under_stock = cards_under_stock(fields, unlisted)
    position = _position(fields, started, under_stock)
    _check_base(fields, position)
    _check_spaces(fields, position)
    fields.document.end_stage()
    filled = frozenset(["stock"] if len(set(under_stock)) > 1 else [])
    seed = fields.entries.value("seed")
    return Deal(fields.game, position, seed, midgame=True, filled=filled)


def _wrong_sizes(fields: Fields) -> Iterator[WrongSize]:
    rules = fields.rules
    if (count := len(fields.cards.get("reserve", ()))) > rules.reserve:
        message = f"the reserve has {count} cards, but is dealt {rules.reserve} and never grows"
        yield WrongSize("reserve", message, count - rules.reserve)
    if (count := len(fields.row("tableau"))) > rules.piles:
        message = f"the tableau has {count} piles, but the rules give it {rules.piles}"
        yield WrongSize("tableau", message)
    foundations = fields.row("foundations")
    if (count := len(foundations)) > rules.foundation_count:
        message = f"there are {count} foundations, but the rules have {rules.foundation_count}"
        yield WrongSize("foundations", message)
    elif (count := max(map(len, foundations), default=0)) > len(RANKS):
        message = f"a foundation has {count} cards, but is full at {len(RANKS)}"
        yield WrongSize("foundations", message, count - len(RANKS))


def _position(fields: Fields, started: list[Pile], under_stock: Pile) -> Position:
    rules = fields.rules
    table = Position(
        rules,
        reserve=fields.cards.get("reserve", ()),
        tableau=_padded(fields.row("tableau"), rules.piles),
        foundations=_padded(started, rules.foundation_count),
        waste=fields.cards.get("waste", ()),
        stock=(),
        redeals_used=fields.entries.value("redeals-used", 0),
    )
    return with_stock(table, fields.cards.get("stock", ()) + under_stock)


def _padded(piles: list[Pile], count: int) -> tuple[Pile, ...]:
    return (*piles, *[()] * (count - len(piles)))


def _check_runs(fields: Fields, key: str, miscounted: set[Card]) -> None:
    """Report each pile that is not a run, unless a card in `miscounted` explains the break."""
    if key == "tableau":
        build, follows, builds = fields.rules.tableau, Build.below, "the tableau builds down"
    else:
        build, follows, builds = fields.rules.foundations, Build.above, "the foundations build up"
    for number, pile in enumerate(fields.row(key)):
        for height, (under, card) in enumerate(pairwise(pile), 1):
            fitting = follows(build, under)
            if card not in fitting and miscounted.isdisjoint((card, under, *fitting)):
                message = (
                    f"{card} cannot lie on {under}: {builds} {build.manner}, "
                    f"so only {either(fitting)} can (the top card is listed last)"
                )
                fields.document.report(
                    Code.BAD_POSITION, fields.word_in_row(key, number, height), message
                )
                break


def _check_base(fields: Fields, position: Position) -> None:
    if position.base is None:
        _check_base_may_be_unset(fields)
        return
    for number, pile in enumerate(fields.row("foundations")):
        if pile and pile[0].rank != position.base and "base" not in fields.entries:
            message = (
                f"this foundation starts on {pile[0]}, but the first on "
                f"{position.foundations[0][0]}; all must start on the same rank"
            )
            if len(pile) == 1:
                message += _BY_TOPS
            fields.document.report(
                Code.BAD_POSITION, fields.word_in_row("foundations", number), message
            )
            return


def _check_base_may_be_unset(fields: Fields) -> None:
    rest_has_cards = fields.entries.value("foundations") is REST and unlisted_cards(fields)
    if rest_has_cards or not (fields.rules.base.is_dealt or fields.rules.base.is_offered):
        return
    entry = fields.entries.get("foundations") or fields.entries["midgame"]
    message = (
        f"no foundation is started, but where the base is {fields.rules.base} "
        "a game in play has one; put a card there"
    )
    fields.document.report(Code.BAD_POSITION, entry.key, message)


def _check_spaces(fields: Fields, position: Position) -> None:
    filler = position.space_filler
    if filler is None or () not in position.tableau:
        return
    number = position.tableau.index(())
    origin = PLACE_WORDS[filler]
    message = f"t{number + 1} is empty, but {origin} would have filled it at once; give it a card"
    entry = fields.entries.get("tableau") or fields.entries["midgame"]
    piles = entry.node.items if isinstance(entry.node, Sequence) else []
    fields.document.report(
        Code.BAD_POSITION, piles[number] if piles[number:] else entry.key, message
    )
