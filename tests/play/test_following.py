"""`play --follow`: a game with real cards, each of which is named as it turns up."""

from itertools import chain

import pytest
from hypothesis import given, settings

from terrace_cli.files.load import load_record
from terrace_cli.files.write import record_text
from terrace_cli.frontends.completion import line_offers
from terrace_cli.game.cards import FACE_DOWN
from terrace_cli.game.record import Record
from terrace_cli.play import events
from terrace_cli.play.correction import copies_named, corrected
from terrace_cli.play.modes.naming import blank_deal
from terrace_cli.play.scene import Naming
from tests.files.helpers import loaded, names
from tests.play.games import controller_for, recorded
from tests.strategies import records

OPENING = ["7C 3H KC AS 2S AC AH", "KD TD 5C 8S JH 2H 4S", "6H"]
"""Of Balcony, seed 42. Its stock starts with 5D 2D 5S."""
FOLLOW = "--follow", "--game=balcony"
TWO_DECKS = *FOLLOW, "--rule=decks=2"


def answer_all(controller, cards):
    while isinstance(controller.scene.mode, Naming):
        happenings = list(controller.run(str(next(cards))))
        assert not any(isinstance(event, events.LineRefused) for event in happenings)


def in_dealing_order(start):
    return chain(start.reserve, *start.tableau, *start.foundations, start.stock)


def followed(record):
    """The controller after the opening, and after each move."""
    start, cards = record.deal.start, in_dealing_order(record.deal.start)
    controller = controller_for(Record(blank_deal(record.deal.game, start.rules)))
    for move in ("", *record.moves):
        list(controller.run(str(move)))
        answer_all(controller, cards)
        yield controller


@settings(max_examples=30)
@given(records(max_moves=200))
def test_a_game_followed_card_by_card_is_that_of_the_full_deal(record):
    for controller, position in zip(followed(record), record.positions(), strict=True):
        assert controller.scene.view == position.view
    kept = loaded(record_text(controller._context.game.record))
    assert (kept.moves, kept.end.view) == (record.moves, record.end.view)


def test_it_asks_for_the_opening_and_then_for_each_card(sit):
    said = sit(*FOLLOW, lines=[*OPENING, "d", "5d", "5d, board"])
    asked = "Reserve card 1 of 7", "The card on t1?", "The base card?", "The card that is drawn?"
    assert sorted(asked, key=said.index) == list(asked)
    assert "Drew 5♦." in said


def test_enter_alone_takes_the_hint(sit, terrace, home):
    hinted = terrace("hint", "--game=balcony", "--seed=42", "--format=json").json
    said = sit(*FOLLOW, lines=[*OPENING, "", "5d"])
    (save,) = home.glob("saves/*")
    assert (str(load_record(save).moves[0]), "Chance of winning" in said) == (hinted["move"], True)


@pytest.mark.parametrize(
    "lines",
    [
        [*OPENING, "d", "5h", "undo", "d", "5d"],
        [*OPENING, "draw 5h", "undo", "draw 5d"],
        [*OPENING, "d 5d", "undo", "d", ""],
        [*OPENING, "d 5d", "d", "undo"],
        [*OPENING, "d 5d", "undo", "redo"],
        [*OPENING[:2], "6D", "undo", "6H", "d 5d"],
        [*OPENING[:2], "undo 2", "2H 4S 6H", "d 5d"],
        ["7C 3D", "u", "3H KC AS 2S AC AH", *OPENING[1:], "d 5d"],
        ["7D 3H KC AS 2S AC AH", *OPENING[1:], "d 5d", "u", "u", "u 14", "7c", *[""] * 14, "redo"],
        [*OPENING, "d", "6h", "5x", "5d 2d", "hint", "5d"],
    ],
)
def test_a_mistyped_card_can_be_put_right(sit, tmp_path, lines):
    sit(*FOLLOW, "--record", tmp_path / "game.yaml", lines=lines)
    end = load_record(tmp_path / "game.yaml").end
    assert end.view == loaded("game: balcony\nseed: 42\nmoves: [d]").end.view
    assert len(end.unseen) == 36


def test_the_moves_after_a_card_that_is_put_right_can_be_made_again(sit, tmp_path):
    slip = [*OPENING, "d 4d", "w t3", "d 2d", "d 5s"]
    sit(*FOLLOW, "--record", tmp_path / "game.yaml", lines=[*slip, "undo 4", "d 4h", "redo 3"])
    end = load_record(tmp_path / "game.yaml").end
    assert (names(end.tableau[2]), names(end.waste)) == ("5C 4H", "2D 5S")


def test_a_card_that_is_put_right_is_not_kept_in_a_later_place_too(sit):
    said = sit(*FOLLOW, lines=[*OPENING, "d 5h", "d 5d", "undo 2", "d 5d", "d"])
    assert said.rstrip().count("Enter says") == 0


def test_undo_takes_back_a_resignation_before_it_takes_back_a_card(sit):
    assert "Took back the resignation." in sit(*FOLLOW, lines=[*OPENING, "resign", "undo"])


def test_an_opening_is_saved_before_any_move(sit, terrace):
    sit(*FOLLOW, lines=OPENING)
    assert "Drew 5♦." in sit("--resume", lines=["d 5d"])


def test_tab_offers_just_the_cards_not_yet_seen():
    controller = controller_for(Record(blank_deal("balcony", recorded("balcony-won").end.rules)))
    list(controller.run(", ".join([*OPENING, "draw x2"])))
    assert [offer.text for offer in line_offers(controller.scene, "5")] == ["5D", "5H", "5S"]
    assert [offer.text for offer in line_offers(controller.scene, "5d a")] == ["5d AD"]


