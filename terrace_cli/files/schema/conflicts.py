"""Checks for keys that need each other, and keys that exclude each other."""

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.schema.keys import CARD_SOURCES, KEYS_BESIDE_DEAL, PILE_KEYS
from terrace_cli.files.schema.lists import FULL, REST
from terrace_cli.files.schema.mappings import Entries
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.nodes import Scalar, file_order
from terrace_cli.text import listed


def check_keys_together(document: Document, entries: Entries) -> None:
    if "deal" in entries:
        _check_beside_deal(document, entries)
        return
    if entries.keys().isdisjoint(CARD_SOURCES) and entries.misspelled.isdisjoint(CARD_SOURCES):
        message = "nothing says what the cards are; give seed, deck, fill, deal or the piles"
        document.report(Code.NOT_A_DEAL, None, message)
    if "deck" in entries and (piles := [name for name in entries if name in PILE_KEYS]):
        _report_clash(
            document, entries, "deck", piles[0], "list the cards either as a deck or as piles"
        )
    if entries.has_unknown_stock:
        _check_beside_unknown(document, entries)
    # While a key is misspelled, what seems absent may not be.
    midgame = entries.value("midgame", False)
    if midgame is not None and not entries.misspelled:
        (_check_midgame if midgame else _check_opening)(document, entries)


def _check_beside_deal(document: Document, entries: Entries) -> None:
    reason = f"the deal file settles that; only {listed(KEYS_BESIDE_DEAL)} may be added to it"
    others = [name for name in entries if name not in ("$schema", "deal", *KEYS_BESIDE_DEAL)]
    if others:
        _report_clash(document, entries, "deal", others[0], reason)
    for name in others[1:]:
        if file_order(entries[name].key) > file_order(entries["deal"].key):
            _report_clash(document, entries, "deal", name, reason)


def _check_beside_unknown(document: Document, entries: Entries) -> None:
    if "fill" in entries:
        reason = "fill and unknown would each take the cards that are not listed"
        _report_clash(document, entries, "fill", "stock", reason)
    if entries.value("redeals-used"):
        reason = "a redeal shows the order of the stock, so list its cards in place of unknown"
        _report_clash(document, entries, "redeals-used", "stock", reason)


def _check_opening(document: Document, entries: Entries) -> None:
    if entries.value("foundations") is REST:
        _report_need(document, entries, "foundations", '"foundations: rest" needs "midgame: true"')
    elif _has_full_foundation(entries):
        _report_need(document, entries, "foundations", '"full" needs "midgame: true" and base')
    elif "base" in entries:
        message = 'base needs "midgame: true" and foundations; the rule goes under "rules"'
        _report_need(document, entries, "base", message)
    elif "redeals-used" in entries:
        _report_need(document, entries, "redeals-used", 'redeals-used needs "midgame: true"')


def _check_midgame(document: Document, entries: Entries) -> None:
    if entries.keys().isdisjoint(PILE_KEYS):
        reason = "a position in play is given by its piles"
        if "deck" in entries:
            _report_clash(document, entries, "deck", "midgame", reason)
        elif "seed" in entries and "fill" not in entries:
            _report_clash(document, entries, "seed", "midgame", f"{reason}, and none is listed")
    if entries.value("foundations") is REST:
        _check_rest(document, entries)
    elif _has_full_foundation(entries):
        if "base" not in entries:
            message = '"full" needs the rank that the foundations start on, such as "base: 7"'
            _report_need(document, entries, "foundations", message)
    elif "base" not in entries:
        _check_is_list(document, entries, "foundations")
    elif entries.value("foundations", []) is not None and not any(entries.value("foundations", [])):
        message = 'base needs foundations: their top cards, such as [9H, 8S], or "rest"'
        _report_need(document, entries, "base", message)
    _check_is_list(document, entries, "tableau")


def _has_full_foundation(entries: Entries) -> bool:
    return any(pile is FULL for pile in entries.value("foundations") or ())


def _check_rest(document: Document, entries: Entries) -> None:
    if "fill" in entries:
        reason = "fill and rest would each take the cards that are not listed"
        _report_clash(document, entries, "fill", "foundations", reason)
    if "base" not in entries:
        message = '"foundations: rest" needs the rank that they start on, such as "base: 7"'
        document.report(Code.BAD_VALUE, entries["foundations"].node, message)


def _check_is_list(document: Document, entries: Entries, name: str) -> None:
    """Refuse midgame piles given as text, which could mean one pile or many of one card."""
    row = entries.value(name)
    if isinstance(row, list) and len(row) > 1 and isinstance(entries[name].node, Scalar):
        message = f"with midgame, {name} must be a list of piles, such as [8S 7H, KD], not text"
        document.report(Code.BAD_VALUE, entries[name].node, message)


def _report_need(document: Document, entries: Entries, name: str, message: str) -> None:
    document.report(Code.CONFLICTING_KEYS, entries[name].key, message)


def _report_clash(document: Document, entries: Entries, one: str, other: str, reason: str) -> None:
    earlier, later = sorted((one, other), key=lambda name: file_order(entries[name].key))
    message = f"{later} cannot stand beside {earlier}: {reason}"
    document.report(Code.CONFLICTING_KEYS, entries[later].key, message)
