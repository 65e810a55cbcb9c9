"""Comparing the cards that an opening lists with those that its seed deals."""

from collections.abc import Iterator

from terrace_cli.files.findings import Findings
from terrace_cli.files.form import Form
from terrace_cli.files.lists import card_spans
from terrace_cli.files.nodes import Span
from terrace_cli.files.problems import Code
from terrace_cli.files.source import Source
from terrace_cli.game.cards import Card, Pile
from terrace_cli.game.rules import Base, Rules
from terrace_cli.game.shuffle import new_deck, shuffled


def dealt_sizes(rules: Rules) -> dict[str, int]:
    """How many cards go to each place before the stock, in the order of dealing."""
    base_cards = int(rules.base is Base.DEALT)
    return {"reserve": rules.reserve, "tableau": rules.piles_dealt, "foundations": base_cards}


def check_seed(findings: Findings, form: Form, deck: Pile) -> None:
    if deck == _seeds_deck(form):
        return
    _, node, seed = form.entries["seed"]
    example = ""
    if first := next(differences_from_seed(findings.source, form), None):
        word, due = first
        example = f" ({due} in place of the {word.text} at {findings.where(word)})"
    message = (
        f"seed {seed} deals other cards than this file has{example}; "
        "the file's cards are used, so delete the seed or correct them"
    )
    findings.add(Code.SEED_MISMATCH, node, message)


def differences_from_seed(source: Source, form: Form) -> Iterator[tuple[Span, Card]]:
    """Each listed card that is not the seed's, with the one that is. None without a seed."""
    if "seed" not in form.entries or form.entries.value("midgame"):
        return
    deck = _seeds_deck(form)
    dealt, start = {"deck": deck}, 0
    for key, size in dealt_sizes(form.rules).items():
        dealt[key], start = deck[start : start + size], start + size
    dealt["stock"] = deck[start:]
    for key, cards in form.cards.items():
        words = card_spans(source, form.entries[key].node)
        for word, card, due in zip(words, cards, dealt.get(key, ()), strict=False):
            if card is not due:
                yield word, due


def _seeds_deck(form: Form) -> Pile:
    return shuffled(new_deck(form.rules.decks), form.entries.value("seed"))
