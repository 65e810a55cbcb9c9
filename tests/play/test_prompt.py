"""What the prompt says. `test_terminal.py` has what needs a real terminal."""

import re

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.game.cards import read_card
from terrace_cli.game.moves import FOUNDATION, Move
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.play.commands import commands_in
from terrace_cli.play.scene import Playing
from tests.play.games import ENDGAME, controller_for, recorded, replay_path, typed

SEED_42 = ("--seed", 42)


def test_the_opening_is_two_lines_and_is_said_once(sit):
    said = sit("--game", "wood", lines=["new", "new signora"])
    opening = said.partition("\n\n")[0].splitlines()
    assert [len(line) < 80 and said.count(line) for line in opening] == [1, 1]
    assert sit(ENDGAME, "--no-coach").startswith("Either red jack")


def test_a_puzzle_opens_with_its_notes(sit):
    assert load_record(ENDGAME).deal.notes in sit(ENDGAME)


def test_enter_draws(sit):
    assert "Drew 3♦." in sit(*SEED_42, lines=["1", ""])


def test_a_refusal_keeps_what_came_before_it_on_the_line(sit):
    said = sit(*SEED_42, lines=["1, d, 5 6, d", "history"])
    assert "Nothing after it was played." in said
    assert "1. JC t1-f, 2. draw\n" in said


def test_pile_names_alone_show_the_pile_and_play_nothing(sit):
    said = sit(*SEED_42, lines=["1, d x2", "waste", "reserve", "terrace", "waste 7", "history"])
    assert "> waste    3♢ [T♣]" in said
    assert said.count("> reserve  Q♢ 6♣") == 2
    assert said.count("T♣ from the waste onto J♦") == 1


def test_the_redeal_is_offered_and_the_last_pass_explained(sit):
    said = sit(*SEED_42, lines=["1, d x83", "", "d", "history", "redeal", ""])
    assert said.count("pause and press Enter. After that, each card must be played") == 2
    assert "1. JC t1-f, 2-84. draw x83\n" in said
    assert "Last pass: no draw until 3♦ is played." in said


@pytest.mark.parametrize(("seconds", "redeals"), [(0.03, 0), (0.7, 0), (2, 1)])
def test_enter_redeals_only_after_a_pause(monkeypatch, seconds, redeals):
    controller = controller_for(Record(Deal.of_seed("terrace", GAMES["terrace"], 42)))
    list(controller.run("1, d x83"))
    for press in range(1, 3 if redeals else 60):
        monkeypatch.setattr("terrace_cli.play.controller.monotonic", lambda n=press: n * seconds)
        list(controller.submit(""))
    assert controller.scene.view.redeals_used == redeals


def test_dd_draws_until_the_waste_can_be_played_and_never_redeals(sit):
    said = sit(*SEED_42, lines=["4", "dd"])
    assert "Drew 3♦ and T♣." in said
    assert "[T♣*] ← playable" in said
    said = sit(*SEED_42, lines=["4, d x82", "dd", "dd", "dd", "history"])
    assert said.rstrip().splitlines()[-3].endswith("2-84. draw x83")


@pytest.mark.parametrize("line", ["2 4 1 3", "r r r", "d d", "w3 4f d"])
def test_moves_without_commas_are_told_of_them(sit, line):
    assert f'as in "{line.replace(" ", ", ")}"' in sit(*SEED_42, lines=["4", line])


def test_take_makes_as_many_hinted_moves_as_it_is_asked(sit):
    assert "· move 5\n" in sit(*SEED_42, lines=["take 5"])
    assert sit(ENDGAME, lines=["take 500"]).count("You won!") == 1


def test_a_loss_offers_the_ways_on(sit):
    said = sit(replay_path("wood-lost"), lines=[""])
    assert "The game is lost, with" in said
    assert said.count('"undo" or "restart" goes back') == 2


def test_a_obvious_finish_is_pointed_out(sit):
    said = sit(replay_path("wood-won"), lines=["undo 3", "auto"])
    assert '"auto" finishes the game' in said
    assert "Finished the game in 3 moves." in said


def test_help_lists_what_works_here_with_the_commonest_first(sit):
    listed = re.findall(r"(?m)^[a-z]+", sit(*SEED_42, lines=["help"]).split("> ")[1])
    assert {each.name for each in commands_in(Playing)} - set(listed) == {
        "correct",
        "retry",
        "watch",
    }
    assert listed.index("undo") < listed.index("hint") < listed.index("quit") < listed.index("save")


def test_save_asks_before_it_replaces(sit, tmp_path):
    path = tmp_path / "a, #b.yaml"
    said = sit(*SEED_42, lines=["1", f"save {path}", "d", f'save "{path}"', "no"])
    assert "Not saved" in said
    assert typed(load_record(path)) == ["JC t1-f"]
    sit(*SEED_42, lines=["2", f"save {path}", "y"])
    assert typed(load_record(path)) == ["8C t2-f"]


def test_a_hint_tells_the_keys_for_its_move(sit):
    move, keys = re.search(
        r'> (.. from .*?) frees .* "(.*)"', sit(ENDGAME, lines=["hint"])
    ).groups()
    assert f"> {move}." in sit(ENDGAME, lines=[keys])


