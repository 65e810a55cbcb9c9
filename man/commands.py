"""Section 1: the program and its commands, from what typer knows of them."""

from collections.abc import Iterator

from typer.core import TyperCommand, TyperGroup

from man.roff import definitions, example, page, paragraphs, section
from terrace_cli.cli.app import build_program
from terrace_cli.cli.help import arguments, examples, operand, sections, summary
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
    others = [f"terrace-{name}(1)" for name in program.commands]
    yield "terrace.1", _page("terrace", program, [], others)
    for name, command in program.commands.items():
        assert isinstance(command, TyperCommand)
        extra = [_prompt_section()] if name == "play" else []
        yield f"terrace-{name}.1", _page(f"terrace {name}", command, extra, ["terrace(1)"])


def _page(usage: str, command: Command, extra: list[str], see_also: list[str]) -> str:
    purpose = summary(command).removesuffix(".")
    is_program = isinstance(command, TyperGroup)
    operands = ["COMMAND [ARGS]..."] if is_program else map(operand, arguments(command))
    groups = [
        section(heading, definitions(rows), macro=".SS")
        for heading, rows in sections(command).items()
    ]
    return page(
        usage.replace(" ", "-"),
        1,
        purpose[0].lower() + purpose[1:],
        section("SYNOPSIS", example(" ".join([usage, "[OPTIONS]", *operands]))),
        section("EXAMPLES", example(examples(command))),
        section("DESCRIPTION", paragraphs(str(command.help))),
        section("COMMANDS AND OPTIONS" if is_program else "OPTIONS", *groups),
        *extra,
        section("ENVIRONMENT", definitions(ENVIRONMENT.items())),
        section("EXIT STATUS", definitions(EXIT_STATUS.items())),
        see_also=[*see_also, "terrace(5)", "terrace(6)"],
    )


def _prompt_section() -> str:
    rows = ((", ".join([c.usage, *c.aliases]), c.summary) for c in PROMPT_COMMANDS)
    moves = "Type a move in the notation of terrace(5), or several with commas between them, or:"
    return section("AT THE PROMPT", paragraphs(moves), definitions(rows))
