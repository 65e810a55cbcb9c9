"""`terrace stats`"""

from terrace_cli.cli import console, options
from terrace_cli.play.storage.database import reading
from terrace_cli.play.storage.migration import earlier_log, log_file
from terrace_cli.play.storage.results import all_results
from terrace_cli.show.stats import stats_json, stats_text
from terrace_cli.text import plural, printable_path


def stats(format: options.Format = options.OutputFormat.TEXT) -> None:
    """Show your games, wins, streaks, best scores and times.

    Only games played at a terminal count. Each counts once, by its last status, and unfinished
    games are counted apart.

    Examples:
        terrace stats
        terrace stats --format json
    """
    with reading() as database:
        results, log = all_results(database).values(), earlier_log(database)
    if format is options.OutputFormat.JSON:
        console.write_json(stats_json(results))
    else:
        console.write(stats_text(results, console.style()))
    left_out = {"that cannot be read": log.damaged, "from a newer release": log.newer}
    for cause, count in left_out.items():
        if count:
            place = printable_path(log_file())
            console.notice(f"{place}: left out {plural(count, 'line')} {cause}")
