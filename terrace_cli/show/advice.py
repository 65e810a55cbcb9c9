"""A hint with its chances, in words and in JSON."""

from terrace_cli.game.cards import RANKS
from terrace_cli.game.moves import FOUNDATION
from terrace_cli.game.position import View
from terrace_cli.show.style import Style
from terrace_cli.solver.coach import Advice, Choice

ROUGH = "rough, under these rules"
DIGITS = 4  # of a chance in JSON


def percent(chance: float) -> str:
    """Only a certainty is rounded to 0% or 100%."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def advice_text(advice: Advice, view: View, style: Style, keys: str = "") -> str:
    """`keys` are those that make the move at a prompt."""
    move, why = advice.hint.move, advice.hint.why
    lines = [f"{move or 'No hint'}: {why}." + f' Type "{keys}".' * bool(keys)]
    if move:
        lines.append(
            f"Chance of winning: {percent(advice.chance)}{f' ({ROUGH})' * advice.is_rough}."
        )
    table = _choice_lines(advice.choices, view, style) if advice.choices else []
    return "\n".join([style.sentence("\n".join(lines)), *table])


def advice_json(advice: Advice) -> dict[str, object]:
    move = advice.hint.move
    answer = {"move": move and str(move), "why": advice.hint.why}
    found: dict[str, object] = {**answer, "chance": round(advice.chance, DIGITS)}
    if advice.is_rough:
        found["rough"] = True
    if advice.choices is not None:
        found["moves"] = list(map(_choice_json, advice.choices))
    return found


def _choice_json(choice: Choice) -> dict[str, object]:
    found = {"move": str(choice.move), "chance": round(choice.chance, DIGITS)}
    return found | {"verdict": choice.verdict.value} if choice.verdict else found


def _choice_lines(choices: tuple[Choice, ...], view: View, style: Style) -> list[str]:
    from terrace_cli.show.columns import draw_table

    columns = {
        "move": [str(choice.move) for choice in choices],
        "base": [_base_of(choice) if view.base is None else "" for choice in choices],
        "chance": [percent(choice.chance) for choice in choices],
        "solver": [choice.verdict or "" for choice in choices],
    }
    used = {name: cells for name, cells in columns.items() if any(cells)}
    heading, *rows = draw_table(list(used), zip(*used.values(), strict=True), numeric=["chance"])
    return ["", f"  {style.bold(heading)}", *(f"  {row}" for row in rows)]


def _base_of(choice: Choice) -> str:
    card, _, target = choice.move
    return RANKS[card.rank] if card and target == FOUNDATION else ""
