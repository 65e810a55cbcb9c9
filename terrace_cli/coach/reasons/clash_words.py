"""Put into words what a mistake rules out. Each phrase has the mistake as its subject."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import mode

from terrace_cli.coach.reasons.clashes import Play, free_hosts
from terrace_cli.coach.reasons.purpose import steps, stock_cards
from terrace_cli.coach.reasons.reason import ReasonCode
from terrace_cli.coach.reasons.wording import faces, located
from terrace_cli.game.cards import PACK, Card, Pile, either
from terrace_cli.game.moves import (
    DRAW,
    FOUNDATION,
    PLACE_WORDS,
    RESERVE,
    STOCK,
    WASTE,
    Move,
    is_tableau,
)
from terrace_cli.game.position import View
from terrace_cli.solver.reserve import cards_lacking, foundation_twins
from terrace_cli.text import plural

_MOST_NAMED = 3


def describe_turn(view: View, turn: Move, line: Iterable[Move]) -> tuple[ReasonCode, str] | None:
    """Return what a draw or a redeal rules out of the moves that `line` makes before its own."""
    after = view
    for step in steps(view, line):
        if step.move.card is None:
            break
        after = step.after
        if step.turns_hidden_card and len(after.waste) == len(view.waste):
            space = PLACE_WORDS[step.move.source]
            return ReasonCode.MISSED_SPACE, (
                f"puts the next card on the waste, when a space could be made for it on {space}"
            )
    played = view.waste[len(after.waste) :][::-1]
    if not played:
        return None
    text = "though it could be played"
    if len(played) > _MOST_NAMED + 1:
        text += f", and so could the {len(played) - 1} cards under it"
    elif played[1:]:
        text += f", and so could {faces(played[1:])} under it"
    if freed := view.reserve[len(after.reserve) :][::-1]:
        text += f"; the reserve's {faces(freed[:_MOST_NAMED])} could then go too"
    if turn == DRAW:
        return ReasonCode.BURIED_CARD, f"buries {played[0].face} in the waste, {text}"
    return ReasonCode.EARLY_REDEAL, f"sends {played[0].face} to the bottom of the stock, {text}"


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
    def card(self) -> Card:
        assert self.move.card is not None
        return self.move.card

    @property
    def host(self) -> Card:
        return self.view.tableau[self.move.target][-1]

    def is_usual(self, holds: Callable[[Play], object] = bool) -> bool:
        """Return whether at least half of all the lines have a play of which `holds` is true."""
        return 2 * sum(bool(holds(play)) for play in self.plays) >= self.line_count

    def usual_play(self) -> Play | None:
        """Return the play of a card that the player can see, if it is usually that very card's."""
        seen = [play for play in self.plays if play.origin.place != STOCK or self.view.stock_seen]
        counts = Counter(play.origin for play in seen)
        best = max(seen, key=lambda play: counts[play.origin], default=None)
        return best if best and self.is_usual(lambda play: play.origin == best.origin) else None


def describe_clash(code: ReasonCode, clash: Clash) -> str:
    return _DESCRIPTIONS[code](clash)


def _reserve_place(clash: Clash) -> str:
    rival = mode(play.card for play in clash.plays)
    text = f"takes a place on a foundation that {located(rival, RESERVE)} needs"
    if lacking := cards_lacking(clash.view.after(clash.move), rival):
        return f"{text}, so that it has to wait for {plural(lacking, 'more card')}"
    return text


def _foundation_place(clash: Clash) -> str:
    rivals = foundation_twins(clash.view.rules, clash.card)
    return f"takes a place on a foundation that {_rival(clash, rivals)}"


def _tableau_place(clash: Clash) -> str:
    rivals = clash.view.rules.tableau.below(clash.host)
    return f"takes the place on {clash.host.face} that {_rival(clash, rivals)}"


def _home_too_soon(clash: Clash) -> str:
    text = f"sends {clash.card.face} home too soon"
    if play := clash.usual_play():
        return f"{text}: {_named(play, clash.card)} needs to go on it{_gain(clash, play)}"
    guests = _unplayed(clash, clash.view.rules.tableau.below(clash.card))
    return f"{text}: it is better kept on the tableau, to take {guests}"


def _covered_card(clash: Clash) -> str:
    text = f"covers {located(clash.host, clash.move.target)}"
    if clash.is_usual(lambda play: play.target == FOUNDATION):
        return f"{text}, which has to go home before {clash.card.face} does"
    under = clash.view.tableau[clash.move.target][-2]
    return f"{text}, which has to move to uncover {under.face}"


def _missed_space(clash: Clash) -> str:
    return f"covers {located(clash.host, clash.move.target)}, which has to move to make a space"


def _wasted_space(clash: Clash) -> str:
    space = "the last space" if clash.view.tableau.count(()) == 1 else "a space"
    return f"gives {space} to {clash.card.face}, {_better_filler(clash, clash.card)}"


def _early_space(clash: Clash) -> str:
    filler = clash.view.after(clash.move).tableau[clash.move.source][0]
    better = _better_filler(clash, filler)
    return f"makes a space too soon: it goes at once to {filler.face}, {better}"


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


def _rival(clash: Clash, kind: Pile) -> str:
    """Return which card of `kind` should have the place, as the end of "the place that ..."."""
    if play := clash.usual_play():
        return f"{_named(play, clash.card)} needs{_gain(clash, play)}"
    return f"is better kept for {_unplayed(clash, kind)}"


def _gain(clash: Clash, play: Play) -> str:
    """Return why or when a card has to leave its pile, as a phrase to add to a sentence."""
    view, (place, index) = clash.view, play.origin
    if not is_tableau(place):
        is_later = clash.is_usual(lambda each: each.before.redeals_used > view.redeals_used)
        return " after the redeal" if is_later else ""
    if index == 0:
        return ", to make a space"
    under = view.tableau[place][index - 1]
    return f", to uncover {'another ' if under is clash.card else ''}{under.face}"


def _better_filler(clash: Clash, filler: Card) -> str:
    """Return which card should have had the space that `filler` gets, as a clause to follow it."""
    if play := clash.usual_play():
        return f"when {_named(play, filler)} needs it more"
    view = clash.view
    wait = cards_lacking(view, filler) or 0
    sooner = {card for card in PACK if (cards_lacking(view, card) or 0) < wait}
    count = sum(card in sooner for card in stock_cards(view))
    if count and clash.is_usual(lambda play: play.card in sooner):
        return (
            f"which no foundation can take for another {plural(wait, 'card')}; the space is "
            f"better kept for a card that is needed sooner, of which the stock has {count}"
        )
    if clash.is_usual(lambda play: not free_hosts(play.before, play.card)):
        return "when it is better kept for a later card that no pile can take"
    return "when it is better kept for a later card"


def _unplayed(clash: Clash, kind: Pile) -> str:
    """Return a kind of card, with how many are in the stock or the waste if it comes from there."""
    piles = {STOCK: stock_cards(clash.view), WASTE: clash.view.waste}
    used = {play.origin.place for play in clash.plays}
    counts = [
        f"{sum(card in kind for card in pile)} in {PLACE_WORDS[place]}"
        for place, pile in piles.items()
        if place in used
    ]
    return f"{either(kind)} ({', '.join(counts)})" if counts else either(kind)


def _named(play: Play, beside: Card) -> str:
    """Return a card with its place, set apart from the card named `beside` it if they are alike."""
    card, place = play.card, play.origin.place
    return f"{'another ' if card is beside and place != RESERVE else ''}{located(card, place)}"
