"""The games that the player has finished, and what the coach has found in them."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from terrace_cli.coach.answers import Analysis
from terrace_cli.coach.review_summary import GameFigures
from terrace_cli.coach.skill import Skill
from terrace_cli.coach.version import coach_name
from terrace_cli.errors import TerraceError
from terrace_cli.files.checksum import deal_checksum
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.game.rules.games import game_title
from terrace_cli.storage import reviews
from terrace_cli.storage.folders import Warn
from terrace_cli.storage.journal import Entry, Subject
from terrace_cli.storage.lines import SavedLine
from terrace_cli.storage.saves import SavedGames
from terrace_cli.text import quoted


class FoundMistake(NamedTuple):
    drill: str
    """The checksum of the position before it, which names its drill."""
    move_number: int
    cost: float
    code: str


class Findings(NamedTuple):
    """The mistakes of one game. They are in the journal, so drills do not depend on the cache."""

    coach: str
    mistakes: list[FoundMistake]


class History:
    """The player's finished games, of `game` if it is given. Making one raises `OSError`.

    A game counts by the first line that ended, as any later one was played with its cards known.
    One that began in the middle of a record is not the player's own. `analyse` is called for a
    game whose analysis is not in the cache.
    """

    def __init__(self, game: str | None, warn: Warn, analyse: Callable[[Record], Analysis]) -> None:
        self._warn, self._analyse = warn, analyse
        saved = SavedGames(game, warn)
        self.journal = saved.journal
        first_lines: dict[str, SavedLine] = {}
        for line in saved.all_lines():
            if line.is_finished:
                first_lines.setdefault(line.game_id, line)
        self.games = [
            line
            for line in first_lines.values()
            if line.file and line.result.moves and not line.result.from_record
        ]
        """The oldest first."""

    @cached_property
    def findings(self) -> dict[str, Findings]:
        """What the last review of each game found, by the game's digest."""
        return dict(self.journal.read(Subject.MISTAKES, _findings_in))

    @cached_property
    def _figures(self) -> dict[str, GameFigures | None]:
        """The figures of each game that counts towards skill, by its name."""
        counted = (line for line in self.games if not (line.result.midgame or line.result.help))
        return {line.name: reviews.kept_figures(line) for line in counted}

    def narrow_to(self, line: SavedLine) -> None:
        self.games = [game for game in self.games if game.game_id == line.game_id]
        if not self.games:
            raise TerraceError(f"{quoted(line.name)} is not a game that you played to its end")

    def lacking_figures(self) -> list[SavedLine]:
        """Return the games that `skills` needs `add_figures` for, the newest first."""
        lacking = {name for name, figures in self._figures.items() if figures is None}
        return [line for line in reversed(self.games) if line.name in lacking]

    def add_figures(self, line: SavedLine) -> None:
        if reviewed := self.review(line):
            is_won = line.result.status is Status.WON
            figures = GameFigures.of(reviewed[1], is_won=is_won, hinted=line.hinted_moves)
            self._figures[line.name] = figures
            reviews.keep_figures(line, figures)

    def skills(self) -> list[Skill]:
        """Return the player's skill under each set of rules. Puzzles have no place in it."""
        skills: dict[object, Skill] = {}
        for line in self.games:
            result = line.result
            if result.midgame:
                continue
            if result.category not in skills:
                skills[result.category] = Skill(result.game, result.rules)
            skill = skills[result.category]
            if result.help:
                skill.helped += 1
            elif figures := self._figures[line.name]:
                skill.add(line.name, figures)
            else:
                skill.unreviewed += 1
        return sorted(skills.values(), key=lambda skill: game_title(skill.game, skill.rules))

    def review(self, line: SavedLine) -> tuple[Record, Analysis] | None:
        """Return a game with its analysis, and note its mistakes; None if it cannot be read."""
        if (record := line.load(self._warn)) is None:
            return None
        if (analysis := reviews.kept_analysis(record)) is None:
            analysis = self._analyse(record)
            reviews.keep_analysis(record, analysis)
        findings = Findings(coach_name(), _mistakes_in(record, analysis))
        if findings != self.findings.get(line.digest):
            self.findings[line.digest] = findings
            with suppress(OSError):  # the game is then reviewed again for a later drill
                entry = self.journal.stamped({"game": line.digest, **findings._asdict()})
                self.journal.add(Subject.MISTAKES, [entry])
        return record, analysis


def _mistakes_in(record: Record, analysis: Analysis) -> list[FoundMistake]:
    positions = record.positions() if analysis.mistakes else []
    return [
        FoundMistake(
            deal_checksum(positions[mistake.move_number - 1]),
            mistake.move_number,
            mistake.cost,
            mistake.reason.code,
        )
        for mistake in analysis.mistakes
    ]


def _findings_in(entry: Entry) -> tuple[str, Findings]:
    return entry["game"], Findings(entry["coach"], list(map(FoundMistake._make, entry["mistakes"])))
