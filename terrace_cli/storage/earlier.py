"""Reads what releases 0.1 to 0.3 stored beside their saves. Their files are never changed."""

import json
import re
import zlib
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any

from terrace_cli.game.ending import Status
from terrace_cli.game.record import Deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.picks.deal_filter import DealFilter, Grade
from terrace_cli.picks.kinds import Kind, kind_of_deal, kind_of_filter
from terrace_cli.storage.folders import UNREADABLE
from terrace_cli.storage.home import home
from terrace_cli.storage.lines import kind_from_json
from terrace_cli.storage.results import NO_HELP, Help, Result
from terrace_cli.text import read_integer

DATABASE, LOG = "terrace.db", "stats.jsonl"

_LOG_FORMAT = 1
_PICKED_TITLE = re.compile(r"(daily )?(?:(easy|medium|hard) )?(deal|puzzle)(?: of [-0-9]{10})?")
_FAULTS = (*UNREADABLE, AttributeError, OverflowError, RecursionError, zlib.error)


class EarlierStore:
    """The contents of the database of release 0.3, and of the files of 0.1 and 0.2."""

    def __init__(self) -> None:
        self.results: dict[str, Result] = {}
        """By each game's id, in the order in which they came about."""
        self.kinds: dict[str, Kind] = {}
        self.seconds: dict[str, int] = {}
        self.copied: list[str] = []
        self.helped_deals: list[str] = []
        self.exercises: list[tuple[str, bool]] = []
        self.answers: list[tuple[str, int, datetime, str]] = []
        """Each with its game's digest, the number of the mistake's move, and its time."""
        self.mistakes: dict[str, list[tuple[int, float, str]]] = {}
        """The number, cost and reason of each mistake, by its game's digest."""
        self.unreadable: Counter[str] = Counter()
        """How many entries of each file had to be left out."""
        if (home() / DATABASE).exists():
            self._read_database()
        self._read_log()
        for path in sorted(home().glob("times/*")):
            with suppress(OSError):
                self._take_seconds(path.name, read_integer(path.read_text("utf-8", "replace")))
        self.copied += sorted(path.name for path in home().glob("copied/*"))

    def kind_of(self, game_id: str, deal: Deal) -> Kind:
        """Return a game's kind.

        Release 0.2 left no trace of a picked deal but the title that it gave. The title is believed
        only where the rest of the deal is as that release made it.
        """
        if game_id in self.kinds:
            return self.kinds[game_id]
        if title := _PICKED_TITLE.fullmatch((deal.title or "").lower()):
            is_daily, grade, is_puzzle = title[1], title[2], title[3] == "puzzle"
            fits = "loses" in dict(deal.claims) if is_puzzle else deal.seed is not None
            if fits and (is_daily or grade):
                day = date.min if is_daily else None  # the kind does not depend on which day
                return kind_of_filter(DealFilter(Grade(grade) if grade else None, is_puzzle, day))
        return kind_of_deal(deal)

    def _read_database(self) -> None:
        import shutil
        import sqlite3
        from tempfile import TemporaryDirectory

        readers: dict[str, Callable[..., None]] = {
            "deal FROM helped_deals": lambda deal: self.helped_deals.append(str(deal)),
            "game_id, facts FROM results": self._take_result_row,
            "game_id, kind, seconds, is_copied FROM games": self._take_game,
            "exercise, is_solved FROM exercises": self._take_exercise,
            "drill, answered_at, answer FROM drill_answers": self._take_answer,
            "part, digest, data FROM reviews": self._take_review,
        }
        # A copy cannot be locked by another program, and SQLite may mend it after a crash.
        with TemporaryDirectory() as folder:
            for path in home().glob(f"{DATABASE}*"):
                shutil.copyfile(path, Path(folder, path.name))
            with closing(sqlite3.connect(Path(folder, DATABASE))) as database:
                database.text_factory = lambda text: text.decode(errors="replace")
                for columns, take in readers.items():
                    try:
                        for row in database.execute(f"SELECT {columns} ORDER BY rowid"):
                            self._attempt(DATABASE, take, *row)
                    except (sqlite3.Error, UnicodeError) as error:
                        # A table was made only when it was first needed.
                        self.unreadable[DATABASE] += "no such table" not in str(error)

    def _read_log(self) -> None:
        with suppress(FileNotFoundError):
            lines = filter(bytes.strip, (home() / LOG).read_bytes().splitlines())
            logged: dict[str, Result] = {}
            for line in lines:
                self._attempt(LOG, self._take_log_line, line, logged)
            for game_id, result in logged.items():
                self.results[game_id] = result.after(self.results.get(game_id))

    def _attempt(self, file: str, take: Callable[..., None], *values: object) -> None:
        try:
            take(*values)
        except _FAULTS:
            self.unreadable[file] += 1

    def _take_log_line(self, line: bytes, logged: dict[str, Result]) -> None:
        """Keep each game's last result. Help, once given, stays."""
        entry = json.loads(line)
        if entry["format"] > _LOG_FORMAT:
            raise ValueError("a later format")
        if entry["helped"] and entry.get("deal") and entry["id"] not in self.results:
            self.helped_deals.append(str(entry["deal"]))
        result = self._result(entry)
        help = result.help | logged.pop(entry["id"], result).help
        logged[str(entry["id"])] = result._replace(help=help)

    def _take_result_row(self, game_id: str, facts: str) -> None:
        self.results[str(game_id)] = self._result(json.loads(facts))

    def _result(self, facts: dict[str, Any]) -> Result:
        status, deal = Status(facts["status"]), str(facts.get("deal") or "")
        rules, from_record = GAMES[facts["game"]], bool(facts.get("from_record"))
        # Only the fact of help was stored, so its cause is inferred.
        if not facts["helped"]:
            help = NO_HELP
        elif from_record:
            help = Help.RECORD
        elif status is Status.WON and deal and deal not in self.helped_deals:
            help = Help.UNDONE_LOSS
        else:
            help = Help.SOLVER
        return Result(
            game=facts["game"],
            changed_rules=rules.changed({**facts["rules"]}).changes_from(rules),
            midgame=bool(facts["midgame"]),
            deal=deal,
            status=status,
            score=int(str(facts["score"])),
            moves=_count(facts.get("moves")),
            seconds=_count(facts.get("seconds")),
            help=help,
            hints=0,
            from_record=from_record,
        )

    def _take_game(self, game_id: str, kind: str | None, seconds: object, is_copied: int) -> None:
        self._take_seconds(game_id, _count(seconds))
        if is_copied:
            self.copied.append(str(game_id))
        if kind:
            self.kinds[game_id] = kind_from_json(json.loads(kind))

    def _take_seconds(self, game_id: str, seconds: int | None) -> None:
        if seconds is not None:
            self.seconds[game_id] = max(seconds, self.seconds.get(game_id, 0))

    def _take_exercise(self, exercise: str, is_solved: int) -> None:
        self.exercises.append((str(exercise), bool(is_solved)))

    def _take_answer(self, drill: str, answered_at: str, answer: str) -> None:
        digest, number = drill.split()
        at = datetime.fromisoformat(answered_at)
        if answer not in ("failed", "hinted", "solved") or not at.tzinfo:
            raise ValueError("not an answer")
        self.answers.append((digest, int(number), at, answer))

    def _take_review(self, part: str, digest: str, data: bytes) -> None:
        with suppress(*_FAULTS):  # a review can be made again
            if part == "figures":
                *_, mistakes = json.loads(zlib.decompress(data))
                self.mistakes[digest] = [(number, cost, code) for number, cost, _, code in mistakes]


def _count(value: object) -> int | None:
    return None if value is None else int(str(value))
