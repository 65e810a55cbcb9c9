"""Reasons for a draw or a redeal, above all for passing over the other moves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from terrace_cli.coach.reasons.purpose import Purpose, stock_cards
from terrace_cli.coach.reasons.reason import Idea
from terrace_cli.game.cards import Card, Pile
from terrace_cli.game.moves import DRAW, FOUNDATION, RESERVE, WASTE, is_tableau
from terrace_cli.game.position import Step, View
from terrace_cli.solver.facts import AnyOf, Fact, Located, locate
from terrace_cli.solver.reserve import cards_lacking, foundation_twins, stranded
from terrace_cli.solver.unwinnable import victim

_MOST_NAMED = 3


def why_redeal(step: Step) -> Fact:
    rule = Fact("strict-pass") if step.after.on_strict_pass else None
    return Fact("redeals", count=len(step.before.waste), rule=rule)


def why_draw(step: Step, later: Sequence[Step]) -> Purpose:
    gain = next(_gains_of_waiting(step.before), None)
    if not step.turns_hidden_card:
        turn = _known_turn(step, later)
        if gain:
            return Purpose(gain.idea, Fact("known-turn-gains", turn=turn, gain=gain.fact))
        return Purpose(Idea.TURN, turn)
    count = min(step.before.rules.draw, len(step.before.stock))
    turn = Fact("turns-one") if count == 1 else Fact("turns-several", count=count)
    if gain:
        return Purpose(gain.idea, Fact("turns-and-gains", turn=turn, gain=gain.fact))
    return Purpose(Idea.TURN, _with_prospects(turn, step.before, count))


def _with_prospects(turn: Fact, view: View, count: int) -> Fact:
    """Return `turn` with what the `count` hidden cards that it turns may bring."""
    if (space := _open_space(view)) is not None:
        code = "turns-for-space" if count == 1 else "turns-several-for-space"
        return Fact(code, turn=turn, pile=space)
    if view.legal == (DRAW,):
        return Fact("turns-perforce", turn=turn)
    if len(view.stock) == 1:
        return Fact("turns-last")
    useful = [move for move in view.legal if move.card and view.makes_progress(move)]
    if useful and all(move.source != WASTE for move in useful):
        prospect = Fact("still-playable", card=locate(view, useful[0].source))
    else:
        fitting = sum(_would_play(view, card) for card in view.unseen)
        prospect = Fact("playable-share", count=fitting, total=len(view.stock))
    code = "turns-with-prospect" if useful else "turns-for-want-of-progress"
    return Fact(code, turn=turn, prospect=prospect)


def _known_turn(step: Step, later: Sequence[Step]) -> Fact:
    further = len(list(takewhile(lambda other: other.move == DRAW, later)))
    card, source, target = later[further].move if later[further:] else DRAW
    if card is None or source != WASTE:
        return Fact("turns-up", card=step.after.waste[-1])
    if further:
        return Fact("draws-reach", count=further + 1, card=card, target=target)
    return Fact("turns-up-playable", card=card, target=target)


def _would_play(view: View, card: Card) -> bool:
    supposed = replace(view, waste=(card,))
    return any(move.source == WASTE and move.card for move in supposed.legal)


def _gains_of_waiting(view: View) -> Iterator[Purpose]:
    """Yield what is gained by leaving other moves unplayed, the most important first."""
    if view.base is None:
        yield Purpose(Idea.DELAY_BASE, Fact("delays-base"))
        return
    scoring = {
        locate(view, move.source): view.after(move)
        for move in view.legal
        if move.target == FOUNDATION
    }
    for held, after in scoring.items():
        if (lost := victim(view, after)) and not stranded(view):
            yield Purpose(Idea.HOLD_BACK, Fact("avoids-stranding", card=held, victim=lost))
    for held, after in scoring.items():
        if held.spot.place != RESERVE and (rival := _loses_place(view, after)):
            code = "saves-place-for-twin" if rival.card is held.card else "saves-place"
            yield Purpose(Idea.HOLD_BACK, Fact(code, card=held, rival=rival))
    for held in scoring:
        followers = view.rules.tableau.below(held.card)
        is_awaited = any(other in followers for other in stock_cards(view))
        if is_tableau(held.spot.place) and is_awaited and view.top(WASTE) not in followers:
            yield Purpose(Idea.KEEP_HOST, Fact("keeps-host", card=held, kind=AnyOf(followers)))
    if view.waste and (space := _open_space(view)) is not None and (use := _kept_for(view, space)):
        yield Purpose(Idea.KEEP_SPACE, use)
    if view.waste and (gain := _left_in_waste(view)):
        yield Purpose(Idea.AVOID_COVERING, gain)


def _loses_place(before: View, after: View) -> Located | None:
    """Return the first reserve card that a foundation was ready for `before`, but not `after`."""
    for index, card in reversed(list(enumerate(after.reserve))):
        if cards_lacking(before, card) == 0 and cards_lacking(after, card) != 0:
            return locate(before, RESERVE, index)
    return None


def _left_in_waste(view: View) -> Fact | None:
    """Return a reason for not building the waste's card, if the cards it would cover give one."""
    left = locate(view, WASTE)
    targets = [move.target for move in view.legal if move[:2] == (left.card, WASTE)]
    if not targets or not all(is_tableau(target) and view.top(target) for target in targets):
        return None
    hosts, wait = [locate(view, each) for each in targets], cards_lacking(view, left.card) or 0
    if all((cards_lacking(view, host.card) or 0) < wait for host in hosts):
        return Fact("avoids-covering", card=left)
    guests = view.rules.tableau.below(hosts[0].card)
    if len(hosts) == 1 and (count := sum(each in guests for each in stock_cards(view))):
        return Fact("keeps-host-free", card=left, host=hosts[0], kind=AnyOf(guests), count=count)
    return None


def _kept_for(view: View, space: int) -> Fact | None:
    """Return a reason that names the stock cards with most need of the space, if any has."""
    tops = {pile[-1] for pile in view.tableau if pile}
    waiting: dict[Pile, int] = {}
    for card in sorted(set(stock_cards(view))):
        lacking = cards_lacking(view, card)
        if lacking and tops.isdisjoint(view.rules.tableau.above(card)):
            waiting[foundation_twins(view.rules, card)] = lacking
    later = cards_lacking(view, view.waste[-1])
    sooner = [kind for kind in waiting if later is None or waiting[kind] < later]
    kinds = tuple(map(AnyOf, sorted(sooner or waiting, key=waiting.__getitem__)[:_MOST_NAMED]))
    if sooner:
        return Fact("saves-space-for-sooner", pile=space, kinds=kinds, card=locate(view, WASTE))
    return Fact("saves-space", pile=space, kinds=kinds) if kinds else None


def _open_space(view: View) -> int | None:
    is_open = () in view.tableau and view.rules.may_fill_space(WASTE)
    return view.tableau.index(()) if is_open else None
