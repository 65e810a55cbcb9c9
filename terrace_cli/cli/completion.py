"""What Tab offers in the shell, beyond the commands and options that typer knows."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from terrace_cli.cli import console
from terrace_cli.game.games import GAMES, game_key
from terrace_cli.game.rules import RULE_KEYS


def complete_game(incomplete: str) -> list[str]:
    return [game for game in GAMES if game.startswith(incomplete)]


def complete_pysolfc(incomplete: str) -> list[str]:
    from terrace_cli.game.pysolfc import PYSOLFC_GAMES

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


@contextmanager
def completing_after_signs() -> Iterator[None]:
    """Mend typer's answer for a word such as --game=bal, which each shell cuts in its own way."""
    shell = os.environ.get("_TERRACE_COMPLETE", "").removeprefix("complete_")
    word = _rejoin_bash_words() if shell == "bash" else _last_word()
    if not shell or "=" not in word:
        yield
        return
    with redirect_stdout(io.StringIO()) as answer:
        yield
    offers = answer.getvalue()
    option = word.partition("=")[0] + "=" if word.startswith("--") else ""
    if shell == "bash":  # it replaces only what follows the last sign
        offers = re.sub(r"(?m)^.*=", "", offers) if word.count("=") > bool(option) else offers
    elif shell == "zsh":
        offers = re.sub(r'(?m)(?:^|\(\()"', lambda quote: quote[0] + option, offers)
    elif shell == "fish":
        offers = re.sub(r"(?m)^(?=.)", lambda _: option, offers)
    console.write(offers, end="")


def _last_word() -> str:
    return os.environ.get("_TYPER_COMPLETE_ARGS", "").rpartition(" ")[2]


def _rejoin_bash_words() -> str:
    """Bash makes a word of each "=". Put the words together again, and give the last."""
    cut = os.environ["COMP_WORDS"].split("\n")[: int(os.environ["COMP_CWORD"]) + 1]
    words = re.sub(r"\n=(\n(?=.))?", "=", "\n".join(cut)).split("\n")
    os.environ.update(COMP_WORDS="\n".join(words), COMP_CWORD=str(len(words) - 1))
    return words[-1]
