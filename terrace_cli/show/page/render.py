"""Filling a page's template."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from terrace_cli.files.syntax.emit import json_value
from terrace_cli.game.record import Deal
from terrace_cli.game.rules.games import game_title
from terrace_cli.show.board.picture import card_symbols, picture
from terrace_cli.show.page.diagrams import DiagramLine
from terrace_cli.show.page.room import table_room
from terrace_cli.show.page.script_data import ScriptData, has_chain_marks
from terrace_cli.show.rules import rule_topics
from terrace_cli.text import printable, printable_text

_IMPORT = re.compile(r"^import [^;]*;\n", re.MULTILINE)


class Neighbours(NamedTuple):
    """The addresses that a page of a site links to."""

    contents: str
    previous: str | None
    next: str | None


class Credits(NamedTuple):
    author: str
    date: str


def credits_of(deal: Deal) -> Credits:
    values = (json_value(dict(deal.extras).get(key, "null")) for key in Credits._fields)
    texts = ("" if value is None else " ".join(str(value).split()) for value in values)
    return Credits(*map(printable, texts))


def render(
    template: str,
    deal: Deal,
    lines: Sequence[DiagramLine],
    script: ScriptData,
    neighbours: Neighbours | None,
    /,
    **values: object,
) -> str:
    """Return the page that `template` makes of `lines`, of which the first is the game itself."""
    start = lines[0].diagrams[0].view
    game = game_title(deal.game, start.rules)
    script.add_lines(lines)
    return fill(
        template,
        title=printable(deal.title or game),
        game=game,
        credits=credits_of(deal),
        notes=printable_text(deal.notes),
        neighbours=neighbours,
        start=start,
        room=table_room(script.views, favours_talon=len(lines[0].diagrams) == 1),
        has_chains=has_chain_marks(start),
        rule_topics=rule_topics(start.rules),
        still_picture=picture(start),
        data=script.data,
        **values,
    )


def fill(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.globals.update(styles=_styles, scripts=_scripts, card_symbols=card_symbols())
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return templates


def _styles(names: Sequence[str]) -> Markup:
    """Return stylesheets as one element, so that the page needs no other file."""
    text = "\n".join(_read("styles", f"{name}.css") for name in names)
    return Markup(f"<style>\n{text}</style>")


def _scripts(names: Sequence[str]) -> Markup:
    """Return modules as one element. They then share a scope, and so need no imports."""
    text = "\n".join(_IMPORT.sub("", _read("scripts", f"{name}.js")) for name in names)
    return Markup(f'<script type="module">\n{text}</script>')


def _read(folder: str, name: str) -> str:
    return files(__package__).joinpath("templates", folder, name).read_text("utf-8")
