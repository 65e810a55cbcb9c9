"""Every fact that a hint's reason can hold, each with a check of it against the real game.

The checks use the engine alone, and know the true order of the stock. None reads a sentence.
"""

from dataclasses import replace
from inspect import signature

from terrace_cli.game.cards import PACK
from terrace_cli.game.legality import refusal
from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, RESERVE, WASTE, Move
from terrace_cli.game.safety import is_safe
from terrace_cli.solver.chains import chain_of, chains
from terrace_cli.solver.facts import AnyOf, Fact, Located
from terrace_cli.solver.jam import find_jam
from tests.coach.foundations import (
    first_stuck,
    foundation_tops,
    is_least_stranding,
    least_score,
    wait,
    waits_for,
)


class Case:
    def __init__(self, before, plan):
        self.before, self.plan, self.move = before, plan, plan[0]
        self.after = before.after(self.move)

    def after_moves(self, count):
        position = self.before
        for move in self.plan[:count]:
            position = position.after(move)
        return position


class Claims(dict):
    """The check for each code.

    A check takes the case, and then by name any details of the fact or of those around it. A
    located card comes as its `Card`, and NAME_spot gives its spot. A kind comes as a set of cards.
    """

    def add(self, *codes):
        def register(check):
            self.update(dict.fromkeys(codes, check))
            return check

        return register

    def add_joints(self, *codes):
        """Register facts that only join other facts."""
        self.add(*codes)(lambda case: True)

    def verify(self, fact, case, around=None):
        """Fail unless `fact` and all those within it are true, and return their codes."""
        assert fact.code in self, f"nothing checks {fact.code}"
        assert all(lies_on(case.before, card) for card in fact.located), fact
        values = dict(around or {})
        for name, detail in fact.details.items():
            values |= {name: _plain(detail), f"{name}_spot": _spot(detail)}
        check = self[fact.code]
        asked = {name: values[name] for name in signature(check).parameters if name in values}
        assert check(case, **asked), f"{case.move}: {fact} is false of {case.before}"
        codes = [fact.code]
        for detail in fact.details.values():
            for each in detail if isinstance(detail, tuple) else [detail]:
                if isinstance(each, Fact):
                    codes += self.verify(each, case, values)
        return codes


def lies_on(position, located):
    place, index = located.spot
    card = position.foundations[index][-1] if place == FOUNDATION else position.pile(place)[index]
    return card is located.card


def _plain(detail):
    if isinstance(detail, tuple):
        return list(map(_plain, detail))
    if isinstance(detail, AnyOf):
        return set(detail.cards)
    return detail.card if isinstance(detail, Located) else detail


def _spot(detail):
    return list(map(_spot, detail)) if isinstance(detail, tuple) else getattr(detail, "spot", None)


LOSSES = Claims()
"""The causes for which `case.after` cannot be won."""


@LOSSES.add("stranded")
def _(case, cards_spot, count, chain, base):
    after, indexes = case.after, [index for _, index in cards_spot]
    is_in_chain = all(chain_of(after, after.reserve[index]) == chain for index in indexes)
    heights = [(after.reserve[index].rank - base) % 13 for index in indexes]
    is_ordered = indexes == sorted(indexes, reverse=True) and heights == sorted(heights)[::-1]
    is_counted = (count, base) == (len(indexes), after.base)
    return is_in_chain and is_ordered and is_counted and is_least_stranding(after, indexes)


def open_to(position, card):
    """The foundations that can still take `card`: each one's top, and whether it is started."""
    return [top for top in foundation_tops(position) if wait(position, *top, card) is not None]


@LOSSES.add("chain-has")
def _(case, cards, count, chain):
    return count == len(chains(case.after)[chain]) == len(open_to(case.after, cards[0]))


@LOSSES.add("low-enough")
def _(case, cards, count):
    return count == len(open_to(case.after, cards[0])) == len(cards) - 1


@LOSSES.add("foundation-at")
def _(case, cards, card):
    return (card, True) in open_to(case.after, cards[0])


@LOSSES.add("empty-foundations")
def _(case, cards, count):
    return count == sum(not started for _, started in open_to(case.after, cards[0]))


@LOSSES.add("waste-jams", "last-pass-jams")
def _(case, stop_spot, dig_spot=None):
    """The proof of a jam has tests of its own; this checks that its cards are the ones named."""
    jam, cards = find_jam(case.after), case.after.waste + case.after.stock
    named = [case.before.pile(place)[index] for place, index in filter(None, [dig_spot, stop_spot])]
    return named == [cards[index] for index in jam if index is not None]


CLAIMS = Claims(LOSSES)
claim = CLAIMS.add
CLAIMS.add_joints("no-win-left", "turns-and-gains", "known-turn-gains", "turns-with-prospect")


def verify(reason, position, plan):
    return CLAIMS.verify(reason, Case(position, plan))


def can_go(position, card, target):
    return any(move.card is card and move.target == target for move in position.legal)


def after_scoring(position, card=None):
    moves = [move for move in position.legal if move.target == FOUNDATION]
    return [position.after(move) for move in moves if card in (None, move.card)]


