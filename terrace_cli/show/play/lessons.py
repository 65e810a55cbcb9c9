"""The words and the JSON of a course: its list of lessons, and the task of an exercise."""

from collections.abc import Sequence
from dataclasses import asdict

from terrace_cli.game.exercise import Goal
from terrace_cli.game.position import View
from terrace_cli.play.scene import InLesson
from terrace_cli.show.columns import draw_table
from terrace_cli.show.style import Style
from terrace_cli.storage.progress import LessonProgress
from terrace_cli.text import listed, plural, printable_lines

COURSE_END = (
    'That was the last exercise. "lesson NAME" goes back to a lesson. For a whole game, "quit" and '
    'run "terrace play".'
)


def task_text(state: InLesson, notes: str | None, start: View, style: Style) -> str:
    """Return where the player is in the course, the teacher's notes, and the goal."""
    lesson = f"Lesson {state.lesson} of {len(state.lessons)}: {state.title}"
    heading = style.sentence(f"{lesson}, exercise {state.number} of {state.total}")
    task = f"{_safe(notes)} Goal: {goal_text(state.goal, start)}.".lstrip()
    return f"{style.bold(heading)}\n{style.sentence(task)}"


def solved_text(moral: str | None) -> str:
    return f"Well done. {_safe(moral)}".rstrip()


def goal_text(goal: Goal, view: View) -> str:
    """Return what remains of the goal in `view`, without a capital or a full stop."""
    parts = []
    for pile, most, held, wording in (
        ("reserve", goal.reserve, len(view.reserve), "play {} from the reserve"),
        ("stock", goal.stock, len(view.stock), "draw {}"),
        ("waste", goal.waste, len(view.waste), "play {} from the waste"),
    ):
        if most == 0:
            parts.append(f"empty the {pile}")
        elif most is not None and held > most:
            parts.append(wording.format(plural(held - most, "card")))
        elif most is not None and pile == "waste":  # the one pile that a draw adds to
            parts.append(f"leave at most {plural(most, 'card')} in the waste")
    if goal.spaces:
        parts.append(f"have {plural(goal.spaces, 'space')}")
    if goal.score and goal.score > view.score:
        parts.append(f"send {plural(goal.score - view.score, 'card')} home")
    return listed(parts) if parts else "win"


def lessons_text(lessons: Sequence[LessonProgress], style: Style) -> str:
    rows = [
        (str(number), each.name, each.title, _progress_text(each))
        for number, each in enumerate(lessons, 1)
    ]
    if style.plain:
        return "\n".join(
            f"{number}, {name}: {title}; {done}." for number, name, title, done in rows
        )
    return "\n".join(draw_table(("no.", "name", "lesson", "progress"), rows, numeric=["no."]))


def lessons_json(lessons: Sequence[LessonProgress]) -> list[dict[str, object]]:
    return [{"number": number, **each._asdict()} for number, each in enumerate(lessons, 1)]


def task_json(state: InLesson, notes: str | None) -> dict[str, object]:
    goal = {name: count for name, count in asdict(state.goal).items() if count is not None}
    place = {"lesson": state.name, "exercise": state.number, "exercises": state.total}
    return {**place, "notes": notes, "goal": goal}


def _progress_text(lesson: LessonProgress) -> str:
    if lesson.solved == lesson.exercises:
        return "done"
    skipped = f", {lesson.skipped} skipped" if lesson.skipped else ""
    return f"{lesson.solved} of {lesson.exercises} solved{skipped}"


def _safe(text: str | None) -> str:
    """Return a teacher's text with its line breaks, and nothing that could act on a terminal."""
    return "\n".join(printable_lines((text or "").strip()))
