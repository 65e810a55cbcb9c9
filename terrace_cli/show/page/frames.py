"""The frames of a page: what the table shows at each step of the game, or of a side line."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from terrace_cli.game.cards import RANKS, Pile, card_names
from terrace_cli.game.moves import (
    DRAW,
    FOUNDATION,
    PLACE_NAMES,
    REDEAL,
    RESERVE,
    STOCK,
    WASTE,
    Move,
)
from terrace_cli.game.position import Playable, View
from terrace_cli.game.spots import filled_piles
from terrace_cli.show.facts import stock_facts
from terrace_cli.show.narration import move_report
from terrace_cli.show.page.words import move_label, without_notation
from terrace_cli.show.picture import stock_as_drawn, tens_as_numbers
from terrace_cli.solver.reasons.reason import Refutation
from terrace_cli.text import plural


class Transfer(NamedTuple):
    """Cards that go from the top of one pile to the top of another."""

    source: str
    target: str
    cards: int = 1


@dataclass
class Frame:
    """One step of a line."""

    view: View
    caption: str
    label: str = ""
    """The move that led here, short enough for a list."""
    transfers: Sequence[Transfer] = ()
    """What that move did, with its automatic fills."""
    arrows: dict[str, Transfer] | None = None
    """The moves to draw on the table, by kind: "played" or "better"."""
    note: str | None = None
    """The id of the note to show beside the table."""


class Line(NamedTuple):
    """Frames to step through: the game itself, or a side line that leaves it."""

    frames: list[Frame]
    prefix: str = ""
    """With a step's number after it, the address of that step."""
    title: str = ""
    leaves_at: int = 0
    """The step of the game at which a side line starts."""


def frames_of(start: Playable, moves: Sequence[Move], first_caption: str) -> list[Frame]:
    """Return a frame for `start`, and one after each move.

    Played on a `View`, the line ends with the first move that turns a hidden card, face down.
    """
    frames, position = [Frame(start.view, first_caption)], start
    for move in moves:
        before, position = position.view, position.after(move)
        after = position.view
        caption = move_report(before, move, after).replace("??", "a hidden card")
        label = move_label(before, move)
        if move == DRAW and not after.has_turned_blindly:
            label += "".join(f" {card.face}" for card in after.waste[len(before.waste) :])
        frames.append(Frame(after, caption, label, _transfers(before, move, after)))
        if after.has_turned_blindly:
            break
    return frames


def refutation_frames(start: View, refutation: Refutation, first_caption: str) -> list[Frame]:
    """Return a frame for `start`, and one for each step, which may be a run of moves."""
    frames = [Frame(start, first_caption)]
    for moves, after, note in refutation.steps:
        before = frames[-1].view
        if len(moves) == 1:
            label, transfers = move_label(before, moves[0]), _transfers(before, moves[0], after)
            frames.append(Frame(after, note, label, transfers))
        else:
            frames.append(Frame(after, note, plural(len(moves), "move")))
    frames[-1].caption += f" {refutation.cause}"
    return frames


def transfer_of(view: View, move: Move) -> Transfer:
    """Return the piles between which a legal move takes its cards."""
    target = PLACE_NAMES[move.target]
    if move.card and move.target == FOUNDATION:
        number = view.foundation_for(move.card)
        assert number is not None
        target += str(number + 1)
    cards = min(view.rules.draw, len(view.stock)) if move == DRAW else 1
    return Transfer(PLACE_NAMES[move.source], target, cards)


def _transfers(before: View, move: Move, after: View) -> list[Transfer]:
    filler = STOCK if before.awaits_offer or move == REDEAL else before.space_filler or STOCK
    fills = [
        Transfer(PLACE_NAMES[filler], PLACE_NAMES[place])
        for place in filled_piles(before, move, after)
    ]
    return [transfer_of(before, move), *fills]


def script_data(lines: Sequence[Line]) -> dict[str, object]:
    """Return the lines as the page's script reads them.

    A move changes few piles and headings, so each is stored once in `texts` and named by its index.
    """
    texts: dict[str, int] = {}

    def index_of(text: str) -> int:
        return texts.setdefault(text, len(texts))

    def frame_data(frame: Frame) -> dict[str, object]:
        return {
            "piles": [index_of(" ".join(card_names(pile))) for pile in _piles(frame.view).values()],
            "headings": [index_of(text) for text in _headings(frame.view).values()],
            "caption": without_notation(frame.caption),
            "transfers": frame.transfers,
            "arrows": frame.arrows,
            "note": frame.note,
        }

    def line_data(line: Line) -> dict[str, object]:
        frames = [frame_data(frame) for frame in line.frames]
        return line._asdict() | {"frames": frames, "title": without_notation(line.title)}

    start = lines[0].frames[0].view
    return {
        "lines": [line_data(line) for line in lines],
        "piles": list(_piles(start)),
        "headings": list(_headings(start)),
        "texts": list(texts),
    }


def _piles(view: View) -> dict[str, Pile]:
    """Return each pile, top card last, by the id that it has in the page."""
    return {
        PLACE_NAMES[RESERVE]: view.reserve,
        PLACE_NAMES[STOCK]: stock_as_drawn(view),
        PLACE_NAMES[WASTE]: view.waste,
        **{f"f{number}": pile for number, pile in enumerate(view.foundations, 1)},
        **{PLACE_NAMES[place]: pile for place, pile in enumerate(view.tableau)},
    }


def _headings(view: View) -> dict[str, str]:
    base = "no base yet" if view.base is None else f"base {tens_as_numbers(RANKS[view.base])}"
    return {
        "reserve-facts": _size(view.reserve),
        "foundation-facts": f"{base}, {view.score} of {view.rules.card_count} home",
        "stock-facts": ", ".join(stock_facts(view)),
        "waste-facts": _size(view.waste),
    }


def _size(pile: Pile) -> str:
    return plural(len(pile), "card") if pile else "empty"
