"""`terrace drill`"""

import shutil

import pytest

from terrace_cli.coach.reasons.reason import ReasonCode
from terrace_cli.game.record import Record
from terrace_cli.storage.journal import Journal, Subject
from terrace_cli.storage.saves import help_with
from tests.files.helpers import UNKNOWN, loaded
from tests.play.games import ENDGAME
from tests.skill.past import lost_at_once, lost_ending, resigned, store, store_reviewed


@pytest.fixture
def drill(sit):
    return lambda *args, **keys: sit(*args, command="drill", **keys)


@pytest.fixture
def change_coach(monkeypatch):
    return lambda: monkeypatch.setattr("terrace_cli.coach.version.COACH_VERSION", "another")


def answers():
    """Return every answer on disk, whether or not it still counts."""
    entries = Journal(print).read(Subject.ANSWERS, dict)
    return [entry["answer"] for entry in entries if "answer" in entry]


def two_drills():
    store_reviewed(resigned(1), 0.5)
    store_reviewed(resigned(2), 0.4)


def seeds_set(text):
    """Return the seed of each drill that was set, as its board's heading gives it."""
    seeds = [line.split("seed ")[1].split()[0] for line in text.splitlines() if "seed " in line]
    return [int(seed.strip(",")) for seed in dict.fromkeys(seeds)]


@pytest.mark.parametrize(
    ("lines", "answer", "wait"),
    [
        (["r"], "solved", "2 days"),
        (["hint", "hint", "r"], "hinted", "1 day"),
        (["hint", "hint", "hint", "r"], "failed", "10 minutes"),
        (["1", "1", "r"], "failed", "10 minutes"),
        (["skip"], "failed", "10 minutes"),
    ],
)
def test_the_first_answer_decides_when_a_drill_comes_back(drill, lines, answer, wait):
    store(lost_ending())
    said = drill(lines=[*lines, ""])
    assert "In the game, you went wrong: J♦ from t1" in said
    assert said.partition("This drill comes back in")[2].partition(".")[0].endswith(wait)
    assert f"You solved {int(answer != 'failed')} of 1 drill." in said
    assert answers() == [answer]
    assert f"{wait}. --all sets them now." in drill().partition("No drill is due")[2]
    assert "Drill 1 of 1" in drill("--all")


def test_a_drill_comes_back_when_it_is_due(drill, move_clock):
    store(lost_ending())
    drill(lines=["skip"])
    move_clock(11 / 24 / 60)
    assert "Drill 1 of 1" in drill()


@pytest.mark.parametrize("other", ["w2, 1f, 1f", "w2, 1f"])
def test_a_position_is_one_drill_however_many_games_reached_it(drill, other):
    store(lost_ending())
    store(loaded(ENDGAME.read_text() + f"moves: [{other}]"))
    assert "Drill 1 of 1" in drill(lines=["r"])
    assert "No drill is due" in drill()


@pytest.mark.parametrize("years", [10, -10])
def test_an_answer_under_a_wrong_clock_buries_no_drill(drill, move_clock, years):
    store(lost_ending())
    move_clock(365 * years)
    drill(lines=["r"])
    move_clock(0)
    assert "This drill comes back in 10 minutes" in drill(lines=["skip"])
    assert "the next is in 10 minutes" in drill()


@pytest.mark.parametrize("before", [[], ["skip", ""], ["aside", ""]])
def test_enter_answers_no_drill(drill, before):
    two_drills()
    said = drill(lines=[*before, "", "", ""])
    assert len(answers()) == bool(before)
    assert f"Drill {1 + bool(before)} of 2" in said


@pytest.mark.parametrize("slip", ["1", "skip", "aside", "1, aside", "r"])
def test_undo_takes_an_answer_back(drill, slip):
    store(lost_ending())
    assert "taken back, and does not count" in drill(lines=[slip, "undo"])
    said = drill(lines=[slip, "undo", "r", ""])
    assert "This drill comes back in 2 days" in said and "You solved 1 of 1" in said


def test_undo_leaves_earlier_answers_and_hints_alone(drill):
    store(lost_ending())
    assert "This drill comes back in 1 day" in drill(lines=["hint", "1", "undo", "r"])
    assert "no answer to take back" in drill("--all", lines=["undo", "skip", "undo"])
    assert "the next is in 1 day" in drill()


def test_a_drill_that_is_set_aside_is_never_set_again(drill, move_clock):
    two_drills()
    assert "will not be set again" in drill(lines=["aside"])
    move_clock(1000)
    assert seeds_set(drill("--all", lines=["skip", "aside", ""])) == [2]
    assert "You have set every drill aside" in drill("--all")


def test_drills_are_begun_afresh_after_a_question_and_their_answers_stay(terrace, drill):
    two_drills()
    drill(lines=["aside", "", "skip"])
    assert "give --force" in terrace("drill", "--reset").err
    assert "Begin your drills afresh?" in drill("--reset", lines=["n"], code=1)
    assert "--reset cannot be given with" in drill("--reset", "--game=wood", code=2)
    assert "No drill is due" in drill()
    assert "Every drill is new again" in drill("--reset", lines=["y"])
    assert "Drill 1 of 2" in drill()
    assert answers() == ["set-aside", "failed"]


def test_a_drill_goes_on_while_the_mistake_can_still_be_made(drill):
    store(lost_at_once())
    assert "is sound, but the mistake can still be made" in drill(lines=["w2"])
    assert answers() == []
    assert "Yes, J♥ from the reserve to a foundation is sound" in drill(lines=["w2", "r"])
    assert answers() == ["solved"]


