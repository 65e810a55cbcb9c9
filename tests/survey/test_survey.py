import csv
import json
import os
import signal
import subprocess
import time
from collections import Counter
from contextlib import contextmanager, suppress

import pytest

import terrace_cli
from terrace_cli.game.opening import deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.solver.solve import solve
from terrace_cli.survey.tally import Tally

SURVEY = "survey", "--game=balcony", "--budget=300"
LETTERS = str.maketrans("♣♦♥♠", "CDHS")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "results.jsonl"


@pytest.fixture
def survey(terrace, out):
    return lambda seeds, *args: terrace(
        *SURVEY, "--seeds", seeds, "--jobs=1", "--format=json", "-o", out, *args
    )


def results_in(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def seeds_in(path):
    return sorted(result["seed"] for result in results_in(path))


@pytest.mark.parametrize("jobs", [1, 3])
def test_counts_are_the_solvers_verdicts_whatever_the_jobs(terrace, jobs):
    counts = Counter(solve(deal(GAMES["balcony"], seed), 300).verdict for seed in range(3, 23))
    assert terrace(*SURVEY, "--seeds=3-22", "--jobs", jobs, "--format=json").json == {
        "game": "balcony",
        "deals": 20,
        "counts": {"winnable": 0, "unwinnable": 0, "unknown": 0, **counts},
        "low": Tally(counts).low,
        "high": Tally(counts).high,
    }


def test_text(terrace):
    options = *SURVEY, "--rule=reserve=40", "--player=fair", "--seeds=1-20"
    score = terrace(*options, "--format=json").json["mean_score"]
    assert terrace(*options).out == (
        "Balcony (reserve: 40), seeds 1 to 20, fair player, budget 300\n"
        "  won         0    0.0%\n"
        "  lost       20  100.0%\n"
        "Share won, with 95% confidence: 0.0% to 16.1%\n"
        f"Mean score: {score:.1f} of 52\n"
    )


def test_a_line_is_what_solve_prints_and_how_it_was_made(terrace, survey, out):
    survey("4")
    solved = terrace("solve", *SURVEY[1:], "--seed=4", "--format=json").json
    made = {"seed": 4, "game": "balcony", "player": "perfect", "budget": 300, "score": 1}
    [line] = results_in(out)
    assert line == solved | made | {"rules": GAMES["balcony"].as_dict(), "seconds": line["seconds"]}


def test_only_missing_seeds_are_searched_and_only_those_asked_for_are_counted(survey, out):
    survey("1-6")
    before = out.read_bytes()
    result = survey("4-9")
    assert result.json["deals"] == 6
    assert "already has 3 of the 6 deals" in result.err
    assert out.read_bytes().startswith(before)
    assert seeds_in(out) == list(range(1, 10))


@pytest.mark.parametrize(
    ("text", "seeds", "words"),
    [
        ("7", [7], "seed 7"),
        (" 9, 1 - 3,2,", [1, 2, 3, 9], "seeds 1 to 3 and 9"),
        ("1-5,2-3,6", [1, 2, 3, 4, 5, 6], "seeds 1 to 6"),
        ("1,3,5,7,9", [1, 3, 5, 7, 9], "5 seeds from 1 to 9"),
    ],
)
def test_seeds_come_in_lists(survey, out, text, seeds, words):
    survey("0,8")
    assert survey(text).json["deals"] == len(seeds)
    assert seeds_in(out) == sorted([0, 8, *seeds])
    assert survey(text, "--format=text").out.startswith(f"Balcony, {words}, perfect")


def test_a_rows_score_is_that_after_its_moves(survey, out):
    survey("5-6", "--player=fair,perfect", "--rule=decks=1", "--game=terrace")
    for row in results_in(out):
        start = terrace_cli.deal(row["seed"], row["game"], row["rules"])
        assert row["score"] == terrace_cli.Game(start, row["moves"]).end.score


def test_a_larger_budget_retries_just_the_unknown_deals(survey, terrace, out):
    survey("1-12", "--budget=2")
    before = results_in(out)
    settled = [row for row in before if row["verdict"] != "unknown"]
    assert 0 < len(settled) < 12
    result = survey("1-12")
    assert f"Retrying {12 - len(settled)} unknown deals" in result.err
    assert result.json == terrace(*SURVEY, "--seeds=1-12", "--jobs=1", "--format=json").json
    assert (results_in(out)[: len(settled)], seeds_in(out)) == (settled, list(range(1, 13)))
    assert "already has 12 of the 12" in survey("1-12").err


@pytest.mark.parametrize("order", [1, -1])
def test_a_retry_that_was_stopped_counts_each_deal_once(survey, out, order):
    survey("6", "--budget=2")
    unknown = out.read_bytes()
    whole, settled = survey("6").json, out.read_bytes()
    assert whole["counts"]["winnable"] == 1
    out.write_bytes(b"".join([unknown, settled][::order]))
    assert (survey("6").json, out.read_bytes()) == (whole, settled)


@pytest.mark.parametrize("player", ["perfect", "fair"])
def test_without_a_budget_a_survey_goes_on_with_its_own(survey, terrace, out, player):
    survey("1", "--player", player, "--budget=7")
    options = "--game=balcony", "--seeds=1-2", "--jobs=1", "--rule=piles=7,8"
    assert "budget 7\n" in terrace("survey", *options, "--player", player, "-o", out).out
    assert [row["budget"] for row in results_in(out)] == [7] * 4


def test_the_fair_players_rows_do_not_hold_at_a_larger_budget(survey):
    survey("1", "--player=fair", "--budget=7")
    assert "another budget (7, not 8)" in survey("1", "--player=fair", "--budget=8").err


def test_a_file_gains_players_and_serves_any_of_them(survey, out):
    alone = survey("1-3", "--player=fair", "--budget=7").json
    assert "already has 3 of the 6" in survey("1-3", "--player=fair", "--player=perfect").err
    assert survey("1-3", "--player=fair", "--budget=7").json == alone
    assert [row["budget"] for row in results_in(out)] == [7] * 3 + [300] * 3


def test_csv_has_old_and_new_rows_by_seed(survey, out):
    survey("6")
    rows = list(csv.DictReader(survey("4-6", "--format=csv").out.splitlines()))
    for row, line in zip(rows, sorted(results_in(out), key=lambda r: r["seed"]), strict=True):
        assert row.pop("moves") == ", ".join(line.pop("moves"))
        expected = line.pop("rules") | line | {"reason": line.get("reason", "").translate(LETTERS)}
        assert row == {key: str(value).replace("False", "false") for key, value in expected.items()}


@pytest.mark.parametrize(
    ("reason", "cell"),
    [
        *(("=1+1", "'=1+1"), (" @x", "' @x"), ("-2", "'-2"), ('a,"b"\n\x1b', 'a,"b"\\n\\x1b')),
        *(("7♥ on 8♠", "7H on 8S"), ("café", "caf\\xe9")),
    ],
)
def test_text_stays_text_in_csv(survey, out, reason, cell):
    survey("4")
    out.write_text(json.dumps(results_in(out)[0] | {"reason": reason}))
    [row] = csv.DictReader(survey("4", "--format=csv").out.splitlines())
    assert row["reason"] == cell


def test_the_cards_in_a_solvers_reason_are_ascii_in_csv(survey, out):
    printed = survey("1", "--rule=reserve=40", "--format=csv").out
    [stored], [row] = results_in(out), csv.DictReader(printed.splitlines())
    assert not stored["reason"].isascii()
    assert row["reason"] == stored["reason"].translate(LETTERS)


@pytest.mark.parametrize(("name", "warns"), [("a.csv", True), ("a.YAML", True), ("a.jsonl", False)])
def test_out_is_json_lines_whatever_its_name(terrace, tmp_path, name, warns):
    result = terrace(*SURVEY, "--seed=1", "--jobs=1", "-o", tmp_path / name)
    assert seeds_in(tmp_path / name) == [1]
    assert ("for CSV, give --format csv > FILE" in result.err) == warns


@pytest.mark.parametrize("name", ["results.jsonl.part", ".results.jsonl.lock"])
def test_a_retry_touches_no_file_beside_its_own(survey, out, name):
    (mine := out.with_name(name)).write_text("mine")
    survey("6", "--budget=2")
    assert "Retrying 1 unknown deal" in survey("6").err
    assert (mine.read_text(), seeds_in(out)) == ("mine", [6])
    assert set(out.parent.iterdir()) == {out, mine}


@pytest.mark.parametrize(
    ("args", "warning"),
    [
        (["--player=casual", "--budget=5"], "--budget has no effect without the perfect or the"),
        (["--budget=5", "--strict"], "--strict has no effect without a bot of your own"),
        (["--budget=5", "--keep-lost=lost"], "--keep-lost has no effect for the solver"),
        (["--budget=5", "--review=all"], "--review has no effect for the solver"),
        (["--player=casual", "--review=all", "--format=csv"], "--review has no effect with"),
        (["--budget=5", "--effort=deep"], "--effort has no effect without --review"),
        (["--budget=5", "--force"], "--force has no effect without"),
    ],
)
def test_an_option_without_effect_says_so(terrace, args, warning):
    result = terrace("survey", "--game=balcony", "--seeds=1", "--jobs=1", *args)
    assert (result.code, result.err.count("Warning"), warning in result.err) == (0, 1, True)


@pytest.mark.parametrize("kept", [1, 5, 40, -2, -1])
@pytest.mark.parametrize("padding", [b"", b"\0\0\0"])
def test_a_torn_last_line_is_made_good(survey, out, kept, padding):
    whole = survey("1-3").json
    *lines, last = out.read_bytes().splitlines(keepends=True)
    out.write_bytes(b"".join(lines) + last[:kept] + padding)
    assert survey("1-3").json == whole
    assert seeds_in(out) == [1, 2, 3]


def test_a_file_that_was_saved_on_windows_or_joined_to_another_still_counts(survey, out):
    whole = survey("1-3").json
    lines = out.read_bytes().replace(b"\n", b"\r\n")
    out.write_bytes(b"\xef\xbb\xbf" + lines + b"\r\n" + lines)
    result = survey("1-3")
    assert result.json == whole
    assert "already has 3 of the 3" in result.err


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("--rule=piles=8", "other rules (piles 7, not 8)"),
        ("--rule=decks=2", "other rules (decks 1, not 2)"),
        ("--budget=299", "another budget (300, not 299)"),
        ("--player=fair", 'another player ("perfect", not "fair")'),
    ],
)
def test_another_surveys_file_is_refused_untouched(survey, out, change, message):
    survey("1-2")
    out.write_bytes(before := out.read_bytes()[:-9])
    result = survey("1-4", change)
    assert (result.code, result.out, out.read_bytes()) == (1, "", before)
    assert f"{out}:1: made with {message}" in result.err


