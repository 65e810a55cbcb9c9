"""The annotations of a record, as text and as JSON."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import indent

from terrace_cli.files.write_moves import expect_text
from terrace_cli.game.annotations import AnnotatedMove, Annotation, Line
from terrace_cli.show.style import Style
from terrace_cli.text import plural, printable, printable_lines

_MOVES_NAMED = 4  # of a variation that is only named


def annotation_lines(annotation: Annotation, number: int, style: Style) -> Iterator[str]:
    """Yield all that is said of move `number`, with each variation in full."""
    yield from _remarks(annotation, style)
    for variation in annotation.variations:
        yield from _variation_lines(variation, number, style)


def annotation_summary(annotation: Annotation, style: Style) -> Iterator[str]:
    """Yield what is said of a move on the analysis board, where a variation can be entered."""
    yield from _remarks(annotation, style)
    for choice, variation in enumerate(annotation.variations, 1):
        moves = ", ".join(map(str, variation[:_MOVES_NAMED]))
        if variation[_MOVES_NAMED:]:
            moves += f" and {plural(len(variation) - _MOVES_NAMED, 'more move')}"
        command = f"variation {choice}" if annotation.variations[1:] else "variation"
        yield style.sentence(f'Instead: {moves}; "{command}" enters it.')


def note_confirmation(number: int, move: AnnotatedMove, style: Style, *, needs_saving: bool) -> str:
    """Return the answer to "note": the move with its mark and note, and what can be done next."""
    mark, note = move.annotation.mark, move.annotation.note
    ways = ['"note -" deletes this'] if mark or note else []
    ways += ['"save FILE" keeps the game'] if needs_saving else []
    lines = [f"Move {number}, {move}" + ("" if note else " has no note.")]
    lines += _remarks(Annotation(note=note), style)
    return "\n".join([*lines, f"{'; '.join(ways)}."] if ways else lines)


def _remarks(annotation: Annotation, style: Style) -> Iterator[str]:
    for label, text in (("Note", annotation.note), ("Coach", annotation.review)):
        if text:
            yield style.sentence(f"{label}: " + "\n  ".join(printable_lines(text)))
    if annotation.checkpoint:
        yield style.sentence(f"Checkpoint: {printable(expect_text(dict(annotation.checkpoint)))}")


def _variation_lines(line: Line, first: int, style: Style) -> Iterator[str]:
    """Yield the numbered moves in runs, with what is said of a move indented under it."""
    narrower, label, run = replace(style, width=style.width - 4), "Instead: ", []
    for number, move in enumerate(line, first):
        run.append(f"{number}. {move}")
        remarks = list(annotation_lines(move.annotation, number, narrower))
        if remarks or number == first + len(line) - 1:
            yield from style.listing(run, label)
            yield from (indent(each, " " * 4) for each in remarks)
            label, run = "  Then: ", []


def annotations_json(line: Line, first: int = 1) -> list[dict[str, object]]:
    """Return an object for each annotated move. The line's first move has the number `first`."""
    return [
        {
            "move_number": number,
            "mark": said.mark,
            "note": said.note,
            "review": said.review,
            "variations": [_variation_json(each, number) for each in said.variations],
            "expect": dict(said.checkpoint),
        }
        for number, (_, said) in enumerate(line, first)
        if said
    ]


def _variation_json(line: Line, first: int) -> dict[str, object]:
    return {"moves": [str(move) for move, _ in line], "annotations": annotations_json(line, first)}
