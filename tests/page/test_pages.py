"""What the pages' sources hold, and the commands that write them."""

import html
import re
import webbrowser
from dataclasses import replace
from pathlib import Path

import pytest

from terrace_cli.errors import TerraceError
from terrace_cli.files.load import load_record
from terrace_cli.game.games import GAMES
from terrace_cli.game.record import Deal, Record
from terrace_cli.show.page import game_page, open_page, puzzle_page
from terrace_cli.show.page.frames import frames_of
from terrace_cli.show.page.words import without_notation
from tests.conftest import ROOT
from tests.page.games import first_moves, followed, page_of_review, puzzle, replay, reviewed_page


def words_of(page):
    """The text of a page, without its tags."""
    page = re.sub(r"(?s)<(style|script|svg)\b.*?</\1>", "", page)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


def with_other_hidden_cards(record):
    """The same game so far, dealt by another seed with the hidden cards in another order."""
    start, hidden = record.deal.start, len(record.end.view.unseen)
    stock = start.stock[:-hidden] + start.stock[-hidden:][::-1]
    assert stock != start.stock
    deal = replace(record.deal, start=replace(start, stock=stock), seed=1234, source="other.yaml")
    return Record(deal, record.moves)


@pytest.mark.parametrize("make_page", [game_page, puzzle_page])
def test_an_unfinished_game_gives_the_same_page_whatever_is_hidden(make_page):
    record = first_moves(replay("balcony-lost"), 30)
    assert make_page(record) == make_page(with_other_hidden_cards(record))


def test_the_review_of_an_unfinished_game_is_the_same_whatever_is_hidden():
    record = first_moves(replay("signora-lost"), 3)
    page = page_of_review(record)
    assert "Move 1: blunder" in words_of(page)
    assert page == page_of_review(with_other_hidden_cards(record))


def test_the_seed_is_shown_once_no_card_is_hidden():
    record = replay("balcony-lost")
    assert f"Seed {record.deal.seed} Lost after" in words_of(game_page(record))


@pytest.mark.parametrize("name", ["terrace-won", "empress-of-italy-won", "queen-of-italy-lost"])
def test_a_page_is_small_and_grows_in_step_with_the_moves(name):
    record = replay(name)
    empty, half, whole = (len(game_page(first_moves(record, n)).encode()) for n in (0, 100, 200))
    assert whole < 200_000
    assert whole - half < 1.5 * (half - empty)


def test_a_move_tells_which_cards_it_took_where():
    record = followed()
    first, drawn, *_ = frames_of(record.deal.start, record.moves, "")[1:]
    fills = [("stock", f"t{number}", 1) for number in range(4, 10)]
    assert first.transfers == [("t4", "f1", 1), *fills]
    assert (drawn.label, drawn.transfers) == ("draw 2♣", [("stock", "w", 1)])


def test_a_line_on_a_view_ends_with_the_first_hidden_card():
    record = followed()
    _, last = frames_of(record.positions()[1].view, record.moves[1:], "")
    assert (last.label, last.caption) == ("draw", "Drew a hidden card.")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("TH w-t2 covers T♠. In its place, 9C r-f", "10♥ to t2 covers 10♠. In its place, 9♣ to a"),
        ("In its place, draw turns 3♣", "In its place, the draw turns 3♣"),
        ("draw buries 3♣", "The draw buries 3♣"),
        ("draw 3♣ is well-known", "draw 3♣ is well-known"),
    ],
)
def test_moves_in_sentences_are_put_into_words(text, words):
    assert without_notation(text).startswith(words)


def test_a_review_ends_with_hindsight():
    assert "knowing every card The game was lost at move 2" in words_of(reviewed_page())


def test_a_review_of_no_moves_gives_the_chance():
    record = Record(puzzle("01-two-red-tens").deal)
    assert "The chance of winning is 100%." in words_of(page_of_review(record))


@pytest.mark.parametrize(
    ("make_record", "words"),
    [
        (lambda: puzzle("01-two-red-tens"), "Why 10♦ home loses"),
        (lambda: Record(Deal.of_seed("wood", GAMES["wood"], 1)), "The coach's move is"),
        (followed, "Find the best move."),
        (lambda: replay("balcony-won"), "The game is won."),
        (
            lambda: load_record(f"{{deal: '{ROOT}/deals/endgame.yaml', moves: [JD f]}}"),
            "Show the answer No: ",
        ),
    ],
)
def test_any_position_has_a_page(make_record, words):
    assert words in words_of(puzzle_page(make_record()))


def test_a_puzzle_without_its_answer_holds_one_frame():
    page = puzzle_page(puzzle("01-two-red-tens"), with_answer=False)
    assert page.count('"caption":') == 1
    assert ("Find the way to win." in page, "Show the answer" in page) == (True, False)


@pytest.fixture
def opened(monkeypatch, tmp_path):
    """The addresses that a browser was asked to show."""
    addresses = []
    monkeypatch.setattr(webbrowser, "open", lambda address: addresses.append(address) or True)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    return addresses


def test_a_page_is_opened_from_a_temporary_file_or_its_own(opened, tmp_path, monkeypatch):
    temporary = open_page("7♥")
    assert (temporary.suffix, temporary.read_text("utf-8")) == (".html", "7♥")
    monkeypatch.chdir(tmp_path)
    open_page("7♥", written_to=Path("a #1.html"))
    assert opened == [temporary.as_uri(), f"{tmp_path.as_uri()}/a%20%231.html"]


def test_without_a_browser_the_file_is_named(monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda address: False)
    with pytest.raises(TerraceError, match=r"no browser .* game\.html"):
        open_page("", written_to=Path("game.html"))