@pytest.mark.parametrize(
    "text",
    [b"my notes", b"seed: 1\n", b'{"seed": 1}', b'{"seed": 1\n', b"\xff\xfe", b"[" * 10**5, b"7\n"],
    ids=lambda text: repr(text[:12]),
)
def test_any_other_file_is_refused_untouched(survey, out, text):
    out.write_bytes(text)
    result = survey("1-2")
    assert (result.code, out.read_bytes()) == (1, text)
    assert f"{out}:1: this line is not a survey's result" in result.err


@pytest.mark.parametrize(
    "damage",
    [
        {"verdict": "won"},
        {"verdict": []},
        {"seed": "1"},
        {"rules": 3},
        {"budget": None},
        {"budget": "300"},
        {"moves": [1]},
        {"score": "1"},
    ],
)
def test_a_damaged_result_is_refused(survey, out, damage):
    survey("1")
    out.write_text(json.dumps(results_in(out)[0] | damage) + "\n")
    assert survey("1-2").code == 1


@pytest.mark.parametrize(
    "args",
    [
        [],
        *([f"--seeds={seeds}"] for seeds in ("", "a-b", "5-", "-5", "9-1", "1--2", f"1-{2**64}")),
        [f"--seeds=0-{2**64 - 1}"],
        *([f"--seeds={seeds}"] for seeds in (",", "1,,2", "1,x", "1-10,000")),
        ["--seeds=1-2", "--rule=piles=7,x"],
        ["--seeds=1-2", "--rule=piles=7,8,9", "--rule=draw=1,2,3", "--player=fair,perfect"],
        ["--seeds=1-2", "--jobs=0"],
        ["--seeds=1-2", "--out=-"],
        ["--seeds=1-2", "--player=lucky"],
        ["--seeds=1-2", "--settle=2"],
        ["--seeds=1-2", "--settle=0", "--player=casual,random"],
    ],
)
def test_wrong_command_lines(terrace, args):
    result = terrace("survey", *args)
    assert (result.code, result.out) == (2, "")


