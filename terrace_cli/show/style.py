"""How cards and emphasis are written for one output: in colour, in letters, or in words."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from terrace_cli.game.cards import (
    CARD_FACE,
    FACE_DOWN,
    OUTLINED_SUIT_SYMBOLS,
    PACK,
    RANK_WORDS,
    RANKS,
    SUIT_SYMBOLS,
    SUIT_WORDS,
    SUITS,
    Card,
    in_words,
)

_CARDS_BY_FACE = {card.face: card for card in PACK}
# Orange and blue: warm still goes on cool, and both read on black or white.
_SECOND_COLOURS = {"♦": "1;38;5;166", "♣": "38;5;33"}
_ESCAPE = re.compile(r"\x1b\[[0-9;]*m")


@dataclass(frozen=True)
class Style:
    """How to write text for one output: with colour or not, in ASCII, in words, and how wide."""

    color: bool = False
    ascii: bool = False
    plain: bool = False
    width: int = 80
    four_colour: bool = False

    def card(self, card: Card) -> str:
        """Return a card's text. A red one is coloured or, without colour, has a hollow suit."""
        if card is FACE_DOWN:
            return "a card not seen" if self.plain else card.face
        if self.plain:
            return in_words(card)
        return self._in_suit_colour(RANKS[card.rank] + self.pip(card), card)

    def suit(self, card: Card) -> str:
        return SUIT_WORDS[card.suit] if self.plain else self._in_suit_colour(self.pip(card), card)

    def pip(self, card: Card) -> str:
        """Return the one character for a card's suit, with no colour."""
        if self.ascii:
            return SUITS[card.suit]
        return (OUTLINED_SUIT_SYMBOLS if card.red and not self.color else SUIT_SYMBOLS)[card.suit]

    def rank(self, rank: int) -> str:
        return RANK_WORDS[rank] if self.plain else RANKS[rank]

    def sentence(self, text: str) -> str:
        """Return `text` wrapped to the width, with each card such as 7♥ written in this style."""
        if self.plain:
            return self._wrapped(self._with_cards(text))
        # Colour codes take no room, so they are added after the breaks are found.
        wrapped = self._wrapped(text)
        return self._with_cards(wrapped) if self.color or self.ascii else wrapped

    def flow(self, items: Iterable[str], label: str = "", gap: str = " ") -> list[str]:
        """Return `items` wrapped into lines after `label`, with no item split."""
        lines, is_first = [label], True
        for item in items:
            if not is_first and visible_width(lines[-1] + gap + item) >= self.width:
                lines.append(" " * visible_width(label) + item)
            else:
                lines[-1] += item if is_first else gap + item
            is_first = False
        return lines

    def listing(self, items: Sequence[str], label: str = "") -> list[str]:
        """Return the items wrapped into lines, with commas between them, also at a line's end."""
        return self.flow([*(f"{item}," for item in items[:-1]), *items[-1:]], label)

    def red(self, text: str) -> str:
        return self._with_codes(text, "1;31")

    def bold(self, text: str) -> str:
        return self._with_codes(text, "1")

    def faint(self, text: str) -> str:
        return self._with_codes(text, "2")

    def marked(self, text: str) -> str:
        """Return `text` in reverse video or, without colour, with a star after it."""
        return self._with_codes(text, "7") if self.color else f"{text}*"

    def _in_suit_colour(self, text: str, card: Card) -> str:
        if self.four_colour and (codes := _SECOND_COLOURS.get(SUIT_SYMBOLS[card.suit])):
            return self._with_codes(text, codes)
        # Black is the terminal's own text colour, which suits any background.
        return self.red(text) if card.red else text

    def _with_codes(self, text: str, codes: str) -> str:
        return f"\x1b[{codes}m{text}\x1b[0m" if self.color and not self.plain else text

    def _with_cards(self, text: str) -> str:
        return CARD_FACE.sub(lambda found: self.card(_CARDS_BY_FACE[found[0]]), text)

    def _wrapped(self, text: str) -> str:
        return "\n".join(map(self._wrapped_line, text.split("\n")))

    def _wrapped_line(self, line: str) -> str:
        # Moves and paths hold hyphens, and must stay whole to be copied.
        return textwrap.fill(
            line,
            max(self.width - 1, 1),
            subsequent_indent=" " * (len(line) - len(line.lstrip())),
            break_long_words=False,
            break_on_hyphens=False,
        )


def visible_width(text: str) -> int:
    """Return the columns that cards and labels take, without their colour codes."""
    return len(uncoloured(text))


def uncoloured(text: str) -> str:
    return _ESCAPE.sub("", text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - visible_width(text))
