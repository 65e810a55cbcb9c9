"""A review as JSON data, for keeping."""

from typing import Any

from terrace_cli.coach.answers import Analysis, Chance, Mistake, Severity
from terrace_cli.coach.reasons.reason import Reason, ReasonCode
from terrace_cli.game.moves import Move, written_move
from terrace_cli.game.position import View
from terrace_cli.game.record import Record
from terrace_cli.solver.answers import Hindsight
from terrace_cli.solver.facts import detail_from_json, detail_to_json


def analysis_to_json(analysis: Analysis) -> dict[str, Any]:
    """Return all of `analysis` that its game's record does not hold, unrounded."""
    return {
        "chances": [list(chance) for chance in analysis.chances],
        "costs": list(analysis.costs),
        "mistakes": [_mistake_to_json(mistake) for mistake in analysis.mistakes],
        "rough": analysis.is_rough,
    }


def analysis_from_json(data: dict[str, Any], record: Record) -> Analysis:
    """Return the analysis of `record` that `analysis_to_json` made `data` from."""
    positions = record.positions()
    return Analysis(
        tuple(Chance(*chance) for chance in data["chances"]),
        tuple(data["costs"]),
        tuple(
            _mistake_from_json(mistake, positions[mistake["move_number"] - 1].view)
            for mistake in data["mistakes"]
        ),
        data["rough"],
    )


def hindsight_to_json(hindsight: Hindsight) -> dict[str, Any]:
    move, instead = hindsight.move, hindsight.instead
    return vars(hindsight) | {"move": move and str(move), "instead": instead and str(instead)}


def hindsight_from_json(data: dict[str, Any]) -> Hindsight:
    moves: dict[str, Any] = {key: data[key] and _move(data[key]) for key in ("move", "instead")}
    return Hindsight(**data | moves)


def _mistake_to_json(mistake: Mistake) -> dict[str, Any]:
    return {
        "move_number": mistake.move_number,
        "move": str(mistake.move),
        "line": [str(move) for move in mistake.line],
        "before": list(mistake.before),
        "after": list(mistake.after),
        "margin": mistake.margin,
        "severity": mistake.severity.value,
        "reason": mistake.reason.code.value,
        "fact": detail_to_json(mistake.reason.fact),
    }


def _mistake_from_json(data: dict[str, Any], view: View) -> Mistake:
    return Mistake(
        view=view,
        move=_move(data["move"]),
        line=tuple(map(_move, data["line"])),
        before=Chance(*data["before"]),
        after=Chance(*data["after"]),
        margin=data["margin"],
        severity=Severity(data["severity"]),
        reason=Reason(ReasonCode(data["reason"]), detail_from_json(data["fact"])),
        move_number=data["move_number"],
    )


def _move(text: str) -> Move:
    move = written_move(text)
    if move is None:
        raise ValueError(f"{text!r} is not a move")
    return move
