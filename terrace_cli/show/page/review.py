"""The page of a review: a game with its chances and mistakes."""

from typing import NamedTuple

from terrace_cli.game.record import Record
from terrace_cli.show.advice import percent
from terrace_cli.show.page.chart import chart_of
from terrace_cli.show.page.frames import Frame, Line, frames_of, transfer_of
from terrace_cli.show.page.game import game_frames, game_result
from terrace_cli.show.page.render import render
from terrace_cli.show.page.words import move_label
from terrace_cli.show.review import _account, points
from terrace_cli.solver.answers import Review
from terrace_cli.solver.coach import Analysis, Mistake

_SIGNS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


class MistakeNote(NamedTuple):
    """What the page says of one mistake."""

    number: int
    kind: str
    sign: str
    cost: str
    chance: float
    """After the move, which places its mark on the chart."""
    played: str
    better: str
    why: str
    lines: list[Line]


def review_page(record: Record, analysis: Analysis, hindsight: Review | None = None) -> str:
    """Return a game's page with the chart of chances, the mistakes and their side lines."""
    frames = game_frames(record)
    mistakes = sorted(analysis.mistakes, key=lambda mistake: mistake.move_number)
    notes = [_note(mistake, analysis) for mistake in mistakes]
    for mistake in mistakes:
        _mark(frames, mistake)
    return render(
        "review.html",
        record,
        [Line(frames), *(line for note in notes for line in note.lines)],
        result=game_result(record),
        chart=chart_of(analysis.chances, [0] * len(analysis.chances)),
        chances=[percent(chance) for chance in analysis.chances],
        account=_account(analysis),
        mistakes={note.number: note for note in notes},
        hindsight=None,
    )


def _mark(frames: list[Frame], mistake: Mistake) -> None:
    """Draw both moves on the frame before a mistake, and show its note there and on the next."""
    before, after = frames[mistake.move_number - 1 : mistake.move_number + 1]
    before.note = after.note = f"mistake-{mistake.move_number}"
    before.arrows = {
        "played": transfer_of(mistake.view, mistake.move),
        "better": transfer_of(mistake.view, mistake.better),
    }


def _note(mistake: Mistake, analysis: Analysis) -> MistakeNote:
    number, view = mistake.move_number, mistake.view
    frames = frames_of(view, [mistake.better], f"Before move {number}.")
    for frame in frames:
        frame.note = f"mistake-{number}"
    return MistakeNote(
        number,
        "mistake",
        _SIGNS["mistake"],
        points(mistake.cost),
        analysis.chances[number],
        move_label(view, mistake.move),
        move_label(view, mistake.better),
        mistake.why,
        [Line(frames, f"{number}-better-", "The better line", number - 1)],
    )
