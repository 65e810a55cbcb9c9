"""The commands that consult the solver. It is imported only when one of them is typed."""

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import UnreadableMoveError
from terrace_cli.game.words import quoted
from terrace_cli.play.completion import fewest_keys
from terrace_cli.play.table import Table


def hint(table: Table, argument: str) -> str:
    from terrace_cli.show.answers import hint_text
    from terrace_cli.solver import hint as hints

    if argument.lower().lstrip("-") not in ("", "peek"):
        raise UnreadableMoveError(f'hint takes only "--peek", not {quoted(argument)}')
    position = table.session.position
    if argument:
        table.on_search()
    found = hints.peek(position) if argument else hints.hint(position)
    text = hint_text(found)
    if found.move:
        text += f' Type "{fewest_keys(position, found.move)}".'
    return _as_help(table, text) if argument else table.style.sentence(text)


def solve(table: Table) -> str:
    from terrace_cli.show.answers import solution_text
    from terrace_cli.solver.answers import SOLVER_BUDGET
    from terrace_cli.solver.solve import solve

    table.on_search()
    solution = solve(table.session.position)
    return _as_help(table, solution_text(solution, SOLVER_BUDGET, table.style.width - 1))


def review(table: Table) -> str:
    from terrace_cli.show.answers import review_text
    from terrace_cli.solver.answers import SOLVER_BUDGET
    from terrace_cli.solver.review import review

    table.on_search()
    found = review(table.session.record)
    text = review_text(found, SOLVER_BUDGET)
    if found.move_number:
        back = len(table.session.moves) - found.move_number + 1
        text += f'\n"undo {back}" returns to the position before it.'
    return _as_help(table, text)


def _as_help(table: Table, text: str) -> str:
    """Hand over what the solver found with every card known, which marks a game not yet won."""
    session = table.session
    if not session.helped and session.position.status is not Status.WON:
        session.helped = True
        text += "\nA win of this game will count as one with the solver's help."
    return table.style.sentence(text)
