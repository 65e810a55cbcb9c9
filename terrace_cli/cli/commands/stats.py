"""`terrace stats`"""

from functools import partial
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.completion import complete_game
from terrace_cli.cli.progress import progress_bar
from terrace_cli.coach.answers import ProgressBar, no_progress_bar
from terrace_cli.play.saving.reviews import new_analysis
from terrace_cli.show.stats import stats_json, stats_text
from terrace_cli.storage.history import History
from terrace_cli.storage.saves import SavedGames
from terrace_cli.text import plural

OnlyGame = Annotated[
    str | None,
    typer.Option("--game", metavar="NAME", autocompletion=complete_game, help="Only this game."),
]


def stats(
    *,
    skill: Annotated[
        bool, typer.Option("--skill", help="Show how well you play, from reviews of your games.")
    ] = False,
    game: OnlyGame = None,
    jobs: options.Jobs = None,
    format: options.Format = options.OutputFormat.TEXT,
) -> None:
    """Show your games, wins, streaks and times, or your skill.

    Only games played at a terminal count. Each counts once, by its last status, and unfinished
    games are counted apart.

    --skill shows the chance that you throw away in a game, beside the casual and the fair player's;
    your luck; the trend; and your commonest kinds of mistake, each with its lesson. It first
    reviews the games that have no review, newest first, and Ctrl-C then shows what is known so far.

    Examples:
        terrace stats
        terrace stats --skill --game wood
        terrace stats --format json
    """
    as_json = format is options.OutputFormat.JSON
    if skill:
        _write_skill(read_history(options.chosen_game(game), jobs), as_json=as_json)
    else:
        options.warn_no_effect("without --skill", jobs=jobs)
        _write_results(options.chosen_game(game), as_json=as_json)


def read_history(game: str | None, jobs: int | None, bar: ProgressBar = no_progress_bar) -> History:
    return History(game, console.notice, partial(new_analysis, progress_bar=bar, jobs=jobs))


def _write_results(game: str | None, *, as_json: bool) -> None:
    saved = SavedGames(game, console.notice)
    saved.check_marks()
    results = saved.results().values()
    if as_json:
        console.write_json(stats_json(results))
    else:
        console.write(stats_text(results, console.style()))


def _write_skill(history: History, *, as_json: bool) -> None:
    try:
        if games := history.lacking_figures():
            console.notice(f"Reviewing {plural(len(games), 'game')}; Ctrl-C shows what is known.")
            with progress_bar(len(games), "game") as show:
                for count, game in enumerate(games, 1):
                    history.add_figures(game)
                    show(count)
    except KeyboardInterrupt:
        _write_reviewed(history, as_json=as_json)
        raise
    _write_reviewed(history, as_json=as_json)


def _write_reviewed(history: History, *, as_json: bool) -> None:
    from terrace_cli.course.catalogue import lesson_covering
    from terrace_cli.show.coach.skill import skill_json, skill_text

    def lesson_for(code: str) -> str:
        return lesson_covering(code).name

    if as_json:
        console.write_json(skill_json(history.skills(), lesson_for))
    else:
        console.write_paged(skill_text(history.skills(), lesson_for, console.style()))
