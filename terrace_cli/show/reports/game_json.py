"""A game as the JSON of `show` and `replay` gives it."""

from terrace_cli.files.write_moves import move_entries
from terrace_cli.game.record import Record


def game_json(record: Record) -> dict[str, object]:
    """Return all that is needed to play the game again: its rules in full, its start and moves."""
    deal = record.deal.listed
    return {
        "game": deal.game,
        "rules": deal.start.rules.as_dict(),
        "title": deal.title,
        "seed": deal.seed,
        "start": deal.start.as_dict(),
        "moves": move_entries(record.bare),
    }
