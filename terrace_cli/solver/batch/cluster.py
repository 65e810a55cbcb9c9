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
        for name in "distributed", "distributed.client":  # they log tracebacks of what they retry
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        self.cores: int = sum(self._client.nthreads().values())

    def submit(
        self, function: Callable[..., Result], /, *args: Any, **kwargs: Any
    ) -> Future[Result]:
        future: Future[Result] = Future()
        self._client.loop.add_callback(self._settle, future, partial(function, *args, **kwargs))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """The scheduler drops the tasks of a client that has left, whatever the arguments."""
        self._client.close()

    async def _settle(self, future: Future[Result], call: Callable[[], Result]) -> None:
        try:
            future.set_result(await self._run(call))
        except Exception as error:
            # Whatever fails on another machine, a missing package included, is told in one line.
            message = str(error).partition("\n")[0] or type(error).__name__
            future.set_exception(BrokenExecutor(message))

    async def _run(self, call: Callable[[], Any], retries: int = 2) -> Any:
        try:
            return await self._client.submit(call, pure=False)
        except CancelledError:
            # A worker's death can cancel a task. So does the scheduler's, and then nothing answers.
            if not retries or self._client.status != "running":
                raise
        return await self._run(call, retries - 1)
