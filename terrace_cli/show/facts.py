"""Short phrases about a position, shared by the drawn board and the spoken one."""

from collections import Counter

from terrace_cli.game.cards import PACK, Card
from terrace_cli.game.games import GAMES
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal
from terrace_cli.game.rules import Base, Build
from terrace_cli.show.style import Style, printable


def game_label(deal: Deal) -> str:
    """The game's name, marked where the deal changes its rules."""
    return deal.game if deal.start.rules == GAMES[deal.game] else f"{deal.game} (custom)"


def heading(position: Position, style: Style, deal: Deal | None, move: int | None) -> list[str]:
    """Which game this is, and how far it has come."""
    facts = []
    if deal is not None:
        facts.append(style.bold(game_label(deal)))
        if deal.title:
            facts.append(printable(deal.title))
        if deal.seed is not None:
            facts.append(f"seed {deal.seed}")
    facts.append("no base yet" if position.base is None else f"base {style.rank(position.base)}")
    out_of = " of " if style.plain else "/"
    facts.append(f"score {position.score}{out_of}{len(PACK) * position.rules.decks}")
    if move is not None:
        facts.append(f"move {move}")
    return facts


def next_on_foundations(position: Position, style: Style) -> list[str]:
    """What the foundations take next, each kind of card once."""
    if position.base is None:
        offered = position.rules.base is Base.OFFERED
        return ["any tableau card" if offered else "any card", "which sets the base"]
    wanted = Counter(
        _follower(pile[-1], position.rules.foundations, style)
        for pile in position.foundations
        if 0 < len(pile) < 13
    )
    phrases = [_times(phrase, count, style) for phrase, count in wanted.items()]
    if not all(position.foundations):
        phrases.append(f"any {style.rank(position.base)}")
    return phrases


def stock_facts(position: Position) -> list[str]:
    """The stock's size, and how it is turned."""
    rules, size = position.rules, len(position.stock)
    facts = [f"{size} card{'s' * (size != 1)}" if size else "empty"]
    if rules.draw > 1:
        facts.append(f"{rules.draw} at a time")
    if left := rules.redeals - position.redeals_used:
        facts.append(f"{left} redeal{'s' * (left != 1)} left")
    else:
        facts.append("last pass" if rules.redeals and size else "no redeal")
    return facts


def _follower(top: Card, build: Build, style: Style) -> str:
    rank = (top.rank + 1) % 13
    if build is Build.SUIT:
        return style.card(PACK[top.suit * 13 + rank])
    return f"black {style.rank(rank)}" if top.red else style.red(f"red {style.rank(rank)}")


def _times(phrase: str, count: int, style: Style) -> str:
    if count == 1:
        return phrase
    return f"{phrase} on {count} piles" if style.plain else f"{phrase} ({count})"
