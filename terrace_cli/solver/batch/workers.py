"""Map a function over this machine's cores, or over a Dask cluster."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from terrace_cli.errors import TerraceError

Item = TypeVar("Item")
Result = TypeVar("Result")

# Enough work in hand that one slow item leaves no core idle, yet endless items take no memory.
QUEUED_PER_CORE = 32


class WorkerError(TerraceError):
    """The workers could not be reached or were lost."""


def in_order(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int | None = None
) -> Generator[Result, None, None]:
    """`map` on `jobs` cores (all of them for None). Closing the generator ends the workers."""
    jobs = jobs or core_count()
    if jobs == 1:
        yield from map(function, items)
        return
    with _processes(jobs) as executor:
        futures = (executor.submit(function, item) for item in items)
        queued = deque(islice(futures, jobs * QUEUED_PER_CORE))
        while queued:
            yield queued.popleft().result()
            queued.extend(islice(futures, 1))


def as_finished(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Generator[Result, None, None]:
    """Like `in_order`, but each result comes when it is ready; on Dask if given a `scheduler`."""
    jobs = jobs or core_count()
    if scheduler is not None:
        with _cluster(scheduler) as (executor, cores):
            yield from _drain(executor, cores, function, items)
    elif jobs > 1:
        with _processes(jobs) as executor:
            yield from _drain(executor, jobs, function, items)
    else:
        yield from map(function, items)


def core_count() -> int:
    """The cores that this process may use, which in a container can be fewer than there are."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _drain(
    executor: Executor, cores: int, function: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[Result]:
    futures = (executor.submit(function, item) for item in items)
    queued: set[Future[Result]] = set(islice(futures, cores * QUEUED_PER_CORE))
    while queued:
        finished, queued = wait(queued, return_when=FIRST_COMPLETED)
        yield from (future.result() for future in finished)
        queued.update(islice(futures, len(finished)))


@contextmanager
def _processes(jobs: int) -> Iterator[Executor]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children

    others = set(active_children())
    with ProcessPoolExecutor(jobs, initializer=_follow_parent) as executor:
        try:
            yield executor
        except BrokenExecutor:
            raise WorkerError(
                "a worker process died, perhaps for lack of memory; try fewer --jobs"
            ) from None
        finally:
            # An orderly shutdown would wait for every search under way, even after Ctrl-C.
            for worker in set(active_children()) - others:
                worker.kill()


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it when it is killed."""
    from multiprocessing import parent_process

    def exit_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """An executor on the Dask scheduler at `address`, and how many cores to keep busy."""
    from terrace_cli.solver.batch.cluster import Cluster

    try:
        cluster = Cluster(address)
    except ImportError:
        raise WorkerError("--scheduler needs Dask: pip install distributed") from None
    except (OSError, ValueError) as error:
        raise WorkerError(f'no Dask scheduler answers at "{address}": {error}') from None
    with cluster:
        try:
            # Workers may join later, so a cluster that is still empty gets work too.
            yield cluster, max(cluster.cores, core_count())
        except BrokenExecutor as error:
            raise WorkerError(f'the Dask cluster at "{address}" failed: {error}') from None
