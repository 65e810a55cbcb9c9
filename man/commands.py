"""Section 1: the program and its commands, from what typer knows of them."""

from collections.abc import Iterator

from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from man.roff import definitions, example, page, paragraphs, section
from terrace_cli.cli.app import build_program
from terrace_cli.play.commands import COMMANDS as PROMPT_COMMANDS

Command = TyperGroup | TyperCommand

EXIT_STATUS = {
    "0": "Success.",
    "1": "A file is missing or faulty, an output cannot be written or exists already, "
    "a move was refused, or an expectation did not hold.",
    "2": "The command line is wrong, as with an unknown game, rule or option.",
    "130": "Interrupted.",
}
ENVIRONMENT = {
    "TERRACE_HOME": "The directory for saved games, statistics and the prompt's history. "
    "Without it they go to the platform's directory for user data.",
    "NO_COLOR": "If set and not empty, turns colour off, unless --color always is given.",
    "FORCE_COLOR": "If set and not empty, turns colour on in a pipe too, unless NO_COLOR is set.",
    "GITHUB_WORKSPACE": "Where validate --format github counts its paths from.",
    "TERM": "The value dumb acts as --plain.",
    "COLUMNS": "The width to draw for, in place of the terminal's.",
}


def command_pages() -> Iterator[tuple[str, str]]:
    program = build_program()
    names = list(program.commands)
    listing = definitions((name, _summary(c.help)) for name, c in program.commands.items())
    others = [f"terrace-{name}(1)" for name in names]
    yield "terrace.1", _page("terrace", program, [section("COMMANDS", listing)], others)
    for name, command in program.commands.items():
        assert isinstance(command, TyperCommand)
        extra = [_prompt_section()] if name == "play" else []
        yield f"terrace-{name}.1", _page(f"terrace {name}", command, extra, ["terrace(1)"])


def _page(usage: str, command: Command, extra: list[str], see_also: list[str]) -> str:
    summary = _summary(command.help).removesuffix(".")
    arguments = [param for param in command.params if isinstance(param, TyperArgument)]
    options = [p for p in command.params if isinstance(p, TyperOption) and not p.hidden]
    operands = (
        ["COMMAND [ARGS]..."] if isinstance(command, TyperGroup) else map(_operand, arguments)
    )
    rows = [*((_operand(a), a.help or "") for a in arguments), *map(_option, options)]
    _, examples = (command.epilog or "").split(":\n", 1)
    return page(
        usage.replace(" ", "-"),
        1,
        summary[0].lower() + summary[1:],
        section("SYNOPSIS", example(" ".join([usage, "[OPTIONS]", *operands]))),
        section("DESCRIPTION", paragraphs(command.help or "")),
        section("OPTIONS", definitions([*rows, ("-h, --help", "Show a short help.")])),
        *extra,
        section("ENVIRONMENT", definitions(ENVIRONMENT.items())),
        section("EXIT STATUS", definitions(EXIT_STATUS.items())),
        section("EXAMPLES", example(examples)),
        see_also=[*see_also, "terrace(5)", "terrace(6)"],
    )


def _summary(description: str | None) -> str:
    return (description or "").split("\n\n")[0]


def _operand(argument: TyperArgument) -> str:
    name = argument.human_readable_name.strip("[]")
    return name if argument.required else f"[{name}]"


def _option(option: TyperOption) -> tuple[str, str]:
    names = ", ".join(sorted(option.opts, key=len))
    if option.is_flag:
        return names, option.help or ""
    value = option.metavar or "|".join(getattr(option.type, "choices", ["VALUE"]))
    default = "" if option.default is None else f" The default is {option.default}."
    return f"{names} {value}", f"{option.help}{default}"


def _prompt_section() -> str:
    rows = (
        (", ".join([f"{c.name} {c.argument}".strip(), *c.aliases]), c.summary)
        for c in PROMPT_COMMANDS
    )
    moves = "Type a move in the notation of terrace(5), or several with commas between them, or:"
    return section("AT THE PROMPT", paragraphs(moves), definitions(rows))
