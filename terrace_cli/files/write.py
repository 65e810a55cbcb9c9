"""Writing deals and games as YAML or JSON. The same game always gives the same bytes."""

import json
import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from terrace_cli.disk import suffix_format, would_overwrite
from terrace_cli.files.checksum import deal_checksum
from terrace_cli.files.limits import FORMAT
from terrace_cli.files.write_moves import (
    Entry,
    block_key,
    check_size,
    expect_text,
    flow,
    move_entries,
    quoted_text,
)
from terrace_cli.game.cards import FACE_DOWN, UNKNOWN, Pile
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES, game_key

# `syntax.emit` and `in_place` load PyYAML, which most deals do not need, so they are imported late.
if TYPE_CHECKING:
    from terrace_cli.files.in_place import OriginalFile

_CARDS_A_LINE = 13
_TEXT_KEYS = ("title", "notes", "deal")


class Link(NamedTuple):
    """A deal file, by its path from a move file."""

    path: str
    deal: Deal


class _Contents(NamedTuple):
    """What a file says, in the order in which it is written."""

    heading: dict[str, object]
    extras: tuple[tuple[str, str], ...]
    start: Position | None
    """None if the heading names a deal file."""
    moves: list[Entry] | None
    expect: Mapping[str, object]


def deal_text(deal: Deal) -> str:
    """Return a YAML deal file that lists every card."""
    return _yaml(_deal_contents(deal))


def deal_json(deal: Deal) -> str:
    """Return the same file as `deal_text`, as one line of JSON."""
    return json.dumps(deal_mapping(deal)) + "\n"


def deal_mapping(deal: Deal) -> dict[str, object]:
    """Return the keys of a deal file as JSON values. A pile is a list of cards."""
    return _mapping(_deal_contents(deal))


def deal_line(deal: Deal) -> str:
    """Return the same file as `deal_text`, as one line of YAML with no line end."""
    start = deal.start
    entries = {
        key: quoted_text(str(value)) if key in _TEXT_KEYS else flow(value)
        for key, value in _heading(deal).items()
    } | dict(deal.extras)
    entries["reserve"] = _spaced(start.reserve)
    entries["tableau"] = flow(list(map(_spaced, _trimmed(start.tableau))))
    entries["foundations"] = flow(list(map(_spaced, _trimmed(start.foundations))))
    if start.waste:
        entries["waste"] = _spaced(start.waste)
    entries["stock"] = _spaced(start.stock)
    if deal.claims:
        entries["expect"] = expect_text(dict(deal.claims))
    return flow(entries)


def record_text(record: Record, link: Link | None = None) -> str:
    """Return a YAML move file that expects the game's last status and score.

    It lists every card, unless `link` names a file that holds the same deal.
    """
    return _yaml(_record_contents(record, link))


def record_json(record: Record, link: Link | None = None) -> str:
    """Return the same file as `record_text`, as one line of JSON."""
    return json.dumps(record_mapping(record, link)) + "\n"


class MoveFile:
    """Makes the text for the move file at `path`, each time that a game is written there."""

    def __init__(self, path: Path, link: Link | None = None) -> None:
        self._path = path
        self._link = link

    def text(self, record: Record) -> str:
        """Return JSON if the suffix stands for that, or else YAML.

        A game that was read from this file keeps every line of it that need not change.
        """
        write = record_json if suffix_format(self._path) == "json" else record_text
        fresh = write(record, self._link)  # this also refuses a game that is too large
        return (self._is_origin_of(record.deal) and self._original.with_record(record)) or fresh

    def _is_origin_of(self, deal: Deal) -> bool:
        if deal.read_from is None or not os.path.isfile(deal.read_from):
            return False
        return would_overwrite(self._path) and self._path.samefile(deal.read_from)

    @cached_property
    def _original(self) -> "OriginalFile":
        """The file before its first change, so that a move that is redone gets its comment back."""
        from terrace_cli.files.in_place import OriginalFile

        return OriginalFile(self._path)


def record_for_file(record: Record, path: Path, link: Link | None = None) -> str:
    """Return the text of a `MoveFile` that is written only once."""
    return MoveFile(path, link).text(record)


