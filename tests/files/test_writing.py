"""What the program writes reads back as itself, and is written whole or not at all."""

import errno
import json
import os
from dataclasses import replace

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from terrace_cli.disk import write_file
from terrace_cli.files.write import deal_mapping, deal_text, record_text
from tests.files.helpers import BALCONY, REPLAYS, loaded, problems
from tests.strategies import records

DEAL = loaded(BALCONY).deal
awkward_text = st.text("ab1 \n\t#:-'\"\\|>é\xa0\x85\x1b🂡.") | st.text()


@settings(max_examples=50)
@given(records())
def test_a_recorded_game_replays_to_the_same_position(record):
    text = record_text(record)
    assert {problem.code for problem in problems(text)} <= {"no-effect"}  # of the random rules
    assert loaded(text) == record


@settings(max_examples=50)
@given(records())
def test_any_position_in_play_can_be_a_midgame_file(record):
    deal = replace(record.deal, start=record.end, midgame=bool(record.moves))
    assert loaded(deal_text(deal)).deal == deal
    assert loaded(json.dumps(deal_mapping(deal))).deal == deal


@settings(max_examples=300)
@given(awkward_text)
@example("null")
@example("Club #3")
@example("two\nlines\n")
@example("a\n---\nb")
@example("2024-01-01")
@example("a\n...\nb\n\n")
@example(" a\n\tb")
def test_free_text_is_kept_exactly(text):
    written = deal_text(replace(DEAL, title=text))
    assert loaded(written).deal.title == text
    assert yaml.safe_load(written)["title"] == text


@pytest.mark.parametrize(
    "path", [p for p in REPLAYS if p.stem.endswith("-lost")], ids=lambda p: p.stem
)
def test_the_same_game_gives_the_same_bytes(path):
    text = path.read_text("utf-8")
    assert record_text(loaded(text)) == text


def test_a_file_is_utf8_with_the_same_line_ends_everywhere(tmp_path):
    path = tmp_path / "game.yaml"
    for text in "first", "é\n":
        write_file(path, text)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == ("é\n".encode(), [path])


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "game.yaml"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(OSError, match=r"No space.*game\.yaml"):
        write_file(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_link_and_the_permissions_stay(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_file(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


def test_the_data_reaches_the_disk_before_it_replaces_the_file(tmp_path, monkeypatch):
    path, synced = tmp_path / "game.yaml", []
    path.write_text("old")
    monkeypatch.setattr(
        os, "fsync", lambda file: synced.append((os.fstat(file).st_size, path.read_text()))
    )
    write_file(path, "newer")
    assert (synced, path.read_text()) == ([(5, "old")], "newer")
