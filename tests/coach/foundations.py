"""What the foundations can still take, worked out the slow way, card by card."""

from dataclasses import replace
from functools import cache

from terrace_cli.game.cards import PACK


def distance(position, top, card):
    """How many cards go on `top` before `card` does; None if it never can."""
    following, cards = position.rules.foundations.above, {top}
    for between in range(12):
        cards = {up for low in cards for up in following(low) if up.rank != position.base}
        if card in cards:
            return between
    return None


def foundation_tops(position):
    """Each foundation's top card, with the base cards still to come in place of the empty ones."""
    to_come = list(PACK[position.base :: 13] * position.rules.decks)
    for pile in filter(None, position.foundations):
        to_come.remove(pile[0])
    return [(pile[-1], True) for pile in position.foundations if pile] + [
        (card, False) for card in to_come
    ]


def wait(position, top, started, card):
    if card is top and not started:
        return 0
    between = distance(position, top, card)
    return between if started or between is None else between + 1


def waits_for(position, card):
    waits = [wait(position, *top, card) for top in foundation_tops(position)]
    return min((count for count in waits if count is not None), default=None)


def ways_to_share(position):
    """Yield each reserve card, with every set of foundation tops that playing it can leave."""
    reach = cache(lambda top, started, card: wait(position, top, started, card) is not None)
    ways = {tuple(sorted(foundation_tops(position)))}
    for card in reversed(position.reserve):
        ways = {
            tuple(sorted((*tops[:index], (card, True), *tops[index + 1 :])))
            for tops in ways
            for index, top in enumerate(tops)
            if reach(*top, card)
        }
        yield card, ways


def first_stuck(position):
    """The first reserve card that no way of sharing out the reserve can place, by trying all."""
    if not position.rules.reserve_only_to_foundations:
        return None
    return next((card for card, ways in ways_to_share(position) if not ways), None)


def least_score(position):
    """The lowest score at which the reserve is home, by trying every way of sharing it out."""
    *_, (_, ways) = ways_to_share(position)
    return min(
        sum((top.rank - position.base) % 13 + 1 for top, started in tops if started)
        for tops in ways
    )


def is_least_stranding(position, indexes):
    """Whether the reserve cards at `indexes` strand it by themselves, and no fewer of them do."""

    def is_stuck(kept):
        reserve = tuple(position.reserve[index] for index in sorted(kept))
        return first_stuck(replace(position, reserve=reserve)) is not None

    return is_stuck(indexes) and not any(is_stuck(set(indexes) - {each}) for each in indexes)
