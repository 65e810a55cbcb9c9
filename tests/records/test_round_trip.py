"""Annotations read back as they were written, however the file was saved."""

import json
import re

import pytest
import yaml
from hypothesis import given, settings
from jsonschema import Draft7Validator

from terrace_cli.errors import TerraceError
from terrace_cli.files.schema.keys import file_schema
from terrace_cli.files.write import record_json, record_text
from terrace_cli.game.annotations import Annotation, Mark, line_of
from terrace_cli.game.moves import DRAW
from terrace_cli.game.record import Record
from tests.files.helpers import UNKNOWN, loaded, problems
from tests.records.trees import AWKWARD_NOTES, annotated_records

ANNOTATED = """\
midgame: true
base: A
foundations: rest
reserve: KD TC JH
tableau: [QS JD, KH]
waste: QC
moves:
  - w t2!?
  - move: JD f?
    note: |
      Rule: 1 # of 2
      2 € …
    instead:
      - [JH f, TC f]
      - - move: JH f!
          note: "3"
          instead:
            - [JD f]
    expect: {score: 98, t2: KH QC}
"""


@settings(max_examples=60)
@given(annotated_records())
def test_any_tree_reads_back_as_it_was_written(record):
    for text in record_text(record), record_json(record):
        assert loaded(text) == record


@settings(max_examples=15)
@given(annotated_records())
def test_other_programs_read_the_same_tree_and_the_schema_takes_it(record):
    data = yaml.safe_load(record_text(record))
    assert data["moves"] == json.loads(record_json(record))["moves"]
    Draft7Validator(file_schema()).validate(data)


@pytest.mark.parametrize("note", AWKWARD_NOTES)
def test_a_note_stays_text(note):
    record = loaded("seed: 1\ngame: wood\nmoves: [d, d]").with_annotation(1, Annotation(note=note))
    assert loaded(record_text(record)).annotation(1).note == note


def test_what_a_file_says():
    record = loaded(ANNOTATED)
    said = record.annotation(2)
    assert (record.annotation(1), said.mark) == (Annotation(Mark.INTERESTING), Mark.MISTAKE)
    assert said.note == "Rule: 1 # of 2\n2 € …"
    assert said.checkpoint == (("score", 98), ("t2", ("KH", "QC")))
    first, second = record.variations(2)
    assert list(map(str, first.line)) == ["QC w-t2!?", "JH r-f", "TC r-f"]
    assert (second.annotation(2).note, len(second.variations(2))) == ("3", 1)


@pytest.mark.parametrize(
    "saved",
    [
        ANNOTATED.replace("\n", "\r\n").encode("utf-8-sig"),
        ANNOTATED.replace("\n", "\r").encode("utf-16"),
        ANNOTATED.rstrip().encode("cp1252"),
        re.sub(r"(?m)^  ", "", ANNOTATED),
        re.sub(r"(?m)^  ", "      ", ANNOTATED),
        re.sub(r"(?m)^  - ", "  • ", ANNOTATED),
        re.sub(r"\b(move|note|instead|expect|score|t2):", lambda key: key[0].upper(), ANNOTATED),
        ANNOTATED.replace("JD f?", "jd F \uff1f").replace("KH QC", "k♥ q♣"),
        json.dumps(yaml.safe_load(ANNOTATED), indent="\t"),
    ],
    ids=["windows", "utf-16", "cp1252", "flush", "deep", "bullets", "capitals", "typed", "json"],
)
def test_the_way_of_saving_makes_no_difference(saved):
    assert loaded(saved) == loaded(ANNOTATED)


def test_bullets_may_follow_an_annotation_and_stay_in_a_note():
    record = loaded("seed: 42\nmoves:\n• move: AH f\n  note: |\n    So:\n    • one\n• draw\n")
    assert (len(record.moves), record.annotation(1).note) == (2, "So:\n• one")


def test_a_run_of_draws_is_annotated_after_its_last_and_replaced_from_its_first():
    text = "game: wood\nseed: 1\nmoves: [{move: draw x3!!!, note: a, instead: [[draw]]}]"
    assert loaded(text).annotations == {
        1: Annotation(variations=(line_of([DRAW]),)),
        3: Annotation(Mark.BRILLIANT, "a"),
    }


def test_a_variation_may_name_unknown_cards_which_the_game_must_then_agree_with():
    start = f"{UNKNOWN}moves:\n- move: draw! shows 5D\n  instead: [[draw 5D, draw 2D]]\n"
    record = loaded(start)
    assert loaded(record_text(record)) == record
    assert record.end == Record(record.deal, record.moves).end
    assert not problems(f"{start}- draw 2D")
    assert "turns up 2♦, not 5♠" in problems(f"{start}- draw 5S")[0].message


def test_a_record_too_large_to_be_read_is_not_written():
    record = loaded("seed: 1\ngame: wood\nmoves: [d]")
    crowded = record.with_annotation(1, Annotation(variations=(line_of([DRAW]),) * 49_900))
    with pytest.raises(TerraceError, match="100,000 values"):
        record_text(crowded)
