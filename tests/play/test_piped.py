import json
import signal
import subprocess
import sys

import pytest

from terrace_cli.files.load import load_record
from tests.play.games import ENDGAME, recorded, typed

SEED_42 = ("play", "--seed", 42)


@pytest.fixture
def record(tmp_path):
    return tmp_path / "game.yaml"


def test_a_script_prints_each_board(terrace, snapshot, home):
    script = "\ufeff# the base\r\n1\r\n\r\nd, d  # two draws\nw 7\nundo 2\nredo\nwaste\nhistory\n"
    result = terrace(*SEED_42, "--ascii", stdin=script)
    assert (result.code, result.err) == (0, "")
    assert result.out == snapshot
    assert not list(home.iterdir())


def test_the_first_refusal_ends_a_script_and_earlier_moves_are_recorded(terrace, record):
    result = terrace(*SEED_42, "--record", record, stdin="1\n\n# note\nd, 5 6, d\nd\n")
    assert result.code == 1
    assert "line 4: 5♦ cannot go on 7♥" in result.err
    assert typed(load_record(record)) == ["JC t1-f", "draw"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hnit", 'did you mean "hint"?'),
        ("undo", "no move to undo"),
        ("undo -1", "takes a number"),
        ("redo 2", "no move to redo"),
        ("quit now", "takes nothing after it"),
        ("new 1x", "takes a seed"),
        ("new wod 3", 'did you mean "wood"?'),
        ("hint me", "takes only"),
        ("save", "name of a file"),
        ("save a\0b", "name of a file"),
        ("save no/such/folder.yaml", "cannot write"),
        ("\x1b[2J", r'cannot read "\x1b[2J"'),
        (b"\xff\xfe", "cannot read"),
        ("ah\n".encode("utf-16"), "UTF-16"),
        pytest.param("d" * 1_000_001, "limit of 1,000,000 characters", id="endless"),
    ],
)
def test_a_bad_line_gets_its_cause(terrace, line, message):
    result = terrace(*SEED_42, stdin=line)
    assert result.code == 1
    assert "line 1: " in result.err
    assert message in result.err


@pytest.mark.parametrize("name", ["terrace-won", "terrace-lost", "balcony-lost", "wood-lost"])
@pytest.mark.slow
def test_the_end_is_announced_and_the_record_validates(terrace, record, snapshot, name):
    game = recorded(name)
    options = ("--game", game.deal.game, "--seed", game.deal.seed, "--record", record)
    result = terrace("play", *options, stdin="\n".join(typed(game)))
    assert result.out.strip().split("\n\n")[-1] == snapshot
    assert load_record(record).moves == game.moves
    assert terrace("validate", record, "--strict").code == 0


def test_a_record_holds_no_undone_move_and_every_game_played(terrace, record):
    terrace(*SEED_42, "--record", record, stdin="1, d, d, undo\nnew 7\nnew 8\n2\nquit\nd\n")
    assert [
        game["played"] for game in terrace("replay", record, "--format", "json").json_lines
    ] == [2, 1]


@pytest.mark.parametrize("by_command", [False, True])
def test_a_file_is_replaced_only_by_force(terrace, record, by_command):
    record.write_text("mine")
    options, script = ((), f"save {record}") if by_command else (("--record", record), "")
    assert terrace(*SEED_42, *options, stdin=script).code == 1
    assert record.read_text() == "mine"
    assert terrace(*SEED_42, *options, "--force", stdin=script).code == 0
    assert load_record(record).deal.seed == 42


def test_a_record_that_cannot_be_written_fails_before_play(terrace, tmp_path):
    result = terrace(*SEED_42, "--record", tmp_path / "missing" / "game.yaml", stdin="1\n")
    assert (result.code, result.out) == (1, "")
    assert "game.yaml" in result.err


@pytest.mark.parametrize(
    "options",
    [
        (ENDGAME, "--seed", 1),
        (ENDGAME, "--resume"),
        (ENDGAME, "--winnable"),
        ("--resume", "--seed", 1),
        ("--resume", "--to", 1),
        ("--document", 1),
        (ENDGAME, "--link"),
        ("--resume", "--winnable"),
        ("--record", "-"),
    ],
)
def test_options_that_clash_are_a_wrong_command_line(terrace, options):
    assert terrace("play", *options).code == 2


def test_a_deal_can_come_from_standard_input(terrace):
    assert "seed 5" in terrace("play", "-", stdin="seed: 5\n").out


def test_an_output_without_suit_symbols_gets_letters(terrace):
    result = terrace(*SEED_42, stdin="1\nmoves\nhelp\nrules\nreserve\n", encoding="ascii")
    assert (result.code, "\\" in result.out) == (0, False)
    assert "7H from t6 onto 8C" in result.out


def test_winnable_passes_over_a_deal_that_cannot_be_won(terrace):
    balcony = ("--game", "balcony", "--seed")
    assert terrace("solve", *balcony, 3, "--format", "json").json["verdict"] == "unwinnable"
    result = terrace("play", *balcony, 3, "--winnable")
    seed = int(result.out.split("seed ")[1].split()[0])
    assert seed > 3
    assert terrace("solve", *balcony, seed, "--format", "json").json["verdict"] == "winnable"


