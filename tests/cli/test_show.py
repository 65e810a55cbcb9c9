import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from terrace_cli.files.load import load_record
from tests.files.helpers import BALCONY, ROOT, loaded

WON = ROOT / "replays/terrace-won.yaml"
PUZZLE = ROOT / "deals/puzzles/01-two-red-tens.yaml"
SVG = "{http://www.w3.org/2000/svg}"
TWO_DEALS = "seed: 1\n---\nseed: 42\nmoves: [t1 f, draw, zz]\n"


def test_the_board_and_the_json_are_those_of_replay(terrace):
    assert terrace("show", WON, "--to", 9).out in terrace("replay", WON, "--to", 9).out
    shown, replayed = (
        terrace(command, WON, "--to", 9, "--format", "json").json for command in ("show", "replay")
    )
    assert shown.items() >= replayed["position"].items()


def test_json_has_all_that_is_needed_to_play_the_game_again(terrace):
    game = "{game: wood, rules: {draw: 3}, seed: 5, title: Five, moves: [draw, draw, draw]}"
    shown = terrace("show", game, "--to", 2, "--format", "json").json
    rules = terrace("rules", "wood", "--rule", "draw=3", "--format", "json").json["rules"]
    assert (shown["game"], shown["rules"], shown["seed"], shown["title"]) == (
        "wood",
        rules,
        5,
        "Five",
    )
    assert shown["moves"] == ["draw", "draw"]
    piles = {key: shown["start"][key] for key in ("reserve", "tableau", "foundations", "stock")}
    again = json.dumps({key: shown[key] for key in ("game", "rules", "moves")} | piles)
    assert terrace("show", again, "--format", "json").json["waste"] == shown["waste"] != []


@pytest.mark.parametrize(
    ("options", "has_answer", "note"),
    [
        ("--format line", False, "left out; --answer keeps it"),
        ("--format line --answer", True, ""),
        ("--format yaml", True, "kept; --no-answer leaves it out"),
        ("--format yaml --no-answer", False, ""),
    ],
)
def test_a_line_leaves_the_answer_out_and_a_deal_file_keeps_it(terrace, options, has_answer, note):
    _, out, err = terrace("show", PUZZLE, *options.split())
    puzzle, written = load_record(PUZZLE).deal, loaded(out).deal
    assert (written.start, written.claims) == (puzzle.start, puzzle.claims if has_answer else ())
    assert err == (note and f'Note: "expect" tells the answer, and is {note}.\n')


@pytest.mark.parametrize("format", ["text", "json", "svg", "line", "html --no-answer"])
def test_what_is_made_for_sharing_does_not_depend_on_the_claims(terrace, format):
    unclaimed = PUZZLE.read_text().partition("expect:")[0]
    shared = terrace("show", PUZZLE, "--format", *format.split()).out
    assert shared == terrace("show", "-", "--format", *format.split(), stdin=unclaimed).out != ""


def test_a_page_holds_the_answer_unless_told_not_to(terrace):
    with_answer, without = (
        terrace("show", PUZZLE, "--format", "html", *flag).out for flag in ([], ["--no-answer"])
    )
    assert ("9♣ onto 10♦" in with_answer, "9♣ onto 10♦" in without) == (True, False)
    assert "Two red tens" in without


@pytest.mark.parametrize("out", [[], ["-o", "page"]])
def test_open_shows_the_page_in_the_browser(terrace, opened, tmp_path, monkeypatch, out):
    monkeypatch.chdir(tmp_path)
    code, printed, err = terrace("show", PUZZLE, "--open", *out)
    page = Path(err.removeprefix("The page is in ").removesuffix(".\n"))
    assert (code, printed, opened) == (0, "", [page.resolve().as_uri()])
    assert page.read_text("utf-8") == terrace("show", PUZZLE, "--format", "html").out


@pytest.mark.parametrize("options", ["--format json", "-o a.svg"])
def test_open_is_refused_beside_another_format(terrace, options):
    result = terrace("show", PUZZLE, "--open", *options.split())
    assert (result.code, "--open shows a web page" in result.err) == (2, True)