def test_the_line_that_solve_shows_wins_when_typed(sit):
    line = re.search(r"Winnable in .*\n(.*)", sit(ENDGAME, lines=["solve"]))[1]
    assert "You won!" in sit(ENDGAME, lines=[line])


def test_review_names_the_slip_and_the_way_back(sit):
    said = sit(ENDGAME, lines=["1f", "review"])
    assert "lost at move 1 of 1, J♦ from t1 to a foundation" in said
    assert '"undo 1" returns' in said


def test_ctrl_c_stops_the_solver_and_not_the_game(sit, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("terrace_cli.solver.solve.solve", interrupted)
    said = sit(*SEED_42, lines=["solve", "1"])
    assert "Stopped." in said
    assert "move 1" in said


def test_a_search_that_runs_out_of_memory_ends_and_play_goes_on(sit, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr("terrace_cli.solver.solve.solve", exhausted)
    said = sit(*SEED_42, lines=["solve", "1"])
    assert "ran out of memory" in said
    assert "move 1" in said


def test_force_beside_record_does_not_answer_for_save(sit, terrace, tmp_path):
    essay = tmp_path / "essay.txt"
    essay.write_text("mine")
    options = *SEED_42, "--record", tmp_path / "r.yaml", "--force"
    assert "Replace" in sit(*options, lines=[f"save {essay}", "n"])
    assert terrace("play", *options, stdin=f"save {essay}").code == 1
    assert essay.read_text() == "mine"
    script = f"save {tmp_path / 'game.yaml'}"
    assert [terrace("play", *options, stdin=script).code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("line", "name", "moves"),
    [
        ("d, save game #2.yaml", "game #2.yaml", 2),
        ("save y.yaml, quit", "y.yaml", 1),
        ("save y.yaml; d  # two", "y.yaml", 1),
        ("save y.yaml  # for later", "y.yaml", 1),
        ("save notes, quit", "notes", 1),
        ("save a, b.yaml", "a, b.yaml", 1),
        ("save “a, quit”, d", "a, quit", 1),
        ("save out/", "out/terrace-42.yaml", 1),
    ],
)
def test_where_the_name_of_a_save_ends(sit, tmp_path, monkeypatch, line, name, moves):
    monkeypatch.chdir(tmp_path)
    said = sit(*SEED_42, lines=["1", line, "history"])
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [tmp_path / name]
    assert len(load_record(name).moves) == moves
    assert ("1. JC t1-f" not in said) == line.endswith(", quit")


def test_a_refusal_names_no_hidden_card_where_play_goes_on(sit, terrace):
    hidden = deal(GAMES["terrace"], 42).after(Move(read_card("AH"), 3, FOUNDATION)).stock[29]
    refusal = sit(*SEED_42, lines=["ah", "draw x30 2c"]).rpartition("Drawing")[2]
    assert refusal.startswith(" does not turn up 2♣.")
    answer = terrace("play", *SEED_42, "--format=json", stdin="ah\ndraw x30 2c").json_lines[-1]
    assert answer["error"]["message"] == "drawing does not turn up 2♣"
    assert hidden.face in terrace("validate", "-", stdin="seed: 42\nmoves: ah, draw x30 2c").out


def test_stepping_goes_forward_back_and_to_a_number(terrace):
    last = len(recorded("wood-lost").moves)
    script = "\nnext\nb\n40\n-3\nend\n\nstart\nb\nzz\nq\n5\n"
    result = terrace("replay", replay_path("wood-lost"), "--step", stdin=script)
    shown = [int(number) for number in re.findall(r"· move (\d+)", result.out)]
    assert (result.code, shown) == (0, [0, 1, 2, 1, 40, 37, last, 0])
    assert result.out.count(f"from move 0 to move {last}") == 2
    assert 'Cannot read "zz"' in result.out
    assert "The game is lost" in result.out


def test_a_win_shows_its_time_the_streak_and_only_an_earned_record(sit):
    def won(reserve, *lines):
        deal = f"{{midgame: true, base: A, foundations: rest, reserve: {reserve}}}"
        return " ".join(sit(deal, lines=lines).partition("You won!")[2].split())

    first = won("KS QH JS TH", "r, r, r, r")
    assert re.search(r"Time 0:\d\d, 1 win in a row\.", first)
    assert "record" not in first
    hinted = won("KS QH", "hint", "hint", "r, take")
    assert "You had 2 hints, so it sets no record for time or moves." in hinted
    assert "2 wins in a row. A new record: your longest streak!" in hinted
    assert "your fewest moves" in won("KS QH JS", "r, r, r")


def test_a_puzzle_that_took_a_move_back_says_what_the_help_was(sit):
    said = " ".join(sit(ENDGAME, "--puzzle", lines=["1f", "r"]).split())
    assert ", once a losing move was taken back." in said


def test_an_ambiguous_move_is_answered_with_the_keys_for_each_choice(sit):
    said = sit(*SEED_42, lines=["f"])
    assert 'Say which move: "1f" for J♣ from t1 to a foundation, "2f" for 8♣' in said


def test_only_a_refusal_in_mid_line_speaks_of_the_rest(sit):
    assert "Nothing after it" not in sit(*SEED_42, lines=["1, d, 5 6"])
