"""A Dask cluster as a `concurrent.futures` executor."""

import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

Result = TypeVar("Result")

CONNECT_SECONDS = 10


class Cluster(Executor):
    """Raises `ImportError` without Dask, and `OSError` or `ValueError` without a scheduler.

    Dask has an executor of its own, but if a task is cancelled while its result is being fetched,
    that one prints a traceback and never settles the future.
    """

    def __init__(self, address: str) -> None:
        dask = import_module("distributed")  # an extra, so its types cannot be relied on
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # it logs each retry
        self._client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        self.cores: int = sum(self._client.nthreads().values())

    def submit(
        self, function: Callable[..., Result], /, *args: Any, **kwargs: Any
    ) -> Future[Result]:
        future: Future[Result] = Future()
        self._start(partial(function, *args, **kwargs), future)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """The scheduler drops the tasks of a client that has left, whatever the arguments."""
        self._client.close()

    def _start(self, call: Callable[[], Result], future: Future[Result], tries: int = 3) -> None:
        def settle(task: Any) -> None:
            try:
                future.set_result(task.result())
            except Exception as error:
                # A worker's death can cancel a finished task whose result it still held.
                if isinstance(error, CancelledError) and tries > 1:
                    self._start(call, future, tries - 1)
                else:
                    future.set_exception(_broken(error))

        try:
            self._client.submit(call, pure=False).add_done_callback(settle)
        except Exception as error:
            future.set_exception(_broken(error))


def _broken(error: Exception) -> BrokenExecutor:
    """Whatever fails on another machine, a missing package included, is the cluster's failure."""
    return BrokenExecutor(str(error).partition("\n")[0] or type(error).__name__)
