"""Drawing cards and positions as SVG. Suits are shapes, so that they need no font."""

import textwrap
from collections.abc import Sequence
from unicodedata import east_asian_width
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from terrace_cli.game.cards import FACE_DOWN, PACK, RANKS, Card, Pile
from terrace_cli.game.position import View
from terrace_cli.show.board.facts import heading, stock_facts
from terrace_cli.show.board.spoken import speak_board
from terrace_cli.show.style import Style
from terrace_cli.text import printable

DRAWN_RANKS = tuple("10" if rank == "T" else rank for rank in RANKS)
"""The ranks as a drawn card shows them."""

_CARD_WIDTH, _CARD_HEIGHT = 48, 66
_COLUMN_WIDTH = _CARD_WIDTH + 8
_FAN_STEP = 26  # how much of a covered card shows
_ROW_HEIGHT = _CARD_HEIGHT + 12
_THUMBNAIL_FAN = 16
_MARGIN = 20
_FEWEST_COLUMNS = 8
_TITLE_SIZE = 18
_TITLE_LINES = 3

_FELT, _LABEL, _OUTLINE = "#1d6142", "#eaf4ee", "#79b096"
_PAPER, _EDGE, _BACK = "#ffffff", "#56635c", "#2c4a86"
_RED, _BLACK = "#c4161c", "#16181a"

# Clubs, diamonds, hearts and spades, each in a square of 20.
_STEM = "M9.2 11h1.6q.2 6.5 3.2 9h-8q3-2.5 3.2-9z"
_LEAF = "a4.6 4.6 0 1 1 0 9.2a4.6 4.6 0 1 1 0-9.2z"
_SUIT_PATHS = (
    f"M10 0{_LEAF}M4.8 7{_LEAF}M15.2 7{_LEAF}M8 8h4v5h-4z{_STEM}",
    "M10 0q3.5 5.5 8 10q-4.5 4.5-8 10q-3.5-5.5-8-10q4.5-4.5 8-10z",
    "M10 19.5C7 15 .5 11 .5 6C.5 0 8-.5 10 5C12-.5 19.5 0 19.5 6C19.5 11 13 15 10 19.5z",
    f"M10 0C13 4 19 7 19 11.5C19 16.5 12 17 10 12.5C8 17 1 16.5 1 11.5C1 7 7 4 10 0z{_STEM}",
)


def picture(view: View, caption: str = "") -> str:
    """Return an SVG document of the position, headed by `caption`."""
    canvas = _Canvas(max(len(view.tableau), len(view.foundations), _FEWEST_COLUMNS))
    caption, words = printable(caption), Style(plain=True, width=10_000)
    SubElement(canvas.root, "title").text = caption or "A solitaire position"
    SubElement(canvas.root, "desc").text = speak_board(view, words, heading(view, words, None))
    felt = _add_shape(canvas.root, "rect", width=canvas.width, rx=12, fill=_FELT)

    for line in _wrap_title(caption, canvas.inner_width):
        canvas.add_text(line, font_size=_TITLE_SIZE, font_weight="bold")
    canvas.add_text(base_and_score(view), font_size=14)
    if view.rules.reserve:
        canvas.add_fan("Reserve", view.reserve)
    canvas.add_text("Foundations", gap=10)
    canvas.add_columns([pile[-1:] for pile in view.foundations])
    canvas.add_fan(f"Stock: {', '.join(stock_facts(view))}", stock_as_drawn(view))
    canvas.add_fan("Waste", view.waste)
    canvas.add_headings([f"t{number}" for number in range(1, len(view.tableau) + 1)])
    canvas.add_columns(view.tableau)

    size = {"width": str(canvas.width), "height": str(canvas.top + _MARGIN)}
    felt.attrib |= size
    canvas.root.attrib |= size | {"viewBox": f"0 0 {size['width']} {size['height']}"}
    indent(canvas.root, " ")
    return tostring(canvas.root, encoding="unicode") + "\n"


