"""Every fact that the reason for a mistake can hold, each with a check of it.

What a fact says of the board is checked with the engine. What it says of later play is checked
on shuffles that the coach did not use: against their rollouts, and against whole games that the
engine replays. In an ending, the one game is the solver's win.
"""

from dataclasses import replace
from functools import cached_property
from itertools import accumulate, takewhile
from math import sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from terrace_cli.coach.chance import next_turn
from terrace_cli.coach.reasons.impasse import natural_try
from terrace_cli.coach.reasons.reason import ReasonCode, Trial
from terrace_cli.coach.rollouts import Rollouts
from terrace_cli.game.cards import PACK
from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, RESERVE, STOCK, WASTE, Move, is_tableau
from terrace_cli.game.position import Position
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.game.shuffle import shuffled
from terrace_cli.players.fair import NEAR_BUDGET, play_out
from terrace_cli.solver.ending import known_position
from terrace_cli.solver.solve import solve
from tests.coach.claims import LOSSES, Claims, can_go, is_held
from tests.coach.foundations import first_stuck, least_score, waits_for

FRESH_ROLLOUTS = 200
FRESH_GAMES = 12
# The coach speaks of what half of its games do. A second sample is allowed to show less.
LEAST_SHARE = 1 / 4
STANDARD_ERRORS = 4

CLAIMS = Claims(LOSSES)
CLAIMS.add_joints("with-evidence", "in-its-turn", "unplayed")
OPENINGS = {}


def claim(*codes, kind=None):
    """Register a check. `kind` is the `ReasonCode` of a reason that opens with such a fact."""
    OPENINGS.update(dict.fromkeys(codes, kind))
    return CLAIMS.add(*codes)


def verify(reason, view, move, better):
    """Fail unless `reason` is made of true facts, and is of the kind that its first one shows."""
    used = CLAIMS.verify(reason.fact, Case(view, move, tuple(better)))
    assert OPENINGS[next(code for code in used if code != "with-evidence")] is reason.code
    return used


def fresh_trials(view, move, better, first_seed):
    """Return the rollouts of two moves, on shuffles that are not the coach's."""

    class Fresh(Rollouts):
        def shuffle(self, number):
            return shuffled(self.hidden, first_seed + number)

    worse, best = Fresh(next_turn(view, move)), Fresh(next_turn(view, better))
    return [
        Trial(best.shuffle(number), worse.outcome(number), best.outcome(number))
        for number in range(FRESH_ROLLOUTS)
    ]


class Play(NamedTuple):
    before: Position
    move: Move
    after: Position

    @property
    def host(self):
        return self.before.top(self.move.target) if is_tableau(self.move.target) else None


