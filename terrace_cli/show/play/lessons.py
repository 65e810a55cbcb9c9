"""The words and the JSON of a course: its list of lessons, and the task of an exercise."""

from collections.abc import Sequence
from dataclasses import asdict

from terrace_cli.game.exercise import Goal
from terrace_cli.game.moves import DRAW
from terrace_cli.game.position import View
from terrace_cli.play.events import TaskShown
from terrace_cli.play.scene import InLesson
from terrace_cli.show.columns import draw_table
from terrace_cli.show.style import Style
from terrace_cli.storage.progress import LessonProgress
from terrace_cli.text import listed, plural, printable_text

COURSE_END = (
    'That was the last exercise. "lesson NAME" goes back to a lesson. For a game of your own, '
    '"quit" and run "terrace play".'
)


def task_text(task: TaskShown, style: Style) -> str:
    """Return where the player is in the course, the teacher's notes, and any goal."""
    state, text = task.state, printable_text(task.notes)
    lesson = f"Lesson {state.lesson} of {len(state.lessons)}: {state.title}"
    part = f"{'exercise' if state.goal else 'decision'} {state.number} of {state.total}"
    if state.goal:
        text = f"{text} {goal_sentence(state.goal, task.start, may_draw=task.may_draw)}".lstrip()
    return f"{style.bold(style.sentence(f'{lesson}, {part}'))}\n{style.sentence(text)}"


def solved_text(moral: str | None) -> str:
    return " ".join(filter(None, ["Well done.", printable_text(moral), "Enter goes on."]))


def toolbar(goal: Goal | None, view: View) -> tuple[str, str]:
    """Return the two halves of the toolbar: what is asked, and what can be typed."""
    if goal is None:
        draw = "d draws; " if DRAW in view.legal else ""
        return "Your move", f"{draw}hint, plan, watch, task, help"
    return f"Goal: {goal_text(goal, view)}", "hint, undo, task, help"


def goal_sentence(goal: Goal, start: View, *, may_draw: bool) -> str:
    return f"Goal: {goal_text(goal, start)}{'' if may_draw else ', without drawing'}."


def goal_text(goal: Goal, view: View) -> str:
    """Return what remains of the goal in `view`, without a capital or a full stop."""
    parts = [_fewer_in("reserve", goal.reserve, len(view.reserve))]
    if goal.stock is not None and goal.waste == 0:
        parts.append(_play_through(view, len(view.stock) - goal.stock))
    else:
        parts.append(_fewer_in("stock", goal.stock, len(view.stock)))
        parts.append(_fewer_in("waste", goal.waste, len(view.waste)))
    if goal.spaces:
        parts.append(f"have {plural(goal.spaces, 'space')}")
    if goal.score and goal.score > view.score:
        parts.append(f"send {plural(goal.score - view.score, 'card')} home")
    return listed(filter(None, parts)) if any(parts) else "win"


def _fewer_in(pile: str, most: int | None, held: int) -> str:
    """Return what it takes to leave at most `most` of the cards that a pile holds."""
    if most is None:
        return ""
    if most == 0:
        return f"empty the {pile}"
    if held > most:
        cards = plural(held - most, "card")
        return f"draw {cards}" if pile == "stock" else f"play {cards} from the {pile}"
    # The waste is the one pile that a draw adds to.
    return f"leave at most {plural(most, 'card')} in the waste" if pile == "waste" else ""


def _play_through(view: View, draws: int) -> str:
    """Return the task of playing the whole waste, and each of the next `draws` cards."""
    if draws <= 0:
        return "empty the waste"
    coming = "the next card" if draws == 1 else f"the next {draws} cards"
    return f"empty the waste and play {coming}" if view.waste else f"draw and play {coming}"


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
    counts = asdict(state.goal or Goal())
    goal = {name: count for name, count in counts.items() if count is not None}
    place = {"lesson": state.name, "exercise": state.number, "exercises": state.total}
    return {**place, "notes": notes, "goal": goal}


def _progress_text(lesson: LessonProgress) -> str:
    if lesson.solved == lesson.exercises:
        return "done"
    skipped = f", {lesson.skipped} skipped" if lesson.skipped else ""
    return f"{lesson.solved} of {lesson.exercises} solved{skipped}"
