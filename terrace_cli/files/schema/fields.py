"""Reads a document's keys into typed values, and checks each by itself."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple, cast

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.limits import FORMAT
from terrace_cli.files.schema.conflicts import check_keys_together
from terrace_cli.files.schema.keys import (
    CARD_SOURCES,
    FREE_TEXT_KEYS,
    KEYS,
    MISPLACED_KEYS,
    PILE_KEYS,
    REPORT_KEYS,
    ROW_KEYS,
)
from terrace_cli.files.schema.lists import REST, ListedPile, card_words
from terrace_cli.files.schema.mappings import Entries, name_among, read_entries
from terrace_cli.files.schema.misspelled import report_misspelled_cards
from terrace_cli.files.schema.values import check_text_is_whole, cut_off
from terrace_cli.files.syntax.document import Document, Halt
from terrace_cli.files.syntax.nodes import (
    Mapping,
    Node,
    Sequence,
    Word,
    described,
    is_null,
    word_of,
)
from terrace_cli.game.cards import Pile
from terrace_cli.game.rules import RuleError, Rules
from terrace_cli.game.rules.games import DEFAULT_GAME, Variant, find_rules, pointless_changes
from terrace_cli.text import read_integer


class Fields(NamedTuple):
    """A document whose keys and values are each valid. Its cards are not yet counted."""

    document: Document
    entries: Entries
    game: str
    rules: Rules
    cards: dict[str, Pile]
    """All the cards under each key that lists some, in the order of the file."""

    @property
    def expect(self) -> Entries:
        return self.entries.value("expect") or Entries()

    def row(self, key: str) -> list[Pile]:
        """Return the piles that are listed for the tableau or the foundations."""
        row: list[Pile] = self.entries.value(key) if key in self.cards else []
        return row

    def word_in_row(self, key: str, number: int, height: int = 0) -> Word:
        return self.words(key)[sum(map(len, self.row(key)[:number])) + height]

    def words(self, key: str) -> list[Word]:
        """Return the word for each of `cards[key]`."""
        return list(card_words(self.document, self.entries[key].node))[: len(self.cards[key])]


def read_fields(document: Document, root: Node | None) -> Fields:
    """Return the document's fields. Raises `Halt` if it has an error so far."""
    if root is None:
        raise Halt
    if not isinstance(root, Mapping):
        message = f'a deal is lines of "key: value", such as "seed: 42", not {described(root)}'
        if isinstance(root, Sequence) and any(isinstance(item, Mapping) for item in root.items):
            message += '; put "---" between deals, or give one JSON object a line'
        raise document.halt(Code.NOT_A_DEAL, None, message)
    # These come first, as every key of such a document might otherwise be reported.
    _refuse_newer_format(document, root)
    _refuse_report(document, root)
    entries = read_entries(document, root, KEYS, misplaced=MISPLACED_KEYS)
    _check_comments(document, root, entries)
    check_keys_together(document, entries)
    variant = entries.value("game", find_rules(DEFAULT_GAME))
    rules = _read_rules(document, entries, variant)
    _check_redeals_used(document, entries, rules)
    cards = dict(_listed_cards(entries))
    if not all(map(all, cards.values())):
        report_misspelled_cards(document, entries, cards, rules)
    document.end_stage()
    assert rules is not None
    return Fields(document, entries, variant.game, rules, cast("dict[str, Pile]", cards))


def _refuse_newer_format(document: Document, root: Mapping) -> None:
    for key, node in root.pairs:
        if name_among(KEYS, key) == "format":
            number = read_integer(word_of(node)) or FORMAT
            if number > FORMAT:
                message = (
                    f"format {number} was written by a newer release of terrace; "
                    f"this one reads format {FORMAT}, so upgrade it"
                )
                raise document.halt(Code.NEWER_FORMAT, node, message)


def _refuse_report(document: Document, root: Mapping) -> None:
    """Refuse the JSON that a command prints about a game, which is easily taken for its file."""
    if document.is_json and any(word_of(key) in REPORT_KEYS for key, _ in root.pairs):
        message = (
            "this JSON is a report on a game, not a deal file; "
            'to write one, give "terrace show" an --out that ends in .yaml'
        )
        raise document.halt(Code.NOT_A_DEAL, None, message)


def _check_comments(document: Document, root: Mapping, entries: Entries) -> None:
    """Report values that YAML cuts at a #, as in "title: Club night #3" and "seed: #42"."""
    for key, node in root.pairs:
        name = name_among(KEYS, key)
        if name in (*FREE_TEXT_KEYS, "tags"):
            check_text_is_whole(document, node)
        elif name in ("seed", "fill") and is_null(node) and (comment := document.comment_on(node)):
            if entries.keys().isdisjoint(CARD_SOURCES):
                entries.misspelled |= {name}
                message = f"{name} has no value: {cut_off(comment)}; delete the #"
                document.report(Code.BAD_VALUE, key, message)
            elif comment[1].isdigit():
                document.report(Code.CUT_BY_COMMENT, key, f"{cut_off(comment)}; delete the #")
    for entry in (entries.value("lesson") or Entries()).values():
        if isinstance(entry.value, str):
            check_text_is_whole(document, entry.node)


def _read_rules(document: Document, entries: Entries, game: Variant | None) -> Rules | None:
    """Return the rules in force, or None if the game or a rule is at fault."""
    changes: Entries | None = entries.value("rules", Entries())
    if game is None or changes is None:
        return None
    values = {name: entry.value for name, entry in changes.items()}
    if None in values.values() or changes.misspelled or entries.misspelled & {"game", "rules"}:
        return None
    try:
        rules = game.rules.changed(values)
    except RuleError as error:
        document.report(Code.BAD_VALUE, changes[error.key].node, str(error))
        return None
    if changes:
        for name, warning in pointless_changes(game.game, rules).items():
            document.report(Code.NO_EFFECT, changes[name].key, warning)
    return rules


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