def is_held(position, move, rival):
    """Whether `move` strands the reserve, by taking the place that the board holds for `rival`."""
    rows = chains(position).values()
    is_marked = any(each.held_for == rival.number for row in rows for each in row)
    return is_marked and not first_stuck(position) and first_stuck(position.after(move))


@claim("sets-base")
def _(case, base):
    return case.before.base is None and case.after.base == base


@claim("others-start")
def _(case, base):
    return all(
        can_go(replace(case.after, waste=(card,)), card, FOUNDATION) for card in PACK[base::13]
    )


@claim("reserve-goes-at-once")
def _(case, card):
    return Move(card, RESERVE, FOUNDATION) in case.after.legal


@claim("none-stranded")
def _(case):
    return not first_stuck(case.after)


@claim("reserve-waits-little")
def _(case, card, lacking):
    return case.after.top(RESERVE) is card and waits_for(case.after, card) == lacking


@claim("clears-soonest")
def _(case, score):
    others = [after for after in after_scoring(case.before) if after.base != case.after.base]
    scores = [least_score(after) for after in others if not first_stuck(after)]
    return least_score(case.after) == score < min(scores)


@claim("other-bases-strand")
def _(case, bases):
    outcomes = [after for after in after_scoring(case.before) if after.base in bases]
    return len(outcomes) >= len(bases) and all(map(first_stuck, outcomes))


@claim("wins")
def _(case):
    return case.after.status == "won"


@claim("frees-reserve-card")
def _(case, card):
    return case.move.source == RESERVE and case.after.top(RESERVE) is card


@claim("clears-reserve")
def _(case):
    return case.before.reserve and not case.after.reserve


@claim("reserve-follows")
def _(case, card, target):
    move = Move(card, RESERVE, target)
    return case.move.target == target and move in case.after.legal and move not in case.before.legal


@claim("builds-for-reserve")
def _(case, card, lacking):
    nearer = lacking == waits_for(case.after, card) < waits_for(case.before, card)
    return case.after.top(RESERVE) is card and nearer


def leaves_space(case, place):
    return case.move.source == place and len(case.before.tableau[place]) == 1


@claim("space-for-new-card")
def _(case, pile):
    return leaves_space(case, pile) and case.after.tableau[pile] == case.before.stock[:1] != ()


@claim("space-is-filled")
def _(case, pile, card, card_spot):
    source = card_spot.place
    taken = case.before.pile(source) == (*case.after.pile(source), card)
    return leaves_space(case, pile) and taken and case.after.tableau[pile] == (card,)


@claim("space-for-card")
def _(case, pile, card):
    return leaves_space(case, pile) and can_go(case.after, card, pile)


@claim("space-for-waste")
def _(case, pile):
    takes = all(can_go(replace(case.after, waste=(card,)), card, pile) for card in PACK[::5])
    return leaves_space(case, pile) and takes


@claim("allows-draw")
def _(case):
    return not case.after.waste and DRAW in case.after.legal and DRAW not in case.before.legal


@claim("uncovers-follower")
def _(case, card, target):
    return target == case.move.target and uncovers_playable(case, card, target)


@claim("uncovers-playable")
def uncovers_playable(case, card, target):
    under = case.before.pile(case.move.source)[-2]
    return under is card and Move(card, case.move.source, target) in case.after.legal


@claim("card-follows")
def _(case, card, target):
    newly = set(case.after.legal) - set(case.before.legal)
    return case.move.target == target and (card, target) in {(m.card, m.target) for m in newly}


@claim("makes-room")
def _(case, card, target):
    return can_go(case.after, card, target) and not can_go(case.before, card, target)


@claim("rearranges")
def _(case, count, card, target):
    between_piles = all(max(move.source, move.target) < RESERVE for move in case.plan[:count])
    newly = can_go(case.after_moves(count), card, target) and not can_go(case.before, card, target)
    return between_piles and newly


@claim("scores-safely")
def _(case):
    return is_safe(case.before, case.move)


@claim("starts-foundation")
def _(case):
    return case.after.foundations.count(()) + 1 == case.before.foundations.count(())


@claim("scores-without-stranding")
def _(case):
    return case.after.score > case.before.score and not first_stuck(case.after)


@claim("needed-soon")
def _(case, lacking):
    return waits_for(case.after, case.move.card) == lacking


@claim("leaves-waste")
def _(case):
    return case.move.source == WASTE and DRAW in case.before.legal


@claim("uncovers")
def _(case, card, card_spot):
    place = card_spot.place
    return case.move.source == place and case.before.pile(place)[-2] is card


@claim("uncovers-needed-card")
def _(case, card, lacking):
    return case.after.top(case.move.source) is card and waits_for(case.after, card) == lacking


@claim("uncovers-sooner-card")
def _(case, card, card_spot, covered):
    sooner = waits_for(case.after, card) < waits_for(case.after, covered)
    return (
        case.after.top(card_spot.place) is card
        and case.before.top(case.move.target) is covered
        and sooner
    )


@claim("scores")
def _(case):
    return case.after.score == case.before.score + 1


