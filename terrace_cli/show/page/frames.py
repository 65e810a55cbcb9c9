"""The frames of a page: what the table shows at each step of the game, or of a side line."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from terrace_cli.coach.reasons.reason import Refutation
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
from terrace_cli.show.board.facts import stock_facts
from terrace_cli.show.board.picture import stock_as_drawn, tens_as_numbers
from terrace_cli.show.coach.phrasing import sentence
from terrace_cli.show.page.words import move_caption, move_label, run_label, without_notation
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
        caption, label = move_caption(before, move, after), move_label(before, move)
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
            frames.append(Frame(after, sentence(note), label, transfers))
        else:
            frames.append(Frame(after, sentence(note), run_label(moves), _arrivals(before, after)))
    frames[-1].caption += f" {sentence(refutation.cause)}"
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


def _arrivals(before: View, after: View) -> list[Transfer]:
    """Return the cards that a run of moves left on each pile, as transfers that go nowhere."""
    earlier, piles = _piles(before), _piles(after)
    del piles[PLACE_NAMES[STOCK]]
    counts = {name: len(pile) - _shared_start(earlier[name], pile) for name, pile in piles.items()}
    return [Transfer(name, name, count) for name, count in counts.items() if count]


def _shared_start(one: Sequence[object], other: Sequence[object]) -> int:
    """Return for how many items the two sequences agree."""
    return sum(takewhile(bool, map(eq, one, other)))


def script_data(lines: Sequence[Line]) -> list[dict[str, object]]:
    """Return the lines as the page's script reads them. The first is the game itself."""
    data: list[dict[str, object]] = []
    for line in lines:
        earlier = _texts(lines[0].frames[line.leaves_at].view) if data else {}
        frames = []
        for frame in line.frames:
            texts = _texts(frame.view)
            frames.append(_frame_data(frame) | {"changes": _changes(earlier, texts)})
            earlier = texts
        data.append(line._asdict() | {"frames": frames, "title": without_notation(line.title)})
    return data


def _frame_data(frame: Frame) -> dict[str, object]:
    return {
        "caption": without_notation(frame.caption),
        "transfers": frame.transfers,
        "arrows": frame.arrows,
        "note": frame.note,
    }


def _changes(earlier: dict[str, str], texts: dict[str, str]) -> dict[str, tuple[int, str]]:
    """Return, for each text that differs, how many characters stay and what follows them.

    A move changes only the tops of a few piles, so a frame is small however deep they are.
    """
    changes = {}
    for name, text in texts.items():
        if text != earlier.get(name):
            kept = _shared_start(earlier.get(name, ""), text)
            changes[name] = kept, text[kept:]
    return changes


def _texts(view: View) -> dict[str, str]:
    """Return each pile's cards and each heading, by the id of its element in the page."""
    piles = {name: " ".join(card_names(pile)) for name, pile in _piles(view).items()}
    return piles | _headings(view)


def _piles(view: View) -> dict[str, Pile]:
    return {
        PLACE_NAMES[RESERVE]: view.reserve,
        PLACE_NAMES[STOCK]: stock_as_drawn(view),
        PLACE_NAMES[WASTE]: view.waste,
        **{f"f{number}": pile for number, pile in enumerate(view.foundations, 1)},
        **{PLACE_NAMES[place]: pile for place, pile in enumerate(view.tableau)},
    }


def _headings(view: View) -> dict[str, str]:
    base = "no base yet" if view.base is None else f"base {tens_as_numbers(RANKS[view.base])}"
    *_, redeals = stock_facts(view)
    return {
        "reserve-facts": _size(view.reserve),
        "foundation-facts": f"{base}, {view.score} of {view.rules.card_count} home",
        "stock-facts": _size(view.stock),
        "waste-facts": f"{_size(view.waste)}, {redeals}",
    }


def _size(pile: Pile) -> str:
    return plural(len(pile), "card") if pile else "empty"
