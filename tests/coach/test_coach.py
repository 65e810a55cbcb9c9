"""Chances, luck and mistakes rest on what the player could see, and on nothing else."""

import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from terrace_cli.coach.analysis import analyse
from terrace_cli.coach.answers import PROVEN_WIN, Effort
from terrace_cli.coach.chance import chance
from terrace_cli.files.write import record_text
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.fair import play_out
from terrace_cli.show.board.narration import move_words
from terrace_cli.solver.reserve import stranded
from tests.coach.boards import SMALL, TWO_JACKS, WRONG_JACK
from tests.strategies import records


@settings(max_examples=4)
@given(records(st.sampled_from([SMALL, GAMES["balcony"], GAMES["wood"]]), max_moves=25))
def test_reordering_the_cards_not_yet_seen_changes_nothing(record):
    if record.end.stock_seen:
        return
    start, unseen = record.deal.start, list(record.end.stock)
    Random(0).shuffle(unseen)
    stock = (*start.stock[: len(start.stock) - len(unseen)], *unseen)
    other = Record(replace(record.deal, start=replace(start, stock=stock)), record.moves)
    assert analyse(other, effort=Effort.QUICK) == analyse(record, effort=Effort.QUICK)


def fair_game(game, seed):
    deal = Deal.of_seed(game, GAMES[game], seed)
    return Record(deal, play_out(deal.start).moves)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seed"), [("terrace", 42), ("balcony", 42)])
def test_the_fair_players_own_games_cost_nothing(game, seed):
    analysis = analyse(fair_game(game, seed), effort=Effort.QUICK)
    assert (analysis.mistakes, analysis.skill) == ((), 0)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seed"), [("wood", 101_232), ("redheads", 100_776)])
def test_a_narrow_win_is_not_written_off_before_the_last_card(game, seed):
    record = fair_game(game, seed)
    last = [position.view for position in record.positions() if len(position.stock) == 1]
    assert record.end.status == "won"
    assert {chance(view) for view in last} == {PROVEN_WIN}


def test_a_win_that_can_be_seen_is_certain(terrace):
    deal = "{midgame: true, base: A, foundations: rest, reserve: KD QS JH}"
    assert terrace("hint", "-", "--format", "json", stdin=deal).json["chance"] == 1


@pytest.mark.slow
def test_a_planted_blunder_comes_first(terrace):
    record = fair_game("terrace", 1)
    made, blunder = next(
        (made, move)
        for made, position in enumerate(record.positions())
        for move in position.legal
        if made > 20
        and stranded(position.after(move))
        and chance(position.view, Effort.QUICK).value > 0.5
    )
    spoiled = Record(record.deal, (*record.moves[:made], blunder))
    text = record_text(Record(record.deal, spoiled.moves + play_out(spoiled.end).moves[:20]))
    found = terrace("review", "-", "--format=json", "--effort=quick", "--jobs=1", stdin=text).json
    first = found["mistakes"][0]
    assert (first["move_number"], first["move"]) == (made + 1, str(blunder))
    assert (first["better"], first["cost"] > 0.5) == (str(record.moves[made]), True)
    assert first["why"].startswith(move_words(blunder))
    assert found["chances"][0] + found["luck"] + found["skill"] == pytest.approx(0, abs=1e-9)
    assert found["chances"][made + 1 :] == [0] * (len(found["chances"]) - made - 1)


@pytest.mark.parametrize("options", [[], ["--ascii"], ["--plain"]])
def test_a_review_shows_the_chart_then_the_mistake_on_its_board(terrace, puzzle, options):
    out = terrace("review", puzzle("w t2", WRONG_JACK, "QS f"), *options).out
    parts = [
        "Chance of winning",
        "100%",
        "which cost 100 points",
        "1. Blunder at move 2",
    ]
    assert re.search("(?si)" + ".*".join([*parts, "reserve", "can\\sshare", "hindsight"]), out)
    assert out.isascii() == bool(options)
    assert max(map(len, out.splitlines())) < 80


def test_all_moves_come_best_first_with_the_solvers_verdicts(terrace):
    found = terrace("hint", "-", "--all", "--peek", "--format", "json", stdin=TWO_JACKS).json
    assert found["moves"][0] == {
        "move": found["move"],
        "chance": 1,
        "margin": 0,
        "verdict": "winnable",
    }
    assert found["moves"][-1] == {
        "move": str(WRONG_JACK),
        "chance": 0,
        "margin": 0,
        "verdict": "unwinnable",
    }
    assert len(found["moves"]) == 10
    fair = terrace("hint", "-", "--all", "--format", "json", stdin=TWO_JACKS).json
    assert fair["moves"][-1] == {"move": str(WRONG_JACK), "chance": 0, "margin": 0}


def test_at_an_offered_base_the_bases_are_compared(terrace):
    rows = [line.split() for line in terrace("hint", "--seed", 42, "--all").out.splitlines()[-5:]]
    assert rows[0] == ["move", "type", "base", "chance", "range"]
    assert sorted(row[8] for row in rows[1:]) == ["8", "A", "J", "Q"]


def test_a_chance_under_custom_rules_is_marked_as_rough(terrace):
    args = "hint", "--seed=42", "--effort=quick"
    assert re.search(r"\d+% to \d+%\)?\.$", terrace(*args).out)
    assert "(rough, under these rules)" in terrace(*args, "--rule=piles=7").out
