"""`terrace validate`: which files it checks, and what it asks of the solver."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from unittest.mock import Mock

import pytest
import yaml

from terrace_cli.files import load
from terrace_cli.workers import local
from tests.files.helpers import FAULTY, ROOT

HOPELESS = "midgame: true\nfoundations: rest\nbase: A\nreserve: QH KS\n"
EASY = "midgame: true\nfoundations: rest\nbase: A\nreserve: KS QH\n"

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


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


def test_a_directory_is_searched_in_order_but_not_its_hidden_files_or_folders(terrace, write):
    for name in ("b.yml", "a.YAML", "deep/c.yaml", ".git/d.yaml", ".#a.yaml", "e.json", "f.txt"):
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


@pytest.mark.parametrize("name", ["seed-mismatch.yaml", "no-effect.yaml"])
def test_only_strict_fails_on_a_warning(terrace, name):
    path = FAULTY / name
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


@pytest.mark.slow
@pytest.mark.parametrize("is_one_file", [False, True])
def test_a_large_collection_is_shared_with_the_same_output(
    terrace, write, monkeypatch, is_one_file
):
    write("named.yaml", "seed: 1\nfill: 2")
    kinds = ["seed: 1"] * 20 + [
        "seed: x",
        "deal: ../named.yaml",
        f"{EASY}expect: {{winnable: no}}",
        "~",
    ]
    texts = [kinds[number % len(kinds)] for number in range(130)]
    for number, text in enumerate(["\n---\n".join(texts)] if is_one_file else texts):
        write(f"club/{number:03}.yaml", text)
    alone = terrace("validate", "club", "--jobs=1")
    monkeypatch.setattr("terrace_cli.validation._FEWEST_SHARED", 100)
    monkeypatch.setattr("terrace_cli.validation._LARGE_FILE", 1000)
    shared = Mock(wraps=local.parallel_map)
    monkeypatch.setattr(local, "parallel_map", shared)
    assert terrace("validate", "club", "--jobs=2") == alone
    assert (alone.out.count("error[expectation]"), shared.call_count) == (5, 2)


def test_exclude(terrace, write):
    for name in ("a.yaml", "node_modules/x/b.yaml", "drafts/c.yaml", "old/d.draft.yaml"):
        write(f"club/{name}", "seed: x")
    patterns = "--exclude=node_modules", "--exclude=drafts/*", "--exclude=*.draft.yaml"
    result = terrace("validate", "club", "club/old/d.draft.yaml", *patterns, "--format=json")
    assert findings(result) == [("club/a.yaml", "bad-value")]


@pytest.mark.parametrize(
    ("text", "deals"),
    [
        ('{"seed": "banana"}', 1),
        ('{"game": "wood", "sead": 1, "x-a": 1, "x-b": 2}', 1),
        ('{"title": "A [draft" "seed": 1', 1),
        ('{"name": "site", "author": "me", "scripts": {"seed": "node seed.js"}}', 0),
        ('{"seed": 1, "epochs": 3, "rate": 0.1}', 0),
        ('{"game": "wood", "seed": 1, "verdict": "winnable"}', 0),
        ("[1, 2]", 0),
    ],
)
def test_json_is_checked_if_it_is_meant_as_a_deal(terrace, write, text, deals):
    write("mixed/a.yaml", "seed: 1")
    write("mixed/x.json", text)
    result = terrace("validate", "mixed", "--format=json")
    assert (result.code, result.json["deals"]) == (deals, 1 + deals)


def test_a_file_that_is_named_twice_is_checked_once(terrace, write):
    write("a.yaml", "seed: 1")
    assert "1 deal in 1 file" in terrace("validate", "a.yaml", "./a.yaml", ".").out


@pytest.mark.skipif(os.name != "posix", reason="needs links")
class TestLinkedFolder:
    @pytest.fixture(autouse=True)
    def folders(self, write):
        write("far/games/game.yaml", "deal: ../store/b.yaml")
        write("far/store/b.yaml", "seed: x")
        write("club/a.yaml", "seed: 1")
        write("club/package.json", '{"name": "x"}')
        Path("club/games").symlink_to("../far/games")

    def test_what_is_passed_over_is_counted(self, terrace):
        result = terrace("validate", "club")
        assert result.code == 0
        assert result.out.endswith(
            "no problems. Passed over 1 linked folder and 1 other .json file.\n"
        )
        assert terrace("validate", "club", "--format=json").json["passed_over"] == 2

    def test_a_deal_beyond_it_is_named_by_its_real_path(self, terrace):
        ((file, _),) = findings(terrace("validate", "club/games", "--format=json"))
        assert Path(file).samefile("far/store/b.yaml")


def test_a_deal_is_read_once_however_often_it_is_named(terrace, write, monkeypatch):
    write("a.yaml", "seed: 1")
    for name in "one", "two":
        write(f"games/{name}.yaml", "deal: ../a.yaml\n---\n" * 5)
    read = Mock(wraps=load.read_text)
    monkeypatch.setattr(load, "read_text", read)
    assert "10 deals" in terrace("validate", "games").out
    assert read.call_count == 3


def test_problems_that_were_found_outlive_ctrl_c(terrace, monkeypatch):
    monkeypatch.setattr("terrace_cli.solver.solve.solve", Mock(side_effect=KeyboardInterrupt))
    result = terrace("validate", "-", "--winnable", stdin="seed: 1\n---\nsed: 2")
    assert (result.code, "unknown-key" in result.out) == (130, True)


@needs_git
@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda write: write("deals/a.yaml", "seed: 42\ntitle: Harmless"), 0),
        (lambda write: write("deals/.draft.yaml", "seed: x"), 0),
        (lambda write: write("deals/a.yaml", "game: wood\nseed: 42"), 1),
        (lambda _: os.rename("deals/a.yaml", "deals/b.yaml"), 1),
        (lambda _: os.remove("deals/a.yaml"), 1),
        (lambda write: write("deals/B.YAML", "seed: x"), 1),
        (lambda write: write("deals/b.json", '{"seed": "x"}'), 1),
        (lambda write: write("lessons/one/b.yaml", "seed: x"), 1),
        (lambda write: write("puzzles/b.yaml", "seed: x"), 1),
    ],
)
def test_the_pre_commit_hook_fails_just_where_validate_does(terrace, write, change, code):
    def git(*args):
        return subprocess.check_output(["git", *args], text=True).split()

    write("deals/a.yaml", "seed: 42")
    write("replays/r.yaml", "deal: ../deals/a.yaml\nmoves: AH f")
    write("other.yaml", "a-deal: of.yaml")
    git("init", "--quiet")
    git("add", ".")
    (before,) = git("write-tree")
    change(write)
    git("add", ".")
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    changed = git("diff", "--cached", "--name-only", "--diff-filter=d", before)
    passed = [name for name in changed if re.search(hook["files"], name)]
    program, *arguments = hook["entry"].split()
    assert (program, hook["always_run"]) == ("terrace", True)
    assert terrace(*arguments, *passed).code == code
    assert terrace("validate", ".", "--exclude=other.yaml").code == code


@pytest.mark.parametrize("path", ["{here}/deals/bad.yaml", "{here}/deals", "{here}", "../club"])
def test_exclude_does_not_match_the_folders_above(terrace, write, monkeypatch, path):
    write("old/club/deals/bad.yaml", "seed: x")
    write("old/club/deals/old/worse.yaml", "seed: x")
    monkeypatch.chdir("old/club")
    arguments = path.format(here=Path.cwd()), "--exclude=old", "--exclude=club", "--format=json"
    problems = terrace("validate", *arguments).json["problems"]
    assert [Path(problem["file"]).name for problem in problems] == ["bad.yaml"]


@pytest.mark.parametrize("pattern", ["deals/old", "/deals/old/", "./deals/old", "{here}/deals/old"])
@pytest.mark.parametrize("path", ["deals", "{here}/deals", "{here}"])
def test_exclude_matches_however_the_path_is_written(terrace, write, path, pattern):
    write("deals/good.yaml", "seed: 1")
    write("deals/old/bad.yaml", "seed: x")
    path, pattern = (each.format(here=Path.cwd().as_posix()) for each in (path, pattern))
    result = terrace("validate", path, "--exclude", pattern)
    assert result.out == "Checked 1 deal in 1 file: no problems.\n"


@needs_git
@pytest.mark.parametrize("deal", ["repository/deals/a.yaml", "outside.yaml"])
def test_the_hook_fails_if_a_named_deal_is_not_in_git(terrace, write, monkeypatch, deal):
    write(deal, "seed: 42")
    write("repository/replays/r.yaml", f"deal: ../../{deal}")
    write("repository/replays/draft.yaml", f"deal: ../../{deal}")
    monkeypatch.chdir("repository/replays")
    subprocess.run(["git", "init", "--quiet", ".."], check=True)
    subprocess.run(["git", "add", "r.yaml"], check=True)
    result = terrace("validate", "--linked", "draft.yaml", "--format=json")
    assert (result.code, findings(result)) == (1, [("r.yaml", "untracked-deal")])
    assert "it will be missing for others" in result.json["problems"][0]["message"]
    subprocess.run(["git", "add", ":/"], check=True)
    assert terrace("validate", "--linked").code == (1 if deal == "outside.yaml" else 0)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("seed: 2", 1),
        ("seed: 1\nrules: {redeals: 1}", 1),
        ("seed: 1\ntitle: Renamed\nauthor: Me", 0),
    ],
)
def test_a_linked_record_notices_other_cards_or_rules(terrace, write, change, code):
    write("a.yaml", "game: wood\nseed: 1")
    assert terrace("play", "a.yaml", "--record=r.yaml", "--link", stdin="d\nd").code == 0
    write("a.yaml", f"game: wood\n{change}")
    result = terrace("validate", "r.yaml")
    assert result.code == code
    if code:
        assert 'the cards or rules of "a.yaml" have changed' in result.out
        (advised,) = re.findall(r'change the checksum to ("\w+")', result.out)
        write("r.yaml", re.sub(r'"\w{8}"', advised, Path("r.yaml").read_text()))
        assert terrace("validate", "r.yaml").code == 0


@needs_git
def test_linked_finds_a_record_in_json(terrace, write):
    write("r.json", '{"deal": "gone.yaml"}')
    write("package.json", '{"name": "deal"}')
    subprocess.run(["git", "init", "--quiet"], check=True)
    subprocess.run(["git", "add", "."], check=True)
    assert findings(terrace("validate", "--linked", "--format=json")) == [("r.json", "unreadable")]


def test_a_name_for_standard_input_warns_if_that_is_not_read(terrace, write):
    write("a.yaml", "seed: 1")
    result = terrace("validate", "a.yaml", "--stdin-filename=b.yaml")
    assert (result.code, "--stdin-filename has no effect unless" in result.err) == (0, True)
