"""A grid of character cells for the screen, on which cards are drawn at any size."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from terrace_cli.game.cards import FACE_DOWN, RANKS, SUIT_SYMBOLS, Card
from terrace_cli.show.style import Style

# Every colour is given, and is among the usual 256, so the board looks the same in any terminal.
BACKGROUND = "bg:#005f5f fg:#afd7d7"
_OUTLINE = "bg:#005f5f fg:#5fafaf"
_BACK = "bg:#005faf fg:#afd7ff"
_BLACK, _RED = "fg:#000000", "fg:#d70000"
_FOOT = "fg:#585858"
_SECOND_INKS = {"♦": "fg:#d75f00", "♣": "fg:#005fd7"}
# How many pips stand in each of five rows, from the ace to the ten.
_PIPS = ("00100", "10001", "10101", "20002", "20102", "20202", "21202", "21212", "22122", "22222")


class CardLook(Enum):
    """A card's colours and border. The borders differ too, for terminals without colour."""

    USUAL = "bg:#ffffff", "fg:#9e9e9e", "╭─╮│╰╯", ".-.|''"
    UPCOMING = "bg:#d7d7ff", "fg:#005faf", "╭┄╮┆╰╯", "...:''"
    FULL = "bg:#a8a8a8", "fg:#6c6c6c", "╭┄╮┆╰╯", "...:''"
    MOVED = "bg:#ffffaf", "fg:#875f00", "┏━┓┃┗┛", "******"
    HIGHLIGHTED = "bg:#afffaf", "fg:#005f00", "╔═╗║╚╝", "#=####"

    def __init__(self, paper: str, ink: str, border: str, ascii_border: str) -> None:
        self.paper, self.colours = paper, f"{paper} {ink}"
        self.border, self.ascii_border = border, ascii_border


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


@dataclass
class Canvas:
    """Text to paint, each piece over the earlier ones, and the places that can be clicked."""

    style: Style
    pieces: list[tuple[int, int, str, str]] = field(default_factory=list)
    """A column, a row, the text and its prompt-toolkit style."""
    places: dict[int, Box] = field(default_factory=dict)
    waste_bottom: int = 0
    """The last row that the waste takes."""

    def text(self, x: int, y: int, text: str, colours: str = BACKGROUND) -> None:
        self.pieces.append((x, y, text, colours))

    def card(
        self,
        box: Box,
        card: Card,
        look: CardLook = CardLook.USUAL,
        *,
        is_covered: bool = False,
        foot: str = "",
    ) -> None:
        """Draw a card, with its name in the top border, which other cards leave uncovered.

        Any `foot` is written in the bottom border.
        """
        x, y, width, height = box
        if card is FACE_DOWN:
            colours = look.colours if look is CardLook.HIGHLIGHTED else _BACK
            self._frame(box, look, colours, fill=":" if self.style.ascii else "░")
            return
        ink = f"{look.paper} {self._ink(card)}"
        pip = self.style.pip(card)
        self._frame(box, look, look.colours)
        self.text(x + 1, y, RANKS[card.rank] + pip, f"{ink} bold")
        self._foot(box, foot, f"{look.paper} {_FOOT}")
        if is_covered:
            return
        if height > 3 and len(foot) + 4 < width:  # on a small card, it would read as another card
            self.text(x + width - 3, y + height - 1, RANKS[card.rank] + pip, f"{ink} bold")
        for row, text in _middle(card, pip, width - 2, height - 2):
            self.text(x + 1, y + 1 + row, text.center(width - 2), ink)

    def blank(self, box: Box, label: str) -> None:
        """Draw a card with `label` in place of its name."""
        self._frame(box, CardLook.USUAL, CardLook.USUAL.colours)
        self.text(box.x + 1, box.y, label, f"{CardLook.USUAL.paper} fg:#585858")

    def space(
        self, box: Box, look: CardLook = CardLook.USUAL, label: str = "", foot: str = ""
    ) -> None:
        """Draw the outline of an empty pile."""
        colours = f"{BACKGROUND} fg:#afffaf bold" if look is CardLook.HIGHLIGHTED else _OUTLINE
        self._frame(box, look, colours)
        self.text(box.x + (box.width - len(label)) // 2, box.y + box.height // 2, label, colours)
        self._foot(box, foot, BACKGROUND)

    def _foot(self, box: Box, text: str, colours: str) -> None:
        if text:
            self.text(box.x + (len(text) < box.width), box.y + box.height - 1, text, colours)

    def _frame(self, box: Box, look: CardLook, colours: str, fill: str = " ") -> None:
        x, y, width, height = box
        border = look.ascii_border if self.style.ascii else look.border
        top_left, across, top_right, side, bottom_left, bottom_right = list(border)
        inside = fill * (width - 2)
        self.text(x, y, top_left + across * (width - 2) + top_right, colours)
        for row in range(y + 1, y + height - 1):
            self.text(x, row, side + inside + side, colours)
        self.text(x, y + height - 1, bottom_left + across * (width - 2) + bottom_right, colours)

    def _ink(self, card: Card) -> str:
        usual = _RED if card.red else _BLACK
        return _SECOND_INKS.get(SUIT_SYMBOLS[card.suit], usual) if self.style.four_colour else usual


def _middle(card: Card, pip: str, width: int, height: int) -> list[tuple[int, str]]:
    """Return the numbered rows inside a card: all its pips if there is room, or else one."""
    if height < len(_PIPS[0]):
        return [(height // 2, pip)]
    if card.rank >= len(_PIPS):
        rows = [pip, "", RANKS[card.rank], "", pip]
    else:
        gap = " " * (3 if width > 5 else 1)
        rows = [gap.join(pip * int(count)) for count in _PIPS[card.rank]]
    return list(enumerate(rows, start=(height - len(rows)) // 2))