def test_a_followed_game_is_resumed_and_can_still_be_put_right(sit, home):
    sit(*FOLLOW, lines=[*OPENING, "d 5d", "d 2c"])
    assert "Drew 2♦." in sit("--resume", lines=["undo", "d", "2d"])
    (save,) = home.glob("saves/*")
    assert "stock: unknown\nmoves:\n  - draw shows 5D\n  - draw shows 2D\n" in save.read_text()


def test_the_solver_waits_for_the_last_card(sit, terrace, home):
    stock = loaded("game: balcony\nseed: 42").end.stock
    lines = [*OPENING, f"draw x35 shows {names(stock[:35])}", "solve", "d", stock[35], "solve"]
    before, after = sit(*FOLLOW, lines=lines).split(f"Drew {stock[35].face}")
    assert ("2 cards of the stock are unknown" in before, "Searched" in after) == (True, True)
    assert terrace("review", *home.glob("saves/*"), "--budget=1000").code == 0


def test_a_file_with_an_unknown_stock_asks_in_the_same_way(terrace, tmp_path):
    path = tmp_path / "table.yaml"
    path.write_text(
        "game: balcony\nreserve: {}\ntableau: {}\nfoundations: {}\nstock: 5D unknown".format(
            *OPENING
        )
    )
    said = terrace("play", path, stdin="d\nd\n2d\n").out
    assert (said.count("The card that is drawn?"), "Drew 2♦." in said) == (1, True)
    *_, unnamed, named = terrace("play", path, "--format=json", stdin="d\nd\nd 2d\n").json_lines
    *_, undone, dealt = terrace("play", path, "--format=json", stdin="undo\nnew\n").json_lines
    assert (undone["error"]["code"], dealt["position"]["score"]) == ("illegal-move", 1)
    assert (unnamed["error"]["code"], named["position"]["waste"]) == ("unknown-stock", ["5D", "2D"])


def test_new_asks_for_another_opening(sit):
    said = sit(*FOLLOW, lines=[*OPENING, "d 5d", "new wood", "return", "history"])
    assert ("Reserve card 1 of 10" in said, "1. draw" in said) == (True, True)


@pytest.mark.parametrize("options", ["--seed=1", "--daily", "--format=json", "{seed: 1}"])
def test_a_followed_game_has_no_other_deal(terrace, options):
    assert terrace("play", "--follow", options).code == 2


@pytest.mark.parametrize("front_end", ["--no-screen", "--screen"])
def test_at_a_real_terminal(start, front_end):
    terminal = start("play", *FOLLOW, front_end)
    for line, shown in zip(OPENING, ("card on t1?", "base card?", "takes the hint"), strict=True):
        terminal.enter(line, expect=shown)
    terminal.enter("d", expect="card that is drawn?")
    terminal.press("5\t")
    terminal.await_text("five of spades")
    terminal.enter("d", expect="Drew 5♦.")


def saved(home):
    (save,) = home.glob("saves/*")
    return load_record(save)


@pytest.mark.parametrize(
    ("typed_wrongly", "correction"),
    [
        ([*OPENING, "d", "9d", "d", "2d"], "correct 9d 5d"),
        ([OPENING[0].replace("3H", "3D"), *OPENING[1:], "d", "5d", "d", "2d"], "correct 3d to 3h"),
        ([*OPENING, "d", "td", "d", "2d"], "correct td 5d 2"),
        ([*OPENING, "d", "9d", "d", "2d", "d"], "correct 9d 5d"),
    ],
)
def test_a_corrected_game_is_the_one_that_was_typed_rightly(sit, home, typed_wrongly, correction):
    sit(*TWO_DECKS, lines=[*OPENING, "d", "5d", "d", "2d"])
    right = saved(home)
    next(home.glob("saves/*")).unlink()
    assert " is now " in sit(*TWO_DECKS, lines=[*typed_wrongly, correction])
    assert saved(home) == right


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("correct 9s 5d", "No 9♠ has been named."),
        ("correct td", 'Correct takes the wrong card and the right one: "correct 7h 7d".'),
        ("correct td 9d 3", '"correct TD 9D 1" for the one dealt to t2 or "correct TD 9D 2" for'),
        ("correct td 9d", "for the one turned at move 1."),
        ("correct kd td", "No T♦ is left; correct one of those that were named first."),
        ("correct js qs", "Then move 2, "),
    ],
)
def test_a_correction_that_cannot_be_made_changes_nothing(sit, home, line, refusal):
    opening = [OPENING[0], OPENING[1].replace("JH", "JS"), OPENING[2]]
    sit(*TWO_DECKS, lines=[*opening, "d", "td", "w5"])
    before = saved(home)
    assert refusal in sit("--resume", lines=[line])
    assert saved(home) == before


@settings(max_examples=20)
@given(records(max_moves=200))
def test_correcting_any_named_card_to_itself_gives_the_same_game(record):
    *_, controller = followed(record)
    game = controller._context.game.record
    for card in set(game.deal.start.stock[:3] + game.deal.start.reserve[:1]) - {FACE_DOWN}:
        for named in copies_named(game, card):
            same = corrected(game, named, card)
            assert (same, record_text(same)) == (game, record_text(game))


def test_only_a_followed_game_can_be_corrected(sit):
    assert "Only a game that you follow" in sit("--seed=42", lines=["correct qc qs"])
