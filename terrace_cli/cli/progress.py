"""A progress bar on standard error, shown only on a terminal."""

import sys
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from terrace_cli.cli import console
from terrace_cli.show import python_core
from terrace_cli.text import plural

Item = TypeVar("Item")

QUIET_SECONDS = 0.5  # quick work shows no bar at all
SENTENCE_SECONDS = 10


def progress(
    items: Iterable[Item], total: int, unit: str = "deal", done: int = 0
) -> Generator[Item, None, None]:
    """Yield `items`, counting from `done` up to `total`."""
    with progress_bar(total, unit, done) as show:
        for count, item in enumerate(items, done + 1):
            show(count)
            yield item


@contextmanager
def progress_bar(total: int, unit: str, done: int = 0) -> Iterator[Callable[[int], object]]:
    """Show a bar, and yield a function that sets how many are done. It is wiped at the end.

    If the work is slow and the core is not compiled, the user is told of the compiled one.
    """
    with _display(total, unit, done) as (show, wipe), noting_python_core(wipe) as note_if_slow:

        def update(count: int) -> None:
            note_if_slow()
            show(count)

        yield update


@contextmanager
def noting_python_core(wipe: Callable[[], object] = lambda: None) -> Iterator[Callable[[], None]]:
    """Suggest the compiled core if the block is slow. Yield a function that checks sooner."""
    started = time.monotonic()

    def note_if_slow() -> None:
        if python_core.is_due(started):
            wipe()
            console.notice(console.style().sentence(python_core.NOTICE))

    yield note_if_slow
    note_if_slow()


@contextmanager
def _display(
    total: int, unit: str, done: int
) -> Iterator[tuple[Callable[[int], object], Callable[[], object]]]:
    """Yield two functions: one shows a count, and the other clears the bar's line."""
    if not sys.stderr.isatty():
        yield (lambda _: None), (lambda: None)
    elif console.is_plain():
        yield _in_sentences(total, unit), (lambda: None)
    else:
        from tqdm import tqdm

        tqdm.monitor_interval = 0  # no helper thread, as worker processes may yet be forked
        settings: dict[str, Any] = {"leave": False, "delay": QUIET_SECONDS, "miniters": 1}
        settings |= {"ascii": console.is_ascii(), "unit_scale": total >= 100_000}
        with tqdm(total=total, initial=done, unit=unit, **settings) as bar:
            yield (lambda count: bar.update(count - bar.n)), bar.clear


def _in_sentences(total: int, unit: str) -> Callable[[int], None]:
    """Return a function that reports progress in an occasional sentence, for a screen reader."""
    due = time.monotonic() + QUIET_SECONDS

    def tell(count: int) -> None:
        nonlocal due
        if time.monotonic() > due:
            console.notice(f"{count:,} of {plural(total, unit)} done.")
            due = time.monotonic() + SENTENCE_SECONDS

    return tell
