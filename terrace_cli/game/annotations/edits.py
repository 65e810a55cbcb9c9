"""Changes to annotations, and to the tree of moves that a line makes with its variations."""

import re
from collections.abc import Callable, Sequence

from terrace_cli.game.annotations import (
    MAX_VARIATION_DEPTH,
    AnnotatedMove,
    Annotation,
    Line,
    Mark,
    line_of,
    moves_of,
)
from terrace_cli.game.moves import Move, MoveError, shared_start
from terrace_cli.game.position import Position

Route = tuple[tuple[int, int], ...]
"""The way to a variation: at each level, the index of a move and that of one of its variations."""


def with_typed_note(annotation: Annotation, text: str) -> Annotation:
    """Return the annotation with `text` added to its note.

    A mark may come first in the text. A dash alone deletes the mark and the note.
    """
    if text == "-":
        return annotation._replace(mark=None, note=None)
    if mark := re.match(r"[!?]{1,2}(?!\S)", text):
        annotation, text = annotation._replace(mark=Mark(mark[0])), text[mark.end() :].strip()
    text = text.encode(errors="replace").decode()  # a terminal may send bytes that are no text
    return annotation._replace(note="\n".join(filter(None, (annotation.note, text))) or None)


def line_along(tree: Line, route: Route) -> Line:
    """Return the moves from the start of the tree to the end of the line at `route`."""
    before: Line = ()
    for index, choice in route:
        before, tree = before + tree[:index], tree[index].annotation.variations[choice]
    return before + tree


def route_to_variation(route: Route, number: int, choice: int) -> Route:
    """Return the route to the variation with the index `choice` of move `number` along `route`."""
    route, index = _locate(route, number)
    return (*route, (index, choice))


def with_change(
    tree: Line, route: Route, number: int, change: Callable[[Annotation], Annotation]
) -> Line:
    """Return the tree with a change to the annotation of move `number` along `route`."""
    route, index = _locate(route, number)
    return _changed_along(tree, route, lambda line: _changed(line, index, change))


def with_line(tree: Line, moves: Sequence[Move]) -> tuple[Line, Route]:
    """Return the tree with `moves`, from its start, among its lines; and the route to them.

    Moves that go on from the end of a line make it longer. Any others become a variation.
    """
    shared, route = _furthest(tree, moves)
    if shared in (len(moves), len(line_along(tree, route))):
        return _changed_along(tree, route, lambda line: line + line_of(moves[shared:])), route
    if len(route) == MAX_VARIATION_DEPTH:  # so it goes beside the deepest variation
        route, shared = route[:-1], sum(index for index, _ in route)
    variation = line_of(moves[shared:])
    choice = len(line_along(tree, route)[shared].annotation.variations)
    tree = with_change(tree, route, shared + 1, lambda said: _with_variations(said, variation))
    return tree, route_to_variation(route, shared + 1, choice)


def starting_with(line: Line, move: Move) -> Line:
    """Return what becomes of `line` when `move` is played in place of its first move.

    That is the variation which starts with `move`, and then all of `line` becomes a variation of
    it. Otherwise it is just that move, and what was annotated of `line` is kept.
    """
    (first, said), *rest = line
    left = (AnnotatedMove(first, said._replace(variations=())), *rest)
    if all(each[0].move != move for each in said.variations):
        left = _annotated_part(left)
    others = list(said.variations)
    if left and _depth(left) < MAX_VARIATION_DEPTH:
        others.insert(0, left)
    chosen = next((each for each in others if each[0].move == move), line_of([move]))
    variations = [each for each in others if each is not chosen]
    return _changed(chosen, 0, lambda annotation: _with_variations(annotation, *variations))


def with_undone(last: AnnotatedMove, undone: Line, *, whole: bool) -> Annotation:
    """Return the annotation of a game's `last` move, with the `undone` moves in a variation.

    The variation starts with that same move. Unless `whole`, it ends at its last annotation.
    """
    kept = undone if whole else _annotated_part(undone)
    if not kept or _depth(kept) >= MAX_VARIATION_DEPTH:
        return last.annotation
    return _with_variations(last.annotation, (*line_of([last.move]), *kept))


def still_playable(start: Position, line: Line) -> Line:
    """Return what holds of a line once a card of its deal has been changed.

    The line and its variations end before any move that is now refused, and lose their checkpoints.
    """
    kept, position = [], start
    for move, said in line:
        try:
            after = position.after(move)
        except MoveError:
            break
        variations = filter(None, (still_playable(position, each) for each in said.variations))
        kept.append(AnnotatedMove(move, said._replace(variations=tuple(variations), checkpoint=())))
        position = after
    return tuple(kept)


def _furthest(line: Line, moves: Sequence[Move]) -> tuple[int, Route]:
    """Return how many of `moves` the tree holds, and the route to the first line that has them."""
    shared = shared_start(moves_of(line), moves)
    matches: list[tuple[int, Route]] = [(shared, ())]
    for index, (_, said) in enumerate(line[: shared + 1]):
        for choice, variation in enumerate(said.variations):
            count, route = _furthest(variation, moves[index:])
            matches.append((index + count, ((index, choice), *route)))
    return max(matches, key=lambda match: match[0])


def _locate(route: Route, number: int) -> tuple[Route, int]:
    """Return the route to the line that holds move `number` of `route`, and its index there."""
    index = number - 1
    for level, (fork, _) in enumerate(route):
        if index < fork:
            return route[:level], index
        index -= fork
    return route, index


def _changed_along(line: Line, route: Route, change: Callable[[Line], Line]) -> Line:
    if not route:
        return change(line)
    index, choice = route[0]
    variations = list(line[index].annotation.variations)
    variations[choice] = _changed_along(variations[choice], route[1:], change)
    return _changed(line, index, lambda said: said._replace(variations=tuple(variations)))


def _changed(line: Line, index: int, change: Callable[[Annotation], Annotation]) -> Line:
    move, said = line[index]
    return (*line[:index], AnnotatedMove(move, change(said)), *line[index + 1 :])


def _with_variations(annotation: Annotation, *added: Line) -> Annotation:
    return annotation._replace(variations=annotation.variations + added)


def _annotated_part(line: Line) -> Line:
    """Return the line as far as its last move that has an annotation."""
    return line[: max((number for number, (_, said) in enumerate(line, 1) if said), default=0)]


def _depth(line: Line) -> int:
    return max((1 + _depth(each) for _, said in line for each in said.variations), default=0)
