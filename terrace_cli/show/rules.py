"""A game's rules in sentences. They are made from the rule values that the engine reads."""

from collections.abc import Iterator

from terrace_cli.game.moves import RESERVE, STOCK, TABLEAU, WASTE
from terrace_cli.game.rules import Rules
from terrace_cli.game.rules.games import GAMES, game_title
from terrace_cli.show.columns import draw_table
from terrace_cli.show.difficulty import difficulty
from terrace_cli.show.style import Style
from terrace_cli.text import listed, plural

_LISTED_KEYS = ("decks", "reserve", "piles", "base", "spaces", "redeals")

_PLACES = {WASTE: "the waste", RESERVE: "the reserve", STOCK: "the stock", TABLEAU: "any pile"}


def list_games(style: Style) -> str:
    """Return a table of the games and their main rule values."""
    rows = [
        (game, *(str(rules.as_dict()[key]) for key in _LISTED_KEYS))
        for game, rules in GAMES.items()
    ]
    if style.plain:
        lines = [
            f"{game}: " + ", ".join(map(" ".join, zip(_LISTED_KEYS, values, strict=True)))
            for game, *values in rows
        ]
    else:
        heading, *lines = draw_table(("game", *_LISTED_KEYS), rows, gap=" ")
        lines.insert(0, style.bold(heading))
    return "\n".join([*lines, "", '"terrace rules GAME" tells the rules of one game in full.'])


def describe_rules(game: str, rules: Rules, style: Style) -> str:
    """Return the rules of one game, with advice and its difficulty."""
    topics = [*rule_topics(rules), ("Difficulty", difficulty(rules))]
    paragraphs = [
        f"{style.bold(topic)}\n{style.sentence('  ' + text)}" for topic, text in topics if text
    ]
    return "\n".join([style.bold(style.sentence(game_title(game, rules))), "", *paragraphs])


def rule_topics(rules: Rules) -> list[tuple[str, str]]:
    """Return each topic that applies to these rules, with its paragraph."""
    topics = {
        "Aim": _aim,
        "Foundations": _foundations,
        "Reserve": _reserve,
        "Tableau": _tableau,
        "Stock": _stock,
        "Advice": _advice,
    }
    return [(topic, text) for topic, tell in topics.items() if (text := " ".join(tell(rules)))]


def _aim(rules: Rules) -> Iterator[str]:
    yield (
        f"Move all {rules.card_count} cards ({plural(rules.decks, 'deck')}) "
        f"to the {rules.foundation_count} foundations, one card at a time."
    )
    yield "Ranks wrap around: an ace is one above a king."


def _foundations(rules: Rules) -> Iterator[str]:
    yield (
        "Each starts with a card of the base rank and builds up "
        f"{rules.foundations.manner} to 13 cards. No card comes back."
    )
    if rules.base.is_dealt:
        yield "The first card is dealt, and its rank is the base."
    elif not rules.base.is_offered:
        yield "The first card that you move there, whenever you choose to, sets the base."
    else:
        yield (
            f"You are offered {plural(rules.offered, 'card')} and begin by moving one there, "
            "which sets the base; every empty pile then gets a card from the stock."
        )


def _reserve(rules: Rules) -> Iterator[str]:
    if rules.reserve:
        targets = "or built on the tableau" if rules.reserve_to_tableau else "and nowhere else"
        yield f"The reserve, or terrace, is {plural(rules.reserve, 'card')} face up."
        yield f"Its top card may be played to a foundation {targets}."


def _tableau(rules: Rules) -> Iterator[str]:
    yield f"The tableau has {plural(rules.piles, 'pile')}, built down {rules.tableau.manner}."
    yield "Only a pile's top card moves, to a foundation or another pile."
    yield _spaces(rules)


def _spaces(rules: Rules) -> str:
    places = (place for place in rules.spaces.open_to if rules.reserve or place != RESERVE)
    movers = [_PLACES[place] for place in places if rules.may_fill_space(place)]
    card = movers and "the top card " + listed((f"of {place}" for place in movers), "or")
    if not rules.spaces.filled_from:
        stays = "An empty pile stays empty until you move"
        if len(movers) == 1:
            return f"{stays} {movers[0]}'s top card there. No other card may go there."
        return f"{stays} {card} there."
    first, *others = (_PLACES[place] for place in rules.spaces.filled_from)
    fill = f"An empty pile is filled at once from {first}"
    if others:
        fill += f" or, if {first} is empty, from {listed(others, 'or')}"
    if card:
        return f"{fill}. When {first} is gone, you may move {card} there."
    return f"{fill}." if others else f"{fill}, and stays empty while {first} is empty."


def _stock(rules: Rules) -> Iterator[str]:
    yield (
        f"A draw turns {plural(rules.draw, 'card')} onto the waste, "
        "whose top card may be played to a foundation or the tableau."
    )
    if not rules.redeals:
        yield "There is no redeal."
        return
    times = {1: "once", 2: "twice"}.get(rules.redeals, f"{rules.redeals} times")
    yield f"When the stock is empty you may redeal, {times}: the waste becomes the stock, in order."
    if rules.strict_redeal:
        last = "the" if rules.redeals == 1 else "the last"
        yield f"After {last} redeal, you may draw only while the waste is empty."


def _advice(rules: Rules) -> Iterator[str]:
    if rules.reserve and rules.reserve_only_to_foundations:
        yield (
            "The reserve decides the game. Before a card goes to a foundation, make sure that "
            "every reserve card will still find a place; if one would not, hold it back."
        )
    if rules.reserve and not rules.base.is_dealt:
        yield (
            "Study the reserve before you choose the base: "
            "a good one lets its cards out soon, from the top down."
        )
    if not rules.spaces.filled_from:
        yield "A space can wait: keep it for a card that you will need soon."
    if rules.strict_redeal and rules.redeals:
        yield "Clear what you can before the last pass, where one stuck card stops the stock."
