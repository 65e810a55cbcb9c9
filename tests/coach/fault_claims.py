"""Every phrase that the reason for a mistake can hold, each with a check of it.

What a phrase says of the board is checked with the engine. What it says of later play is checked
on shuffles that the coach did not use: against their rollouts, and against whole games that the
engine replays. In an ending, the one game is the solver's win.
"""

from dataclasses import replace
from functools import cached_property, partial
from itertools import accumulate, pairwise, takewhile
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
from terrace_cli.show.coach.phrasing import phrase
from terrace_cli.solver.ending import known_position
from terrace_cli.solver.solve import solve
from tests.coach.claims import Claims, can_go, of_kind
from tests.coach.foundations import first_stuck, is_deadlock, least_score, waits_for

FRESH_ROLLOUTS = 200
FRESH_GAMES = 12
# The coach speaks of what half of its games do. A second sample is allowed to show less.
LEAST_SHARE = 1 / 4
STANDARD_ERRORS = 4

CLAIMS = Claims()
OPENINGS = {}


def claim(template, code=None):
    """Register a check. `code` is that of a reason which starts with this phrase."""
    OPENINGS[template] = code
    return CLAIMS.add(template)


def verify(reason, view, move, better, text=None):
    """Fail unless `reason` is made of true claims and has the code of its first one."""
    used = CLAIMS.verify(text or phrase(reason.fact), Case(view, move, tuple(better)))
    assert OPENINGS[used[0]] is reason.code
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


DEADLOCK = (
    "lies? under {card}, which can only go on a foundation that needs "
    "(?:one of them|\\w[♣♦♥♠]) first"
)


@claim(
    "takes a place on a foundation that the reserve's {card} needs, and so strands {card}",
    ReasonCode.STRANDED_CARD,
)
def _(case, rival, victim):
    case.victim = victim
    same_place = case.before.foundation_for(rival) == case.before.foundation_for(case.card)
    is_new = first_stuck(case.after) is victim and not first_stuck(case.before)
    return rival in case.after.reserve and same_place and is_new


@claim(f"it {DEADLOCK}")
def _(case, blocker):
    return is_deadlock(case.after, [case.victim], blocker)


@claim(f"{{faces}} {DEADLOCK}")
def _(case, covered, blocker):
    return is_deadlock(case.after, covered, blocker)


@claim("makes {rank} the base, and so strands {card}", ReasonCode.POOR_BASE)
def _(case, rank, victim):
    case.victim = victim
    return (
        case.before.base is None and case.after.base == rank and first_stuck(case.after) is victim
    )


@claim("makes {rank} the base", ReasonCode.POOR_BASE)
def _(case, rank):
    return case.before.base is None and case.after.base == rank


@claim(
    "the reserve cannot then be cleared before a score of {number}, against {number} with {rank}"
)
def _(case, score, lower, rank):
    views = accumulate(case.better, lambda view, move: view.after(move), initial=case.before)
    other = next(view for view in views if view.base is not None)
    return other.base == rank and least_score(other) == lower < score == least_score(case.after)


def takes_foundation(case, card, place):
    return case.wins_need(
        lambda play: case.came_from(play, card, place) and case.takes_last_foundation(play)
    )


@claim(
    "takes a place on a foundation that the reserve's {card} needs, "
    "so that it has to wait for {number} more cards?",
    ReasonCode.RESERVE_PLACE,
)
@claim("takes a place on a foundation that the reserve's {card} needs", ReasonCode.RESERVE_PLACE)
def _(case, card, wait=0):
    return waits_for(case.after, card) == wait and takes_foundation(case, card, RESERVE)


def with_gains(template, code):
    """Register a claim about a {spot}, with each ending that says why or when its card moves."""

    def register(check):
        claim(template, code)(check)

        @claim(f"{template} after the redeal", code)
        def _(case, *values):
            card, _ = values[-1]
            later = case.wins_need(
                lambda play: (
                    play.move.card is card and play.before.redeals_used > case.before.redeals_used
                )
            )
            return later and check(case, *values)

        @claim(f"{template}, to make a space", code)
        def _(case, *values):
            card, place = values[-1]
            return case.before.tableau[place][0] is card and check(case, *values)

        @claim(f"{template}, to uncover (?:another )?{{card}}", code)
        def _(case, *values):
            *values, under = values
            card, place = values[-1]
            pile = case.before.tableau[place]
            return (under, card) in pairwise(pile) and check(case, *values)

    return register


@with_gains(
    "takes a place on a foundation that (?!the reserve){spot} needs", ReasonCode.FOUNDATION_PLACE
)
def _(case, spot):
    return takes_foundation(case, *spot)


