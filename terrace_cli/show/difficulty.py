"""How hard each built-in game is, from the figures that benchmarks/odds.py stores."""

import json
from pathlib import Path

from terrace_cli.game.games import GAMES
from terrace_cli.game.rules import Rules
from terrace_cli.solver.batch.tally import Tally

ODDS_FILE = Path(__file__).with_name("odds.json")

# By the least share of deals that the fair player wins.
_GRADES = ((0.85, "An easy"), (0.5, "A middling"), (0.15, "A hard"), (0.0, "A very hard"))


def difficulty(rules: Rules) -> str | None:
    """The odds under `rules` in a sentence or two; None for rules that were never measured."""
    game = next((name for name, built_in in GAMES.items() if built_in == rules), None)
    odds = json.loads(ODDS_FILE.read_bytes())["games"].get(game)
    if odds is None:
        return None
    return describe(perfect=Tally(odds["perfect"]), fair=Tally(odds["fair"]))


def winnable_advice(rules: Rules) -> str | None:
    """Return a sentence that points to `--winnable`, if most deals are not known to be winnable."""
    game = next((name for name, built_in in GAMES.items() if built_in == rules), None)
    odds = json.loads(ODDS_FILE.read_bytes())["games"].get(game)
    if odds is None or (perfect := Tally(odds["perfect"])).share >= 0.5:
        return None
    if perfect.high < 0.5:
        return "Most deals of this game cannot be won; play with --winnable for one that can."
    return "In most deals of this game no win is known; play with --winnable for one that has one."


def describe(perfect: Tally, fair: Tally) -> str:
    grade = next(word for least, word in _GRADES if fair.share >= least)
    warning = ": most deals cannot be won" if perfect.high < 0.5 else ""
    return (
        f"{grade} game{warning}. With every card known, {_winnable(perfect)} of deals can be won; "
        f"following the hints wins {_percent(fair.share)}."
    )


def _winnable(perfect: Tally) -> str:
    """A range, where the solver left a noticeable share of the deals unsettled."""
    unsettled = perfect.unsettled / perfect.deals
    if unsettled <= 0.01:
        return _percent(perfect.share)
    most = perfect.share + unsettled
    return f"at least {perfect.share:.0%}" if most > 0.99 else f"{perfect.share:.0%} to {most:.0%}"


def _percent(share: float) -> str:
    """A sample cannot show that all deals are won, or none."""
    if share > 0.99:
        return "over 99%"
    return "under 1%" if share < 0.01 else f"{share:.0%}"
