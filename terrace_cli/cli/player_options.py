"""The --player option of `solve` and `survey`, and the notice of a bot's forfeit."""

from typing import Annotated

import typer

from terrace_cli.cli import console
from terrace_cli.players.lineup import BUILT_IN, AnyPlayer, Forfeit
from terrace_cli.show.coach.answers import solution_json
from terrace_cli.show.reports.forfeit import forfeit_text
from terrace_cli.solver.answers import Solution
from terrace_cli.text import did_you_mean, quoted

_PLAYERS = (
    "perfect (the default) knows every card. fair, casual and random see what a person sees, as "
    "does your own bot, MODULE:FUNCTION."
)


def _complete_player(incomplete: str) -> list[str]:
    return [name for name in BUILT_IN if name.startswith(incomplete)]


PlayerName = Annotated[
    str, typer.Option("--player", metavar="NAME", autocompletion=_complete_player, help=_PLAYERS)
]
PlayerNames = Annotated[
    list[str] | None,
    typer.Option(
        "--player",
        metavar="NAME",
        autocompletion=_complete_player,
        help=f"{_PLAYERS} Name several to compare them.",
    ),
]


def chosen_player(name: str) -> AnyPlayer:
    """Return the built-in player of this name, or import the bot that it names."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    from terrace_cli.api.bots import BotError, NamedBot

    module, _, function = name.partition(":")
    if not (module and function) or module.endswith(".py"):
        advice = did_you_mean(name, BUILT_IN) or (
            f"give {', '.join(BUILT_IN)} or MODULE:FUNCTION, "
            "as in bot:choose for a function in bot.py"
        )
        message = f"{quoted(name)} is not a player; {advice}"
        raise typer.BadParameter(message, param_hint="'--player'")
    try:
        return NamedBot.load(name)
    except BotError as error:
        raise typer.BadParameter(str(error), param_hint="'--player'") from None


def report_any_forfeit(player: AnyPlayer, deal: str, solution: Solution) -> None:
    if isinstance(solution, Forfeit):
        console.notice(forfeit_text(str(player), deal, solution_json(solution)))
