"""What a mistake costs, as a fact: the play that it rules out, and what that play is for."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import mode

from terrace_cli.coach.reasons.clashes import free_hosts
from terrace_cli.coach.reasons.purpose import steps, stock_cards
from terrace_cli.coach.reasons.reason import Reason, ReasonCode
from terrace_cli.coach.reasons.tracking import Play
from terrace_cli.game.cards import PACK, Card, Pile
from terrace_cli.game.moves import DRAW, FOUNDATION, RESERVE, STOCK, WASTE, Move, is_tableau
from terrace_cli.game.position import View
from terrace_cli.solver.facts import AnyOf, Fact, Located, locate
from terrace_cli.solver.reserve import cards_lacking, foundation_twins

_MOST_NAMED = 3


def describe_turn(view: View, turn: Move, line: Iterable[Move]) -> Reason | None:
    """Return what a draw or a redeal rules out of the moves that `line` makes before its own."""
    after = view
    for step in steps(view, line):
        if step.move.card is None:
            break
        after = step.after
        if step.turns_hidden_card and len(after.waste) == len(view.waste):
            return Reason(ReasonCode.MISSED_SPACE, Fact("draws-past-space", pile=step.move.source))
    if not (played := _played_from(WASTE, view, after)):
        return None
    under = Fact("so-could-cards", cards=played[1:]) if played[1:] else None
    if len(played) > _MOST_NAMED + 1:
        under = Fact("so-could-many", count=len(played) - 1)
    cards = _played_from(RESERVE, view, after)[:_MOST_NAMED]
    freed = Fact("reserve-could-go", needed=cards) if cards else None
    if turn == DRAW:
        return Reason(
            ReasonCode.BURIED_CARD, Fact("buries", card=played[0], under=under, freed=freed)
        )
    fact = Fact("redeals-early", card=played[0], under=under, freed=freed)
    return Reason(ReasonCode.EARLY_REDEAL, fact)


def _played_from(place: int, before: View, after: View) -> tuple[Located, ...]:
    """Return the cards that have left a pile between the two views, the top one first."""
    gone = range(len(after.pile(place)), len(before.pile(place)))
    return tuple(locate(before, place, index) for index in reversed(gone))


@dataclass(frozen=True)
class Clash:
    """One kind of play that a card move rules out."""

    view: View
    move: Move
    plays: Sequence[Play]
    """The play, from each line that has one."""
    line_count: int
    """How many lines were looked at, with or without such a play."""

    @property
    def moved(self) -> Located:
        return locate(self.view, self.move.source)

    @property
    def host(self) -> Located:
        return locate(self.view, self.move.target)

    def is_usual(self, holds: Callable[[Play], object] = bool) -> bool:
        """Return whether at least half of all the lines have a play of which `holds` is true."""
        return 2 * sum(bool(holds(play)) for play in self.plays) >= self.line_count

    def usual_play(self) -> Play | None:
        """Return the play of a card that the player can see, if it is usually that very card's."""
        seen = [play for play in self.plays if play.origin.place != STOCK or self.view.stock_seen]
        counts = Counter(play.origin for play in seen)
        best = max(seen, key=lambda play: counts[play.origin], default=None)
        return best if best and self.is_usual(lambda play: play.origin == best.origin) else None


def describe_clash(code: ReasonCode, clash: Clash) -> Reason:
    return Reason(code, _DESCRIPTIONS[code](clash))


def _reserve_place(clash: Clash) -> Fact:
    rival = locate(clash.view, *mode(play.origin for play in clash.plays))
    lacking = cards_lacking(clash.view.after(clash.move), rival.card)
    wait = Fact("has-to-wait", lacking=lacking) if lacking else None
    return Fact("takes-reserve-place", needed=rival, wait=wait)


def _foundation_place(clash: Clash) -> Fact:
    rivals = foundation_twins(clash.view.rules, clash.moved.card)
    return Fact("takes-foundation-place", rival=_rival(clash, rivals))


def _tableau_place(clash: Clash) -> Fact:
    rivals = clash.view.rules.tableau.below(clash.host.card)
    return Fact("takes-tableau-place", host=clash.host, rival=_rival(clash, rivals))


def _home_too_soon(clash: Clash) -> Fact:
    moved = clash.moved
    if play := clash.usual_play():
        rival = locate(clash.view, *play.origin)
        return Fact("home-before-guest", card=moved, needed=rival, gain=_gain(clash, play))
    guests = _unplayed(clash, clash.view.rules.tableau.below(moved.card))
    return Fact("home-before-kind", card=moved, kind=guests)


