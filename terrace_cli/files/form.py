"""The second stage of a check: keys, values and the names of cards."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from terrace_cli.files.conflicts import check_keys_together
from terrace_cli.files.findings import Findings
from terrace_cli.files.keys import KEYS, PILE_KEYS, ROW_KEYS
from terrace_cli.files.lists import REST, ListedPile
from terrace_cli.files.mappings import Entries, name_among, read_entries
from terrace_cli.files.misspelled import report_misspelled_cards
from terrace_cli.files.nodes import Items, Node, Pairs, described, word_of
from terrace_cli.files.problems import Code
from terrace_cli.files.write import FORMAT
from terrace_cli.game.cards import Pile
from terrace_cli.game.games import DEFAULT_GAME, GAMES
from terrace_cli.game.rules import RuleError, Rules
from terrace_cli.game.words import read_integer


class Form(NamedTuple):
    """A document whose every key and value makes sense by itself."""

    entries: Entries
    game: str
    rules: Rules
    cards: dict[str, Pile]
    """All the cards under each key that lists some, in the order of the file."""


def read_form(findings: Findings, root: Node) -> Form:
    """Raises `Halt` if the stage finds an error."""
    if not isinstance(root, Pairs):
        message = f'a deal is lines of "key: value", such as "seed: 42", not {described(root)}'
        if isinstance(root, Items) and any(isinstance(item, Pairs) for item in root.items):
            message += '; put "---" between deals, or give one JSON object a line'
        raise findings.halt(Code.NOT_A_DEAL, None, message)
    _refuse_newer_format(findings, root)
    entries = read_entries(findings, root, KEYS, "a key")
    check_keys_together(findings, entries)
    game = entries.value("game", DEFAULT_GAME)
    rules = _rules(findings, entries, game)
    _check_redeals_used(findings, entries, rules)
    cards = dict(_listed_cards(entries))
    if not all(map(all, cards.values())):
        report_misspelled_cards(findings, entries, cards, rules)
    findings.end_stage()
    assert rules is not None
    return Form(entries, game, rules, cards)  # type: ignore[arg-type]  # no None is left


def _refuse_newer_format(findings: Findings, root: Pairs) -> None:
    """This comes first, as a newer format's keys and values may be unknown here."""
    for key, node in root.pairs:
        if name_among(KEYS, key) == "format":
            number = read_integer(word_of(node)) or FORMAT
            if number > FORMAT:
                message = (
                    f"format {number} was written by a newer release of terrace; "
                    f"this one reads format {FORMAT}, so upgrade it"
                )
                raise findings.halt(Code.NEWER_FORMAT, node, message)


def _rules(findings: Findings, entries: Entries, game: str | None) -> Rules | None:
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
        findings.add(Code.BAD_VALUE, changes[error.key].node, str(error))
        return None


def _check_redeals_used(findings: Findings, entries: Entries, rules: Rules | None) -> None:
    used = entries.value("redeals-used")
    if used and rules and used > rules.redeals and entries.value("midgame"):
        message = f"redeals-used is {used}, but the rules allow {rules.redeals or 'none'}"
        findings.add(Code.BAD_VALUE, entries["redeals-used"].node, message)


def _listed_cards(entries: Entries) -> Iterator[tuple[str, ListedPile]]:
    for name, (_, _, value) in entries.items():
        if value is None or value is REST:
            continue
        if name in ROW_KEYS:
            yield name, tuple(chain.from_iterable(value))
        elif name in PILE_KEYS or name == "deck":
            yield name, value
