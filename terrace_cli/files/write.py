"""Deals and games as the text of a file. The same game always gives the same bytes."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from terrace_cli.errors import TerraceError
from terrace_cli.files.limits import FORMAT, MAX_MOVES
from terrace_cli.game.cards import FACE_DOWN, UNKNOWN, Pile
from terrace_cli.game.games import GAMES
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules import spelled

_CARDS_A_LINE = 13
_TEXT_KEYS = ("title", "notes", "deal")


class Link(NamedTuple):
    """A deal file, by its path from a move file."""

    path: str
    deal: Deal


def deal_text(deal: Deal) -> str:
    """A deal file that lists every card."""
    expect = f"expect: {_expect_text(dict(deal.claims))}\n" if deal.claims else ""
    return _heading_text(_heading(deal), deal.extras) + _cards_text(deal) + expect


def deal_line(deal: Deal) -> str:
    """The same file on one line."""
    start = deal.start
    entries = {
        key: _quoted(str(value)) if key in _TEXT_KEYS else _flow(value)
        for key, value in _heading(deal).items()
    } | dict(deal.extras)
    entries["reserve"] = _spaced(start.reserve)
    entries["tableau"] = _flow(list(map(_spaced, _trimmed(start.tableau))))
    entries["foundations"] = _flow(list(map(_spaced, _trimmed(start.foundations))))
    entries |= {"waste": _spaced(start.waste)} if start.waste else {}
    entries["stock"] = _spaced(start.stock)
    entries |= {"expect": _expect_text(dict(deal.claims))} if deal.claims else {}
    return _flow(entries)


def _cards_text(deal: Deal) -> str:
    start = deal.start
    rows = _row("tableau", start.tableau) + _row("foundations", start.foundations)
    waste = _pile("waste", start.waste) if start.waste else ""
    return _pile("reserve", start.reserve) + rows + waste + _pile("stock", start.stock)


def record_text(record: Record, link: Link | None = None) -> str:
    """A move file that says how the game stood after its last move.

    It stands alone, unless `link` names the file of this very deal.
    """
    if len(record.moves) > MAX_MOVES:
        raise TerraceError(f"a file holds at most {MAX_MOVES:,} moves, and this game has more")
    deal, claims = record.deal.listed, dict(record.deal.claims)
    if link and link.deal.start == deal.start:
        start = _linked_text(deal, link)
        claims = {} if deal.claims == link.deal.claims else claims
    else:
        start = _heading_text(_heading(deal), deal.extras) + _cards_text(deal)
    moves = "".join(f"\n  - {move}" for move in _written_moves(record)) or " []"
    expect = {"status": record.end.status.value, "score": record.end.score, **claims}
    return f"{start}moves:{moves}\nexpect: {_expect_text(expect)}\n"


def _written_moves(record: Record) -> Iterator[object]:
    """A move that turns a card which the deal does not list says what it shows."""
    if not (unknown := record.deal.unknown_count):
        yield from record.moves
        return
    for move, (before, after) in zip(record.moves, pairwise(record.positions()), strict=True):
        left = len(after.stock)
        shows = not after.stock_seen and left < min(len(before.stock), unknown)
        yield f"{move} shows {_spaced(before.turned_by([move]))}" if shows else move


def _linked_text(deal: Deal, link: Link) -> str:
    """What the deal file says is not said again."""
    theirs = _heading(link.deal)
    changed = {key: value for key, value in _heading(deal).items() if value != theirs.get(key)}
    extras = [extra for extra in deal.extras if extra not in link.deal.extras]
    return _heading_text({"format": FORMAT, "deal": link.path} | changed, extras)


def deal_mapping(deal: Deal) -> dict[str, object]:
    """The keys of a deal file, for JSON: a pile is a list of cards."""
    position = deal.start.as_dict()
    keys = ["reserve", "tableau", "foundations", *["waste"] * bool(deal.start.waste), "stock"]
    return _heading(deal) | {key: position[key] for key in keys}


def _heading(deal: Deal) -> dict[str, object]:
    """All that a file says besides its cards, without the keys that would say nothing."""
    heading = {
        "format": FORMAT,
        "game": deal.game,
        "rules": deal.start.rules.changes_from(GAMES[deal.game]) or None,
        "title": deal.title,
        "notes": deal.notes,
        "seed": deal.seed,
        "midgame": deal.midgame or None,
        "redeals-used": deal.start.redeals_used or None,
    }
    return {key: value for key, value in heading.items() if value is not None}


def _heading_text(heading: dict[str, object], extras: Iterable[tuple[str, str]]) -> str:
    entries = (
        _text_entry(key, str(value)) if key in _TEXT_KEYS else f"{key}: {_flow(value)}\n"
        for key, value in heading.items()
    )
    return "".join(entries) + "".join(f"{key}: {value}\n" for key, value in extras)


def _expect_text(expect: Mapping[str, object]) -> str:
    lines = {key: value for key, value in expect.items() if isinstance(value, tuple)}
    return _flow({**expect, **{key: list(map(_line_text, each)) for key, each in lines.items()}})


def _line_text(moves: str) -> str:
    return moves if re.fullmatch(r"[A-Za-z0-9]+([ -][a-z0-9]+)*", moves) else _quoted(moves)


def _flow(value: object) -> str:
    """A value that is the program's own, or is quoted already."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {_flow(item)}" for name, item in value.items()) + "}"
    return f"[{', '.join(map(_flow, value))}]" if isinstance(value, list) else spelled(value)


def _quoted(text: str) -> str:
    from terrace_cli.files.syntax.emit import text_line

    return text_line(text)


def _text_entry(key: str, text: str) -> str:
    import yaml

    from terrace_cli.files.syntax.emit import is_safe_unescaped

    style = "|" if "\n" in text else None
    dumped: str = yaml.safe_dump(
        text, default_style=style, allow_unicode=is_safe_unescaped(text), width=math.inf
    )
    return f"{key}: " + dumped.replace("\n...\n", "\n")


def _pile(key: str, pile: Pile) -> str:
    pile = _up_to_unknown(pile)
    if len(pile) <= _CARDS_A_LINE:
        return f"{key}: {_spaced(pile)}\n"
    lines = (pile[first : first + _CARDS_A_LINE] for first in range(0, len(pile), _CARDS_A_LINE))
    return f"{key}: |\n" + "".join(f"  {_spaced(line)}\n" for line in lines)


def _row(key: str, piles: tuple[Pile, ...]) -> str:
    piles = _trimmed(piles)
    if all(len(pile) <= 1 for pile in piles):
        return f"{key}: [{', '.join(map(_spaced, piles))}]\n"
    return f"{key}:\n" + "".join(f"  - {_spaced(pile)}\n" for pile in piles)


def _trimmed(piles: tuple[Pile, ...]) -> tuple[Pile, ...]:
    while piles and not piles[-1]:
        piles = piles[:-1]
    return piles


def _spaced(pile: Pile) -> str:
    words = (UNKNOWN if card is FACE_DOWN else card.text for card in _up_to_unknown(pile))
    return " ".join(words) or "[]"


def _up_to_unknown(pile: Pile) -> Pile:
    return pile[: pile.index(FACE_DOWN) + 1] if FACE_DOWN in pile else pile
