"""Short phrases about a position, shared by the drawn board and the spoken one."""

from collections import Counter

from terrace_cli.game.building import ABOVE
from terrace_cli.game.cards import RANKS, Card
from terrace_cli.game.games import game_title
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal
from terrace_cli.game.rules import Build
from terrace_cli.game.words import plural, printable
from terrace_cli.show.style import Style


def heading(position: Position, style: Style, deal: Deal | None, move: int | None) -> list[str]:
    """Which game this is, and how far it has come."""
    facts = []
    if deal is not None:
        facts.append(style.bold(game_title(deal.game, position.rules)))
        if deal.title:
            facts.append(printable(deal.title))
        if deal.seed is not None:
            facts.append(f"seed {deal.seed}")
    facts.append("no base yet" if position.base is None else f"base {style.rank(position.base)}")
    out_of = " of " if style.plain else "/"
    facts.append(f"score {position.score}{out_of}{position.rules.card_count}")
    if move is not None:
        facts.append(f"move {move}")
    return facts


def next_on_foundations(position: Position, style: Style) -> list[str]:
    """What the foundations take next, lowest first and each kind of card once."""
    if position.base is None:
        return ["any tableau card" if position.awaits_offer else "any card", "which sets the base"]
    wanted = Counter(
        _follower(pile[-1], position.rules.foundations, style)
        for pile in sorted(position.foundations, key=len)
        if 0 < len(pile) < len(RANKS)
    )
    phrases = [_times(phrase, count, style) for phrase, count in wanted.items()]
    if not all(position.foundations):
        phrases.append(f"any {style.rank(position.base)}")
    return phrases


def stock_facts(position: Position) -> list[str]:
    """The stock's size, and how it is turned."""
    rules, size = position.rules, len(position.stock)
    facts = [plural(size, "card") if size else "empty"]
    if size and rules.draw > 1:
        facts.append(f"{rules.draw} at a time")
    if position.redeals_left:
        facts.append(f"{plural(position.redeals_left, 'redeal')} left")
    else:
        facts.append("last pass" if rules.redeals and size else "no redeal")
    return facts


def _follower(top: Card, build: Build, style: Style) -> str:
    card = ABOVE[build][top][0]
    if build is Build.SUIT:
        return style.card(card)
    rank = style.rank(card.rank)
    return style.red(f"red {rank}") if card.red else f"black {rank}"


def _times(phrase: str, count: int, style: Style) -> str:
    if count == 1:
        return phrase
    return f"{phrase} on {count} piles" if style.plain else f"{phrase} ({count})"
