"""Files whose stock ends in "unknown", and moves that say what they show."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

import terrace_cli
from terrace_cli.files.write import deal_line, deal_text, record_text
from terrace_cli.game.position import Position
from terrace_cli.game.record import Record
from terrace_cli.game.unknown_stock import with_unknown
from tests.files.helpers import BALCONY, UNKNOWN, loaded, names, only_problem, problems
from tests.strategies import records

OPENING = BALCONY.partition("stock:")[0]
STOCK = BALCONY.partition("stock: |")[2].split()
TERRACE = "reserve: QD 6C 9C 5H AD TD 8S 4H 5C 8H 3H\ntableau: [JC, 8C, QC, AH]\nstock: unknown\n"


@pytest.fixture
def file(tmp_path):
    def write(text):
        (path := tmp_path / "game.yaml").write_text(text)
        return path

    return write


@pytest.mark.parametrize(
    "stock",
    ["5D 2D unknown", "[5D, 2D, unknown]", "5d, 2d, Unknown  # so far", "|\n  5D 2D\n  UNKNOWN"],
)
def test_the_stock_may_end_in_unknown(stock):
    assert names(loaded(f"{OPENING}stock: {stock}").end.stock) == "5D 2D" + " ??" * 35


@pytest.mark.parametrize(
    "moves",
    [
        "draw 5d, d 2d",
        "draw shows 5D, draw SHOWS: 2♦",
        "draw x2 shows five of diamonds [2D]",
        "draw x2! shows 5♢* 2d",
        "d x2 5d 2d",
    ],
)
def test_a_move_names_the_cards_that_it_turns(moves):
    assert names(loaded(f"{UNKNOWN}moves: |\n  {moves}").end.waste) == "5D 2D"


def test_fills_are_named_in_order():
    end = loaded(TERRACE + "moves: [AH f shows QC 5D 7H JD KH 9D]").end
    assert end.view == loaded("seed: 42\nmoves: [AH f]").end.view


@pytest.mark.parametrize("last", ["", " TC"])
def test_the_last_unknown_card_is_worked_out(last):
    moves = f"draw x37 shows {' '.join(STOCK[:-1])}{last}"
    assert loaded(f"{UNKNOWN}moves: [{moves}]").deal.start == loaded(BALCONY).deal.start
    listed = f"{OPENING}stock: {' '.join(STOCK[:-1])} unknown"
    assert loaded(listed).end == loaded(BALCONY).end


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (
            UNKNOWN + "moves: [draw]",
            "unknown-stock",
            '1 unknown card; say which, as in "draw shows CARD"',
        ),
        (UNKNOWN + "moves: [draw x2 5d]", "unknown-stock", '"draw x2 shows CARD CARD"'),
        (TERRACE + "moves: [ah]", "unknown-stock", "this turns 6 unknown cards"),
        (
            TERRACE + "moves: [ah shows QC]",
            "illegal-move",
            "turns 6 cards from the stock, but names 1; put spaces",
        ),
        (UNKNOWN + "moves: [draw KD]", "illegal-move", "no K♦ is left: it has been seen"),
        (TERRACE + "moves: [ah shows QC QC 2C 3C 4C 7C]", "illegal-move", "no Q♣ is left: both"),
        (UNKNOWN + "moves: [4s 5c shows 2D]", "illegal-move", "cannot go on"),
        (UNKNOWN + "moves: [draw shows 5X]", "bad-move", '"5X" is not a card'),
        (UNKNOWN + "moves: [draw shows]", "bad-move", '"shows" needs the cards'),
        (UNKNOWN + "moves: [draw show 5D]", "bad-move", 'did you mean "shows"?'),
        (
            BALCONY + "moves: [draw x2 shows 5D 3D]",
            "illegal-move",
            "turns up 2♦, not 3♦, as card 2",
        ),
        ("seed: 42\nmoves: [ah, 8c t9 shows 2D]", "illegal-move", "turns no card from the stock"),
        (OPENING + "stock: unknown 5D", "unknown-card", "only the end of the stock"),
        (OPENING + "stock: 5D ??", "unknown-card", '"stock: 5D 2C unknown"'),
        (OPENING + "stock: KD unknown", "card-count", "KD appears 2 times"),
        ("seed: 42\nexpect: {illegal: [ah shows QD]}", "illegal-move", "this turns 6 cards"),
        (UNKNOWN + "expect: {illegal: [draw KD]}", "illegal-move", "no K♦ is left"),
        (UNKNOWN + "fill: 1", "conflicting-keys", "fill and unknown would each take"),
        (UNKNOWN + "seed: 43", "seed-mismatch", "deals other cards"),
        (
            UNKNOWN + "expect: {winnable: true}",
            "unknown-stock",
            "37 cards of the stock are unknown",
        ),
        (
            UNKNOWN + "expect: {loses: [draw 5D]}",
            "unknown-stock",
            "37 cards of the stock are unknown",
        ),
        (
            "midgame: true\nfoundations: [AH]\nstock: unknown\nredeals-used: 1",
            "conflicting-keys",
            "a redeal shows the order",
        ),
        (
            "midgame: true\nbase: A\nfoundations: [3H]\nstock: unknown",
            "conflicting-keys",
            "in full unless they are built in suit",
        ),
        (
            "midgame: true\nbase: A\nfoundations: rest\nstock: unknown",
            "conflicting-keys",
            "must be listed in full",
        ),
    ],
)
def test_a_problem_names_its_cause(text, code, words):
    problem = only_problem(text)
    assert (problem.code, words in problem.message) == (code, True), problem.message


def test_a_seed_that_agrees_draws_no_warning():
    assert problems(UNKNOWN + "seed: 42\nmoves: [draw 5D]") == []


def test_foundations_in_suit_may_be_given_by_their_tops():
    text = "game: redheads\nmidgame: true\nbase: A\nfoundations: [3H]\nstock: unknown"
    end = loaded(text).end
    assert (names(end.foundations[0]), len(end.stock)) == ("AH 2H 3H", 101)


@settings(max_examples=40)
@given(records())
def test_a_game_written_card_by_card_loads_as_the_same_game(record):
    start = record.deal.start
    deal = replace(record.deal, seed=None, listed_start=with_unknown(start, len(start.stock)))
    text = record_text(Record(deal, record.moves))
    again = loaded(text)
    assert [each.view for each in again.positions()] == [each.view for each in record.positions()]
    assert (type(again.end) is Position) == (len(record.end.view.unseen) <= 1)
    assert record_text(again) == text
    for written in (deal_text(again.cut()), deal_line(again.cut())):
        assert again.end.awaits_offer or loaded(written).end == again.end


@pytest.mark.parametrize("command", ["validate", "replay", "show", "hint"])
def test_commands_that_need_only_the_view_work(terrace, file, command):
    assert terrace(command, file(UNKNOWN + "moves: [draw 5D]")).code == 0


def test_the_hint_is_the_full_deals(terrace, file):
    full = terrace("hint", file("seed: 42\nmoves: [ah, draw]"), "--all", "--format=json")
    top = loaded("seed: 42\nmoves: [ah, draw]").end.waste[-1]
    text = TERRACE + f"moves: [ah shows QC 5D 7H JD KH 9D, draw {top}]"
    assert terrace("hint", file(text), "--all", "--format=json").json == full.json


@pytest.mark.parametrize(
    "command",
    [
        "solve",
        "solve --player fair",
        "solve --document 1",
        "hint --peek",
        "hint --peek --all",
        "review",
        "validate --winnable",
    ],
)
def test_whatever_needs_every_card_says_how_many_are_unknown(terrace, file, command):
    result = terrace(*command.split(), file(UNKNOWN + "moves: [draw 5D]"))
    assert (result.code, "36 cards of the stock are unknown" in result.out + result.err) == (
        1,
        True,
    )


def test_json_gives_only_the_size_of_the_stock(terrace, file):
    position = terrace("show", file(OPENING + "stock: 5D unknown"), "--format=json").json
    assert (position["stock"], position["stock_size"]) == (None, 37)


def test_later_moves_say_what_the_cards_of_an_earlier_position_are(terrace, file):
    path = file(f"{UNKNOWN}moves: [draw x37 shows {' '.join(STOCK)}, no move]")
    assert terrace("show", path, "--to=0", "--format=json").json["stock"] == STOCK


def test_the_library_names_cards_in_the_same_way():
    (game,) = terrace_cli.parse_games(UNKNOWN)
    assert "draw shows 5D" in str(game.after("draw 5d"))
    assert game.end.after("draw 5d").waste == game.end.view().after("draw 5d").waste == ("5D",)
    with pytest.raises(terrace_cli.MoveError, match="1 unknown card"):
        game.end.after("draw")
    with pytest.raises(ValueError, match="37 cards of the stock are unknown"):
        terrace_cli.solve(game.end)
