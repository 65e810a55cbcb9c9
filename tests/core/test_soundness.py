"""No proof is wrong."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from benchmarks.soundness import case, exhaustive
from terrace_cli.game.moves import RESERVE, STOCK, TABLEAU, WASTE
from terrace_cli.game.opening import deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.rules.policy import SPACES, Spaces
from terrace_cli.game.safety import is_safe
from terrace_cli.solver.solve import solve

KNOWN = [
    json.loads(line)
    for line in Path(__file__).with_name("verdicts.jsonl").read_bytes().splitlines()
]


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 400, 100))
def test_verdicts_equal_those_of_an_exhaustive_search(first):
    compared = compare(map(case, range(first, first + 100)))
    assert min(compared["winnable"], compared["unwinnable"]) >= 15


def compare(positions):
    """How often each verdict was compared."""
    compared = Counter()
    for position in positions:
        if (truth := exhaustive(position, 1500)) != "unknown":
            assert solve(position).verdict == truth, position
            compared[truth] += 1
    return compared


def with_spaces(position, spaces):
    return replace(position, rules=replace(position.rules, spaces=spaces))


@pytest.mark.slow
def test_verdicts_under_spaces_any_equal_those_of_an_exhaustive_search():
    cases = (with_spaces(case(number), SPACES["any"]) for number in range(2000, 2150))
    compared = compare(cases)
    assert min(compared["winnable"], compared["unwinnable"]) >= 15


@pytest.mark.slow
def test_any_row_of_spaces_that_could_be_added_is_solved_soundly():
    def invented(number):
        random = Random(number)
        fillers = random.sample([RESERVE, WASTE, STOCK], random.randint(0, 3))
        movers = random.sample([RESERVE, WASTE, TABLEAU], random.randint(0, 3))
        return with_spaces(case(number), Spaces("invented", tuple(fillers), tuple(movers)))

    cases = map(invented, range(3000, 3250))
    compared = compare(each for each in cases if all(each.tableau) or each.space_filler is None)
    assert min(compared["winnable"], compared["unwinnable"]) >= 30


@pytest.mark.slow
def test_a_safe_move_keeps_every_win():
    checked = 0
    for number in range(1001, 1600, 2):
        position = case(number)
        safe = [move for move in position.legal if is_safe(position, move)]
        if safe and exhaustive(position, 500) == "winnable":
            checked += 1
            assert all(exhaustive(position.after(move), 500) != "unwinnable" for move in safe)
    assert checked >= 20


@pytest.mark.slow
@pytest.mark.parametrize("known", KNOWN, ids=lambda known: known["game"])
def test_the_verdicts_of_a_separate_solver_are_matched(known):
    """Its deals with fewer piles are those that it had to search in order to prove them lost."""
    rules = GAMES[known["game"]].changed(known.get("rules", {}))
    for truth in ("winnable", "unwinnable"):
        for seed in known[truth]:
            solution = solve(deal(rules, seed))
            assert solution.verdict == truth, seed
            assert solution.positions > 1 or "rules" not in known
