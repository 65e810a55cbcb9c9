"""A progress bar on standard error, shown only on a terminal."""

import sys
from collections.abc import Generator, Iterable
from typing import TypeVar

Item = TypeVar("Item")

QUIET_SECONDS = 0.5  # quick work shows no bar at all


def progress(
    items: Iterable[Item], total: int | None, unit: str = "deal", done: int = 0
) -> Generator[Item, None, None]:
    """Yield `items`, counting from `done` up to `total`; the bar is wiped at the end."""
    if not sys.stderr.isatty():
        yield from items
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # no helper thread, as worker processes may yet be forked
    with tqdm(
        total=total, initial=done, unit=unit, leave=False, delay=QUIET_SECONDS, miniters=1
    ) as bar:
        for item in items:
            bar.update()
            yield item
