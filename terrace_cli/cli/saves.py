"""`terrace saves`"""

from datetime import datetime
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.completion import complete_game
from terrace_cli.cli.progress import progress
from terrace_cli.errors import TerraceError
from terrace_cli.game.games import GAMES, short_game_title
from terrace_cli.play.storage.saves import SavedGame, SaveFile, find_save, load_games, stored_files
from terrace_cli.show.style import Style
from terrace_cli.text import did_you_mean, one_line, printable_path, quoted


def _names(incomplete: str = "") -> list[str]:
    names = (SaveFile(path).name for path in stored_files())
    return [name for name in names if name.startswith(incomplete)]


def saves(
    game: Annotated[
        str | None,
        typer.Option(
            "--game", metavar="NAME", autocompletion=complete_game, help="List only this game."
        ),
    ] = None,
    delete: Annotated[
        str | None,
        typer.Option(
            "--delete",
            metavar="NAME",
            autocompletion=_names,
            help="Delete a saved game. Its place in the statistics stays.",
        ),
    ] = None,
    format: options.Format = options.OutputFormat.TEXT,
    plain: options.Plain = False,
) -> None:
    """List your unfinished and finished games, the newest first.

    play, replay, review, show, hint and solve take a game's name in place of FILE.

    Examples:
        terrace saves
        terrace saves --game wood --format json
    """
    if delete is not None:
        if game is not None:
            raise typer.BadParameter("--game cannot be given with --delete")
        _delete(delete)
        return
    paths = stored_files(options.chosen_game(game))
    games = load_games(progress(paths, len(paths), "game"), console.notice)
    if format is options.OutputFormat.JSON:
        console.write_json(list(map(_as_dict, games)))
    else:
        style = options.chosen_style(options.ColorMode.NEVER, plain=plain)
        console.write(_listing(list(map(_cells, games)), style))


def _delete(name: str) -> None:
    if (save := find_save(name)) is None:
        advice = did_you_mean(name, _names()) or '"terrace saves" lists them'
        raise TerraceError(f"no saved game is called {quoted(name)}; {advice}")
    save.delete()
    console.notice(f"Deleted {printable_path(name)}.")


def _played_at(game: SavedGame) -> datetime:
    return datetime.fromtimestamp(int(game.played_at)).astimezone()


def _as_dict(game: SavedGame) -> dict[str, object]:
    record, deal = game.record, game.record.deal
    return {
        "name": game.file.name,
        "file": str(game.file.path),
        "date": _played_at(game).isoformat(),
        "game": deal.game,
        "rules": deal.start.rules.changes_from(GAMES[deal.game]),
        "title": deal.title,
        "seed": deal.seed,
        "result": game.result,
        "score": record.end.score,
        "moves": len(record.moves),
        "seconds": game.file.seconds,
    }


def _cells(game: SavedGame) -> dict[str, object]:
    from terrace_cli.show.stats import duration

    record, deal = game.record, game.record.deal
    return {
        "name": printable_path(game.file.name),
        "date": _played_at(game).date(),
        "game": short_game_title(deal.game, deal.start.rules),
        "seed": deal.seed,
        "result": game.result,
        "moves": len(record.moves),
        "time": duration(game.file.seconds),
        "title": one_line(deal.title) or None,
    }


def _listing(rows: list[dict[str, object]], style: Style) -> str:
    from terrace_cli.show.stats import figures_text

    if not rows:
        return 'No saved games. "terrace play" starts one.'
    # Wide rows stay a table, which is easier to search and to copy a name from than sentences.
    return figures_text(
        rows, style, words=("name", "date", "game", "result", "title"), may_overflow=True
    )
