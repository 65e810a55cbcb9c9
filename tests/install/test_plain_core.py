"""The notice that says how to get the compiled core."""

import sys
from time import monotonic

import pytest

from terrace_cli.show import plain_core
from terrace_cli.solver import solve
from tests.conftest import ROOT

NOTE = "Note: the solver is running as plain Python."
RECORD = ROOT / "replays" / "first-steps.yaml"


@pytest.fixture(autouse=True)
def plain_install(monkeypatch):
    monkeypatch.setattr(solve, "CORE_KIND", "plain")
    monkeypatch.setattr(plain_core, "_has_told", False)


def notice_after(seconds):
    return plain_core.plain_core_notice(monotonic() - seconds)


def test_only_the_first_slow_answer_brings_the_notice():
    assert [bool(notice_after(seconds)) for seconds in (0, 60, 60)] == [False, True, False]


def test_the_compiled_core_brings_none(monkeypatch):
    monkeypatch.setattr(solve, "CORE_KIND", "compiled")
    assert notice_after(60) is None


def test_slow_work_without_the_solver_brings_none(monkeypatch):
    for name in plain_core._SOLVING:
        monkeypatch.delitem(sys.modules, name, raising=False)
    assert notice_after(60) is None


@pytest.mark.parametrize(
    "args",
    [
        ("hint", "--seed=42", "--effort=quick"),
        ("solve", "--seed=42"),
        ("review", RECORD, "--effort=quick", "--jobs=1"),
        ("survey", "--seeds=1-2", "--jobs=1"),
    ],
    ids=lambda args: args[0],
)
def test_a_slow_command_gives_it_once_beside_its_answer(terrace, monkeypatch, args):
    monkeypatch.setattr(plain_core, "SLOW_SECONDS", 0)
    result = terrace(*args, "--format=json")
    assert (result.code, result.err.count(NOTE)) == (0, 1)
    assert result.json
