"""A document whose every key and value makes sense by itself."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.limits import FORMAT
from terrace_cli.files.schema.conflicts import check_keys_together
from terrace_cli.files.schema.keys import CARD_SOURCES, FREE_TEXT_KEYS, KEYS, PILE_KEYS, ROW_KEYS
from terrace_cli.files.schema.lists import REST, ListedPile, card_words
from terrace_cli.files.schema.mappings import Entries, name_among, read_entries
from terrace_cli.files.schema.misspelled import report_misspelled_cards
from terrace_cli.files.syntax.document import Document, Halt
from terrace_cli.files.syntax.nodes import Items, Node, Pairs, Word, described, is_null, word_of
from terrace_cli.game.cards import Pile
from terrace_cli.game.games import DEFAULT_GAME, GAMES
from terrace_cli.game.rules import RuleError, Rules
from terrace_cli.text import quoted, read_integer


class Fields(NamedTuple):
    document: Document
    entries: Entries
    game: str
    rules: Rules
    cards: dict[str, Pile]
    """All the cards under each key that lists some, in the order of the file."""

    @property
    def expect(self) -> Entries:
        return self.entries.value("expect") or Entries()

    def row(self, key: str) -> Sequence[Pile]:
        """The piles that are listed for the tableau or the foundations."""
        row: Sequence[Pile] = self.entries.value(key) if key in self.cards else ()
        return row

    def word_in_row(self, key: str, number: int, height: int = 0) -> Word:
        return self.words(key)[sum(map(len, self.row(key)[:number])) + height]

    def words(self, key: str) -> list[Word]:
        """How each of `cards[key]` is written."""
        return list(card_words(self.document, self.entries[key].node))[: len(self.cards[key])]


def read_fields(document: Document, root: Node | None) -> Fields:
    """Raises `Halt` if this stage or the last has found an error."""
    if root is None:
        raise Halt
    if not isinstance(root, Pairs):
        message = f'a deal is lines of "key: value", such as "seed: 42", not {described(root)}'
        if isinstance(root, Items) and any(isinstance(item, Pairs) for item in root.items):
            message += '; put "---" between deals, or give one JSON object a line'
        raise document.halt(Code.NOT_A_DEAL, None, message)
    _refuse_newer_format(document, root)
    entries = read_entries(document, root, KEYS)
    _check_comments(document, root, entries)
    check_keys_together(document, entries)
    game = entries.value("game", DEFAULT_GAME)
    rules = _rules(document, entries, game)
    _check_redeals_used(document, entries, rules)
    cards = dict(_listed_cards(entries))
    if not all(map(all, cards.values())):
        report_misspelled_cards(document, entries, cards, rules)
    document.end_stage()
    assert rules is not None
    return Fields(document, entries, game, rules, cards)  # type: ignore[arg-type]  # no None is left


def _refuse_newer_format(document: Document, root: Pairs) -> None:
    """This comes first, as a newer format's keys and values may be unknown here."""
    for key, node in root.pairs:
        if name_among(KEYS, key) == "format":
            number = read_integer(word_of(node)) or FORMAT
            if number > FORMAT:
                message = (
                    f"format {number} was written by a newer release of terrace; "
                    f"this one reads format {FORMAT}, so upgrade it"
                )
                raise document.halt(Code.NEWER_FORMAT, node, message)


def _check_comments(document: Document, root: Pairs, entries: Entries) -> None:
    """In "title: Club night #3" and "seed: #42", YAML drops the # and all after it."""
    for key, node in root.pairs:
        name = name_among(KEYS, key)
        is_number = name in ("seed", "fill") and is_null(node)
        if not (is_number or name in (*FREE_TEXT_KEYS, "tags")) or not (
            comment := document.comment_on(node)
        ):
            continue
        cause = f"# starts a comment, so {quoted(comment)} is left out"
        if not is_number:
            advice = "put the text in quotes, or a space after the #"
            document.report(Code.CUT_BY_COMMENT, node, f"{cause}; {advice}")
        elif entries.keys().isdisjoint(CARD_SOURCES):
            entries.meant |= {name}
            document.report(Code.BAD_VALUE, key, f"{name} has no value: {cause}; delete the #")
        elif comment[1].isdigit():
            document.report(Code.CUT_BY_COMMENT, key, f"{cause}; delete the #")


def _rules(document: Document, entries: Entries, game: str | None) -> Rules | None:
    """None if the game or a rule is at fault, so that nothing is judged by the wrong rules."""
    changes: Entries | None = entries.value("rules", Entries())
    if game is None or changes is None or changes.meant or entries.meant & {"game", "rules"}:
        return None
    values = {name: entry.value for name, entry in changes.items()}
    if None in values.values():
        return None
    try:
        return GAMES[game].changed(values)
    except RuleError as error:
        document.report(Code.BAD_VALUE, changes[error.key].node, str(error))
        return None


def _check_redeals_used(document: Document, entries: Entries, rules: Rules | None) -> None:
    used = entries.value("redeals-used")
    if used and rules and used > rules.redeals and entries.value("midgame"):
        message = f"redeals-used is {used}, but the rules allow {rules.redeals or 'none'}"
        document.report(Code.BAD_VALUE, entries["redeals-used"].node, message)


def _listed_cards(entries: Entries) -> Iterator[tuple[str, ListedPile]]:
    for name, (_, _, value) in entries.items():
        if value is None or value is REST:
            continue
        if name in ROW_KEYS:
            yield name, tuple(chain.from_iterable(value))
        elif name == "stock" and entries.has_unknown_stock:
            yield name, value[:-1]
        elif name in PILE_KEYS or name == "deck":
            yield name, value
