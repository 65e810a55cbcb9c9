"""`terrace rules`"""

from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.completion import complete_game
from terrace_cli.game.rules import Rules
from terrace_cli.game.rules.games import GAMES
from terrace_cli.show.rules import describe_rules, list_games

GameArgument = Annotated[
    str | None,
    typer.Argument(metavar="GAME", autocompletion=complete_game, help="The game to explain."),
]


def rules(
    name: GameArgument = None,
    game: options.Game = None,
    rule: options.Rule = None,
    format: options.Format = options.OutputFormat.TEXT,
) -> None:
    """List the games, or explain one.

    The sentences and the advice are made from the game's rule values, so they also tell what a
    change by --rule does. With --format json, the values themselves are given.

    Examples:
        terrace rules
        terrace rules wood --rule base=first-move
        terrace rules "General's Patience" --format json
    """
    if name is not None and game is not None:
        raise typer.BadParameter("name the game once, either as GAME or with --game")
    named = game if name is None else name
    chosen = options.chosen_rules(named, rule) if named is not None or rule else None
    if format is options.OutputFormat.JSON:
        console.write_json(_as_json(*chosen) if chosen else [_as_json(*g) for g in GAMES.items()])
    else:
        style = console.style()
        console.write_paged(describe_rules(*chosen, style) if chosen else list_games(style))


def _as_json(game: str, rules: Rules) -> dict[str, object]:
    return {"name": game, "rules": rules.as_dict()}
