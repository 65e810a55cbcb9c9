"""Reasons for a draw or a redeal, above all for passing over the other moves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from terrace_cli.coach.reasons.purpose import Purpose, stock_cards
from terrace_cli.coach.reasons.reason import Idea
from terrace_cli.coach.reasons.tracking import last_moved
from terrace_cli.game.cards import Card, Pile
from terrace_cli.game.moves import DRAW, FOUNDATION, RESERVE, STOCK, WASTE, is_tableau
from terrace_cli.game.position import Step, View
from terrace_cli.solver.facts import AnyOf, Fact, Located, locate
from terrace_cli.solver.reserve import cards_lacking, foundation_twins
from terrace_cli.solver.unwinnable import held_for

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
        turned = len(step.before.stock) - len(step.after.stock)
        return Fact("turns-up", card=locate(step.before, STOCK, turned - 1))
    reached = last_moved(step.before, [each.move for each in (step, *later[: further + 1])])
    if further:
        return Fact("draws-reach", count=further + 1, card=reached, target=target)
    return Fact("turns-up-playable", card=reached, target=target)


def _would_play(view: View, card: Card) -> bool:
    return replace(view, waste=(card,)).can_play_waste


def _gains_of_waiting(view: View) -> Iterator[Purpose]:
    """Yield what is gained by leaving other moves unplayed, the most important first."""
    if view.base is None:
        yield Purpose(Idea.DELAY_BASE, Fact("delays-base"))
        return
    scoring = {locate(view, move.source): move for move in view.legal if move.target == FOUNDATION}
    for card, move in scoring.items():
        if rival := held_for(view, move):
            yield Purpose(Idea.HOLD_BACK, Fact("avoids-stranding", card=card, rival=rival))
    for card, move in scoring.items():
        if move.source != RESERVE and (rival := _loses_place(view, view.after(move))):
            yield Purpose(Idea.HOLD_BACK, Fact("saves-place", card=card, rival=rival))
    for card, move in scoring.items():
        followers = view.rules.tableau.below(card.card)
        is_awaited = any(other in followers for other in stock_cards(view))
        if is_tableau(move.source) and is_awaited and view.top(WASTE) not in followers:
            yield Purpose(Idea.KEEP_HOST, Fact("keeps-host", card=card, kind=AnyOf(followers)))
    targets = [move.target for move in view.legal if move.card and move.source == WASTE]
    if not targets or FOUNDATION in targets:
        return
    if hosts := [locate(view, target) for target in targets if view.tableau[target]]:
        if gain := _left_in_waste(view, hosts):
            yield Purpose(Idea.AVOID_COVERING, gain)
    elif use := _kept_for(view, targets[0]):
        yield Purpose(Idea.KEEP_SPACE, use)


def _loses_place(before: View, after: View) -> Located | None:
    """Return the first reserve card that a foundation was ready for `before`, but not `after`."""
    for index, card in reversed(list(enumerate(after.reserve))):
        if cards_lacking(before, card) == 0 and cards_lacking(after, card) != 0:
            return locate(before, RESERVE, index)
    return None


def _left_in_waste(view: View, hosts: Sequence[Located]) -> Fact | None:
    """Return a reason for not building the waste's card on any of `hosts`, if they give one."""
    left, host = locate(view, WASTE), hosts[0]
    wait = cards_lacking(view, left.card) or 0
    if all((cards_lacking(view, each.card) or 0) < wait for each in hosts):
        return Fact("avoids-covering", card=left, hosts=tuple(hosts))
    if len(hosts) > 1:
        return None
    if host.spot.number == 0:
        return Fact("keeps-alone", card=left, host=host, pile=host.spot.place)
    guests = view.rules.tableau.below(host.card)
    if count := sum(each in guests for each in stock_cards(view)):
        return Fact("keeps-host-free", card=left, host=host, count=count)
    return None


def _kept_for(view: View, space: int) -> Fact | None:
    """Return a reason for not giving the space to the waste's card, which fits nowhere else."""
    tops = {pile[-1] for pile in view.tableau if pile}
    waiting: dict[Pile, int] = {}
    for card in sorted(set(stock_cards(view))):
        lacking = cards_lacking(view, card)
        if lacking and tops.isdisjoint(view.rules.tableau.above(card)):
            waiting[foundation_twins(view.rules, card)] = lacking
    left = locate(view, WASTE)
    later = cards_lacking(view, left.card)
    if sooner := [kind for kind in waiting if later is None or waiting[kind] < later]:
        kinds = tuple(map(AnyOf, sorted(sooner, key=waiting.__getitem__)[:_MOST_NAMED]))
        return Fact("saves-space", pile=space, kinds=kinds, card=left)
    if view.stock_seen or view.rules.draw > 1:
        return None
    return Fact("delays-space", pile=space, card=left)


def _open_space(view: View) -> int | None:
    is_open = () in view.tableau and view.rules.may_fill_space(WASTE)
    return view.tableau.index(()) if is_open else None
