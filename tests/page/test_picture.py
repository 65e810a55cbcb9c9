"""The SVG picture's headings, and the cards that it shares with the pages."""

from xml.etree import ElementTree

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.show.board.picture import card_symbols, picture
from terrace_cli.show.page import game_page

SVG = "{http://www.w3.org/2000/svg}"


def title_lines(title):
    root = ElementTree.fromstring(picture(load_record("{seed: 1}").end.view, title))
    assert root.find(f"{SVG}title").text == title
    return [text.text for text in root.findall(f"{SVG}text") if text.get("font-weight")]


@pytest.mark.parametrize("title", ["紙牌遊戲" * 8, "W" * 60, "Terrace: " + "a long way down " * 5])
def test_a_long_title_is_wrapped_whole(title):
    lines = title_lines(title)
    assert len(lines) > 1
    assert "".join(lines).replace(" ", "") == title.replace(" ", "")


@pytest.mark.parametrize("title", ["紙牌遊戲" * 8, "카드놀이" * 12, "ソリティア" * 10])
def test_square_letters_fit_the_width_whatever_fonts_are_installed(title):
    font_size, room = 18, 440
    assert max(map(len, title_lines(title))) * font_size <= room


@pytest.mark.parametrize("title", ["紙" * 500, "word " * 5_000 + "end", "x" * 500])
def test_a_title_of_more_than_three_lines_is_shortened(title):
    lines = title_lines(title)
    assert (len(lines) <= 3, lines[-1][-1]) == (True, "…")


def test_the_base_ten_is_written_as_on_the_cards():
    record = load_record("{game: balcony, foundations: [TH], fill: 1}")
    assert ">base 10, 1 of 52 home<" in picture(record.end.view)
    assert '"base 10, 1 of 52 home"' in game_page(record)


def test_each_symbol_shows_its_own_rank_suit_and_colour():
    symbols = {each.get("id"): each for each in ElementTree.fromstring(f"<g>{card_symbols()}</g>")}
    del symbols["card-??"], symbols["fanned-??"]
    looks = set()
    for name, symbol in symbols.items():
        assert symbol.findtext("text") == name[-2].replace("T", "10")
        looks.add((name[-1], symbol.find("path").get("d"), symbol.get("fill")))
    _, shapes, (clubs, diamonds, hearts, spades) = zip(*sorted(looks), strict=True)
    assert (len(symbols), len(set(shapes))) == (104, 4)
    assert clubs == spades != hearts == diamonds
