"""`terrace survey --keep-lost`: a move file for each game that a player lost."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from terrace_cli.cli import console
from terrace_cli.disk import write_file
from terrace_cli.files.write import record_text
from terrace_cli.game.rules import spelled
from terrace_cli.game.rules.games import GAMES
from terrace_cli.solver.answers import Verdict
from terrace_cli.survey.survey import Row, Survey
from terrace_cli.text import plural, printable, printable_path


class LostGameFolder:
    """A folder of lost games. An existing file with other contents is replaced only by `force`."""

    def __init__(self, path: Path, force: bool) -> None:
        path.mkdir(parents=True, exist_ok=True)
        self._path = path
        self._force = force
        self._kept = self._refused = 0

    def keep_lost(self, surveys: Sequence[Survey], rows: Sequence[Row]) -> None:
        """Write the games that were lost, given one seed's row in each survey."""
        for survey, row in zip(surveys, rows, strict=True):
            if row["verdict"] == Verdict.LOST:
                self._keep(survey, row)

    def _keep(self, survey: Survey, row: Row) -> None:
        record = survey.record(row["seed"], row.get("moves", ()))
        notes = f"Played by {survey.player}."
        if reason := row.get("reason"):
            notes += f" It forfeited the game: it {printable(str(reason))}."
        text = record_text(replace(record, deal=replace(record.deal, notes=notes)))
        path = self._path / _file_name(survey, row["seed"])
        if self._force or not path.exists():
            write_file(path, text)
        elif path.read_bytes() != text.encode():
            self._refused += 1
            return
        self._kept += 1

    def report(self) -> None:
        folder = printable_path(self._path)
        console.notice(f"Kept {plural(self._kept, 'lost game')} in {folder}.")
        if self._refused:
            console.warn(
                f"{plural(self._refused, 'lost game')} could not be kept, as {folder} has other "
                "files of the same names; give --force to replace them"
            )


def _file_name(survey: Survey, seed: int) -> str:
    """Return a name such as wood-7-bot-choose-piles-9.yaml."""
    changes = survey.rules.changes_from(GAMES[survey.game])
    rules = (f"{key}-{spelled(value)}" for key, value in changes.items())
    player = re.sub(r"\W", "-", str(survey.player))
    return "-".join([survey.game, str(seed), player, *rules]) + ".yaml"
