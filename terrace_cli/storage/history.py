"""The games that the player has finished, and the figures of their reviews."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from terrace_cli.coach.answers import Analysis, ProgressBar, no_progress_bar
from terrace_cli.coach.review_summary import GameFigures
from terrace_cli.coach.skill import Skill
from terrace_cli.errors import TerraceError, describe_os_error
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.game.rules.games import GAMES, game_title
from terrace_cli.storage import results, review_rows, reviews
from terrace_cli.storage.database import reading
from terrace_cli.storage.listing import ListedGame, list_games
from terrace_cli.storage.saves import SaveFile, load_games
from terrace_cli.text import quoted


class ReviewedGame(NamedTuple):
    record: Record
    analysis: Analysis


class History:
    """The player's finished games, of `game` if it is given. Making one raises `OSError`.

    A game counts by the first line that ended, as any later one was played with its cards known.
    One that went on from the middle of a record is not the player's own.
    """

    def __init__(
        self,
        game: str | None,
        warn: Callable[[str], None],
        with_progress: Callable[[list[Path]], Iterable[Path]] = iter,
    ) -> None:
        self._warn = warn
        self._has_failed_to_keep = False
        self.figures: dict[str, GameFigures] = {}
        """By each game's digest."""
        self.outdated: dict[str, GameFigures] = {}
        """The same, from another coach."""
        with reading() as database:
            self._results = results.all_results(database)
            for digest, is_current, data in review_rows.every(database, reviews.figures_part()):
                with suppress(ValueError, TypeError):  # another release may store other figures
                    figures = GameFigures.from_json(data)
                    (self.figures if is_current else self.outdated)[digest] = figures
        first_lines: dict[str, ListedGame] = {}
        for each in reversed(list_games(game, warn, with_progress)):
            if each.file.is_finished and game in (None, each.summary.game):
                first_lines.setdefault(each.file.game_id, each)
        self.games = [
            each
            for game_id, each in first_lines.items()
            if each.summary.moves
            and not (game_id in self._results and self._results[game_id].from_record)
        ]
        """The oldest first."""

    def narrow_to(self, file: SaveFile) -> None:
        self.games = [game for game in self.games if game.file.game_id == file.game_id]
        if not self.games:
            raise TerraceError(f"{quoted(file.name)} is not a game that you played to its end")

    def unreviewed(self) -> list[ListedGame]:
        """Return the games that `skills` wants a review of, the newest first."""
        return [
            game
            for game in reversed(self.games)
            if not (game.summary.digest in self.figures or game.summary.midgame)
            and not self._was_helped(game)
        ]

    def skills(self) -> list[Skill]:
        """Return the player's skill under each set of rules. Puzzles have no place in it."""
        skills: dict[str, Skill] = {}
        for game in self.games:
            summary = game.summary
            if summary.midgame:
                continue
            if (key := f"{summary.game} {summary.rules}") not in skills:
                skills[key] = Skill(summary.game, GAMES[summary.game].changed(summary.rules))
            if self._was_helped(game):
                skills[key].helped += 1
            elif figures := self.figures.get(summary.digest):
                skills[key].games[game.file.name] = figures
            else:
                skills[key].unreviewed += 1
        return sorted(skills.values(), key=lambda skill: game_title(skill.game, skill.rules))

    def review(
        self, game: ListedGame, jobs: int | None, progress_bar: ProgressBar = no_progress_bar
    ) -> ReviewedGame | None:
        """Return the game with its analysis, and note its figures; None if it cannot be read."""
        saved = next(load_games([game.file.path], self._warn), None)
        if saved is None:
            return None
        record, digest = saved.record, game.summary.digest
        kept = reviews.kept_analysis(record)
        analysis = kept or reviews.new_analysis(record, progress_bar, jobs)
        if kept is None or digest not in self.figures:
            self._keep(record, analysis)
        self.figures[digest] = GameFigures.of(analysis, is_won=record.end.status is Status.WON)
        return ReviewedGame(record, analysis)

    def _was_helped(self, game: ListedGame) -> bool:
        """Return whether the solver helped before the line ended."""
        result = self._results.get(game.file.game_id)
        if result is None:
            return False
        is_rescued = result.status is Status.WON and game.summary.status != Status.WON
        return result.helped and not is_rescued

    def _keep(self, record: Record, analysis: Analysis) -> None:
        try:
            reviews.keep_analysis(record, analysis)
        except OSError as error:
            if not self._has_failed_to_keep:
                self._warn(f"A review could not be saved ({describe_os_error(error)}).")
            self._has_failed_to_keep = True
