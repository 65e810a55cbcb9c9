"""`terrace validate`: which files it checks, and what it asks of the solver."""

import os
from pathlib import Path

import pytest
import yaml

from tests.files.helpers import FAULTY, ROOT

HOPELESS = "midgame: true\nfoundations: rest\nbase: A\nreserve: QH KS\n"
EASY = "midgame: true\nfoundations: rest\nbase: A\nreserve: KS QH\n"


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)

    return write


def findings(result):
    return [(Path(p["file"]).as_posix(), p["code"]) for p in result.json["problems"]]


def test_the_sample_files_pass(terrace):
    result = terrace("validate", ROOT / "deals", ROOT / "replays", "--strict")
    assert (result.code, result.out.endswith(" files: no problems.\n")) == (0, True)


def test_a_directory_is_searched_in_order_but_not_its_hidden_folders(terrace, write):
    for name in ("b.yml", "a.YAML", "deep/c.yaml", ".git/d.yaml", "e.json", "f.txt"):
        write(f"club/{name}", "seed: x")
    result = terrace("validate", "club", "club/f.txt", "--format", "json")
    checked = ["club/a.YAML", "club/b.yml", "club/deep/c.yaml", "club/f.txt"]
    assert findings(result) == [(name, "bad-value") for name in checked]
    assert (result.json["files"], result.json["deals"]) == (4, 4)


def test_nothing_to_check_is_an_error(terrace, write):
    write("club/notes.txt", "")
    result = terrace("validate", "club", "missing.yaml", "--format", "json")
    assert findings(result) == [("club", "unreadable"), ("missing.yaml", "unreadable")]
    assert (result.code, terrace("validate").code) == (1, 2)


@pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")
def test_a_search_neither_loops_nor_blocks(terrace, write):
    write("club/game.yaml", "deal: pipe.yaml")
    os.mkfifo("club/pipe.yaml")
    Path("club/loop").symlink_to("..")
    Path("club/lost.yaml").symlink_to("gone")
    result = terrace("validate", "club", "--format", "json")
    assert findings(result) == [("club/game.yaml", "unreadable"), ("club/lost.yaml", "unreadable")]


def test_standard_input_can_stand_for_a_file(terrace, write):
    write("club/a.yaml", "seed: 1")
    arguments = ("validate", "-", "--stdin-filename", "club/game.yaml", "--format", "json")
    result = terrace(*arguments, stdin="deal: a.yaml\nmoves: draw")
    assert findings(result) == [("club/game.yaml", "illegal-move")]


def test_a_faulty_deal_is_reported_once_however_many_files_name_it(terrace, write):
    write("a.yaml", "seed: x")
    write("games/one.yaml", "deal: ../a.yaml")
    write("games/two.yaml", "deal: ../a.yaml")
    assert terrace("validate", ".").out.count("bad-value") == 1
    assert terrace("validate", ".").out.endswith("3 files: 1 error.\n")


def test_only_strict_fails_on_a_warning(terrace):
    path = FAULTY / "seed-mismatch.yaml"
    assert (terrace("validate", path).code, terrace("validate", path, "--strict").code) == (0, 1)


@pytest.mark.parametrize(
    ("text", "options", "codes"),
    [
        (EASY + "expect: {winnable: true}", "", []),
        (EASY + "expect: {winnable: false}", "", ["expectation"]),
        (HOPELESS, "", []),
        (HOPELESS, "--winnable", ["expectation"]),
        (HOPELESS + "expect: {winnable: no}", "--winnable", []),
        (HOPELESS + "expect: {score: 1}", "--winnable", ["expectation"]),
        ("seed: 42", "--winnable --budget 1", ["unsettled"]),
    ],
)
def test_winnable(terrace, text, options, codes):
    result = terrace("validate", "-", "--format", "json", *options.split(), stdin=text)
    assert [code for _, code in findings(result)] == codes


@pytest.mark.parametrize(("claim", "codes"), [("true", []), ("false", ["expectation"])])
def test_moves_that_win_need_no_search(terrace, claim, codes):
    won = (ROOT / "replays/redheads-won.yaml").read_text()
    text = won.replace("{status", f"{{winnable: {claim}, status")
    result = terrace("validate", "-", "--format", "json", "--budget", 1, stdin=text)
    assert [code for _, code in findings(result)] == codes


@pytest.mark.parametrize("jobs", [1, 2])
def test_problems_keep_the_order_of_the_files_with_any_jobs(terrace, write, jobs):
    write("a.yaml", f"{HOPELESS}---\n{EASY}---\nseed: x")
    write("b.yaml", "sed: 1")
    write("c.yaml", HOPELESS)
    result = terrace(
        "validate",
        *["a.yaml", "b.yaml", "c.yaml", "--winnable", "--format", "json", "--jobs"],
        jobs,
    )
    assert findings(result) == [
        ("a.yaml", "expectation"),
        ("a.yaml", "bad-value"),
        ("b.yaml", "unknown-key"),
        ("c.yaml", "expectation"),
    ]


def test_the_pre_commit_hook_is_a_command_that_works(terrace):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    program, *arguments = hook["entry"].split()
    assert program == "terrace"
    assert terrace(*arguments, ROOT / "deals/by-seed.yaml").code == 0
    assert terrace(*arguments, FAULTY / "card-count.yaml").code == 1
