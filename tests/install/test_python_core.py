"""The notice that says how to get the compiled core."""

import sys
from time import monotonic

import pytest

from terrace_cli.show import python_core
from terrace_cli.solver import solve
from tests.conftest import ROOT

NOTE = "Note: the solver is running as pure Python."
RECORD = ROOT / "replays" / "first-steps.yaml"


@pytest.fixture(autouse=True)
def plain_install(monkeypatch):
    monkeypatch.setattr(solve, "CORE_KIND", "Python")
    monkeypatch.setattr(python_core, "_has_told", False)


def is_due_after(seconds):
    return python_core.is_due(monotonic() - seconds)


def test_only_the_first_slow_answer_brings_the_notice():
    assert [is_due_after(seconds) for seconds in (0, 60, 60)] == [False, True, False]


def test_the_compiled_core_brings_none(monkeypatch):
    monkeypatch.setattr(solve, "CORE_KIND", "compiled")
    assert not is_due_after(60)


def test_slow_work_without_the_solver_brings_none(monkeypatch):
    for name in python_core._SOLVING:
        monkeypatch.delitem(sys.modules, name, raising=False)
    assert not is_due_after(60)


@pytest.mark.parametrize(
    "args",
    [
        ("hint", "--seed=42", "--effort=quick"),
        ("solve", "--seed=42"),
        ("solve", "--seed=42", "--player=fair"),
        ("review", RECORD, "--effort=quick", "--jobs=1"),
        ("survey", "--seeds=1-2", "--jobs=1"),
    ],
    ids=lambda args: args[0],
)
def test_a_slow_command_gives_it_once_beside_its_answer(terrace, monkeypatch, args):
    monkeypatch.setattr(python_core, "SLOW_SECONDS", 0)
    result = terrace(*args, "--format=json")
    assert (result.code, result.err.count(NOTE)) == (0, 1)
    assert result.json


@pytest.mark.parametrize("format", ["text", "json"])
def test_a_game_gives_it_once(terrace, monkeypatch, format):
    monkeypatch.setattr(python_core, "SLOW_SECONDS", 0)
    result = terrace("play", "--seed=42", "--format", format, stdin="hint\nhint\n")
    assert (result.code, result.err.count(NOTE)) == (0, 1)
    assert "AH" in result.out.replace("♥", "H")
