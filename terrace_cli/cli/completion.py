"""What Tab offers in the shell, beyond the commands and options that typer knows."""

import os

from terrace_cli.cli import console
from terrace_cli.game.games import GAMES
from terrace_cli.game.rules import RULE_KEYS


def complete_game(incomplete: str) -> list[str]:
    return [game for game in GAMES if game.startswith(incomplete)]


def complete_rule(incomplete: str) -> list[str]:
    keys = [key for key in RULE_KEYS if f"{key}=".startswith(incomplete[: len(key) + 1])]
    if len(keys) != 1:
        return [f"{key}=" for key in keys]
    # A lone "KEY=" would get a space after it. Given the values, a shell stops at the sign.
    changes = [f"{keys[0]}={value}" for value in RULE_KEYS[keys[0]].spellings]
    return [change for change in changes if change.startswith(incomplete)]


def answer_bash_after_equals() -> bool:
    """Complete the VALUE of `--rule KEY=VALUE`, which bash hands over as a word of its own."""
    if os.environ.get("_TERRACE_COMPLETE") != "complete_bash":
        return False
    match os.environ["COMP_WORDS"].split("\n")[: int(os.environ["COMP_CWORD"]) + 1]:
        case [*_, "--rule", key, "="]:
            changes = complete_rule(f"{key}=")
        case [*_, "--rule", key, "=", value] if value:
            changes = complete_rule(f"{key}={value}")
        case _:
            return False
    console.write("\n".join(change.partition("=")[2] for change in changes))
    return True
