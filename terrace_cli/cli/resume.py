"""Which saved game `terrace play --resume` returns to."""

import sys
import time

from terrace_cli.cli import console
from terrace_cli.errors import TerraceError
from terrace_cli.game.ending import Status
from terrace_cli.play.storage.saves import SavedGame, resumable_games
from terrace_cli.show.facts import heading
from terrace_cli.show.style import Style
from terrace_cli.text import printable_path, quoted, read_integer

_MOST_LISTED = 9


def chosen_save(ask: bool) -> SavedGame:
    """The newest, unless there are several and a person to `ask`."""
    games, older = resumable_games(_MOST_LISTED if ask else 1, console.notice)
    if not games:
        raise TerraceError('there is no unfinished game to resume; "terrace play" starts one')
    if len(games) == 1 or not ask:
        return games[0]
    for number, game in enumerate(games, start=1):
        console.write(f"{number:>3}. {_summary(game)}")
    if older:
        folder = printable_path(games[0].file.path.parent)
        console.write(f'{older:,} more are in {folder}; "terrace play FILE" returns to one.')
    while True:
        console.write("Resume which game? [1] ", end="", flush=True)
        line = sys.stdin.readline()
        answer = line.strip() or "1"
        if not line or answer.lower() in ("q", "quit"):
            raise SystemExit(0)
        if (choice := read_integer(answer)) and 1 <= choice <= len(games):
            return games[choice - 1]
        console.write(f"{quoted(answer)} is not a number from 1 to {len(games)}.")


def _summary(game: SavedGame) -> str:
    record = game.record
    facts = heading(record.end.view, Style(), record.deal.caption(len(record.moves)))
    if record.end.status is not Status.PLAYING:
        facts.append(record.end.status)
    return ", ".join([*facts, time.strftime("%d %b %H:%M", time.localtime(game.played_at))])
