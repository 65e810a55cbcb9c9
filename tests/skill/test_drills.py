"""`terrace drill`"""

import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest

from terrace_cli.coach.reasons.reason import ReasonCode
from terrace_cli.course.schedule import Answer, next_due
from terrace_cli.game.record import Record
from terrace_cli.show.play.drills import wait_text
from terrace_cli.storage.database import database_file
from terrace_cli.storage.drills import read_schedule, record_answer
from tests.files.helpers import UNKNOWN, loaded
from tests.play.games import ENDGAME
from tests.skill.past import lost_at_once, lost_ending, resigned, sql, store, store_reviewed

NOW = datetime(2026, 1, 1, tzinfo=UTC)


@pytest.fixture
def drill(sit):
    return lambda *args, **keys: sit(*args, command="drill", **keys)


def answers():
    read_schedule()  # makes the table
    return [answer for (answer,) in sql("SELECT answer FROM drill_answers ORDER BY rowid")]


def seeds_set(text):
    """Return the seed of each drill that was set, as its board's heading gives it."""
    seeds = [line.split("seed ")[1].split()[0] for line in text.splitlines() if "seed " in line]
    return [int(seed.strip(",")) for seed in dict.fromkeys(seeds)]


@pytest.mark.parametrize(
    ("lines", "answer", "wait"),
    [
        (["r"], "solved", "days"),
        (["hint", "hint", "r"], "hinted", "15 minutes"),
        (["hint", "hint", "hint", "r"], "failed", "10 minutes"),
        (["1", "1", "r"], "failed", "10 minutes"),
        (["skip"], "failed", "10 minutes"),
    ],
)
def test_the_first_answer_decides_when_a_drill_comes_back(drill, lines, answer, wait):
    store(lost_ending())
    said = drill(lines=[*lines, ""])
    assert "In the game, JD t1-f" in said
    assert said.partition("It comes back in")[2].partition(".")[0].endswith(wait)
    assert f"You solved {int(answer != 'failed')} of 1 drill." in said
    assert answers() == [answer]
    assert f"{wait}. --all sets them now." in drill().partition("No drill is due")[2]
    assert "Drill 1 of 1" in drill("--all")


def test_a_drill_comes_back_when_it_is_due(drill):
    store(lost_ending())
    drill(lines=["skip"])
    sql("UPDATE drill_answers SET due = ?", NOW.isoformat())
    assert "Drill 1 of 1" in drill()


def test_a_drill_goes_on_while_the_mistake_can_still_be_made(drill):
    store(lost_at_once())
    assert "is sound, but the mistake can still be made" in drill(lines=["w2"])
    assert answers() == []
    assert "Yes, JH r-f is sound" in drill(lines=["w2", "r"])
    assert answers() == ["solved"]


def test_hints_come_by_degrees_and_never_peek(drill):
    store(lost_ending())
    said = drill(lines=["hint", "hint", "hint", "hint --peek", "solve"])
    idea, card, move = said.split('Another "hint" says more.')
    assert "The card to move is" in card and 'Type "r".' in move
    assert "JH r-f" in move and "JH r-f" not in idea + card
    assert "Hint takes nothing after it" in move and '"solve" does not work here' in move


def test_why_refutes_a_wrong_try_and_afterwards_the_game_s_move(drill):
    store(lost_ending())
    assert "1 of " in drill(lines=["1", "why"]).partition('"why" shows')[2]
    assert "JD t1-f" in drill("--all", lines=["r", "why"]).partition("It comes back")[2]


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
    assert sql("SELECT * FROM helped_deals") == []


def test_piped_answers_are_not_stored(terrace):
    store(lost_ending())
    assert "You solved 1 of 1 drill." in terrace("drill", stdin="r\nnext\n").out
    assert answers() == []


def test_with_no_mistake_on_record_it_sets_puzzles_that_do_not_count(terrace, drill, monkeypatch):
    monkeypatch.setattr("terrace_cli.picks.deal_filter.random_seed", lambda: 1)
    said = drill("--game=balcony", lines=["take", "resign"])
    assert "so here is a puzzle" in said and "Find the way to win" in said
    assert terrace("stats", "--format=json").json == terrace("saves", "--format=json").json == []


def test_progress_outlasts_a_change_of_coach_and_a_refuted_mistake_is_dropped(drill):
    store(lost_ending())
    drill(lines=["r"])
    store_reviewed(Record(lost_ending().deal, lost_ending().moves[:1]), 0.9)  # a sound move
    sql("UPDATE reviews SET coach = 'another'")
    assert "No drill is due" in drill()
    assert "Drill 1 of 1" in drill("--all")


def test_few_games_are_reviewed_before_the_first_drill(drill):
    for moves in "1f", "w2, 1f", "1f, 1f", "w2, 1f, 1f", "1f, w2":
        store(loaded(ENDGAME.read_text() + f"moves: [{moves}]"))
    said = drill()
    assert "Reviewing 3 of 5 games" in said and "Drill 1 of 3" in said
    assert "Drill 1 of 5" in drill()
    sql("UPDATE reviews SET coach = 'another'")
    assert "Drill 1 of 3" in drill()
    assert "Drill 1 of 5" in drill()


