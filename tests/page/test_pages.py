"""What the pages' sources hold, and the commands that write them."""

import html
import os
import re
import webbrowser
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings

from terrace_cli.coach.answers import Chance
from terrace_cli.coach.reasons.reason import Refutation, RefutationStep
from terrace_cli.errors import TerraceError
from terrace_cli.files.load import load_record
from terrace_cli.game.moves import REDEAL
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.show.page import game_page, open_page, puzzle_page
from terrace_cli.show.page.chart import chart_of
from terrace_cli.show.page.frames import frames_of, refutation_frames
from terrace_cli.show.page.words import without_notation
from terrace_cli.solver.facts import Fact
from tests.conftest import ROOT
from tests.page.games import (
    BLUNDERED,
    deep_waste,
    first_moves,
    followed,
    page_of_review,
    puzzle,
    replay,
    reviewed_page,
)
from tests.strategies import records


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


@pytest.mark.parametrize("make_record", [lambda: replay("empress-of-italy-won"), deep_waste])
def test_a_page_is_small_and_grows_in_step_with_the_moves(make_record):
    record = make_record()
    assert len(record.moves) >= 200
    empty, half, whole = (len(game_page(first_moves(record, n)).encode()) for n in (0, 100, 200))
    assert whole < 160_000
    assert whole - half < 1.1 * (half - empty)


@settings(max_examples=15)
@given(records())
def test_the_transfers_of_a_move_account_for_every_pile(record):
    frames = frames_of(record.deal.start, record.moves, "")
    for move, (before, after) in zip(record.moves, pairwise(frames), strict=True):
        sizes = pile_sizes(before.view)
        for source, target, cards in after.transfers:
            sizes.update({source: -cards, target: cards})
        assert sizes == pile_sizes(after.view) or move == REDEAL


def pile_sizes(view):
    piles = {"r": view.reserve, "w": view.waste, "stock": view.stock}
    piles |= {f"f{number}": pile for number, pile in enumerate(view.foundations, 1)}
    piles |= {f"t{number}": pile for number, pile in enumerate(view.tableau, 1)}
    return Counter({name: len(pile) for name, pile in piles.items()})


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
        ("draw 3♣ is well-known", "draw 3♣ is well-known"),
    ],
)
def test_moves_in_sentences_are_put_into_words(text, words):
    assert without_notation(text).startswith(words)


def test_the_chart_draws_each_margin_within_its_bounds():
    chart = chart_of([Chance(0.5, 0.1), Chance(0.95, 0.1), Chance(0, 0)])
    assert chart.line == "0,50.0 1,5.0 2,100.0"
    assert chart.band == "0,40.0 1,0.0 2,100.0 2,100.0 1,15.0 0,60.0"
    assert list(chart_of([Chance(1, 0)] * 205).ticks) == [0, 50, 100, 150, 200]


def test_signs_that_would_overlap_on_the_chart_move_apart():
    chart = chart_of([Chance(0.1, 0)] * 100, [50, 51, 80])
    assert chart.marks == {50: 0.1, 51: pytest.approx(0.34, abs=0.011), 80: 0.1}


def test_a_run_of_a_refutation_marks_the_cards_that_it_leaves():
    record = followed()
    start, end = record.positions()[1].view, record.positions()[4].view
    run = RefutationStep(record.moves[1:4], end, Fact("authors-words", text="Two go home."))
    _, last = refutation_frames(
        start, Refutation((run,), Fact("authors-words", text="It is stuck.")), ""
    )
    assert (last.label, last.caption) == ("3 moves", "Two go home. It is stuck.")
    assert last.transfers == [("f1", "f1", 2)]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such names")
@pytest.mark.parametrize("command", ["show", "replay", "review"])
def test_a_file_name_stays_out_of_its_page(terrace, tmp_path, command):
    plain, odd = tmp_path / "plain.yaml", tmp_path / "it's <" / 'script>"\u202e.yaml'
    odd.parent.mkdir()
    for file in (plain, odd):
        file.write_text(BLUNDERED, "utf-8")
        assert terrace(command, file, "-o", file.with_suffix(".html")).code == 0
    page = odd.with_suffix(".html").read_text("utf-8")
    assert "The wrong jack" in page
    assert page == plain.with_suffix(".html").read_text("utf-8")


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
