"""The coach's review of the games that a survey's players have played."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from terrace_cli.coach.answers import Effort
from terrace_cli.coach.review_summary import GameFigures, ReviewSummary
from terrace_cli.game.ending import Status
from terrace_cli.players.lineup import SearchPlayer
from terrace_cli.solver.answers import Verdict
from terrace_cli.survey.survey import Row, Survey

ReviewTask = tuple[int, int, str]
"""A seed, the index of its survey, and the moves on a line each, which take little room."""


class ReviewedGames(StrEnum):
    LOST = "lost"
    ALL = "all"


class ReviewedGame(NamedTuple):
    seed: int
    survey_index: int
    figures: GameFigures


class SurveyReview:
    """The games to review, and a summary for each survey but the solver's, by its index."""

    def __init__(self, surveys: Sequence[Survey], games: ReviewedGames) -> None:
        self.surveys = surveys
        self.games = games
        self.tasks: list[ReviewTask] = []
        self.summaries = {
            index: ReviewSummary[int]()
            for index, survey in enumerate(surveys)
            if survey.player is not SearchPlayer.PERFECT
        }

    def queue(self, rows: Sequence[Row]) -> None:
        """Add a task for each game to review, given one seed's row in each survey."""
        for index in self.summaries:
            row = rows[index]
            if self.games is ReviewedGames.ALL or row["verdict"] == Verdict.LOST:
                self.tasks.append((row["seed"], index, "\n".join(row.get("moves", ()))))

    def add(self, game: ReviewedGame) -> None:
        self.summaries[game.survey_index].games[game.seed] = game.figures


def run_review(surveys: Sequence[Survey], effort: Effort, task: ReviewTask) -> ReviewedGame:
    from terrace_cli.coach.analysis import analyse

    seed, index, moves = task
    record = surveys[index].record(seed, moves.splitlines())
    analysis = analyse(record, effort=effort)
    figures = GameFigures.of(analysis, is_won=record.end.status is Status.WON)
    return ReviewedGame(seed, index, figures)