def card_symbols() -> str:
    """Return two SVG symbols for each card, with ids such as "card-7H" and "fanned-7H"."""
    symbols = []
    for card in (*PACK, FACE_DOWN):
        for kind in ("card", "fanned"):
            box = f"-0.5 -0.5 {_CARD_WIDTH + 1} {_CARD_HEIGHT + 1}"  # with room for the edge
            symbol = Element("symbol", id=f"{kind}-{card.text}", viewBox=box)
            _draw_face(symbol, card, is_fanned=kind == "fanned")
            symbols.append(tostring(symbol, encoding="unicode"))
    return "".join(symbols)


def thumbnail(view: View) -> str:
    """Return a small SVG picture without words, which uses the symbols of `card_symbols`."""
    rows = [
        [(index * _FAN_STEP, card) for index, card in enumerate(view.reserve[-_THUMBNAIL_FAN:])],
        [(index * _COLUMN_WIDTH, pile[-1]) for index, pile in enumerate(view.foundations) if pile],
    ]
    cards = [
        (left, row * _ROW_HEIGHT, card, row == 0 and (left, card) != rows[0][-1])
        for row, placed in enumerate(rows)
        for left, card in placed
    ]
    cards += [
        (column * _COLUMN_WIDTH, len(rows) * _ROW_HEIGHT + height * _FAN_STEP, card, False)
        for column, pile in enumerate(view.tableau)
        for height, card in enumerate(pile)
    ]
    width = max((left for left, *_ in cards), default=0) + _CARD_WIDTH
    height = max((top for _, top, *_ in cards), default=0) + _CARD_HEIGHT
    width = max(width, len(view.tableau) * _COLUMN_WIDTH - 8)
    box = f"{-_MARGIN} {-_MARGIN} {width + 2 * _MARGIN} {height + 2 * _MARGIN}"
    root = Element("svg", {"viewBox": box, "aria-hidden": "true"})
    for left, top, card, is_fanned in cards:
        symbol = f"#{'fanned' if is_fanned else 'card'}-{card.text}"
        _add_shape(root, "use", href=symbol, x=left, y=top, width=_CARD_WIDTH, height=_CARD_HEIGHT)
    return tostring(root, encoding="unicode")


def stock_as_drawn(view: View) -> Pile:
    """Return the stock with its next card on top, or one card back while it is hidden."""
    return view.stock[::-1] if view.stock_seen else view.stock[:1]


def base_and_score(view: View) -> str:
    base = "no base yet" if view.base is None else f"base {DRAWN_RANKS[view.base]}"
    return f"{base}, {view.score} of {view.rules.card_count} home"


def _wrap_title(title: str, width: int) -> list[str]:
    """Return the lines of a title, shortened if it needs too many."""
    most_letters = 3 * width // _TITLE_SIZE
    title = title[: (_TITLE_LINES + 1) * most_letters]
    wrappings = (
        textwrap.wrap(title, letters, max_lines=_TITLE_LINES, placeholder="…")
        for letters in range(most_letters, 0, -1)
    )
    return next(lines for lines in wrappings if all(_title_width(one) <= width for one in lines))


def _title_width(text: str) -> float:
    return _TITLE_SIZE * sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    """Return a generous width in ems, since the reader's font is not known."""
    if letter in " .,:;!'ijlI":
        return 0.42
    if letter.isascii() and letter not in "MWmw@%":
        return 0.73 if letter.islower() or letter.isdigit() else 0.87
    return 1.3 if east_asian_width(letter) in "WF" else 1.12


