"""Works out foundations from `base`: from their top cards, or from all the unlisted cards."""

from collections import Counter, defaultdict
from itertools import chain, product

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.schema.fields import Fields
from terrace_cli.files.schema.lists import FULL, REST
from terrace_cli.files.schema.misspelled import missing_clause
from terrace_cli.game.cards import RANKS, Card, Pile, either
from terrace_cli.text import listed, plural, quoted

_COPIES = ("", "the second ", "the third ", "the fourth ")


def started_foundations(fields: Fields, unlisted: list[Card]) -> list[Pile]:
    """Return the started foundations. Cards that lie under listed tops leave `unlisted`."""
    row = fields.row("foundations")
    if "base" not in fields.entries:
        return [pile for pile in row if pile]
    if fields.entries.has_unknown_stock:
        _check_certain(fields)
    if fields.entries.value("foundations") is REST:
        return _rest(fields, unlisted)
    started = [_down_to_base(fields, number, unlisted) for number, pile in enumerate(row) if pile]
    fields.document.end_stage()
    others, full = iter(started), iter(_full(fields, unlisted, len(started)))
    in_order = [next(full if pile is FULL else others) for pile in row if pile or pile is FULL]
    return [*in_order, *full]


def _check_certain(fields: Fields) -> None:
    """Beside an unknown stock, refuse foundations whose cards cannot be worked out exactly."""
    entry, base = fields.entries["foundations"], fields.entries.value("base")
    start = "beside an unknown stock, foundations must be listed in full"
    if entry.value is REST:
        message = f"{start}, or by their top cards if they are built in suit; rest is not enough"
        raise fields.document.halt(Code.CONFLICTING_KEYS, entry.node, message)
    for number, pile in enumerate(fields.row("foundations")):
        if pile is FULL:
            message = f'{start}: "full" does not say which cards it holds'
            raise fields.document.halt(Code.CONFLICTING_KEYS, entry.key, message)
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


def _full(fields: Fields, unlisted: list[Card], started: int) -> list[Pile]:
    """Return the finished foundations, and take their cards out of `unlisted`.

    Where nothing else takes the unlisted cards, they need not be marked as full.
    """
    key = fields.entries["foundations"].key
    marked = sum(pile is FULL for pile in fields.row("foundations"))
    piles = [pile for pile in _built_up(fields, unlisted)[0] if len(pile) == len(RANKS)]
    if len(piles) < marked:
        message = (
            f"the cards that are not listed fill {plural(len(piles), 'foundation')}, "
            f"not the {marked} marked full; check the listed cards and the base"
        )
        raise fields.document.halt(Code.BAD_POSITION, key, message)
    has_more_stock = "fill" in fields.entries or fields.entries.has_unknown_stock
    piles = piles[: marked if has_more_stock else max(fields.rules.foundation_count - started, 0)]
    for card in chain(*piles):
        unlisted.remove(card)
    if unlisted and not has_more_stock:
        message = (
            f"{missing_clause(sorted(unlisted))}: neither listed nor under these top cards; "
            'list the rest, or let "fill: 1" put them under the stock'
        )
        raise fields.document.halt(Code.CARD_COUNT, key, message)
    return piles


def _rest(fields: Fields, unlisted: list[Card]) -> list[Pile]:
    piles, left_over = _built_up(fields, unlisted)
    if not left_over:
        return piles
    # One or two cards may just have been forgotten, and to name them says enough.
    typos = _typos(fields, unlisted, left_over[0]) if left_over[2:] else {}
    if len(typos) == 1:
        ((card, guesses),) = typos.items()
        pairs = (zip(fields.cards[key], fields.words(key), strict=True) for key in fields.cards)
        word = next(word for each, word in chain(*pairs) if each is card)
        message = (
            f"with {card} here, the cards that are not listed cannot all be on the foundations; "
            f"did you mean {listed((quoted(guess.text) for guess in guesses), 'or')}?"
        )
        fields.document.report(Code.BAD_POSITION, word, message)
    else:
        node = fields.entries["foundations"].node
        fields.document.report(Code.BAD_POSITION, node, _why_left_over(fields, left_over, piles))
    return piles


def _typos(fields: Fields, unlisted: list[Card], stranded: Card) -> dict[Card, list[Card]]:
    """Return each listed card that may be mistyped, with the cards in its place that would fit.

    Only one character may be wrong. The lowest card that finds no foundation, `stranded`, either
    lacks the card that was typed, or has the rank of the one that was meant.
    """
    lacking = fields.rules.foundations.below(stranded)
    typos = defaultdict(list)
    for card, guess in product(sorted(set(chain(*fields.cards.values()))), sorted(set(unlisted))):
        is_near = (card.rank == guess.rank) != (card.suit == guess.suit)
        if is_near and (card in lacking or guess.rank == stranded.rank):
            others = [*unlisted, card]
            others.remove(guess)
            if not _built_up(fields, others)[1]:
                typos[card].append(guess)
    return typos


def _built_up(fields: Fields, cards: list[Card]) -> tuple[list[Pile], list[Card]]:
    """Return the foundations that `cards` make, and the cards that are left over."""
    build, base = fields.rules.foundations, fields.entries.value("base")
    foundations: list[Pile] = [()] * fields.rules.foundation_count
    left_over = []
    for card in sorted(cards, key=lambda card: (card.rank - base) % len(RANKS)):
        has_start = foundations[0] or card.rank == base
        index = build.foundation_for(foundations, card) if has_start else None
        if index is None:
            left_over.append(card)
        else:
            foundations[index] += (card,)
    return [pile for pile in foundations if pile], left_over


def _why_left_over(fields: Fields, left_over: list[Card], foundations: list[Pile]) -> str:
    placed = Counter(chain(*fields.cards.values(), *foundations))
    names = []
    for card in left_over:
        names.append(f"{_COPIES[placed[card]]}{card}")
        placed[card] += 1
    tops = " ".join(str(pile[-1]) for pile in foundations) or "nothing"
    needs = f"{left_over[0]} needs {either(fields.rules.foundations.below(left_over[0]))}"
    verb, them = ("are", "them") if left_over[1:] else ("is", "it")
    return (
        f"{listed(names)} {verb} not listed, but cannot be on a foundation: the other cards build "
        f"up to {tops}, and {needs}; list {them}, or check the base"
    )
