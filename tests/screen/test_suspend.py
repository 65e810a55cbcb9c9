"""Ctrl-Z and `fg` under a real shell, at the prompt and on the screen."""

import os
import re
import shlex
import shutil
import signal

import pytest

termios = pytest.importorskip("termios", reason="needs a Unix terminal")

CTRL_C, CTRL_Z = "\x03", "\x1a"
SLOW_TO_SOLVE = "--game redheads --seed 2"
SCREEN_MODES = b"1049", b"1000", b"1003", b"1006"  # the second screen, and the mouse


@pytest.fixture
def shell():
    from tests.play.terminal import Terminal

    if not (bash := shutil.which("bash")):
        pytest.skip("needs bash")
    terminal = Terminal([bash, "--norc", "--noprofile", "-i"], PS1="shell$ ", HISTFILE="")
    await_shell(terminal)
    yield terminal
    terminal.child.close(force=True)


def await_shell(terminal):
    terminal.wait(lambda: terminal.cursor_line.endswith("shell$"))


def modes_on(terminal):
    output = terminal.output
    return [m for m in SCREEN_MODES if output.rfind(b"[?%sh" % m) > output.rfind(b"[?%sl" % m)]


def settings(terminal):
    return termios.tcgetattr(terminal.child.child_fd)


@pytest.mark.parametrize("front_end", ["--screen", "--no-screen"])
def test_ctrl_z_and_fg_leave_the_terminal_as_it_was(shell, terrace_argv, tmp_path, front_end):
    before, after = tmp_path / "before", tmp_path / "after"
    shell.press(f"stty -g >{before}\r{shlex.join(terrace_argv)} play {SLOW_TO_SOLVE} {front_end}\r")
    shell.await_prompt("move 0")
    reading = settings(shell), modes_on(shell)

    def suspend_and_resume():
        shell.press(CTRL_Z)
        await_shell(shell)
        assert modes_on(shell) == []
        shell.press("clear; fg\r")

    shell.press("sol")
    shell.await_prompt(typed="sol")
    suspend_and_resume()
    shell.await_prompt(typed="sol")
    assert (settings(shell), modes_on(shell)) == reading

    shell.press("ve\r")
    shell.wait(lambda: "Searching" in shell.text and shell.child.getecho())
    suspend_and_resume()
    shell.wait(lambda: "shell$" not in shell.text and "Searching" in shell.text)
    shell.press(CTRL_C)
    shell.await_prompt("Stopped.")
    shell.wait(lambda: (settings(shell), modes_on(shell)) == reading)

    shell.enter("d", expect="move 1")
    shell.press("quit\r")
    await_shell(shell)
    assert modes_on(shell) == []
    shell.press(f"stty -g >{after}; echo $((6 * 7))th\r")
    shell.await_text("42th")
    assert after.read_text() == before.read_text()


def test_a_search_that_ends_in_the_background_leaves_the_terminal_as_it_was(shell, terrace_argv):
    shell.press(f"set -b; {shlex.join(terrace_argv)} play {SLOW_TO_SOLVE}\r")
    shell.await_prompt("move 0")
    shell.press("solve\r")
    shell.wait(lambda: "Searching" in shell.text and shell.child.getecho())
    searching, job = settings(shell), os.tcgetpgrp(shell.child.child_fd)
    shell.press(CTRL_Z)
    await_shell(shell)
    shell.press("clear; bg\r")
    shell.wait(lambda: "&" in shell.text and not shell.child.getecho())
    os.killpg(job, signal.SIGINT)  # which ends the search while the shell is reading a line
    shell.wait(lambda: re.search(r"\[1\]\+ +Stopped", shell.text.rpartition("&")[2]))
    shell.press("fg\r")
    shell.await_prompt()
    shell.press("solve\r")
    shell.wait(lambda: shell.cursor_line.startswith("Searching"))
    assert settings(shell) == searching
