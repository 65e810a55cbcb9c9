"""`terrace stats`"""

from terrace_cli.cli import console, options
from terrace_cli.play.storage.statistics import read_results, results_file
from terrace_cli.text import plural, printable_path


def stats(format: options.Format = options.OutputFormat.TEXT, plain: options.Plain = False) -> None:
    """Show your games, wins, streaks, best scores and times.

    Only games played at a terminal count. Each counts once, by its last status, and unfinished
    games are counted apart.

    Examples:
        terrace stats
        terrace stats --format json
    """
    from terrace_cli.show.stats import stats_json, stats_text

    results = read_results()
    if format is options.OutputFormat.JSON:
        console.write_json(stats_json(results.by_game_id.values()))
    else:
        style = options.chosen_style(options.ColorMode.NEVER, plain=plain)
        console.write(stats_text(results.by_game_id.values(), style))
    left_out = {"that cannot be read": results.damaged, "from a newer release": results.newer}
    for cause, count in left_out.items():
        if count:
            place = printable_path(results_file())
            console.notice(f"{place}: left out {plural(count, 'line')} {cause}")
