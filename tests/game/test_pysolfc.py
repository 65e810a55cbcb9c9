"""PySolFC's deals, against decks that its own engine dealt."""

import json
from pathlib import Path

import pytest

from terrace_cli.game.cards import read_card
from terrace_cli.game.opening import opening
from terrace_cli.game.pysolfc import PYSOLFC_GAMES, PySolError, pysolfc_deal

VECTORS = list(
    map(json.loads, (Path(__file__).parent / "vectors/pysolfc.jsonl").read_text().splitlines())
)


@pytest.mark.parametrize(
    "vector", VECTORS, ids=lambda vector: f"{vector['name']}:{vector['number']}"
)
def test_deals_the_same_cards(vector):
    deck = tuple(map(read_card, vector["deck"].split()))
    deal = pysolfc_deal(f"{vector['name']}:{vector['number']}")
    assert deal.start == opening(PYSOLFC_GAMES[vector["name"]], deck)


@pytest.mark.parametrize(
    "text",
    [
        "admirals-patience:12345",
        "Admiral\u2019s Patience: #12,345",
        "ADMIRAL'S PATIENCE:0-12_3.4 5",
    ],
)
def test_reads_names_and_numbers_as_people_copy_them(text):
    assert pysolfc_deal(text) == pysolfc_deal("Admiral's Patience:12345")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("12345", "is not NAME:NUMBER"),
        ("Mamy Susan:1", "has face-down piles"),
        ("Big Terace:1", 'did you mean "big-terrace"'),
        ("Klondike:1", "they are Terrace, General's Patience"),
        ("Wood:", "is not a game number"),
        ("Wood:ms12", "is not a game number"),
        ("Wood:" + "9" * 5000, "is not a game number"),
    ],
)
def test_refuses_the_rest_with_the_cause(text, words):
    with pytest.raises(PySolError, match=words):
        pysolfc_deal(text)
