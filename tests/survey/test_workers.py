import multiprocessing
import os
import time
from contextlib import closing
from functools import partial
from itertools import count, islice

import pytest

from terrace_cli.workers.local import WorkerError, parallel_map

in_order, as_finished = parallel_map, partial(parallel_map, in_order=False)


@pytest.mark.parametrize("jobs", [1, 2, None])
def test_every_item_is_mapped_once(jobs):
    expected = list(map(str, range(200)))
    assert list(in_order(str, range(200), jobs)) == expected
    assert sorted(as_finished(str, range(200), jobs), key=int) == expected


@pytest.mark.parametrize("mapped", [in_order, as_finished])
def test_endless_items_are_taken_as_needed(mapped):
    with closing(mapped(abs, count(), 2)) as results:
        assert len(set(islice(results, 100))) == 100


@pytest.mark.parametrize("mapped", [in_order, as_finished])
def test_closing_ends_workers_that_are_still_busy(mapped):
    with closing(mapped(time.sleep, [0, 3600, 3600, 3600], 2)) as results:
        next(results)
        assert multiprocessing.active_children()
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("mapped", [in_order, as_finished])
def test_a_worker_that_dies_is_reported(mapped):
    with pytest.raises(WorkerError, match="a worker process died"):
        list(mapped(os._exit, [1], 2))


def test_an_error_in_a_worker_reaches_the_caller():
    with pytest.raises(ValueError, match="seven"):
        list(in_order(int, ["1", "seven"], 2))


def test_one_worker_gives_its_results_in_order_even_if_they_pile_up():
    results = []
    for result in as_finished(abs, range(50), 1, isolated=True):
        time.sleep(0.05 * (not results))
        results.append(result)
    assert results == list(range(50))
