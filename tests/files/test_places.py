"""A problem points at the very card or move, however YAML holds it."""

import pytest

from tests.files.helpers import found, only_problem

PILES = [
    "stock: 7H 8S ZZ 9C",
    "stock: 7H,8S;ZZ",
    "stock: 7H\n  8S\n\n     ZZ 9C",
    "stock: [7H, 8S ZZ, 9C]",
    "stock:\n- 7H\n-   'ZZ'",
    "stock: '7H  8S\n  ZZ'",
    "stock: '7H # it''s\n\n  ZZ'",
    'stock: "7H\\n8S\\t\\x20\\u00a0\\_ZZ"',
    'stock: "7\\u2665 \\x38S \\\n  \\ ZZ"',
    'stock: "7H # \\"\\\\\\n ZZ"',
    "stock: |  # 2C\n  7H # 3C\n\n    8S ZZ\n",
    "stock: >-\n  7H\n  8S ZZ\n",
    "stock: >\n  7H # 3C\n  8S ZZ\n",
    "stock: |2+\n    7H\n  ZZ\n",
    "stock: &cards !!str 7H ZZ",
    "stock: &cards  # 2C\n  7H ZZ",
    "stock: !pile\n  &cards |\n  7H ZZ",
    "stock: 7♥\ufe0f\xa0♠8 ZZ",
    "stock:\t7H\tZZ\t# tabs",
    "title: 🂡 日本\ntableau: [[7H], [], [8S, ZZ]]",
    "title: x\r\nstock: |\r\n  7H\r\n  ZZ\r\n",
]


def place_of(text, word):
    before = text[: text.rindex(word)]
    return before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1


@pytest.mark.parametrize("above", ["", "seed: 1\n---\n# é\n"], ids=["first", "second"])
@pytest.mark.parametrize("pile", PILES)
def test_place_of_a_card(above, pile):
    text = f"{above}fill: 1\n{pile}"
    problem = only_problem(text)
    assert (problem.code, problem.line, problem.column) == ("unknown-card", *place_of(text, "ZZ"))
    assert problem.place.excerpt.fault == "ZZ"


@pytest.mark.parametrize(
    "moves",
    ["d, d,r  t1", "[d, 'd, r  t1']", "|\n  d # r t2\n  r  t1 # no", '"d\\nr  t1"', "d,\n  r  t1"],
)
def test_place_of_a_move(moves):
    text = f"game: balcony\nseed: 42\nmoves: {moves}"
    problem = only_problem(text)
    assert (problem.line, problem.column) == place_of(text, "r  t1")
    assert problem.place.excerpt.fault == "r  t1"


def test_place_in_json_lines():
    text = '{"seed": 1}\n\n{"title": "\\ud83c\\udca1", "fill": 1,\t"stock": ["7H", "ZZ"]}\n'
    assert found(text) == [("unknown-card", *place_of(text, "ZZ"))]


def test_places_hold_far_into_a_file():
    long_title = '{"title": "' + "{" * 200_000 + '", "seed": 1}\n'
    assert found(long_title + '{"seed": "x"}') == [("bad-value", 2, 10)]
    assert found("seed: 1\n" + "# filler\n" * 30_000 + "game: x") == [("unknown-game", 30_002, 7)]
    assert found("---\n# filler\n" * 30_000 + "seed: x") == [("bad-value", 60_001, 7)]


def test_a_slip_in_one_document_does_not_hide_the_next():
    assert found("seed: [1\n---\nseed: 1\n---\nseed: x\n") == [
        ("yaml-syntax", 1, 7),
        ("bad-value", 5, 7),
    ]
