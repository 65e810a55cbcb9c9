"""The layout of --help, which the man pages follow too: examples first, then options in groups."""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterator
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

# Each command is the function of that name in the module of that name.
COMMAND_GROUPS = {
    "Play": ("play", "rules", "saves", "stats"),
    "Learn": ("learn", "hint", "review", "replay", "diff", "drill"),
    "Write deals": ("generate", "show", "validate", "schema"),
    "Study": ("solve", "survey"),
}
# An option that is not listed here comes first, under "Options".
OPTION_GROUPS = {
    "Which deal": (
        *("--game", "--rule", "--seed", "--seeds", "--pysol", "--daily", "--date"),
        *("--document", "--to", "--resume", "--follow"),
    ),
    "What kind of deal": ("--winnable", "--difficulty", "--puzzle"),
    "Solver": ("--player", "--grade", "--review", "--effort", "--budget", "--jobs", "--scheduler"),
    "Output": (
        *("--format", "--events", "--out", "--open", "--answer"),
        *("--record", "--link", "--keep-lost", "--force"),
    ),
    "Display": ("--screen", "--coach", "--color", "--four-colour", "--ascii", "--plain"),
}
_LONGEST_TERM = 21

Rows = list[tuple[str, str]]


def help_settings(function: Callable[..., None]) -> dict[str, Any]:
    """Return typer's `help` and `epilog` for a command: its docstring, split at its examples."""
    text, examples = re.split(r"(?m)^Examples?:\n", inspect.getdoc(function) or "")
    return {"help": text.strip(), "epilog": f"Examples:\n{examples}"}


def summary(command: Any) -> str:
    return str(command.help).partition("\n\n")[0]


def examples(command: TyperCommand | TyperGroup) -> str:
    return textwrap.dedent(str(command.epilog).partition("\n")[2])


def sections(command: TyperCommand | TyperGroup) -> dict[str, Rows]:
    """Return the subcommands, the arguments and the options under their headings."""
    found: dict[str, Rows] = {}
    if isinstance(command, TyperGroup):
        for heading, names in COMMAND_GROUPS.items():
            found[heading] = [(name, summary(command.commands[name])) for name in names]
    found["Arguments"] = [(operand(each), each.help or "") for each in arguments(command)]
    options = {
        param.opts[0]: param
        for param in command.params
        if isinstance(param, TyperOption) and not param.hidden
    }
    grouped = {
        heading: [_option_row(options.pop(name)) for name in names if name in options]
        for heading, names in OPTION_GROUPS.items()
    }
    found["Options"] = list(map(_option_row, options.values()))
    if isinstance(command, TyperGroup):
        found["Options"].append(("-h, --help", "Show this help or, after a command, its own."))
    return {heading: rows for heading, rows in (found | grouped).items() if rows}


def arguments(command: TyperCommand | TyperGroup) -> list[TyperArgument]:
    return [param for param in command.params if isinstance(param, TyperArgument)]


def operand(argument: TyperArgument) -> str:
    """Return the argument's name, in brackets if it may be left out."""
    name = re.sub(r"[][]", "", argument.human_readable_name)
    return name if argument.required else f"[{name}]"


def _option_row(option: TyperOption) -> tuple[str, str]:
    names, text = ", ".join(sorted(option.opts + option.secondary_opts, key=len)), option.help or ""
    if option.is_flag:
        return names, text
    choices = getattr(option.type, "choices", ())
    default = "" if option.default is None else f" The default is {option.default}."
    return f"{names} {option.metavar or '|'.join(choices) or 'VALUE'}", text + default


def write_help(command: TyperCommand | TyperGroup, ctx: Any, formatter: Any) -> None:
    command.format_usage(ctx, formatter)
    blocks = [_filled(text, formatter.width) for text in str(command.help).split("\n\n")]
    blocks.insert(1, f"Examples:\n{textwrap.indent(examples(command), '  ')}")
    for heading, rows in sections(command).items():
        blocks.append("\n".join([f"{heading}:", *_definitions(rows, formatter.width)]))
    formatter.write("".join(f"\n{block}\n" for block in blocks))


def _definitions(rows: Rows, width: int) -> Iterator[str]:
    """Yield each term with its text beside it, or under it if the term is long."""
    term_width = max((len(term) for term, _ in rows if len(term) <= _LONGEST_TERM), default=2)
    for term, text in rows:
        paragraph = _filled(text, width, margin=" " * (term_width + 4))
        if len(term) > term_width:
            yield f"  {term}\n{paragraph}"
        else:
            yield f"  {term:{term_width}}  {paragraph.lstrip()}"


def _filled(text: str, width: int, margin: str = "") -> str:
    # typer's own formatter breaks lines inside option names, at their hyphens.
    return textwrap.indent(textwrap.fill(text, width - len(margin), break_on_hyphens=False), margin)
