"""The aids on the board, and what the coach says unasked."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings

from terrace_cli.files.load import load_record
from terrace_cli.game.cards import RANKS, read_card
from terrace_cli.game.moves import FOUNDATION
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.spots import moved_cards
from terrace_cli.show.board.chains import reserve_needs
from terrace_cli.show.board.unseen import draw_unseen
from terrace_cli.show.coach.phrasing import phrase
from terrace_cli.show.play.guidance import toolbar
from terrace_cli.show.play.scene import board_text
from terrace_cli.show.style import Style
from terrace_cli.solver.reserve import stranded
from terrace_cli.solver.unwinnable import why_unwinnable
from tests.play.games import ENDGAME, controller_for, recorded, with_a_long_pile
from tests.strategies import positions

SEED_42 = ("--seed", 42)


def balcony(reserve, *foundations):
    piles = [tuple(map(read_card, text.split())) for text in (reserve, *foundations)]
    start = deal(GAMES["balcony"], 1).view
    return replace(start, reserve=piles[0], foundations=(*piles[1:], (), (), ())[:4])


def test_the_last_move_is_marked_and_the_reserve_counted(sit):
    boards = sit(*SEED_42, lines=["4", "7 3", "d"]).split("Terrace ·")[1:]
    marked = [re.findall(r"(\w\W)\*", board) for board in boards]
    assert marked == [[], ["A♡", "Q♣", "5♢", "7♡", "J♢", "K♡", "9♢"], ["J♢"], ["3♢"]]
    assert "needs" not in boards[0]
    assert boards[1].splitlines()[2:7] == [
        "reserve  Q♢ 6♣ 9♣ 5♡ A♢ T♢ 8♠ 4♡ 5♣ 8♡ [3♡]",
        " needs X     4     3  0     6            1",
        " needs Y 11     8        9     3  4  7",
        "chain X  A♡*  ··     ··→3♡  ··→A♢   next black 2, red A",
        "chain Y  ··   ··→8♡  ··→5♣  ··→4♡   next black A",
    ]


def test_a_fill_by_the_twin_of_the_card_that_left_is_marked():
    start = deal(GAMES["falling-star"], 1)
    card = start.foundations[0][0]
    before = replace(start, rules=GAMES["fair-ladies"], tableau=((card,),), waste=(card,)).view
    move = next(move for move in before.legal if move[1:] == (0, FOUNDATION))
    assert moved_cards(before, move, before.after(move)) == {(0, 0), (FOUNDATION, 1)}


def test_a_card_with_no_foundation_left_is_told_by_its_cause():
    buried = balcony("3D KC 5H QS", "AH 2C", "AD 2S 3H 4C 5D")
    assert reserve_needs(buried) == [None, 12, None, 6]
    assert str(why_unwinnable(buried).cards[:2]) == "(5H, 3D)"


@settings(max_examples=60)
@given(positions())
def test_a_cause_is_found_just_where_a_card_is_stranded(position):
    if position.base is not None:
        assert bool(why_unwinnable(position.view)) == bool(stranded(position))


@pytest.mark.parametrize("game", ["terrace", "redheads"])
def test_unseen_counts_the_stock(game):
    position = recorded(f"{game}-won").positions()[60]
    _, ranks, *rows = draw_unseen(position.view, Style(ascii=True)).splitlines()
    told = {
        (row.split()[0], rank): int(count)
        for row in rows
        for rank, count in zip(ranks.split(), row.split()[1:], strict=True)
        if count != "-"
    }
    kind = (lambda c: c.text[1]) if game == "redheads" else lambda c: ["black", "red"][c.red]
    assert told == Counter((kind(card), RANKS[card.rank]) for card in position.stock)


def test_stock_is_a_command_but_for_a_program(sit, terrace):
    assert "The stock holds 89 cards" in sit(*SEED_42, lines=["stock"])
    assert "Red: ace" in sit(*SEED_42, "--plain", lines=["unseen"])
    answer = terrace("play", *SEED_42, "--format=json", stdin="stock").json_lines[-1]
    assert answer["error"]["code"] == "illegal-move"


@pytest.fixture(scope="module")
def fatal():
    """The moves of a lost game, up to the one that strands a reserve card."""
    record = recorded("terrace-lost")
    number = next(n for n, position in enumerate(record.positions()) if stranded(position))
    return ("--seed", record.deal.seed), ", ".join(map(str, record.moves[:number]))


@pytest.mark.slow
def test_a_fatal_move_is_called_out_once(sit, fatal):
    seed, line = fatal
    said = " ".join(sit(*seed, lines=[line, "d", "undo 2", "redo 2"]).split())
    assert len(re.findall(r'That move loses the game: [^>]*reserve[^>]*"undo" takes it', said)) == 1
    assert said.count('"undo 2" takes back the move that lost it') == 1
    assert '"undo 2" takes back' in " ".join(sit("--resume").split())


@pytest.mark.slow
def test_no_coach_and_pipes_keep_quiet(sit, terrace, fatal):
    seed, line = fatal
    coached, quiet = (
        sit(*seed, flag, lines=[line]).split("> ")[1] for flag in ("--coach", "--no-coach")
    )
    assert coached.removeprefix(quiet).startswith("That move loses the game")
    piped = (terrace("play", *seed, flag, stdin=line).out for flag in ("--coach", "--no-coach"))
    assert len(set(piped)) == 1


def test_an_unwinnable_deal_is_announced_at_the_start(sit):
    seed = next(seed for seed in range(99) if stranded(deal(GAMES["balcony"], seed)))
    options = "--game", "balcony", "--seed", seed
    said = sit(*options, lines=["d", f"new {seed}"])
    assert said.count("This deal cannot be won: the reserve's") == 2
    assert said.split("> ")[1].rstrip().endswith(tuple("♠♡♢♣*"))  # the board, and no warning
    assert sit(*options, "--no-coach").split("> ")[0].rstrip().endswith(tuple("♠♡♢♣"))


def test_a_deal_is_unwinnable_before_its_base_if_every_base_strands_a_card():
    start = deal(GAMES["signora"], 1).view
    falling = replace(
        start,
        reserve=tuple(map(read_card, ["AS", "2H", "3S", "4H", "5S", "6H", "7S", "8H", "9S", "TH"])),
    )
    assert phrase(why_unwinnable(falling)).startswith("whichever card sets the base")
    assert why_unwinnable(replace(falling, reserve=falling.reserve[::-1])) is None


def test_the_toolbar_names_no_move_and_gives_no_puzzle_away():
    record = recorded("terrace-won")
    controller = controller_for(record)
    for number in range(len(record.moves)):
        list(controller.run("redo" if number else "restart"))
        text = toolbar(controller.scene, coach=True)
        assert not re.search(r"[♣♦♥♠]|\b(r|w\d|\d+f)\b", text)
    assert '"auto" finishes' in text
    puzzle = replace(load_record(ENDGAME).deal, start=record.positions()[-2])
    scene = controller_for(Record(puzzle), as_puzzle=None).scene
    assert toolbar(scene, coach=True).endswith("Tab lists the moves.")


@pytest.mark.parametrize("advises", [True, False])
def test_only_the_coachs_toolbar_says_that_no_win_is_left(advises):
    scene = controller_for(Record(Deal.of_seed("balcony", GAMES["balcony"], 1))).scene
    assert ("No win is left" in toolbar(scene, coach=advises)) == advises


def test_the_course_is_offered_until_a_game_is_finished(sit):
    def second_line(*args, **typed):
        return sit(*args, **typed).splitlines()[1]

    assert "terrace learn" in second_line(*SEED_42, lines=["1"])
    assert "terrace learn" in second_line(*SEED_42)
    sit(ENDGAME, lines=["resign"])
    assert second_line(*SEED_42) == sit(*SEED_42, "--no-coach").splitlines()[1]


def test_plain_says_what_changed_and_the_board_on_request(sit):
    _, _, move, board, _ = sit(*SEED_42, "--plain", lines=["4", "7 3", "board"]).split("> ")
    assert move.splitlines() == [
        "jack of diamonds from t7 onto queen of clubs.",
        "Pile 3, 2 cards from the top: jack of diamonds, queen of clubs.",
        "Pile 7: empty.",
    ]
    assert "Cards needed before each in the reserve: 1, 7, 4," in board
    assert "Pile 9: nine of diamonds." in board


@pytest.mark.parametrize("game", ["balcony", "generals-patience"])
def test_a_random_deal_is_never_lost_at_sight(sit, game):
    assert "cannot be won" not in sit("--game", game, lines=["new"] * 10)


def test_a_puzzle_shows_every_card_of_a_long_pile(tmp_path):
    record = load_record(with_a_long_pile(tmp_path))
    start = replace(record.deal.start, redeals_used=1)
    for as_puzzle in (True, False):
        scene = controller_for(Record(replace(record.deal, start=start)), as_puzzle=as_puzzle).scene
        assert ("+" in board_text(scene, Style(), height=18)) != as_puzzle
