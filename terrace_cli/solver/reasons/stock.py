"""Reasons for a draw or a redeal. A draw is most puzzling when it passes over another move."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from terrace_cli.game.cards import Card, either
from terrace_cli.game.moves import DRAW, FOUNDATION, PLACE_WORDS, RESERVE, WASTE, is_tableau
from terrace_cli.game.position import View
from terrace_cli.solver.reasons.reserve import set_back
from terrace_cli.solver.reasons.step import Step, to_come
from terrace_cli.solver.reserve import cards_lacking, stranded
from terrace_cli.text import listed, plural

_MOST_NAMED = 3


def why_redeal(step: Step) -> str:
    reason = f"gives another pass through the waste's {plural(len(step.before.waste), 'card')}"
    if step.after.on_strict_pass:
        return f"{reason}; from now on, the waste must be empty before each draw"
    return reason


def why_draw(step: Step, later: Sequence[Step]) -> str:
    restraint = next(_restraints(step.before), None)
    if not step.turns_hidden_card:
        turn = _known_turn(step, later)
        return f"{turn}; it {restraint}" if restraint else turn
    count = min(step.before.rules.draw, len(step.before.stock))
    turn = "turns a new card" if count == 1 else f"turns {count} new cards"
    if restraint:
        return f"{turn} and {restraint}"
    if (space := _open_space(step.before)) is not None:
        taker = f"the space at {PLACE_WORDS[space]} can take"
        return f"{turn}, which {taker}" if count == 1 else f"{turn}; {taker} the last"
    if step.before.legal == (DRAW,):
        return f"{turn}, as nothing else can be played"
    if len(step.before.stock) == 1:
        return "turns the stock's last card"
    if not any(map(step.before.makes_progress, set(step.before.legal) - {DRAW})):
        return f"{turn}, as no card can go home or leave the waste; {_odds(step.before)}"
    return f"{turn}; {_odds(step.before)}"


def _known_turn(step: Step, later: Sequence[Step]) -> str:
    turn = f"turns up {step.after.waste[-1].face}"
    further = len(list(takewhile(lambda other: other.move == DRAW, later)))
    if further == len(later):
        return turn
    card, source, target = later[further].move
    if card is None or source != WASTE:
        return turn
    if further:
        turn = f"is the first of {further + 1} draws that reach {card.face}"
    return f"{turn}, which can go to {PLACE_WORDS[target]}"


def _odds(view: View) -> str:
    fitting = sum(_would_play(view, card) for card in view.unseen)
    return f"{fitting or 'none'} of the {len(view.stock)} in the stock could be played at once"


def _would_play(view: View, card: Card) -> bool:
    supposed = replace(view, waste=(card,))
    return any(move.source == WASTE and move.card for move in supposed.legal)


def _restraints(view: View) -> Iterator[str]:
    """What is gained by leaving other moves unplayed, the weightiest first."""
    if view.base is None:
        yield "leaves the choice of base open"
        return
    scoring = [
        (move.card, move.source, view.after(move))
        for move in view.legal
        if move.card and move.target == FOUNDATION
    ]
    for card, _, after in scoring:
        if (victim := stranded(after)) and not stranded(view):
            yield (
                f"keeps {card.face} back, "
                f"as playing it would leave no foundation for the reserve's {victim.face}"
            )
    for card, source, after in scoring:
        if source != RESERVE and (rival := set_back(view, after)):
            whose = "the reserve's own" if rival is card else "the reserve's"
            yield f"keeps {card.face} back, to save its place for {whose} {rival.face}"
    for card, source, _ in scoring:
        followers = view.rules.tableau.below(card)
        if is_tableau(source) and any(other in followers for other in to_come(view)):
            place = PLACE_WORDS[source]
            yield f"keeps {card.face} on {place}, where it can take {either(followers)}"
    if view.waste and (space := _open_space(view)) is not None:
        yield from _kept_for(view, space)
    yield from _left_in_waste(view)


def _left_in_waste(view: View) -> Iterator[str]:
    """The waste's card could be built, but only on cards that the foundations need before it."""
    if (card := view.top(WASTE)) is None:
        return
    under = [
        view.top(move.target) if is_tableau(move.target) else None
        for move in view.legal
        if move[:2] == (card, WASTE)
    ]
    wait = cards_lacking(view, card) or 0
    if under and all(each and (cards_lacking(view, each) or 0) < wait for each in under):
        yield f"leaves {card.face} in the waste, rather than cover a card that is needed sooner"


def _kept_for(view: View, space: int) -> Iterator[str]:
    """The cards with nowhere else to go that the foundations need first."""
    tops = {pile[-1] for pile in view.tableau if pile}
    waiting: dict[str, int] = {}
    for card in sorted(set(to_come(view))):
        lacking = cards_lacking(view, card)
        if lacking and tops.isdisjoint(view.rules.tableau.above(card)):
            waiting[_kind(view, card)] = lacking
    passed_over = view.waste[-1]
    later = cards_lacking(view, passed_over)
    sooner = [kind for kind in waiting if later is None or waiting[kind] < later]
    if wanted := sorted(sooner or waiting, key=waiting.__getitem__)[:_MOST_NAMED]:
        kept = f"saves the space at {PLACE_WORDS[space]} for {listed(wanted, 'or')}"
        if sooner:
            yield f"{kept}, which the foundations need sooner than {passed_over.face}"
        else:
            yield f"{kept}, which no pile can take"


def _kind(view: View, card: Card) -> str:
    """The card, or those that would do as well on a foundation."""
    build = view.rules.foundations
    return either(build.below(build.above(card)[0]))


def _open_space(view: View) -> int | None:
    is_open = () in view.tableau and view.rules.may_fill_space(WASTE)
    return view.tableau.index(()) if is_open else None
