"""Surveys on a real Dask scheduler, which these tests start on the loopback interface."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from functools import partial
from itertools import islice
from typing import NamedTuple

import pytest

from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.lineup import SearchPlayer
from terrace_cli.show.coach.answers import solution_json
from terrace_cli.survey.survey import Survey
from terrace_cli.workers.cluster import cluster_map, release_name
from terrace_cli.workers.local import WorkerError

pytestmark = pytest.mark.slow
distributed = pytest.importorskip("distributed")

SURVEY = Survey("balcony", GAMES["balcony"], SearchPlayer.PERFECT, 300)
COMMAND = "survey", "--game=balcony", "--budget=300", "--seeds=1-12", "--format=json"
LOOPBACK = "--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"


class Cluster(NamedTuple):
    address: str
    scheduler: subprocess.Popen
    workers: list[subprocess.Popen]


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    # Or the scheduler would try for half a minute to fetch results from the killed worker.
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "3s")
    with ExitStack() as stack:

        def start(*args):
            command = [sys.executable, "-m", "dask", *args, *LOOPBACK, "--scheduler-file=dask.json"]
            process = subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port=0")
        worker = "worker", "--no-nanny", "--nthreads=1", f"--local-directory={tmp_path}"
        both = [start(*worker), start(*worker)]
        address = address_in(tmp_path / "dask.json", scheduler)
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
        yield Cluster(address, scheduler, both)


def address_in(path, scheduler):
    while scheduler.poll() is None:
        try:
            return json.loads(path.read_bytes())["address"]
        except (FileNotFoundError, ValueError):
            time.sleep(0.05)
    pytest.fail("the scheduler did not start")


@pytest.fixture
def dead_address():
    """A port that is held here, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


def outcomes(results):
    return sorted((result["seed"], result["verdict"], result["moves"]) for result in results)


def test_results_are_the_same_with_a_worker_killed_midway(cluster, terrace):
    seeds = range(100)
    with closing(
        cluster_map(
            partial(SURVEY.result, to_json=solution_json), seeds, cluster.address, pytest.fail
        )
    ) as arriving:
        results = list(islice(arriving, 10))
        cluster.workers[0].kill()
        results += arriving
    assert outcomes(results) == outcomes(map(partial(SURVEY.result, to_json=solution_json), seeds))
    assert terrace(*COMMAND, "--scheduler", cluster.address) == terrace(*COMMAND)
    reviewed = "survey", "--game=balcony", "--player=casual", "--seeds=6", "--review=all"
    assert terrace(*reviewed, "--scheduler", cluster.address) == terrace(*reviewed, "--jobs=1")


def test_a_bot_plays_on_workers_that_have_this_very_bot(cluster, terrace_argv, tmp_path):
    def survey(*args, cwd=tmp_path):
        command = [*terrace_argv, *COMMAND, "--player=perfect,first:choose", *args]
        return subprocess.run(command, cwd=cwd, capture_output=True, text=True)

    (elsewhere := tmp_path / "elsewhere").mkdir()
    (bot := elsewhere / "first.py").write_text(
        "def choose(view, rng): return rng.choice(view.legal)"
    )
    missing = survey("--scheduler", cluster.address, cwd=elsewhere)
    assert (missing.returncode, "cannot load first:choose" in missing.stderr) == (1, True)
    bot = bot.rename(tmp_path / bot.name)
    assert json.loads(survey("--scheduler", cluster.address).stdout) == json.loads(survey().stdout)
    bot.write_text("def choose(view): return view.legal[-1]")
    stale = survey("--scheduler", cluster.address)
    assert (stale.returncode, "another version of first:choose" in stale.stderr) == (1, True)


@pytest.mark.parametrize("results_flow", [True, False])
def test_a_scheduler_that_dies_ends_the_command_with_one_line(
    cluster, terrace_argv, tmp_path, results_flow
):
    out = tmp_path / "results.jsonl"
    options = "--seeds=1-999999", "--scheduler", cluster.address, "-o", out
    command = [*terrace_argv, *COMMAND[:3], *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as survey:
        try:
            while survey.poll() is None and not (out.exists() and out.stat().st_size):
                time.sleep(0.05)
            if not results_flow:
                for worker in cluster.workers:
                    worker.kill()
                time.sleep(4)  # longer than the scheduler tries to reach them
            cluster.scheduler.kill()
            _, err = survey.communicate(timeout=60)
        finally:
            survey.kill()
    assert survey.returncode == 1
    [line] = err.splitlines()
    assert line.startswith(f'Error: the Dask cluster at "{cluster.address}" failed: ')


def test_a_worker_without_this_very_release_is_refused(cluster, terrace):
    def refusal(change):
        with distributed.Client(cluster.address, set_as_default=False) as client:
            client.run(exec, f"import sys, terrace_cli.workers.cluster; {change}")
        result = terrace(*COMMAND, "--scheduler", cluster.address)
        assert (result.code, result.out, result.err.count("\n")) == (1, "", 1)
        return result.err

    other_build = "terrace_cli.workers.cluster.release_name = lambda: 'another build'"
    assert f"has terrace another build, but this is {release_name()}" in refusal(other_build)
    assert f"has terrace 0.0.9, but this is {release_name()}" in refusal(
        "terrace_cli.__version__ = '0.0.9'"
    )
    assert "not installed on a worker" in refusal("sys.modules['terrace_cli'] = None")


def test_a_cluster_with_another_python_is_refused(cluster, terrace):
    change = "import distributed.versions as v; v.get_system_info = lambda: {'python': '3.9.1'}"
    own = "{}.{}".format(*sys.version_info)
    with distributed.Client(cluster.address, set_as_default=False) as client:
        for run, member in ((client.run, "a worker"), (client.run_on_scheduler, "its scheduler")):
            run(exec, change, {})
            result = terrace(*COMMAND, "--scheduler", cluster.address)
            assert (result.code, result.out, result.err.count("\n")) == (1, "", 1)
            assert f"{member} has Python 3.9, but this is Python {own}" in result.err


def test_a_deal_that_kills_its_workers_is_named_by_its_seed(cluster):
    with distributed.Client(cluster.address, set_as_default=False) as client:
        client.run_on_scheduler(
            lambda dask_scheduler: setattr(dask_scheduler, "allowed_failures", 1)
        )
    with pytest.raises(WorkerError, match="each worker that took seed 77 died"):
        list(cluster_map(os._exit, [77], cluster.address, pytest.fail))


def test_waiting_for_a_worker_is_announced(cluster):
    with distributed.Client(cluster.address, set_as_default=False) as client:
        client.retire_workers(list(client.nthreads()), close_workers=True)
    with pytest.raises(pytest.fail.Exception, match="no worker yet"):
        next(cluster_map(abs, [1], cluster.address, pytest.fail))


@pytest.mark.parametrize("scheme", ["tcp", "pigeon"])
def test_an_address_without_a_scheduler_is_reported(terrace, monkeypatch, dead_address, scheme):
    monkeypatch.setattr("terrace_cli.workers.cluster.CONNECT_SECONDS", 0.3)
    result = terrace(*COMMAND, "--scheduler", f"{scheme}://{dead_address}")
    assert (result.code, result.out) == (1, "")
    assert "no Dask scheduler answers" in result.err


def test_without_dask_the_message_says_what_to_install(terrace, monkeypatch, dead_address):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = terrace(*COMMAND, "--scheduler", dead_address)
    assert result.code == 1
    assert "pip install distributed" in result.err


def test_jobs_cannot_be_set_for_a_cluster(terrace, dead_address):
    assert terrace(*COMMAND, "--scheduler", dead_address, "--jobs=2").code == 2
