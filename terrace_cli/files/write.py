"""Deals and games as the text of a file. The same game always gives the same bytes."""

import math

from terrace_cli.errors import TerraceError
from terrace_cli.files.limits import FORMAT, MAX_MOVES
from terrace_cli.game.cards import Pile, card_names
from terrace_cli.game.games import GAMES
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules import spelled
from terrace_cli.text import ODD_LINE_ENDS, ODD_SPACES

_CARDS_A_LINE = 13


def deal_text(deal: Deal) -> str:
    """A deal file that lists every card."""
    heading = (
        (_text_entry if key in ("title", "notes") else _entry)(key, value)
        for key, value in _heading(deal).items()
    )
    return "".join(heading) + _cards_text(deal)


def _cards_text(deal: Deal) -> str:
    start = deal.start
    rows = _row("tableau", start.tableau) + _row("foundations", start.foundations)
    waste = _pile("waste", start.waste) if start.waste else ""
    return _pile("reserve", start.reserve) + rows + waste + _pile("stock", start.stock)


def record_text(record: Record) -> str:
    """A move file that stands alone, and says how the game stood after its last move."""
    if len(record.moves) > MAX_MOVES:
        raise TerraceError(f"a file holds at most {MAX_MOVES:,} moves, and this game has more")
    moves = "".join(f"\n  - {move}" for move in record.moves) or " []"
    expect: dict[str, object] = {"status": record.end.status.value, "score": record.end.score}
    expect |= record.deal.claims
    return f"{deal_text(record.deal)}moves:{moves}\n{_entry('expect', expect)}"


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


def _entry(key: str, value: object) -> str:
    """A key whose value is the program's own, and needs no quotes."""
    if isinstance(value, dict):
        value = "{" + ", ".join(f"{name}: {spelled(item)}" for name, item in value.items()) + "}"
    return f"{key}: {spelled(value)}\n"


def _text_entry(key: str, text: object) -> str:
    import yaml

    dumped: str = yaml.safe_dump(
        text,
        default_style="|" if "\n" in str(text) else None,
        # Reading makes these plain, unless they are escaped.
        allow_unicode=set(str(text)).isdisjoint(ODD_SPACES + ODD_LINE_ENDS),
        width=math.inf,
    )
    return f"{key}: " + dumped.replace("\n...\n", "\n")


def _pile(key: str, pile: Pile) -> str:
    if len(pile) <= _CARDS_A_LINE:
        return f"{key}: {_spaced(pile)}\n"
    lines = (pile[first : first + _CARDS_A_LINE] for first in range(0, len(pile), _CARDS_A_LINE))
    return f"{key}: |\n" + "".join(f"  {_spaced(line)}\n" for line in lines)


def _row(key: str, piles: tuple[Pile, ...]) -> str:
    while piles and not piles[-1]:
        piles = piles[:-1]
    if all(len(pile) <= 1 for pile in piles):
        return f"{key}: [{', '.join(map(_spaced, piles))}]\n"
    return f"{key}:\n" + "".join(f"  - {_spaced(pile)}\n" for pile in piles)


def _spaced(pile: Pile) -> str:
    return " ".join(card_names(pile)) or "[]"