def test_winnable_gives_up_on_hopeless_rules(terrace):
    rules = ("--rule", "reserve=40", "--rule", "decks=1")
    result = terrace("play", "--game", "wood", *rules, "--seed", 1, "--winnable")
    assert (result.code, result.out) == (1, "")
    assert "no winnable deal" in result.err


def test_json_answers_every_line_and_plays_on_after_a_refusal(terrace):
    script = "f\n1\n\n# note\n5 6\n???\nhelp\nd\nundo\n"
    result = terrace(*SEED_42, "--format", "json", stdin=script)
    answers = result.json_lines
    codes = [answer["error"] and answer["error"]["code"] for answer in answers]
    refusals = ["illegal-move", "bad-move", "bad-move"]
    assert (result.code, codes) == (0, [None, "ambiguous-move", *[None] * 3, *refusals, None, None])
    assert [answer["position"]["stock_size"] for answer in answers] == [89, 89, *[83] * 6, 82, 83]
    assert answers[-1] == answers[2]
    assert all(answer["position"]["stock"] is None for answer in answers)


def test_json_names_each_deal_once(terrace):
    options = "--game=wood", "--rule=draw=2", "--seed=7", "--format=json"
    first, drawn, new = terrace("play", *options, stdin="d\nnew 8, d").json_lines
    rules = terrace("rules", "wood", "--format=json").json["rules"] | {"draw": 2}
    assert (first["game"], first["rules"], first["seed"]) == ("wood", rules, 7)
    assert (new["game"], new["rules"], new["seed"]) == ("wood", rules, 8)
    assert drawn.keys() == {"position", "error"}


@pytest.mark.parametrize("flags", ["", "--all", "--peek"])
def test_json_answers_a_hint_as_the_command_does(terrace, flags):
    options = "--game=balcony", "--seed=6", "--format=json"
    first, answer = terrace("play", *options, stdin=f"hint {flags}").json_lines
    expected = terrace("hint", *options, *flags.split()).json
    assert answer == {"position": first["position"], "error": None, "hint": expected}


def start_program(terrace_argv, *options):
    argv = [*terrace_argv, "play", "--format", "json", *map(str, options)]
    return subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def send(program, line):
    print(line, file=program.stdin, flush=True)
    return json.loads(program.stdout.readline())


def test_a_program_plays_a_whole_game_through_real_pipes(terrace_argv, record):
    def rank(move):
        return move not in ("draw", "redeal"), not move.endswith("-f"), " w-" not in move

    with start_program(terrace_argv, "--seed", 42, "--record", record) as program:
        position, stocks = json.loads(program.stdout.readline())["position"], set()
        for _ in range(1000):
            if position["status"] != "playing":
                break
            answer = send(program, min(position["legal"], key=rank))
            assert answer["error"] is None
            position = answer["position"]
            stocks.add((position["redeals_used"], position["stock"] is None))
    assert (program.returncode, position["status"]) == (0, "lost")
    assert stocks == {(0, True), (1, False)}
    assert load_record(record).end.as_dict().items() <= position.items()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without a signal")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_the_record_is_written_when_a_signal_ends_the_run(terrace_argv, record, name):
    with start_program(terrace_argv, "--seed", 42, "--record", record) as program:
        program.stdout.readline()
        send(program, "1")
        program.send_signal(getattr(signal, name))
        assert program.wait() == 128 + getattr(signal, name)
    assert typed(load_record(record)) == ["JC t1-f"]


def test_a_record_is_written_move_by_move(terrace_argv, record):
    with start_program(terrace_argv, "--seed", 42, "--record", record) as program:
        program.stdout.readline()
        send(program, "1, d")
        program.kill()
    assert typed(load_record(record)) == ["JC t1-f", "draw"]


def test_a_record_keeps_what_its_deal_expects(terrace, record):
    record.write_text("seed: 42\nexpect: {winnable: true}\n")
    assert terrace("play", record, "--record", record, "--force", stdin="ah").code == 0
    assert record.read_text() == "seed: 42\nexpect: {winnable: true}\nmoves:\n  - AH t4-f\n"


def test_a_record_never_grows_past_what_can_be_read(terrace, record, monkeypatch):
    monkeypatch.setattr("terrace_cli.play.modes.playing.MAX_MOVES", 3)
    result = terrace(*SEED_42, "--record", record, stdin="1, d, d, d")
    assert (result.code, len(load_record(record).moves)) == (1, 3)
    assert "at most 3 moves" in result.err
    assert terrace(*SEED_42, stdin="1, d, d, d").code == 0

    monkeypatch.setattr("terrace_cli.files.write_moves.MAX_MOVES", 3)
    assert "at most 3 moves" in terrace(*SEED_42, stdin=f"1, d x3, save {record}2").err
    monkeypatch.setattr("terrace_cli.play.saving.recorder.MAX_BYTES", (2 << 20) + 100)
    result = terrace(*SEED_42, "--record", record, "--force", stdin="1, new, 1, new")
    assert "the record is full" in result.err


def test_a_game_is_lost_however_many_ways_its_tableau_can_be_rearranged(terrace, record):
    changes = "piles=16", "reserve=40", "spaces=auto-waste", "foundations=suit"
    options = "--game=wood", "--seed=164", *(f"--rule={change}" for change in changes)
    assert "lost" in terrace("solve", *options, "--player=fair", "-o", record).out
    assert "status: lost" in record.read_text()
    assert terrace("replay", record, "--format=json").json["position"]["status"] == "lost"
