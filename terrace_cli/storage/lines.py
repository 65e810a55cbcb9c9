"""One line of play in a saved game: its facts, and the move file that holds them."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from terrace_cli.files.checksum import deal_checksum
from terrace_cli.files.write import record_text
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.picks.deal_filter import DealFilter, Grade
from terrace_cli.picks.kinds import KINDS, Kind
from terrace_cli.storage import clock, folders
from terrace_cli.storage.folders import Warn
from terrace_cli.storage.home import FINISHED, JOURNAL, UNFINISHED, home
from terrace_cli.storage.results import NO_HELP, Result

_FACTS_KEY = b"\nplayed: "


class SavedLine(NamedTuple):
    """All that lists and statistics need of a save, so that they never replay one.

    A game has a second line if play goes on after its end, or in two places at once.
    """

    name: str
    """The game's id, with a suffix on every line but the first."""
    result: Result
    kind: Kind
    title: str | None
    seed: int | None
    digest: str
    """The `record_digest` of its moves."""
    is_resigned: bool = False
    is_study: bool = False
    """Whether the player has only added notes to the moves of a file, which is no game."""
    hinted_moves: tuple[int, ...] = ()
    begun: str | None = None
    """When the game was begun, in ISO 8601; None if an earlier release saved it."""
    date: str = ""
    """When the line ended or was last played."""
    stamp: str = ""
    replaces: tuple[str, ...] = ()
    """The last stamp of each other writer that this line has gone on from."""
    text_checksum: str = ""
    """The checksum of the file without these facts, which shows whether it has been edited."""
    file: str | None = None
    """Its path from the data folder; None if it is deleted or not yet written. Not stored."""

    @classmethod
    def of(cls, record: Record, name: str, kind: Kind, *, is_resigned: bool) -> "SavedLine":
        """Return the facts that `record` gives, as for a game with no time and no help."""
        deal, end, digest = record.deal, record.end, record_digest(record)
        is_resigned = is_resigned and end.status is Status.PLAYING
        result = Result(
            game=deal.game,
            changed_rules=end.rules.changes_from(GAMES[deal.game]),
            midgame=deal.midgame,
            deal=digest[:8],
            status=Status.LOST if is_resigned else end.status,
            score=end.score,
            moves=len(record.moves),
            seconds=None,
            help=NO_HELP,
            hints=0,
            from_record=False,
        )
        return cls(name, result, kind, deal.title, deal.seed, digest, is_resigned)

    @property
    def game_id(self) -> str:
        return self.name.partition(".")[0]

    @property
    def is_finished(self) -> bool:
        return self.result.status is not Status.PLAYING

    @property
    def is_counted(self) -> bool:
        """Whether the statistics count it, as they do not a game that was only looked at."""
        return bool(self.result.moves or self.result.help or self.is_finished) and not self.is_study

    @property
    def path(self) -> Path:
        assert self.file
        return home() / self.file

    @property
    def played_at(self) -> datetime:
        return datetime.fromisoformat(self.date)

    def supersedes(self, other: "SavedLine") -> bool:
        """Return whether this is a later state of `other`. Only notes change a finished line."""
        if other.is_finished:
            return other.stamp in self.replaces
        writer = clock.writer_of(other.stamp)
        return self.stamp != other.stamp and any(
            clock.writer_of(stamp) == writer and stamp >= other.stamp
            for stamp in (self.stamp, *self.replaces)
        )

    def without_file(self) -> "SavedLine":
        """Return what to resume for a new line of the same game, which leaves this one alone."""
        return self._replace(file=None)

    def with_moves_of(self, record: Record) -> "SavedLine":
        """Return the line as it is now that its file has been edited to hold `record`."""
        new, old = (
            SavedLine.of(record, self.name, self.kind, is_resigned=self.is_resigned),
            self.result,
        )
        result = new.result._replace(
            seconds=old.seconds, help=old.help, hints=old.hints, from_record=old.from_record
        )
        changed = "title", "seed", "digest", "is_resigned"
        return self._replace(result=result, **{key: getattr(new, key) for key in changed})

    def load(self, warn: Warn) -> Record | None:
        return load_save(str(self.file), warn)

    def to_json(self) -> dict[str, object]:
        facts = self._asdict() | {"result": self.result.to_json(), "kind": _kind_json(self.kind)}
        del facts["file"]
        return facts

    @classmethod
    def from_json(cls, data: Mapping[str, Any], file: str | None = None) -> "SavedLine":
        known = {
            "result": Result.from_json(data["result"]),
            "kind": kind_from_json(data["kind"]),
            "hinted_moves": tuple(data["hinted_moves"]),
            "replaces": tuple(data["replaces"]),
            "file": file,
        }
        return cls._make(map({**data, **known}.__getitem__, cls._fields))


