"""The player's results, summed up by game."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from terrace_cli.game.rules.games import game_title
from terrace_cli.show.columns import draw_table
from terrace_cli.show.style import Style
from terrace_cli.storage.results import Result, Totals

_HELPED_NOTE = (
    '"helped" counts wins with help from the solver or a record, or after an undone loss. '
    "Neither those nor wins with a hint set a record."
)


def stats_text(results: Iterable[Result], style: Style) -> str:
    """Return the tables for `results`, which are in the order in which they came about."""
    by_title = {_title(games[0]): Totals.of(games) for games in _by_game(results)}
    if not by_title:
        return 'No games yet. "terrace play" starts one.'
    counts = [{"game": title, **_counts(totals)} for title, totals in by_title.items()]
    times = [
        {"game": title, **_times(totals)}
        for title, totals in by_title.items()
        if any(_times(totals).values())
    ]
    tables = [figures_text(rows, style, words=["game"]) for rows in (counts, times) if rows]
    return "\n\n".join([*tables, style.sentence(_HELPED_NOTE)])


def stats_json(results: Iterable[Result]) -> list[dict[str, object]]:
    return [
        {
            "game": games[0].game,
            "rules": games[0].changed_rules,
            "midgame": games[0].midgame,
            **Totals.of(games)._asdict(),
        }
        for games in _by_game(results)
    ]


def duration(seconds: int | None) -> str | None:
    """Return a time as a clock shows it: 4:05, or 1:04:05."""
    if seconds is None:
        return None
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def figures_text(
    rows: Sequence[Mapping[str, object]],
    style: Style,
    words: Collection[str],
    *,
    may_overflow: bool = False,
) -> str:
    """Return a table or, where that does not suit, a sentence a row. None is a figure not known."""
    headings = list(rows[0])
    cells = (["-" if cell is None else str(cell) for cell in row.values()] for row in rows)
    lines = draw_table(headings, cells, set(headings) - set(words))
    if style.plain or (len(lines[0]) > style.width and not may_overflow):
        lines = [style.sentence(_in_words(row)) for row in rows]
    return "\n".join(lines)


def _in_words(row: Mapping[str, object]) -> str:
    (_, title), *figures = row.items()
    known = (f"{name} {figure}" for name, figure in figures if figure is not None)
    return f"{title}: {', '.join(known)}."


def _by_game(results: Iterable[Result]) -> list[list[Result]]:
    categories = defaultdict(list)
    for result in results:
        categories[result.category].append(result)
    return sorted(categories.values(), key=lambda games: _title(games[0]))


def _title(result: Result) -> str:
    return game_title(result.game, result.rules) + (" puzzles" if result.midgame else "")


def _counts(totals: Totals) -> dict[str, object]:
    names = "played", "won", "share", "helped", "streak", "longest", "best", "unfinished"
    share = None if totals.share is None else f"{totals.share:.0%}"
    return {name: getattr(totals, name) for name in names} | {"share": share}


def _times(totals: Totals) -> dict[str, object]:
    return {
        "time": duration(totals.seconds),
        "average": duration(totals.average_seconds),
        "fastest win": duration(totals.fastest_seconds),
        "fewest moves": totals.fewest_moves,
        "hints": totals.hints,
    }
