"""`terrace saves`"""

from datetime import datetime
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.completion import complete_game
from terrace_cli.cli.progress import progress
from terrace_cli.errors import TerraceError
from terrace_cli.game.rules.games import GAMES, short_game_title
from terrace_cli.show.stats import duration, figures_text
from terrace_cli.storage.listing import ListedGame, list_games
from terrace_cli.storage.saves import SaveFile, find_save, stored_files
from terrace_cli.text import did_you_mean, one_line, printable_path, quoted


def complete_save(incomplete: str = "") -> list[str]:
    names = (SaveFile(path).name for path in stored_files())
    return [name for name in names if name.startswith(incomplete)]


def named_save(name: str) -> SaveFile:
    if (save := find_save(name)) is None:
        advice = did_you_mean(name, complete_save()) or '"terrace saves" lists them'
        raise TerraceError(f"no saved game is called {quoted(name)}; {advice}")
    return save


def saves(
    game: Annotated[
        str | None,
        typer.Option(
            "--game", metavar="NAME", autocompletion=complete_game, help="List only this game."
        ),
    ] = None,
    delete: Annotated[
        list[str] | None,
        typer.Option(
            "--delete",
            metavar="NAME",
            autocompletion=complete_save,
            help="Delete a saved game; its place in the statistics stays. May be repeated.",
        ),
    ] = None,
    format: options.Format = options.OutputFormat.TEXT,
) -> None:
    """List your unfinished and finished games, the newest first.

    play, replay, review, show, hint and solve take a game's name in place of FILE.

    Examples:
        terrace saves
        terrace saves --game wood --format json
    """
    as_json = format is options.OutputFormat.JSON
    if delete:
        if game is not None:
            raise typer.BadParameter("--game cannot be given with --delete")
        options.warn_no_effect("with --delete", format=as_json)
        _delete(delete)
        return
    games = list_games(
        options.chosen_game(game), console.notice, lambda paths: progress(paths, len(paths), "game")
    )
    if as_json:
        console.write_json(list(map(_as_dict, games)))
    elif games:
        # Wide rows stay a table, which is easier to search and to copy a name from than sentences.
        words = "name", "date", "game", "result", "title"
        rows = list(map(_cells, games))
        console.write(figures_text(rows, console.style(), words, may_overflow=True))
    else:
        console.write('No saved games. "terrace play" starts one.')


def _delete(names: list[str]) -> None:
    """Delete every game that is named, or none if one of the names is wrong."""
    files = {}
    for name in names:
        files[named_save(name).path] = name
    for path, name in files.items():
        SaveFile(path).delete()
        console.notice(f"Deleted {printable_path(name)}.")


def _played_at(game: ListedGame) -> datetime:
    return datetime.fromtimestamp(int(game.played_at)).astimezone()


def _as_dict(game: ListedGame) -> dict[str, object]:
    summary = game.summary
    return {
        "name": game.file.name,
        "file": str(game.file.path),
        "date": _played_at(game).isoformat(),
        "game": summary.game,
        "rules": summary.rules,
        "title": summary.title,
        "seed": summary.seed,
        "result": game.result,
        "score": summary.score,
        "moves": summary.moves,
        "seconds": game.seconds,
    }


def _cells(game: ListedGame) -> dict[str, object]:
    summary = game.summary
    return {
        "name": printable_path(game.file.name),
        "date": _played_at(game).date(),
        "game": short_game_title(summary.game, GAMES[summary.game].changed(summary.rules)),
        "seed": summary.seed,
        "result": game.result,
        "moves": summary.moves,
        "time": duration(game.seconds),
        "title": one_line(summary.title) or None,
    }
