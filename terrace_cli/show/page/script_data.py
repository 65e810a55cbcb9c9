"""Diagrams in the form in which a page's script reads them."""

import json
from collections.abc import Sequence
from functools import lru_cache

from terrace_cli.game.cards import FACE_DOWN, PACK, Pile, card_names, in_words
from terrace_cli.game.moves import shared_start
from terrace_cli.game.position import View
from terrace_cli.show.board.facts import stock_facts
from terrace_cli.show.board.picture import base_and_score
from terrace_cli.show.page.diagrams import Diagram, DiagramLine, drawn_piles
from terrace_cli.solver.chains import chain_of

_CARD_NAMES = {card.text: in_words(card) for card in PACK} | {FACE_DOWN.text: "face-down card"}


class ScriptData:
    """Collects a page's diagrams. Each is kept as its changes from the one before it.

    A move changes only the tops of a few piles, so a diagram is small however deep they are, and
    the same move in another position is often the same diagram, which is kept once.
    """

    def __init__(self) -> None:
        self._diagrams: list[dict[str, object]] = []
        self.data: dict[str, object] = {"names": _CARD_NAMES, "diagrams": self._diagrams}
        self.views: list[View] = []
        """Every position that the page can show."""
        self._numbers: dict[str, int] = {}

    def add_diagrams(self, before: View | None, diagrams: Sequence[Diagram]) -> list[int]:
        """Add diagrams that follow one another from `before`, and return their numbers."""
        earlier, numbers = _texts(before) if before else {}, []
        for diagram in diagrams:
            texts = _texts(diagram.view)
            names = "transfers", "arrows", "notes", "needs_whole_talon"
            parts = {name: getattr(diagram, name) for name in names}
            data = {"caption": diagram.caption, "changes": _changes(earlier, texts)}
            data |= {name: part for name, part in parts.items() if part}
            number = self._numbers.setdefault(json.dumps(data), len(self._diagrams))
            if number == len(self._diagrams):
                self._diagrams.append(dict(data))
            numbers.append(number)
            self.views.append(diagram.view)
            earlier = texts
        return numbers

    def add_lines(self, lines: Sequence[DiagramLine]) -> None:
        """Add lines, each of which comes after its parent."""
        numbers = {line: number for number, line in enumerate(lines)}
        self.data["lines"] = [
            {
                "prefix": line.prefix,
                "title": line.title,
                "parent": line.parent and numbers[line.parent],
                "leaves_at": line.leaves_at,
                "diagrams": self.add_diagrams(
                    line.parent.diagrams[line.leaves_at].view if line.parent else None,
                    line.diagrams,
                ),
            }
            for line in lines
        ]


def has_chain_marks(view: View) -> bool:
    """Return whether the table marks the chains. Where a chain is a suit, the cards show it."""
    return not view.rules.foundations.in_suit


def _changes(earlier: dict[str, str], texts: dict[str, str]) -> dict[str, tuple[int, str]]:
    """Return, for each text that differs, how many characters stay and what follows them."""
    changes = {}
    for name, text in texts.items():
        if text != earlier.get(name):
            kept = shared_start(earlier.get(name, ""), text)
            changes[name] = kept, text[kept:]
    return changes


def _texts(view: View) -> dict[str, str]:
    """Return each pile's cards, each heading and the chains, by the id of their element."""
    piles = {name: _pile_text(pile) for name, pile in drawn_piles(view).items()}
    return piles | _headings(view) | _chains(view)


@lru_cache(maxsize=1024)
def _pile_text(pile: Pile) -> str:
    return " ".join(card_names(pile))


def _headings(view: View) -> dict[str, str]:
    *_, redeals = stock_facts(view)
    return {
        "foundation-facts": base_and_score(view),
        "stock-facts": str(len(view.stock)),
        "waste-facts": f"{len(view.waste)}, {redeals}",
    }


def _chains(view: View) -> dict[str, str]:
    """Return a letter for each card of the reserve, and one for each started foundation."""
    if view.base is None or not has_chain_marks(view):
        return {}
    chains = {"r-chains": "".join(chain_of(view, card) for card in view.reserve)}
    for number, pile in enumerate(filter(None, view.foundations), 1):
        chains[f"f{number}-chains"] = chain_of(view, pile[0])
    return chains
