"""Surveys of a user's own bot. The bots are in tests/solver/bots.py."""

import json
import subprocess

import pytest

from terrace_cli import Game, deal

BOTS = "tests.solver.bots"


@pytest.fixture
def survey(terrace, tmp_path):
    def run(bot, *args, seeds="1"):
        out = tmp_path / "rows.jsonl"
        out.unlink(missing_ok=True)
        options = "--game=balcony", "--jobs=1", "--seeds", seeds, "--player", f"{BOTS}:{bot}"
        result = terrace("survey", *options, "-o", out, *args)
        assert result.code == 0, result.err
        return result, [json.loads(line) for line in out.read_bytes().splitlines()]

    return run


def test_a_bot_that_follows_hints_is_the_fair_player(survey):
    result, (bot, fair) = survey(
        "hinted", "--player=fair", "--budget=5", "--format=json", seeds="6"
    )
    assert [bot[key] for key in ("verdict", "moves", "score")] == [
        fair[key] for key in ("verdict", "moves", "score")
    ]
    assert (bot["player"], bot["budget"], "reason" in bot) == (f"{BOTS}:hinted", None, False)
    assert result.json["surveys"][0]["forfeits"] == 0


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("raises", "raised KeyError: 'x' (bots.py, line "),
        ("exits", "raised SystemExit (bots.py, line "),
        ("peeks", "raised TypeError: 'NoneType' object is not subscriptable"),
        ("redeals", 'played "redeal", but cannot redeal: this game has no redeal'),
        ("mumbles", 'played "pass", but cannot read'),
        ("forgets", "returned None, which is not a move"),
        ("circles", "went round in circles: it met one position 20 times"),
    ],
)
def test_a_fault_loses_the_deal_and_no_more(survey, bot, reason):
    result, rows = survey(bot, "--rule=spaces=any", "--rule=piles=12", seeds="1-2")
    assert [(row["verdict"], row["reason"][: len(reason)]) for row in rows] == [
        ("lost", reason)
    ] * 2
    assert f"The bot forfeited 2 deals. In seed 1 it {reason}" in result.out
    start = deal(1, "balcony", rows[0]["rules"])
    assert Game(start, rows[0]["moves"]).end.score == rows[0]["score"]


def test_wandering_without_a_repeat_has_its_limit_too(survey, monkeypatch):
    monkeypatch.setattr("terrace_cli.api.bots.MOST_IDLE_MOVES", 5)
    _, [row] = survey("circles", "--rule=spaces=any", "--rule=piles=12")
    assert row["reason"] == "went round in circles: 5 moves led nowhere"


def test_a_random_bot_plays_alike_on_any_core_and_is_not_taken_to_circle(survey):
    def played(jobs):
        _, rows = survey("dithers", "--jobs", jobs, seeds="1-8")
        return sorted((row["seed"], row["moves"], row.get("reason")) for row in rows)

    assert played(1) == played(2)
    assert {reason for *_, reason in played(1)} == {None}


def test_what_a_bot_prints_or_raises_does_not_spoil_the_results(survey):
    result, [row] = survey("shouts", "--format=json")
    assert (result.json["forfeits"], result.err) == (1, "thinking\n")
    assert "\x1b" in row["reason"]
    assert "\x1b" not in survey("shouts")[0].out


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("fiar", 'did you mean "fair"?'),
        ("bot.py:choose", "as in bot:choose"),
        ("no_such_bot:choose", "No module named 'no_such_bot'"),
        (f"{BOTS}:missing", "has no attribute 'missing'"),
        (f"{BOTS}:random", "is not a function"),
    ],
)
def test_a_bot_that_cannot_be_had_is_a_wrong_command_line(terrace, name, message):
    result = terrace("survey", "--seeds=1", "--player", name)
    assert (result.code, result.out, message in result.err) == (2, "", True)


def test_a_bot_is_found_in_the_current_directory(terrace_argv, tmp_path):
    (tmp_path / "mine.py").write_text("def choose(view): return view.legal[0]")
    python, *rest = terrace_argv
    options = "survey", "--seeds=1-3", "--jobs=2", "--player=mine:choose", "--format=json"
    # With -P the directory is not on the path, as for the installed command.
    printed = subprocess.check_output([python, "-P", *rest, *options], cwd=tmp_path)
    assert json.loads(printed)["deals"] == 3
