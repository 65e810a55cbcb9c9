"""No proof is wrong."""

import json
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.soundness import case, exhaustive
from terrace_cli.game.games import GAMES
from terrace_cli.game.opening import deal
from terrace_cli.game.safety import is_safe
from terrace_cli.solver.solve import solve

KNOWN = [
    json.loads(line)
    for line in Path(__file__).with_name("verdicts.jsonl").read_bytes().splitlines()
]


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_verdicts_equal_those_of_an_exhaustive_search(first):
    compared = Counter()
    for number in range(first, first + 100):
        truth = exhaustive(case(number), 1500)
        if truth != "unknown":
            assert solve(case(number)).verdict == truth, number
            compared[truth] += 1
    assert min(compared["winnable"], compared["unwinnable"]) >= 15


def test_a_safe_move_keeps_every_win():
    checked = 0
    for number in range(1001, 1600, 2):
        position = case(number)
        safe = [move for move in position.legal if is_safe(position, move)]
        if safe and exhaustive(position, 500) == "winnable":
            checked += 1
            assert all(exhaustive(position.after(move), 500) != "unwinnable" for move in safe)
    assert checked >= 20


@pytest.mark.parametrize("known", KNOWN, ids=lambda known: known["game"])
def test_no_verdict_contradicts_a_separate_solver(known):
    for truth in ("winnable", "unwinnable"):
        for seed in known[truth]:
            assert solve(deal(GAMES[known["game"]], seed), 2000).verdict in (truth, "unknown"), seed