def later_document(text: str) -> str:
    """Return a document with the separator that goes before it: --- in YAML, none in JSON."""
    return text if text.startswith("{") else f"---\n{text}"


def joined_documents(documents: Iterable[str]) -> str:
    first, *others = documents
    return first + "".join(map(later_document, others))


def deal_file_name(deal: Deal, suffix: str) -> str:
    """Return the name of a deal's own file in a folder, such as wood-7.yaml."""
    name = game_key(deal.title or "") if deal.seed is None else deal.name
    return f"{name}-puzzle{suffix}" if deal.midgame else name + suffix


def record_mapping(record: Record, link: Link | None = None) -> dict[str, object]:
    """Return the keys of a move file as JSON values."""
    return _mapping(_record_contents(record, link))


def _deal_contents(deal: Deal) -> _Contents:
    return _Contents(_heading(deal), deal.extras, deal.start, None, dict(deal.claims))


def _record_contents(record: Record, link: Link | None) -> _Contents:
    moves = move_entries(record)
    check_size(moves)
    deal = record.deal.listed
    if link and link.deal.start == deal.start:
        contents = _linked_contents(deal, link)
    else:
        contents = _deal_contents(deal)
    expect = {"status": record.end.status.value, "score": record.end.score, **contents.expect}
    return contents._replace(moves=moves, expect=expect)


def _linked_contents(deal: Deal, link: Link) -> _Contents:
    """Return the link, its checksum, and whatever the linked file does not say already."""
    theirs = _heading(link.deal)
    changed = {key: value for key, value in _heading(deal).items() if value != theirs.get(key)}
    extras = tuple(extra for extra in deal.extras if extra not in link.deal.extras)
    claims = {} if deal.claims == link.deal.claims else dict(deal.claims)
    expect = {"checksum": deal_checksum(deal.start), **claims}
    return _Contents({"format": FORMAT, "deal": link.path} | changed, extras, None, None, expect)


def _heading(deal: Deal) -> dict[str, object]:
    """Return the keys that come before the cards, without those that have no value."""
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


def _mapping(contents: _Contents) -> dict[str, object]:
    mapping = dict(contents.heading)
    if contents.extras:
        from terrace_cli.files.syntax.emit import json_value

        mapping |= {str(json_value(key)): json_value(value) for key, value in contents.extras}
    if start := contents.start:
        mapping["reserve"] = _words(start.reserve)
        mapping["tableau"] = list(map(_words, start.tableau))
        mapping["foundations"] = list(map(_words, start.foundations))
        if start.waste:
            mapping["waste"] = _words(start.waste)
        mapping["stock"] = _words(start.stock)
    if contents.moves is not None:
        mapping["moves"] = contents.moves
    if contents.expect:
        mapping["expect"] = contents.expect
    return mapping


def _yaml(contents: _Contents) -> str:
    text = _heading_text(contents.heading, contents.extras)
    if start := contents.start:
        text += _pile("reserve", start.reserve)
        text += _row("tableau", start.tableau) + _row("foundations", start.foundations)
        if start.waste:
            text += _pile("waste", start.waste)
        text += _pile("stock", start.stock)
    if contents.moves is not None:
        text += block_key("moves", contents.moves)
    if contents.expect:
        text += f"expect: {expect_text(contents.expect)}\n"
    return text


def _heading_text(heading: dict[str, object], extras: Iterable[tuple[str, str]]) -> str:
    entries = (
        _text_entry(key, str(value)) if key in _TEXT_KEYS else f"{key}: {flow(value)}\n"
        for key, value in heading.items()
    )
    return "".join(entries) + "".join(f"{key}: {value}\n" for key, value in extras)


def _text_entry(key: str, text: str) -> str:
    from terrace_cli.files.syntax.emit import text_value

    return f"{key}: {text_value(text)}"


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
    return " ".join(_words(pile)) or "[]"


def _words(pile: Pile) -> list[str]:
    return [UNKNOWN if card is FACE_DOWN else card.text for card in _up_to_unknown(pile)]


def _up_to_unknown(pile: Pile) -> Pile:
    return pile[: pile.index(FACE_DOWN) + 1] if FACE_DOWN in pile else pile
