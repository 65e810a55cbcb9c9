"""The keys under `lesson`, which make a deal an exercise for `terrace learn`."""

from terrace_cli.files.schema import values
from terrace_cli.files.schema.mappings import Key, mapping_key
from terrace_cli.game.moves import MAX_PILES
from terrace_cli.game.rules import MAX_CARDS

_CARD_COUNT = values.whole_number(0, MAX_CARDS)

_GOAL_KEYS = {
    "score": Key(_CARD_COUNT, "At least this many cards are on the foundations."),
    "spaces": Key(values.whole_number(1, MAX_PILES), "At least this many piles are empty."),
    "reserve": Key(_CARD_COUNT, "At most this many cards are left in the reserve."),
    "waste": Key(_CARD_COUNT, "At most this many cards are left in the waste."),
    "stock": Key(_CARD_COUNT, "At most this many cards are left in the stock."),
}

_LESSON_KEYS = {
    "goal": mapping_key(_GOAL_KEYS, "{reserve: 0}", "What ends the exercise; a win if left out."),
    "may-draw": Key(
        values.BOOLEAN, "Whether the player may draw from the stock; true if left out."
    ),
    "idea": Key(values.FREE_TEXT, "The first hint, which names no move."),
    "risky": Key(values.LINES, "Moves or lines that are taken back although they may still win."),
    "warning": Key(values.FREE_TEXT, "What is said of a move under risky, or under loses."),
    "moral": Key(values.FREE_TEXT, "What is said when the goal is reached."),
    "covers": Key(values.TAGS, "The codes of the kinds of mistake that the lesson is about."),
}

LESSON_KEY = mapping_key(
    _LESSON_KEYS,
    "{goal: {reserve: 0}}",
    "Makes the deal an exercise for terrace learn. Its answer is the first line under wins.",
)
