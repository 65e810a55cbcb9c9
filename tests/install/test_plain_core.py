"""The notice that says how to get the compiled core."""

import sys
from time import monotonic

import pytest

from terrace_cli.show import plain_core
from terrace_cli.solver import core


@pytest.fixture(autouse=True)
def plain_install(monkeypatch):
    monkeypatch.setattr(core, "KIND", "plain")
    monkeypatch.setattr(plain_core, "_has_told", False)


def notice_after(seconds):
    return plain_core.plain_core_notice(monotonic() - seconds)


def test_only_the_first_slow_answer_brings_the_notice():
    assert [bool(notice_after(seconds)) for seconds in (0, 60, 60)] == [False, True, False]


def test_the_compiled_core_brings_none(monkeypatch):
    monkeypatch.setattr(core, "KIND", "compiled")
    assert notice_after(60) is None


def test_slow_work_without_the_solver_brings_none(monkeypatch):
    monkeypatch.delitem(sys.modules, core.__name__)
    assert notice_after(60) is None
