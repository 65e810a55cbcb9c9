"""Map a function over this machine's cores."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from itertools import islice
from multiprocessing import active_children, parent_process
from typing import TypeVar

from terrace_cli.errors import TerraceError

Item = TypeVar("Item")
Result = TypeVar("Result")

# Enough work in hand that one slow item leaves no core idle, yet endless items take no memory.
QUEUED_PER_CORE = 32
_MOST_ON_WINDOWS = 61  # a limit of `ProcessPoolExecutor`
_SAFE_PATH = "PYTHONSAFEPATH"


class WorkerError(TerraceError):
    """The workers could not be reached or were lost."""


class WorkerDiedError(WorkerError):
    """A process on this machine ended in the middle of its work."""


def parallel_map(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    *,
    in_order: bool = True,
    isolated: bool = False,
) -> Generator[Result, None, None]:
    """Map on `jobs` cores, or on all for None. Closing the generator ends the workers.

    A single job runs in this process. Set `isolated` to use a worker even then, for code that might
    end its process.
    """
    jobs = min(jobs or core_count(), _MOST_ON_WINDOWS if sys.platform == "win32" else sys.maxsize)
    if jobs == 1 and not isolated:
        yield from map(function, items)
        return
    others = set(active_children())
    prepare = partial(_prepare_worker, os.environ.get(_SAFE_PATH))
    with _safe_path():  # this may start multiprocessing's resource tracker
        executor = ProcessPoolExecutor(jobs, initializer=prepare)
    with executor:

        def submit(item: Item) -> Future[Result]:
            if len(active_children()) >= len(others) + jobs:
                return executor.submit(function, item)
            # This starts a worker, which must not hear Ctrl-C before it can ignore it.
            with _ctrl_c_held_back(), _safe_path():
                return executor.submit(function, item)

        try:
            yield from results_of(map(submit, items), jobs, in_order)
        except BrokenExecutor:
            message = (
                "a worker process died; unless a bot ended it, try fewer --jobs to save memory"
            )
            raise WorkerDiedError(message) from None
        finally:
            # An orderly shutdown would wait for every search under way, even after Ctrl-C.
            for worker in set(active_children()) - others:
                worker.kill()


def results_of(futures: Iterator[Future[Result]], cores: int, in_order: bool) -> Iterator[Result]:
    """Yield the results, taking from `futures` only as fast as the work is done."""
    queued = deque(islice(futures, cores * QUEUED_PER_CORE))
    while queued:
        # A failure comes last, so that the results beside it are not lost.
        for future in sorted(_finished([queued[0]] if in_order else queued), key=_has_failed):
            queued.remove(future)
            yield future.result()
            queued.extend(islice(futures, 1))


def core_count() -> int:
    """Return how many cores this process may use, which in a container can be fewer than all."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _finished(futures: Collection[Future[Result]]) -> list[Future[Result]]:
    """Wait briefly, and return the futures that are done, in their own order."""
    # On Windows, Ctrl-C is seen only between waits.
    done = wait(futures, timeout=0.1, return_when=FIRST_COMPLETED).done
    return [future for future in futures if future in done]


def _has_failed(future: Future[Result]) -> bool:
    return future.exception() is not None


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _safe_path() -> Iterator[None]:
    """Keep a new Python from importing the working directory's files, such as a select.py.

    Unless it forks, multiprocessing starts Python with -c, which puts that directory first.
    """
    before = os.environ.get(_SAFE_PATH)
    _set_safe_path("1")
    try:
        yield
    finally:
        _set_safe_path(before)


def _set_safe_path(value: str | None) -> None:
    if value is None:
        os.environ.pop(_SAFE_PATH, None)
    else:
        os.environ[_SAFE_PATH] = value


def _prepare_worker(safe_path: str | None) -> None:
    """Copy the parent's environment, ignore Ctrl-C, and exit if the parent dies."""

    def exit_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    _set_safe_path(safe_path)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=exit_with_parent, daemon=True).start()
