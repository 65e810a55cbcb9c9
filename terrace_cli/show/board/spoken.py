"""A position in words, one pile a line, for screen readers and dumb terminals."""

from collections.abc import Sequence
from dataclasses import replace

from terrace_cli.game.cards import RANKS, Pile
from terrace_cli.game.position import View
from terrace_cli.show.board.facts import next_on_foundations, stock_facts
from terrace_cli.show.board.planning import reserve_needs
from terrace_cli.show.style import Style

# A listener cannot skim, so the piles that grow long are cut short on the board.
_CARDS_READ_OUT = 3


def speak_board(
    view: View, style: Style, heading: Sequence[str], needs: Sequence[int | None] = ()
) -> str:
    """Return the whole board in sentences."""
    return "\n".join([_sentence("", heading, style), *_piles(view, style, needs)])


def speak_changes(before: View, after: View, style: Style) -> str:
    """Return the sentences of the board that differ between two views."""
    heard = _piles(before, style, reserve_needs(before))
    lines = [line for line in _piles(after, style, reserve_needs(after)) if line not in heard]
    if after.score != before.score:
        lines.append(f"Score {after.score} of {after.rules.card_count}.")
    return "\n".join(lines)


def speak_reserve(reserve: Pile, needs: Sequence[int | None], style: Style) -> list[str]:
    lines = [speak_pile("reserve", reserve, style)]
    if counts := ["no foundation left" if need is None else str(need) for need in needs[::-1]]:
        lines.append(_sentence("Cards needed before each in the reserve: ", counts, style))
    return lines


def _piles(view: View, style: Style, needs: Sequence[int | None]) -> list[str]:
    lines = speak_reserve(view.reserve, needs, style) if view.rules.reserve else []
    lines += _foundations(view, style)
    for number, pile in enumerate(view.tableau, start=1):
        lines.append(speak_pile(f"pile {number}", pile, style))
    lines.append(_sentence("Stock: ", stock_facts(view), style))
    if view.stock_seen and view.stock:
        coming = _cards(view.stock, style, _CARDS_READ_OUT)
        lines.append(_sentence("Next in the stock: ", coming, style))
    lines.append(speak_pile("waste", view.waste, style, _CARDS_READ_OUT))
    return lines


def speak_pile(name: str, pile: Pile, style: Style, most: int | None = None) -> str:
    """Return a pile from the top down, so that the playable card is heard first."""
    if len(pile) > 1:
        name += f", {len(pile)} cards from the top"
    return _sentence(f"{name.capitalize()}: ", _cards(pile[::-1], style, most) or ["empty"], style)


def _sentence(label: str, parts: Sequence[str], style: Style) -> str:
    """Return `parts` as one sentence, with line breaks only between them."""
    items = [f"{part}," for part in parts[:-1]] + [f"{parts[-1]}."]
    items[0] = label + items[0]
    return "\n  ".join(replace(style, width=style.width - 2).flow(items))


def _cards(cards: Pile, style: Style, most: int | None) -> list[str]:
    names = [style.card(card) for card in cards[:most]]
    if rest := len(cards) - len(names):
        names.append(f"and {rest} more")
    return names


def _foundations(view: View, style: Style) -> list[str]:
    piles = view.foundations
    parts = [style.card(pile[-1]) for pile in piles if 0 < len(pile) < len(RANKS)]
    for size, state in ((len(RANKS), "full"), (0, "empty")):
        if count := sum(len(pile) == size for pile in piles):
            parts.append(f"{count} {state}")
    lines = [_sentence("Foundations: ", parts, style)]
    if wanted := next_on_foundations(view, style):
        lines.append(_sentence("They take next: ", wanted, style))
    return lines
