"""Writes terrace(5), on the files and the move notation, from the reader's tables of keys."""

from collections.abc import Iterator

from man.roff import definitions, example, page, paragraphs, section
from terrace_cli.files import limits
from terrace_cli.files.diagnostics import Code, ProblemSeverity
from terrace_cli.files.schema.expect import CHECKPOINT_PILES
from terrace_cli.files.schema.keys import KEYS
from terrace_cli.files.schema.mappings import Key
from terrace_cli.files.schema.moves import MOVE_KEYS
from terrace_cli.game.annotations import MAX_VARIATION_DEPTH
from terrace_cli.text import listed

DESCRIPTION = """A deal file is a YAML or JSON mapping that says which game is played and where its
cards lie. With moves, it is a move file. One file may hold several, with --- between them.

A card is a rank (A, 2 to 9, T, J, Q, K) and a suit (C, D, H, S). TH, th, 10H and 10♥ are all the
ten of hearts, as are 0H, H10 and "ten of hearts". A pile is a list of cards, or text with spaces or
commas between them. Each file must account for every card once for each deck, by listing it or
through seed, fill or base, or by ending the stock in the word unknown.

The board's own words may be copied: ·· or .. for an empty pile and, with base, full for a finished
foundation.

Keys that begin with x- are your own, and are kept when a game is recorded. In place of a file's
name, every command takes a deal on one line, from { to }."""

NOTATION = {
    "7H w-t3": "The full form: a card, where it is, and where it goes. The places are r (reserve), "
    "w (waste), f (foundation) and t1, t2 and so on, and may be spelled out.",
    "w 3, w3, rf, 3 5": "Without the card. A number by itself is a tableau pile.",
    "7h t3, 7h f": "Without the source, if only one such card can make the move.",
    "7h 8s, w 8s": "With the target named by its top card.",
    "7h, w, t3": "Without the target: to a foundation if the card can go there, or else its only "
    "build, or else to a space. This form never sets the base in a game with base: first-move.",
    "draw, d": "Turn the stock.",
    "draw x3": "Three draws, or none if any of them is illegal.",
    "draw 7h": "A draw that must leave that card on top of the waste.",
    "AH f shows QC 5D": "Any move, with every card that it turns from the stock, fills included. "
    "Known cards must match, and unknown ones are named by this.",
    "redeal": "Make the waste the new stock.",
}

CHECKPOINTS = """The expect of a move takes the keys of the file's own, and applies them all to the
position after that move. It may also name the cards of these piles, where t1 stands for any pile of
the tableau."""
NAMED_PILES = ("reserve", "waste", "stock", "tableau", "t1", "foundations")

EXAMPLES = {
    "A deal by its seed, under changed rules:": """
        game: wood
        rules: {redeals: 1}
        seed: 7
    """,
    "A game in progress:": """
        seed: 42
        moves:
          - QC t3-f
          - draw
        expect: {status: playing, score: 1}
    """,
}


def _descriptions(keys: dict[str, Key]) -> Iterator[tuple[str, str]]:
    return ((name, key.description) for name, key in keys.items())


def _inner_descriptions(outer: Key, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Yield the keys under `outer`. A deeper one is named by its path, such as goal.score."""
    for name, key in (outer.inner or {}).items():
        yield prefix + name, key.description
        yield from _inner_descriptions(key, f"{prefix}{name}.")


def format_page() -> str:
    bounds = (
        f"A file may have {limits.MAX_MEBIBYTES} MiB; a document in it, {limits.MAX_DEPTH} levels "
        f"of nesting, {limits.MAX_MOVES:,} moves and {limits.MAX_VALUES:,} values. "
        f"Variations may lie {MAX_VARIATION_DEPTH} deep, and their moves count too."
    )
    errors = [code for code in Code if code.severity is ProblemSeverity.ERROR]
    problems = (
        "terrace validate gives each problem a line, a column and a code.\n\n"
        f"The errors are {listed(errors)}.\n\n"
        f"The warnings are {listed(code for code in Code if code not in errors)}."
    )
    return page(
        "terrace",
        5,
        "deal files, move files and the move notation",
        section("DESCRIPTION", paragraphs(DESCRIPTION)),
        section("KEYS", definitions(_descriptions(KEYS))),
        section("EXPECTATIONS", definitions(_inner_descriptions(KEYS["expect"]))),
        section("LESSONS", definitions(_inner_descriptions(KEYS["lesson"]))),
        section(
            "MOVES",
            paragraphs("A move may leave out whatever is not needed to pick one legal move."),
            definitions(NOTATION.items()),
        ),
        section(
            "ANNOTATIONS",
            paragraphs("An entry of moves may be a mapping with these keys."),
            definitions(_descriptions(MOVE_KEYS)),
            paragraphs(CHECKPOINTS),
            definitions((name, CHECKPOINT_PILES[name].description) for name in NAMED_PILES),
        ),
        section("LIMITS", paragraphs(bounds)),
        section("EXAMPLES", *(f"{paragraphs(s)}\n{example(text)}" for s, text in EXAMPLES.items())),
        section("DIAGNOSTICS", paragraphs(problems)),
        see_also=["terrace(1)", "terrace-schema(1)", "terrace-validate(1)", "terrace(6)"],
    )
