"""Making annotations at the prompt, and going through them on the analysis board."""

import re
from random import Random

import pytest
from hypothesis import given, settings

from terrace_cli.files.load import load_record
from terrace_cli.files.write import record_text
from terrace_cli.game.annotations import MAX_VARIATION_DEPTH, Annotation, Mark, line_of, moves_of
from terrace_cli.game.annotations.edits import line_along, with_line
from terrace_cli.game.record import Record
from terrace_cli.play.session import Session
from tests.files.helpers import UNKNOWN, loaded
from tests.play.games import ENDGAME
from tests.records.test_round_trip import ANNOTATED
from tests.records.trees import annotated_records


@pytest.fixture
def saved(terrace, tmp_path):
    """Types lines into a command, and gives what it said and the record that `save` then writes."""

    def run(*args, lines):
        path = tmp_path / "saved.yaml"
        result = terrace(*args, stdin="\n".join([*lines, f"save {path}"]))
        assert result.code == 0, result.err
        return result.out, load_record(path)

    return run


@pytest.fixture
def annotated(tmp_path):
    path = tmp_path / "annotated.yaml"
    path.write_text(ANNOTATED, encoding="utf-8")
    return path


def texts(line):
    return list(map(str, line))


def test_a_note_takes_the_rest_of_its_line_and_adds_to_the_last(saved):
    lines = ["w2, note ?! Slow; see #3, or: undo", "NOTE More", "r!", "r", "note x", "note -"]
    _, record = saved("play", ENDGAME, lines=lines)
    assert record.annotations == {
        1: Annotation(Mark.DUBIOUS, "Slow; see #3, or: undo\nMore"),
        2: Annotation(Mark.GOOD),
    }


@pytest.mark.parametrize(("line", "cause"), [("note a", "none has been made"), ("r, note", "text")])
def test_a_note_needs_a_move_and_a_text(terrace, line, cause):
    result = terrace("play", ENDGAME, stdin=line)
    assert (result.code, cause in result.err) == (1, True)


def test_annotations_outlive_undo_and_redo(saved, annotated):
    assert saved("play", annotated, lines=["restart", "redo", "1f"])[1] == loaded(ANNOTATED)


def test_an_annotated_move_that_is_replaced_becomes_a_variation(saved):
    _, record = saved("play", ENDGAME, lines=["w2", "note a", "r", "undo 2", "r"])
    (variation,) = record.variations(1)
    assert (texts(variation.line), variation.annotation(1).note) == (["QC w-t2"], "a")


@settings(max_examples=25)
@given(annotated_records())
def test_no_note_is_lost_by_playing_another_move_and_then_the_first_again(record):
    game = Session(record)
    game.undo(len(record.moves))
    for move in record.deal.start.legal[:2]:
        game.make(move)
        game.undo()
    if record.moves and record.annotation(1).note and not record.annotation(1).variations:
        game.make(record.moves[0])
        assert game.last_annotation.note == record.annotation(1).note
    assert loaded(record_text(game.record)) == game.record


def test_a_corrected_card_keeps_the_notes_and_leaves_a_file_that_reads(saved, tmp_path):
    path = tmp_path / "followed.yaml"
    entry = "{move: draw 5D, note: a, instead: [[draw 5D, draw 2D]], expect: {waste: 5D}}"
    path.write_text(f"{UNKNOWN}moves: [{entry}]")
    assert saved("play", path, lines=["correct 5d 2d"])[1].annotation(1).note == "a"


def test_the_board_shows_notes_and_enters_and_leaves_variations(saved, annotated):
    lines = ["2", "variation 3", "v 2", "variation", "return", "return", "v", "next", "0"]
    said, record = saved("replay", annotated, "--step", lines=lines)
    assert re.findall(r"(?m)^Move (.*?): (..)", said) == [
        ("2 of 2, marked ?", "J♦"),
        ("2 of 2, marked !", "J♥"),
        ("2 of 2", "J♦"),
        ("2 of 2, marked !", "J♥"),
        ("2 of 2, marked ?", "J♦"),
        ("2 of 3", "J♥"),
        ("3 of 3", "T♣"),
    ]
    assert "Note: Rule: 1 # of 2\n  2 € …\nCheckpoint: {score: 98, t2: [KH, QC]}\nInstead" in said
    assert "This move has 2 variations" in said
    assert record == loaded(ANNOTATED)


def test_save_on_the_board_keeps_the_lines_that_were_tried(saved, annotated):
    lines = ["r!", "note Safe", "r", "back", "w2", "return", "2", "v", "end", "1f", "note On"]
    _, record = saved("replay", annotated, "--step", lines=lines)
    assert record.moves == loaded(ANNOTATED).moves
    (tried,) = record.variations(1)
    assert (texts(tried.line), tried.annotation(1).note) == (["JH r-f!", "TC r-f"], "Safe")
    assert texts(tried.variations(2)[0].line) == ["JH r-f!", "QC w-t2"]
    assert record.variations(2)[0].annotation(4).note == "On"


def test_lines_tried_past_the_limit_of_nesting_are_all_kept():
    deal, random = loaded("game: wood\nseed: 3").deal, Random(1)
    tree, moves, lines = (), [], []
    while len(lines) < 2 * MAX_VARIATION_DEPTH + 6:
        legal = Record(deal, tuple(moves)).end.legal
        choices = random.sample(legal, min(len(legal), 2))
        for move in choices:
            tree, route = with_line(tree, (*moves, move))
            lines += [((*moves, move), route)] * (len(choices) - 1)
        moves.append(choices[-1])
    assert all(moves_of(line_along(tree, way))[: len(line)] == line for line, way in lines)
    assert loaded(record_text(Record.of_line(deal, tree))).line == tree != line_of(moves)


def test_solve_keeps_the_annotations_of_the_moves_that_it_goes_on_from(terrace):
    start = f"{{deal: '{ENDGAME}', moves: [{{move: r!, note: a}}]}}"
    result = terrace("solve", start, "-o", "-")
    assert loaded(result.out).annotations == {1: Annotation(Mark.GOOD, "a")}


def test_a_refused_line_of_json_play_says_how_many_moves_it_made(terrace):
    lines = "draw, KS f, draw\ndraw x2, undo, draw, x\n"
    _, *answers = terrace(
        "play", "--game=wood", "--seed=1", "--format=json", stdin=lines
    ).json_lines
    assert [answer["moves_made"] for answer in answers] == [1, 3]
