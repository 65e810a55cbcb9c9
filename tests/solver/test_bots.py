"""Surveys of a user's own bot. The bots are in tests/solver/bots.py."""

import csv
import json
import multiprocessing
import os
import random
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from terrace_cli import Game, deal, parse_games, play_out, read_games, solve
from terrace_cli.game.rules.games import GAMES
from tests.docs.blocks import blocks_of
from tests.solver import bots

BOTS = "tests.solver.bots"


@pytest.fixture
def survey(terrace, tmp_path):
    def run(bot, *args, seeds="1", jobs=1):
        out = tmp_path / "rows.jsonl"
        out.unlink(missing_ok=True)
        options = "--game=balcony", "--jobs", jobs, "--seeds", seeds, "--player", f"{BOTS}:{bot}"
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
        ("exits_as_if_signalled", "raised SystemExit: 200 (bots.py, line "),
        ("interrupts", "raised KeyboardInterrupt (bots.py, line "),
        ("raises_unprintable", "raised _UnprintableError: <exception str() failed> (bots.py, "),
        ("recurses", "raised RecursionError: maximum recursion depth"),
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
    assert f"forfeited seed 1 at move {len(rows[0]['moves']) + 1}: it {reason}" in result.err
    assert ("Traceback" in result.err) == reason.startswith("raised")
    assert len(result.err) < 11_000
    start = deal(1, "balcony", rows[0]["rules"])
    assert Game(start, rows[0]["moves"]).end.score == rows[0]["score"]


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("format", ["text", "json", "csv"])
def test_a_bots_traceback_is_shown_once_with_the_seed_and_the_move(survey, jobs, format):
    result, rows = survey("divides", "--rule=piles=8", f"--format={format}", seeds="3-9", jobs=jobs)
    first, *traceback, last = result.err.splitlines()
    assert first.startswith(f"{BOTS}:divides forfeited seed 3 at move 3: it raised ZeroDivision")
    assert [line.split(", in ")[1] for line in traceback if "File" in line] == ["divides", "_share"]
    assert traceback[-1] == "ZeroDivisionError: division by zero"
    assert {row["traceback"] for row in rows} == {"\n".join(traceback)}
    assert last.endswith(f"solve --game balcony --rule piles=8 --seed 3 --player {BOTS}:divides")


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("bot", ["divides", "mumbles"])
def test_strict_stops_at_the_first_forfeit(terrace, bot, jobs):
    options = "--game=balcony", "--seeds=4-99999999", f"--player=casual,{BOTS}:{bot}", "--strict"
    result = terrace("survey", *options, "--jobs", jobs)
    assert (result.code, result.out) == (1, "")
    assert result.err.startswith(f"{BOTS}:{bot} forfeited seed 4 at move ")
    assert result.err.endswith("Error: --strict stopped the survey at seed 4\n")


def test_resigning_is_no_forfeit(survey):
    result, [row] = survey("resigns", "--strict", "--format=json")
    assert (row["verdict"], row["moves"], result.json["forfeits"]) == ("lost", ["draw"], 0)


def test_a_bot_may_return_several_moves_or_none():
    assert play_out(deal(1, "balcony"), bots.plans).moves == ("draw",) * 3
    with pytest.raises(ValueError, match='at move 3 the bot played "redeal", but cannot'):
        play_out(deal(1, "balcony"), bots.plans_too_far)


