"""What other commands, and a file manager, may do to a saved game."""

import shutil
from pathlib import Path

import pytest

from tests.play.games import ENDGAME, LOSE


@pytest.fixture
def save(sit, terrace):
    sit(ENDGAME, "--no-puzzle", lines=[LOSE])
    (listed,) = terrace("saves", "--format=json").json
    return listed["name"], Path(listed["file"])


def test_no_command_writes_over_a_save(save, sit, terrace):
    name, path = save
    before = path.read_bytes()
    for command in ("replay", "review", "show"):
        assert "is a saved game" in terrace(command, name, "-o", path, "--force").err
    assert "is a saved game" in sit("--seed", 1, lines=[f"save {path}"])
    assert path.read_bytes() == before


def test_a_deleted_game_takes_its_copies_with_it(save, terrace):
    name, path = save
    shutil.copy(path, path.with_stem(f"{path.stem} (copy)"))
    terrace("saves", "--delete", name)
    assert terrace("saves", "--format=json").json == []
    assert terrace("stats", "--format=json").json[0]["played"] == 1


@pytest.mark.parametrize("command", [["replay"], ["saves", "--delete"]])
def test_the_name_of_a_damaged_save_leads_to_its_file(save, terrace, command):
    name, path = save
    path.write_bytes(path.read_bytes().replace(b'"lost"', b'"lust"'))
    assert path.name in terrace(*command, name).err
