"""What Tab offers in the shell, beyond the commands and options that typer knows."""

from terrace_cli.game.pysolfc import PYSOLFC_GAMES
from terrace_cli.game.rules import RULE_KEYS
from terrace_cli.game.rules.games import GAME_NAMES, game_key


def complete_game(incomplete: str) -> list[str]:
    return [game for game in GAME_NAMES if game.startswith(incomplete)]


def complete_lesson(incomplete: str) -> list[str]:
    from terrace_cli.course.catalogue import course

    return [lesson.name for lesson in course() if lesson.name.startswith(incomplete)]


def complete_pysolfc(incomplete: str) -> list[str]:
    names = [name for name in map(game_key, PYSOLFC_GAMES) if name.startswith(incomplete.lower())]
    # A lone "NAME:" would get a space after it. Given two numbers, a shell stops at the colon.
    return names if names[1:] else [f"{name}:{number}" for name in names for number in (1, 2)]


def complete_rule(incomplete: str) -> list[str]:
    keys = [key for key in RULE_KEYS if f"{key}=".startswith(incomplete[: len(key) + 1])]
    if len(keys) != 1:
        return [f"{key}=" for key in keys]
    # A lone "KEY=" would get a space after it. Given the values, a shell stops at the sign.
    changes = [f"{keys[0]}={value}" for value in RULE_KEYS[keys[0]].spellings]
    return [change for change in changes if change.startswith(incomplete)]
