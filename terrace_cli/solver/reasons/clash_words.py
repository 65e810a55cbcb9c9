"""Put into words what a mistake rules out. Each phrase has the mistake as its subject."""

from collections import Counter
from collections.abc import Iterable, Sequence

from terrace_cli.game.cards import Card, either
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
from terrace_cli.solver.reasons.reason import ReasonCode
from terrace_cli.solver.reasons.step import steps
from terrace_cli.solver.reasons.trace import Play
from terrace_cli.solver.reasons.wording import faces, located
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
        text += f", along with the reserve's {faces(freed[:_MOST_NAMED])}"
    if turn == DRAW:
        return ReasonCode.BURIED_CARD, f"buries {played[0].face} in the waste, {text}"
    return ReasonCode.EARLY_REDEAL, f"sends {played[0].face} to the bottom of the stock, {text}"


def describe_clash(view: View, move: Move, code: ReasonCode, plays: Sequence[Play]) -> str:
    """Return what the card move `move` rules out. `plays` has one example from each line."""
    return _DESCRIPTIONS[code](view, move, plays)


def _reserve_place(view: View, move: Move, plays: Sequence[Play]) -> str:
    rival = _commonest(plays).card
    text = f"takes a place on a foundation that {_named(move, rival, RESERVE)} needs"
    if lacking := cards_lacking(view.after(move), rival):
        return f"{text}, and the next such place is {plural(lacking, 'card')} away"
    return text


def _foundation_place(view: View, move: Move, plays: Sequence[Play]) -> str:
    assert move.card is not None
    if play := _usual_seen(view, plays):
        rival = _named(move, play.card, play.origin.place)
        return f"takes a place on a foundation that {rival} needs more"
    rivals = _unplayed(view, foundation_twins(view.rules, move.card), plays)
    return f"takes a place on a foundation that is better kept for {rivals}"


def _home_too_soon(view: View, move: Move, plays: Sequence[Play]) -> str:
    assert move.card is not None
    if play := _usual_seen(view, plays):
        guest = _named(move, play.card, play.origin.place, "from")
    else:
        guest = _unplayed(view, view.rules.tableau.below(move.card), plays)
    return f"sends {move.card.face} home too soon: it is needed on the tableau, to hold {guest}"


def _covered_card(view: View, move: Move, plays: Sequence[Play]) -> str:
    assert move.card is not None
    *under, host = view.tableau[move.target]
    text = f"covers {located(host, move.target)}"
    if 2 * sum(play.target == FOUNDATION for play in plays) >= len(plays):
        return f"{text}, which has to go home before {move.card.face} does"
    return f"{text}, which has to move to free {under[-1].face}"


def _missed_space(view: View, move: Move, _: Sequence[Play]) -> str:
    host = view.tableau[move.target][0]
    return f"covers {located(host, move.target)}, which has to move to make a space"


def _tableau_place(view: View, move: Move, plays: Sequence[Play]) -> str:
    assert move.card is not None
    host = view.tableau[move.target][-1]
    if play := _usual_seen(view, plays):
        rival = _named(move, play.card, play.origin.place)
        return f"takes the place on {host.face} that {rival} needs more"
    rivals = _unplayed(view, view.rules.tableau.below(host), plays)
    return f"takes the place on {host.face} that is better kept for {rivals}"


def _wasted_space(view: View, move: Move, plays: Sequence[Play]) -> str:
    assert move.card is not None
    space = "the last space" if view.tableau.count(()) == 1 else "a space"
    return f"gives {space} to {_waiting(view, move.card)}; {_better_use(view, move, plays)}"


def _early_space(view: View, move: Move, plays: Sequence[Play]) -> str:
    filler = view.after(move).tableau[move.source][0]
    return (
        f"makes a space too soon: it goes at once to {_waiting(view, filler)}; "
        f"{_better_use(view, move, plays)}"
    )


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


def _waiting(view: View, card: Card) -> str:
    """Return a card with how long it has to wait for a foundation."""
    if lacking := cards_lacking(view, card):
        return f"{card.face}, which cannot go home until {plural(lacking, 'more card')} have"
    return card.face


def _better_use(view: View, move: Move, plays: Sequence[Play]) -> str:
    if play := _usual_seen(view, plays):
        return f"{_named(move, play.card, play.origin.place)} needs it more"
    examples = tuple(card for card, _ in Counter(play.card for play in plays).most_common(2))
    return f"it is better kept for a later card, such as {faces(examples, 'or')}"


def _commonest(plays: Sequence[Play]) -> Play:
    counts = Counter((play.card, play.origin) for play in plays)
    return max(plays, key=lambda play: counts[play.card, play.origin])


def _usual_seen(view: View, plays: Sequence[Play]) -> Play | None:
    """Return the play of a card that the player can see, if at least half of the lines make it."""
    seen = [play for play in plays if play.origin.place != STOCK or view.stock_seen]
    if not seen:
        return None
    usual = _commonest(seen)
    count = sum(play.origin == usual.origin for play in seen)
    return usual if 2 * count >= len(plays) else None


def _unplayed(view: View, kind: Sequence[Card], plays: Sequence[Play]) -> str:
    """Return a kind of card with how many are left in the stock and the waste."""
    counts = {
        STOCK: sum(card in kind for card in view.unseen),
        WASTE: sum(card in kind for card in view.waste),
    }
    used = {play.origin.place for play in plays}
    places = [f"{counts[place]} in {PLACE_WORDS[place]}" for place in counts if place in used]
    return f"{either(tuple(kind))} ({', '.join(places)})" if places else either(tuple(kind))


def _named(move: Move, card: Card, place: int, preposition: str = "") -> str:
    """Return a card with its place, set apart from the moved card if they are alike."""
    if card is move.card:
        return f"the other {card.face}, {'on' if is_tableau(place) else 'in'} {PLACE_WORDS[place]},"
    if preposition and place != RESERVE:
        return f"{card.face} {preposition} {PLACE_WORDS[place]}"
    return located(card, place)
