"""Every key of a deal or move file. The reader and the JSON Schema both come from these tables."""

from terrace_cli.files.limits import FORMAT
from terrace_cli.files.schema import values
from terrace_cli.files.schema.expect import EXPECT_KEY
from terrace_cli.files.schema.lesson import LESSON_KEY
from terrace_cli.files.schema.mappings import OWN_PREFIX, Key, mapping_key, mapping_schema
from terrace_cli.files.schema.moves import DEFINITIONS, MOVES_KEY
from terrace_cli.game.rules import BOOLEAN, RULE_KEYS, RuleKey
from terrace_cli.game.shuffle import MAX_SEED

PILE_KEYS = ("reserve", "tableau", "foundations", "waste", "stock")
ROW_KEYS = ("tableau", "foundations")
FREE_TEXT_KEYS = ("title", "notes", "author", "deal")
KEPT_KEYS = ("author", "date", "tags")
CARD_SOURCES = ("seed", "deck", "fill", "deal", *PILE_KEYS)
KEYS_BESIDE_DEAL = ("format", "title", "notes", *KEPT_KEYS, "moves", "expect", "lesson")
REPORT_KEYS = ("legal", "position", "verdict")
"""Keys that mark JSON as a command's report on a game, which is not a file that can be read."""


def _rule_shape(rule: RuleKey) -> values.Shape:
    if isinstance(rule.values, range):
        return values.whole_number(rule.values[0], rule.values[-1])
    return values.BOOLEAN if rule.values == BOOLEAN else values.one_of(rule.spellings)


_RULES = {name: Key(_rule_shape(rule), rule.description) for name, rule in RULE_KEYS.items()}
_SEED = values.whole_number(0, MAX_SEED)

KEYS = {
    "$schema": Key(
        values.FILE_NAME,
        "Where an editor finds this schema. Terrace does not read it.",
        is_suggested=False,
    ),
    "format": Key(values.whole_number(1, FORMAT), "The version of the file format."),
    "game": Key(values.GAME, "The game to play; terrace if left out."),
    "rules": mapping_key(
        _RULES, "{reserve: 13, redeals: 0}", "Rule values to use in place of the game's."
    ),
    "title": Key(
        values.FREE_TEXT,
        "A name for the deal. Quote it if it holds # or a colon.",
        other_names=("name",),
    ),
    "notes": Key(values.FREE_TEXT, "Anything that you want kept with the deal."),
    "author": Key(values.FREE_TEXT, "Who made the deal."),
    "date": Key(values.FREE_TEXT, "When the deal was made, in any form."),
    "tags": Key(values.TAGS, "Words to sort deals by."),
    "seed": Key(
        _SEED, "The number of a shuffle. Beside listed cards it only records their origin."
    ),
    "deck": Key(values.PILE, "All the cards in the order of dealing, instead of the piles."),
    "reserve": Key(
        values.PILE, "The reserve, with the playable card last.", other_names=("terrace",)
    ),
    "tableau": Key(values.ROW, "The tableau piles from the left, each with its top card last."),
    "foundations": Key(
        values.FOUNDATIONS,
        "The foundations, each with its top card last. With base, just their top cards "
        "and full for a finished one; or rest, for all the cards not listed.",
    ),
    "waste": Key(
        values.PILE,
        "The waste of a midgame position, with the playable card last.",
        other_names=("discard", "discards"),
    ),
    "stock": Key(
        values.STOCK,
        "The stock, with the next card first. It may end in the word unknown.",
        other_names=("talon", "hand", "pack"),
    ),
    "fill": Key(_SEED, "A seed that shuffles and deals the cards that the file does not list."),
    "midgame": Key(values.BOOLEAN, "True if the piles are a position in play, not an opening."),
    "base": Key(values.RANK, "The rank that starts foundations which are not listed in full."),
    "redeals-used": Key(_RULES["redeals"].shape, "Redeals already made in a midgame position."),
    "deal": Key(values.FILE_NAME, "The deal file that has the cards, relative to this file."),
    "moves": MOVES_KEY,
    "expect": EXPECT_KEY,
    "lesson": LESSON_KEY,
    "played": Key(
        values.ANY_MAPPING,
        "What terrace knows of a saved game, such as its time and help. Only terrace writes it.",
        is_suggested=False,
    ),
}

_UNDER_A_MOVE = 'it belongs in an entry of moves, lined up with the word "move" in "- move:"'
MISPLACED_KEYS = {
    **dict.fromkeys(("instead", "review"), _UNDER_A_MOVE),
    "note": f'did you mean "notes"? If it is about one move, {_UNDER_A_MOVE}',
}


def file_schema() -> dict[str, object]:
    """Return the JSON Schema of a deal or move file."""
    beside_deal = [
        {"enum": ["$schema", "deal", *KEYS_BESIDE_DEAL]},
        {"type": "string", "pattern": f"^{OWN_PREFIX}"},
    ]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Terrace deal or move file",
        **mapping_schema(KEYS),
        "patternProperties": {f"^{OWN_PREFIX}": {"description": "A key of your own."}},
        "anyOf": [{"required": [name]} for name in CARD_SOURCES],
        "dependencies": {"deal": {"propertyNames": {"anyOf": beside_deal}}},
        "definitions": DEFINITIONS,
    }
