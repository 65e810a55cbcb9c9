"""What `stats --skill` and a survey's review both say about many games."""

from math import ceil, floor
from typing import Any

from terrace_cli.coach.margins import Estimate
from terrace_cli.coach.review_summary import Level, MistakeKind, ReviewSummary
from terrace_cli.show.coach.advice import rounded
from terrace_cli.show.coach.phrases import KIND_LABELS

_KINDS_SHOWN = 5


def range_text(figure: Estimate) -> str:
    """Return a figure's range in whole points, rounded outwards: "41 to 86"."""
    low, high = (round(end * 100, 2) for end in (figure.low, figure.high))
    return f"{floor(low)} to {ceil(high)}"


def too_few_games(purpose: str, more: int, *, is_least: bool) -> str:
    """Return the sentence that asks for `more` games, which is a least number or an estimate."""
    number = f"at least {more}" if is_least else f"about {float(f'{more:.2g}'):,.0f}"
    return f"There are too few games {purpose}: that takes {number} more."


def thrown_away_json(level: Level | None) -> dict[str, object]:
    return {
        "thrown_away": level and rounded(level.thrown_away.value),
        "margin": rounded(level.thrown_away.margin) if level and level.has_margins else None,
    }


def commonest_kinds(summary: ReviewSummary[Any]) -> dict[MistakeKind[Any], dict[str, str]]:
    """Return the kinds to show, each with its row of a table."""
    return {
        kind: {
            "commonest kinds": KIND_LABELS[kind.code],
            "times": f"{kind.mistakes:,}",
            "points a game": f"{kind.cost_per_game * 100:.1f}",
        }
        for kind in summary.kinds()[:_KINDS_SHOWN]
    }


def kind_json(kind: MistakeKind[Any], game_key: str) -> dict[str, object]:
    """Return `kind` as JSON data, with the game of its costliest mistake under `game_key`."""
    return {
        "reason": kind.code,
        "mistakes": kind.mistakes,
        "cost": rounded(kind.cost_per_game),
        game_key: kind.worst_game,
        "move_number": kind.worst_move_number,
    }
