"""The third stage of a check, for an opening: from a seed, a deck or piles to a position."""

from collections.abc import Iterator
from itertools import islice

from terrace_cli.files.counts import WrongSize, check_counts, unlisted_cards
from terrace_cli.files.findings import Findings
from terrace_cli.files.form import Form
from terrace_cli.files.seeds import check_seed, dealt_sizes
from terrace_cli.game.cards import Card, Pile
from terrace_cli.game.opening import deal, opening
from terrace_cli.game.position import Position
from terrace_cli.game.rules import Base
from terrace_cli.game.shuffle import shuffled
from terrace_cli.game.words import plural

_IN_PLAY = 'for a position in play, add "midgame: true"'


def read_opening(findings: Findings, form: Form) -> Position:
    """Raises `Halt` if the stage finds an error."""
    seed, fill = form.entries.value("seed"), form.entries.value("fill")
    if not form.cards and fill is None:
        return deal(form.rules, seed)
    check_counts(findings, form, [] if "deck" in form.cards else list(_wrong_sizes(form)))
    findings.end_stage()
    deck = _deck(form, () if fill is None else shuffled(unlisted_cards(form), fill))
    if seed is not None:
        check_seed(findings, form, deck)
        findings.end_stage()
    return opening(form.rules, deck)


def _deck(form: Form, unlisted: Pile) -> Pile:
    if "deck" in form.cards:
        return form.cards["deck"] + unlisted
    supply: Iterator[Card] = iter(unlisted)
    deck: list[Card] = []
    for key, size in dealt_sizes(form.rules).items():
        deck += form.cards[key] if key in form.cards else islice(supply, size)
    return (*deck, *form.cards.get("stock", ()), *supply)


def _wrong_sizes(form: Form) -> Iterator[WrongSize]:
    to_fill = 0
    for key, size in dealt_sizes(form.rules).items():
        if key in form.cards:
            if message := _SIZE_FAULTS[key](form, size):
                yield WrongSize(key, message, len(form.cards[key]) - size)
        elif "fill" in form.entries:
            to_fill += size
        elif size:
            message = f"{key} is not listed, but the opening deals {plural(size, 'card')} there"
            yield WrongSize(key, message, -size)
    if waste := form.cards.get("waste"):
        yield WrongSize("waste", f"the waste is empty at the opening; {_IN_PLAY}", len(waste))
    if to_fill and "stock" in form.cards and (left := len(unlisted_cards(form))) < to_fill:
        message = (
            f"the stock leaves {plural(left, 'card')} for fill, "
            f"but the piles that are not listed need {to_fill}"
        )
        yield WrongSize("stock", message)


def _reserve_fault(form: Form, size: int) -> str | None:
    count = len(form.cards["reserve"])
    if count == size:
        return None
    return f"the reserve has {plural(count, 'card')}, but {_dealer(form)} {size}"


def _tableau_fault(form: Form, size: int) -> str | None:
    row, piles = form.entries.value("tableau"), form.rules.piles
    lengths = list(map(len, row))
    if lengths[:size] == [1] * size and not any(lengths[size:]) and len(row) <= piles:
        return None
    if (longest := max(lengths, default=0)) > 1:
        return (
            f"t{lengths.index(longest) + 1} has {longest} cards, but a pile opens with one; "
            f"put commas between piles or, {_IN_PLAY}"
        )
    if sum(lengths) != size:
        offered = " to choose the base from" if form.rules.base is Base.OFFERED else ""
        found = plural(sum(lengths), "card")
        return f"the tableau has {found}, but {_dealer(form)} {size}{offered}"
    if 0 in lengths[:size]:
        return f"t{lengths.index(0) + 1} is empty, but the opening deals it a card; {_IN_PLAY}"
    return f"the tableau has {len(row)} piles, but the rules give it {piles}"


def _foundations_fault(form: Form, size: int) -> str | None:
    count, piles = len(form.cards["foundations"]), len(form.entries.value("foundations"))
    if count != size:
        dealt = "one base card" if size else "none there"
        message = f"the foundations have {plural(count, 'card')}, but {_dealer(form)} {dealt}"
        return f"{message}; {_IN_PLAY}" if count > size else message
    if piles > form.rules.foundation_count:
        return f"there are {piles} foundations, but the rules have {form.rules.foundation_count}"
    return None


_SIZE_FAULTS = {
    "reserve": _reserve_fault,
    "tableau": _tableau_fault,
    "foundations": _foundations_fault,
}


def _dealer(form: Form) -> str:
    return "these rules deal" if "rules" in form.entries else f"{form.game} deals"
