"""A survey's counts in words."""

from terrace_cli.game.games import game_title
from terrace_cli.solver.batch.survey import Survey
from terrace_cli.solver.batch.tally import Tally


def survey_text(survey: Survey, seeds: range, tally: Tally) -> str:
    width = len(f"{tally.deals:,}")
    lines = [
        f"{game_title(survey.game, survey.rules)}, seeds {seeds[0]} to {seeds[-1]}, "
        f"{survey.player} player, budget {survey.budget:,}",
        *(
            f"  {verdict:<10} {count:>{width},} {count / tally.deals:>7.1%}"
            for verdict, count in tally.counts.items()
        ),
        f"Share won, with 95% confidence: {tally.low:.1%} to {tally.high:.1%}",
    ]
    if tally.unsettled:
        lines.append("Unknown deals widen that range; a larger --budget settles more of them.")
    return "\n".join(lines)
