"""Tab in real shells."""

import os
import shlex
import shutil
import sys

import pexpect
import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

SHELLS = {
    "bash": ("--norc -i", 'eval "$(terrace --show-completion)"'),
    "zsh": ("-f -i", 'autoload compinit; compinit -u -D; eval "$(terrace --show-completion)"'),
    "fish": ("--no-config -i", "terrace --show-completion | source"),
}
# Once completion is loaded, `terrace` only tells what Tab made of its arguments.
COMMAND = """#!/bin/sh
if [ -n "$_TERRACE_COMPLETE" ] || [ "$1" = --show-completion ]; then
    exec {python} -m terrace_cli "$@"
fi
echo "<<$*>>"
"""
TYPED = {
    "gen\t": "generate",
    "play --res\t": "play --resume",
    "play --game fal\t": "play --game falling-star",
    "rules --format j\t": "rules --format json",
    "rules gen\t": "rules generals-patience",
    "play --rule spa\twaste": "play --rule spaces=waste",
    "validate puz\t": "validate puzzle.yaml",
}


@pytest.mark.slow
@pytest.mark.parametrize("shell", SHELLS)
def test_tab(shell, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"needs {shell}")
    (tmp_path / "terrace").write_text(COMMAND.format(python=shlex.quote(sys.executable)))
    (tmp_path / "terrace").chmod(0o755)
    (tmp_path / "puzzle.yaml").touch()
    env = {**os.environ, "HOME": str(tmp_path), "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    flags, loading = SHELLS[shell]
    completed = []
    with pexpect.spawn(f"{shell} {flags}", cwd=tmp_path, env=env, encoding="utf-8") as child:
        child.send(f"{loading}\r")
        for keys in TYPED:
            child.send(f"terrace {keys}\r")
            child.expect("<<(.*?)>>")
            completed.append(child.match[1])
    assert completed == list(TYPED.values())
