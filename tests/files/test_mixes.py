"""Any mix of keys gives either problems, or a position that the engine can play."""

from collections import Counter
from random import Random

import pytest

from terrace_cli.files.write import record_text
from terrace_cli.game.shuffle import new_deck
from tests.files.helpers import loaded, problems

PILES = ["[]", "KH", "KS QH", "QH KS", "KH KH KH", "7X", "{a: b}", "2C 3D 4C 5D 6C 7D 8C"]
ROWS = [*PILES, "[KS QH, ~, KC]", "[AH 2S, AC]", "[~, AH]", "[[[AH]]]", "[{a: b}, 7X]", "[QH, KS]"]
VALUES = {
    "game": ["balcony", "signora", "redheads", "spider"],
    "rules": ["{reserve: 0, piles: 1, offered: 1}", "{decks: 1, piles: 2}", "{base: first-move}"],
    "seed": ["1", "x"],
    "fill": ["1", "2"],
    "deck": PILES,
    "reserve": PILES,
    "waste": PILES,
    "stock": PILES,
    "tableau": ROWS,
    "foundations": [*ROWS, *["rest"] * 12],
    "midgame": ["true", "true", "false", "x"],
    "base": ["A", "A", "K", "x"],
    "redeals-used": ["0", "1"],
    "moves": ["d", "r, w", "t1 f"],
    "expect": ["{status: won}", "{score: 1}"],
}
LIKELY = ("fill", "foundations", "midgame", "base")


def mix(random):
    keys = [key for key in VALUES if random.random() < (0.5 if key in LIKELY else 0.15)]
    random.shuffle(keys)
    return "".join(f"{key}: {random.choice(VALUES[key])}\n" for key in keys)


@pytest.mark.slow
def test_mixes_of_keys():
    random = Random(1)
    mixes = (mix(random) for _ in range(3000))
    sound = [text for text in mixes if not problems(text)]
    assert len(sound) > 30
    for text in sound:
        record = loaded(text)
        start = record.deal.start
        piles = (start.reserve, start.waste, start.stock, *start.tableau, *start.foundations)
        assert Counter(sum(piles, ())) == Counter(new_deck(start.rules.decks)), text
        assert loaded(record_text(record)) == record, text
