"""Annotations in `replay`, `review` and `show`."""

from pathlib import Path

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.game.annotations import Mark
from tests.files.helpers import loaded
from tests.play.games import ENDGAME, recorded, replay_path
from tests.records.test_round_trip import ANNOTATED

LOST = f"deal: '{ENDGAME}'\nmoves:\n  - w t2  # mine\n  - %s\n  - 1f\n"


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_trace_has_every_annotation(terrace):
    out = terrace("replay", "-", "--trace", stdin=ANNOTATED).out
    assert "Move 1: QC w-t2!?\n" in out
    assert (
        "Move 2: JD t1-f?\n"
        "Note: Rule: 1 # of 2\n"
        "  2 € …\n"
        "Checkpoint: {score: 98, t2: [KH, QC]}\n"
        "Instead: 2. JH r-f, 3. TC r-f\n"
        "Instead: 2. JH r-f!\n"
        "    Note: 3\n"
        "    Instead: 2. JD t1-f\n"
    ) in out


def test_a_note_cannot_act_on_the_terminal(terrace):
    text = 'seed: 42\nmoves: [{move: AH f, note: "\\e[2J<b>"}]'
    assert "Note: \\x1b[2J<b>\n" in terrace("replay", "-", "--trace", stdin=text).out


def test_json_keeps_its_bare_moves_and_lists_the_annotations(terrace):
    report = terrace("replay", "-", "--format=json", stdin=ANNOTATED).json
    assert report["moves"] == ["QC w-t2", "JD t1-f"]
    _, said = report["annotations"]
    assert (said["move_number"], said["mark"], said["expect"]["score"]) == (2, "?", 98)
    assert said["variations"][0] == {"moves": ["JH r-f", "TC r-f"], "annotations": []}
    assert said["variations"][1]["annotations"][0]["note"] == "3"


def test_replay_cuts_a_record(terrace):
    result = terrace("replay", replay_path("wood-won"), "--to", 10, "-o", "cut.yaml")
    assert (result.code, result.err) == (0, "")
    assert load_record("cut.yaml").moves == recorded("wood-won").moves[:10]


def test_a_written_record_keeps_its_annotations(terrace):
    assert loaded(terrace("replay", "-", "--format=yaml", stdin=ANNOTATED).out) == loaded(ANNOTATED)


@pytest.mark.parametrize(
    ("text", "options"),
    [("seed: 42\nmoves: [x, AH f]", []), ("seed: 1\n---\nseed: 2", ["--document=1"])],
)
def test_a_file_is_not_replaced_by_a_part_of_itself_unasked(terrace, text, options):
    Path("c.yaml").write_text(text)
    for command in ("replay", "review"):
        assert terrace(command, "c.yaml", *options, "-o", "c.yaml", "--force").code != 0
        assert Path("c.yaml").read_text() == text


@pytest.mark.parametrize(
    ("keys", "is_noted"),
    [
        ("expect: {winnable: true}", True),
        ("moves: [{move: d, instead: [[{move: d, expect: {loses: [d]}}]]}]", True),
        ("moves: [{move: d, expect: {score: 1}}]", False),
    ],
)
def test_replay_says_that_it_proves_no_claim(terrace, keys, is_noted):
    result = terrace("replay", f"{{game: balcony, seed: 1, {keys}}}")
    assert (result.code, '"terrace validate"' in result.err) == (0, is_noted)


def test_a_deal_that_is_cut_at_a_checkpoint_makes_its_claims(terrace):
    text = LOST.replace("w t2 ", "{move: w t2, expect: {score: 97, wins: [JH f]}}") % "JD f"
    cut = terrace("show", "-", "--to=1", "--format=yaml", stdin=text).out
    assert loaded(cut).deal.claims == (("wins", ("JH f",)),)


def review(terrace, source, out):
    result = terrace("review", source, "--effort=quick", "--jobs=1", "-o", out, "--force")
    assert result.code == 0
    return Path(out).read_bytes()


def test_a_review_is_written_into_the_record_once(terrace):
    Path("lost.yaml").write_text(LOST % "JD f")
    first = review(terrace, "lost.yaml", "notes.yaml")
    said = load_record("notes.yaml").annotation(2)
    assert (said.mark, said.note) == (Mark.BLUNDER, None)
    assert said.review.startswith("Blunder: ")
    assert "With hindsight" in said.review
    assert [str(line[0]) for line in said.variations] == ["JH r-f"]
    assert review(terrace, "notes.yaml", "again.yaml") == first
    assert review(terrace, "notes.yaml", "notes.yaml") == first


def test_a_review_stands_beside_what_the_author_wrote(terrace):
    text = LOST % "move: JD f!?\n    note: Bold\n    instead: [[JH f]]"
    Path("lost.yaml").write_text(text)
    written = review(terrace, "lost.yaml", "lost.yaml").decode()
    assert [line for line in written.splitlines() if line in text] == text.splitlines()
    said = load_record("lost.yaml").annotation(2)
    assert said.review
    assert said._replace(review=None) == loaded(text).annotation(2)
