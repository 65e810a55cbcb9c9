"""Searched wins, searched proofs and fair games, pinned to the very count of positions.

Any change in a net, in the order of the search or in its pruning shows here.
"""

import json
from pathlib import Path

import pytest

from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.opening import deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.fair import play_out
from terrace_cli.solver.solve import solve

LINES = Path(__file__).with_name("searches.jsonl").read_bytes().splitlines()
PINNED = {pinned["game"]: pinned for pinned in map(json.loads, LINES)}

pytestmark = pytest.mark.parametrize("game", GAMES)


def outcome(solution):
    return solution.verdict, solution.positions, len(solution.moves)


def test_wins(game):
    first, second = PINNED[game]["wins"]
    for win in first, second:
        solution = solve(deal(GAMES[game], win["seed"]), 30_000)
        assert outcome(solution) == ("winnable", win["positions"], win["length"])


def test_a_proof_by_search(game):
    proof = PINNED[game]["proof"]
    position = deal(GAMES[game], proof["seed"])
    for text in filter(None, proof["moves"].split(",")):
        position = position.after(*read_moves(position, text))
    assert outcome(solve(position, 8000)) == ("unwinnable", proof["positions"], 0)


def test_a_fair_game(game):
    fair = PINNED[game]["fair"]
    played = play_out(deal(GAMES[game], fair["seed"]))
    assert outcome(played) == (fair["verdict"], fair["positions"], fair["length"])
