"""The keys under `expect`: those of a whole file, and those of a checkpoint after a move."""

from terrace_cli.files.schema import values
from terrace_cli.files.schema.mappings import Key, mapping_key
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import MAX_PILES, PLACE_NAMES
from terrace_cli.game.rules import MAX_CARDS


def _expectations(moment: str, origin: str, checksum: str) -> dict[str, Key]:
    """Return the keys, described as facts at `moment` and as claims from `origin`."""
    lines = f"Moves or lines from {origin}"
    return {
        "status": Key(
            values.one_of([status.value for status in Status]), f"How the game stands {moment}."
        ),
        "score": Key(
            values.whole_number(0, MAX_CARDS), f"How many cards are on the foundations {moment}."
        ),
        "checksum": Key(values.CHECKSUM, checksum),
        "winnable": Key(
            values.BOOLEAN, f"Whether the game can be won from {origin} with every card known."
        ),
        "wins": Key(values.LINES, f"{lines} after which the game can be won."),
        "wins-only": Key(
            values.LINES,
            f"Every move from {origin} after which the game can be won. Any other must lose.",
        ),
        "loses": Key(values.LINES, f"{lines} after which it cannot be won."),
        "illegal": Key(values.LINES, f"{lines} whose last move is refused."),
    }


CHECKPOINT_PILES = {
    "reserve": Key(values.PILE, "The whole reserve, with the playable card last."),
    "waste": Key(values.PILE, "The whole waste, with the playable card last."),
    "stock": Key(values.PILE, "The whole stock, with the next card first."),
    "tableau": Key(values.ROW, "Every tableau pile from the left, each with its top card last."),
    "foundations": Key(values.PILE, "The top card of each started foundation, in any order."),
    **{
        name: Key(
            values.PILE,
            "That whole tableau pile, with its top card last.",
            is_suggested=name == "t1",
        )
        for name in PLACE_NAMES[:MAX_PILES]
    },
}

EXPECT_KEY = mapping_key(
    _expectations(
        "after the last move",
        "the start",
        "The checksum of the deal's rules and cards. A record that names its deal has one, "
        "so that a change to that deal is noticed.",
    ),
    "{status: won}",
    "What must be true for the file to pass its check.",
    dict.fromkeys(CHECKPOINT_PILES, 'only the "expect" of a move can name the cards of a pile'),
)
CHECKPOINT_KEY = mapping_key(
    _expectations("after this move", "here", "The checksum of the position after this move.")
    | CHECKPOINT_PILES,
    "{score: 3}",
    "A checkpoint: what must be true of the position after this move.",
    dict.fromkeys(("note", "review", "instead"), 'it belongs to the move; line it up with "move"'),
)._replace(other_names=("checkpoint", "check", "assert"))