class Case:
    def __init__(self, view, move, better):
        self.before, self.move, self.better = view, move, better
        self.card, self.after = move.card, view.after(move)
        self.ending = known_position(view)

    @cached_property
    def trials(self):
        return fresh_trials(self.before, self.move, self.better[0], first_seed=1_000_000)

    @cached_property
    def wins(self):
        """Games that the better move wins, on shuffles that the mistake loses."""
        if self.ending:
            assert solve(self.ending.after(self.move)).verdict == "unwinnable"
            rest = solve(self.ending.after(self.better[0])).moves
            games = [replayed(self.ending, (self.better[0], *rest))]
        else:
            stocks = [trial.stock for trial in self.trials if trial.is_decisive][:FRESH_GAMES]
            games = [self.fair_game(with_hidden_cards(self.before, stock)) for stock in stocks]
        return [game for game in games if game[-1].after.status == "won"]

    def fair_game(self, start):
        opening = replayed(start, self.better)
        return opening + replayed(opening[-1].after, play_out(opening[-1].after, NEAR_BUDGET).moves)

    def wins_need(self, is_needed):
        """Whether enough of the wins make such a play, before they make the mistake's own move."""
        count = sum(any(map(is_needed, takewhile(self.differs, game))) for game in self.wins)
        return count >= max(1, LEAST_SHARE * len(self.wins))

    def differs(self, play):
        source = self.move.source
        return play.move != self.move or play.before.pile(source) != self.before.pile(source)

    def lies_at(self, card, place):
        """Whether `card` is in that pile, other than as the card that the mistake moves."""
        pile = self.ending.stock if place == STOCK else self.before.pile(place)
        return card in (pile[:-1] if place == self.move.source else pile)

    def came_from(self, play, card, place):
        """Whether `play` moves `card`, which was at `place` and may have been moved since."""
        return play.move.card is card and self.lies_at(card, place)

    def takes_last_foundation(self, play):
        had_place = play.before.foundation_for(self.card) is not None
        has_none = play.after.foundation_for(self.card) is None
        return self.move.target == play.move.target == FOUNDATION and had_place and has_none

    def takes_last_host(self, play, host):
        """Whether `play` builds on `host`, or on a card like it, when nothing else would do."""
        hosts = [move for move in play.before.legal if move[:2] == play.move[:2]]
        builds = [
            move for move in hosts if is_tableau(move.target) and play.before.top(move.target)
        ]
        below = play.before.rules.tableau.below
        return play.host and below(play.host) == below(host) and len(builds) == 1

    def space_takers(self, game):
        """The cards that get the space in a game: each with the position before it does."""
        if self.move.target != FOUNDATION and not self.before.tableau[self.move.target]:
            return [
                (play.before, play.move.card)
                for play in game
                if is_tableau(play.move.target)
                and play.host is None
                and () not in play.after.tableau
            ][:1]
        return [
            (play.before, play.after.tableau[play.move.source][0])
            for play in game
            if is_tableau(play.move.source)
            and play.before.pile(play.move.source) == (play.move.card,)
            and play.move.card.rank == self.card.rank
            and play.after.tableau[play.move.source]
        ][:1]

    def wins_give_space(self, is_taker):
        count = sum(is_taker(*taker) for game in self.wins for taker in self.space_takers(game))
        return count >= max(1, LEAST_SHARE * len(self.wins))

    @property
    def stock(self):
        return self.ending.stock if self.ending else self.before.unseen


def replayed(start, moves):
    positions = list(accumulate(moves, Position.after, initial=start))
    return list(map(Play, positions, moves, positions[1:]))


@claim("strands", kind=ReasonCode.STRANDED_CARD)
def _(case, needed, needed_spot):
    same_place = case.before.foundation_for(needed) == case.before.foundation_for(case.card)
    return same_place and is_held(case.before, case.move, needed_spot)


@claim("base-strands", "poor-base", kind=ReasonCode.POOR_BASE)
def _(case, base):
    return case.before.base is None and case.after.base == base


@claim("clears-later")
def _(case, score, lower, base):
    views = accumulate(case.better, lambda view, move: view.after(move), initial=case.before)
    other = next(view for view in views if view.base is not None)
    return other.base == base and least_score(other) == lower < score == least_score(case.after)


@claim("takes-reserve-place", kind=ReasonCode.RESERVE_PLACE)
def _(case, needed, wait):
    return bool(wait) == bool(waits_for(case.after, needed)) and case.wins_need(
        lambda play: case.came_from(play, needed, RESERVE) and case.takes_last_foundation(play)
    )


@claim("has-to-wait")
def _(case, needed, lacking):
    return waits_for(case.after, needed) == lacking


@claim("takes-foundation-place", kind=ReasonCode.FOUNDATION_PLACE)
def _(case):
    return case.move.target == FOUNDATION


@claim("takes-tableau-place", kind=ReasonCode.TABLEAU_PLACE)
def _(case, host):
    return case.before.top(case.move.target) is host


def takes_place(case, play, host):
    """Whether `play` takes the last place on `host` or, with no host, on a foundation."""
    return case.takes_last_host(play, host) if host else case.takes_last_foundation(play)


def cards_of(kind):
    """The cards of a kind, which may come with counts of those that are left."""
    return kind if isinstance(kind, set) else set(kind.details["kind"].cards)


@claim("rival-needs")
def rival_needs(case, needed, needed_spot, host=None):
    return case.wins_need(
        lambda play: (
            case.came_from(play, needed, needed_spot.place) and takes_place(case, play, host)
        )
    )


@claim("better-kept-for")
def better_kept_for(case, kind, host=None):
    return case.wins_need(
        lambda play: play.move.card in cards_of(kind) and takes_place(case, play, host)
    )