def test_a_damaged_review_is_made_again(drill):
    store(lost_ending())
    drill()
    first = drill()
    sql("UPDATE reviews SET data = x'00' WHERE part = 'analysis normal'")
    assert drill() == first and "Drill 1 of 1" in first
    assert sql("SELECT * FROM reviews WHERE length(data) = 1") == []


@pytest.mark.parametrize("change", ["due = 'soon'", "answer = 7", "answered_at = NULL"])
def test_damaged_progress_is_named_and_left_in_place(drill, change):
    store(lost_ending())
    drill(lines=["r"])
    sql(f"UPDATE drill_answers SET {change}")
    (damaged,) = sql("SELECT * FROM drill_answers")
    said = drill(lines=["r"])
    assert "terrace.db, table drill_answers, from row 1: 1 answer cannot be read" in said
    assert sql("SELECT * FROM drill_answers")[0] == damaged
    assert answers()[1:] == ["solved"]


@pytest.mark.parametrize("command", [["drill"], ["stats", "--skill"]])
def test_a_damaged_database_is_named_and_left_in_place(terrace, command):
    store(lost_ending())
    database_file().write_bytes(b"not a database, " * 20)
    code, _, err = terrace(*command)
    assert (code, "terrace.db: file is not a database" in err) == (1, True)
    assert database_file().read_bytes() == b"not a database, " * 20


def test_an_answer_that_cannot_be_saved_is_reported_and_the_drill_goes_on(drill):
    store(lost_ending())
    answers()
    sql("CREATE TRIGGER full BEFORE INSERT ON drill_answers BEGIN SELECT raise(FAIL, 'full'); END")
    said = drill(lines=["r", ""])
    assert "The answer could not be saved" in said and "You solved 1 of 1" in said


def test_two_terminals_and_a_kill_lose_no_answer(start):
    store(lost_ending())
    one, other = start("drill"), start("drill")
    one.enter("1", expect="costs 100 points")
    one.child.kill(9)
    other.enter("r", expect="It comes back in")
    other.child.kill(9)
    assert answers() == ["failed", "solved"]
    assert "1 day." in other.text  # not as late as a drill that was never failed


KILLED_WHILE_WRITING = """
import os, sqlite3, sys
from terrace_cli.cli.app import run

connect, left = sqlite3.connect, int(sys.argv[1])

def count_down(database, statement):
    global left
    left -= statement.startswith(("REPLACE", "INSERT", "COMMIT")) and database.total_changes > 0
    if not left:
        os._exit(9)

def traced(*args, **keys):
    database = connect(*args, **keys)
    database.set_trace_callback(lambda statement: count_down(database, statement))
    return database

sqlite3.connect = traced
sys.stdin.isatty = lambda: True
sys.exit(run(["drill", "--all", "--plain", "--jobs=1"]))
"""


@pytest.mark.slow
def test_a_kill_in_the_middle_of_any_write_spoils_nothing(drill):
    store(lost_ending())
    drill(lines=["skip"])
    for statement in range(1, 30):
        sql("DELETE FROM reviews")
        argv = [sys.executable, "-c", KILLED_WHILE_WRITING, str(statement)]
        if subprocess.run(argv, input=b"r\n", capture_output=True).returncode != 9:
            break
        assert sql("PRAGMA integrity_check") == [("ok",)]
        assert sql("SELECT count(*) FROM reviews")[0][0] in (0, 2)
        assert answers() == ["failed"]
    assert statement > 3 and answers() == ["failed", "solved"]


def waits(*given):
    """Return the wait after each answer, if each is given just when the drill is due."""
    past, time, found = [], NOW, []
    for answer in given:
        past.append((time, answer))
        found.append(next_due(past) - time)
        time += found[-1]
    return found


def test_a_solved_drill_waits_longer_each_time_and_a_failure_brings_it_back():
    solved = waits(*[Answer.SOLVED] * 4)
    assert timedelta(days=2) <= solved[0] < solved[1] < solved[2] < solved[3]
    *_, failed, after = waits(Answer.SOLVED, Answer.SOLVED, Answer.FAILED, Answer.SOLVED)
    assert failed == timedelta(minutes=10) and timedelta(days=1) <= after < solved[1]


def test_a_clock_that_is_set_back_still_gives_a_later_time():
    record_answer("key", Answer.SOLVED, NOW)
    assert record_answer("key", Answer.SOLVED, NOW - timedelta(days=400)) > NOW


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(5, "1 minute"), (599.9, "10 minutes"), (3599, "1 hour"), (86399, "1 day"), (4e6, "46 days")],
)
def test_a_wait_is_said_in_one_unit(seconds, text):
    assert wait_text(timedelta(seconds=seconds)) == text