@with_gains("takes the place on {card} that {spot} needs", ReasonCode.TABLEAU_PLACE)
def _(case, host, spot):
    return case.before.top(case.move.target) is host and case.wins_need(
        lambda play: case.came_from(play, *spot) and case.takes_last_host(play, host)
    )


@with_gains("sends {card} home too soon: {spot} needs to go on it", ReasonCode.HOME_TOO_SOON)
def _(case, card, spot):
    return case.move[::2] == (card, FOUNDATION) and case.wins_need(
        lambda play: case.came_from(play, *spot) and case.takes_last_host(play, card)
    )


def with_counts(template, code):
    """Register a claim about a kind of card, with each way of saying how many of them are left."""

    def register(check):
        def counted(case, *values, places):
            values, counts = values[: -len(places)], values[-len(places) :]
            kind = of_kind(values[-1])
            piles = [case.stock if place == STOCK else case.before.waste for place in places]
            found = tuple(sum(card in kind for card in pile) for pile in piles)
            return found == counts and check(case, *values)

        claim(template, code)(check)
        for text, places in {
            "{number} in the stock": [STOCK],
            "{number} in the waste": [WASTE],
            "{number} in the stock, {number} in the waste": [STOCK, WASTE],
        }.items():
            claim(rf"{template} \({text}\)", code)(partial(counted, places=places))

    return register


@with_counts(
    "takes a place on a foundation that is better kept for {cards}", ReasonCode.FOUNDATION_PLACE
)
def _(case, kind):
    return case.wins_need(
        lambda play: play.move.card in of_kind(kind) and case.takes_last_foundation(play)
    )


@with_counts("takes the place on {card} that is better kept for {cards}", ReasonCode.TABLEAU_PLACE)
def _(case, host, kind):
    return case.before.top(case.move.target) is host and case.wins_need(
        lambda play: play.move.card in of_kind(kind) and case.takes_last_host(play, host)
    )


@with_counts(
    "sends {card} home too soon: it is better kept on the tableau, to take {cards}",
    ReasonCode.HOME_TOO_SOON,
)
def _(case, card, kind):
    return case.move[::2] == (card, FOUNDATION) and case.wins_need(
        lambda play: play.move.card in of_kind(kind) and case.takes_last_host(play, card)
    )


def host_leaves(case, spot, goes_home):
    """Whether the mistake covers this card, and the wins move it with nothing built on it."""
    host, place = spot
    pile = case.before.tableau[place]
    is_covered = case.move.target == place and pile[-1] is host
    return is_covered and case.wins_need(
        lambda play: (
            play.move.source == place
            and play.before.tableau[place] == pile
            and (play.move.target == FOUNDATION) in goes_home
        )
    )


@claim("covers {spot}, which has to go home before {card} does", ReasonCode.COVERED_CARD)
def _(case, spot, card):
    return card is case.card and host_leaves(case, spot, goes_home=[True])


@claim("covers {spot}, which has to move to uncover {card}", ReasonCode.COVERED_CARD)
def _(case, spot, under):
    return case.before.tableau[spot[1]][-2] is under and host_leaves(case, spot, [True, False])


@claim("covers {spot}, which has to move to make a space", ReasonCode.MISSED_SPACE)
def _(case, spot):
    return len(case.before.tableau[spot[1]]) == 1 and host_leaves(case, spot, [True, False])


def gives_space(case, card):
    return case.card is card and case.after.tableau[case.move.target] == (card,)


def gives_last_space(case, card):
    return gives_space(case, card) and () not in case.after.tableau


def sets_off_fill(case, card):
    source = case.move.source
    return case.before.tableau[source] == (case.card,) and case.after.tableau[source] == (card,)


def with_fillers(ending):
    """Register a claim about who should have a space, after each way of giving it away."""

    def register(check):
        for opening, code, gives in (
            ("gives a space", ReasonCode.WASTED_SPACE, gives_space),
            ("gives the last space", ReasonCode.WASTED_SPACE, gives_last_space),
            ("makes a space too soon: it goes at once", ReasonCode.EARLY_SPACE, sets_off_fill),
        ):
            claim(f"{opening} to {{card}}, {ending}", code)(
                lambda case, card, *values, gives=gives: (
                    gives(case, card) and check(case, card, *values)
                )
            )

    return register


@with_fillers("when {spot} needs it more")
def _(case, filler, spot):
    return case.lies_at(*spot) and case.wins_give_space(lambda _, card: card is spot[0])


