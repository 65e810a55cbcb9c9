"""Deals and games as the text of a file. The same game always gives the same bytes."""

import re
from collections.abc import Iterator, Sequence

from terrace_cli.game.cards import Pile
from terrace_cli.game.games import GAMES
from terrace_cli.game.record import Deal, Record

FORMAT = 1
CARDS_A_LINE = 13

# Text that every YAML reader takes as itself, and not as a number, a date or markup.
_BARE_TEXT = re.compile(r"[^\W\d_][\w ,.'!?()/-]*(?<! )")
_YAML_WORDS = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"}
_ESCAPES = {'"': r"\"", "\\": r"\\", "\n": r"\n", "\t": r"\t"}


def deal_text(deal: Deal) -> str:
    """A deal file that lists every card."""
    return "".join(f"{line}\n" for line in _deal_lines(deal))


def record_text(record: Record) -> str:
    """A move file that stands alone, and says how the game stood after its last move."""
    moves = "".join(f"\n  - {move}" for move in record.moves) or " []"
    end = record.end
    expect = f"{{status: {end.status}, score: {end.score}}}"
    return f"{deal_text(record.deal)}moves:{moves}\nexpect: {expect}\n"


def deal_mapping(deal: Deal) -> dict[str, object]:
    """The keys of a deal file, for JSON: a pile is a list of cards."""
    start = deal.start
    mapping = _heading(deal)
    mapping["reserve"] = _names(start.reserve)
    mapping["tableau"] = [_names(pile) for pile in start.tableau]
    mapping["foundations"] = [_names(pile) for pile in start.foundations]
    if start.waste:
        mapping["waste"] = _names(start.waste)
    mapping["stock"] = _names(start.stock)
    return mapping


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


def _deal_lines(deal: Deal) -> Iterator[str]:
    for key, value in _heading(deal).items():
        yield f"{key}: {_yaml(value)}"
    start = deal.start
    yield from _pile_lines("reserve", start.reserve)
    yield from _row_lines("tableau", start.tableau)
    yield from _row_lines("foundations", start.foundations)
    if start.waste:
        yield from _pile_lines("waste", start.waste)
    yield from _pile_lines("stock", start.stock)


def _pile_lines(key: str, pile: Pile) -> Iterator[str]:
    if len(pile) <= CARDS_A_LINE:
        yield f"{key}: {_spaced(pile)}"
        return
    yield f"{key}: |"
    for first in range(0, len(pile), CARDS_A_LINE):
        yield f"  {_spaced(pile[first : first + CARDS_A_LINE])}"


def _row_lines(key: str, row: Sequence[Pile]) -> Iterator[str]:
    piles = list(row)
    while piles and not piles[-1]:
        piles.pop()
    if all(len(pile) <= 1 for pile in piles):
        yield f"{key}: [{', '.join(map(_spaced, piles))}]"
        return
    yield f"{key}:"
    for pile in piles:
        yield f"  - {_spaced(pile)}"


def _names(pile: Pile) -> list[str]:
    return [card.text for card in pile]


def _spaced(pile: Pile) -> str:
    return " ".join(_names(pile)) or "[]"


def _yaml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, str):
        return _text(value)
    return str(value).lower()


def _text(text: str) -> str:
    if _BARE_TEXT.fullmatch(text) and text.lower() not in _YAML_WORDS:
        return text
    if _suits_a_block(text):
        header = "|" if text.endswith("\n") else "|-"
        return header + "".join(f"\n  {line}".rstrip(" ") for line in text.splitlines())
    return '"' + "".join(map(_escaped, text)) + '"'


def _suits_a_block(text: str) -> bool:
    """Whether `text` has lines, and a `|` block would give back every one of its characters."""
    lines = text.removesuffix("\n").split("\n")
    return (
        "\n" in text
        and lines[0][:1].strip() != ""
        and lines[-1] != ""
        and all(line.isprintable() and not line.endswith(" ") for line in lines)
    )


def _escaped(char: str) -> str:
    if char in _ESCAPES:
        return _ESCAPES[char]
    if char.isprintable():
        return char
    return f"\\u{ord(char):04x}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08x}"
