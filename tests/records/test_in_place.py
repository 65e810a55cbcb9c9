"""A file that is continued in place keeps every line that need not change."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from terrace_cli.files.load import load_record
from terrace_cli.files.write import MoveFile, record_text
from terrace_cli.game.annotations import Annotation, Mark, line_of
from terrace_cli.game.moves import DRAW
from terrace_cli.game.record import Record
from tests.files.helpers import loaded
from tests.play.games import ENDGAME
from tests.records.trees import annotated_records, random_line

HEAD = "# Club night\n---\nSeed: 42  # Ann's\n"
END = "expect: {score: 1}  # so far\n# the end\n"
LISTED = f"{HEAD}moves:\n- AH f!  # why aces\n# now turn\n- d x2\n- d  # last\n{END}"


@pytest.fixture
def play(terrace, tmp_path):
    """Plays lines on from a file with this text, and gives the text that is recorded over it."""

    def run(text, lines):
        path = tmp_path / "c.yaml"
        path.write_bytes(text.encode())
        result = terrace("play", path, "--record", path, "--force", stdin=lines)
        assert result.code == 0, result.err
        return path.read_bytes().decode()

    return run


@pytest.mark.parametrize(
    ("lines", "old", "new"),
    [
        ("", "", ""),
        ("draw", "# last\n", "# last\n- draw\n"),
        ("undo", "- d  # last\n", ""),
        ("undo 2", "- d x2\n- d  # last\n", "- draw\n"),
        ("note ? Hm", "- d  # last\n", "- move: draw?  # last\n  note: Hm\n"),
    ],
)
def test_only_the_lines_of_changed_moves_change(play, lines, old, new):
    assert play(LISTED, lines) == LISTED.replace(old, new)


def test_the_score_is_brought_up_to_date(play):
    written = play(f"{HEAD}{END}".replace("score: 1", "score: 0"), "AH f")
    assert written == f"{HEAD}{END}".replace("# the end", "moves:\n  - AH t4-f\n# the end")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[AH f]  # a", "[AH f, draw]  # a"),
        ("|\n    AH f  # a", "|\n    AH f  # a\n    draw"),
        ("AH f  # a", " # a\n  - AH t4-f\n  - draw"),
    ],
)
def test_each_way_of_listing_moves_keeps_its_comment(play, old, new):
    assert play(f"{HEAD}moves: {old}\n{END}", "draw") == f"{HEAD}moves: {new}\n{END}"


def test_comments_outlive_a_block_that_must_become_a_list(play):
    written = play(f"{HEAD}moves: |\n  AH f  # a\n  d  # b\n{END}", "note c")
    assert [written.count(part) for part in ("# a", "# b", "note: c", END)] == [1] * 4


def test_line_ends_and_the_byte_order_mark_stay(play):
    def for_windows(text):
        return "\ufeff" + text.replace("\n", "\r\n")

    assert play(for_windows(LISTED), "draw") == for_windows(play(LISTED, "draw"))


def test_json_keeps_its_layout(play):
    data = {"seed": 42, "moves": ["AH f"], "expect": {"score": 1}}
    text = json.dumps(data, indent=2) + "\n"
    assert play(text, "draw") == text.replace('"AH f"', '"AH f", "draw"')


def test_a_file_that_names_its_deal_goes_on_doing_so(play, tmp_path):
    (tmp_path / "deal.yaml").write_text("seed: 42")
    assert play("deal: deal.yaml\nmoves: [AH f]", "d") == "deal: deal.yaml\nmoves: [AH f, draw]\n"


def test_an_entry_gains_keys_and_variations_and_keeps_its_own_lines(tmp_path):
    entry = "- move: d  # a\n  note: >\n    Folded\n    text\n  instead:\n  - [d]  # b\n"
    path = tmp_path / "c.yaml"
    path.write_text(f"game: wood\nseed: 1\nmoves:\n{entry}", newline="\n")
    record = load_record(path)
    said = record.annotation(1)
    more = Annotation(Mark.GOOD, said.note, "Fine", (*said.variations, line_of([DRAW, DRAW])))
    assert MoveFile(path).text(record.with_annotation(1, more)).partition("moves:\n")[2] == (
        entry.replace("d  # a", "draw!  # a") + "  - [draw, draw]\n  review: Fine\n"
    )


def test_another_file_of_the_same_deal_is_replaced_whole(terrace, tmp_path):
    path = tmp_path / "c.yaml"
    path.write_text(LISTED)
    terrace("play", "--seed", 42, "--record", path, "--force", stdin="AH f")
    assert path.read_text() == record_text(load_record(path))


@settings(max_examples=40)
@given(annotated_records())
def test_any_change_reads_back_and_keeps_the_comments(tmp_path_factory, record):
    path = Path(tmp_path_factory.getbasetemp(), "changed.yaml")
    path.write_bytes(
        f"# mine\n{record_text(record)}".replace("\nmoves:\n", "\nmoves:\n  # first\n").encode()
    )
    old, random = load_record(path), Random(record.deal.seed)
    kept = random.randint(0, len(old.moves))
    line = old.line[:kept] + random_line(random, ["a: b\nc"], old.positions()[kept], 2, 3)
    new = Record.of_line(old.deal, line)
    if kept:
        new = new.with_annotation(kept, new.annotation(kept)._replace(review="New\ntext"))
    path.write_bytes(MoveFile(path).text(new).encode())
    assert load_record(path) == new
    assert path.read_bytes().startswith(b"# mine\n")
    assert b"moves:\n  # first\n" in path.read_bytes() or not (old.moves and new.moves)


@pytest.mark.parametrize("note", ['"Problem #3 is hard"', "|\n    Problem\n    #3 is hard"])
def test_no_part_of_a_deleted_note_becomes_a_comment(play, note):
    text = f"seed: 42\nmoves:\n# mine\n- move: AH f\n  note: {note}\n"
    assert play(text, "undo") == "seed: 42\n# mine\nmoves: []\n"


def test_undone_notes_stay_in_the_file_until_they_are_redone(play):
    text = "seed: 42\nmoves:\n- AH f\n- move: d\n  note: precious\n- d\n"
    (kept,) = loaded(play(text, "undo 2")).annotation(1).variations
    assert [each.annotation.note for each in kept] == [None, "precious"]
    assert loaded(play(text, "undo 2, redo 2")) == loaded(text)


def test_to_play_a_variations_first_move_loses_neither_line(play):
    text = "seed: 42\nmoves:\n- move: AH f\n  instead: [[JC f, d, d]]\n- d\n"
    record = loaded(play(text, "undo 2, JC f"))
    lines = [", ".join(map(str, each.moves)) for each in (record, *record.variations(1))]
    assert lines == ["JC t1-f", "AH t4-f, draw", "JC t1-f, draw, draw"]


@pytest.mark.parametrize("command", ["replay", "review"])
def test_no_report_replaces_the_game_that_it_is_about(terrace, tmp_path, command):
    path = tmp_path / "k.json"
    path.write_text(json.dumps({"deal": str(ENDGAME), "moves": [{"move": "w t2", "note": "mine"}]}))
    assert terrace(command, path, "-o", path, "--force").code == 0
    assert terrace(command, path, "-o", path, "--force", "--format=text").code == 2
    assert load_record(path).annotation(1).note == "mine"
