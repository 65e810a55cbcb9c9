"""The public name and the JSON of each event that a program can receive."""

from collections.abc import Iterable
from typing import assert_never

from terrace_cli.errors import describe_os_error
from terrace_cli.game.moves import Move
from terrace_cli.play import events
from terrace_cli.show.coach.advice import advice_json
from terrace_cli.show.coach.phrasing import sentence
from terrace_cli.show.play.events import refusal_message
from terrace_cli.show.play.lessons import lessons_json, task_json


def event_json(event: events.PublicEvent) -> tuple[str, dict[str, object]]:
    """Return the name of an event and its keys. Programs rely on both."""
    match event:
        case events.GameOpened(scene):
            game, seed = scene.caption.game, scene.caption.seed
            return "game-opened", {"game": game, "rules": scene.view.rules.as_dict(), "seed": seed}
        case events.SceneChanged(scene):
            return "scene-changed", {"status": scene.status}
        case events.MoveMade(step):
            return "move-made", {"move": str(step.move)}
        case events.MovesUndone(moves):
            return "moves-undone", _moves_json(moves)
        case events.MovesRedone(moves):
            return "moves-redone", _moves_json(moves)
        case events.GameRestarted(moves):
            return "game-restarted", _moves_json(moves)
        case events.AutoPlayed(moves):
            return "auto-played", _moves_json(moves)
        case events.PuzzleSolved(moves):
            return "puzzle-solved", _moves_json(moves)
        case events.SearchStarted():
            return "search-started", {}
        case events.DealFound(seed):
            return "deal-found", {"seed": seed}
        case events.HintGiven(advice):
            return "hint-given", {"hint": advice_json(advice)}
        case events.HintDegreeGiven(text):
            return "hint-degree-given", {"text": sentence(text)}
        case events.HelpCounted():
            return "help-counted", {}
        case events.TaskShown(task, notes):
            return "task-shown", task_json(task, notes)
        case events.ExerciseSolved(move, moral):
            return "exercise-solved", {"move": str(move), "moral": moral}
        case events.RoutinePlayed(moves):
            return "routine-played", _moves_json(moves)
        case events.AnswerReplaced(move, teachers):
            return "answer-replaced", {"move": str(move), **_moves_json(teachers)}
        case events.AnswerAwaited(move):
            return "answer-awaited", {"move": str(move)}
        case events.LessonsListed(lessons):
            return "lessons-listed", {"lessons": lessons_json(lessons)}
        case events.CourseEnded():
            return "course-ended", {}
        case events.SaveFailed(what, fault):
            return "save-failed", {"what": what, "message": describe_os_error(fault)}
        case events.LineRefused(error, moves_made=moves_made):
            refusal = {"code": error.code, "message": refusal_message(error)}
            return "line-refused", {"error": refusal, "moves_made": moves_made}
        case _:
            assert_never(event)


def _moves_json(moves: Iterable[Move]) -> dict[str, object]:
    return {"moves": [str(move) for move in moves]}
