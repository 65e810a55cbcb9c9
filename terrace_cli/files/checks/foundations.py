"""Foundations that are worked out from `base`: by their top cards, or as `rest`."""

from collections import Counter
from itertools import chain

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.schema.fields import Fields
from terrace_cli.files.schema.lists import REST
from terrace_cli.files.schema.misspelled import missing_clause
from terrace_cli.game.cards import RANKS, Card, Pile, either
from terrace_cli.text import listed

_COPIES = ("", "the second ", "the third ", "the fourth ")


def started_foundations(fields: Fields, unlisted: list[Card]) -> list[Pile]:
    """Takes the cards that lie under the top cards out of `unlisted`."""
    if "base" not in fields.entries:
        return [pile for pile in fields.row("foundations") if pile]
    if fields.entries.has_unknown_stock:
        _check_certain(fields)
    if fields.entries.value("foundations") is REST:
        return _rest(fields, unlisted)
    tops = enumerate(fields.row("foundations"))
    started = [_down_to_base(fields, number, unlisted) for number, pile in tops if pile]
    fields.document.end_stage()
    if "fill" in fields.entries or fields.entries.has_unknown_stock:
        return started
    return started + _full(fields, unlisted, started)


def _check_certain(fields: Fields) -> None:
    """A guess at the cards under a foundation's top would be a guess at those in the stock."""
    entry, base = fields.entries["foundations"], fields.entries.value("base")
    start = "beside an unknown stock, foundations must be listed in full"
    if entry.value is REST:
        message = f"{start}, or by their top cards if they are built in suit; rest is not enough"
        raise fields.document.halt(Code.CONFLICTING_KEYS, entry.node, message)
    for number, pile in enumerate(fields.row("foundations")):
        if pile and pile[0].rank != base and not fields.rules.foundations.in_suit:
            holder = either(fields.rules.foundations.below(pile[0]))
            message = (
                f"{start} unless they are built in suit: {pile[0]} lies on {holder}, "
                "and only you can say which"
            )
            word = fields.word_in_row("foundations", number)
            raise fields.document.halt(Code.CONFLICTING_KEYS, word, message)


def _down_to_base(fields: Fields, number: int, unlisted: list[Card]) -> Pile:
    base, pile = fields.entries.value("base"), fields.row("foundations")[number]
    fault = None
    while pile[0].rank != base and not fault:
        holders = fields.rules.foundations.below(pile[0])
        if under := next((card for card in holders if card in unlisted), None):
            unlisted.remove(under)
            pile = (under, *pile)
        else:
            fault = f"needs {either(holders)} under it, but every one is listed or under another"
    if len(pile) > len(RANKS):
        fault = f"runs past its {len(RANKS)} cards"
    if fault:
        message = f"built up from {RANKS[base]}, this foundation {fault}; check it and the base"
        word = fields.word_in_row("foundations", number)
        fields.document.report(Code.BAD_POSITION, word, message)
    return pile


def _full(fields: Fields, unlisted: list[Card], started: list[Pile]) -> list[Pile]:
    """Finished foundations may be left out, as players put them aside."""
    piles, _ = _built_up(fields, unlisted)
    room = max(fields.rules.foundation_count - len(started), 0)
    piles = [pile for pile in piles if len(pile) == len(RANKS)][:room]
    if missing := sorted((Counter(unlisted) - Counter(chain(*piles))).elements()):
        message = (
            f"{missing_clause(missing)}: neither listed nor under these top cards; "
            'list the rest, or let "fill: 1" put them under the stock'
        )
        raise fields.document.halt(Code.CARD_COUNT, fields.entries["foundations"].key, message)
    return piles


def _rest(fields: Fields, unlisted: list[Card]) -> list[Pile]:
    piles, stranded = _built_up(fields, unlisted)
    if stranded:
        node = fields.entries["foundations"].node
        fields.document.report(Code.BAD_POSITION, node, _why_stranded(fields, stranded, piles))
    return piles


def _built_up(fields: Fields, cards: list[Card]) -> tuple[list[Pile], list[Card]]:
    """The foundations that `cards` make, and the cards that fit on none."""
    build, base = fields.rules.foundations, fields.entries.value("base")
    foundations: list[Pile] = [()] * fields.rules.foundation_count
    stranded = []
    for card in sorted(cards, key=lambda card: (card.rank - base) % len(RANKS)):
        has_start = foundations[0] or card.rank == base
        index = build.foundation_for(foundations, card) if has_start else None
        if index is None:
            stranded.append(card)
        else:
            foundations[index] += (card,)
    return [pile for pile in foundations if pile], stranded


def _why_stranded(fields: Fields, stranded: list[Card], foundations: list[Pile]) -> str:
    placed = Counter(chain(*fields.cards.values(), *foundations))
    names = []
    for card in stranded:
        names.append(f"{_COPIES[placed[card]]}{card}")
        placed[card] += 1
    tops = " ".join(str(pile[-1]) for pile in foundations) or "nothing"
    needs = f"{stranded[0]} needs {either(fields.rules.foundations.below(stranded[0]))}"
    verb, them = ("are", "them") if stranded[1:] else ("is", "it")
    return (
        f"{listed(names)} {verb} not listed, but cannot be on a foundation: the other cards build "
        f"up to {tops}, and {needs}; list {them}, or check the base"
    )
