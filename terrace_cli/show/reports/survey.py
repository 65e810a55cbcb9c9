"""A survey's counts, or several side by side, in words and in JSON."""

from collections.abc import Sequence

from terrace_cli.game.rules import spelled
from terrace_cli.game.rules.games import GAMES, game_title
from terrace_cli.players.lineup import is_users_bot
from terrace_cli.show.columns import draw_table
from terrace_cli.show.reports.forfeit import forfeit_text
from terrace_cli.survey.comparison import Comparison, Difference
from terrace_cli.survey.seeds import Seeds
from terrace_cli.survey.survey import Row, Survey
from terrace_cli.survey.tally import Tally
from terrace_cli.text import listed, plural, printable

_RUNS_NAMED = 4
_SEEDS_NAMED = 5


def survey_text(comparison: Comparison, seeds: Seeds) -> str:
    """Return the summary of the surveys of `seeds`."""
    surveys = comparison.surveys
    games = listed(dict.fromkeys(_title(survey, surveys) for survey in surveys))
    players = "; ".join(dict.fromkeys(map(_player_text, surveys)))
    lines = [f"{games}, {_seeds_text(seeds)}, {players}"]
    if len(surveys) == 1:
        lines += _lone_lines(comparison)
    else:
        lines += [*_share_lines(comparison), "", *_difference_lines(comparison)]
    if any(comparison.tally(index).unsettled for index in range(len(surveys))):
        ranges = "that range" if len(surveys) == 1 else "the ranges"
        lines.append(f"Unknown deals widen {ranges}; a larger --budget settles more of them.")
    for index, (deals, row) in sorted(comparison.forfeits.items()):
        who = label(surveys[index], surveys) or "The bot"
        first = f"In seed {row['seed']} it {printable(str(row['reason']))}."
        lines.append(f"{who} forfeited {plural(deals, 'deal')}. {first}")
    return "\n".join(lines)


def survey_json(comparison: Comparison) -> dict[str, object]:
    surveys = comparison.surveys
    summary = {"game": surveys[-1].game, "deals": comparison.deals}
    summary |= _counts_json(comparison, len(surveys) - 1)
    if len(surveys) == 1:
        return summary
    if comparison.tolerance:
        summary["settled"] = comparison.is_settled
    return summary | {
        "surveys": [
            {"game": survey.game} | survey.settings() | _counts_json(comparison, index)
            for index, survey in enumerate(surveys)
        ],
        "differences": [difference._asdict() for difference in comparison.differences()],
    }


def forfeit_report(survey: Survey, row: Row) -> str:
    """Return where and how a bot failed, and the command that plays that deal again."""
    changes = survey.rules.changes_from(GAMES[survey.game])
    rules = "".join(f" --rule {key}={spelled(value)}" for key, value in changes.items())
    command = f"terrace solve --game {survey.game}{rules} --seed {row['seed']}"
    report = forfeit_text(str(survey.player), f"seed {row['seed']}", row)
    return f"{report}\nTo play that deal alone: {command} --player {survey.player}"


def label(survey: Survey, surveys: Sequence[Survey]) -> str:
    """Return what sets `survey` apart from the others, as in "fair piles=8"."""
    words = []
    if any(other.player != survey.player for other in surveys):
        words.append(str(survey.player))
    if any(other.game != survey.game for other in surveys):
        words.append(survey.game)
    varied, rules = _varied_rules(survey, surveys), survey.rules.as_dict()
    words += [f"{key}={spelled(value)}" for key, value in rules.items() if key in varied]
    return " ".join(words)


def _counts_json(comparison: Comparison, index: int) -> dict[str, object]:
    tally, forfeits = comparison.tally(index), comparison.forfeits.get(index)
    counts: dict[str, object] = {"counts": tally.counts, "low": tally.low, "high": tally.high}
    if (score := comparison.mean_score(index)) is not None:
        counts["mean_score"] = score
    if is_users_bot(comparison.surveys[index].player):
        counts["forfeits"] = forfeits.deals if forfeits else 0
    return counts


def _lone_lines(comparison: Comparison) -> list[str]:
    tally, score = comparison.tally(0), comparison.mean_score(0)
    width = len(f"{tally.deals:,}")
    lines = [
        f"  {verdict:<10} {count:>{width},} {count / tally.deals:>7.1%}"
        for verdict, count in tally.counts.items()
    ]
    lines.append(f"Share won, with 95% confidence: {_range_text(tally)}")
    if score is not None:
        lines.append(f"Mean score: {score:.1f} of {comparison.surveys[0].rules.card_count}")
    return lines


