"""A view as an SVG picture. It brings its own background, and needs no font for the suits."""

import textwrap
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from terrace_cli.game.cards import FACE_DOWN, RANKS, Card, Pile
from terrace_cli.game.position import View
from terrace_cli.show.facts import heading, stock_facts
from terrace_cli.show.spoken import speak_board
from terrace_cli.show.style import Style
from terrace_cli.text import printable

_CARD_WIDTH, _CARD_HEIGHT = 48, 66
_PITCH = _CARD_WIDTH + 8
_FAN = 26  # what shows of a covered card
_MARGIN = 20
_FEWEST_COLUMNS = 8
_TITLE_LETTER = 11  # wide enough for most letters in most fonts

_FELT, _CHALK, _OUTLINE = "#1d6142", "#eaf4ee", "#79b096"
_PAPER, _EDGE, _BACK = "#ffffff", "#56635c", "#2c4a86"
_RED, _BLACK = "#c4161c", "#16181a"

# Clubs, diamonds, hearts and spades, each in a square of 20.
_STEM = "M9.2 11h1.6q.2 6.5 3.2 9h-8q3-2.5 3.2-9z"
_LEAF = "a4.6 4.6 0 1 1 0 9.2a4.6 4.6 0 1 1 0-9.2z"
_SUITS = (
    f"M10 0{_LEAF}M4.8 7{_LEAF}M15.2 7{_LEAF}M8 8h4v5h-4z{_STEM}",
    "M10 0q3.5 5.5 8 10q-4.5 4.5-8 10q-3.5-5.5-8-10q4.5-4.5 8-10z",
    "M10 19.5C7 15 .5 11 .5 6C.5 0 8-.5 10 5C12-.5 19.5 0 19.5 6C19.5 11 13 15 10 19.5z",
    f"M10 0C13 4 19 7 19 11.5C19 16.5 12 17 10 12.5C8 17 1 16.5 1 11.5C1 7 7 4 10 0z{_STEM}",
)


def picture(view: View, caption: str = "") -> str:
    """The whole SVG document, headed by `caption`."""
    canvas = _Canvas(max(len(view.tableau), len(view.foundations), _FEWEST_COLUMNS))
    caption, words = printable(caption), Style(plain=True, width=10_000)
    SubElement(canvas.root, "title").text = caption or "A solitaire position"
    SubElement(canvas.root, "desc").text = speak_board(view, words, heading(view, words, None))
    felt = _shape(canvas.root, "rect", width=canvas.width, rx=12, fill=_FELT)

    for line in textwrap.wrap(caption, canvas.room // _TITLE_LETTER, max_lines=3):
        canvas.line(line, font_size=18, font_weight="bold")
    canvas.line(", ".join(heading(view, Style(), None)), font_size=14)
    if view.rules.reserve:
        canvas.fan("Reserve", view.reserve)
    canvas.line("Foundations", gap=10)
    canvas.columns([pile[-1:] for pile in view.foundations])
    # The stock's next card lies on top, as the playable card of the other two does.
    stock = view.stock[::-1] if view.stock_seen else view.stock[:1]
    canvas.fan(f"Stock: {', '.join(stock_facts(view))}", stock)
    canvas.fan("Waste", view.waste)
    canvas.headings([f"t{number}" for number in range(1, len(view.tableau) + 1)])
    canvas.columns(view.tableau)

    size = {"width": str(canvas.width), "height": str(canvas.top + _MARGIN)}
    felt.attrib |= size
    canvas.root.attrib |= size | {"viewBox": f"0 0 {size['width']} {size['height']}"}
    indent(canvas.root, " ")
    return tostring(canvas.root, encoding="unicode") + "\n"


class _Canvas:
    """Each row is drawn below the last."""

    def __init__(self, columns: int) -> None:
        self.room = (columns - 1) * _PITCH + _CARD_WIDTH
        self.width = self.room + 2 * _MARGIN
        self.top = _MARGIN // 2
        self.root = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
        self.root.attrib |= {"font-family": "sans-serif", "font-size": "13"}

    def line(self, text: str, gap: int = 4, **style: object) -> None:
        self.top += gap + 20
        _shape(self.root, "text", x=_MARGIN, y=self.top - 6, fill=_CHALK, **style).text = text

    def headings(self, names: Sequence[str]) -> None:
        self.top += 30
        for column, name in enumerate(names):
            place = {"x": _MARGIN + column * _PITCH + _CARD_WIDTH // 2, "y": self.top - 6}
            _shape(self.root, "text", **place, fill=_CHALK, text_anchor="middle").text = name

    def fan(self, label: str, pile: Pile) -> None:
        """A pile spread to the right, in as many rows as it needs."""
        self.line(label, gap=10)
        across = (self.room - _CARD_WIDTH) // _FAN + 1
        if not pile:
            _draw_space(self.root, _MARGIN, self.top)
        for number, card in enumerate(pile):
            row, column = divmod(number, across)
            self.top += (_CARD_HEIGHT - 16) * (row > 0 and column == 0)
            _draw_card(self.root, card, _MARGIN + column * _FAN, self.top, number < len(pile) - 1)
        self.top += _CARD_HEIGHT

    def columns(self, piles: Sequence[Pile]) -> None:
        for column, pile in enumerate(piles):
            left = _MARGIN + column * _PITCH
            if not pile:
                _draw_space(self.root, left, self.top)
            for height, card in enumerate(pile):
                _draw_card(self.root, card, left, self.top + height * _FAN)
        self.top += _CARD_HEIGHT + _FAN * max(max(map(len, piles)) - 1, 0)


def _draw_space(parent: Element, left: int, top: int) -> None:
    _card_shape(parent, x=left, y=top, fill="none", stroke=_OUTLINE, stroke_dasharray="4 3")


def _draw_card(parent: Element, card: Card, left: int, top: int, is_fanned: bool = False) -> None:
    """A fanned card shows only its left edge, so its suit goes under its rank."""
    group = _shape(parent, "g", transform=f"translate({left} {top})")
    _card_shape(group, fill=_PAPER, stroke=_EDGE)
    if card is FACE_DOWN:
        _shape(group, "rect", x=4, y=4, width=_CARD_WIDTH - 8, height=_CARD_HEIGHT - 8, fill=_BACK)
        return
    group.set("fill", _RED if card.red else _BLACK)
    rank = RANKS[card.rank].replace("T", "10")
    style = {"font_size": 19 - 2 * len(rank), "font_weight": "bold", "text_anchor": "middle"}
    _shape(group, "text", x=13, y=19, **style).text = rank
    pips = [(5, 25, 0.8)] if is_fanned else [(28, 5, 0.75), (10, 31, 1.4)]
    for x, y, scale in pips:
        _shape(group, "path", d=_SUITS[card.suit], transform=f"translate({x} {y}) scale({scale})")


def _card_shape(parent: Element, **attributes: object) -> None:
    _shape(parent, "rect", width=_CARD_WIDTH, height=_CARD_HEIGHT, rx=5, **attributes)


def _shape(parent: Element, tag: str, **attributes: object) -> Element:
    spelled = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    return SubElement(parent, tag, spelled)
