"""The Python interface."""

import gc
import json
import pickle
import typing
from dataclasses import asdict, replace
from pathlib import Path
from unittest.mock import patch
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

import terrace_cli
from terrace_cli import (
    AmbiguousMoveError,
    FileError,
    Game,
    IllegalMoveError,
    Move,
    MoveError,
    Position,
    UnreadableMoveError,
    View,
    deal,
    hint,
    load,
    parse_games,
    read_games,
    review,
    solve,
)
from terrace_cli.game.ending import Status
from terrace_cli.players.lineup import SearchPlayer
from tests.strategies import positions

REPLAYS = Path(__file__).parent.parent / "replays"
PILES = "reserve", "tableau", "foundations", "waste", "stock"


def public(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


def test_only_the_promised_names_are_offered():
    assert public(terrace_cli) >= set(terrace_cli.__all__)
    assert all(getattr(terrace_cli, name) for name in terrace_cli.__all__)
    members = {"legal", "after", "status", "score", "as_dict", "view", "base", "game", "rules"}
    assert public(deal(1)) == {*members, *PILES, "stock_size", "redeals_used"}
    assert public(deal(1).view()) == public(deal(1)) | {"unseen", "sample"}
    assert public(Move) - public(str) == {"card", "source", "target"}
    assert public(Game) == {
        "start",
        "end",
        "moves",
        "title",
        "notes",
        "positions",
        "after",
        "annotations",
        "annotated",
        "write",
    }
    assert not hasattr(terrace_cli, "Rules")


def test_every_type_that_is_returned_is_exported():
    exported = [getattr(terrace_cli, name) for name in terrace_cli.__all__]
    for function in (deal, hint, load, parse_games, read_games, review, solve):
        returned = typing.get_type_hints(function)["return"]
        assert (typing.get_args(returned) or [returned])[0] in exported


def test_the_literal_types_have_the_engine_s_values():
    assert typing.get_args(terrace_cli.Status) == tuple(Status)
    assert typing.get_args(terrace_cli.Verdict) == SearchPlayer.PERFECT.verdicts


def test_the_members_are_those_of_the_json():
    position = deal(7, "Wood", {"draw": 3}).after("draw")
    members = {name: getattr(position, name) for name in (*PILES, "base")}
    assert json.loads(json.dumps(members)).items() <= position.as_dict().items()
    assert hash(tuple(members.values()))
    assert (position.game, position.rules["draw"], position.stock_size) == ("wood", 3, 82)
    assert deal(7, rules=position.rules).after("draw") == position
    assert deal(7).base is None


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("7H w-t10", ("7H", "w", "t10")),
        ("TC r-f", ("TC", "r", "f")),
        ("draw", (None, "stock", "w")),
        ("redeal", (None, "w", "stock")),
    ],
)
def test_a_move_has_parts(text, parts):
    move = pickle.loads(pickle.dumps(Move(text)))
    assert (move, move.card, move.source, move.target) == (text, *parts)


def test_a_move_in_short_can_be_made_but_has_no_parts():
    assert deal(42).after(Move("qc")).base == "Q"
    with pytest.raises(UnreadableMoveError, match="not written in full"):
        _ = Move("qc").source


def reachable_from(thing):
    waiting, found = [thing], {}
    while waiting:
        if id(part := waiting.pop()) not in found and not isinstance(part, type):
            found[id(part)] = part
            waiting += gc.get_referents(part)
    return list(found.values())


def test_a_view_holds_neither_the_stock_nor_the_seed():
    position = deal(987654321, "wood").after("draw")
    state = position._state
    other = Position(replace(state, stock=state.stock[::-1]), "wood")
    view = position.view()
    assert isinstance(view, View)
    assert pickle.dumps(view) == pickle.dumps(other.view())
    assert (view.stock, view.as_dict()["stock"], view.stock_size) == (None, None, 84)
    assert (hash(view), repr(view), str(view)) == (
        hash(other.view()),
        repr(other.view()),
        str(other),
    )
    assert pickle.dumps(view.after("draw x9")) == pickle.dumps(other.view().after("draw x9"))
    assert view == other.view() == view.view() != position
    assert not [part for part in reachable_from(view) if part in (987654321, state.stock)]
    assert (view.legal, view.tableau, hint(view)) == (position.legal, position.tableau, hint(other))