def record_digest(record: Record) -> str:
    """Return a digest of a game's rules, cards and moves. It begins with the deal's checksum."""
    moves = ",".join(map(str, record.moves))
    return deal_checksum(record.deal.start) + folders.checksum(moves.encode())


def load_save(file: str, warn: Warn) -> Record | None:
    """Return the game in a file of the data folder, or `warn` that it cannot be read."""
    from terrace_cli.files.diagnostics import FileError
    from terrace_cli.files.load import load_record

    try:
        return load_record(home() / file)
    except FileError as error:
        warn(folders.passed_over(file, error.problems[0].message))
        return None


def read_saves(named: str, warn: Warn) -> dict[str, tuple[str, bytes | None]]:
    """Return the `split_save` of each file that has `named` in its name. Raises `OSError`."""

    def is_wanted(name: str) -> bool:
        return name.endswith(".yaml") and named in name

    return {
        file: split_save(data)
        for folder in (UNFINISHED, FINISHED)  # in the order in which a game moves
        for file, data in folders.read_files(folder, is_wanted, warn).items()
    }


def split_save(data: bytes) -> tuple[str, bytes | None]:
    """Return the checksum of a save without its facts, and those facts if it has any."""
    before, key, rest = data.replace(b"\r\n", b"\n").partition(_FACTS_KEY)
    if not key:
        return folders.checksum(before), None
    facts, _, after = rest.partition(b"\n")
    return folders.checksum(before + b"\n" + after), facts.strip()


def write_line(
    line: SavedLine, record: Record, writer: str, previous: SavedLine | None
) -> SavedLine:
    """Write a line as it is now, in place of the unfinished `previous` that it goes on from.

    Return the line as it was written. Raises `OSError`.
    """
    after = previous.stamp if previous else ""
    stamp = clock.next_stamp(writer, (UNFINISHED, FINISHED, JOURNAL), after)
    date = clock.now().isoformat(timespec="seconds")
    return _write(line._replace(stamp=stamp, date=date), record, previous)


def write_notes(line: SavedLine, record: Record) -> SavedLine:
    """Write a finished line again with the notes of `record`. It keeps its facts and its place."""
    stamp = clock.with_writer(line.stamp, clock.new_writer())
    return _write(line._replace(stamp=stamp), record, line)


def _write(line: SavedLine, record: Record, previous: SavedLine | None) -> SavedLine:
    earlier = (*previous.replaces, previous.stamp) if previous else ()
    text, writer = record_text(record).encode(), clock.writer_of(line.stamp)
    line = line._replace(
        replaces=tuple(stamp for stamp in earlier if clock.writer_of(stamp) != writer),
        text_checksum=folders.checksum(text),
        file=f"{FINISHED if line.is_finished else UNFINISHED}/{line.name}.{line.stamp}.yaml",
    )
    facts = folders.sealed(line.to_json())
    folders.write_new(str(line.file), text.removesuffix(b"\n") + _FACTS_KEY + facts + b"\n")
    if previous:
        remove_unless_edited(previous)
    return line


def is_as_read(line: SavedLine) -> bool:
    """Return whether the line's file is still there, and unchanged."""
    try:
        return split_save(line.path.read_bytes())[0] == line.text_checksum
    except OSError:
        return False


def remove_unless_edited(line: SavedLine) -> None:
    if is_as_read(line):
        folders.remove_replaced(str(line.file))


def kind_from_json(data: Mapping[str, Any]) -> Kind:
    kind, wanted = KINDS[data["name"]], data["next_deal"]
    if wanted is None:
        return kind
    grade = Grade(wanted["grade"]) if wanted["grade"] else None
    return replace(kind, next_deal=DealFilter(grade, wanted["puzzle"]))


def _kind_json(kind: Kind) -> dict[str, object]:
    wanted = kind.next_deal and {"grade": kind.next_deal.grade, "puzzle": kind.next_deal.puzzle}
    return {"name": kind.name, "next_deal": wanted}
