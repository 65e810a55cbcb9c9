"""The answer to `unseen`: a count of the cards that are still in the stock."""

from collections import Counter
from collections.abc import Iterator

from terrace_cli.game.cards import PACK, RANKS, SUITS, Card
from terrace_cli.game.position import View
from terrace_cli.show.style import Style, padded
from terrace_cli.text import plural


def draw_unseen(view: View, style: Style) -> str:
    """Return a count of the stock's cards, by rank from the base up and by suit or colour."""
    if not view.stock:
        return "The stock is empty."
    ranks = [((view.base or 0) + step) % len(RANKS) for step in range(len(RANKS))]
    held = Counter(view.stock if view.stock_seen else view.unseen)
    rows = {
        name: [sum(held[card] for card in cards if card.rank == rank) for rank in ranks]
        for name, cards in _kinds(view, style)
    }
    lines = [f"The stock holds {plural(len(view.stock), 'card')}:"]
    if style.plain:
        for name, counts in rows.items():
            parts = [f"{style.rank(rank)} {n}" for rank, n in zip(ranks, counts, strict=True) if n]
            lines += style.listing(parts or ["none"], f"{name.capitalize()}: ")
        return "\n".join(lines)
    step = 3 if style.width > 45 else 2
    table = {"": [style.bold(RANKS[rank]) for rank in ranks]}
    for name, counts in rows.items():
        table[name] = [str(count) if count else style.faint("-") for count in counts]
    lines += (
        padded(name, 7) + "".join(padded(cell, step) for cell in cells).rstrip()
        for name, cells in table.items()
    )
    return "\n".join(lines)


def _kinds(view: View, style: Style) -> Iterator[tuple[str, list[Card]]]:
    """Yield the name and cards of each suit, or of each colour if the rules ignore suits."""
    if not (view.rules.foundations.in_suit or view.rules.tableau.in_suit):
        yield style.red("red"), [card for card in PACK if card.red]
        yield "black", [card for card in PACK if not card.red]
        return
    for suit in range(len(SUITS)):
        cards = [card for card in PACK if card.suit == suit]
        yield style.suit(cards[0]), cards
