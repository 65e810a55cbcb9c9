"""A survey's counts, or several side by side, in words and in JSON."""

from collections.abc import Sequence

from terrace_cli.game.games import GAMES, game_title
from terrace_cli.game.rules import spelled
from terrace_cli.solver.batch.comparison import Comparison, Difference
from terrace_cli.solver.batch.seeds import Seeds
from terrace_cli.solver.batch.survey import Survey
from terrace_cli.solver.batch.tally import Tally
from terrace_cli.solver.players import Player
from terrace_cli.text import listed, plural, printable

_RUNS_NAMED = 4


def survey_text(comparison: Comparison, seeds: Seeds) -> str:
    surveys = comparison.surveys
    tallies = list(map(comparison.tally, range(len(surveys))))
    if len(surveys) == 1:
        lines = _lone_lines(surveys[0], seeds, tallies[0])
    else:
        lines = _compared_lines(comparison, seeds, tallies)
    if any(tally.unsettled for tally in tallies):
        ranges = "that range" if len(surveys) == 1 else "the ranges"
        lines.append(f"Unknown deals widen {ranges}; a larger --budget settles more of them.")
    for index, (deals, seed, reason) in sorted(comparison.forfeits.items()):
        who = _label(surveys[index], surveys) or "The bot"
        lines.append(
            f"{who} forfeited {plural(deals, 'deal')}. In seed {seed} it {printable(reason)}."
        )
    return "\n".join(lines)


def survey_json(comparison: Comparison) -> dict[str, object]:
    surveys = comparison.surveys
    summary = {"game": surveys[0].game, "deals": comparison.tally(0).deals}
    # In release 0.1 the last --player won, so its counts stay where a program looks for them.
    summary |= _counts_json(comparison, len(surveys) - 1)
    if len(surveys) == 1:
        return summary
    return summary | {
        "surveys": [
            survey.settings() | _counts_json(comparison, index)
            for index, survey in enumerate(surveys)
        ],
        "differences": [difference._asdict() for difference in comparison.differences()],
    }


def _counts_json(comparison: Comparison, index: int) -> dict[str, object]:
    tally, forfeits = comparison.tally(index), comparison.forfeits.get(index)
    counts = {"counts": tally.counts, "low": tally.low, "high": tally.high}
    if isinstance(comparison.surveys[index].player, Player):
        return counts
    return counts | {"forfeits": forfeits.deals if forfeits else 0}


def _lone_lines(survey: Survey, seeds: Seeds, tally: Tally) -> list[str]:
    width = len(f"{tally.deals:,}")
    return [
        f"{game_title(survey.game, survey.rules)}, {_seeds_text(seeds)}, {_player_text(survey)}",
        *(
            f"  {verdict:<10} {count:>{width},} {count / tally.deals:>7.1%}"
            for verdict, count in tally.counts.items()
        ),
        f"Share won, with 95% confidence: {_range_text(tally)}",
    ]


def _compared_lines(comparison: Comparison, seeds: Seeds, tallies: list[Tally]) -> list[str]:
    surveys = comparison.surveys
    first, varied = surveys[0], _varied_rules(surveys)
    shared = {
        key: value
        for key, value in first.rules.changes_from(GAMES[first.game]).items()
        if key not in varied
    }
    title = game_title(first.game, GAMES[first.game].changed(shared))
    players = dict.fromkeys(map(_player_text, surveys))
    shares = {
        "": [_label(survey, surveys) for survey in surveys],
        "won": [f"{tally.wins:,}" for tally in tallies],
        "lost": [f"{tally.deals - tally.wins - tally.unsettled:,}" for tally in tallies],
        "unknown": [f"{tally.unsettled:,}" for tally in tallies],
        "share won": [f"{tally.share:.1%}" for tally in tallies],
        "95% confidence": list(map(_range_text, tallies)),
    }
    if not any(tally.unsettled for tally in tallies):
        del shares["unknown"]
    found = comparison.differences()
    differences = {
        "difference": [
            f"{shares[''][each.second]} against {shares[''][each.first]}" for each in found
        ],
        "points": [_points(each.difference) for each in found],
        "95% confidence": [f"{_points(each.low)} to {_points(each.high)}" for each in found],
        "": list(map(_judgement, found)),
    }
    heading = f"{title}, {_seeds_text(seeds)}, {'; '.join(players)}"
    return [heading, *_table(shares), "", *_table(differences)]


def _table(columns: dict[str, list[str]]) -> list[str]:
    from terrace_cli.show.columns import draw_table

    numeric = columns.keys() - {"", "difference"}
    rows = zip(*columns.values(), strict=True)
    return [f"  {line}" for line in draw_table(list(columns), rows, numeric)]


def _varied_rules(surveys: Sequence[Survey]) -> set[str]:
    return {key for survey in surveys for key in survey.rules.changes_from(surveys[0].rules)}


def _label(survey: Survey, surveys: Sequence[Survey]) -> str:
    """What sets `survey` apart from the others."""
    varied, rules = _varied_rules(surveys), survey.rules.as_dict()
    words = [f"{key}={spelled(value)}" for key, value in rules.items() if key in varied]
    if any(other.player != survey.player for other in surveys):
        words.insert(0, str(survey.player))
    return " ".join(words)


def _player_text(survey: Survey) -> str:
    budget = survey.budget_in_force
    return f"{survey.player} player, budget {budget:,}" if budget else f"bot {survey.player}"


def _seeds_text(seeds: Seeds) -> str:
    if len(seeds.runs) > _RUNS_NAMED:
        return f"{len(seeds):,} seeds from {seeds.runs[0][0]} to {seeds.runs[-1][-1]}"
    runs = (f"{run[0]} to {run[-1]}" if len(run) > 1 else run[0] for run in seeds.runs)
    return f"{'seeds' if len(seeds) > 1 else 'seed'} {listed(runs)}"


def _range_text(tally: Tally) -> str:
    return f"{tally.low:.1%} to {tally.high:.1%}"


def _points(share: float) -> str:
    return f"{share * 100:+z.1f}"


def _judgement(difference: Difference) -> str:
    if difference.low > 0:
        return "wins more"
    return "wins less" if difference.high < 0 else "may be noise"
