"""The review of a survey's games, in words and in JSON."""

from terrace_cli.coach.review_summary import LEAST_GAMES, ReviewSummary
from terrace_cli.show.coach.advice import ROUGH, rounded
from terrace_cli.show.coach.review import severities_text
from terrace_cli.show.coach.skill_parts import (
    commonest_kinds,
    kind_json,
    range_text,
    thrown_away_json,
    too_few_games,
)
from terrace_cli.show.columns import draw_table
from terrace_cli.show.reports.survey import label
from terrace_cli.survey.reviews import ReviewedGames, SurveyReview
from terrace_cli.text import plural


def survey_review_text(review: SurveyReview) -> str:
    """Return a paragraph for each survey that was reviewed."""
    noun = "lost game" if review.games is ReviewedGames.LOST else "game"
    paragraphs = []
    for index, summary in review.summaries.items():
        name = label(review.surveys[index], review.surveys)
        title = f"Review of {plural(len(summary.games), noun)}" + (f" of {name}" if name else "")
        title += f" ({ROUGH})" if summary.is_rough else ""
        paragraphs.append("\n".join([title, *(f"  {line}" for line in _summary_lines(summary))]))
    return "\n\n".join(paragraphs)


def survey_review_json(review: SurveyReview) -> list[dict[str, object]]:
    return [
        {"survey": index} | _summary_json(summary) for index, summary in review.summaries.items()
    ]


def _summary_lines(summary: ReviewSummary[int]) -> list[str]:
    if not (level := summary.level):
        return []
    thrown_away = f"Chance thrown away: {_points(level.thrown_away.value)} points a game"
    if level.has_margins:
        lines = [f"{thrown_away} (95% interval {range_text(level.thrown_away)})."]
    else:
        more = LEAST_GAMES - level.games
        lines = [f"{thrown_away}.", too_few_games("for an interval", more, is_least=True)]
    if summary.given_up and round(summary.given_up, 3):
        lines.append(f"Giving up or forfeiting threw away {_points(summary.given_up)} a game.")
    rows = [
        row | {"costliest": f"seed {kind.worst_game}, move {kind.worst_move_number}"}
        for kind, row in commonest_kinds(summary).items()
    ]
    if not rows:
        return [*lines, "No move was clearly a mistake."]
    headings = list(rows[0])
    table = draw_table(headings, (list(row.values()) for row in rows), numeric=headings[1:3])
    return [*lines, f"It made {severities_text(summary.severities)}.", *table]


def _summary_json(summary: ReviewSummary[int]) -> dict[str, object]:
    return {
        "games": len(summary.games),
        **thrown_away_json(summary.level),
        "given_up": rounded(summary.given_up),
        "rough": summary.is_rough,
        "severities": summary.severities,
        "kinds": [kind_json(kind, "seed") for kind in summary.kinds()],
    }


def _points(chance: float) -> str:
    return f"{chance * 100:.1f}"
