"""Hold the solver's verdicts against a plain exhaustive search through the ordinary engine.

The cases are random rules, with a late position or, in one case of four, a cramped opening.
As many more are endings around a strict redeal, for the proof that a waste is jammed.
"""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from random import Random

from terrace_cli.game.cards import Card
from terrace_cli.game.moves import REDEAL
from terrace_cli.game.opening import deal
from terrace_cli.game.position import Position
from terrace_cli.game.rules import RULE_KEYS, Rules
from terrace_cli.game.rules.games import DEFAULT_GAME, GAMES
from terrace_cli.game.shuffle import new_deck
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.core import Blocking, Jamming, state_of
from terrace_cli.solver.jam import find_jam
from terrace_cli.solver.solve import solve


def exhaustive(start: Position, limit: int) -> Verdict:
    """Tries every legal move everywhere, and prunes nothing but positions seen before."""
    seen, stack = {start}, [start]
    while stack:
        position = stack.pop()
        if position.score == position.rules.card_count:
            return Verdict.WINNABLE
        if len(seen) > limit:
            return Verdict.UNKNOWN
        following = (position.after(move) for move in position.legal)
        for after in sorted(following, key=lambda each: each.score):
            if after not in seen:
                seen.add(after)
                stack.append(after)
    return Verdict.UNWINNABLE


def blocked(position: Position) -> bool:
    """The solver asks this only once it has grown, which in these cases it seldom does."""
    return Blocking().blocked(state_of(position))


def case(number: int) -> Position:
    random = Random(number)
    values = {key: random.choice(rule.values) for key, rule in RULE_KEYS.items()}
    piles = random.randint(1, 4)
    values |= {"piles": piles, "offered": random.randint(1, piles)}
    values |= {"decks": random.choice([1, 1, 2, 2, 3]), "redeals": random.choice([0, 0, 1, 2])}
    if number % 4:
        return late_position(GAMES[DEFAULT_GAME].changed(values), random)
    return deal(GAMES[DEFAULT_GAME].changed(values | {"decks": 1}), number)


def jammed(position: Position) -> bool:
    return Jamming().jammed(state_of(position))


def redeal_case(number: int) -> Position:
    """A late position just before a strict redeal or, in one case of three, some moves after."""
    random = Random(-number - 1)
    rules = case(number).rules
    rules = replace(rules, tableau=rules.foundations, redeals=1, strict_redeal=True)
    late = late_position(replace(rules, draw=random.choice([1, rules.draw])), random)
    position = replace(late, waste=late.waste + late.stock, stock=(), redeals_used=0)
    if number % 3 == 0 and REDEAL in position.legal:
        position = position.after(REDEAL)
        for _ in range(random.randrange(4)):
            position = position.after(random.choice(position.legal)) if position.legal else position
    return position


def late_position(rules: Rules, random: Random) -> Position:
    """A won game, with some cards taken off the foundations and scattered by the rules."""
    base = random.randrange(13)
    foundations: list[tuple[Card, ...]] = [()] * rules.foundation_count
    for card in sorted(new_deck(rules.decks), key=lambda card: (card.rank - base) % 13):
        foundations[rules.foundations.foundation_for(foundations, card)] += (card,)
    loose: list[Card] = []
    for index in random.sample(range(len(foundations)), random.randint(2, 3)):
        # A foundation taken whole brings base cards into play, and with them the wrap of ranks.
        kept = 0 if len(loose) < 6 and random.random() < 0.3 else random.randint(6, 11)
        loose += foundations[index][kept:]
        foundations[index] = foundations[index][:kept]
    random.shuffle(loose)

    tableau = [(loose.pop(),) if loose else () for _ in range(rules.piles)]
    reserve, waste, stock = [], [], []
    for card in loose:
        hosts = [i for i, pile in enumerate(tableau) if pile[-1] in rules.tableau.above(card)]
        if hosts and random.random() < 0.5:
            tableau[hosts[0]] += (card,)
        else:
            random.choices([reserve, waste, stock], [1, 2, 3])[0].append(card)
    return Position(
        replace(rules, reserve=len(reserve)),
        tuple(reserve),
        tuple(tableau),
        tuple(sorted(foundations, key=lambda pile: not pile)),
        tuple(waste),
        tuple(stock),
        random.randint(0, rules.redeals),
    )


def check(position: Position, limit: int) -> str:
    """Return what kind of case this is. Exit if the solver or one of its proofs is wrong."""
    truth = exhaustive(position, limit)
    if truth is Verdict.UNKNOWN:
        return "too large for the exhaustive search"
    if (verdict := solve(position).verdict) is not truth:
        sys.exit(f"{position} is {truth}, but the solver says {verdict}")
    if truth is Verdict.WINNABLE and (blocked(position) or jammed(position)):
        sys.exit(f"{position} is {truth}, but its waste is said to be blocked or jammed")
    return "unwinnable by a jam" if find_jam(position) else truth


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=5000)
    parser.add_argument("--limit", type=int, default=5000, help="positions an exhaustive search")
    options = parser.parse_args()
    for make in case, redeal_case:
        counts = Counter(check(make(number), options.limit) for number in range(options.cases))
        print(f"{make.__name__}: {', '.join(f'{n} {name}' for name, n in counts.most_common())}")


if __name__ == "__main__":
    main()