def test_a_file_gets_colour_only_when_it_is_asked_for(terrace, tmp_path, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    terrace("show", PUZZLE, "-o", tmp_path / "a.txt")
    terrace("show", PUZZLE, "-o", tmp_path / "b.txt", "--color", "always")
    assert (tmp_path / "a.txt").read_text("utf-8") == terrace("show", PUZZLE, "--color=never").out
    assert (tmp_path / "b.txt").read_text("utf-8") == terrace("show", PUZZLE).out


def test_the_ending_of_the_file_picks_the_format(terrace, tmp_path):
    puzzle = tmp_path / "puzzle.yaml"
    assert terrace("show", WON, "--to", 200, "-o", puzzle) == (0, "", "")
    assert load_record(puzzle).end == load_record(WON).positions()[200]
    assert "give --force" in terrace("show", WON, "-o", puzzle).err


@pytest.mark.parametrize(
    "command", ["show", "solve", "hint", "review", "replay", "validate", "play"]
)
def test_every_command_takes_a_line_in_place_of_a_file(terrace, command):
    line = terrace("show", WON, "--to", 240, "--format", "line").out.strip()
    result = terrace(command, line)
    assert (result.code, bool(result.out)) == (0, True)
    faulty = terrace(command, "{seed: x}")
    assert (faulty.code, "<line>:1:8: error[bad-value]" in faulty.out + faulty.err) == (1, True)


@pytest.mark.parametrize("command", ["show", "solve", "hint"])
def test_a_document_and_a_move_can_be_picked(terrace, command):
    def answer(*args, stdin=""):
        found = terrace(command, *args, "--format", "json", stdin=stdin).json
        return found | {"seconds": 0}

    picked = answer("-", "--document", 2, "--to", 1, stdin=TWO_DEALS)
    assert picked == answer("{seed: 42, moves: [t1 f]}")


@pytest.mark.parametrize(
    ("args", "code", "words"),
    [
        (["-"], 1, "pick it with --document N"),
        (["-", "--document", 3], 1, "there is no document 3: the file holds 2 deals"),
        (["-", "--document", 1, "--to", 5], 0, "the file has only 0 moves"),
        (["missing.yaml", "--document", 2], 1, "there is no such file"),
        (["--seed", 1, "--document", 1], 2, "--document needs a FILE"),
        (["--seed", 1, "--to", 1], 2, "--to needs a FILE"),
    ],
)
def test_a_choice_that_is_not_there_is_named(terrace, args, code, words):
    result = terrace("show", *args, stdin=TWO_DEALS)
    assert (result.code, words in result.err) == (code, True), result.err


def picture(terrace, text):
    return terrace("show", "-", "--format", "svg", stdin=text).out


def test_a_picture_shows_nothing_hidden(terrace):
    assert picture(terrace, BALCONY) == picture(terrace, BALCONY.replace("5D 2D", "2D 5D"))
    assert picture(terrace, BALCONY) != picture(terrace, BALCONY.replace("7C 3H", "3H 7C"))


def test_a_picture_stands_alone_and_keeps_a_title_as_text(terrace):
    root = ElementTree.fromstring(picture(terrace, f'title: "<script>&\\e"\n{BALCONY}'))
    assert root.find(f"{SVG}title").text == "Balcony: <script>&\\x1b"
    tags = {element.tag.removeprefix(SVG) for element in root.iter()}
    assert tags == {"svg", "title", "desc", "rect", "text", "g", "path"}
    ranks = [group.find(f"{SVG}text") for group in root.iter(f"{SVG}g")]
    faces = " ".join(rank.text for rank in ranks if rank is not None)
    assert faces == "7 3 K A 2 A A 6 K 10 5 8 J 2 4"


def test_a_picture_of_another_kind_is_refused(terrace, tmp_path):
    result = terrace("show", "--seed=1", "-o", tmp_path / "deal.png")
    assert (result.code, ".svg" in result.err, list(tmp_path.iterdir())) == (2, True, [])


def test_a_line_that_is_cut_short_is_not_taken_for_a_file(terrace):
    assert "error[yaml-syntax]" in terrace("show", "{seed: 1").err


def test_a_long_waste_takes_a_second_row_of_the_picture(terrace):
    def heights(draws):
        root = ElementTree.fromstring(picture(terrace, f"{BALCONY}moves: [draw x{draws}]"))
        places = (group.get("transform") for group in root.iter(f"{SVG}g"))
        return {place.split()[-1] for place in places}

    assert heights(1) == heights(2)
    assert len(heights(36)) > len(heights(2))
