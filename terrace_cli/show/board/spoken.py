"""A position in words, one pile a line, for screen readers and dumb terminals."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from terrace_cli.game.cards import RANKS, Pile
from terrace_cli.game.moves import STOCK, WASTE
from terrace_cli.game.position import View
from terrace_cli.game.spots import Spot
from terrace_cli.show.board.chains import chain_name, lettered_chains, reserve_needs, shown_chains
from terrace_cli.show.board.facts import next_on_foundations, stock_facts
from terrace_cli.show.style import Style
from terrace_cli.solver.chains import chain_of

# A listener cannot skim, so the piles that grow long are cut short on the board.
_CARDS_READ_OUT = 3
_PLAYABLE = "The top card of the waste can be played."


def speak_board(
    view: View,
    style: Style,
    heading: Sequence[str],
    *,
    named: Collection[Spot] = (),
    with_aids: bool = False,
) -> str:
    """Return the whole board in sentences."""
    return "\n".join([_sentence("", heading, style), *_piles(view, style, named, with_aids)])


def speak_changes(before: View, after: View, style: Style) -> str:
    """Return the sentences of the board that differ between two views."""
    heard = _piles(before, style, (), with_aids=True)
    lines = [line for line in _piles(after, style, (), with_aids=True) if line not in heard]
    if after.can_play_waste and _PLAYABLE not in lines and after.waste != before.waste:
        lines.append(_PLAYABLE)
    if after.score != before.score:
        lines.append(f"Score {after.score} of {after.rules.card_count}.")
    return "\n".join(lines)


def speak_reserve(view: View, style: Style, *, with_aids: bool) -> list[str]:
    lines = [speak_pile("reserve", view.reserve, style)]
    needs = reserve_needs(view) if with_aids else []
    if counts := ["stranded" if need is None else str(need) for need in needs[::-1]]:
        lines.append(_sentence("Cards needed before each in the reserve: ", counts, style))
    if counts and lettered_chains(view):
        letters = [chain_of(view, card) for card in view.reserve[::-1]]
        lines.append(_sentence("The chain of each: ", letters, style))
    return lines


def speak_cut_piles(view: View, named: Collection[Spot], style: Style) -> list[str]:
    """Return the stock or the waste at greater length, if the board omits a `named` card there."""
    usual = _stock_and_waste(view, style, ())
    return [line for line in _stock_and_waste(view, style, named) if line not in usual]


def _piles(view: View, style: Style, named: Collection[Spot], with_aids: bool) -> list[str]:
    lines = speak_reserve(view, style, with_aids=with_aids) if view.rules.reserve else []
    lines += _foundations(view, style, with_aids)
    for number, pile in enumerate(view.tableau, start=1):
        lines.append(speak_pile(f"pile {number}", pile, style))
    lines += _stock_and_waste(view, style, named)
    return [*lines, _PLAYABLE] if with_aids and view.can_play_waste else lines


def _stock_and_waste(view: View, style: Style, named: Collection[Spot]) -> list[str]:
    lines = [_sentence("Stock: ", stock_facts(view), style)]
    if view.stock_seen and view.stock:
        count = max([_CARDS_READ_OUT, *(number + 1 for place, number in named if place == STOCK)])
        lines.append(_sentence("Next in the stock: ", _cards(view.stock, style, count), style))
    depths = (len(view.waste) - number for place, number in named if place == WASTE)
    return [*lines, speak_pile("waste", view.waste, style, max([_CARDS_READ_OUT, *depths]))]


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


def _foundations(view: View, style: Style, with_aids: bool) -> list[str]:
    def top(number: int | None) -> str:
        pile = () if number is None else view.foundations[number]
        return {0: "empty", len(RANKS): "full"}.get(len(pile)) or style.card(pile[-1])

    def listing(numbers: Sequence[int | None]) -> list[str]:
        tops = [*map(top, numbers)]
        counts = [f"{tops.count(state)} {state}" for state in ("full", "empty") if state in tops]
        return [each for each in tops if each not in ("full", "empty")] + counts

    lines = []
    for chain, row in (shown_chains(view) if with_aids else {}).items():
        parts = listing([each.number for each in row if each.held_for is None])
        parts += [
            f"{top(each.number)} held for {style.card(view.reserve[each.held_for])}"
            for each in row
            if each.held_for is not None
        ]
        lines.append(_sentence(f"Foundations of {chain_name(chain)}: ", parts, style))
    if not lines:
        lines.append(_sentence("Foundations: ", listing(range(len(view.foundations))), style))
    if wanted := next_on_foundations(view, style):
        lines.append(_sentence("They take next: ", wanted, style))
    return lines
