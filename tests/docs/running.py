"""Runs examples as a reader would, in the current directory."""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pexpect
import pyte

from terrace_cli.cli.app import build_program
from tests.docs.blocks import commands_of, matches

ROOT = Path(__file__).parents[2]
PROMPT = "> "
TIMEOUT = 300


def run_command(command, shown=""):
    if re.match(r"terrace (play|replay)\b", command) and f"\n{PROMPT}" in shown:
        code, output = 0, _typed_at_a_terminal(command, shown)
    else:
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=TIMEOUT,
        )
        code, output = done.returncode, done.stdout
    assert matches(shown, output) if shown.strip() else code == 0, f"$ {command}\n{output}"


def _typed_at_a_terminal(command, shown):
    """The screen after the lines that `shown` has at its prompts, down to the last prompt."""
    screen = pyte.Screen(80, 500)
    stream = pyte.Stream(screen)
    child = pexpect.spawn(
        "bash",
        ["-c", command],
        env={**os.environ, "PROMPT_TOOLKIT_NO_CPR": "1"},
        encoding="utf-8",
        dimensions=(screen.lines, screen.columns),
    )

    def await_prompt_below(row):
        while screen.cursor.y <= row or screen.display[screen.cursor.y].strip() != PROMPT.strip():
            stream.feed(child.read_nonblocking(65536, TIMEOUT))

    with child:
        await_prompt_below(-1)
        for line in re.findall(f"(?m)^{PROMPT}(.+)", shown):
            row = screen.cursor.y
            child.send(f"{line}\r")
            if line == "quit":
                stream.feed(child.read())
                return "\n".join(screen.display)
            await_prompt_below(row)
    return "\n".join(screen.display[: screen.cursor.y + shown.rstrip().endswith(PROMPT.strip())])


def run_console(text):
    for command, shown in commands_of(text):
        run_command(command, shown)


def run_pycon(text, names):
    """Runs a Python session that goes on from `names`, and leaves its own there."""
    test = doctest.DocTestParser().get_doctest(text, names, "example", None, 0)
    report = []
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS, verbose=False)
    result = runner.run(test, out=report.append, clear_globs=False)
    assert result.attempted
    assert not result.failed, "".join(report)
    names.update(test.globs)


def run_python(text):
    subprocess.run([sys.executable, "-c", text], check=True, timeout=TIMEOUT)


def check_without_running(text):
    """For installs and long runs: the options must be real, and the project's scripts exist."""
    for line in text.replace("\\\n", " ").splitlines():
        words = shlex.split(re.split(r" [|>&]", line)[0], comments=True)
        match words:
            case ["terrace", command, *args] if not command.startswith("-"):
                build_program([command]).commands[command].make_context(command, args)
            case ["terrace", option]:
                assert any(option in param.opts for param in build_program([]).params), line
            case ["python", "-m", module, *_] if (ROOT / module.split(".")[0]).is_dir():
                path = ROOT.joinpath(*module.split("."))
                assert path.is_dir() or path.with_suffix(".py").is_file(), line
            case ["python" | "bash", script, *_] if not script.startswith("-"):
                assert (ROOT / script).is_file(), line
