"""PySolFC's deals, against decks that its own engine, or its library pysol-cards, shuffled."""

import json
from pathlib import Path

import pytest

from terrace_cli.game.cards import read_card
from terrace_cli.game.opening import opening
from terrace_cli.game.pysolfc import PYSOLFC_GAMES, PySolError, pysolfc_deal
from terrace_cli.game.rules.games import GAMES, UnknownGameError, find_game, find_rules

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


def test_a_small_microsoft_number_is_the_plain_one():
    deal = pysolfc_deal("Terrace: MS 12,345")
    assert deal.start == pysolfc_deal("Terrace:12345").start
    assert deal.title == "PySolFC Terrace ms12345"


@pytest.mark.parametrize(
    ("name", "game"),
    [("Admiral's Patience", "terrace"), ("Big Terrace", "terrace"), ("Madame", "signora")],
)
def test_a_name_that_only_pysolfc_has_gives_its_rules(name, game):
    assert find_rules(name) == (game, PYSOLFC_GAMES[name])
    with pytest.raises(UnknownGameError, match=rf"is not built in, but is {game.title()} \(decks"):
        find_game(name)


def test_a_name_that_we_have_too_is_our_game():
    assert find_rules("General's Patience").rules == GAMES["generals-patience"]


@pytest.mark.parametrize(
    ("name", "words"),
    [("Bastille Day", "has face-down piles"), ("admiral", 'did you mean "admirals-patience"')],
)
def test_a_near_or_unplayable_name_is_explained(name, words):
    with pytest.raises(UnknownGameError, match=words):
        find_rules(name)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("12345", "is not NAME:NUMBER"),
        ("Mamy Susan:1", "has face-down piles"),
        ("Big Terace:1", 'did you mean "big-terrace"'),
        ("Klondike:1", "they are Terrace, General's Patience"),
        ("Wood:", "is not a game number"),
        ("Wood:ms", "is not a game number"),
        ("Wood:ms0", "Microsoft numbers run from ms1 to ms8589934591"),
        (f"Wood:ms{2**33}", "is out of range"),
        ("Wood:" + "9" * 5000, "is not a game number"),
    ],
)
def test_refuses_the_rest_with_the_cause(text, words):
    with pytest.raises(PySolError, match=words):
        pysolfc_deal(text)
