"""`terrace replay`. A new file in replays/ gets its snapshots from `pytest --snapshot-update`."""

import json

import pytest

from terrace_cli.game.rules.games import GAMES
from tests.files.helpers import BALCONY, REPLAYS, ROOT

BROKEN = BALCONY + "moves:\n  - draw x2\n  - draw\n  - 5S w-t1\n  - draw\n"


@pytest.fixture(autouse=True)
def in_replays(monkeypatch):
    monkeypatch.chdir(ROOT / "replays")


@pytest.mark.parametrize("name", [path.name for path in REPLAYS])
def test_the_end_of_each_replay(name, terrace, snapshot):
    board, data = terrace("replay", name), terrace("replay", name, "--format", "json")
    assert (board.code, data.code) == (0, 0)
    assert board.err.startswith("Note: claims") if name == "annotated.yaml" else not board.err
    assert board.out == snapshot(name="board")
    report = data.json
    game = {key: report.pop(key) for key in ("game", "rules", "title", "seed", "start", "moves")}
    assert f"{json.dumps(report)}\n" == snapshot(name="json")
    assert game.items() <= terrace("show", name, "--format", "json").json.items()


def test_every_game_has_a_win_and_a_loss(terrace):
    ends = [(game, status) for game in GAMES for status in ("won", "lost")]
    games = terrace("replay", "--format", "json", *(f"{g}-{s}.yaml" for g, s in ends)).json_lines
    assert [game["position"]["status"] for game in games] == [status for _, status in ends]


def test_a_full_trace(terrace, snapshot):
    assert terrace("replay", "first-steps.yaml", "--trace", "--ascii").out == snapshot


def test_the_trace_as_json_has_every_position(terrace):
    game = terrace("replay", "first-steps.yaml", "--trace", "--format", "json").json
    assert [position["score"] for position in game["trace"]] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9]
    assert game["trace"][-1] == game["position"]


def test_it_stops_at_an_illegal_move_and_names_the_line_and_the_rule(terrace):
    result = terrace("replay", "-", stdin=BROKEN)
    assert result.code == 1
    assert "move 3" in result.out
    assert result.err.startswith("<stdin>:12:5: error[illegal-move] move 4: 5♠ cannot go on K♦")
    assert "the tableau builds down" in result.err


@pytest.mark.parametrize(("to", "played", "code"), [(0, 0, 0), (1, 1, 0), (3, 3, 0), (4, 3, 1)])
def test_to_checks_nothing_later(terrace, to, played, code):
    text = BROKEN + "expect: {status: won}"
    result = terrace("replay", "-", "--to", to, "--format", "json", stdin=text)
    assert (result.code, result.json["played"]) == (code, played)


def test_each_document_is_a_game(terrace):
    text = "---\nseed: 1\nexpect: {score: 5}\n---\n---\nseed: x\n---\nseed: 1\nmoves: t1"
    result = terrace("replay", "-", "missing.yaml", "--format", "json", stdin=text)
    summary = [
        (game["document"], game["played"], bool(game["position"]), len(game["problems"]))
        for game in result.json_lines
    ]
    assert result.code == 1
    assert summary == [(1, 0, True, 1), (2, 0, False, 1), (3, 1, True, 0), (1, 0, False, 1)]


def test_only_validate_checks_winnable(terrace):
    assert terrace("replay", ROOT / "tests/files/faulty/expectation.winnable.yaml").code == 0


def test_step_goes_through_one_game(terrace):
    result = terrace("replay", "first-steps.yaml", "--step", stdin="7\n")
    assert (result.code, "score 8/52" in result.out) == (0, True)
    assert "several" in terrace("replay", ".", "--step").err
    assert terrace("replay", "first-steps.yaml", "--step", "--trace").code == 2


def test_it_stops_at_a_flood_of_errors(terrace, monkeypatch):
    monkeypatch.setattr("terrace_cli.cli.inputs.MAX_ERRORS_COUNTED", 5)
    result = terrace("replay", "-", "--format=json", stdin="sed: 1\n---\n" * 50)
    assert (result.code, len(result.json_lines)) == (1, 5)
    assert "stopped after 5 errors" in result.err
