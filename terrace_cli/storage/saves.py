"""The saved games: their lines, their results, and which of them a name or a file stands for."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import NamedTuple

from terrace_cli.files.checksum import deal_checksum
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Deal, Record
from terrace_cli.storage import clock, folders, migration
from terrace_cli.storage.folders import UNREADABLE, Warn, ignore
from terrace_cli.storage.home import CACHE, FINISHED, UNFINISHED, home
from terrace_cli.storage.journal import Entry, Journal, Subject
from terrace_cli.storage.lines import SavedLine, read_saves
from terrace_cli.storage.results import NO_HELP, Help, Result

_BY_STAMP = attrgetter("stamp")


class SavedGame(NamedTuple):
    line: SavedLine
    record: Record


class SavedGames:
    """The saves as they stand when this is made, which raises `OSError`.

    `game` narrows them to one game of the family. `named` narrows them to the files with that in
    their names, such as a game's id or a deal's name, and so saves reading the others.
    """

    def __init__(self, game: str | None = None, warn: Warn = ignore, *, named: str = "") -> None:
        self._game, self._warn, self._named = game, warn, named
        self.journal = migration.open_journal(warn)
        found = self._read_lines()
        self._with_copies = [line for line in found if game in (None, line.result.game)]
        self.lines = _with_unique_names(self._with_copies)
        """The lines that have a file, the newest first."""

    def all_lines(self) -> list[SavedLine]:
        """Return the lines with those that have been deleted, the oldest first."""
        deleted = self.journal.read(Subject.DELETED, _line_in, self._named)
        lines = {line.stamp: line for line in deleted if self._game in (None, line.result.game)}
        for line in self.lines:
            lines.pop(line.stamp, None)  # its file has been put back
        return sorted([*lines.values(), *self.lines], key=_BY_STAMP)

    def results(self) -> dict[str, Result]:
        """Return each game's result by its id, in the order in which the results came about."""
        earlier = self.journal.read(Subject.EARLIER_RESULTS, _result_in, self._named)
        own = ((line.game_id, line.result) for line in self.all_lines() if line.is_counted)
        results: dict[str, Result] = {}
        for game_id, result in (*earlier, *own):
            so_far = results.get(game_id)
            if (result := result.after(so_far)) is not so_far:
                results.pop(game_id, None)
                results[game_id] = result
        return {key: each for key, each in results.items() if self._game in (None, each.game)}

    def seconds(self) -> dict[str, int]:
        """Return the playing time of each game in all its lines, by its id, if that is known."""
        times: dict[str, int] = {}
        for line in self.all_lines():
            if line.result.seconds is not None:
                times[line.game_id] = max(times.get(line.game_id, 0), line.result.seconds)
        return times

    def loaded(self, lines: Iterable[SavedLine]) -> Iterator[SavedGame]:
        """Yield each line with its moves, and warn of any that cannot be read."""
        for line in lines:
            if record := line.load(self._warn):
                yield SavedGame(line, record)

    def find(self, name: str) -> SavedLine | None:
        """Return the line that has this name, or whose file has."""
        name = name.removesuffix(".yaml")
        # Two terminals that make the same moves each have a name for them.
        by_name = (line for line in (*self.lines, *self._with_copies) if line.name == name)
        by_file = (line for line in self.lines if f"/{line.file}".endswith(f"/{name}.yaml"))
        return next(by_name, None) or next(by_file, None)

    def resumable(self, most: int) -> tuple[list[SavedGame], int]:
        """Return the newest unfinished games, and how many more there are.

        If the last game that was played is lost, it follows them.
        """
        unfinished = iter([line for line in self.lines if not line.is_finished])
        # An opening that was named card by card is worth returning to, even with no move.
        begun = (
            each
            for each in self.loaded(unfinished)
            if each.record.moves or each.record.deal.unknown_count
        )
        games = list(islice(begun, most))
        last = next((line for line in self.lines if line.is_finished), None)
        is_newest = last and all(last.stamp > each.line.stamp for each in games)
        if last and is_newest and last.result.status is Status.LOST and not last.is_resigned:
            games += self.loaded([last])
        return games, len(list(unfinished))

    def last_finished(self) -> SavedGame | None:
        """Return the last game that ended after at least one move."""
        ended = (line for line in self.lines if line.is_finished and line.result.moves)
        return next(self.loaded(ended), None)

    def of_deal(self, deal: Deal) -> list[SavedLine]:
        checksum = deal_checksum(deal.start)
        return [line for line in self.lines if line.result.deal == checksum]

    def check_marks(self) -> None:
        """Warn of damage to the marks of help and of copies, which play reads without a word."""
        for subject in Subject.HELP, Subject.COPIES:
            self.journal.read(subject, dict)

    def _read_lines(self) -> list[SavedLine]:
        """Return the line in each file, and clear away the files that others replace."""
        parts = read_saves(self._named, self._warn)
        lines, earlier = [], []
        for file, (_, facts) in parts.items():
            try:
                lines.append(SavedLine.from_json(folders.unsealed(facts or b""), file))
            except UNREADABLE:
                if migration.lacks_facts(file, facts):
                    earlier.append(file)
                else:
                    self._warn(folders.passed_over(file, 'its "played" line is damaged'))
        lines += migration.earlier_lines(earlier, self.journal, self._warn, self._named)
        unchanged, edited = [], []
        for line in lines:
            checksum, _ = parts[str(line.file)]
            if checksum == line.text_checksum:
                unchanged.append(line)
            elif record := line.load(self._warn):
                edited.append(line.with_moves_of(record)._replace(text_checksum=checksum))
        return _clear_replaced(unchanged, edited) + edited


