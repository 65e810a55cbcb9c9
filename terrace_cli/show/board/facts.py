"""Short phrases about a position, shared by the drawn board and the spoken one."""

import time
from collections import Counter

from terrace_cli.game.cards import RANKS, Pile
from terrace_cli.game.ending import Status
from terrace_cli.game.position import View
from terrace_cli.game.record import Caption, Record
from terrace_cli.game.rules import Rules
from terrace_cli.game.rules.games import GAMES, game_title
from terrace_cli.show.style import Style
from terrace_cli.solver.chains import Chain, cards_at, chain_of, chains
from terrace_cli.text import listed, plural, printable


def heading(view: View, style: Style, caption: Caption | None) -> list[str]:
    """Return the facts that head a board: the game, its title and seed, base, score and move."""
    facts = []
    if caption:
        title = _title_in_words if caption.is_lesson else game_title
        facts.append(style.bold(title(caption.game, view.rules)))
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


def _title_in_words(game: str, rules: Rules) -> str:
    """Return "Terrace with 2 piles and no redeal". A learner has not met the rules' keys."""
    changes = rules.changes_from(GAMES[game])
    words = {
        "piles": plural(rules.piles, "pile"),
        "redeals": plural(rules.redeals, "redeal") if rules.redeals else "no redeal",
    }
    parts = [said for key, said in words.items() if key in changes]
    if changes.keys() - {*words, "offered"}:  # the board shows the cards on offer
        parts.append('its own "rules"')
    return f"{game_title(game)} with {listed(parts)}" if parts else game_title(game)


def separator(style: Style) -> str:
    """Return the text that goes between the facts of a heading."""
    return " | " if style.ascii else " · "


def next_on_foundations(view: View, style: Style, chain: Chain | None = None) -> list[str]:
    """Return what the foundations, or those of one chain, take next. The lowest comes first."""
    if view.base is None:
        return ["any tableau card" if view.awaits_offer else "any card", "which sets the base"]
    started = [
        pile for pile in view.foundations if pile and chain in (None, chain_of(view, pile[0]))
    ]
    wanted = Counter(
        kind_of_card(view.rules.foundations.above(pile[-1]), style)
        for pile in sorted(started, key=len)
        if len(pile) < len(RANKS)
    )
    phrases = [_with_count(phrase, count, style) for phrase, count in wanted.items()]
    if chain is None and not all(view.foundations):
        phrases.append(f"any {style.rank(view.base)}")
    elif chain and not chains(view)[chain][-1].height:
        phrases.append(kind_of_card(cards_at(view, chain, 1), style))
    return phrases


def kind_of_card(cards: Pile, style: Style) -> str:
    """Return "9♥" for one card, or "red 9" for the two of a rank and colour."""
    card = cards[0]
    if len(cards) == 1:
        return style.card(card)
    rank = style.rank(card.rank)
    return style.red(f"red {rank}") if card.red else f"black {rank}"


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


def _with_count(phrase: str, count: int, style: Style) -> str:
    if count == 1:
        return phrase
    return f"{phrase} on {count} piles" if style.plain else f"{phrase} ({count})"


def saved_game_line(record: Record, played_at: float) -> str:
    """Return a saved game as one line of a list: its heading, its status and its time."""
    facts = heading(record.end.view, Style(), record.deal.caption(len(record.moves)))
    if record.end.status is not Status.PLAYING:
        facts.append(record.end.status)
    return ", ".join([*facts, time.strftime("%d %b %H:%M", time.localtime(played_at))])
