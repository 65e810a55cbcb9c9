"""A hint with its chances, in words and in JSON."""

from math import ceil

from terrace_cli.coach.answers import Advice, Chance, Choice
from terrace_cli.game.cards import RANKS
from terrace_cli.game.moves import FOUNDATION
from terrace_cli.game.position import View
from terrace_cli.show.board.narration import move_words
from terrace_cli.show.coach.phrasing import phrase, with_cards_in_sight
from terrace_cli.show.style import Style
from terrace_cli.text import capitalized

ROUGH = "rough, under these rules"
DIGITS = 4  # of a chance in JSON and in the Python API


def shown_value(chance: Chance) -> float:
    """Return a chance in whole points, or in fives where its margin is five or more."""
    return round(chance.value * 100 / _step(chance)) * _step(chance) / 100


def percent(chance: Chance) -> str:
    """Return a chance without its margin: "65%". Only a proven one reads 0% or 100%."""
    shown = shown_value(chance)
    if chance.is_proven or 0 < shown < 1:
        return f"{shown:.0%}"
    return f"over {100 - _step(chance)}%" if shown else f"under {_step(chance)}%"


def _step(chance: Chance) -> int:
    return 5 if margin_points(chance.margin) >= 5 else 1


def margin_points(margin: float) -> int:
    """Return a margin in whole points, rounded up so that it claims no more than is known."""
    return ceil(round(margin * 100, 2))


def points_range(value: float, margin: float) -> tuple[int, int]:
    """Return the ends of a figure's margin in whole points, kept within 0 to 100."""
    middle, reach = round(value * 100), margin_points(margin)
    return max(middle - reach, 0), min(middle + reach, 100)


def chance_text(chance: Chance) -> str:
    """Return a proven chance as "100%", and any other with its range: "about 65% (58% to 72%)".

    A chance that would round to 0% or 100% is given as its range alone.
    """
    if not chance.margin:
        return percent(chance)
    span = "{}% to {}%".format(*points_range(*chance))
    return f"about {percent(chance)} ({span})" if 0 < shown_value(chance) < 1 else span


def rounded(chance: float | None) -> float | None:
    """Return a figure that may be unknown, as JSON gives it."""
    return chance and round(chance, DIGITS)


def chance_json(chance: Chance) -> dict[str, object]:
    return {"chance": round(chance.value, DIGITS), "margin": round(chance.margin, DIGITS)}


def advice_text(advice: Advice, view: View, style: Style, keys: str = "") -> str:
    """Return a hint, its chance and any table of moves. `keys` make the move at a prompt."""
    move, why = advice.hint.move, phrase(advice.hint.why)
    text = f"{capitalized(move_words(move))} {why}." if move else f"No hint: {why}."
    if keys:
        text += f' Type "{keys}".'
    if move:
        note = f" ({ROUGH})" if advice.is_rough else ""
        text += f"\nChance of winning: {chance_text(advice.chance)}{note}."
    table = _choice_lines(advice.choices, view, style) if advice.choices else []
    return "\n".join([with_cards_in_sight(text, advice.hint.why, view, style), *table])


def advice_json(advice: Advice) -> dict[str, object]:
    move, why = advice.hint.move, phrase(advice.hint.why)
    found = {"move": move and str(move), "why": why, **chance_json(advice.chance)}
    if advice.is_rough:
        found["rough"] = True
    if advice.choices is not None:
        found["moves"] = list(map(_choice_json, advice.choices))
    return found


def _choice_json(choice: Choice) -> dict[str, object]:
    found = {"move": str(choice.move), **chance_json(choice.chance)}
    return found | {"verdict": choice.verdict.value} if choice.verdict else found


def _choice_lines(choices: tuple[Choice, ...], view: View, style: Style) -> list[str]:
    from terrace_cli.show.columns import draw_table

    columns = {
        "move": [style.sentence(move_words(choice.move)) for choice in choices],
        "type": [str(choice.move) for choice in choices],
        "base": [_base_of(choice) if view.base is None else "" for choice in choices],
        "chance": [percent(choice.chance) for choice in choices],
        "range": [_range_cell(choice.chance) for choice in choices],
        "solver": [choice.verdict or "" for choice in choices],
    }
    used = {name: cells for name, cells in columns.items() if any(cells)}
    cells = zip(*used.values(), strict=True)
    heading, *rows = draw_table(list(used), cells, numeric=["chance", "range"])
    return ["", f"  {style.bold(heading)}", *(f"  {row}" for row in rows)]


def _range_cell(chance: Chance) -> str:
    return "{}-{}".format(*points_range(*chance)) if chance.margin else ""


def _base_of(choice: Choice) -> str:
    card, _, target = choice.move
    return RANKS[card.rank] if card and target == FOUNDATION else ""
