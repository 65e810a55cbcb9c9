"""Map a function over items on a Dask cluster."""

import hashlib
import logging
import pickle
import sys
import warnings
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError, Future
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from terrace_cli.version import __version__
from terrace_cli.workers.local import Item, Result, WorkerError, core_count, results_of

CONNECT_SECONDS = 10


def cluster_map(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    address: str,
    notice: Callable[[str], None],
    seed_of: Callable[[Any], int] = int,
) -> Generator[Result, None, None]:
    """Yield the results as they finish. An item must be plain data, such as a seed.

    Dask has an executor of its own, but if a task is cancelled while its result is being fetched,
    that one prints a traceback and never settles the future.
    """
    task = partial(_release_checker(), release_name(), pickle.dumps(function))
    with _connect(address) as client:

        async def settle(future: Future[Result], item: Item) -> None:
            try:
                future.set_result(await _run(client, partial(task, item)))
            except Exception as error:
                cause = _cause(error, seed_of(item))
                future.set_exception(
                    WorkerError(f'the Dask cluster at "{address}" failed: {cause}')
                )

        def submit(item: Item) -> Future[Result]:
            future: Future[Result] = Future()
            client.loop.add_callback(settle, future, item)
            return future

        _check_python(client, address)
        if not client.nthreads():
            notice("The Dask cluster has no worker yet; waiting for one.")
            client.wait_for_workers(1)
            _check_python(client, address)
        cores = sum(client.nthreads().values())
        yield from results_of(map(submit, items), max(cores, core_count()), in_order=False)


def _connect(address: str) -> Any:
    try:
        dask = import_module("distributed")  # an extra, so its types cannot be relied on
        for name in "distributed", "distributed.client":  # they log tracebacks of what they retry
            logging.getLogger(name).setLevel(logging.CRITICAL)
        # What matters of a mismatch is refused, in one line.
        warnings.filterwarnings("ignore", category=dask.versions.VersionMismatchWarning)
        return dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except ImportError:
        raise WorkerError("--scheduler needs Dask: pip install distributed") from None
    except (OSError, ValueError) as error:
        raise WorkerError(f'no Dask scheduler answers at "{address}": {error}') from None


def _check_python(client: Any, address: str) -> None:
    """Refuse a cluster that has another Python, where a task's bytecode would hang or crash."""
    found, own = client.get_versions(), "{}.{}".format(*sys.version_info)
    members = [("its scheduler", found["scheduler"])]
    members += (("a worker", versions) for versions in found["workers"].values())
    for member, versions in members:
        if (python := ".".join(versions["host"]["python"].split(".")[:2])) != own:
            raise WorkerError(
                f'the Dask cluster at "{address}" cannot be used: '
                f"{member} has Python {python}, but this is Python {own}"
            )


def _release_checker() -> Callable[[str, bytes, object], Any]:
    """Return a function that runs a task only on a worker that has this build of terrace.

    It is nested because Dask sends such a function whole, so it runs even without terrace.
    """

    def run(release: str, function: bytes, item: object) -> Any:
        try:
            own = import_module("terrace_cli").__version__
        except ImportError:
            raise RuntimeError("terrace is not installed on a worker") from None
        if own == release.partition("+")[0]:
            own = import_module("terrace_cli.workers.cluster").release_name()
        if own != release:
            raise RuntimeError(f"a worker has terrace {own}, but this is {release}")
        return pickle.loads(function)(item)

    return run


async def _run(client: Any, call: Callable[[], Any], retries: int = 2) -> Any:
    try:
        return await client.submit(call, pure=False)
    except CancelledError:
        # A worker's death can cancel a task. So does the scheduler's, and then nothing answers.
        if not retries or client.status != "running":
            raise
    return await _run(client, call, retries - 1)


def _cause(error: Exception, seed: int) -> str:
    if isinstance(error, import_module("distributed").KilledWorker):
        return f"each worker that took seed {seed} died, perhaps for lack of memory"
    return str(error).partition("\n")[0] or type(error).__name__


_PACKAGES = "api", "coach", "game", "picks", "players", "solver", "survey"
_CODE_THAT_PLAYS = *(f"{name}/**/*.py" for name in _PACKAGES), "solver/nets/*.bin"


@cache
def release_name() -> str:
    """Return the version and a digest of the code and the nets that play: "0.2.0+1f3a9c04"."""
    package, digest = Path(__file__).parent.parent, hashlib.sha256()
    for pattern in _CODE_THAT_PLAYS:
        for path in sorted(package.glob(pattern), key=Path.as_posix):
            digest.update(path.read_bytes())
    return f"{__version__}+{digest.hexdigest()[:8]}"
