"""The Python interface."""

import json
import pickle

import pytest

import terrace_cli
from terrace_cli import (
    AmbiguousMoveError,
    FileError,
    IllegalMoveError,
    Move,
    MoveError,
    UnreadableMoveError,
    deal,
    hint,
    load,
    solve,
)


def public(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


def test_only_the_promised_names_are_offered():
    assert public(terrace_cli) >= set(terrace_cli.__all__)
    assert all(getattr(terrace_cli, name).__name__ == name for name in terrace_cli.__all__)
    assert public(deal(1)) == {"legal", "after", "status", "score", "as_dict"}
    assert not hasattr(terrace_cli, "Rules")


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
        (lambda: solve(deal(1), budget=0), ValueError),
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


def test_solve_and_hint_answer_as_the_commands_do(terrace):
    position = deal(1)
    solution, advice = solve(position), hint(position)
    printed = terrace("solve", "--seed", 1, "--format", "json").json
    assert (solution.verdict, list(solution.moves), solution.positions) == (
        "winnable",
        printed["moves"],
        printed["positions"],
    )
    assert vars(advice) == terrace("hint", "--seed", 1, "--format", "json").json
    for move in solution.moves:
        position = position.after(move)
    assert position.status == "won"
    assert hint(position).move is None
