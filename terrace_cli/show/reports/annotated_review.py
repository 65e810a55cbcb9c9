"""A review as annotations of its game: marks, the coach's reasons, and better lines."""

from collections.abc import Sequence
from dataclasses import replace

from terrace_cli.coach.answers import Mistake, Review
from terrace_cli.game.annotations import Mark, line_of
from terrace_cli.game.moves import Move
from terrace_cli.game.record import Record
from terrace_cli.show.coach.review import (
    HINDSIGHT,
    SEVERITY_MARKS,
    cost_points,
    hindsight_text,
    mistake_why,
)


def with_review(record: Record, review: Review) -> Record:
    """Return the record with the review in it. The author's marks, notes and variations stay.

    What the review says of a move replaces what an earlier one said of it.
    """
    analysis, hindsight = review
    annotations = dict(record.annotations)
    texts: dict[int, list[str]] = {}

    def add(number: int, text: str, better: Sequence[Move], mark: Mark | None = None) -> None:
        said = annotations.get(number, record.annotation(number))
        texts.setdefault(number, []).append(text)
        is_new = better and all(each[0].move != better[0] for each in said.variations)
        annotations[number] = said._replace(
            mark=said.mark or mark,
            review="\n".join(texts[number]),
            variations=(*said.variations, line_of(better)) if is_new else said.variations,
        )

    for mistake in analysis.mistakes:
        add(
            mistake.move_number,
            _mistake_text(mistake),
            mistake.line,
            SEVERITY_MARKS[mistake.severity],
        )
    if hindsight.move_number and hindsight.is_final:
        text = " ".join(hindsight_text(hindsight, None).splitlines())
        better = [hindsight.instead] if hindsight.instead else []
        add(hindsight.move_number, f"{HINDSIGHT}: {text}", better)
    return replace(record, annotations=annotations)


def _mistake_text(mistake: Mistake) -> str:
    return (
        f"{mistake.severity.capitalize()}: it cost {cost_points(mistake)}. {mistake_why(mistake)}."
    )
