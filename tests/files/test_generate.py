"""`terrace generate`"""

import os

import pytest

import terrace_cli
from terrace_cli.game.record import Deal
from terrace_cli.game.rules.games import GAMES
from tests.files.helpers import loaded

LAST_SEED = 2**64 - 1


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def seeds_of(result):
    return [deal["seed"] for deal in result.json_lines]


@pytest.mark.parametrize("form", ["text", "json"])
@pytest.mark.parametrize(
    "rules",
    [f"--game {game}" for game in GAMES]
    + ["--rule reserve=0 --rule decks=4", "--game balcony --rule reserve=35 --rule piles=16"],
)
def test_what_it_writes_passes_validate(terrace, rules, form):
    written = terrace("generate", *rules.split(), "--seed", 7, "--count", 3, "--format", form).out
    result = terrace("validate", "-", "--strict", "--format", "json", stdin=written)
    assert (result.code, result.json) == (0, {"files": 1, "deals": 3, "problems": []})


def test_the_forms_of_a_deal(terrace, snapshot):
    arguments = ("generate", "--game", "balcony", "--rule", "draw=3", "--seed", 42)
    assert terrace(*arguments).out == snapshot(name="text")
    assert terrace(*arguments, "--format", "json").out == snapshot(name="json")


def test_a_picked_seed_is_shown(terrace):
    deal = loaded(terrace("generate").out).deal
    assert deal.start.as_dict() == terrace_cli.deal(deal.seed).as_dict()


def test_seeds_end_at_the_last(terrace):
    last_two = ("generate", "--seed", LAST_SEED - 1, "--format", "json", "--count")
    assert seeds_of(terrace(*last_two, 2)) == [LAST_SEED - 1, LAST_SEED]
    assert terrace(*last_two, 3).code == 2


@pytest.mark.parametrize("form", ["yaml", "json"])
def test_a_directory_gets_a_file_for_each_deal(terrace, tmp_path, form):
    options = "--game", "Wood", "--seed", 9, "--count", 2, "--format", form
    result = terrace("generate", *options, "-o", "new/club/")
    assert (result.code, result.out) == (0, "")
    assert "seeds 9 to 10" in result.err
    assert {path.name for path in tmp_path.glob("new/*/*")} == {f"wood-9.{form}", f"wood-10.{form}"}
    assert terrace("validate", "new").out == "Checked 2 deals in 2 files: no problems.\n"


@pytest.mark.parametrize("out", [".", "terrace-2.yaml"])
def test_nothing_is_written_if_a_file_is_in_the_way(terrace, tmp_path, out):
    precious = tmp_path / "terrace-2.yaml"
    precious.write_text("precious")
    arguments = ("generate", "--seed", 1, "--count", 2, "-o", out)
    result = terrace(*arguments)
    assert (result.code, "--force" in result.err) == (1, True)
    assert (list(tmp_path.iterdir()), precious.read_text()) == ([precious], "precious")
    assert terrace(*arguments, "--force").code == 0
    assert "seed: 2" in precious.read_text()


def test_a_place_that_cannot_be_written_is_named(terrace):
    result = terrace("generate", "-o", "nowhere/deal.yaml")
    assert (result.code, f"nowhere{os.sep}deal.yaml" in result.err) == (1, True)


@pytest.mark.parametrize("jobs", [1, 2])
def test_winnable_skips_the_other_seeds(terrace, jobs):
    options = ("--game", "balcony", "--seed", 1, "--budget", 2000, "--format", "json")
    seeds = seeds_of(terrace("generate", *options, "--count", 2, "--winnable", "--jobs", jobs))
    tried = range(1, seeds[-1] + 1)
    verdicts = [terrace_cli.solve(terrace_cli.deal(s, "balcony"), 2000).verdict for s in tried]
    assert seeds == [seed for seed in tried if verdicts[seed - 1] == "winnable"] != list(tried)


def test_winnable_gives_up_with_a_message(terrace):
    result = terrace("generate", "--seed", 1, "--winnable", "--budget", 1)
    assert (result.code, result.out, "no winnable deal" in result.err) == (1, "", True)


GIVES_UP = "--game=generals-patience", "--winnable", "--seed=1", "--count=60", "--budget=3000"


@pytest.mark.parametrize("out", ["gp/", "gp.yaml"])
@pytest.mark.slow
def test_deals_that_were_proven_outlive_a_search_that_gives_up(terrace, out):
    result = terrace("generate", *GIVES_UP, "--jobs=1", "-o", out)
    written = terrace("validate", out, "--format=json").json["deals"]
    assert (result.code, written > 1) == (1, True)
    assert f"Wrote {written} deals" in result.err
    assert "no winnable deal" in result.err


@pytest.mark.parametrize("out", ["some/", "some.yaml"])
def test_deals_outlive_ctrl_c(terrace, monkeypatch, out):
    def interrupted(*_):
        yield from (Deal.of_seed("wood", GAMES["wood"], seed) for seed in (5, 6))
        raise KeyboardInterrupt

    monkeypatch.setattr("terrace_cli.picks.search.find_deals", interrupted)
    result = terrace("generate", "--winnable", "--count=9", "-o", out)
    assert (result.code, "Wrote 2 deals (seeds 5 to 6)" in result.err) == (130, True)
    assert terrace("validate", out, "--format=json").json["deals"] == 2


def test_a_file_too_large_to_be_read_is_not_begun(terrace, tmp_path):
    result = terrace("generate", "--count=165000", "-o", "c.yaml")
    assert (result.code, "64 MiB" in result.err, list(tmp_path.iterdir())) == (1, True, [])


def test_a_count_of_days_gives_each_days_own_deal(terrace):
    options = "generate", "--game=balcony", "--format=json", "--jobs=1"
    days = [terrace(*options, "--date", day).out for day in ("2027-02-28", "2027-03-01")]
    assert terrace(*options, "--date=2027-02-28", "--count=2").out == "".join(days)
    assert terrace(*options, "--date=9999-12-31", "--count=2").code == 2