@claim("empties")
def _(case, pile):
    return case.before.pile(pile) and not case.after.pile(pile)


@claim("redeals")
def _(case, count):
    return case.move == REDEAL and len(case.before.waste) == count


@claim("strict-pass")
def _(case):
    return DRAW not in replace(case.after, waste=PACK[:1], stock=PACK[1:]).legal


@claim("turns-one", "turns-several")
def _(case, count=1):
    turned = len(case.after.waste) - len(case.before.waste)
    return case.move == DRAW and not case.before.stock_seen and turned == count


@claim("turns-for-space", "turns-several-for-space")
def _(case, pile):
    fits = Move(case.after.top(WASTE), WASTE, pile) in case.after.legal
    return case.move == DRAW and not case.after.tableau[pile] and fits


@claim("turns-last")
def _(case):
    return case.move == DRAW and len(case.before.stock) == 1


@claim("turns-perforce")
def _(case):
    return len(case.before.legal) == 1


@claim("playable-share")
def _(case, count, total):
    position = case.before
    places = [FOUNDATION, *range(position.rules.piles)]
    playable = [
        any(not refusal(replace(position, waste=(card,)), Move(card, WASTE, to)) for to in places)
        for card in position.stock
    ]
    return (sum(playable), len(playable)) == (count, total)


@claim("turns-up")
def _(case, card):
    return case.move == DRAW and case.after.top(WASTE) is card


@claim("turns-up-playable")
def _(case, card, target):
    return case.move == DRAW and Move(card, WASTE, target) in case.after.legal


@claim("draws-reach")
def _(case, count, card, target):
    reached = Case(case.before, [DRAW] * count).after_moves(count)
    return case.move == DRAW and Move(card, WASTE, target) in reached.legal


@claim("delays-base")
def _(case):
    return case.after.base is None


@claim("avoids-stranding")
def _(case, card, card_spot, rival_spot):
    return is_held(case.before, Move(card, card_spot.place, FOUNDATION), rival_spot)


@claim("saves-place")
def _(case, card, rival):
    taken = any(waits_for(after, rival) != 0 for after in after_scoring(case.before, card))
    return rival in case.after.reserve and waits_for(case.after, rival) == 0 and taken


@claim("keeps-host")
def _(case, card, card_spot, kind):
    place = card_spot.place
    fitting = set(case.before.rules.tableau.below(card))
    return Move(card, place, FOUNDATION) in case.before.legal and fitting & to_come(case, kind)


def to_come(case, kind):
    return kind & set(case.before.stock)


@claim("saves-space")
def _(case, pile, kinds, card):
    later = waits_for(case.before, card)
    return Move(card, WASTE, pile) in case.before.legal and all(
        any(later is None or waits_for(case.before, each) < later for each in to_come(case, kind))
        for kind in kinds
    )


@claim("delays-space")
def _(case, pile, card):
    """The card fits only a space, and is on top again if the one new card is played."""
    targets = {move.target for move in case.before.legal if move[:2] == (card, WASTE)}
    fits_only_spaces = all(target < RESERVE and not case.before.top(target) for target in targets)
    return pile in targets and fits_only_spaces and case.after.waste[-2] is card


@claim("card-follows-to-make-space")
def _(case, card, target, pile):
    move = Move(card, pile, target)
    newly = move in case.after.legal and move not in case.before.legal
    return newly and case.move.target == target and case.after.tableau[pile] == (card,)


@claim("scores-from-waste")
def _(case):
    return case.move[1:] == (WASTE, FOUNDATION) and DRAW in case.before.legal


@claim("takes-followers")
def _(case, kind, count):
    fitting = [
        card
        for card in case.after.stock
        if can_go(replace(case.after, waste=(card,)), card, case.move.target)
    ]
    return len(fitting) == count and set(fitting) == to_come(case, kind)


@claim("leaves-alone")
def _(case, card, pile):
    return case.move.source == pile and case.after.tableau[pile] == (card,)


@claim("turns-for-want-of-progress")
def _(case):
    moves = [move for move in case.before.legal if move.card]
    return not any(move.source == WASTE or move.target == FOUNDATION for move in moves)


@claim("avoids-covering")
def _(case, card, hosts):
    is_sooner = all(waits_for(case.before, each) < waits_for(case.before, card) for each in hosts)
    return hosts == hosts_of(case.before, card) and is_sooner


def hosts_of(position, card):
    targets = [move.target for move in position.legal if move[:2] == (card, WASTE)]
    return [position.top(target) for target in targets if position.tableau[target]]


@claim("keeps-alone")
def _(case, card, host, pile):
    return hosts_of(case.before, card) == [host] and case.after.tableau[pile] == (host,)


@claim("keeps-host-free")
def _(case, card, host, host_spot, count):
    before = case.before
    fitting = [
        can_go(replace(before, waste=(each,)), each, host_spot.place) for each in before.stock
    ]
    return hosts_of(before, card) == [host] and sum(fitting) == count


@claim("still-playable")
def _(case, card, card_spot):
    place = card_spot.place
    moves = {move for move in case.before.legal if move[:2] == (card, place)}
    return moves and moves <= set(case.after.legal)
