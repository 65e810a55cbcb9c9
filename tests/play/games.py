"""Games that several tests play."""

from pathlib import Path

from terrace_cli.files.load import load_record

ROOT = Path(__file__).parents[2]
ENDGAME = ROOT / "deals" / "endgame.yaml"


def replay_path(name):
    return ROOT / "replays" / f"{name}.yaml"


def recorded(name):
    return load_record(replay_path(name))


def typed(record):
    return [str(move) for move in record.moves]
