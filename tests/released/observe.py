"""What a program written against a release can rely on, as this build has it.

`python -m tests.released.observe` prints it. interface.json is that output for commit fa5bdaf,
which also wrote the files in format-1/; format-1-later/ has the same of commit baad05f. None of
these may be made again.
"""

import json
import subprocess
import sys
from pathlib import Path

import typer

import terrace_cli
from terrace_cli.cli.app import build_program

STORED = Path(__file__).parent / "format-1"
ANSWERS = {
    "validate": "validate missing.yaml",
    "replay": "replay solved.yaml --trace",
    "generate": "generate --seed 1 --rule draw=2",
    "play": "play --seed 42",
    "rules": "rules wood",
    "solve": "solve --game balcony --seed 6",
    "hint": "hint --seed 42",
    "review": "review fair.yaml --budget 1000",
    "survey": "survey --game balcony --seeds 1-2 --jobs 1",
    "show": "show solved.yaml",
    "hint --all": "hint solved.yaml --to 3 --all --peek",
    "solve many": "solve solved.yaml deal.yaml --budget 3000 --jobs 1 --grade",
    "survey compared": "survey --game balcony --seeds 1-2 --jobs 1 --player fair,perfect",
}


def run(*args):
    command = [sys.executable, "-m", "terrace_cli", *args]
    done = subprocess.run(command, cwd=STORED, input=b"nonsense\n", stdout=subprocess.PIPE)
    return [json.loads(line) for line in done.stdout.splitlines()]


def options():
    for name, command in build_program().commands.items():
        for param in command.params:
            for option in param.opts if param.param_type_name == "option" else ["ARGUMENT"]:
                yield f"{name} {option}"
                yield from (f"{name} {option}={choice}" for choice in choices(command, param))


def choices(command, param):
    """Its fixed words. As survey's --player also takes a bot's name, Tab is what lists them."""
    if param.name == "player":
        return [offer.value for offer in param.shell_complete(typer.Context(command), "")]
    return getattr(param.type, "choices", ())


def key_paths(value, path):
    if isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from key_paths(item, f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from key_paths(item, path)


def json_keys():
    for name, line in ANSWERS.items():
        yield from key_paths(run(*line.split(), "--format", "json"), name)


def python_names():
    position = terrace_cli.deal(1, "balcony")
    things = {
        "Position": position,
        "Solution": terrace_cli.solve(position),
        "Hint": terrace_cli.hint(position),
        "View": position.view(),
        "Game": terrace_cli.Game(position),
        "Move": position.legal[0],
    }
    yield from terrace_cli.__all__
    for name, thing in things.items():
        yield from (f"{name}.{member}" for member in dir(thing) if not member.startswith("_"))


_REPLAY_KEYS = "file", "document", "played", "position", "problems"  # objects may gain others


def stored_games():
    """Where each stored game ends."""
    paths = sorted([*STORED.rglob("*.yaml"), *STORED.glob("*.json")])
    names = [path.relative_to(STORED).as_posix() for path in paths]
    for game in run("replay", "--format", "json", *names):
        # The status is worked out and not stored, so a release may correct it.
        del game["position"]["status"]
        game["position"]["legal"].sort()
        yield json.dumps({key: game[key] for key in _REPLAY_KEYS})


PARTS = (options, json_keys, python_names, stored_games)

if __name__ == "__main__":
    print(json.dumps({part.__name__: sorted(set(part())) for part in PARTS}, indent=1))
