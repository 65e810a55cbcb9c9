"""What a good move is for."""

from enum import StrEnum
from typing import NamedTuple


class Idea(StrEnum):
    """The thought behind a move, in a sentence that names no card."""

    FINISH = "Every card can go home now."
    CHOOSE_BASE = "Choose the base so that the reserve's cards can go home early and in order."
    DELAY_BASE = "The base does not have to be chosen yet."
    PLAY_RESERVE = "The reserve decides the game, so play from it when you can."
    SERVE_RESERVE = "See what the reserve's top card is waiting for."
    HOLD_BACK = "A place on a foundation has to be kept for a reserve card."
    KEEP_HOST = "A card that could go home is of more use on the tableau."
    MAKE_SPACE = "A pile can be emptied, to make a space."
    KEEP_SPACE = "A space is worth keeping for a card that needs it more."
    UNCOVER = "A useful card is covered, and can be freed."
    PREPARE = "One move makes another possible."
    SCORE = "A card can go home, and nothing needs it to wait."
    EMPTY_WASTE = "Keep the waste shallow: play from it before a draw buries its card."
    AVOID_COVERING = (
        "Not every card that fits should be built: the card that it covers may be needed."
    )
    TURN = "Nothing on the table has to move now."


class Purpose(NamedTuple):
    idea: Idea
    text: str
    """A phrase with the move as its subject."""