def test_a_card_that_a_view_turns_stays_face_down():
    turned = deal(1, "wood").view().after("draw")
    assert turned.waste == ("??",)
    assert "w" not in {move.source for move in turned.legal}
    assert "[??]" in str(turned)
    for move in ("w", "w f", "w t1", "AC w-f"):
        with pytest.raises(IllegalMoveError, match="has not been seen"):
            turned.after(move)
    with pytest.raises(ValueError, match="cannot see"):
        hint(turned)
    # It can be told what to suppose, and takes a wrong guess as readily as a right one.
    for card in deal(1, "wood").stock[:2]:
        assert deal(1, "wood").view().after(f"draw {card}").waste == (card,)


def test_a_view_has_the_stock_once_a_redeal_has_shown_it():
    position = deal(1, "wood", {"redeals": 1}).after("draw x85").after("redeal")
    assert position.view().stock == position.stock != ()


def test_a_notebook_gets_a_picture():
    position = deal(1, "wood")
    assert ElementTree.fromstring(position._repr_svg_()).tag.endswith("svg")
    assert position._repr_svg_() == position.view()._repr_svg_()


def test_a_game_is_read_move_by_move():
    (game,) = read_games(REPLAYS / "balcony-won.yaml")
    first, *rest = game.positions()
    assert (first, rest[-1], game.end.status) == (game.start, game.end, "won")
    assert list(map(Position.after, game.positions(), game.moves)) == rest
    assert game.end.game == "balcony"


def test_a_game_is_written_and_read_back(tmp_path, terrace):
    short = Game(deal(42), ["qc"], title="no: #1 ♥", notes="one\n  two\n")
    game = short.after("draw x2")
    game.write(path := tmp_path / "game.yaml")
    assert (short.moves, game.moves) == (("QC t3-f",), ("QC t3-f", "draw", "draw"))
    assert path.read_text("utf-8") == str(game)
    assert {*read_games(path), *parse_games(str(game)), pickle.loads(pickle.dumps(game))} == {game}
    assert "seed: 42" in str(game)
    assert "midgame" not in str(game)
    assert terrace("validate", "--strict", path).code == 0


@settings(max_examples=60)
@given(positions(max_moves=150))
def test_a_game_can_start_from_any_position(state):
    start = Position(state, "terrace", 1)
    (game,) = parse_games(str(Game(start, start.legal[:1])))
    assert (game.start, game.moves) == (start, start.legal[:1])


def test_what_a_file_says_of_a_game_is_kept():
    (game,) = parse_games("seed: 42\ntitle: One\nauthor: me\n")
    assert (game.title, game.notes) == ("One", None)
    assert "author: me" in str(game.after("qc"))


def test_games_come_up_to_the_first_faulty_one():
    games = parse_games("seed: 1\n---\nseed: 2\n---\nseed: 3\nmoves: [redeal]\n")
    assert [next(games).start, next(games).start] == [deal(1), deal(2)]
    with pytest.raises(FileError, match=r"<text>:6:9: error\[illegal-move\]") as refused:
        next(games)
    assert isinstance(refused.value.problems[0], terrace_cli.Problem)


def test_a_position_is_a_value():
    position = deal(42)
    assert {position, deal(42), pickle.loads(pickle.dumps(position))} == {position}
    assert position != deal(42, rules={"redeals": 0})
    with pytest.raises(AttributeError):
        position.score = 104


def test_a_move_is_taken_as_listed_or_as_text():
    position = deal(42)
    (move,) = (move for move in position.legal if str(move) == "QC t3-f")
    assert isinstance(move, Move)
    assert position.after(move) == position.after("q♣")
    assert len(position.after(move).after("draw x3").as_dict()["waste"]) == 3
    assert (position.score, position.status) == (0, "playing")
    assert json.loads(json.dumps(position.as_dict()))["legal"] == list(position.legal)
    assert "t9" in str(position)