@claim("home-before-guest", kind=ReasonCode.HOME_TOO_SOON)
def _(case, card, needed, needed_spot):
    return case.move[::2] == (card, FOUNDATION) and rival_needs(case, needed, needed_spot, card)


@claim("home-before-kind", kind=ReasonCode.HOME_TOO_SOON)
def _(case, card, kind):
    return case.move[::2] == (card, FOUNDATION) and better_kept_for(case, kind, card)


@claim("count-in")
def _(case, kind, count, pile):
    return count == sum(
        card in kind for card in (case.stock if pile == STOCK else case.before.waste)
    )


@claim("to-make-space")
def _(case, needed_spot):
    return is_tableau(needed_spot.place) and needed_spot.number == 0


@claim("to-uncover")
def _(case, needed_spot, card_spot):
    return card_spot == (needed_spot.place, needed_spot.number - 1)


def wins_take_from_waste(case, card, is_time):
    """Whether enough of the wins play `card` from the waste, or fill with it, at such a time."""

    def takes(play):
        is_taken = play.move.card and card in play.before.waste[len(play.after.waste) :]
        return is_taken and is_time(play.before)

    return sum(any(map(takes, game)) for game in case.wins) >= max(1, LEAST_SHARE * len(case.wins))


@claim("after-redeal")
def _(case, needed, count):
    redealt = replace(case.before, stock=()).after(REDEAL)
    return redealt.stock[count - 1] is needed and wins_take_from_waste(
        case, needed, lambda now: now.redeals_used > case.before.redeals_used
    )


@claim("comes-from-stock")
def _(case, needed, count):
    return case.before.stock[count - 1] is needed


@claim("comes-from-waste")
def _(case, needed, count):
    staying = case.before.waste[: -1 if case.move.source == WASTE else None]
    return staying[-1 - count] is needed


@claim("holds-up-draws")
def _(case, needed):
    return wins_take_from_waste(case, needed, lambda now: now.stock and DRAW not in now.legal)


def host_leaves(case, spot, goes_home):
    """Whether the mistake covers this card, and the wins move it with nothing built on it."""
    pile = case.before.tableau[spot.place]
    return spot == (case.move.target, len(pile) - 1) and case.wins_need(
        lambda play: (
            play.move.source == spot.place
            and play.before.tableau[spot.place] == pile
            and (play.move.target == FOUNDATION) in goes_home
        )
    )


@claim("covers-earlier-card", kind=ReasonCode.COVERED_CARD)
def _(case, needed_spot):
    return host_leaves(case, needed_spot, goes_home=[True])


@claim("covers-cover", kind=ReasonCode.COVERED_CARD)
def _(case, needed_spot, card_spot):
    is_under = card_spot == (needed_spot.place, needed_spot.number - 1)
    return is_under and host_leaves(case, needed_spot, [True, False])


@claim("covers-lone-card", kind=ReasonCode.MISSED_SPACE)
def _(case, needed_spot):
    return needed_spot.number == 0 and host_leaves(case, needed_spot, [True, False])


@claim("gives-space", kind=ReasonCode.WASTED_SPACE)
def gives_space(case, card):
    return case.card is card and case.after.tableau[case.move.target] == (card,)


@claim("gives-last-space", kind=ReasonCode.WASTED_SPACE)
def _(case, card):
    return gives_space(case, card) and () not in case.after.tableau


@claim("makes-space-early", kind=ReasonCode.EARLY_SPACE)
def _(case, card):
    source = case.move.source
    return case.before.tableau[source] == (case.card,) and case.after.tableau[source] == (card,)


@claim("rival-needs-space")
def _(case, needed, needed_spot):
    is_other = case.lies_at(needed, needed_spot.place)
    return is_other and case.wins_give_space(lambda _, card: card is needed)


@claim("space-for-sooner-card")
def _(case, card, lacking, count):
    sooner = [each for each in PACK if (waits_for(case.before, each) or 0) < lacking]
    in_stock = sum(each in sooner for each in case.stock)
    is_counted = (lacking, count) == (waits_for(case.before, card), in_stock)
    return is_counted and case.wins_give_space(lambda _, each: each in sooner)