@with_fillers(
    "which no foundation can take for another {number} cards?; "
    "the space is better kept for a card that is needed sooner, of which the stock has {number}"
)
def _(case, filler, wait, count):
    sooner = [card for card in PACK if (waits_for(case.before, card) or 0) < wait]
    in_stock = sum(card in sooner for card in case.stock)
    is_counted = (wait, count) == (waits_for(case.before, filler), in_stock)
    return is_counted and case.wins_give_space(lambda _, card: card in sooner)


@with_fillers("when it is better kept for a later card that no pile can take")
def _(case, filler):
    def fits_no_pile(position, card):
        piles = [place for place, pile in enumerate(position.tableau) if pile]
        return not any(can_go(replace(position, waste=(card,)), card, place) for place in piles)

    return case.wins_give_space(fits_no_pile)


@with_fillers("when it is better kept for a later card")
def _(case, filler):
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


@claim("buries {card} in the waste, though it could be played", ReasonCode.BURIED_CARD)
def _(case, card):
    return case.move == DRAW and played_from(case, WASTE)[0] is card


@claim(
    "sends {card} to the bottom of the stock, though it could be played", ReasonCode.EARLY_REDEAL
)
def _(case, card):
    is_last = case.move == REDEAL and case.after.stock[-1] is card
    return is_last and played_from(case, WASTE)[0] is card


@claim("so could {faces} under it")
def _(case, cards):
    return played_from(case, WASTE)[1:] == cards


@claim("so could the {number} cards under it")
def _(case, count):
    return len(played_from(case, WASTE)) == count + 1


@claim("the reserve's {faces} could then go too")
def _(case, cards):
    return played_from(case, RESERVE)[: len(cards)] == cards


@claim(
    "puts the next card on the waste, when a space could be made for it on {place}",
    ReasonCode.MISSED_SPACE,
)
def _(case, place):
    *_, last = before_turn(case)
    return case.move == DRAW and last.after.tableau[place] == last.before.stock[:1]


@claim("holds up the reserve", ReasonCode.SLOW_RESERVE)
def _(case):
    return any(
        sum(
            (each.after_move.reserve_left > n) - (each.after_better.reserve_left > n)
            for each in case.trials
        )
        > 0
        for n in range(len(case.before.reserve))
    )


STAYS = "is still in the reserve in {number}% of rollouts, against {number}% after the best move"


def stays_in_reserve(case, index, worse, better):
    """Whether the two shares are within the noise of the fresh ones, which differ the same way."""
    found = [
        fmean(outcome.reserve_left > index for outcome in outcomes)
        for outcomes in list(zip(*case.trials, strict=True))[1:]
    ]
    noise = STANDARD_ERRORS * sqrt(2 * 0.25 / FRESH_ROLLOUTS)
    is_near = abs(found[0] - worse / 100) < noise and abs(found[1] - better / 100) < noise
    return is_near and found[0] > found[1]


@claim(f"when the stock runs out, {{card}} {STAYS}")
def _(case, card, worse, better):
    [index] = [index for index, each in enumerate(case.before.reserve) if each is card]
    return stays_in_reserve(case, index, worse, better)


@claim(rf"when the stock runs out, {{card}} \(card {{number}} from the top\) {STAYS}")
def _(case, card, depth, worse, better):
    index = len(case.before.reserve) - depth
    return case.before.reserve[index] is card and stays_in_reserve(case, index, worse, better)


@claim("lets the waste grow", ReasonCode.DEEP_WASTE)
def _(case):
    return (
        sum(each.after_move.waste_left - each.after_better.waste_left for each in case.trials) > 0
    )


@claim(
    "when the stock runs out, the waste holds {number} more cards on average "
    "than after the best move"
)
def _(case, count):
    more = [each.after_move.waste_left - each.after_better.waste_left for each in case.trials]
    noise = STANDARD_ERRORS * pstdev(more) * sqrt(2 / len(more))
    return fmean(more) > 0 and abs(fmean(more) - count) <= 0.5 + noise


@claim("leaves play stuck, with a foundation waiting for {cards}", ReasonCode.LOST_ENDING)
@claim("leaves play stuck, with the reserve's {card} waiting for {cards}", ReasonCode.LOST_ENDING)
def _(case, *named):
    after = case.ending.after(case.move)
    end = natural_try(after).end
    is_wanted = all(end.foundation_for(card) is not None for card in of_kind(named[-1]))
    is_waiting = named[:-1] in ((), end.reserve[-1:])
    return solve(after).verdict == "unwinnable" and is_wanted and is_waiting
