"""Reads an opening from a seed, a deck or piles."""

from collections.abc import Iterator
from itertools import chain, islice

from terrace_cli.files.checks.cards import (
    WrongSize,
    cards_under_stock,
    check_counts,
    differences_from_seed,
    unlisted_cards,
)
from terrace_cli.files.diagnostics import Code
from terrace_cli.files.schema.fields import Fields
from terrace_cli.game.cards import FACE_DOWN, Card, Pile
from terrace_cli.game.opening import dealt_cards, dealt_sizes, opening
from terrace_cli.game.record import Deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.shuffle import deck_of_seed
from terrace_cli.text import plural

_IN_PLAY = 'for a position in play, add "midgame: true"'


def read_opening(fields: Fields) -> Deal:
    """Return the deal. Raises `Halt` at an error."""
    seed, fill = fields.entries.value("seed"), fields.entries.value("fill")
    if not fields.cards and fill is None:
        return Deal.of_seed(fields.game, fields.rules, seed)
    check_counts(fields, [] if "deck" in fields.cards else list(_wrong_sizes(fields)))
    fields.document.end_stage()
    is_whole = fields.entries.lists_every_card
    unlisted = () if is_whole else cards_under_stock(fields, unlisted_cards(fields))
    deck = _deck(fields, unlisted)
    known = len(deck) - unlisted.count(FACE_DOWN)
    if seed is not None and deck[:known] != deck_of_seed(fields.rules.decks, seed)[:known]:
        _report_other_seed(fields, seed)
    filled = _filled_piles(fields, len(unlisted)) if len(set(unlisted)) > 1 else frozenset()
    return Deal(fields.game, opening(fields.rules, deck), seed, filled=filled)


def _report_other_seed(fields: Fields, seed: int) -> None:
    example = ""
    if first := next(differences_from_seed(fields), None):
        word, due = first
        example = f" ({due} in place of the {word.text} at {fields.document.where(word)})"
    message = (
        f"seed {seed} deals other cards than this file has{example}; "
        "the file's cards are used, so delete the seed or correct them"
    )
    fields.document.report(Code.SEED_MISMATCH, fields.entries["seed"].node, message)


def _deck(fields: Fields, unlisted: Pile) -> Pile:
    if "deck" in fields.cards:
        return fields.cards["deck"] + unlisted
    supply: Iterator[Card] = iter(unlisted)
    deck: list[Card] = []
    for key, size in dealt_sizes(fields.rules).items():
        deck += islice(chain(fields.cards.get(key, ()), supply), size)
    return (*deck, *fields.cards.get("stock", ()), *supply)


def _filled_piles(fields: Fields, count: int) -> frozenset[str]:
    blanks = dealt_cards(fields.rules, _deck(fields, (FACE_DOWN,) * count))
    return frozenset(key for key, cards in blanks.items() if FACE_DOWN in cards)


def _wrong_sizes(fields: Fields) -> Iterator[WrongSize]:
    to_fill = 0
    for key, size in dealt_sizes(fields.rules).items():
        if key == "tableau" and _is_left_to_fill(fields, size):
            to_fill += size - len(fields.row(key))
        elif key in fields.cards:
            if message := _SIZE_FAULTS[key](fields, size):
                yield WrongSize(key, message, len(fields.cards[key]) - size)
        elif "fill" in fields.entries:
            to_fill += size
        elif size:
            message = f"{key} is not listed, but the opening deals {plural(size, 'card')} there"
            yield WrongSize(key, message, -size)
    if waste := fields.cards.get("waste"):
        yield WrongSize("waste", f"the waste is empty at the opening; {_IN_PLAY}", len(waste))
    if to_fill and "stock" in fields.cards and (left := len(unlisted_cards(fields))) < to_fill:
        message = (
            f"the stock leaves {plural(left, 'card')} for fill, "
            f"but the piles that are not listed need {to_fill}"
        )
        yield WrongSize("stock", message)


def _is_left_to_fill(fields: Fields, size: int) -> bool:
    """Return whether the tableau lists only its first piles, leaving the others to `fill`."""
    row = fields.row("tableau")
    return "fill" in fields.entries and len(row) < size and all(len(pile) == 1 for pile in row)


def _reserve_fault(fields: Fields, size: int) -> str | None:
    count = len(fields.cards["reserve"])
    if count == size:
        return None
    return f"the reserve has {plural(count, 'card')}, but {_dealer(fields)} {size}"


def _tableau_fault(fields: Fields, size: int) -> str | None:
    row, piles = fields.entries.value("tableau"), fields.rules.piles
    lengths = list(map(len, row))
    if lengths[:size] == [1] * size and not any(lengths[size:]) and len(row) <= piles:
        return None
    if (longest := max(lengths, default=0)) > 1:
        return (
            f"t{lengths.index(longest) + 1} has {longest} cards, but a pile opens with one; "
            f"put commas between piles or, {_IN_PLAY}"
        )
    if sum(lengths) != size:
        offered = " to choose the base from" if fields.rules.base.is_offered else ""
        found = plural(sum(lengths), "card")
        return f"the tableau has {found}, but {_dealer(fields)} {size}{offered}"
    if 0 in lengths[:size]:
        return f"t{lengths.index(0) + 1} is empty, but the opening deals it a card; {_IN_PLAY}"
    return f"the tableau has {len(row)} piles, but the rules give it {piles}"


def _foundations_fault(fields: Fields, size: int) -> str | None:
    count, piles = len(fields.cards["foundations"]), len(fields.entries.value("foundations"))
    if count != size:
        dealt = "one base card" if size else "none there"
        message = f"the foundations have {plural(count, 'card')}, but {_dealer(fields)} {dealt}"
        return f"{message}; {_IN_PLAY}" if count > size else message
    if piles > fields.rules.foundation_count:
        return f"there are {piles} foundations, but the rules have {fields.rules.foundation_count}"
    return None


_SIZE_FAULTS = {
    "reserve": _reserve_fault,
    "tableau": _tableau_fault,
    "foundations": _foundations_fault,
}


def _dealer(fields: Fields) -> str:
    """Return the subject and verb for a message, such as "wood deals"."""
    return f"{fields.game} deals" if fields.rules == GAMES[fields.game] else "these rules deal"
