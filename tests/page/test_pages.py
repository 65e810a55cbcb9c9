"""What the pages' sources hold, and the commands that write them."""

import os
import webbrowser
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import platformdirs
import pytest
from hypothesis import given, settings

from terrace_cli.coach.answers import Chance
from terrace_cli.coach.reasons.reason import Refutation, RefutationStep
from terrace_cli.errors import TerraceError
from terrace_cli.game.moves import REDEAL
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.simple import SimplePlayer
from terrace_cli.show.page import game_page, open_page, puzzle_page
from terrace_cli.show.page.chart import chart_of
from terrace_cli.show.page.diagrams import diagrams_of, refutation_diagrams
from terrace_cli.solver.facts import Fact
from tests.page.games import (
    BLUNDERED,
    annotated,
    data_of,
    deep_waste,
    first_moves,
    followed,
    page_of_review,
    puzzle,
    replay,
    reviewed_page,
    words_of,
)
from tests.strategies import records


def with_other_hidden_cards(record):
    """The same game so far, dealt by another seed with the hidden cards in another order."""
    start, hidden = record.deal.start, len(record.end.view.unseen)
    stock = start.stock[:-hidden] + start.stock[-hidden:][::-1]
    assert stock != start.stock
    deal = replace(record.deal, start=replace(start, stock=stock), seed=1234, source="other.yaml")
    return replace(record, deal=deal, known_end=None)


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
    assert f"cards home. Seed {record.deal.seed}." in words_of(game_page(record))


@pytest.mark.parametrize("make_record", [lambda: replay("empress-of-italy-won"), deep_waste])
def test_a_page_is_small_and_grows_in_step_with_the_moves(make_record):
    record = make_record()
    assert len(record.moves) >= 200
    empty, half, whole = (len(game_page(first_moves(record, n)).encode()) for n in (0, 100, 200))
    assert whole < 200_000
    assert whole - half < 1.1 * (half - empty)


@settings(max_examples=15)
@given(records())
def test_the_transfers_of_a_move_account_for_every_pile(record):
    diagrams = diagrams_of(record.deal.start, record.moves, "")
    for move, (before, after) in zip(record.moves, pairwise(diagrams), strict=True):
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
    first, drawn, *_ = diagrams_of(record.deal.start, record.moves, "")[1:]
    fills = [("stock", f"t{number}", 1) for number in range(4, 10)]
    assert first.transfers == [("t4", "f1", 1), *fills]
    assert (drawn.label, drawn.transfers) == ("draw 2♣", [("stock", "w", 1)])


def test_a_line_on_a_view_ends_with_the_first_hidden_card():
    record = followed()
    _, last = diagrams_of(record.positions()[1].view, record.moves[1:], "")
    assert (last.label, last.caption) == ("draw", "Drew a hidden card.")


def test_the_chart_draws_each_margin_within_its_bounds():
    chart = chart_of([Chance(0.5, 0.1), Chance(0.95, 0.1), Chance(0, 0)])
    assert chart.line == "0,50.0 1,5.0 2,100.0"
    assert chart.band == "0,40.0 1,0.0 2,100.0 2,100.0 1,15.0 0,60.0"
    assert list(chart_of([Chance(1, 0)] * 205).ticks) == [0, 50, 100, 150, 200]


def test_a_run_of_a_refutation_marks_the_cards_that_it_leaves():
    record = followed()
    start, end = record.positions()[1].view, record.positions()[4].view
    run = RefutationStep(record.moves[1:4], end, Fact("authors-words", text="Two go home."))
    _, last = refutation_diagrams(
        start, Refutation((run,), Fact("authors-words", text="It is stuck.")), ""
    )
    assert (last.label, last.caption) == ("3♥ home, in 3 moves", "Two go home. It is stuck.")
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


def test_each_sign_is_tied_to_its_move_and_moves_aside_only_for_others():
    signs = chart_of([Chance(0.1, 0)] * 101, [51, 52, 81, 100]).signs
    assert [sign.x for sign in signs.values()] == [45.5, 55.5, 80, 99]
    assert [(sign.point_x, sign.point_y) for sign in signs.values()][:2] == [(50, 90), (51, 90)]


def test_every_step_of_a_refutation_says_that_its_cards_are_supposed():
    deal = Deal.of_seed("signora", GAMES["signora"], 49)
    moves = SimplePlayer.CASUAL.play(deal.game, deal.start).moves
    late = Record(Record(deal, moves[:197]).cut(), moves[197:198])
    data = data_of(page_of_review(late))
    refutation = data["lines"][-1]
    captions = [data["diagrams"][number]["caption"] for number in refutation["diagrams"][2:]]
    assert len(captions) > 1
    assert all("suppose" in caption.lower() for caption in captions)
    assert refutation["title"] == "The refutation, on supposed cards"


def test_a_variation_shows_no_card_that_the_game_left_hidden():
    record = annotated()
    page = game_page(record)
    assert "Drew a hidden card." in page
    assert page == game_page(with_other_hidden_cards(record))


def test_a_page_is_opened_from_the_downloads_or_from_its_own_file(opened, tmp_path, monkeypatch):
    kept = open_page("7♥")
    assert kept.parent == platformdirs.user_downloads_path() / "terrace"
    assert (kept.suffix, kept.read_text("utf-8")) == (".html", "7♥")
    monkeypatch.chdir(tmp_path)
    open_page("7♥", written_to=Path("a #1.html"))
    assert opened == [kept.as_uri(), f"{tmp_path.as_uri()}/a%20%231.html"]


def test_without_a_browser_the_file_is_named(monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda address: False)
    with pytest.raises(TerraceError, match=r"no browser .* game\.html"):
        open_page("", written_to=Path("game.html"))