class _Canvas:
    """An SVG document to which rows are added from the top down."""

    def __init__(self, columns: int) -> None:
        self.inner_width = (columns - 1) * _COLUMN_WIDTH + _CARD_WIDTH
        self.width = self.inner_width + 2 * _MARGIN
        self.top = _MARGIN // 2
        self.root = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
        self.root.attrib |= {"font-family": "sans-serif", "font-size": "13"}

    def add_text(self, text: str, gap: int = 4, **style: object) -> None:
        self.top += gap + 20
        _add_shape(self.root, "text", x=_MARGIN, y=self.top - 6, fill=_LABEL, **style).text = text

    def add_headings(self, names: Sequence[str]) -> None:
        self.top += 30
        for column, name in enumerate(names):
            place = {"x": _MARGIN + column * _COLUMN_WIDTH + _CARD_WIDTH // 2, "y": self.top - 6}
            _add_shape(self.root, "text", **place, fill=_LABEL, text_anchor="middle").text = name

    def add_fan(self, label: str, pile: Pile) -> None:
        """Add a pile that is spread to the right, in as many rows as it needs."""
        self.add_text(label, gap=10)
        across = (self.inner_width - _CARD_WIDTH) // _FAN_STEP + 1
        if not pile:
            _draw_space(self.root, _MARGIN, self.top)
        for number, card in enumerate(pile):
            row, column = divmod(number, across)
            if row and not column:
                self.top += _CARD_HEIGHT - 16
            left = _MARGIN + column * _FAN_STEP
            _draw_card(self.root, card, left, self.top, is_fanned=number < len(pile) - 1)
        self.top += _CARD_HEIGHT

    def add_columns(self, piles: Sequence[Pile]) -> None:
        for column, pile in enumerate(piles):
            left = _MARGIN + column * _COLUMN_WIDTH
            if not pile:
                _draw_space(self.root, left, self.top)
            for height, card in enumerate(pile):
                _draw_card(self.root, card, left, self.top + height * _FAN_STEP, is_fanned=False)
        self.top += _CARD_HEIGHT + _FAN_STEP * max(max(map(len, piles)) - 1, 0)


def _draw_space(parent: Element, left: int, top: int) -> None:
    _add_outline(parent, x=left, y=top, fill="none", stroke=_OUTLINE, stroke_dasharray="4 3")


def _draw_card(parent: Element, card: Card, left: int, top: int, *, is_fanned: bool) -> None:
    group = _add_shape(parent, "g", transform=f"translate({left} {top})")
    _draw_face(group, card, is_fanned=is_fanned)


def _draw_face(group: Element, card: Card, *, is_fanned: bool) -> None:
    """Draw a card. A fanned one shows only its left edge, so its suit goes under its rank."""
    _add_outline(group, fill=_PAPER, stroke=_EDGE)
    if card is FACE_DOWN:
        size = {"width": _CARD_WIDTH - 8, "height": _CARD_HEIGHT - 8}
        _add_shape(group, "rect", x=4, y=4, **size, rx=2, fill=_BACK)
        return
    group.set("fill", _RED if card.red else _BLACK)
    rank = DRAWN_RANKS[card.rank]
    style = {"font_size": 20, "font_weight": "bold", "text_anchor": "middle"}
    if rank[1:]:
        style |= {"textLength": 17 if is_fanned else 21, "lengthAdjust": "spacingAndGlyphs"}
    _add_shape(group, "text", x=9.7 if is_fanned else 13, y=17.5, **style).text = rank
    pips = [(2.5, 23, 0.72)] if is_fanned else [(29, 3, 0.75), (12, 26, 1.3)]
    for x, y, scale in pips:
        transform = f"translate({x} {y}) scale({scale})"
        _add_shape(group, "path", d=_SUIT_PATHS[card.suit], transform=transform)


def _add_outline(parent: Element, **attributes: object) -> None:
    _add_shape(parent, "rect", width=_CARD_WIDTH, height=_CARD_HEIGHT, rx=5, **attributes)


def _add_shape(parent: Element, tag: str, **attributes: object) -> Element:
    spelled = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    return SubElement(parent, tag, spelled)
