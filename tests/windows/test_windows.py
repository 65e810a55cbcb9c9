"""What only Windows does. `.ci/wine` runs these, with the other tests that apply there."""

import subprocess
import sys

import pytest

from terrace_cli.cli import console
from tests.conftest import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")

SURVEY = "survey", "--game=balcony", "--budget=10"


def test_wildcards_are_expanded(terrace_argv):
    out = subprocess.check_output([*terrace_argv, "validate", r"deals\*-s*.yaml"], cwd=ROOT)
    assert b"2 deals in 2 files: no problems" in out


def test_more_jobs_than_windows_can_wait_for(terrace_argv):
    out = subprocess.check_output([*terrace_argv, *SURVEY, "--seeds=1-3", "--jobs=64"])
    assert b"unwinnable 3" in out


def test_a_console_is_told_to_take_colour_codes_and_a_pipe_is_left_alone(terrace, monkeypatch):
    calls = []
    monkeypatch.setattr("colorama.init", lambda: calls.append(True))
    assert ("\x1b[" in terrace("show", "--seed=1", "--color=always").out, calls) == (True, [])
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    console.prepare()
    assert calls == [True]


# Presses Ctrl-C in the program's own console, so that this process does not hear it.
PRESSER = """
import ctypes, subprocess, sys, time
kernel = ctypes.windll.kernel32
kernel.SetConsoleCtrlHandler(None, False)
program = subprocess.Popen(sys.argv[2:], stderr=subprocess.PIPE)
kernel.SetConsoleCtrlHandler(None, True)
program.stderr.readline()
time.sleep(float(sys.argv[1]))
kernel.GenerateConsoleCtrlEvent(0, 0)
print(repr(program.communicate(timeout=30)[1]), program.returncode)
"""


@pytest.mark.parametrize("delay", [0.3, 8], ids=["while they start", "while they work"])
def test_ctrl_c_with_workers_exits_130_quietly(terrace_argv, tmp_path, delay):
    survey = [*terrace_argv, "survey", "--game=redheads", "--jobs=2", "-o", tmp_path / "out.jsonl"]
    # With a deal already in its file, the survey says so just before it starts its workers.
    subprocess.run([*survey, "--seeds=10"], check=True, capture_output=True)
    presser = [sys.executable, "-c", PRESSER, str(delay), *survey, "--seeds=1-10"]
    out = subprocess.check_output(presser, creationflags=subprocess.CREATE_NO_WINDOW)
    assert out.split() == [b"b''", b"130"]
