"""Short phrases about a position, shared by the drawn board and the spoken one."""

import time
from collections import Counter

from terrace_cli.game.cards import RANKS, Card
from terrace_cli.game.ending import Status
from terrace_cli.game.position import View
from terrace_cli.game.record import Caption, Record
from terrace_cli.game.rules.games import game_title
from terrace_cli.game.rules.policy import Build
from terrace_cli.show.style import Style
from terrace_cli.text import plural, printable


def heading(view: View, style: Style, caption: Caption | None) -> list[str]:
    """Return the facts that head a board: the game, its title and seed, base, score and move."""
    facts = []
    if caption:
        facts.append(style.bold(game_title(caption.game, view.rules)))
        if caption.title:
            facts.append(printable(caption.title))
        if caption.seed is not None:
            facts.append(f"seed {caption.seed}")
    facts.append("no base yet" if view.base is None else f"base {style.rank(view.base)}")
    out_of = " of " if style.plain else "/"
    facts.append(f"score {view.score}{out_of}{view.rules.card_count}")
    if caption:
        facts.append(f"move {caption.moves}")
    return facts


def separator(style: Style) -> str:
    """Return the text that goes between the facts of a heading."""
    return " | " if style.ascii else " · "


def next_on_foundations(view: View, style: Style) -> list[str]:
    """Return what the foundations take next, lowest first and each kind of card once."""
    if view.base is None:
        return ["any tableau card" if view.awaits_offer else "any card", "which sets the base"]
    wanted = Counter(
        _next_card(pile[-1], view.rules.foundations, style)
        for pile in sorted(view.foundations, key=len)
        if 0 < len(pile) < len(RANKS)
    )
    phrases = [_with_count(phrase, count, style) for phrase, count in wanted.items()]
    if not all(view.foundations):
        phrases.append(f"any {style.rank(view.base)}")
    return phrases


def stock_facts(view: View) -> list[str]:
    """Return the stock's size, the size of a draw and the redeals left."""
    rules, size = view.rules, len(view.stock)
    facts = [plural(size, "card") if size else "empty"]
    if size and rules.draw > 1:
        facts.append(f"{rules.draw} at a time")
    if view.redeals_left:
        facts.append(f"{plural(view.redeals_left, 'redeal')} left")
    else:
        facts.append("last pass" if rules.redeals and size else "no redeal")
    return facts


def _next_card(top: Card, build: Build, style: Style) -> str:
    card = build.above(top)[0]
    if build.in_suit:
        return style.card(card)
    rank = style.rank(card.rank)
    return style.red(f"red {rank}") if card.red else f"black {rank}"


def _with_count(phrase: str, count: int, style: Style) -> str:
    if count == 1:
        return phrase
    return f"{phrase} on {count} piles" if style.plain else f"{phrase} ({count})"


def saved_game_line(record: Record, played_at: float) -> str:
    """Return one line that tells a saved game from others: its heading, status and time."""
    facts = heading(record.end.view, Style(), record.deal.caption(len(record.moves)))
    if record.end.status is not Status.PLAYING:
        facts.append(record.end.status)
    return ", ".join([*facts, time.strftime("%d %b %H:%M", time.localtime(played_at))])