def find_save(name: str, warn: Warn = ignore) -> SavedLine | None:
    """Return the saved line of this name, if there is one. Raises `OSError`."""
    return SavedGames(warn=warn, named=os.path.basename(name).partition(".")[0]).find(name)


def delete_save(line: SavedLine) -> None:
    """Delete a line and its reviews. Its facts go to the journal, so that its result stays."""
    journal = Journal(ignore)
    journal.add(Subject.DELETED, [journal.stamped({"line": line.to_json()}, after=line.stamp)])
    line.path.unlink(missing_ok=True)
    # A file manager's copy is hidden behind its original, and would now take its place.
    while (copy := find_save(line.name)) and copy.text_checksum == line.text_checksum:
        copy.path.unlink()
    for review in home().glob(f"{CACHE}/{line.digest}.*"):
        with suppress(OSError):
            review.unlink()


def has_finished_a_game() -> bool:
    with suppress(OSError):
        return bool(os.listdir(home() / FINISHED))
    return False


def save_behind(path: Path, record: Record) -> SavedLine | None:
    """Return the saved line that playing the file at `path` goes on with, if there is one.

    That is the file itself if it is a save. Otherwise it is the newest game of the same deal
    that the player wrote to a file, though a file without moves starts afresh once that is over.
    """
    for folder in UNFINISHED, FINISHED:
        if os.path.realpath(path.parent) == os.path.realpath(home() / folder):
            return find_save(f"{folder}/{path.name}")
    games = SavedGames(named=record.deal.name)
    copied = set(games.journal.read(Subject.COPIES, itemgetter("id")))
    lines = [line for line in games.of_deal(record.deal) if line.game_id in copied]
    over = set() if record.moves else {line.game_id for line in lines if line.is_finished}
    for line, saved in games.loaded(line for line in lines if line.game_id not in over):
        return line if saved == record else line.without_file()
    return None


def note_copy(game_id: str) -> None:
    """Note that the player has written a game to a file of their own. Raises `OSError`."""
    Journal(ignore).add(Subject.COPIES, [{"id": game_id}])


def note_help(deal: Deal, help: Help) -> None:
    """Note help that holds for every later game of `deal`. Raises `OSError`."""
    if help not in help_with(deal):
        entry = {"deal": deal_checksum(deal.start), "help": help.to_json()}
        Journal(ignore).add(Subject.HELP, [entry])


def help_with(deal: Deal) -> Help:
    """Return the help that has been noted for `deal`. Raises `OSError`."""
    checksum, help = deal_checksum(deal.start), NO_HELP
    for key, noted in migration.open_journal(ignore).read(Subject.HELP, _help_in, checksum):
        help |= noted if key == checksum else NO_HELP
    return help


def _line_in(entry: Entry) -> SavedLine:
    return SavedLine.from_json(entry["line"])


def _result_in(entry: Entry) -> tuple[str, Result]:
    return entry["id"], Result.from_json(entry["result"])


def _help_in(entry: Entry) -> tuple[str, Help]:
    return entry["deal"], Help.from_json(entry["help"])


def _clear_replaced(lines: list[SavedLine], others: list[SavedLine]) -> list[SavedLine]:
    """Delete each of `lines` that a later one supersedes, and return the rest.

    A kill, or a merge with an older copy of the folder, leaves such files.
    """
    by_game: dict[str, list[SavedLine]] = defaultdict(list)
    for line in (*lines, *others):
        by_game[line.game_id].append(line)
    replaced = {
        str(line.file)
        for line in lines
        for later in by_game[line.game_id]
        if later is not line and later.supersedes(line)
    }
    for file in replaced:
        folders.remove_replaced(file)
    return [line for line in lines if line.file not in replaced]


def _with_unique_names(lines: list[SavedLine]) -> list[SavedLine]:
    """Return the lines without copies, the newest first.

    If two have one name, as after play on two machines, one of them gets a suffix.
    """
    originals: dict[tuple[str, str, bool], SavedLine] = {}
    for line in sorted(lines, key=lambda line: (line.stamp, len(str(line.file)))):
        originals.setdefault((line.game_id, line.text_checksum, line.is_finished), line)
    named: dict[str, SavedLine] = {}
    for line in sorted(originals.values(), key=attrgetter("is_finished")):
        if line.name in named:
            line = line._replace(name=f"{line.game_id}.{clock.writer_of(line.stamp)}")
        named[line.name] = line
    return sorted(named.values(), key=_BY_STAMP, reverse=True)