@claim("space-for-homeless-card")
def _(case):
    def fits_no_pile(position, card):
        piles = [place for place, pile in enumerate(position.tableau) if pile]
        return not any(can_go(replace(position, waste=(card,)), card, place) for place in piles)

    return case.wins_give_space(fits_no_pile)


@claim("space-for-later-card")
def _(case):
    return case.wins_give_space(lambda _, card: True)


def before_turn(case):
    """The plays of the better line, up to its first draw, redeal or new card."""
    start = case.ending or with_hidden_cards(case.before, case.before.unseen)
    game = case.wins[0] if case.ending else replayed(start, case.better)
    for play in game:
        if play.move.card is None:
            return
        yield play
        if len(play.after.stock) < len(start.stock) and not start.stock_seen:
            return


def played_from(case, place):
    """The cards that the better line takes from `place` before it turns a card, top first."""
    *_, last = before_turn(case)
    return list(case.before.pile(place)[len(last.after.pile(place)) :][::-1])


@claim("buries", kind=ReasonCode.BURIED_CARD)
def _(case, card):
    return case.move == DRAW and played_from(case, WASTE)[0] is card


@claim("redeals-early", kind=ReasonCode.EARLY_REDEAL)
def _(case, card):
    is_last = case.move == REDEAL and case.after.stock[-1] is card
    return is_last and played_from(case, WASTE)[0] is card


@claim("so-could-cards")
def _(case, cards):
    return played_from(case, WASTE)[1:] == cards


@claim("so-could-many")
def _(case, count):
    return len(played_from(case, WASTE)) == count + 1


@claim("reserve-could-go")
def _(case, needed):
    return played_from(case, RESERVE)[: len(needed)] == needed


@claim("draws-past-space", kind=ReasonCode.MISSED_SPACE)
def _(case, pile):
    *_, last = before_turn(case)
    return case.move == DRAW and last.after.tableau[pile] == last.before.stock[:1]


@claim("slows-reserve", kind=ReasonCode.SLOW_RESERVE)
def _(case):
    return any(
        sum(
            (each.after_move.reserve_left > n) - (each.after_better.reserve_left > n)
            for each in case.trials
        )
        > 0
        for n in range(len(case.before.reserve))
    )


@claim("stays-in-reserve")
def _(case, card_spot, worse, better, games):
    """Whether the two shares are within the noise of the fresh ones, which differ the same way."""
    found = [
        fmean(outcome.reserve_left > card_spot.number for outcome in outcomes)
        for outcomes in list(zip(*case.trials, strict=True))[1:]
    ]
    noise = STANDARD_ERRORS * sqrt(0.25 / games + 0.25 / FRESH_ROLLOUTS)
    is_near = abs(found[0] - worse / games) < noise and abs(found[1] - better / games) < noise
    return is_near and found[0] > found[1]


@claim("deepens-waste", kind=ReasonCode.DEEP_WASTE)
def _(case):
    return (
        sum(each.after_move.waste_left - each.after_better.waste_left for each in case.trials) > 0
    )


@claim("waste-is-deeper")
def _(case, count):
    more = [each.after_move.waste_left - each.after_better.waste_left for each in case.trials]
    noise = STANDARD_ERRORS * pstdev(more) * sqrt(2 / len(more))
    return fmean(more) > 0 and abs(fmean(more) - count) <= 0.5 + noise


@claim("leaves-play-stuck", "jams-waste", kind=ReasonCode.LOST_ENDING)
def _(case):
    return solve(case.ending.after(case.move)).verdict == "unwinnable"


def stuck_end(case):
    return natural_try(case.ending.after(case.move)).end


@claim("reserve-waits", "foundation-waits")
def _(case, kind, needed=None):
    end = stuck_end(case)
    is_wanted = all(end.foundation_for(card) is not None for card in kind)
    return is_wanted and needed in (None, end.top(RESERVE))


@claim("waste-waits", "new-card-waits")
def _(case, card=None):
    end = stuck_end(case)
    ways = [end.after(move) for move in end.legal if move.source == WASTE]
    is_blocked = end.stock and DRAW not in end.legal and all(map(first_stuck, ways))
    return is_blocked and card in (None, end.waste[-1])
