"""The player's results, summed up by game."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from terrace_cli.game.ending import Status
from terrace_cli.game.record import Result
from terrace_cli.game.rules.games import GAMES, game_title
from terrace_cli.show.columns import draw_table
from terrace_cli.show.style import Style

_HELPED_NOTE = (
    '"helped" counts wins with help from the solver or a record, or after an undone loss.'
)


class Summary(NamedTuple):
    """One game's figures. The fastest win and the fewest moves are of wins without help."""

    played: int
    won: int
    share: float | None
    helped: int
    streak: int
    longest: int
    best: int | None
    unfinished: int
    seconds: int | None
    average_seconds: int | None
    fastest_seconds: int | None
    fewest_moves: int | None


def stats_text(results: Iterable[Result], style: Style) -> str:
    """Return the tables for `results`, which are in the order in which they came about."""
    summaries = {_title(games[0]): _summary(games) for games in _by_game(results)}
    if not summaries:
        return 'No games yet. "terrace play" starts one.'
    counts = [{"game": title, **_counts(summary)} for title, summary in summaries.items()]
    times = [
        {"game": title, **_times(summary)}
        for title, summary in summaries.items()
        if any(_times(summary).values())
    ]
    tables = [figures_text(rows, style, words=["game"]) for rows in (counts, times) if rows]
    return "\n\n".join([*tables, style.sentence(_HELPED_NOTE)])


def stats_json(results: Iterable[Result]) -> list[dict[str, object]]:
    return [
        {
            "game": games[0].game,
            "rules": games[0].rules.changes_from(GAMES[games[0].game]),
            "midgame": games[0].midgame,
            **_summary(games)._asdict(),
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
    return [list(games) for _, games in groupby(sorted(results, key=_title), key=_title)]


def _title(result: Result) -> str:
    # Puzzles and changed rules have other odds, and would blur the game's own figures.
    return game_title(result.game, result.rules) + (" puzzles" if result.midgame else "")


def _summary(results: Sequence[Result]) -> Summary:
    finished = [result for result in results if result.status is not Status.PLAYING]
    wins = [result for result in finished if result.status is Status.WON]
    unaided = [win for win in wins if not win.helped]
    times = [result.seconds for result in finished if result.seconds is not None]
    own = [result for result in finished if not result.from_record]
    streaks = [0]
    for result in own:
        streaks.append(streaks[-1] + 1 if result.status is Status.WON else 0)
    return Summary(
        played=len(finished),
        won=len(wins),
        share=len(wins) / len(finished) if finished else None,
        helped=len(wins) - len(unaided),
        streak=streaks[-1],
        longest=max(streaks),
        best=max((result.score for result in own), default=None),
        unfinished=len(results) - len(finished),
        seconds=sum(times) if times else None,
        average_seconds=sum(times) // len(times) if times else None,
        fastest_seconds=_least(win.seconds for win in unaided),
        fewest_moves=_least(win.moves for win in unaided),
    )


def _least(figures: Iterable[int | None]) -> int | None:
    return min((figure for figure in figures if figure is not None), default=None)


def _counts(summary: Summary) -> dict[str, object]:
    names = "played", "won", "share", "helped", "streak", "longest", "best", "unfinished"
    share = None if summary.share is None else f"{summary.share:.0%}"
    return {name: getattr(summary, name) for name in names} | {"share": share}


def _times(summary: Summary) -> dict[str, object]:
    return {
        "time": duration(summary.seconds),
        "average": duration(summary.average_seconds),
        "fastest win": duration(summary.fastest_seconds),
        "fewest moves": summary.fewest_moves,
    }
