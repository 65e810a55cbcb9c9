"""Where output goes: nothing that was there is lost, and no display option touches a file."""

import json
import os
import subprocess

import pytest

from terrace_cli.files.load import load_record
from tests.files.helpers import loaded

TITLED = "title: Пасьянс ♥ · —\ngame: balcony\nseed: 6\n"


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdout")
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "log"])
@pytest.mark.parametrize(
    "line",
    [
        "play --seed 42 --force --record",
        "solve --game balcony --seed 6 --force -o",
        "generate --seed 42 --force -o",
        "survey --game balcony --seeds 1 --jobs 1 -o",
    ],
)
def test_a_log_that_the_shell_adds_to_is_kept(terrace_argv, tmp_path, line, name):
    log = tmp_path / "log"
    log.write_text("before\n")
    with log.open("a") as stdout:
        command = [*terrace_argv, *line.split(), name]
        subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, stdout=stdout, check=True)
    assert log.read_text().startswith("before\n")
    assert "format: 1" in log.read_text() or '"seed": 1' in log.read_text()


def test_a_file_on_standard_output_is_utf8_in_any_console(terrace_argv):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    command = [*terrace_argv, "solve", "-", "-o", "-", "--ascii"]
    written = subprocess.check_output(command, input=TITLED.encode(), env=environment)
    assert written.startswith("format: 1\ngame: balcony\ntitle: Пасьянс ♥ · —\n".encode())


def test_display_options_do_not_touch_json(terrace):
    line = "hint", "--seed=42", "--format=json"
    assert terrace(*line, "--ascii", "--plain", "--color=always") == terrace(*line)


@pytest.mark.parametrize("text", ["山\u3000川", "👨\u200d👩\u200d👧"])
def test_a_title_is_written_and_shown_as_it_is(terrace, text):
    game = f"title: {text}\ngame: balcony\nseed: 6"
    assert text in terrace("replay", "-", stdin=game).out
    assert text in terrace("solve", "-", "-o", "-", stdin=game).out


@pytest.mark.parametrize("line", ["a:\tb", "-\tb", "b\t", "\t# b", "moves:\n \u2013 b"])
def test_notes_are_read_as_they_are(line):
    block = f"first\n{line}\n".replace("\n", "\n  ")
    assert loaded(f"seed: 1\nnotes: |\n  {block}").deal.notes == f"first\n{line}\n"


@pytest.mark.parametrize(
    "line", ["solve --game balcony --seed 6", "generate --game wood --rule draw=2 --seed 7"]
)
def test_a_file_named_json_is_json_and_holds_the_same_game(terrace, tmp_path, line):
    as_json, as_yaml = tmp_path / "game.json", tmp_path / "game.yaml"
    for path in as_json, as_yaml:
        assert terrace(*line.split(), "-o", path).code == 0
    assert json.loads(as_json.read_bytes())["format"] == 1
    assert load_record(as_json) == load_record(as_yaml)
    # A release wrote YAML under such a name.
    assert load_record(as_yaml.replace(tmp_path / "old.json")) == load_record(as_json)


def test_games_recorded_or_saved_as_json_are_a_line_of_json_each(terrace, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = "draw\nsave first.json\nnew 43\ndraw\n"
    options = "--game", "balcony", "--seed", 42, "--record", "all.json"
    assert terrace("play", *options, stdin=lines).code == 0
    first, second = (tmp_path / "all.json").read_text().splitlines(keepends=True)
    assert (json.loads(second)["seed"], json.loads(second)["moves"]) == (43, ["draw"])
    assert (tmp_path / "first.json").read_text() == first
    assert terrace("validate", "all.json").out == "Checked 2 deals in 1 file: no problems.\n"


def test_generate_has_two_names_for_yaml(terrace):
    by_default = terrace("generate", "--seed", 1)
    assert by_default.out.startswith("format: 1\n")
    for name in "yaml", "text":
        assert terrace("generate", "--seed", 1, "--format", name) == by_default


@pytest.mark.parametrize("command", ["show", "replay"])
def test_playing_the_json_of_a_position_says_how_to_write_a_deal_file(terrace, command):
    printed = terrace(command, "{seed: 42}", "--format", "json").out
    result = terrace("solve" if command == "replay" else "play", printed.strip())
    assert (result.code, "terrace show" in result.err) == (1, True), result.err


@pytest.mark.parametrize("rule", ["draw", "strict-redeal"])
def test_a_survey_stored_before_a_rule_was_added_is_still_used(terrace, tmp_path, rule):
    path = tmp_path / "survey.jsonl"
    line = "survey", "--game", "balcony", "--seeds", "1-2", "--jobs", 1, "-o", path
    first = terrace(*line, "--format", "csv")
    rows = list(map(json.loads, path.read_text().splitlines()))
    for row in rows:
        del row["rules"][rule]
    path.write_text(older := "".join(f"{json.dumps(row)}\n" for row in rows))
    assert terrace(*line, "--format", "csv")[:2] == first[:2]
    assert path.read_text() == older
