"""What stands between a reserve card and the foundations."""

from dataclasses import replace

from terrace_cli.game.cards import Card
from terrace_cli.game.position import View
from terrace_cli.solver.reserve import cards_lacking, stranded


def why_stranded(view: View) -> str | None:
    """Why a reserve card can never be played, if one cannot."""
    card = stranded(view)
    if card is None:
        return None
    blocker = _blocker(view)
    return (
        f"the reserve's {card.face} lies under {'another ' * (blocker is card)}{blocker.face}, "
        "which must take the last foundation that is low enough for it"
    )


def set_back(before: View, after: View) -> Card | None:
    """The first reserve card that a foundation was ready for `before`, but not `after`."""
    for card in reversed(after.reserve):
        if cards_lacking(before, card) == 0 and cards_lacking(after, card) != 0:
            return card
    return None


def _blocker(view: View) -> Card:
    """Of the cards that cover the stranded one, the first whose leaving shuts it out."""
    reserve = view.reserve
    downwards = range(len(reserve) - 1, -1, -1)
    victim = next(reserve[at] for at in downwards if stranded(replace(view, reserve=reserve[at:])))
    return next(
        reserve[at] for at in downwards if stranded(replace(view, reserve=(victim, *reserve[at:])))
    )
