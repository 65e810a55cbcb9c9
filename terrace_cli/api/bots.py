"""Somebody's function from a view to a move, as a player in a survey."""

import hashlib
import os
import pkgutil
import random
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from time import perf_counter
from typing import NamedTuple, Self

from terrace_cli.api.positions import View, moves_meant
from terrace_cli.errors import TerraceError
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move, MoveError
from terrace_cli.game.position import Position
from terrace_cli.solver.answers import Solution, Verdict
from terrace_cli.text import printable, quoted

# A bot that uses chance or memory may come back to a position and yet leave it by another way.
MOST_VISITS = 20
MOST_IDLE_MOVES = 2_000
_LONGEST_MESSAGE = 200
_BY_SIGNAL = 128  # above this, an exit code says that the command was told to end

Choose = Callable[[View], object]


class BotError(TerraceError):
    """A bot that cannot be loaded."""


class _ForfeitError(Exception):
    """What a bot did to lose its deal."""


@dataclass(frozen=True)
class Bot:
    """Only its name travels to a worker, which imports it for itself."""

    name: str
    digest: str
    verdicts = Verdict.WON, Verdict.LOST

    @classmethod
    def named(cls, name: str) -> Self:
        """Raises `BotError`."""
        return cls(name, _load(name).digest)

    def __str__(self) -> str:
        return self.name

    def play(self, game: str, position: Position) -> Solution:
        choose, digest = _load(self.name)
        if digest != self.digest:
            raise BotError(f"a worker has loaded another version of {self.name}; restart it")
        # A bot that calls `random` then plays alike on any core, and learns nothing by it.
        random.seed(repr(position.view.as_dict()))
        began, referee, reason = perf_counter(), _Referee(position), None
        try:
            with redirect_stdout(sys.stderr):  # standard output is for the results
                while referee.position.status is Status.PLAYING:
                    referee.make(_ask(choose, View(referee.position.view, game)))
        except _ForfeitError as forfeit:
            reason = str(forfeit)
        verdict = Verdict.WON if referee.position.status is Status.WON else Verdict.LOST
        return Solution(verdict, tuple(referee.moves), 0, perf_counter() - began, reason)


class _Referee:
    """Makes a bot's moves, and stops one that is illegal or leads nowhere."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.moves: list[Move] = []
        self._visits: Counter[object] = Counter()  # to each tableau, since the last progress

    def make(self, text: str) -> None:
        before = self.position
        try:
            for move in moves_meant(before, text).moves:
                self.position = self.position.after(move)
                self.moves.append(move)
        except MoveError as error:
            raise _ForfeitError(f"played {quoted(text)}, but {error}") from None
        if self.position.progress > before.progress:
            self._visits.clear()
        self._visits[self.position.tableau] += 1
        if self._visits[self.position.tableau] == MOST_VISITS:
            raise _ForfeitError(f"went round in circles: it met one position {MOST_VISITS} times")
        if self._visits.total() > MOST_IDLE_MOVES:
            raise _ForfeitError(f"went round in circles: {MOST_IDLE_MOVES:,} moves led nowhere")


def _ask(choose: Choose, view: View) -> str:
    try:
        move = choose(view)
    except (Exception, SystemExit) as error:
        raise _ForfeitError(f"raised {_described(error)}") from None
    if not isinstance(move, str):
        kind = "None" if move is None else f"a value of type {type(move).__name__}"
        raise _ForfeitError(f"returned {kind}, which is not a move")
    return move


class _Loaded(NamedTuple):
    choose: Choose
    digest: str
    """Of its module's file. A cluster's worker may hold a module that has since been edited."""


@cache
def _load(name: str) -> _Loaded:
    if os.getcwd() not in sys.path:  # as for `python -m`
        sys.path.insert(0, os.getcwd())
    try:
        with redirect_stdout(sys.stderr):
            choose = pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        raise BotError(printable(f"cannot load {name}: {_described(error)}")) from None
    if not callable(choose):
        raise BotError(f"{name} is not a function")
    file = getattr(sys.modules[name.partition(":")[0]], "__file__", None)
    source = Path(file).read_bytes() if file and os.path.isfile(file) else b""
    return _Loaded(choose, hashlib.sha256(source).hexdigest())


def _described(error: BaseException) -> str:
    """The error, and the line of the bot's own code that it came from."""
    if isinstance(error, SystemExit) and isinstance(error.code, int) and error.code > _BY_SIGNAL:
        raise error
    message = f"{type(error).__name__}: {error}".removesuffix(": ")[:_LONGEST_MESSAGE]
    places = [
        f" ({Path(frame.f_code.co_filename).name}, line {line})"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not _is_library(frame.f_globals.get("__name__", ""))
    ]
    return message + (places[-1] if places else "")


def _is_library(module: str) -> bool:
    return module.partition(".")[0] in {"terrace_cli", *sys.stdlib_module_names}
