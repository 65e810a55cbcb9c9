"""The JSON for each event of play."""

import re
from collections.abc import Iterable
from typing import assert_never

from terrace_cli.coach.answers import Mistake
from terrace_cli.errors import describe_os_error
from terrace_cli.game.cards import card_names
from terrace_cli.game.moves import PLACE_NAMES, Move
from terrace_cli.play import events
from terrace_cli.players.lineup import solution_json
from terrace_cli.show.coach.advice import advice_json
from terrace_cli.show.play.lessons import lessons_json, task_json
from terrace_cli.show.stats import stats_json


def event_json(event: events.Event) -> dict[str, object]:
    """Return an event as an object whose `event` is its name, as in "move-made"."""
    name = re.sub(r"(?<!^)(?=[A-Z])", "-", type(event).__name__).lower()
    return {"event": name, **event_fields(event)}


def event_fields(event: events.Event) -> dict[str, object]:
    """Return the keys of an event, without its name."""
    match event:
        case events.GameOpened(scene):
            game, seed = scene.caption.game, scene.caption.seed
            return {"game": game, "rules": scene.view.rules.as_dict(), "seed": seed}
        case events.SceneChanged(scene) | events.GameOver(scene):
            return {"status": scene.status}
        case events.MoveMade(step):
            return {"move": str(step.move)}
        case (
            events.MovesUndone(moves)
            | events.MovesRedone(moves)
            | events.GameRestarted(moves)
            | events.AutoPlayed(moves)
            | events.PuzzleSolved(moves)
            | events.HistoryShown(moves)
        ):
            return {"moves": _written(moves)}
        case events.GameUnwinnable(cause, undo):
            return {"cause": cause, "undo": undo}
        case events.CardAsked(naming):
            place = PLACE_NAMES[naming.places[len(naming.named)]]
            return {"place": place, "possible": card_names(naming.possible)}
        case (
            events.RedealOffered()
            | events.SearchStarted()
            | events.HelpCounted()
            | events.RefutationClosed()
            | events.CourseEnded()
        ):
            return {}
        case events.TopicShown(topic, scene):
            return {"topic": topic, "position": scene.view.as_dict()}
        case events.HelpShown(commands):
            return {"commands": dict(commands)}
        case events.StatisticsShown(results):
            return {"statistics": stats_json(results)}
        case events.DealFound(seed):
            return {"seed": seed}
        case events.HintGiven(advice):
            return {"hint": advice_json(advice)}
        case events.HintDegreeGiven(text):
            return {"text": text}
        case events.SolutionFound(solution):
            return solution_json(solution)
        case events.GameAnalysed(analysis):
            return {"mistakes": list(map(_mistake, analysis.mistakes))}
        case events.HindsightFound(hindsight):
            return {"move_number": hindsight.move_number, "certain": hindsight.certain}
        case events.StepTaken(number, last, step):
            return {"move_number": number, "last": last, "move": str(step.move)}
        case events.MistakeReached(mistake):
            return _mistake(mistake)
        case events.MoveTried(judged) | events.RetryFailed(judged):
            return {"move": str(judged.move), "cost": judged.cost}
        case events.PlayResumed(number):
            return {"move_number": number}
        case events.ChoicePostponed(move):
            return {"move": str(move)}
        case events.RefutationShown(state, note, cause):
            return {"step": state.step, "total": state.total, "note": note, "cause": cause}
        case events.TaskShown(task, notes):
            return task_json(task, notes)
        case events.ExerciseSolved(move, moral):
            return {"move": str(move), "moral": moral}
        case events.LessonsListed(lessons):
            return {"lessons": lessons_json(lessons)}
        case events.CardCorrected(wrong, right):
            return {"wrong": wrong.text, "right": right.text}
        case events.MistakeExplained(mistake, found):
            return _mistake(mistake) | {"found": found and str(found)}
        case events.DrillOver(wait):
            return {"seconds": round(wait.total_seconds()) if wait else None}
        case events.RetryEnded(solved, total) | events.DrillsEnded(solved, total):
            return {"solved": solved, "total": total}
        case events.OverwriteAsked(path) | events.CopySaved(path) | events.PageOpened(path):
            return {"file": str(path)}
        case events.SaveFailed(what, fault):
            return {"what": what, "message": describe_os_error(fault)}
        case events.LineRefused(error):
            return {"error": {"code": error.code, "message": str(error)}}
        case events.LineInterrupted(out_of_memory):
            return {"out_of_memory": out_of_memory}
        case events.GameClosed(name):
            return {"name": name}
        case _:
            assert_never(event)


def _written(moves: Iterable[Move]) -> list[str]:
    return [str(move) for move in moves]


def _mistake(mistake: Mistake) -> dict[str, object]:
    move, better = _written([mistake.move, mistake.better])
    return {
        "move_number": mistake.move_number,
        "move": move,
        "better": better,
        "cost": mistake.cost,
    }
