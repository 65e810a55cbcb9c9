"""Why a position is unwinnable. Every message that gives a cause takes it from here."""

from dataclasses import replace

from terrace_cli.game.cards import PACK, Card
from terrace_cli.game.layout import Layout
from terrace_cli.game.moves import FOUNDATION, RESERVE, STOCK, WASTE, Move
from terrace_cli.game.position import Playable, View
from terrace_cli.solver.answers import Solution
from terrace_cli.solver.chains import chains, stranding
from terrace_cli.solver.facts import Fact, Located, locate
from terrace_cli.solver.reserve import stranded

ONLY_BY_SEARCH = Fact("only-by-search")


def why_stranded(layout: Layout) -> Fact | None:
    """Return which reserve cards lack the foundations that they need, or None if none do."""
    if (found := stranding(layout)) is None:
        return None
    cards = tuple(locate(layout, RESERVE, index) for index in found.rivals)
    count = len(found.foundations)
    started = [each.number for each in found.foundations if each.number is not None]
    low = [Fact("foundation-at", card=locate(layout, FOUNDATION, number)) for number in started]
    if empty := count - len(started):
        low.append(Fact("empty-foundations", count=empty))
    if count == len(chains(layout)[found.chain]):
        supply = Fact("chain-has", count=count)
    else:
        supply = Fact("low-enough", count=count, card=cards[0], foundations=tuple(low))
    if not count:
        return Fact("passed", card=cards[0], chain=found.chain)
    return Fact(
        "stranded",
        cards=cards,
        count=len(cards),
        chain=found.chain,
        supply=supply,
        base=layout.base,
    )


def held_for(layout: Playable, move: Move) -> Located | None:
    """Return the reserve card whose place on a foundation a legal move would take, to strand it."""
    if (
        move.target != FOUNDATION
        or stranding(layout)
        or not (found := stranding(layout.after(move)))
    ):
        return None
    return locate(layout, RESERVE, found.rivals[0])


def why_unwinnable(view: View) -> Fact | None:
    """Return why the reserve can never be played out, or None if the view does not show that."""
    if view.base is not None:
        return why_stranded(view)
    if view.awaits_offer:
        cause = Fact("every-offer-strands")
        outcomes = (view.after(move) for move in view.legal)
    else:
        cause = Fact("every-base-strands")
        outcomes = (_with_base(view, card) for card in PACK)
    return cause if view.legal and all(map(stranded, outcomes)) else None


def why_jammed(layout: Layout) -> Fact | None:
    """Return the cards at which the waste of an ending is proven to stick, if there are any."""
    from terrace_cli.solver.jam import find_jam  # loads the core

    def card(index: int) -> Located:
        size = len(layout.waste)
        return locate(layout, WASTE, index) if index < size else locate(layout, STOCK, index - size)

    if (layout.stock and not layout.stock_seen) or (jam := find_jam(layout)) is None:
        return None
    if jam.dig_stop is None:
        return Fact("last-pass-jams", stop=card(jam.pass_stop))
    return Fact("waste-jams", dig=card(jam.dig_stop), stop=card(jam.pass_stop))


def cause_of_verdict(solution: Solution) -> Fact:
    """Return why the solver calls a position unwinnable, even where only its search shows it."""
    return solution.reason or ONLY_BY_SEARCH


def _with_base(view: View, card: Card) -> View:
    """Return `view` with `card` as the base, taken from the reserve if it is on top there."""
    reserve = view.reserve[:-1] if view.reserve[-1:] == (card,) else view.reserve
    return replace(view, reserve=reserve, foundations=((card,), *view.foundations[1:]))