@contextmanager
def long_survey(terrace_argv, out):
    """A survey in its own process group, once it has written some results."""
    command = [*terrace_argv, *SURVEY, "--seeds=1-9999999", "--jobs=2", "-o", out]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        try:
            while not (out.exists() and out.read_bytes().count(b"\n") > 3):
                assert process.poll() is None
                time.sleep(0.02)
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@posix_only
def test_a_killed_survey_leaves_no_workers_and_goes_on(terrace_argv, terrace, survey, out):
    with long_survey(terrace_argv, out) as process:
        process.kill()
        process.communicate(timeout=20)  # a worker left behind would hold the pipe open
    seeds = f"1-{len(out.read_bytes().splitlines()) + 80}"
    assert survey(seeds).json == terrace(*SURVEY, "--seeds", seeds, "--format=json").json
    assert len(set(seeds_in(out))) == len(seeds_in(out))


@posix_only
def test_ctrl_c_ends_a_survey_quietly(terrace_argv, out):
    with long_survey(terrace_argv, out) as process:
        os.killpg(process.pid, signal.SIGINT)
        _, err = process.communicate(timeout=20)
    assert (process.returncode, err.strip()) == (130, b"")
    assert len(seeds_in(out)) > 3


@posix_only
def test_a_terminal_gets_a_progress_bar(terrace_argv):
    import pexpect

    with pexpect.spawn(terrace_argv[0], [*terrace_argv[1:], *SURVEY, "--seeds=1-9999999"]) as child:
        assert child.expect([r"/10.0M .*deal/s", pexpect.EOF]) == 0


@posix_only
def test_a_second_survey_on_the_same_file_is_refused(terrace_argv, survey, out):
    with long_survey(terrace_argv, out):
        result = survey("1-3")
    assert (result.code, "another survey is writing" in result.err) == (1, True)


def test_a_survey_leaves_only_its_file(survey, out):
    survey("1")
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_names_the_file(terrace):
    result = terrace(*SURVEY, "--seeds=1", "--jobs=1", "-o", "/dev/full")
    assert (result.code, result.err) == (1, "Error: /dev/full: No space left on device\n")


@posix_only
@pytest.mark.parametrize(
    ("option", "shown"), [("--ascii", r"\|[ #\d]+\|"), ("--plain", "deals done")]
)
def test_progress_follows_the_display_options(terrace_argv, option, shown):
    import pexpect

    arguments = [*terrace_argv[1:], *SURVEY, "--seeds=1-20000", option]
    with pexpect.spawn(terrace_argv[0], arguments, encoding="utf-8") as child:
        child.expect(shown)
        assert child.after.isascii()
        assert ("\r" in child.before) == (option == "--ascii")
