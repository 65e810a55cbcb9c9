"""The handling of options that all commands share: repeats, sets of options, --out and --format."""

import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from typing import Any

import typer
from typer.core import TyperCommand, TyperOption

from terrace_cli.cli import console
from terrace_cli.cli.console import Display
from terrace_cli.cli.help import write_help
from terrace_cli.cli.options import warn_no_effect
from terrace_cli.errors import TerraceError
from terrace_cli.text import quoted

# In these, --format is for standard output, and --out names a second file with its own format.
_OUT_IS_A_SECOND_FILE = ("solve", "survey")


class TerraceCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:  # Tab was pressed, and the line is unfinished
            return super().parse_args(ctx, args)
        given = self._given_values(ctx, args)
        rest = super().parse_args(ctx, args)
        for option, values in given.items():
            if not option.multiple and len(set(values)) > 1:
                _warn_of_repeat(option, values)
        if {"out", "format"} <= ctx.params.keys() and self.name not in _OUT_IS_A_SECOND_FILE:
            self._apply_output_options(ctx, any(option.name == "format" for option in given))
        return rest

    def _given_values(self, ctx: Any, args: list[str]) -> dict[TyperOption, list[str | bool]]:
        """Return every value that each option was given. Typer itself keeps only the last."""
        collecting = copy(self)
        collecting.params = [copy(param) for param in self.params]
        for param in collecting.params:
            param.multiple = True
        values, _, _ = collecting.make_parser(ctx).parse_args(list(args))
        options = [param for param in self.params if isinstance(param, TyperOption)]
        return {option: values[option.name] for option in options if option.name in values}

    def _apply_output_options(self, ctx: Any, is_format_given: bool) -> None:
        """Let --out and --open choose the format, and warn of a --force with nothing to replace."""
        from terrace_cli.cli.outputs import chosen_format  # commands without --out start sooner

        values = ctx.params
        out, open_page = values["out"], values.get("open_page", False)
        if out is None or str(out) == "-":
            warn_no_effect("without a file for --out", force=values.get("force"))
        if not is_format_given:
            option: Any = next(param for param in self.params if param.name == "format")
            values["format"] = chosen_format(out, open_page, option.type.choices, option.default)
        if open_page and values["format"] != "html":
            ctx.fail(f"--open shows a web page, so the format cannot be {values['format']}")

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except typer.BadParameter as error:
            if error.param_hint:
                raise
            ctx.fail(error.message)  # typer would call options that clash an "Invalid value"

    def format_help(self, ctx: Any, formatter: Any) -> None:
        write_help(self, ctx, formatter)

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        # From 0.28, typer puts braces round an argument that is required.
        return [piece.strip("{}") for piece in super().collect_usage_pieces(ctx)]


def _warn_of_repeat(option: TyperOption, values: list[str | bool]) -> None:
    name, last = option.opts[0], values[-1]
    if isinstance(last, bool):
        problem = f"{name} and {option.secondary_opts[0]} were both given"
        counted = name if last else option.secondary_opts[0]
    else:
        problem, counted = f"{name} was given more than once", quoted(last)
    console.warn(f"{problem}; only the last, {counted}, counts")


def _with_preference(display: Display) -> Display:
    """Return `display` with the `plain` of a person's preferences, unless a flag has set it."""
    if display.plain is not None or not (sys.stdin.isatty() and sys.stdout.isatty()):
        return display
    from terrace_cli.storage.preferences import read_preferences

    with suppress(TerraceError):  # the commands that play report a faulty file
        return display._replace(plain=read_preferences().plain)
    return display


def with_option_sets(function: Callable[..., None]) -> Callable[..., None]:
    """Return `function` as typer needs it, with a parameter for each option.

    A parameter whose type is a `NamedTuple` stands for the options that are the tuple's fields.
    Every command also gets those of `Display`. A command's own parameter replaces the definition
    of a field of the same name, and both get the value.
    """
    own = inspect.signature(function).parameters
    option_sets: dict[str, Any] = {
        name: parameter.annotation
        for name, parameter in own.items()
        if isinstance(parameter.annotation, type) and issubclass(parameter.annotation, tuple)
    }
    parameters: dict[str, inspect.Parameter] = {}
    for name, parameter in own.items():
        if name in option_sets:
            parameters |= inspect.signature(option_sets[name]).parameters
        else:
            parameters[name] = parameter
    parameters |= inspect.signature(Display).parameters
    parameters |= {name: own[name] for name in own if name not in option_sets}

    def command(**values: Any) -> None:
        def gathered(option_set: Any) -> Any:
            return option_set._make(values[field] for field in option_set._fields)

        display = gathered(Display)
        console.set_display(display if values.get("screen") else _with_preference(display))
        values |= {name: gathered(option_set) for name, option_set in option_sets.items()}
        function(**{name: values[name] for name in own})

    keywords = [each.replace(kind=each.KEYWORD_ONLY) for each in parameters.values()]
    command.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
    return command
