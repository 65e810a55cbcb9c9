import io

import pytest

from terrace_cli.cli.app import run


class _Keys(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def sit(monkeypatch, capsys):
    """Types lines at `terrace play` as a person does, in this process; gives all that it says."""

    def play(*args, lines=(), code=0):
        monkeypatch.setenv("COLUMNS", "200")
        monkeypatch.setattr("sys.stdin", _Keys("".join(f"{line}\n" for line in lines)))
        monkeypatch.setattr("sys.stderr.isatty", lambda: True)
        assert run(["play", *map(str, args)]) == code
        return "".join(capsys.readouterr())

    return play
