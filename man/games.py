"""Writes terrace(6), which describes each game from its rule values."""

from man.roff import definitions, example, page, paragraphs, section
from terrace_cli.game.rules import RULE_KEYS
from terrace_cli.game.rules.games import GAMES, game_title
from terrace_cli.show.rules import rule_topics

DESCRIPTION = """In each of these games every card but those in the stock can be seen, and a row of
cards, the reserve or terrace, has to be played off in order. The games differ only in their rule
values. Choose one with --game, and change any value with --rule KEY=VALUE.

The score is the number of cards on the foundations. A game is lost when cards can at most be
shifted about the tableau, to no end."""

EXAMPLES = """
    terrace play --game falling-star
    terrace rules generals-patience --rule redeals=0
"""


def games_page() -> str:
    values = ((key, f"{rule.description} It is {rule.allowed}.") for key, rule in RULE_KEYS.items())
    games = (
        section(f"{game_title(game)} ({game})", definitions(rule_topics(rules)), macro=".SS")
        for game, rules in GAMES.items()
    )
    return page(
        "terrace",
        6,
        "the Terrace family of solitaire games",
        section("DESCRIPTION", paragraphs(DESCRIPTION)),
        section("RULE VALUES", definitions(values)),
        section("GAMES", *games),
        section("EXAMPLES", example(EXAMPLES)),
        see_also=["terrace(1)", "terrace-play(1)", "terrace-rules(1)", "terrace(5)"],
    )
