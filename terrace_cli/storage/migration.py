"""Puts into the journal what earlier releases stored, and the facts that their saves lack.

Its entries have no stamps, so they count as the oldest, and to add them twice changes nothing.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from terrace_cli.files.checksum import deal_checksum
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.storage import clock, folders
from terrace_cli.storage.earlier import DATABASE, LOG, EarlierStore
from terrace_cli.storage.folders import Warn, ignore
from terrace_cli.storage.home import FINISHED, home
from terrace_cli.storage.journal import Entry, Journal, Subject
from terrace_cli.storage.lines import SavedLine, load_save, read_saves, split_save
from terrace_cli.storage.results import NO_HELP, Help
from terrace_cli.text import plural

# A line's name, without what a file manager adds to a copy, as in "Copy of NAME" or "NAME (1)".
_NAME = re.compile(r"[a-z][-a-z0-9]*-[0-9a-f]{8}(\.[0-9a-f]{8})?\b")


def open_journal(warn: Warn) -> Journal:
    """Return the journal, with all that earlier releases have stored. Raises `OSError`."""
    journal = Journal(warn)
    paths = home() / DATABASE, home() / LOG
    if state := [folders.checksum(path.read_bytes()) for path in paths if path.exists()]:
        done = journal.read(Subject.MIGRATIONS, lambda entry: (entry["of"], entry["unreadable"]))
        unreadable = next((counts for of, counts in done if of == state), None)
        if unreadable is None:
            unreadable = _migrate(journal, state)
        for file, count in unreadable.items():
            warn(folders.passed_over(file, f"{plural(count, 'part')} of it cannot be read"))
    return journal


def lacks_facts(file: str, facts: bytes | None) -> bool:
    """Return whether a save is from an earlier release, or was put in the folder by hand."""
    return facts is None and not clock.has_stamp(file)


def earlier_lines(
    files: list[str], journal: Journal, warn: Warn, named: str = ""
) -> list[SavedLine]:
    """Return the line in each of `files`, which lack facts and have `named` in their names."""
    if not files:
        return []
    known: dict[str, SavedLine] = {}
    # A name is stored with escapes if it is not plain, and then cannot be searched for.
    containing = named if _NAME.fullmatch(named) else ""
    for line in journal.read(Subject.EARLIER_SAVES, _line_in, containing):
        # Two machines may each have dated the file, and copying only makes a date later.
        if line.file not in known or line.stamp < known[line.file].stamp:
            known[str(line.file)] = line
    if unknown := [file for file in files if file not in known]:
        if new := list(_described(unknown, EarlierStore(), warn)):
            with suppress(OSError):  # in a read-only folder, this is done again each time
                entries = ({"file": line.file, "line": line.to_json()} for line in new)
                journal.add(Subject.EARLIER_SAVES, entries)
        known |= {str(line.file): line for line in new}
    return [known[file] for file in files if file in known]


def _line_in(entry: Entry) -> SavedLine:
    return SavedLine.from_json(entry["line"], entry["file"])


def _migrate(journal: Journal, state: list[str]) -> dict[str, int]:
    """Add all that earlier releases stored, and return how much of each file is unreadable."""
    store = EarlierStore()
    saves = read_saves("", ignore)
    files = [file for file, (_, facts) in saves.items() if lacks_facts(file, facts)]
    lines = earlier_lines(files, journal, ignore)
    found, answers = _drill_entries(store, lines)
    solver = Help.SOLVER.to_json()
    entries: dict[Subject, list[Entry]] = {
        Subject.EARLIER_RESULTS: [
            {"id": game_id, "result": result.to_json()} for game_id, result in store.results.items()
        ],
        Subject.HELP: [{"deal": deal, "help": solver} for deal in store.helped_deals],
        Subject.COPIES: [{"id": game_id} for game_id in store.copied],
        Subject.LESSONS: [{"exercise": key, "solved": solved} for key, solved in store.exercises],
        Subject.MISTAKES: found,
        Subject.ANSWERS: answers,
    }
    unreadable, is_written = dict(+store.unreadable), True
    for subject, each in entries.items():
        try:
            journal.add(subject, each)
        except OSError:
            is_written = False  # the journal still has them, and the next run tries again
    if is_written:
        with suppress(OSError):
            journal.add(Subject.MIGRATIONS, [{"of": state, "unreadable": unreadable}])
    return unreadable


def _described(files: list[str], store: EarlierStore, warn: Warn) -> Iterator[SavedLine]:
    """Yield the line in each file that can be read, dated by the file's modification time."""
    for file in files:
        with suppress(FileNotFoundError):  # another terminal has just played on from it
            if record := load_save(file, warn):
                yield _line(file, record, store)


def _line(file: str, record: Record, store: EarlierStore) -> SavedLine:
    path = home() / file
    found = _NAME.search(path.stem)
    name = found[0] if found else path.stem
    game_id, is_over = name.partition(".")[0], path.parent.name == FINISHED
    line = SavedLine.of(record, name, store.kind_of(game_id, record.deal), is_resigned=is_over)
    result = line.result._replace(seconds=store.seconds.get(game_id))
    if stored := store.results.get(game_id):
        is_rescued = stored.status is Status.WON and result.status is Status.LOST
        help = NO_HELP if is_rescued else stored.help
        result = result._replace(help=help, from_record=stored.from_record)
    seconds = min(max(path.stat().st_mtime, 0), clock.now().timestamp())
    milliseconds = int(seconds * 1000)
    with suppress(FileNotFoundError):
        # The line without a suffix ended first, even if copying has changed the files' times.
        first = os.stat(home() / FINISHED / f"{game_id}.yaml")
        if name != game_id:
            milliseconds = max(milliseconds, int(first.st_mtime * 1000) + 1)
    checksum, _ = split_save(path.read_bytes())
    writer = folders.checksum(os.fsencode(file) + checksum.encode())[:6]
    return line._replace(
        result=result,
        date=datetime.fromtimestamp(int(seconds), clock.now().tzinfo).isoformat(),
        stamp=clock.stamp_at(milliseconds, writer),
        text_checksum=checksum,
        file=file,
    )


def _drill_entries(store: EarlierStore, lines: list[SavedLine]) -> tuple[list[Entry], list[Entry]]:
    """Return the mistakes of the games that were drilled, and the answers.

    Release 0.3 named a drill by its game and move. It is now named by its position.
    """
    drilled = {digest for digest, *_ in store.answers}
    records = {line.digest: line.load(ignore) for line in lines if line.digest in drilled}
    keys = {
        (digest, number): deal_checksum(position)
        for digest, record in records.items()
        for number, position in enumerate(record.positions() if record else (), start=1)
    }
    found = [
        {
            "game": digest,
            "coach": "0.3",
            "mistakes": [
                [keys[digest, number], number, cost, code]
                for number, cost, code in store.mistakes[digest]
                if (digest, number) in keys
            ],
        }
        for digest in records
        if digest in store.mistakes
    ]
    answers = [
        {"drill": keys[digest, number], "answer": answer, "at": at.isoformat()}
        for digest, number, at, answer in store.answers
        if (digest, number) in keys
    ]
    return found, answers
