import io

import pytest

from terrace_cli.cli.app import run


class _Keys(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def sit(monkeypatch, capsys):
    """Types lines at `terrace play` as a person does, in this process; gives all that it says."""

    def play(*args, lines=(), code=0, command="play"):
        monkeypatch.setenv("COLUMNS", "200")
        monkeypatch.setattr("sys.stdin", _Keys("".join(f"{line}\n" for line in lines)))
        monkeypatch.setattr("sys.stderr.isatty", lambda: True)
        assert run([command, *map(str, args)]) == code
        return "".join(capsys.readouterr())

    return play


@pytest.fixture
def start(terrace_argv):
    """Starts the program in a real pseudo-terminal, and waits for its prompt."""
    pytest.importorskip("termios", reason="needs a Unix terminal")
    from tests.play.terminal import Terminal

    terminals = []

    def start_terminal(*args, **settings):
        terminals.append(Terminal([*terrace_argv, *args], **settings))
        terminals[-1].await_prompt()
        return terminals[-1]

    yield start_terminal
    for terminal in terminals:
        terminal.child.close(force=True)
