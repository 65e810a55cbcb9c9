"""Games that several tests play."""

from pathlib import Path

from terrace_cli.files.load import load_record
from terrace_cli.play.controller import Controller
from terrace_cli.play.mode import Context
from terrace_cli.play.player import PERSON
from terrace_cli.play.saving.stores import Stores
from terrace_cli.play.session import Session
from terrace_cli.storage.saves import SavedGames

ROOT = Path(__file__).parents[2]
ENDGAME = ROOT / "deals" / "endgame.yaml"
LOSE = "w2, 1f, 1f"
"""Moves that lose the endgame: the second sends the wrong jack home."""


def replay_path(name):
    return ROOT / "replays" / f"{name}.yaml"


def recorded(name):
    return load_record(replay_path(name))


def controller_for(record, save=None, *, autosave=False, as_puzzle=False):
    """An open controller for a person."""
    game = Session(record, PERSON.kind_of(record.deal, as_puzzle))
    controller = Controller(Context(game, PERSON, Stores(autosave=autosave, resumed=save)))
    list(controller.open())
    return controller


def stored_results():
    return SavedGames().results()


def typed(record):
    return [str(move) for move in record.moves]


def with_a_long_pile(folder):
    """A file of Empress of Italy in which t1 holds twenty cards."""
    run = [f"{'KQJT98765432A'[step % 13]}{'SH'[step % 2]}" for step in range(20)]
    path = folder / "long.yaml"
    path.write_text(
        "game: empress-of-italy\nmidgame: true\nfill: 1\nfoundations: [5D]\n"
        f"tableau: [{' '.join(run)}, 2C, 2C, 2C, 2D, 2D, 2D, 9C, 9C]\n"
    )
    return path
