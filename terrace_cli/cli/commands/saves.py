"""`terrace saves`"""

from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.completion import complete_game
from terrace_cli.errors import TerraceError
from terrace_cli.game.rules.games import short_game_title
from terrace_cli.show.stats import duration, figures_text
from terrace_cli.storage.lines import SavedLine
from terrace_cli.storage.saves import SavedGames, delete_save, find_save
from terrace_cli.text import did_you_mean, one_line, printable_path, quoted


def complete_save(incomplete: str = "") -> list[str]:
    lines = SavedGames(named=incomplete.partition(".")[0]).lines
    return [line.name for line in lines if line.name.startswith(incomplete)]


def named_save(name: str) -> SavedLine:
    if (save := find_save(name, console.notice)) is None:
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
    saved = SavedGames(options.chosen_game(game), console.notice)
    seconds = saved.seconds()
    if as_json:
        console.write_json([_as_dict(line, seconds.get(line.game_id)) for line in saved.lines])
    elif saved.lines:
        # Wide rows stay a table, which is easier to search and to copy a name from than sentences.
        words = "name", "date", "game", "result", "title"
        rows = [_cells(line, seconds.get(line.game_id)) for line in saved.lines]
        console.write(figures_text(rows, console.style(), words, may_overflow=True))
    else:
        console.write('No saved games. "terrace play" starts one.')


def _delete(names: list[str]) -> None:
    """Delete every game that is named, or none if one of the names is wrong."""
    for line in {line.file: line for line in map(named_save, names)}.values():
        delete_save(line)
        console.notice(f"Deleted {printable_path(line.name)}.")


def _outcome(line: SavedLine) -> str:
    return "resigned" if line.is_resigned else line.result.status


def _as_dict(line: SavedLine, seconds: int | None) -> dict[str, object]:
    result = line.result
    return {
        "name": line.name,
        "file": str(line.path),
        "date": line.played_at.astimezone().isoformat(),
        "game": result.game,
        "rules": result.changed_rules,
        "title": line.title,
        "seed": line.seed,
        "result": _outcome(line),
        "hints": result.hints,
        "score": result.score,
        "moves": result.moves,
        "seconds": seconds,
    }


def _cells(line: SavedLine, seconds: int | None) -> dict[str, object]:
    result = line.result
    return {
        "name": printable_path(line.name),
        "date": line.played_at.astimezone().date(),
        "game": short_game_title(result.game, result.rules),
        "seed": line.seed,
        "result": _outcome(line),
        "hints": result.hints,
        "moves": result.moves,
        "time": duration(seconds),
        "title": one_line(line.title) or None,
    }