def test_hints_come_by_degrees_and_never_peek(drill):
    store(lost_ending())
    said = drill(lines=["hint", "hint", "hint", "hint --peek", "solve"])
    idea, card, move = said.split('Another "hint" says more.')
    assert "The card to move is" in card and 'Type "r".' in move
    assert "J♥ from" in move and "J♥ from" not in idea + card
    assert "Hint takes nothing after it" in move and '"solve" does not work here' in move


def test_why_refutes_a_wrong_try_and_afterwards_the_game_s_move(drill):
    store(lost_ending())
    assert "1 of " in drill(lines=["1", "why"]).partition('"why" shows')[2]
    assert "J♦ from t1" in drill("--all", lines=["r", "why"]).partition("This drill comes back")[2]


def test_drills_come_costliest_first_by_game_or_by_kind(drill):
    store_reviewed(resigned(1), 0.3)
    name = store_reviewed(resigned(2), 0.5, code=ReasonCode.POOR_BASE).name
    store_reviewed(resigned(3, "wood"), 0.4)
    store_reviewed(resigned(4), 0.6)

    def order(*options):
        return seeds_set(drill("--all", *options, lines=["skip", "next"] * 4))

    assert order() == [4, 2, 3, 1]
    assert order("--count=2") == [4, 2]
    assert order("--game=balcony") == [4, 2, 1]
    assert order("--kind=buried-card") == [4, 3, 1]
    assert order(name) == [2]
    assert "no mistake of the kind deep-waste" in drill("--kind=deep-waste")
    assert 'no saved game is called "nothing"' in drill("nothing", code=1)


def test_an_unfinished_game_is_refused_by_name(terrace, sit, drill):
    sit("--seed=1", lines=["1"])
    (saved,) = terrace("saves", "--format=json").json
    assert "is not a game that you played to its end" in drill(saved["name"], code=1)


def test_a_drill_from_real_cards_takes_a_draw_without_asking_for_the_card(drill):
    record = loaded(UNKNOWN + "moves: [draw 9C]")
    store_reviewed(record, 0.5)
    assert "draw " in drill(lines=["d"]).partition("Drill 1 of 1")[2]
    assert len(answers()) == 1


def test_drills_leave_the_statistics_and_the_saves_as_they_were(terrace, drill):
    store(lost_ending())
    before = terrace("saves"), terrace("stats")
    assert "You solved 0 of 1" in drill(lines=["1", "why", "return", "hint", "r", ""])
    assert (terrace("saves"), terrace("stats")) == before
    assert not help_with(lost_ending().deal)


def test_piped_answers_are_not_stored(terrace):
    store(lost_ending())
    assert "You solved 1 of 1 drill." in terrace("drill", stdin="r\nnext\n").out
    assert answers() == []


def test_with_no_mistake_on_record_it_sets_puzzles_that_do_not_count(terrace, drill, monkeypatch):
    monkeypatch.setattr("terrace_cli.picks.deal_filter.random_seed", lambda: 1)
    said = drill("--game=balcony", lines=["take", "resign"])
    assert "so here is an easy puzzle" in said and "Find the way to win" in said
    assert terrace("stats", "--format=json").json == terrace("saves", "--format=json").json == []


def test_with_no_mistake_and_no_puzzle_it_says_how_to_get_drills(drill, monkeypatch):
    monkeypatch.setattr("terrace_cli.picks.deal_filter.random_seed", lambda: 79095)
    assert "Finish a game of it" in drill("--game=generals-patience")


def test_progress_outlasts_a_change_of_coach_and_a_refuted_mistake_is_dropped(drill, change_coach):
    store(lost_ending())
    drill(lines=["r"])
    store_reviewed(Record(lost_ending().deal, lost_ending().moves[:1]), 0.9)  # a sound move
    change_coach()
    assert "No drill is due" in drill()
    assert "Drill 1 of 1" in drill("--all")


def test_few_games_are_reviewed_before_the_first_drill(drill, home, change_coach):
    for top in "23456":
        store(loaded(ENDGAME.read_text() + f"rules: {{redeals: {top}}}\nmoves: [1f]"))
    said = drill()
    assert "Reviewing 3 of 5 games" in said and "Drill 1 of 3" in said
    assert "Drill 1 of 5" in drill()
    shutil.rmtree(home / "cache")
    assert "Drill 1 of 5" in drill()
    change_coach()
    assert "Drill 1 of 3" in drill()
    assert "Drill 1 of 5" in drill()


def test_a_damaged_answer_is_named_and_left_in_place_and_costs_no_other(drill, home):
    two_drills()
    drill(lines=["aside", "", "skip"])
    (file,) = home.glob("journal/answers.*")
    file.write_bytes(damaged := file.read_bytes().replace(b"failed", b"faxled"))
    said = drill(lines=["skip"])
    assert f"Passed over {file}: 1 line" in said and seeds_set(said) == [2]
    assert file.read_bytes() == damaged


def test_an_answer_that_cannot_be_saved_is_reported_and_drills_go_on(drill, terrace, read_only):
    store(lost_ending())
    with read_only():
        assert terrace("drill", stdin="r\nnext\n").out.endswith("You solved 1 of 1 drill.\n")
        said = drill(lines=["r", ""])
    assert "The answer could not be saved" in said and "You solved 1 of 1" in said


def test_two_terminals_and_a_kill_lose_no_answer(start):
    store(lost_ending())
    one, other = start("drill"), start("drill")
    one.enter("1", expect="costs 100 points")
    one.child.kill(9)
    other.enter("r", expect="This drill comes back in")
    other.child.kill(9)
    assert answers() == ["failed", "solved"]
