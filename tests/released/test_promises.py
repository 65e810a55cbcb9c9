"""The two promises: programs keep working, and what was stored opens whole."""

import csv
import json
import shutil
from pathlib import Path

import pytest

import terrace_cli
from terrace_cli.files.load import load_record
from tests.released.observe import PARTS, STORED

INTERFACES = (
    STORED.with_name("interface.json"),
    STORED.with_name("format-1-later") / "interface.json",
)


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
def test_nothing_that_was_released_is_gone(part):
    offered = set(part())
    for path in INTERFACES:
        released = json.loads(path.read_bytes())[part.__name__]
        assert released
        assert set(released) - offered == set()


def test_stored_files_pass_their_check(terrace):
    result = terrace("validate", STORED, STORED / "deals.json", "--strict", "--format", "json")
    assert (result.code, result.json["deals"], result.json["problems"]) == (0, 17, [])


def test_stored_text_is_read_exactly():
    deal = load_record(STORED / "titled.yaml").deal
    assert (deal.title, deal.notes) == ('Пасьянс #3: "é"\xa0🂡', "one\n  two\n")


def test_stored_statistics_add_up_as_they_did(terrace, home):
    shutil.copytree(STORED / "home", home, dirs_exist_ok=True)
    result = terrace("stats")
    assert result.err == ""
    assert [line.split() for line in result.out.splitlines()[1:6]] == [
        row.split()
        for row in (
            "Balcony 1 1 100% 0 1 1 52 0",
            "Terrace 0 0 - 0 0 0 - 1",
            "Terrace puzzles 1 1 100% 1 1 1 104 0",
            "Wood 1 0 0% 0 0 0 62 0",
            "Wood (draw: 3) 0 0 - 0 0 0 - 1",
        )
    ]


def test_a_stored_save_is_resumed_with_its_moves(terrace, home):
    shutil.copytree(STORED / "home", home, dirs_exist_ok=True)
    next(home.glob("saves/wood-*")).unlink()
    first, undone = terrace("play", "--resume", "--format", "json", stdin="undo 3").json_lines
    assert (first["position"]["waste"], undone["position"]["score"]) == (["3D", "TC"], 0)


def test_a_stored_survey_goes_on(terrace, tmp_path):
    out = shutil.copy(STORED / "survey.jsonl", tmp_path)
    options = "--game=balcony", "--budget=3000", "--seeds=1-7", "--jobs=1", "--format=json"
    result = terrace("survey", *options, "-o", out)
    assert "already has 6 of the 7" in result.err
    assert result.json["deals"] == 7


def test_a_stored_survey_keeps_its_budget_and_gains_scores(terrace, tmp_path):
    out = shutil.copy(STORED / "survey.jsonl", tmp_path)
    result = terrace(
        "survey", "--game=balcony", "--seeds=5-7", "--jobs=1", "--format=csv", "-o", out
    )
    rows = list(csv.DictReader(result.out.splitlines()))
    assert [row["budget"] for row in rows] == ["3000"] * 3
    assert [row["score"] for row in rows[:2]] == ["1", "52"]
    assert Path(out).read_bytes().startswith((STORED / "survey.jsonl").read_bytes())


def test_a_problem_keeps_its_members():
    with pytest.raises(terrace_cli.FileError) as refused:
        terrace_cli.load("missing.yaml")
    (problem,) = refused.value.problems
    members = "file", "line", "column", "severity", "code", "message"
    assert [getattr(problem, name) for name in members] == [
        "missing.yaml",
        *(1, 1, "error", "unreadable", "there is no such file"),
    ]
