"""The page of a review: a game with its chances and mistakes."""

from typing import NamedTuple

from terrace_cli.coach.answers import Analysis, Mistake, Severity
from terrace_cli.coach.refutation import refute
from terrace_cli.game.record import Record
from terrace_cli.show.coach.advice import chance_text
from terrace_cli.show.coach.phrases import KIND_LABELS
from terrace_cli.show.coach.phrasing import sentence
from terrace_cli.show.coach.review import (
    account_text,
    cost_points,
    hindsight_text,
    mistake_why,
    points,
)
from terrace_cli.show.page.chart import chart_of
from terrace_cli.show.page.frames import Frame, Line, frames_of, refutation_frames, transfer_of
from terrace_cli.show.page.game import game_frames, game_result
from terrace_cli.show.page.render import render
from terrace_cli.show.page.words import move_caption, move_label
from terrace_cli.solver.answers import Hindsight

_SIGNS = {Severity.INACCURACY: "?!", Severity.MISTAKE: "?", Severity.BLUNDER: "??"}


class MistakeNote(NamedTuple):
    """What the page says of one mistake."""

    number: int
    kind: Severity
    sign: str
    summary: str
    cost: str
    played: str
    better: str
    why: str
    lines: list[Line]


def review_page(record: Record, analysis: Analysis, hindsight: Hindsight | None = None) -> str:
    """Return a game's page with the chart of chances, the mistakes and their side lines.

    For a win, and while any card is hidden, there is no hindsight.
    """
    frames, notes = game_frames(record), []
    if record.end.view.unseen or (hindsight and hindsight.is_won):
        hindsight = None
    for mistake in sorted(analysis.mistakes, key=lambda mistake: mistake.move_number):
        _mark(frames, mistake)
        notes.append(_note(mistake))
    return render(
        "review.html",
        record,
        [Line(frames), *(line for note in notes for line in note.lines)],
        result=game_result(record),
        chart=chart_of(analysis.chances, [mistake.move_number for mistake in analysis.mistakes]),
        chances=[chance_text(chance) for chance in analysis.chances],
        account=account_text(analysis),
        is_rough=analysis.is_rough,
        mistakes={note.number: note for note in notes},
        hindsight=hindsight and hindsight_text(hindsight, None, record.end.rules),
        fatal_move=hindsight and hindsight.move_number,
    )


def _mark(frames: list[Frame], mistake: Mistake) -> None:
    """Draw both moves on the frame before a mistake, and show its note there and on the next."""
    before, after = frames[mistake.move_number - 1 : mistake.move_number + 1]
    before.note = after.note = _note_id(mistake)
    before.caption += f" The arrows show the {mistake.severity} that comes next."
    before.arrows = {
        "played": transfer_of(mistake.view, mistake.move),
        "better": transfer_of(mistake.view, mistake.better),
    }


def _note_id(mistake: Mistake) -> str:
    return f"mistake-{mistake.move_number}"


def _note(mistake: Mistake) -> MistakeNote:
    return MistakeNote(
        number=mistake.move_number,
        kind=mistake.severity,
        sign=_SIGNS[mistake.severity],
        summary=f"{points(mistake.cost)}: {KIND_LABELS[mistake.reason.code]}",
        cost=cost_points(mistake),
        played=move_label(mistake.view, mistake.move),
        better=move_label(mistake.view, mistake.better),
        why=mistake_why(mistake),
        lines=_side_lines(mistake),
    )


def _side_lines(mistake: Mistake) -> list[Line]:
    """Return the better line and the refutation."""
    number, view, move = mistake.move_number, mistake.view, mistake.move
    start = f"Before move {number}."
    better = frames_of(view, mistake.line, start)
    found = refute(view, move, mistake.reason)
    refutation = refutation_frames(view, found, start)
    # The first step's note is the reason, which stands beside it already.
    refutation[1].caption = move_caption(view, move, refutation[1].view)
    if len(found.steps) == 1:
        refutation[1].caption += f" {sentence(found.cause)}"
    for frame in better + refutation:
        frame.note = _note_id(mistake)
    return [
        Line(better, f"{number}-better-", "The better line", number - 1),
        Line(refutation, f"{number}-refutation-", "The refutation", number - 1),
    ]
