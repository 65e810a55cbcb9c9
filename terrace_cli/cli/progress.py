"""A progress bar on standard error, shown only on a terminal."""

import sys
import time
from collections.abc import Generator, Iterable, Iterator
from typing import Any, TypeVar

from terrace_cli.cli import console
from terrace_cli.text import plural

Item = TypeVar("Item")

QUIET_SECONDS = 0.5  # quick work shows no bar at all
SENTENCE_SECONDS = 10


def progress(
    items: Iterable[Item], total: int, unit: str = "deal", done: int = 0
) -> Generator[Item, None, None]:
    """Yield `items`, counting from `done` up to `total`; the bar is wiped at the end."""
    if not sys.stderr.isatty():
        yield from items
        return
    if console.is_plain():
        yield from _in_sentences(items, total, unit, done)
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # no helper thread, as worker processes may yet be forked
    settings: dict[str, Any] = {"leave": False, "delay": QUIET_SECONDS, "miniters": 1}
    with tqdm(total=total, initial=done, unit=unit, ascii=console.is_ascii(), **settings) as bar:
        for item in items:
            bar.update()
            yield item


def _in_sentences(items: Iterable[Item], total: int, unit: str, done: int) -> Iterator[Item]:
    """A screen reader would read out every redrawing of a bar."""
    due = time.monotonic() + QUIET_SECONDS
    for count, item in enumerate(items, done + 1):
        if time.monotonic() > due:
            console.notice(f"{count:,} of {plural(total, unit)} done.")
            due = time.monotonic() + SENTENCE_SECONDS
        yield item
