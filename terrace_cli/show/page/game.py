"""The page of a game."""

from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.show.page.frames import Frame, Line, frames_of
from terrace_cli.show.page.render import render
from terrace_cli.text import plural

_ENDINGS = {Status.WON: "Won in", Status.LOST: "Lost after", Status.PLAYING: "Unfinished after"}


def game_page(record: Record) -> str:
    """Return a page that steps through a game, showing what its player saw."""
    return render("game.html", record, [Line(game_frames(record))], result=game_result(record))


def game_frames(record: Record) -> list[Frame]:
    """Return a frame for the start of a game, and one after each move."""
    frames = frames_of(record.deal.start, record.moves, "The start.")
    if record.end.status is not Status.PLAYING:
        frames[-1].caption += f" The game is {record.end.status}."
    return frames


def game_result(record: Record) -> str:
    """Return how a game stands, as in "Lost after 60 moves, with 12 of 52 cards home"."""
    end = record.end
    result = f"{_ENDINGS[end.status]} {plural(len(record.moves), 'move')}"
    if end.status is Status.WON:
        return result
    return f"{result}, with {end.score} of {end.rules.card_count} cards home"
