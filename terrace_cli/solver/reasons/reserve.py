"""What stands between a reserve card and the foundations."""

from dataclasses import replace
from typing import NamedTuple

from terrace_cli.game.cards import Card, Pile
from terrace_cli.game.layout import Layout
from terrace_cli.solver.reasons.wording import faces
from terrace_cli.solver.reserve import cards_lacking, foundation_twins, stranded


class Deadlock(NamedTuple):
    """A reserve card that cannot go home before one that lies under it."""

    blocker: Card
    depth: int
    """How many cards lie under the blocker."""
    covered: Pile
    """The stranded card, after any of its twins that lie between it and the blocker."""

    @property
    def predicate(self) -> str:
        """What is wrong with the covered cards, as a phrase with them as its subject."""
        if len(self.covered) == 1:
            lie, needed = "lies", self.covered[0].face
        else:
            lie, needed = "lie", "one of them"
        return (
            f"{lie} under {self.blocker.face}, "
            f"which can only go on a foundation that needs {needed} first"
        )


def deadlock(layout: Layout) -> Deadlock | None:
    """Return what strands a reserve card, or None if no card is stranded."""
    if (card := stranded(layout)) is None:
        return None

    def strands(reserve: Pile) -> bool:
        return stranded(replace(layout, reserve=reserve)) is not None

    reserve, twins = layout.reserve, foundation_twins(layout.rules, card)
    from_top = range(len(reserve) - 1, -1, -1)
    bottom = next(index for index in from_top if strands(reserve[index:]))
    for index in from_top:
        covered = tuple(each for each in reserve[bottom:index] if each in twins)
        if strands(covered + reserve[index:]):
            break
    return Deadlock(reserve[index], index, covered[::-1] or (card,))


def why_stranded(layout: Layout) -> str | None:
    """Return why a reserve card can never be played, or None if every one still can."""
    found = deadlock(layout)
    return f"the reserve's {faces(found.covered)} {found.predicate}" if found else None


def loses_place(before: Layout, after: Layout) -> Card | None:
    """Return the first reserve card that a foundation was ready for `before`, but not `after`."""
    for card in reversed(after.reserve):
        if cards_lacking(before, card) == 0 and cards_lacking(after, card) != 0:
            return card
    return None
