"""The words that the board draws for an empty pile and a finished foundation, in a file."""

import pytest
from jsonschema import Draft7Validator

from terrace_cli.files.schema.keys import file_schema
from terrace_cli.show.board.text import draw_board
from terrace_cli.show.style import Style
from tests.files.helpers import BALCONY, loaded, only_problem

ENDING = "game: balcony\nmidgame: true\nbase: A\n"


def drawn_row(position, label, style):
    (line,) = (each for each in draw_board(position.view, style).splitlines() if label in each)
    return line.removeprefix(label).strip()


@pytest.mark.parametrize("style", [Style(), Style(ascii=True)])
@pytest.mark.parametrize("rest", ["reserve: KS\ntableau: [.., KH]", "fill: 1"])
def test_a_drawn_row_of_foundations_reads_back(style, rest):
    tops = "[full, QH, full, QS]" if "reserve" in rest else "[full, 2H, full, AS]"
    text = f"{ENDING}rules: {{spaces: waste}}\n{rest}\nfoundations: "
    position = loaded(text + tops).end
    assert [len(pile) == 13 for pile in position.foundations] == [True, False, True, False]
    assert loaded(text + drawn_row(position, "found.", style)).end == position


@pytest.mark.parametrize("empty", ["··", "..", "[··]"])
def test_an_empty_pile(empty):
    text = BALCONY.replace("[6H]", f"[6H, {empty}, {empty}]") + f"waste: {empty}"
    assert loaded(text) == loaded(BALCONY)


def test_a_fault_after_an_empty_pile_keeps_its_place():
    problem = only_problem(BALCONY.replace("[6H]", "·· ·· 6X"))
    assert (problem.code, problem.line, problem.column) == ("unknown-card", 4, 20)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("fill: 1\nstock: 5D .. 7H", '".." means an empty pile'),
        ("fill: 1\ntableau: [full]", '"full" means a finished foundation'),
        ("fill: 1\nfoundations: [full]", 'needs "midgame: true"'),
        ("fill: 1\nmidgame: true\nfoundations: [full, AS]", 'such as "base: 7"'),
        (ENDING + "foundations: [full, AS]\nstock: unknown", "does not say which cards"),
    ],
)
def test_where_it_cannot_mean_that(text, words):
    assert words in only_problem(text).message


@pytest.mark.parametrize("foundations", ["full QH ··", ["full", "QH", ".."]])
def test_the_schema_knows_them(foundations):
    Draft7Validator(file_schema()).validate({"foundations": foundations, "waste": "··"})
