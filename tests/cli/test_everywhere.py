"""What holds for every command: exit codes, streams, encodings and help."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from terrace_cli import __main__ as entry
from terrace_cli import __version__
from terrace_cli.cli.app import COMMANDS, run
from tests.conftest import ROOT

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and devices")


def test_the_version_names_the_core(terrace):
    pattern = rf"terrace {re.escape(__version__)} \((compiled|Python) solver core\)\n"
    assert re.fullmatch(pattern, terrace("--version").out)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example_and_display_options_are_accepted(terrace, command):
    result = terrace(command, "--color", "never", "--ascii", "--plain", "--help")
    assert result.code == 0
    assert re.search(rf"Examples?:\n(.+\n)*.*terrace {command}", result.out)
    assert "{" not in result.out.partition("\n")[0]
    assert f"  {command} " in terrace("--help").out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("paly", "Did you mean 'play'"),
        ("rules wod", 'did you mean "wood"'),
        ("rules wood --game wood", "name the game once"),
        ("rules --rule draw", "is not KEY=VALUE"),
        ("rules --rule drw=1", 'did you mean "draw"'),
        ("rules --rule draw=4", "from 1 to 3"),
        ("rules --color sometimes", "--color"),
        ("generate --seed -1", "is not a whole number from 0"),
        ("generate --seed 1_0", "is not a whole number from 0"),
        (f"generate --seed {2**64}", "is not a whole number from 0"),
        ("solve --seed 1 --budget 0", "is not a whole number from 1"),
        ("solve deal.yaml --seed 0", "--seed cannot be given with"),
    ],
)
def test_a_wrong_command_line_exits_2(terrace, line, message):
    code, out, err = terrace(*line.split())
    assert (code, out) == (2, "")
    assert message in err


def test_colour_is_off_in_a_pipe_unless_asked_for(terrace, monkeypatch):
    assert "\x1b" not in terrace("rules").out
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[1m" in terrace("rules").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in terrace("rules").out
    assert "\x1b[1m" in terrace("rules", "--color", "always").out


@pytest.mark.parametrize(
    ("options", "encoding"), [(["--ascii"], "utf-8"), ([], "ascii"), ([], "cp1252")]
)
def test_suits_become_letters(terrace, options, encoding):
    code, out, err = terrace("play", "--seed", 42, *options, stdin="r\n", encoding=encoding)
    assert code == 1
    assert "JC 8C QC AH" in " ".join(err.split())
    assert (out + err).isascii()


def test_an_interrupt_exits_130(terrace, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("terrace_cli.cli.commands.rules.list_games", interrupt)
    assert terrace("rules") == (130, "", "")
    monkeypatch.setattr("terrace_cli.cli.app.run", interrupt)
    monkeypatch.setattr("gc.freeze", lambda: None)
    assert entry.main() == 130


OUTPUTS = pytest.mark.parametrize("line", ["rules", "--help", "generate --seed 1 --count 200"])


@posix_only
@OUTPUTS
def test_a_closed_pipe_is_quiet(terrace_argv, line):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*terrace_argv, *line.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@posix_only
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@OUTPUTS
def test_a_full_disk_is_one_line(terrace_argv, line):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*terrace_argv, *line.split()], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"Error: No space left on device\n")
    with Path("/dev/full").open("w") as full:
        assert (
            subprocess.run([*terrace_argv, *line.split()], stdout=full, stderr=full).returncode == 1
        )


@posix_only
def test_streams_may_be_closed(terrace_argv):
    closing = ["sh", "-c", '"$@" <&- >&- 2>&-', "sh"]
    assert subprocess.run([*closing, *terrace_argv, "rules"]).returncode == 0


def modules_loaded_by(code):
    report = "print(*sys.modules.keys() - before, file=sys.stderr)"
    script = f"import sys; before = set(sys.modules); {code}; {report}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    return set(done.stderr.decode().split())


@pytest.mark.parametrize("line", ["rules wood", "generate --seed 1"])
def test_light_commands_load_nothing_heavy(line):
    loaded = modules_loaded_by(f"from terrace_cli.cli.app import run; run({line.split()})")
    heavy = {"yaml", "prompt_toolkit", "tqdm", "rich", "pydantic", "multiprocessing"}
    assert "typer" in loaded
    assert not loaded & {*heavy, "terrace_cli.solver.core"}


def test_play_loads_no_reviews_before_they_are_asked_for():
    loaded = modules_loaded_by("import terrace_cli.cli.commands.play")
    assert "terrace_cli.play.commands" in loaded
    assert not loaded & {"terrace_cli.storage.reviews", "terrace_cli.solver.core", "yaml"}


def test_garbage_is_collected_again_once_the_command_has_loaded():
    script = "import gc; from terrace_cli.__main__ import main; main(); print(gc.isenabled())"
    done = subprocess.run([sys.executable, "-c", script, "rules"], capture_output=True, check=True)
    assert done.stdout.split()[-1] == b"True"


def test_importing_the_package_loads_nothing_else():
    loaded = modules_loaded_by("import terrace_cli")
    assert {name for name in loaded if name.startswith(("terrace", "typer"))} == {
        "terrace_cli",
        "terrace_cli.version",
    }


@pytest.mark.parametrize("line", ["show --seed 1", "replay replays/wood-won.yaml"])
def test_every_command_at_a_terminal_obeys_the_plain_preference(line, home, monkeypatch, capsys):
    (home / "preferences.toml").write_text("plain = true")
    monkeypatch.chdir(ROOT)

    def is_plain(*flags):
        assert run([*line.split(), *flags]) == 0
        return "Pile 1" in capsys.readouterr().out

    assert not is_plain()
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert (is_plain(), is_plain("--no-plain")) == (True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="sends itself a signal")
@pytest.mark.parametrize("module", ["terrace_cli.cli.loading", "typer", "terrace_cli.play.scene"])
def test_ctrl_c_while_the_program_loads_is_quiet(module):
    """Python wraps or prints an interrupt that comes in `__set_name__` or in a finalizer."""
    script = f"""if True:
        import os, signal, sys
        class Interrupting:
            def __set_name__(self, *_):
                signal.raise_signal(signal.SIGINT)
            def find_spec(self, name, *_):
                if name == "terrace_cli.cli.loading" == {module!r}:
                    signal.raise_signal(signal.SIGINT)
                elif name == {module!r}:
                    type("Owner", (), dict(field=self))
        sys.meta_path.insert(0, Interrupting())
        from terrace_cli.__main__ import main
        sys.exit(main())"""
    done = subprocess.run([sys.executable, "-c", script, "play"], capture_output=True, input=b"")
    assert (done.returncode, done.stderr) == (130, b"")
