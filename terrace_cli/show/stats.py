"""The player's results, summed up by game."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from terrace_cli.game.ending import Status
from terrace_cli.game.games import game_title
from terrace_cli.game.record import Result
from terrace_cli.show.style import Style
from terrace_cli.show.table import draw_table

_HEADINGS = ("played", "won", "share", "helped", "streak", "longest", "best", "unfinished")
_HELPED_NOTE = '"helped" counts the wins that used solve, review or hint --peek.'


def stats_text(results: Iterable[Result], style: Style) -> str:
    """A row for each game, from `results` in the order in which they came about."""
    by_game = groupby(sorted(results, key=_title), key=_title)
    rows = {title: _figures(list(games)) for title, games in by_game}
    if not rows:
        return 'No games yet. "terrace play" starts one.'
    lines = draw_table(
        ("game", *_HEADINGS), ([title, *row] for title, row in rows.items()), _HEADINGS
    )
    if style.plain or len(lines[0]) > style.width:
        lines = [style.sentence(_in_words(title, figures)) for title, figures in rows.items()]
    return "\n".join([*lines, "", style.sentence(_HELPED_NOTE)])


def _title(result: Result) -> str:
    # Puzzles and changed rules have other odds, and would blur the game's own figures.
    return game_title(result.game, result.rules) + (" puzzles" if result.midgame else "")


def _figures(results: Sequence[Result]) -> list[str]:
    finished = [result for result in results if result.status is not Status.PLAYING]
    wins = [result for result in finished if result.status is Status.WON]
    streaks = [0]
    for result in finished:
        streaks.append(streaks[-1] + 1 if result.status is Status.WON else 0)
    figures = (
        len(finished),
        len(wins),
        f"{len(wins) / len(finished):.0%}" if finished else "-",
        sum(win.helped for win in wins),
        streaks[-1],
        max(streaks),
        max((result.score for result in finished), default="-"),
        len(results) - len(finished),
    )
    return list(map(str, figures))


def _in_words(title: str, figures: Sequence[str]) -> str:
    named = zip(_HEADINGS, figures, strict=True)
    return f"{title}: {', '.join(f'{name} {figure}' for name, figure in named if figure != '-')}."
