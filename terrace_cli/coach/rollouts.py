"""Rollouts: games played on fairly from shuffles of the hidden cards."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import permutations, product

from terrace_cli.coach.reasons.reason import Outcome
from terrace_cli.coach.rollout_endings import RolloutEndings, WinShare
from terrace_cli.game.cards import PACK, Card, Pile
from terrace_cli.game.moves import DRAW, Move
from terrace_cli.game.position import View
from terrace_cli.game.shuffle import shuffled
from terrace_cli.players.fair import NEAR_BUDGET
from terrace_cli.solver.core import Evaluator, Explorer, Pruning, State, chance_of, state_of
from terrace_cli.solver.core.constants import CERTAIN, NONE
from terrace_cli.solver.lines import encode
from terrace_cli.solver.nets import fair_net

# With this many hidden cards or fewer, the shuffles are every order of them: at most 720.
FEW_HIDDEN = 6
# A prime near 720 over the golden ratio. Taking the orders in steps of it spreads any first few.
_ORDER_STEP = 443
# What a rollout costs besides its searches, as a number of positions that take as long.
_OVERHEAD = 30


@dataclass(frozen=True)
class Turn:
    """A move that turns a hidden card. Turns are equal if they leave the same piles."""

    view: View = field(compare=False)
    move: Move = field(compare=False)
    piles: tuple[object, ...]

    @classmethod
    def of(cls, view: View, move: Move) -> "Turn":
        after = view.after(move)
        unordered = (tuple(sorted(piles)) for piles in (after.tableau, after.foundations))
        return cls(view, move, (after.rules, after.reserve, after.waste, after.stock, *unordered))


class Rollouts:
    """The rollouts from one turn, which are played when first asked for and then kept.

    A rollout plays as the fair player does, but without its look-ahead.
    """

    def __init__(self, turn: Turn) -> None:
        self.hidden = turn.view.unseen
        self._decks = turn.view.rules.decks
        self._start = state_of(turn.view)
        if turn.move != DRAW:
            self._start.play(encode(turn.move))
        self._state = State(self._start.frame)
        evaluator = Evaluator(fair_net(turn.view.rules))
        self._near = Explorer(self._state, evaluator, NEAR_BUDGET)
        self._endings = RolloutEndings(self._state, evaluator, are_few=len(self.hidden) <= 3)
        self.has_stranded_card = Pruning().has_stranded_card(self._start)
        self.net_chance = chance_of(evaluator.value(self._start)) / CERTAIN
        self._outcomes: list[Outcome] = []
        # The entry at N is the work of the first N rollouts.
        self._work = [0]

    @property
    def order_count(self) -> int | None:
        """How many shuffles cover every order of the hidden cards; None if too many are hidden."""
        return len(self._orders) if len(self.hidden) <= FEW_HIDDEN else None

    @property
    def played(self) -> int:
        return len(self._outcomes)

    def shuffle(self, number: int) -> Pile:
        """Return the stock of a rollout, which depends only on which cards are hidden.

        Each is a shuffle of the whole deck, less the cards in sight. The positions of one game so
        meet much the same luck, and their chances differ by less noise.
        """
        if self.order_count:
            return self._orders[number * _ORDER_STEP % self.order_count]
        copies, deck = self._copies, _deck(self._decks, number)
        return tuple([card for card, copy in deck if copy < copies[card]])

    def outcome(self, number: int) -> Outcome:
        self._play_up_to(number + 1)
        return self._outcomes[number]

    def results(self, count: int) -> int:
        """Return a bit for each of the first `count` rollouts, set if a win was found."""
        self._play_up_to(count)
        return self._endings.won & ((1 << count) - 1)

    def wins(self, count: int) -> int:
        return self.results(count).bit_count()

    def win_share(self, count: int) -> WinShare:
        """Return the share of the first `count` that are won, allowing for endings given up."""
        self._play_up_to(count)
        return self._endings.win_share(count)

    def work(self, count: int) -> int:
        """Return how many positions the first `count` rollouts search."""
        self._play_up_to(count)
        return self._work[count]

    @cached_property
    def _orders(self) -> list[Pile]:
        return list(dict.fromkeys(permutations(self.hidden)))

    @cached_property
    def _copies(self) -> dict[Card, int]:
        return dict.fromkeys(PACK, 0) | Counter(self.hidden)

    def _play_up_to(self, count: int) -> None:
        for number in range(self.played, count):
            outcome, searched = self._play(number)
            self._outcomes.append(outcome)
            self._work.append(self._work[-1] + searched + _OVERHEAD)

    def _play(self, number: int) -> tuple[Outcome, int]:
        """Return how a rollout goes, and the number of positions searched."""
        state, searched = self._state, 0
        state.frame.lay_stock(self.shuffle(number))
        state.copy(self._start)
        state.reveal()
        while state.talon_left - state.turned > 1:
            stop = self._near.play_to_stop()
            searched += self._near.searched
            if stop == NONE:
                return Outcome(False, state.reserve_left, state.turned), searched
            state.reveal()
        state.blind = False
        searched += self._endings.search(number, self._work[-1])
        return Outcome(self._endings.won >> number == 1, state.reserve_left, state.turned), searched


@lru_cache(maxsize=1024)
def _deck(decks: int, seed: int) -> tuple[tuple[Card, int], ...]:
    """Return a shuffled deck, each card with a number that tells it from its copies."""
    return shuffled(_numbered_cards(decks), seed)


@cache
def _numbered_cards(decks: int) -> tuple[tuple[Card, int], ...]:
    return tuple(product(PACK, range(decks)))
