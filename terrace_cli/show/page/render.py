"""Filling a page's template."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from terrace_cli.game.cards import FACE_DOWN, PACK, in_words
from terrace_cli.game.record import Record
from terrace_cli.game.rules import Rules
from terrace_cli.game.rules.games import game_title
from terrace_cli.show.board.picture import card_symbols, picture, stock_as_drawn
from terrace_cli.show.page.frames import Line, script_data
from terrace_cli.show.page.words import without_notation
from terrace_cli.show.rules import rule_topics
from terrace_cli.text import printable, printable_lines

_FEWEST_COLUMNS = 7
_MOST_COLUMNS_ON_A_PHONE = 10
_WRAPPED_COLUMNS = 8
_CARD_NAMES = {card.text: in_words(card) for card in PACK} | {FACE_DOWN.text: "face-down card"}


def render(template: str, record: Record, lines: Sequence[Line], **values: object) -> str:
    """Return the page that `template` makes of `lines`, of which the first is the game itself."""
    deal, start = record.deal, lines[0].frames[0].view
    game = game_title(deal.game, start.rules)
    views = [frame.view for line in lines for frame in line.frames]
    return (
        _templates()
        .get_template(template)
        .render(
            title=printable(deal.title or game),
            game=game if deal.title else None,
            # A seed names every card of its deal, the hidden ones too.
            seed=None if record.end.view.unseen else deal.seed,
            notes=printable_lines(deal.notes or ""),
            start=start,
            columns=_columns(start.rules),
            tallest_pile=max(len(pile) for view in views for pile in view.tableau),
            longest_fan=max(len(pile) for v in views for pile in (stock_as_drawn(v), v.waste)),
            rule_topics=rule_topics(start.rules),
            frames=lines[0].frames,
            card_symbols=card_symbols(),
            still_picture=picture(start),
            data={"lines": script_data(lines), "names": _CARD_NAMES},
            **values,
        )
    )


def _columns(rules: Rules) -> dict[str, int]:
    """Return how many cards lie side by side on a wide screen, and on a narrow one."""
    wide = max(rules.piles, rules.foundation_count, _FEWEST_COLUMNS)
    return {"wide": wide, "narrow": wide if wide <= _MOST_COLUMNS_ON_A_PHONE else _WRAPPED_COLUMNS}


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
    templates.globals["embed"] = _embed
    templates.filters["without_notation"] = without_notation
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return templates


def _embed(name: str) -> Markup:
    """Return a stylesheet or a script as an element, so that the page needs no other file."""
    text = files(__package__).joinpath("templates", name).read_text("utf-8")
    if name.endswith(".css"):
        return Markup(f"<style>\n{text}</style>")
    return Markup(f'<script type="module">\n{text}</script>')
