"""The manual's list of the commands at the prompt."""

from terrace_cli.play.commands import ANYWHERE, COMMANDS, Command

_INTRODUCTION = """\
# Commands at the prompt

<!-- Written by "python -m man", from the table in terrace_cli/play/commands.py. -->

These work at the prompt, on the screen and in piped lines. `help` lists those of the mode that you
are in; the [glossary](glossary.md#modes) names the modes. With `--format json`, only those marked ✓
work.

| Command | Also | Does | Modes | JSON |
|---|---|---|---|---|
"""


def prompt_page() -> str:
    rows = sorted(map(_row, COMMANDS))
    return _INTRODUCTION + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _row(command: Command) -> tuple[str, ...]:
    aliases = ", ".join(f"`{alias}`" for alias in command.aliases)
    names = ", ".join(mode.__name__.lower() for mode in command.modes)
    modes = "all" if command.modes == ANYWHERE else names
    return f"`{command.usage}`", aliases, command.summary, modes, "✓" * command.for_programs
