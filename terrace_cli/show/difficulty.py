"""How hard each built-in game is, from the figures that benchmarks/odds.py stores."""

import json
from pathlib import Path
from typing import NamedTuple

from terrace_cli.game.rules import Rules
from terrace_cli.game.rules.games import game_with
from terrace_cli.survey.tally import Tally

ODDS_FILE = Path(__file__).with_name("odds.json")

# By the least share of deals that casual play wins, as that is what a newcomer meets.
_GRADES = ((0.7, "An easy"), (0.25, "A middling"), (0.05, "A hard"), (0.0, "A very hard"))


class Odds(NamedTuple):
    """How each player did on a sample of one game's deals."""

    perfect: Tally
    fair: Tally
    casual: Tally


def odds_of(rules: Rules) -> Odds | None:
    """Return the stored odds, or None for rules that are not those of a built-in game."""
    counts = json.loads(ODDS_FILE.read_bytes())["games"].get(game_with(rules))
    return Odds(*(Tally(counts[player]) for player in Odds._fields)) if counts else None


def difficulty(rules: Rules) -> str | None:
    """Return the odds under `rules` in a few sentences, or None if they were never measured."""
    odds = odds_of(rules)
    return describe(odds) if odds else None


def winnable_advice(rules: Rules) -> str | None:
    """Return a sentence that points to `--winnable`, if most deals are not known to be winnable."""
    odds = odds_of(rules)
    return _winnable_advice(odds.perfect) if odds else None


def describe(odds: Odds) -> str:
    grade = next(words for least, words in _GRADES if odds.casual.share >= least)
    text = (
        f"{grade} game: casual play wins {_percent(odds.casual.share)} of all seeds, and "
        f"following the hints wins {_percent(odds.fair.share)}. "
        f"With every card known, {_winnable_share(odds.perfect)} can be won."
    )
    advice = _winnable_advice(odds.perfect)
    return f"{text} {advice}" if advice else text


def _winnable_advice(perfect: Tally) -> str | None:
    if perfect.share >= 0.5:
        return None
    if perfect.high < 0.5:
        return "Most deals of this game cannot be won; play with --winnable for one that can."
    return "In most deals of this game no win is known; play with --winnable for one that has one."


def _winnable_share(perfect: Tally) -> str:
    """Return the share of winnable deals, as a range if the solver left many unsettled."""
    unsettled = perfect.unsettled / perfect.deals
    if unsettled <= 0.01:
        return _percent(perfect.share)
    most = perfect.share + unsettled
    return f"at least {perfect.share:.0%}" if most > 0.99 else f"{perfect.share:.0%} to {most:.0%}"


def _percent(share: float) -> str:
    """Return a percentage that is never 0% or 100%, which no sample can show."""
    if share > 0.99:
        return "over 99%"
    return "under 1%" if share < 0.01 else f"{share:.0%}"
