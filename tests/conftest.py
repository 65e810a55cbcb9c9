"""What all tests share: a scratch home, seeded properties, and ways to run the command."""

import io
import json
import signal
import sys
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings

from terrace_cli.cli.app import run

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--except-listed", help="leave out the tests that this file names")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if path := config.getoption("except_listed"):
        listed = set(Path(path).read_text("utf-8").splitlines())
        config.hook.pytest_deselected(items=[item for item in items if item.nodeid in listed])
        items[:] = [item for item in items if item.nodeid not in listed]
    # Properties are slow, and so is whatever starts the program in another process.
    for item in items:
        if "terrace_argv" in item.fixturenames or is_hypothesis_test(item.obj):
            item.add_marker(pytest.mark.slow)


def pytest_configure():
    """Under `nohup` or `&` some signals are ignored, and every child process would inherit that."""
    for name in ("SIGHUP", "SIGINT", "SIGQUIT"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(
                number, signal.default_int_handler if name == "SIGINT" else signal.SIG_DFL
            )


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The test's own TERRACE_HOME, in an environment that is the same on every machine."""
    path = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TERRACE_HOME", str(path))
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("TERM", "xterm")
    downloads = tmp_path_factory.getbasetemp() / "downloads"
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: downloads)
    # Unbuffered output would hide a missing flush.
    for name in (
        "NO_COLOR",
        "FORCE_COLOR",
        "COLUMNS",
        "LINES",
        "GITHUB_WORKSPACE",
        "PYTHONUNBUFFERED",
        "PYTHONDONTWRITEBYTECODE",
    ):
        monkeypatch.delenv(name, raising=False)
    return path


@pytest.fixture(scope="session")
def terrace():
    """Runs a command line in this process, with pipes for streams: `terrace("rules", "wood")`."""

    def run_terrace(*args, stdin="", encoding="utf-8"):
        piped = stdin if isinstance(stdin, bytes) else stdin.encode(encoding)
        streams = {
            name: io.TextIOWrapper(io.BytesIO(data), encoding)
            for name, data in (("stdin", piped), ("stdout", b""), ("stderr", b""))
        }
        with patch.multiple(sys, **streams), patch.dict("os.environ", COLUMNS="80"):
            code = run([str(arg) for arg in args])
        for stream in streams.values():
            stream.seek(0)
        return Result(code, streams["stdout"].read(), streams["stderr"].read())

    return run_terrace


@pytest.fixture(scope="session")
def terrace_argv():
    """The start of a command line for `subprocess` or `pexpect`."""
    return [sys.executable, "-m", "terrace_cli"]


@pytest.fixture
def opened(monkeypatch, tmp_path):
    """The addresses that a browser was asked to show."""
    addresses = []
    monkeypatch.setattr("webbrowser.open", lambda address: addresses.append(address) or True)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    return addresses
