"""The file that --record names, written however the run ends."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from terrace_cli.files.disk import write_whole
from terrace_cli.files.write import record_text
from terrace_cli.play.table import Table

_ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def recording(table: Table, path: Path | None) -> Iterator[Callable[[], None]]:
    """Write the file first and last. The function yielded brings it up to date in between."""
    if path is None:
        yield lambda: None
        return
    # A pipe or a device cannot be rewritten, so it gets the game just once, at the end.
    is_stream = path.exists() and not path.is_file() and not path.is_dir()

    def write() -> None:
        write_whole(path, _documents(table), replace=True)

    def update() -> None:
        with suppress(OSError):  # a fault that lasts is reported by the last write
            if not is_stream:
                write()

    if not is_stream:
        write()  # a bad path must fail before the game, not after it
    handlers = {number: signal.signal(number, _leave) for number in _ENDINGS}
    try:
        yield update
    finally:
        write()
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _documents(table: Table) -> str:
    """A document for each game that was played, so that `new` loses none."""
    records = list(table.earlier)
    if table.session.moves or not records:
        records.append(table.session.record)
    return "---\n".join(map(record_text, records))


def _leave(number: int, _frame: object) -> None:
    raise SystemExit(128 + number)
