"""Which saved game `terrace play --resume` returns to."""

import sys

from terrace_cli.cli import console, options
from terrace_cli.errors import TerraceError
from terrace_cli.game.rules.games import game_title
from terrace_cli.show.board.facts import saved_game_line
from terrace_cli.storage.saves import SavedGame, SavedGames
from terrace_cli.text import quoted, read_integer

_MOST_LISTED = 9


def chosen_save(game: str | None, ask: bool) -> SavedGame:
    """Return the newest game, or the one that the player picks if `ask` and there are several."""
    name = options.chosen_game(game)
    games, older = SavedGames(name, console.notice).resumable(_MOST_LISTED if ask else 1)
    if not games:
        which = f"game of {game_title(name)}" if name else "game"
        raise TerraceError(f'there is no unfinished {which} to resume; "terrace play" starts one')
    if len(games) == 1 or not ask:
        return games[0]
    for number, saved in enumerate(games, start=1):
        played_at = saved.line.played_at.timestamp()
        console.write(f"{number:>3}. {saved_game_line(saved.record, played_at)}")
    if older:
        console.write(f'"terrace saves" lists {older:,} more; "terrace play NAME" returns to one.')
    while True:
        console.write("Resume which game? [1] ", end="", flush=True)
        line = sys.stdin.readline()
        answer = line.strip() or "1"
        if not line or answer.lower() in ("q", "quit"):
            raise SystemExit(0)
        if (choice := read_integer(answer)) and 1 <= choice <= len(games):
            return games[choice - 1]
        console.write(f"{quoted(answer)} is not a number from 1 to {len(games)}.")