def _covered_card(clash: Clash) -> Fact:
    if clash.is_usual(lambda play: play.target == FOUNDATION):
        return Fact("covers-earlier-card", needed=clash.host, card=clash.moved)
    return Fact("covers-cover", needed=clash.host, card=locate(clash.view, clash.move.target, -2))


def _missed_space(clash: Clash) -> Fact:
    return Fact("covers-lone-card", needed=clash.host)


def _wasted_space(clash: Clash) -> Fact:
    code = "gives-last-space" if clash.view.tableau.count(()) == 1 else "gives-space"
    return Fact(code, card=clash.moved, better=_better_filler(clash, clash.moved.card))


def _early_space(clash: Clash) -> Fact:
    assert clash.view.space_filler is not None
    filler = locate(clash.view, clash.view.space_filler)
    return Fact("makes-space-early", card=filler, better=_better_filler(clash, filler.card))


_DESCRIPTIONS = {
    ReasonCode.RESERVE_PLACE: _reserve_place,
    ReasonCode.FOUNDATION_PLACE: _foundation_place,
    ReasonCode.HOME_TOO_SOON: _home_too_soon,
    ReasonCode.COVERED_CARD: _covered_card,
    ReasonCode.MISSED_SPACE: _missed_space,
    ReasonCode.TABLEAU_PLACE: _tableau_place,
    ReasonCode.WASTED_SPACE: _wasted_space,
    ReasonCode.EARLY_SPACE: _early_space,
}


def _rival(clash: Clash, kind: Pile) -> Fact:
    """Return which card of `kind` should have the place that the mistake takes."""
    if play := clash.usual_play():
        rival = locate(clash.view, *play.origin)
        return Fact("rival-needs", needed=rival, gain=_gain(clash, play))
    return Fact("better-kept-for", kind=_unplayed(clash, kind))


def _gain(clash: Clash, play: Play) -> Fact | None:
    """Return why or when the card of `play` has to leave its pile."""
    view, (place, index) = clash.view, play.origin
    if is_tableau(place):
        if index == 0:
            return Fact("to-make-space")
        return Fact("to-uncover", card=locate(view, place, index - 1))
    is_redealt = clash.is_usual(lambda each: each.before.redeals_used > view.redeals_used)
    # A redeal brings the waste back from the bottom up.
    if place == WASTE and is_redealt:
        turn = Fact("after-redeal", count=index + 1)
    elif place == STOCK:
        turn = Fact("comes-from-stock", count=index + 1)
    elif place == WASTE and (cover := len(view.waste) - index - 1 - (clash.move.source == WASTE)):
        turn = Fact("comes-from-waste", count=cover)
    else:
        return None
    holds_up = clash.is_usual(lambda each: each.before.on_strict_pass and each.before.stock)
    return Fact("in-its-turn", turn=turn, rule=Fact("holds-up-draws") if holds_up else None)


def _better_filler(clash: Clash, filler: Card) -> Fact:
    """Return which card should have had the space that `filler` gets."""
    if play := clash.usual_play():
        rival = locate(clash.view, *play.origin)
        return Fact("rival-needs-space", needed=rival, gain=_gain(clash, play))
    view = clash.view
    wait = cards_lacking(view, filler) or 0
    sooner = {card for card in PACK if (cards_lacking(view, card) or 0) < wait}
    count = sum(card in sooner for card in stock_cards(view))
    if count and clash.is_usual(lambda play: play.card in sooner):
        return Fact("space-for-sooner-card", lacking=wait, count=count)
    if clash.is_usual(lambda play: not free_hosts(play.before, play.card)):
        return Fact("space-for-homeless-card")
    return Fact("space-for-later-card")


def _unplayed(clash: Clash, kind: Pile) -> Fact | AnyOf:
    """Return a kind of card, with how many are in the stock or the waste if it comes from there."""
    piles = {STOCK: stock_cards(clash.view), WASTE: clash.view.waste}
    used = {play.origin.place for play in clash.plays}
    counts = tuple(
        Fact("count-in", count=sum(card in kind for card in pile), pile=place)
        for place, pile in piles.items()
        if place in used
    )
    return Fact("unplayed", kind=AnyOf(kind), counts=counts) if counts else AnyOf(kind)