@pytest.mark.parametrize(
    ("text", "error"),
    [("?", UnreadableMoveError), ("draw", IllegalMoveError), ("f", AmbiguousMoveError)],
)
def test_refusals(text, error):
    with pytest.raises(error):
        deal(42).after(text)
    assert issubclass(error, MoveError)
    assert issubclass(error, ValueError)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: deal(-1), ValueError),
        (lambda: deal(2**64), ValueError),
        (lambda: deal("1"), TypeError),
        (lambda: deal(1, "klondike"), ValueError),
        (lambda: deal(1, rules={"decks": 9}), ValueError),
        (lambda: deal(1).after(None), TypeError),
        (lambda: deal(1).after("7H t1-t16"), IllegalMoveError),
        (lambda: solve(deal(1), budget=0), ValueError),
        (lambda: solve(deal(1).view()), TypeError),
        (lambda: hint(deal(1).view(), peek=True), TypeError),
        (lambda: hint(deal(1), budget=0), ValueError),
        (lambda: hint("draw"), TypeError),
        (lambda: review(deal(1)), TypeError),
        (lambda: Game(deal(1).view()), TypeError),
        (lambda: Game(deal(1), "draw"), TypeError),
        (lambda: Game(deal(1), title=3), TypeError),
        (lambda: Game(deal(1), ["redeal"]), IllegalMoveError),
        (lambda: parse_games(Path("game.yaml")), TypeError),
        (lambda: list(read_games("missing.yaml")), FileError),
    ],
)
def test_bad_arguments(call, error):
    with pytest.raises(error):
        call()


def test_load_gives_the_position_after_the_last_move(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("seed: 42\nmoves: [qc, d]\n")
    assert load(path) == load(str(path)) == deal(42).after("qc").after("d")


def test_load_tells_a_file_s_problems(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("seed: 42\nmoves: [qc, rf]\n")
    with pytest.raises(FileError) as refused:
        load(path)
    assert [(p.line, p.column, p.code) for p in refused.value.problems] == [(2, 13, "illegal-move")]


def as_json(answer):
    return json.loads(json.dumps(asdict(answer)))


def hint_json(terrace, *args):
    return terrace("hint", *args, "--format", "json").json


def test_a_hint_lists_every_move_and_peeks_as_the_command_does(terrace, tmp_path):
    game = Game(deal(6, "balcony", {"draw": 2}), ["draw x3"])
    game.write(path := tmp_path / "game.yaml")
    printed = hint_json(terrace, path, "--all", "--peek", "--budget=500")
    advice = hint(game, 500, all_moves=True, peek=True)
    assert as_json(advice) == printed
    assert advice == hint(game.end, 500, all_moves=True, peek=True)
    assert {choice.move.source for choice in advice.moves} >= {"stock"}
    fair = hint(game.end.view(), all_moves=True)
    assert fair == hint(game, all_moves=True)
    assert [(c.move, c.chance, c.verdict) for c in fair.moves] == [
        (c["move"], c["chance"], None) for c in hint_json(terrace, path, "--all")["moves"]
    ]


def test_a_hint_plays_its_rollouts_only_when_the_chance_is_read(terrace):
    position = deal(7, "balcony")
    with patch("terrace_cli.coach.chance.chance", side_effect=AssertionError):
        advice = pickle.loads(pickle.dumps(hint(position, effort="quick")))
        assert advice.move in position.legal
    printed = hint_json(terrace, "--game=balcony", "--seed=7", "--effort=quick")
    assert as_json(advice) == {"rough": False, "moves": []} | printed
    assert replace(advice, chance=0.5).chance == 0.5


def test_a_review_answers_as_the_command_does(terrace, tmp_path):
    game = Game(load(REPLAYS.with_name("deals") / "endgame.yaml"), ["w t2", "JD f", "QS f"])
    game.write(path := tmp_path / "game.yaml")
    found = review(game)
    assert as_json(found) == {"rough": False} | terrace("review", path, "--format=json").json
    assert (found.move_number, found.move.card, found.mistakes[0].move.card) == (2, "JD", "JD")
    assert type(found.instead) is type(found.mistakes[0].better) is Move


def test_a_loss_has_its_reason(terrace):
    printed = terrace("solve", "--game=balcony", "--seed=4", "--format=json").json
    assert solve(deal(4, "balcony")).reason == printed["reason"]


def test_solve_and_hint_answer_as_the_commands_do(terrace):
    position = deal(1)
    solution, advice = solve(position), hint(position)
    printed = terrace("solve", "--seed", 1, "--format", "json").json
    assert (solution.verdict, list(solution.moves), solution.positions) == (
        "winnable",
        printed["moves"],
        printed["positions"],
    )
    assert as_json(advice) == {"rough": False, "moves": []} | hint_json(terrace, "--seed", 1)
    for move in solution.moves:
        position = position.after(move)
    assert position.status == "won"
    assert hint(position).move is None
