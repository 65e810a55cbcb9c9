"""The page of a review: a game with its chances and mistakes."""

from typing import NamedTuple

from terrace_cli.coach.answers import Analysis, Mistake, Severity
from terrace_cli.coach.reasons.refutation import refute
from terrace_cli.game.record import Record
from terrace_cli.show.coach.advice import chance_text
from terrace_cli.show.coach.review import account_text, cost_points, points
from terrace_cli.show.difficulty import winnable_advice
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

    While any card is hidden there is no hindsight.
    """
    frames, notes = game_frames(record), []
    if record.end.view.unseen:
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
        hindsight=hindsight and _hindsight_text(record, hindsight),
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
        summary=f"{points(mistake.cost)}: {mistake.reason.code.label}",
        cost=cost_points(mistake),
        played=move_label(mistake.view, mistake.move),
        better=move_label(mistake.view, mistake.better),
        why=mistake.why,
        lines=_side_lines(mistake),
    )


def _side_lines(mistake: Mistake) -> list[Line]:
    """Return the better line and the refutation."""
    number, view, move = mistake.move_number, mistake.view, mistake.move
    start = f"Before move {number}."
    better = frames_of(view, mistake.line, start)
    found = refute(view, move, mistake.reason)
    first, *rest = found.steps
    # The first step's note is the reason, which stands beside it already.
    steps = first._replace(note=move_caption(view, move, first.view)), *rest
    refutation = refutation_frames(view, found._replace(steps=steps), start)
    for frame in better + refutation:
        frame.note = _note_id(mistake)
    return [
        Line(better, f"{number}-better-", "The better line", number - 1),
        Line(refutation, f"{number}-refutation-", "The refutation", number - 1),
    ]


def _hindsight_text(record: Record, hindsight: Hindsight) -> str | None:
    """Return where the game became unwinnable, if it was not won and the solver could tell."""
    number = hindsight.move_number
    if number is None:
        return "The game can still be won." if hindsight.certain and not hindsight.is_won else None
    if number == 0:
        advice = winnable_advice(record.end.rules) or ""
        return f"No move is to blame: this deal could never be won. {advice}".rstrip()
    view = record.positions()[number - 1].view
    fatal = f"move {number}, {move_label(view, record.moves[number - 1])}"
    if hindsight.instead is None:
        return f"The game could not be won after {fatal}. It may have been lost sooner."
    instead = move_label(view, hindsight.instead)
    return f"The game was lost at {fatal}. In its place, {instead} still wins."
