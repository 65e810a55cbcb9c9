"""The commonest kinds of mistake in many games, for `stats --skill` and a survey's review."""

from typing import Any

from terrace_cli.coach.review_summary import MistakeKind, ReviewSummary
from terrace_cli.show.coach.advice import rounded
from terrace_cli.show.coach.phrases import KIND_LABELS

_KINDS_SHOWN = 5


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
