"""The engine against the results of an independent implementation."""

import json
from pathlib import Path

import pytest

from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.opening import deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.shuffle import new_deck, shuffled


def each_vector(name):
    lines = (Path(__file__).parent / "vectors" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return pytest.mark.parametrize("vector", [json.loads(line) for line in lines])


def after(position, text):
    (move,) = read_moves(position, text)
    assert str(move) == text
    return position.after(move)


def comparable(described):
    return {**described, "legal": sorted(described["legal"])}


@each_vector("shuffles")
def test_shuffle(vector):
    deck = shuffled(new_deck(vector["decks"]), vector["seed"])
    assert " ".join(map(str, deck)) == vector["deck"]


@each_vector("games")
def test_game(vector):
    position = deal(GAMES[vector["game"]], vector["seed"])
    assert comparable(position.as_dict()) == comparable(vector["start"])
    for text, count in zip(vector["moves"], vector["legal_counts"], strict=True):
        position = after(position, text)
        assert len(position.legal) == count
    assert comparable(position.as_dict()) == comparable(vector["end"])


@pytest.mark.slow
@each_vector("perft")
def test_number_of_move_sequences(vector):
    position = deal(GAMES[vector["game"]], vector["seed"])
    for text in vector["moves"]:
        position = after(position, text)
    counts = [0] * len(vector["counts"])

    def count_from(position, depth):
        counts[depth] += len(position.legal)
        if depth + 1 < len(counts):
            for move in position.legal:
                count_from(position.after(move), depth + 1)

    count_from(position, 0)
    assert counts == vector["counts"]
