"""The third stage of a check, for a position in play: is it one that the rules allow?"""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from terrace_cli.files.counts import WrongSize, check_counts, unlisted_cards
from terrace_cli.files.findings import Findings
from terrace_cli.files.form import Form
from terrace_cli.files.keys import ROW_KEYS
from terrace_cli.files.lists import REST, card_spans
from terrace_cli.files.nodes import Items, Node, Span
from terrace_cli.files.problems import Code
from terrace_cli.game.building import ABOVE, BELOW, either, foundation_for
from terrace_cli.game.cards import RANKS, Card, Pile
from terrace_cli.game.moves import PLACE_WORDS
from terrace_cli.game.position import Position
from terrace_cli.game.rules import Base
from terrace_cli.game.shuffle import shuffled


def read_midgame(findings: Findings, form: Form) -> Position:
    """Raises `Halt` if the stage finds an error."""
    miscounted = check_counts(findings, form, list(_wrong_sizes(form)))
    for key in ROW_KEYS:
        _check_runs(findings, form, key, miscounted)
    if miscounted:
        findings.end_stage()  # what else looks wrong may be only for want of those cards
    position = _position(findings, form)
    _check_base(findings, form, position)
    _check_spaces(findings, form, position)
    findings.end_stage()
    return position


def _row(form: Form, key: str) -> Sequence[Pile]:
    row: Sequence[Pile] = form.entries.value(key) if key in form.cards else ()
    return row


def _wrong_sizes(form: Form) -> Iterator[WrongSize]:
    rules = form.rules
    if (count := len(form.cards.get("reserve", ()))) > rules.reserve:
        message = f"the reserve has {count} cards, but is dealt {rules.reserve} and never grows"
        yield WrongSize("reserve", message, count - rules.reserve)
    if (count := len(_row(form, "tableau"))) > rules.piles:
        message = f"the tableau has {count} piles, but the rules give it {rules.piles}"
        yield WrongSize("tableau", message)
    foundations = _row(form, "foundations")
    if (count := len(foundations)) > rules.foundation_count:
        message = f"there are {count} foundations, but the rules have {rules.foundation_count}"
        yield WrongSize("foundations", message)
    elif (count := max(map(len, foundations), default=0)) > len(RANKS):
        message = f"a foundation has {count} cards, but is full at {len(RANKS)}"
        yield WrongSize("foundations", message, count - len(RANKS))


def _position(findings: Findings, form: Form) -> Position:
    rules, fill = form.rules, form.entries.value("fill")
    if form.entries.value("foundations") is REST:
        started = _rest_built_up(findings, form)
    else:
        started = [pile for pile in _row(form, "foundations") if pile]
    under_stock = () if fill is None else shuffled(unlisted_cards(form), fill)
    return Position(
        rules,
        reserve=form.cards.get("reserve", ()),
        tableau=_padded(_row(form, "tableau"), rules.piles),
        foundations=_padded(started, rules.foundation_count),
        waste=form.cards.get("waste", ()),
        stock=form.cards.get("stock", ()) + under_stock,
        redeals_used=form.entries.value("redeals-used", 0),
    )


def _padded(piles: Sequence[Pile], count: int) -> tuple[Pile, ...]:
    return (*piles, *[()] * (count - len(piles)))


def _rest_built_up(findings: Findings, form: Form) -> list[Pile]:
    build, base = form.rules.foundations, form.entries.value("base")
    foundations: list[Pile] = [()] * form.rules.foundation_count
    for card in sorted(unlisted_cards(form), key=lambda card: (card.rank - base) % len(RANKS)):
        has_start = foundations[0] or card.rank == base
        index = foundation_for(build, foundations, card) if has_start else None
        if index is None:
            message = (
                f"{card} is not listed, but cannot be on a foundation, as none is left with "
                f"{either(BELOW[build][card])} on top; list it, or check the base"
            )
            findings.add(Code.BAD_POSITION, form.entries["foundations"].node, message)
            break
        foundations[index] += (card,)
    return foundations


def _check_runs(findings: Findings, form: Form, key: str, miscounted: set[Card]) -> None:
    """A card that is dropped or mistyped also breaks its run, but that is no second mistake."""
    if key == "tableau":
        build, follows, builds = form.rules.tableau, BELOW, "the tableau builds down"
    else:
        build, follows, builds = form.rules.foundations, ABOVE, "the foundations build up"
    for number, pile in enumerate(_row(form, key)):
        for height, (under, card) in enumerate(pairwise(pile), 1):
            fitting = follows[build][under]
            if card not in fitting and miscounted.isdisjoint((card, under, *fitting)):
                message = (
                    f"{card} cannot lie on {under}: {builds} {build.manner}, "
                    f"so only {either(fitting)} can (the top card is listed last)"
                )
                findings.add(Code.BAD_POSITION, _word(findings, form, key, number, height), message)
                break


def _check_base(findings: Findings, form: Form, position: Position) -> None:
    if position.base is None:
        _check_base_may_be_unset(findings, form)
        return
    for number, pile in enumerate(_row(form, "foundations")):
        if pile and pile[0].rank != position.base:
            message = (
                f"this foundation starts on {pile[0]}, but the first on "
                f"{position.foundations[0][0]}; all must start on the same rank"
            )
            findings.add(Code.BAD_POSITION, _word(findings, form, "foundations", number), message)
            return


def _check_base_may_be_unset(findings: Findings, form: Form) -> None:
    if form.rules.base is Base.FIRST_MOVE or _rest_has_cards(form):
        return
    entry = form.entries.get("foundations") or form.entries["midgame"]
    message = (
        f"no foundation is started, but where the base is {form.rules.base} "
        "a game in play has one; put a card there"
    )
    findings.add(Code.BAD_POSITION, entry.key, message)


def _rest_has_cards(form: Form) -> bool:
    return form.entries.value("foundations") is REST and bool(unlisted_cards(form))


def _check_spaces(findings: Findings, form: Form, position: Position) -> None:
    filler = position.space_filler
    if filler is None or () not in position.tableau:
        return
    number = position.tableau.index(())
    origin = PLACE_WORDS[filler]
    message = f"t{number + 1} is empty, but {origin} would have filled it at once; give it a card"
    entry = form.entries.get("tableau") or form.entries["midgame"]
    listed = number < len(_row(form, "tableau"))
    findings.add(
        Code.BAD_POSITION, _pile_node(entry.node, number) if listed else entry.key, message
    )


def _pile_node(row: Node, number: int) -> Node:
    return row.items[number] if isinstance(row, Items) else row


def _word(findings: Findings, form: Form, key: str, number: int, height: int = 0) -> Span:
    words = card_spans(findings.source, _pile_node(form.entries[key].node, number))
    return next(islice(words, height, None))