def _share_lines(comparison: Comparison) -> list[str]:
    surveys = comparison.surveys
    tallies = [comparison.tally(index) for index in range(len(surveys))]
    scores = [comparison.mean_score(index) for index in range(len(surveys))]
    columns = {
        "": [label(survey, surveys) for survey in surveys],
        "won": [f"{tally.wins:,}" for tally in tallies],
        "lost": [f"{tally.deals - tally.wins - tally.unsettled:,}" for tally in tallies],
        "unknown": [f"{tally.unsettled:,}" for tally in tallies],
        "share won": [f"{tally.share:.1%}" for tally in tallies],
        "95% confidence": list(map(_range_text, tallies)),
        "mean score": ["-" if score is None else f"{score:.1f}" for score in scores],
    }
    if not any(tally.unsettled for tally in tallies):
        del columns["unknown"]
    if all(score is None for score in scores):
        del columns["mean score"]
    return _table(columns)


def _difference_lines(comparison: Comparison) -> list[str]:
    labels = [label(survey, comparison.surveys) for survey in comparison.surveys]
    found = comparison.differences()
    columns = {
        "difference": [f"{labels[each.second]} against {labels[each.first]}" for each in found],
        "points": [_points(each.difference) for each in found],
        "95% confidence": [f"{_points(each.low)} to {_points(each.high)}" for each in found],
        "deals": [_split_text(each) for each in found],
        "": [_judgement(each, comparison.tolerance) for each in found],
    }
    lines = _table(columns)
    if len(found) == 1 and found[0].paired:
        for name, seeds in (labels[1], found[0].second_only), (labels[0], found[0].first_only):
            if seeds:
                lines.append(f"Won only by {name}: {_first_seeds_text(seeds)}.")
    if comparison.tolerance:
        state = "Settled" if comparison.is_settled else "Not settled"
        lines.append(f"{state} after {plural(comparison.deals, 'deal')}.")
    return lines


def _table(columns: dict[str, list[str]]) -> list[str]:
    numeric = columns.keys() - {"", "difference"}
    rows = zip(*columns.values(), strict=True)
    return [f"  {line}" for line in draw_table(list(columns), rows, numeric)]


def _varied_rules(survey: Survey, surveys: Sequence[Survey]) -> set[str]:
    """Return the keys that have several values among the surveys of the same game."""
    same_game = (other for other in surveys if other.game == survey.game)
    return {key for other in same_game for key in other.rules.changes_from(survey.rules)}


def _title(survey: Survey, surveys: Sequence[Survey]) -> str:
    """Return the game's name, with the rule changes that all its surveys share."""
    varied, changes = _varied_rules(survey, surveys), survey.rules.changes_from(GAMES[survey.game])
    shared = [f"{key}: {spelled(value)}" for key, value in changes.items() if key not in varied]
    return game_title(survey.game) + (f" ({', '.join(shared)})" if shared else "")


def _player_text(survey: Survey) -> str:
    if is_users_bot(survey.player):
        return f"bot {survey.player}"
    budget = survey.budget_in_force
    return f"{survey.player} player" + (f", budget {budget:,}" if budget else "")


def _seeds_text(seeds: Seeds) -> str:
    if len(seeds.runs) > _RUNS_NAMED:
        return f"{len(seeds):,} seeds from {seeds.runs[0][0]} to {seeds.runs[-1][-1]}"
    runs = (f"{run[0]} to {run[-1]}" if len(run) > 1 else run[0] for run in seeds.runs)
    return f"{'seeds' if len(seeds) > 1 else 'seed'} {listed(runs)}"


def _first_seeds_text(seeds: list[int]) -> str:
    named = list(map(str, seeds[:_SEEDS_NAMED]))
    if len(seeds) > _SEEDS_NAMED:
        named.append(f"{len(seeds) - _SEEDS_NAMED:,} more")
    return f"{'seeds' if len(seeds) > 1 else 'seed'} {listed(named)}"


def _range_text(tally: Tally) -> str:
    return f"{tally.low:.1%} to {tally.high:.1%}"


def _points(share: float) -> str:
    return f"{share * 100:+z.1f}"


def _split_text(difference: Difference) -> str:
    """Return how many deals the second survey gains and gives up, if they are the same deals."""
    if not difference.paired:
        return "-"
    return f"+{len(difference.second_only):,} -{len(difference.first_only):,}"


def _judgement(difference: Difference, tolerance: float | None) -> str:
    if difference.low > 0:
        return "wins more"
    if difference.high < 0:
        return "wins less"
    if tolerance and max(-difference.low, difference.high) < tolerance:
        return "about equal"
    return "may be noise"