@pytest.fixture
def manuals_bots(tmp_path, monkeypatch):
    """The path of each file that the manual's page on bots gives."""
    page = (Path(__file__).parents[2] / "docs" / "bots.md").read_text("utf-8")
    for _, title, text in blocks_of(page):
        if title:
            (tmp_path / title).write_text(text, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    sys.modules.pop("bot", None)


def test_the_manuals_first_bot_ends_in_every_game(manuals_bots):
    choose = runpy.run_path(manuals_bots / "bot.py")["choose"]
    for game in GAMES:
        end = play_out(deal(15, game), choose).end
        assert end.status != "playing" or choose(end.view()) == "resign"


def test_the_manuals_sampling_bot_is_short_and_plays_on_through_a_redeal(manuals_bots):
    assert len((manuals_bots / "sampler.py").read_text("utf-8").splitlines()) < 40
    choose = runpy.run_path(manuals_bots / "sampler.py")["choose"]
    start = deal(11, "balcony", {"redeals": 1})
    game = play_out(start, choose)
    assert (game.end.status, game.end.redeals_used) == ("won", 1)


def test_a_bot_that_follows_the_manual_repeats_under_any_hash_seed(terrace_argv):
    players = f"--player={BOTS}:picks_from_a_set,{BOTS}:seeds_its_own,casual,random"
    command = [*terrace_argv, "survey", "--game=balcony", "--seeds=1-3", players, "--format=csv"]

    def moves(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output(command, env=environment, text=True)
        return [row["moves"] for row in csv.DictReader(printed.splitlines())]

    first = moves("1")
    assert (len(set(first)), moves("2")) == (12, first)


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("bot", ["vanishes", "crashes"])
def test_a_bot_that_ends_its_process_fails_the_survey(terrace, bot, jobs):
    result = terrace("survey", "--seeds=5-6", f"--player={BOTS}:{bot}", "--jobs", jobs)
    assert (result.code, result.out) == (1, "")
    assert "before seed 5 was finished, a worker process died" in result.err


def test_wandering_without_a_repeat_has_its_limit_too(monkeypatch):
    monkeypatch.setattr("terrace_cli.players.referee.MOST_IDLE_MOVES", 5)
    with pytest.raises(ValueError, match="the bot went round in circles: 5 moves led nowhere"):
        play_out(deal(1, "balcony", {"spaces": "any", "piles": 12}), bots.circles)


@pytest.mark.parametrize(
    "bot", ["dithers", "rolls", "rolls_by_keyword", "has_a_default", "samples"]
)
def test_a_random_bot_plays_alike_on_any_core_and_is_not_taken_to_circle(survey, bot):
    def played(jobs):
        _, rows = survey(bot, seeds="1-4", jobs=jobs)
        return sorted((row["seed"], row["moves"], row.get("reason")) for row in rows)

    games = {seed: play_out(deal(seed, "balcony"), getattr(bots, bot)) for seed in range(1, 5)}
    expected = [(seed, list(game.moves), None) for seed, game in games.items()]
    assert played(1) == played(2) == expected


def test_a_bot_that_calls_random_plays_as_it_did_in_release_0_2():
    assert play_out(deal(1, "balcony"), bots.dithers).moves[:12] == (
        "JD r-f",
        "JC t3-f",
        "2D t7-t6",
        "draw",
        "draw",
        "draw",
        "draw",
        "6S w-t7",
        "5D t4-t7",
        "draw",
        "draw",
        "draw",
    )


def test_a_bots_generator_tells_nothing_of_the_hidden_cards():
    def first_number(position):
        numbers = []
        play_out(position, lambda view, rng: numbers.append(rng.random()) or "resign")
        return numbers[0]

    assert first_number(deal(1)) == first_number(deal(1).view().sample(random.Random(0)))
    assert first_number(deal(1)) != first_number(deal(2))


def test_play_out_passes_on_what_a_bot_raises_and_leaves_random_as_it_was():
    state = random.getstate()
    with pytest.raises(ZeroDivisionError):
        play_out(deal(1, "balcony"), bots.divides)
    assert random.getstate() == state
    with pytest.raises(ValueError, match='at move 2 the bot played "redeal", but cannot'):
        play_out(deal(1, "balcony"), bots.redeals)
    with pytest.raises(ValueError, match="give a function, perfect, fair, casual or random"):
        play_out(deal(1), "lucky")


@pytest.mark.parametrize("player", ["casual", "random"])
def test_a_simple_player_goes_by_the_view_alone(player):
    """Two stocks with the same first cards are played alike until those are used up."""
    start = deal(7, "wood")
    twin = start.view().after(f"draw x20 shows {' '.join(start.stock[:20])}").sample()
    stock = " ".join(start.stock[:20] + twin.stock)
    text = f"game: wood\nreserve: {' '.join(start.reserve)}\nstock: {stock}\n"
    text += f"tableau: {[pile[0] for pile in start.tableau]}\n"
    [other] = parse_games(f"{text}foundations: [{start.foundations[0][0]}]")
    one, two = play_out(start, player), play_out(other.start, player)
    shared = sum(position.stock_size >= start.stock_size - 20 for position in one.positions())
    assert one.moves[:shared] == two.moves[:shared]
    assert one.moves != two.moves


@pytest.mark.parametrize("player", ["casual", "random", f"{BOTS}:rolls", f"{BOTS}:divides"])
def test_any_player_plays_one_deal_as_in_a_survey(terrace, tmp_path, player):
    options, file = ("--game=balcony", "--seed=6", "--player", player), tmp_path / "game.yaml"
    [row] = csv.DictReader(terrace("survey", *options, "--jobs=1", "--format=csv").out.splitlines())
    result = terrace("solve", *options, "-o", file)
    [game] = read_games(file)
    assert ", ".join(game.moves) == row["moves"]
    name = player if ":" in player else f"The {player} player"
    assert result.out.startswith(f"{name} {row['verdict']} after {len(game.moves)} moves:")
    assert ("ZeroDivisionError: division by zero\n" in result.err) == player.endswith("divides")
    assert terrace("replay", file).code == 0


@pytest.mark.parametrize("deals", [["--seed=1"], ["{seed: 1}", "{seed: 2}", "--jobs=1"]])
def test_solve_reports_a_failing_bot_too(terrace, deals):
    raised = terrace("solve", *deals, f"--player={BOTS}:raises")
    assert (raised.code, "at move 1: it raised KeyError" in raised.err) == (0, True)
    assert " lost" in raised.out
    vanished = terrace("solve", *deals, f"--player={BOTS}:vanishes")
    assert (vanished.code, "a worker process died" in vanished.err) == (1, True)


def test_the_casual_player_scores_in_a_deal_that_cannot_be_won():
    start = deal(1, "balcony", {"reserve": 20})
    assert solve(start, budget=1).verdict == "unwinnable"
    assert play_out(start, "casual").end.score > start.score


def test_lost_games_are_kept_for_replay(survey, terrace, tmp_path):
    folder = tmp_path / "kept" / "lost"
    options = "--player=casual,perfect", "--budget=300", "--rule=draw=2", "--keep-lost", folder
    result, rows = survey("divides", *options, seeds="4-6")
    lost = [row for row in rows if row["verdict"] == "lost"]
    assert f"Kept {len(lost)} lost games in {folder}." in result.err
    assert len(list(folder.iterdir())) == len(lost) > 3
    for row in lost:
        name = row["player"].replace(".", "-").replace(":", "-")
        [game] = read_games(folder / f"balcony-{row['seed']}-{name}-draw-2.yaml")
        assert game.start == deal(row["seed"], "balcony", {"draw": 2})
        assert list(game.moves) == row["moves"]
        assert ("ZeroDivisionError" in game.notes) == ("reason" in row)
    assert terrace("validate", folder).code == 0


def test_a_kept_game_replaces_another_file_only_by_force(terrace, tmp_path):
    options = "survey", "--game=balcony", "--player=random", "--seeds=1-2", "--jobs=1"
    terrace(*options, "--keep-lost", tmp_path)
    kept = (file := tmp_path / "balcony-1-random.yaml").read_text()
    assert terrace(*options, "--keep-lost", tmp_path).err == f"Kept 2 lost games in {tmp_path}.\n"
    file.write_text("mine")
    assert "1 lost game could not be kept" in terrace(*options, "--keep-lost", tmp_path).err
    assert file.read_text() == "mine"
    terrace(*options, "--keep-lost", tmp_path, "--force")
    assert file.read_text() == kept


def test_what_a_bot_prints_or_raises_does_not_spoil_the_results(survey, terrace_argv):
    command = [*terrace_argv, "survey", "--seeds=1", f"--player={BOTS}:shouts", "--format=json"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert json.loads(done.stdout)["forfeits"] == 1
    assert done.stderr.startswith("thinking\n")
    result, [row] = survey("shouts")
    assert "\x1b" in row["reason"]
    assert (result.out.count("\\x1b[2J"), result.err.count("\\x1b[2J")) == (1, 3)
    assert "\x1b" not in result.out + result.err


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


@pytest.mark.slow
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_no_other_file_of_the_current_directory_is_imported(tmp_path, method):
    (folder := tmp_path / "work").mkdir()
    for name in "select", "random", "yaml":
        (folder / f"{name}.py").write_text("raise SystemExit('imported')")
    (folder / "helper.py").write_text("MOVE = 'resign'")
    (folder / "mine.py").write_text(
        "import os, terrace_cli\n"
        "def choose(view):\n"
        "    assert 'PYTHONSAFEPATH' not in os.environ\n"
        "    import helper\n"
        "    return list(terrace_cli.parse_games('seed: 1')) and helper.MOVE"
    )
    (program := tmp_path / "program.py").write_text(
        "import multiprocessing, sys\n"
        "from terrace_cli.__main__ import main\n"
        "if __name__ == '__main__':\n"
        f"    multiprocessing.set_start_method({method!r})\n"
        "    sys.exit(main())"
    )
    command = [sys.executable, program, "survey", "--seeds=1", "--player=mine:choose", "--strict"]
    done = subprocess.run([*command, "--jobs=1"], cwd=folder, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("edited", ["mine.py", "habits.py"])
def test_the_rows_of_a_bot_that_has_been_edited_are_not_reported(terrace_argv, tmp_path, edited):
    (tmp_path / "habits.py").write_text("CHOICE = 0\n")
    bot = "from habits import CHOICE\ndef bot(view):\n    return view.legal[CHOICE]\n"
    (tmp_path / "mine.py").write_text(bot)
    line = [*terrace_argv, "survey", "--game=balcony", "--seeds=1", "--player=mine:bot", "-o", "a"]

    def survey():
        return subprocess.run(line, cwd=tmp_path, capture_output=True, text=True)

    assert [survey().returncode, survey().returncode] == [0, 0]
    rows = (tmp_path / "a").read_text()
    with (tmp_path / edited).open("a") as file:
        file.write("CHOICE = -1\n")
    refused = survey()
    assert (refused.returncode, refused.stdout, (tmp_path / "a").read_text()) == (1, "", rows)
    assert "made before mine:bot was edited; choose another --out file" in refused.stderr
