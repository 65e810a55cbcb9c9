"""The page of a review: a game with its chances and mistakes."""

from collections import Counter
from typing import NamedTuple

from terrace_cli.coach.answers import Analysis, Mistake
from terrace_cli.coach.refutation import refute
from terrace_cli.game.record import Record
from terrace_cli.show.board.picture import DRAWN_RANKS
from terrace_cli.show.coach.advice import chance_text
from terrace_cli.show.coach.phrases import KIND_LABELS
from terrace_cli.show.coach.review import (
    SEVERITY_MARKS,
    account_text,
    cost_points,
    hindsight_text,
    luck_note,
    mistake_fact,
    points,
    severities_text,
)
from terrace_cli.show.page.chart import chart_of
from terrace_cli.show.page.diagrams import (
    DiagramLine,
    diagrams_of,
    refutation_diagrams,
    transfer_of,
)
from terrace_cli.show.page.game import SIGNS, GamePage, Sign
from terrace_cli.show.page.words import fact_sentence, move_name
from terrace_cli.solver.answers import Hindsight


class MistakeNote(NamedTuple):
    """What the page says of one mistake."""

    id: str
    number: int
    sign: Sign
    summary: str
    cost: str
    played: str
    better: str
    why: str
    lines: list[DiagramLine]


def review_page(record: Record, analysis: Analysis, hindsight: Hindsight | None = None) -> str:
    """Return a game's page with the chart of chances, the mistakes and their side lines.

    For a win, and while any card is hidden, there is no hindsight.
    """
    if record.end.view.unseen or (hindsight and hindsight.is_won):
        hindsight = None
    page = GamePage(record)
    mistakes = sorted(analysis.mistakes, key=lambda mistake: mistake.move_number)
    notes = {mistake.move_number: _add_mistake(page, analysis, mistake) for mistake in mistakes}
    if hindsight and hindsight.move_number and hindsight.move_number not in notes:
        _mark_fatal_move(page, hindsight)
    counts = Counter(mistake.severity for mistake in mistakes)
    chances = list(map(chance_text, analysis.chances))
    page.script.data["chances"] = chances
    return page.render(
        "review.html",
        chart=chart_of(analysis.chances, list(notes)),
        first_chance=chances[0],
        findings=severities_text(counts) if counts else "no clear mistake",
        account=account_text(analysis),
        is_rough=analysis.is_rough,
        mistakes=notes,
        hindsight=hindsight and hindsight_text(hindsight, None, record.end.rules, DRAWN_RANKS),
        fatal_move=hindsight and hindsight.move_number,
    )


def _add_mistake(page: GamePage, analysis: Analysis, mistake: Mistake) -> MistakeNote:
    """Draw both moves on the diagram before a mistake, and show its note there and on the next."""
    number, view, fact = mistake.move_number, mistake.view, mistake_fact(mistake)
    note = MistakeNote(
        id=f"mistake-{number}",
        number=number,
        sign=SIGNS[SEVERITY_MARKS[mistake.severity]],
        summary=f"{points(mistake.cost)}: {KIND_LABELS[mistake.reason.code]}",
        cost=cost_points(mistake),
        played=move_name(view, mistake.move),
        better=move_name(view, mistake.better),
        why=f"{fact_sentence(fact)} {luck_note(analysis, mistake)}",
        lines=_side_lines(page.game, mistake),
    )
    before, after = page.game.diagrams[number - 1 : number + 1]
    before.arrows = {
        "played": transfer_of(view, mistake.move),
        "better": transfer_of(view, mistake.better),
    }
    before.show_cards_of(fact)
    # Where one mistake follows another, the arrows are those of the later one.
    before.notes = [each for each in before.notes if each != f"mistake-{number - 1}"]
    for diagram in before, after, *(each for line in note.lines for each in line.diagrams):
        diagram.notes.append(note.id)
    page.lines += note.lines
    page.signs[number] = note.sign
    return note


def _mark_fatal_move(page: GamePage, hindsight: Hindsight) -> None:
    """Draw the move that lost the game, which was no mistake, and one that would have won."""
    assert hindsight.move_number
    before = page.game.diagrams[hindsight.move_number - 1]
    moves = {"played": page.record.moves[hindsight.move_number - 1], "better": hindsight.instead}
    before.arrows = {kind: transfer_of(before.view, move) for kind, move in moves.items() if move}
    before.notes = [each for each in before.notes if each != f"mistake-{hindsight.move_number - 1}"]
    before.notes.append("hindsight")


def _side_lines(game: DiagramLine, mistake: Mistake) -> list[DiagramLine]:
    """Return the better line and the refutation."""
    number, view = mistake.move_number, mistake.view
    start = f"Before move {number}."
    refutation = refute(view, mistake.move, mistake.reason)
    title = "The refutation, on supposed cards" if refutation.is_supposed else "The refutation"
    better, failure = (
        diagrams_of(view, mistake.line, start),
        refutation_diagrams(view, refutation, start),
    )
    return [
        DiagramLine(better, f"{number}-better-", "The better line", game, number - 1),
        DiagramLine(failure, f"{number}-refutation-", title, game, number - 1),
    ]
