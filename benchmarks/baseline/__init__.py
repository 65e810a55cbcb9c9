"""Builds and runs the baseline, a separate solver in C++. Needs g++."""

import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from terrace_cli.game.rules import Rules
from terrace_cli.game.shuffle import deck_of_seed

# The place of a value in these lists is its number in baseline.cpp.
_VALUES = {
    "base": ["dealt", "offered", "first-move"],
    "foundations": ["alternate", "suit"],
    "tableau": ["alternate", "suit"],
    "spaces": ["waste", "auto-waste", "auto-stock", "auto-reserve", "auto-stock-only"],
}


def solve_deals(deals: Iterable[tuple[Rules, int]]) -> list[dict[str, Any]]:
    """The `verdict`, `positions` and `seconds` for each pair of rules and seed."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "baseline"
        source = Path(__file__).with_name("baseline.cpp")
        subprocess.run(["g++", "-std=c++17", "-O2", "-o", program, source], check=True)
        lines = "".join(_numbers(rules, seed) for rules, seed in deals)
        answers = subprocess.check_output([program], input=lines, text=True).splitlines()
    return [
        {"verdict": verdict, "positions": int(positions), "seconds": float(seconds)}
        for verdict, positions, seconds in map(str.split, answers)
    ]


def _numbers(rules: Rules, seed: int) -> str:
    values = [_VALUES[k].index(v) if k in _VALUES else int(v) for k, v in rules.as_dict().items()]
    deck = deck_of_seed(rules.decks, seed)
    cards = [card.rank * 4 + "CDSH".index(card.text[1]) for card in deck]
    return " ".join(map(str, values + cards)) + "\n"
