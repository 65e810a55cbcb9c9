"""Reasons for a draw or a redeal, above all for passing over the other moves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from terrace_cli.coach.reasons.purpose import Idea, Purpose, Step, stock_cards
from terrace_cli.coach.reasons.wording import located
from terrace_cli.game.cards import Card, either
from terrace_cli.game.moves import DRAW, FOUNDATION, PLACE_WORDS, RESERVE, WASTE, is_tableau
from terrace_cli.game.position import View
from terrace_cli.solver.reserve import cards_lacking, foundation_twins, stranded
from terrace_cli.text import listed, plural

_MOST_NAMED = 3


def why_redeal(step: Step) -> str:
    reason = f"gives another pass through the waste's {plural(len(step.before.waste), 'card')}"
    if step.after.on_strict_pass:
        return f"{reason}; from now on, the waste must be empty before each draw"
    return reason


def why_draw(step: Step, later: Sequence[Step]) -> Purpose:
    gain = next(_gains_of_waiting(step.before), None)
    if not step.turns_hidden_card:
        turn = _known_turn(step, later)
        return Purpose(gain.idea, f"{turn}; it {gain.text}") if gain else Purpose(Idea.TURN, turn)
    count = min(step.before.rules.draw, len(step.before.stock))
    turn = "turns a new card" if count == 1 else f"turns {count} new cards"
    if gain:
        return Purpose(gain.idea, f"{turn} and {gain.text}")
    return Purpose(Idea.TURN, _with_prospects(turn, step, count))


def _with_prospects(turn: str, step: Step, count: int) -> str:
    """Return the phrase `turn` with what the `count` hidden cards that it turns may bring."""
    if (space := _open_space(step.before)) is not None:
        taker = f"the space at {PLACE_WORDS[space]} can take"
        return f"{turn}, which {taker}" if count == 1 else f"{turn}; {taker} the last"
    if step.before.legal == (DRAW,):
        return f"{turn}, as nothing else can be played"
    if len(step.before.stock) == 1:
        return "turns the stock's last card"
    useful = [move for move in step.before.legal if move.card and step.before.makes_progress(move)]
    if not useful:
        return f"{turn}, as no card can go home or leave the waste; {_playable_share(step.before)}"
    card, source, _ = useful[0]
    if card and all(move.source != WASTE for move in useful):
        return f"{turn}; {located(card, source)} can still be played afterwards"
    return f"{turn}; {_playable_share(step.before)}"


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


def _playable_share(view: View) -> str:
    fitting = sum(_would_play(view, card) for card in view.unseen)
    return f"{fitting or 'none'} of the {len(view.stock)} in the stock could be played at once"


def _would_play(view: View, card: Card) -> bool:
    supposed = replace(view, waste=(card,))
    return any(move.source == WASTE and move.card for move in supposed.legal)


def _gains_of_waiting(view: View) -> Iterator[Purpose]:
    """Yield what is gained by leaving other moves unplayed, the most important first."""
    if view.base is None:
        yield Purpose(Idea.DELAY_BASE, "leaves the choice of base open")
        return
    scoring = [
        (move.card, move.source, view.after(move))
        for move in view.legal
        if move.card and move.target == FOUNDATION
    ]
    for card, _, after in scoring:
        if (victim := stranded(after)) and not stranded(view):
            text = f"keeps {card.face} back, as playing it would strand the reserve's {victim.face}"
            yield Purpose(Idea.HOLD_BACK, text)
    for card, source, after in scoring:
        if source != RESERVE and (rival := _loses_place(view, after)):
            whose = "the reserve's own" if rival is card else "the reserve's"
            text = f"keeps {card.face} back, to save its place for {whose} {rival.face}"
            yield Purpose(Idea.HOLD_BACK, text)
    for card, source, _ in scoring:
        followers = view.rules.tableau.below(card)
        is_awaited = any(other in followers for other in stock_cards(view))
        if is_tableau(source) and is_awaited and view.top(WASTE) not in followers:
            text = f"keeps {located(card, source)}, where it can take {either(followers)}"
            yield Purpose(Idea.KEEP_HOST, text)
    if view.waste and (space := _open_space(view)) is not None:
        yield from _kept_for(view, space)
    yield from _left_in_waste(view)


def _loses_place(before: View, after: View) -> Card | None:
    """Return the first reserve card that a foundation was ready for `before`, but not `after`."""
    for card in reversed(after.reserve):
        if cards_lacking(before, card) == 0 and cards_lacking(after, card) != 0:
            return card
    return None


def _left_in_waste(view: View) -> Iterator[Purpose]:
    """Yield a reason for not building the waste's card, if the cards it would cover give one."""
    if (card := view.top(WASTE)) is None:
        return
    under = [
        view.top(move.target) if is_tableau(move.target) else None
        for move in view.legal
        if move[:2] == (card, WASTE)
    ]
    wait = cards_lacking(view, card) or 0
    if under and all(each and (cards_lacking(view, each) or 0) < wait for each in under):
        text = f"leaves {card.face} in the waste, rather than cover a card that is needed sooner"
        yield Purpose(Idea.AVOID_COVERING, text)
    elif len(under) == 1 and (host := under[0]):
        guests = view.rules.tableau.below(host)
        if count := sum(each in guests for each in stock_cards(view)):
            text = (
                f"leaves {card.face} in the waste, to keep {host.face} free for "
                f"{either(guests)}, of which the stock has {count}"
            )
            yield Purpose(Idea.AVOID_COVERING, text)


def _kept_for(view: View, space: int) -> Iterator[Purpose]:
    """Yield a reason that names the stock cards with most need of the space, if any has."""
    tops = {pile[-1] for pile in view.tableau if pile}
    waiting: dict[str, int] = {}
    for card in sorted(set(stock_cards(view))):
        lacking = cards_lacking(view, card)
        if lacking and tops.isdisjoint(view.rules.tableau.above(card)):
            waiting[either(foundation_twins(view.rules, card))] = lacking
    passed_over = view.waste[-1]
    later = cards_lacking(view, passed_over)
    sooner = [kind for kind in waiting if later is None or waiting[kind] < later]
    if wanted := sorted(sooner or waiting, key=waiting.__getitem__)[:_MOST_NAMED]:
        kept = f"saves the space at {PLACE_WORDS[space]} for {listed(wanted, 'or')}"
        if sooner:
            text = f"{kept}, which the foundations need sooner than {passed_over.face}"
        else:
            text = f"{kept}, which no pile can take"
        yield Purpose(Idea.KEEP_SPACE, text)


def _open_space(view: View) -> int | None:
    is_open = () in view.tableau and view.rules.may_fill_space(WASTE)
    return view.tableau.index(()) if is_open else None
