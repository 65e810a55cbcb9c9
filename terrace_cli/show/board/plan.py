"""The answer to `plan`: what each reserve card needs, and which foundation must wait for it."""

from collections.abc import Iterator

from terrace_cli.game.cards import RANKS, SUITS, Card, Pile
from terrace_cli.game.moves import FOUNDATION, PLACE_NAMES, Move
from terrace_cli.game.position import View
from terrace_cli.show.board.chains import chain_name
from terrace_cli.show.board.facts import kind_of_card
from terrace_cli.show.style import Style, padded
from terrace_cli.solver.chains import (
    Chain,
    Foundation,
    Rivals,
    Stranding,
    cards_at,
    chain_of,
    chains,
    height_of,
    stranding,
)
from terrace_cli.solver.reserve import cards_lacking, score_to_clear
from terrace_cli.text import listed

_MOST_LISTED = 3
_WHY_HELD = (
    "To hold a foundation for a card, let no other card take that place on it. The card itself may "
    "go on any that fits. It cannot share one with a lower or equal card that it lies over."
)
_BASE_HEADINGS = "base", "top card needs", "foundations held", "reserve out by score"
_BASE_ADVICE = (
    "Lower is better in each column: how many cards must go home before the reserve's top card; "
    "how many foundations must wait for a reserve card; and the lowest score at which the whole "
    "reserve can be home."
)


def draw_plan(view: View, style: Style) -> str:
    """Return the plan for the reserve or, before the base is set, the bases side by side."""
    if view.base is None:
        return _draw_bases(view, style)
    ranks = [style.rank((view.base + step) % len(RANKS)) for step in range(len(RANKS))]
    order = (", " if style.plain else " ").join(ranks)
    lines = [f"Foundations go up {order}, {view.rules.foundations.manner}."]
    for chain, foundations in chains(view).items():
        lines += _chain_lines(view, chain, foundations, style)
    if not view.reserve:
        lines.append("The reserve is empty, so no foundation has to wait.")
    elif not view.rules.reserve_only_to_foundations:
        lines.append("Reserve cards can also go to the tableau, so no foundation has to wait.")
    else:
        lines.append(_WHY_HELD)
    return style.sentence("\n".join(lines))


def _chain_lines(
    view: View, chain: Chain, foundations: list[Foundation], style: Style
) -> Iterator[str]:
    """Yield a heading, and a line or two for each reserve card of the chain, the topmost first."""
    indexes = [index for index, card in enumerate(view.reserve) if chain_of(view, card) == chain]
    if not indexes:
        return
    if chain in SUITS:
        yield f"In {chain_name(chain)}, from the top of the reserve:"
    else:
        first = _kind(cards_at(view, chain, 1), style)
        yield f"In {chain_name(chain)}, which starts with a {first}, from the top of the reserve:"
    held = {each.held_for: each for each in foundations}
    stuck = stranding(view)
    for index in reversed(indexes):
        card = view.reserve[index]
        yield f"  {card.face} {_need(view, card, foundations, style)}."
        if stuck and index == stuck.rivals[0] and stuck.rivals[1:]:
            yield f"     {_too_few(view, stuck)}."
        elif index in held:
            yield f"     {_hold(view, held[index], foundations)}."


def _need(view: View, card: Card, foundations: list[Foundation], style: Style) -> str:
    """Return the cards that the figure under a reserve card stands for."""
    count, height = cards_lacking(view, card), height_of(view, card)
    if count is None:
        return "has been passed by every foundation"
    nearest = next(each for each in foundations if each.height == height - 1 - count)
    place = _named(view, nearest)
    if not count:
        return f"needs 0: it fits on {place}"
    kinds = [
        _kind(cards_at(view, chain_of(view, card), each), style)
        for each in range(nearest.height + 1, height)
    ]
    cards = ", ".join(kinds) if count <= _MOST_LISTED else f"{kinds[0]} up to {kinds[-1]}"
    return f"needs {count} on {place}: {cards}"


def _kind(cards: Pile, style: Style) -> str:
    """Return a kind of card without colour, which `Style.sentence` adds after it has wrapped."""
    return cards[0].face if len(cards) == 1 else kind_of_card(cards, Style(plain=style.plain))


def _hold(view: View, foundation: Foundation, row: list[Foundation]) -> str:
    """Return which foundation of the `row` is held for a card, and why it is not a lower one."""
    is_repeat = any(
        each.height == foundation.height and each.rivals > foundation.rivals for each in row
    )
    held = _named(view, foundation, "another" if is_repeat else None)
    card, covered = view.reserve[foundation.rivals[0]], _covered(view, foundation.rivals)
    is_nearest = cards_lacking(view, card) == height_of(view, card) - 1 - foundation.height
    hold = f"Hold {held} {'for it' if is_nearest else 'as its last chance'}"
    return f"{hold}, since it lies over {covered}" if covered else hold


def _too_few(view: View, stuck: Stranding) -> str:
    low_enough = len(stuck.foundations)
    return (
        f"It lies over {_covered(view, stuck.rivals)}. These need {low_enough + 1} foundations, "
        f"and only {low_enough} {'is' if low_enough == 1 else 'are'} low enough"
    )


def _covered(view: View, rivals: Rivals) -> str:
    """Return the rivals under the first one, from the top."""
    cards: Pile = tuple(view.reserve[index] for index in rivals)
    names = [
        f"another {card.face}" if card in cards[:number] else card.face
        for number, card in enumerate(cards)
    ]
    return listed(names[1:]) if names[1:] else ""


def _named(view: View, foundation: Foundation, article: str | None = None) -> str:
    if foundation.number is None:
        return f"{article or 'an'} empty foundation"
    return f"{article or 'the'} foundation at {view.foundations[foundation.number][-1].face}"


def _draw_bases(view: View, style: Style) -> str:
    """Return a row for each card that could set the base now."""
    offers = [move for move in view.legal if move.target == FOUNDATION]
    if not (offers and view.reserve and view.rules.reserve_only_to_foundations):
        return style.sentence("The first card on a foundation sets the base.")
    rows = [_base_row(view, move) for move in offers]
    if style.plain:
        lines = [
            style.sentence(", ".join(map(" ".join, zip(_BASE_HEADINGS, row, strict=True))))
            if len(row) == len(_BASE_HEADINGS)
            else style.sentence(f"base {' '.join(row)}")
            for row in rows
        ]
    else:
        widths = [len("A♥ on t10") + 2, *(len(heading) + 3 for heading in _BASE_HEADINGS[1:])]
        lines = [
            "".join(map(padded, map(style.sentence, row), widths)).rstrip()
            for row in (_BASE_HEADINGS, *rows)
        ]
    return "\n".join([*lines, style.sentence(_BASE_ADVICE)])


def _base_row(view: View, move: Move) -> list[str]:
    """Return a cell for each heading, or only two if this base strands the reserve."""
    assert move.card is not None
    after, base = view.after(move), f"{move.card.face} on {PLACE_NAMES[move.source]}"
    if stuck := stranding(after):
        cards = " ".join(after.reserve[index].face for index in stuck.rivals)
        return [base, f"loses: {cards} cannot all go home"]
    held = sum(bool(each.rivals) for row in chains(after).values() for each in row)
    needs = cards_lacking(after, after.reserve[-1]) if after.reserve else 0
    return [base, str(needs), f"{held} of {len(after.foundations)}", str(score_to_clear(after))]
