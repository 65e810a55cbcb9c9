"""Import a user's bot by its name, run it, and turn its failures into forfeits."""

import ast
import hashlib
import os
import pkgutil
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from functools import cache
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple, Self

from terrace_cli.api.players import run_bot
from terrace_cli.errors import TerraceError
from terrace_cli.game.position import Position
from terrace_cli.players.lineup import Forfeit
from terrace_cli.players.referee import ForfeitError, Referee
from terrace_cli.solver.answers import Solution, Verdict
from terrace_cli.text import printable

_LONGEST_MESSAGE = 200
_LONGEST_TRACEBACK = 10_000
_PACKAGE = Path(__file__).parent.parent
_LAST_ORDINARY_EXIT_CODE = 128  # a higher one says that a signal has ended the command


class BotError(TerraceError):
    """A bot that cannot be loaded."""


@dataclass(frozen=True)
class NamedBot:
    """A function named as MODULE:FUNCTION. Each worker imports it for itself."""

    name: str
    digest: str
    """A hash of the module's file, to notice a cluster's worker that holds an older version."""
    version: str
    """A hash that also covers the files beside it that it imports, to notice an edited bot."""
    verdicts = Verdict.WON, Verdict.LOST

    @classmethod
    def load(cls, name: str) -> Self:
        """Import the bot. Raises `BotError`."""
        return cls(name, _load(name).digest, _version(name))

    def __str__(self) -> str:
        return self.name

    def play(self, game: str, position: Position) -> Solution:
        """Play one game. Call this only in a worker process, as it catches every exception."""
        function, digest = _load(self.name)
        if digest != self.digest:
            raise BotError(f"a worker has loaded another version of {self.name}; restart it")
        referee = Referee(position)
        try:
            with redirect_stdout(sys.stderr):  # standard output is for the results
                run_bot(function, game, referee)
        except ForfeitError as error:
            return _forfeit(referee, str(error))
        except BaseException as error:
            return _forfeit(referee, f"raised {_summary(error)}", _traceback_text(error))
        return referee.solution()


def _forfeit(referee: Referee, reason: str, traceback_text: str | None = None) -> Forfeit:
    lost = referee.solution()
    return Forfeit(
        Verdict.LOST, lost.moves, 0, lost.seconds, fault=reason, traceback=traceback_text
    )


class _Loaded(NamedTuple):
    function: Callable[..., object]
    digest: str


@cache
def _load(name: str) -> _Loaded:
    try:
        with _working_directory_first(), redirect_stdout(sys.stderr):
            function = pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        if _is_signal(error):
            raise
        raise BotError(printable(f"cannot load {name}: {_summary(error)}")) from None
    if not callable(function):
        raise BotError(f"{name} is not a function")
    return _Loaded(function, _digest([_module_file(name)]))


def _version(name: str) -> str:
    """Return a hash of a bot's module, and of the modules beside it that it imports."""
    files = [_module_file(name)]
    for file in files:  # which grows
        files += [each for each in _local_imports(file) if each not in files]
    return _digest(files)[:12]


def _local_imports(file: str | None) -> list[str]:
    """Return the files that `file` imports from its own folder or from the working directory."""
    names: list[str] = []
    with suppress(OSError, SyntaxError, ValueError):  # a compiled module has no source
        for node in ast.walk(ast.parse(Path(file or "").read_bytes())):
            if isinstance(node, ast.Import):
                names += (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = node.module or ""
                names += [module, *(f"{module}.{alias.name}" for alias in node.names)]
    folders = Path.cwd(), Path(file or "").parent
    stems = (folder.joinpath(*name.split(".")) for name in names for folder in folders)
    paths = (Path(f"{stem}.py") for stem in stems if not stem.is_relative_to(_PACKAGE))
    return [str(path) for path in dict.fromkeys(paths) if path.is_file()]


def _module_file(name: str) -> str | None:
    return getattr(sys.modules[name.partition(":")[0]], "__file__", None)


def _digest(files: Iterable[str | None]) -> str:
    sources = (Path(file).read_bytes() for file in files if file and os.path.isfile(file))
    return hashlib.sha256(b"".join(sources)).hexdigest()


@contextmanager
def _working_directory_first() -> Iterator[None]:
    """Put the working directory first on the import path for the block, and last after it.

    A bot can then still import its own files while it plays, but they hide no other modules.
    """
    folder = os.getcwd()
    sys.path.insert(0, folder)
    try:
        yield
    finally:
        sys.path.remove(folder)
        if folder not in sys.path:
            sys.path.append(folder)


def _is_signal(error: BaseException) -> bool:
    code = error.code if isinstance(error, SystemExit) else None
    return isinstance(code, int) and code > _LAST_ORDINARY_EXIT_CODE


def _summary(error: BaseException) -> str:
    """Return the error in one line, with the place in the bot's own code that it came from."""
    text = str(traceback.TracebackException.from_exception(error))  # safe if `__str__` raises
    message = f"{type(error).__name__}: {text}".removesuffix(": ")[:_LONGEST_MESSAGE]
    places = [
        f" ({Path(frame.f_code.co_filename).name}, line {line})"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not _is_library(frame.f_globals.get("__name__", ""))
    ]
    return message + (places[-1] if places else "")


def _is_library(module: str) -> bool:
    return module.partition(".")[0] in {"terrace_cli", *sys.stdlib_module_names}


def _traceback_text(error: BaseException) -> str:
    """Return the traceback from the bot's first frame on, with the middle of a huge one cut."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = dropwhile(
        lambda frame: Path(frame.filename).is_relative_to(_PACKAGE), report.stack
    )
    text, half = "".join(report.format()).rstrip(), _LONGEST_TRACEBACK // 2
    return text if len(text) <= _LONGEST_TRACEBACK else f"{text[:half]}\n...\n{text[-half:]}"
