"""`terrace show FOLDER -o site/`"""

import os
import re

import pytest

from tests.conftest import ROOT
from tests.page.games import EXERCISE, data_of, words_of

PUZZLE = (ROOT / "deals/puzzles/01-two-red-tens.yaml").read_text()
UNTAGGED = PUZZLE.replace("tags: [puzzle, easy]\n", "")


@pytest.fixture
def publish(terrace, tmp_path, monkeypatch):
    """Writes files into deals/, and publishes that folder in site/."""
    monkeypatch.chdir(tmp_path)

    def publish_files(files, *options):
        for name, text in files.items():
            (tmp_path / "deals" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "deals" / name).write_text(text, "utf-8")
        return terrace("show", "deals", "-o", "site/", *(options or ["--jobs=1"]))

    return publish_files


@pytest.fixture
def pages(tmp_path):
    return lambda: {path.name: path.read_text("utf-8") for path in tmp_path.glob("site/*")}


def links(page):
    return re.findall(r'href="([^"#]*\.html)"', page)


def test_deals_lessons_and_games_are_listed_and_linked_in_order(publish, pages):
    result = publish(
        {
            "a.yaml": f"{PUZZLE}author: <Ann>\ndate: 2027-02-01\n",
            "b lesson.yaml": f"{EXERCISE.replace('{', '{title: Held, ', 1)}\n---\n{EXERCISE}",
            "c.yaml": "seed: 42\nmoves: [{move: t1 f!, note: Well chosen.}]",
        }
    )
    assert result == (0, "", f"Wrote 4 pages and {os.path.join('site', 'index.html')}.\n")
    site, order = pages(), ["a.html", "b-lesson-1.html", "b-lesson-2.html", "c.html"]
    assert (links(site["index.html"]), site.keys()) == (order, {"index.html", *order})
    assert site["index.html"].count("<use ") > 40
    index = words_of(site["index.html"])
    assert "Two red tens Balcony · Puzzle by <Ann> 2027-02-01 easy Held, 1 of 2" in index
    assert "Held, 2 of 2 Terrace · Exercise" in index
    assert "c Terrace · Unfinished after 1 move" in index
    assert set(links(site["b-lesson-2.html"])) == {"index.html", "b-lesson-1.html", "c.html"}
    assert "by <Ann> 2027-02-01" in words_of(site["a.html"])
    assert "Goal: empty the reserve" in words_of(site["b-lesson-1.html"])
    assert "Well chosen." in words_of(site["c.html"])


@pytest.mark.parametrize("source", ["month.yaml", "-"])
def test_a_file_of_many_documents_is_a_collection(terrace, tmp_path, monkeypatch, pages, source):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "month.yaml").write_text(text := f"{PUZZLE}---\n{PUZZLE}")
    assert terrace("show", source, "-o", "site/", "--jobs=1", stdin=text).code == 0
    name = "deals" if source == "-" else "month"
    assert links(pages()["index.html"]) == [f"{name}-1.html", f"{name}-2.html"]


def test_a_grade_is_worked_out_unless_it_would_tell_the_answer(publish, pages):
    files = {"a.yaml": UNTAGGED, "b.yaml": f"{UNTAGGED}moves: [9C t3]"}
    publish(files)
    assert "Puzzle easy" in words_of(pages()["index.html"])
    publish(files, "--no-answer", "--jobs=1")
    site = pages()
    assert "easy" not in words_of(site["index.html"])
    assert [len(data_of(site[name])["diagrams"]) for name in ("a.html", "b.html")] == [1, 1]


@pytest.mark.slow
def test_several_cores_make_the_same_site(publish, pages):
    publish({"a.yaml": PUZZLE, "b.yaml": EXERCISE})
    alone = pages()
    assert (publish({}, "--jobs=2").code, pages()) == (0, alone)


@pytest.mark.parametrize("faulty", ["seed: banana", PUZZLE.replace("9C t4-t3", "TD f")])
def test_a_faulty_deal_stops_it_before_anything_is_written(publish, tmp_path, faulty):
    result = publish({"a.yaml": PUZZLE, "z.yaml": faulty})
    assert (result.code, (tmp_path / "site").exists()) == (1, False)
    assert re.search(r"z\.yaml:\d+:\d+: error", result.err)


@pytest.mark.parametrize("change", [lambda page: "Mine", lambda page: page.replace("Two", "My")])
def test_it_replaces_no_file_that_it_did_not_write(publish, pages, tmp_path, change):
    publish({"a.yaml": PUZZLE})
    (tmp_path / "site/index.html").write_text(change(pages()["index.html"]), "utf-8")
    before = pages()
    result = publish({"b.yaml": PUZZLE}, "--force", "--jobs=1")
    assert (result.code, pages()) == (1, before)
    assert "index.html was not written by this command" in result.err


def test_it_replaces_its_own_pages_and_names_those_left_over(publish, pages, tmp_path):
    publish({"a.yaml": PUZZLE, "b.yaml": PUZZLE})
    page = tmp_path / "site/a.html"
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    (tmp_path / "deals/b.yaml").unlink()
    result = publish({"a.yaml": PUZZLE.replace("Two", "Both")})
    assert (result.code, "Both red tens" in pages()["a.html"]) == (0, True)
    assert re.search(r"no longer lists site.b\.html", result.err)


def test_each_page_gets_a_name_of_its_own_that_any_system_can_hold(publish, pages):
    names = ["index", "A b", "a-b", "a_b", "#%&", "Пасьянс", "x" * 100]
    publish({f"{name}.yaml": "seed: 1" for name in names}, "--no-answer", "--jobs=1")
    stems = ["index", "index-2", "a-b", "a-b-2", "a-b-3", "deal", "пасьянс", "x" * 60]
    assert pages().keys() == {f"{stem}.html" for stem in stems}


def test_open_shows_the_index(publish, opened, tmp_path):
    publish({"a.yaml": PUZZLE}, "--open")
    assert opened == [(tmp_path / "site/index.html").resolve().as_uri()]


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("deals", "say where, as in -o site/"),
        ("deals -o page.html", "say where, as in -o site/"),
        ("--seed 1 -o site/", "a site is made from a FILE"),
        ("deals -o site/ --format svg", "the format cannot be svg"),
        ("deals -o site/ --to 3", "--to picks one position"),
    ],
)
def test_options_that_do_not_fit_a_site_are_refused(terrace, tmp_path, monkeypatch, args, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deals").mkdir()
    result = terrace("show", *args.split())
    assert (result.code, words in " ".join(result.err.split())) == (2, True)
