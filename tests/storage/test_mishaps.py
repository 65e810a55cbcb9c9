"""Two machines with two terminals each, and all that can go wrong, checked against a model.

The model of a machine is a set of what was done there, and a merge is a union.
"""

import os
import re
import shutil
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from terrace_cli.coach import analysis
from terrace_cli.course.catalogue import read_lessons
from terrace_cli.course.schedule import AT_ONCE, Answer, time_to_wait
from terrace_cli.files.checksum import deal_checksum
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.storage.drills import Answers, begin_drills_afresh
from terrace_cli.storage.history import History
from terrace_cli.storage.journal import Journal
from terrace_cli.storage.progress import Progress
from terrace_cli.storage.results import Help
from terrace_cli.storage.saves import SavedGames, delete_save, note_help
from tests.files.helpers import loaded
from tests.play.games import ROOT, controller_for
from tests.storage.games import instant_analysis

LESSON = ROOT / "tests/released/format-1-database/lesson.yaml"
TEN_YEARS = 3652 * 86400
# Two endings that "r" wins, and two whole deals, which count towards skill.
DEALS = [
    loaded("{midgame: true, base: A, foundations: rest, reserve: KD QS}").deal,
    loaded("{midgame: true, base: A, foundations: rest, reserve: KD QS JH}").deal,
    Deal.of_seed("balcony", GAMES["balcony"], 1),
    Deal.of_seed("balcony", GAMES["balcony"], 2),
]


class Killed(BaseException):
    pass


class State(NamedTuple):
    """A game as one move left it."""

    number: int
    game: int
    deal: int
    moves: int
    outcome: str
    is_helped: bool
    follows: frozenset
    """The numbers of the unfinished states that it went on from."""

    @property
    def is_over(self):
        return self.outcome != "playing"


class Model(NamedTuple):
    files: frozenset = frozenset()
    deleted: frozenset = frozenset()
    helped_deals: frozenset = frozenset()
    lessons: frozenset = frozenset()
    """Each is (number, exercise, is solved), or (number, None, None) for a fresh start."""
    answers: frozenset = frozenset()
    """Each is (number, deal, time, answer), with no deal for a fresh start."""
    undone: frozenset = frozenset()

    def merged(self, other):
        return Model(*map(frozenset.union, self, other)).tidied()

    def plus(self, **added):
        return self.merged(Model(**{key: frozenset([each]) for key, each in added.items()}))

    def minus(self, state):
        return self._replace(files=self.files - {state})

    def tidied(self):
        past = {number for state in self.files for number in state.follows}
        return self._replace(files=frozenset(s for s in self.files if s.number not in past))

    def lines(self):
        """Return the states that are listed, the oldest first. Equal ones are listed once."""
        return sorted({s[1:5]: s for s in sorted(self.files, reverse=True)}.values())

    def results(self):
        """Return each game's (state, is helped), in the order in which they were decided."""
        results = {}
        for state in sorted({*self.lines(), *self.deleted}):
            last, was_helped = results.get(state.game, (None, False))
            is_rescue = last and last.outcome == "resigned" and state.outcome == "won"
            is_played = state.moves or state.is_helped or state.is_over
            if is_played and (is_rescue or not (last and last.is_over)):
                results.pop(state.game, None)
                results[state.game] = state, bool(state.is_helped or was_helped or is_rescue)
        return results

    def first_endings(self):
        ended = (s for s in sorted({*self.lines(), *self.deleted}, reverse=True) if s.is_over)
        firsts = {state.game: state for state in ended}.values()
        return sorted(state for state in firsts if state in self.files and state.moves)

    def answers_to(self, deal):
        start = max((number for number, of, *_ in self.answers if of is None), default=0)
        given = (each for each in sorted(self.answers) if each[0] > start and each[1] == deal)
        return [each for each in given if each[0] not in self.undone]

    def report(self, now):
        """Return what the program should say."""
        rows = {}
        for state, is_helped in self.results().values():
            played, won, helped, streak, unfinished = rows.get(state.deal < 2, (0,) * 5)
            if state.outcome == "won":
                row = played + 1, won + 1, helped + is_helped, streak + 1, unfinished
            elif state.is_over:
                row = played + 1, won, helped, 0, unfinished
            else:
                row = played, won, helped, streak, unfinished + 1
            rows[state.deal < 2] = row
        whole = [state for state in self.first_endings() if state.deal >= 2]
        start = max((number for number, of, _ in self.lessons if of is None), default=0)
        outcomes = {each[1:] for each in self.lessons if each[0] > start}
        solved = {exercise for exercise, is_solved in outcomes if is_solved}
        return {
            "saves": [(state.outcome, state.moves) for state in reversed(self.lines())],
            "stats": rows,
            "skill": [state.moves / 100 for state in whole if not state.is_helped],
            "lessons": (len(solved), len({exercise for exercise, _ in outcomes} - solved)),
            "drills": sum(
                time_to_wait([each[2:] for each in self.answers_to(deal)], now) == AT_ONCE
                for deal in {state.deal for state in self.first_endings()}
            ),
        }


class Terminal:
    """A running program, and what the model knows of it."""

    def __init__(self):
        self.controller = self.state = None
        self.written = frozenset()
        self.progress = Progress(is_stored=True)
        self.journal = Journal(pytest.fail)


class World:
    def __init__(self, seed, folder, terrace, monkeypatch):
        self.random, self.folder, self.terrace, self.patch = (
            Random(seed),
            folder,
            terrace,
            monkeypatch,
        )
        self.numbers = count(1)
        self.time, self.clock_error, self.is_synced = 1_800_000_000, 0, False
        self.models = {"a": Model(), "b": Model()}
        self.terminals = {name: [Terminal(), Terminal()] for name in self.models}
        self.backups = []
        self.exercises = read_lessons(str(LESSON), print)[0].exercises
        monkeypatch.setattr("terrace_cli.storage.clock.time", lambda: self.time + self.clock_error)
        monkeypatch.setattr(analysis, "analyse", instant_analysis)
        for name in self.models:
            (folder / name).mkdir()
        self.go_to("a")

    @property
    def model(self):
        return self.models[self.machine]

    @property
    def home(self):
        return self.folder / self.machine

    @property
    def now(self):
        return datetime.fromtimestamp(self.time + self.clock_error).astimezone()

    def go_to(self, machine):
        self.machine = machine
        self.patch.setenv("TERRACE_HOME", str(self.home))

    def ask(self, *command):
        result = self.terrace(*command, "--format=json")
        assert result.code == 0 and "Passed over" not in result.err
        return result.json

    def outputs(self):
        """Return all that the program says of the record."""
        history = History(None, pytest.fail, instant_analysis)
        for line in history.games:  # as `drill` reviews only a few at a time
            if line.digest not in history.findings:
                history.review(line)
        # With no game, `drill` would search for a puzzle.
        lines = "skip, next\n" * len(DEALS)
        said = self.terrace("drill", stdin=lines).out if history.games else "No drill is due"
        drills = re.search(r"You solved 0 of (\d+)|No drill is due|every drill aside", said)
        assert drills, said
        return {
            "saves": [game | {"file": Path(game["file"]).name} for game in self.ask("saves")],
            "stats": self.ask("stats"),
            "skill": self.ask("stats", "--skill"),
            "lessons": self.ask("learn", LESSON, "--list"),
            "drills": int(drills[1] or 0),
        }

    def check(self, *models):
        """Check that the program agrees with one of `models`, and return the first that fits."""
        said = self.outputs()
        figures = "played", "won", "helped", "streak", "unfinished"
        report = said | {
            "saves": [(game["result"], game["moves"]) for game in said["saves"]],
            "stats": {row["midgame"]: tuple(map(row.get, figures)) for row in said["stats"]},
            "skill": [game["thrown_away"] for row in said["skill"] for game in row["history"]],
            "lessons": (said["lessons"][0]["solved"], said["lessons"][0]["skipped"]),
        }
        fitting = [model for model in models if model.report(self.now) == report]
        assert fitting, f"{report} is not {[model.report(self.now) for model in models]}"
        return fitting[0]

    def step(self):
        self.time += self.random.choice([60, 3600, 86400])
        if self.random.random() < 0.15:
            self.random.choice(MISHAPS)(self)
            self.check(self.model)
            return
        seat = self.random.randrange(2)
        action = self.random.choices(list(ACTIONS), ACTIONS.values())[0]
        after, do = action(self, self.terminals[self.machine][seat])
        try:
            with self.killed_at(self.random.randrange(24)) as written:
                do()
        except Killed:
            self.terminals[self.machine][seat] = Terminal()
            after = self.check(after if written else self.model)
        self.models[self.machine] = after

    @contextmanager
    def killed_at(self, step):
        """Stop for good at this step of writing, and yield the files that were put in place."""
        steps, written = count(), []

        def mortal(function):
            def call(*args, **keys):
                if next(steps) >= step:
                    raise Killed
                if function is replace:
                    written.append(args)
                return function(*args, **keys)

            return call

        replace = Path.replace
        with self.patch.context() as patch:
            for owner, name in (os, "fsync"), (Path, "replace"), (Path, "unlink"):
                patch.setattr(owner, name, mortal(getattr(owner, name)))
            yield written

    # An action returns the model as it should be afterwards, and the function that does it.

    def deal(self, terminal):
        deal = self.random.randrange(len(DEALS))
        state = State(0, next(self.numbers), deal, 0, "playing", False, frozenset())
        return self.sit(terminal, state, Record(DEALS[deal]), None)

    def resume(self, terminal):
        if not self.model.files:
            return self.deal(terminal)
        state, line = self.some_line()
        return self.sit(terminal, state, line.load(pytest.fail), line)

    def sit(self, terminal, state, record, line):
        terminal.controller = controller_for(record, line, autosave=True)
        terminal.state, terminal.written = state, frozenset()
        terminal.is_helped = self.is_helped(state)
        return self.model, lambda: None

    def some_line(self):
        lines = zip(self.model.lines(), reversed(SavedGames().lines), strict=True)
        return self.random.choice(list(lines))

    def is_helped(self, state):
        last, is_helped = self.model.results().get(state.game, (None, False))
        if last and last.outcome == "won" and not is_helped:
            return False
        is_lost = bool(last) and last.outcome == "resigned"
        return is_helped or is_lost or state.deal in self.model.helped_deals

    def play(self, terminal):
        if (last := terminal.state) is None:
            return self.deal(terminal)
        if last.is_over or (last.moves and self.random.random() < 0.15):
            entry, moves, outcome = "undo", last.moves - (last.outcome != "resigned"), "playing"
            terminal.is_helped |= last.outcome == "resigned"
        elif self.random.random() < (0.2 if last.deal < 2 else 0.5):
            entry, moves, outcome = "resign", last.moves, "resigned"
        else:
            moves = last.moves + 1
            entry = "r" if last.deal < 2 else str(terminal.controller.scene.view.legal[0])
            outcome = "won" if last.deal < 2 and moves == last.deal + 2 else "playing"
        terminal.is_helped |= outcome != "playing" and self.is_helped(last)
        follows = terminal.written | (frozenset() if last.is_over else last.follows | {last.number})
        state = State(next(self.numbers), *last[1:3], moves, outcome, terminal.is_helped, follows)
        twin = next((s for s in self.model.lines() if s.is_over and s[1:5] == state[1:5]), None)
        terminal.state = twin or state
        terminal.written |= set() if state.is_over else {state.number}
        after = self.model.minus(last) if twin else self.model.plus(files=state)
        return after, lambda: list(terminal.controller.run(entry))

    def delete(self, terminal):
        if not self.model.files:
            return self.deal(terminal)
        state, line = self.some_line()
        if state.is_over:
            delete_save(line)
            self.models[self.machine] = self.model.minus(state).plus(deleted=state)
        return self.model, lambda: None

    def see_solution(self, _):
        deal = self.random.choice([0, 2])
        return self.model.plus(helped_deals=deal), lambda: note_help(DEALS[deal], Help.SOLVER)

    def learn(self, terminal):
        exercise, is_solved = self.random.randrange(3), self.random.random() < 0.5
        after = self.model.plus(lessons=(next(self.numbers), exercise, is_solved))
        exercises = [self.exercises[exercise]]
        return after, lambda: terminal.progress.record(exercises, is_solved=is_solved)

    def learn_afresh(self, terminal):
        after = self.model.plus(lessons=(next(self.numbers), None, None))
        return after, terminal.progress.begin_afresh

    def drill(self, terminal):
        deal = self.random.randrange(len(DEALS))
        key, answers = deal_checksum(DEALS[deal].start), Answers(terminal.journal)
        if (given := self.model.answers_to(deal)) and self.random.random() < 0.3:
            return self.model.plus(undone=given[-1][0]), lambda: answers.take_back(key, 1)
        answer = self.random.choices(list(Answer), [3, 3, 3, 1])[0]
        after = self.model.plus(answers=(next(self.numbers), deal, self.now, answer))
        return after, lambda: answers.add(key, answer)

    def drill_afresh(self, _):
        return self.model.plus(answers=(next(self.numbers), None, None, None)), begin_drills_afresh

    # The mishaps.

    def spoil_cache(self):
        before, cache = self.outputs(), self.home / "cache"
        for path in cache.glob("*"):
            path.write_bytes(self.random.randbytes(self.random.randrange(40)))
        assert self.outputs() == before
        shutil.rmtree(cache, ignore_errors=True)
        cache.touch()  # so that it can be neither read nor written
        assert self.outputs() == before
        cache.unlink()

    def copy_with_new_times(self):
        before = self.outputs()
        for path in self.home.glob("*/*"):
            os.utime(path, (self.random.randrange(2 * 10**9),) * 2)
        assert self.outputs() == before

    def back_up(self):
        self.backups.append((self.folder / f"backup-{next(self.numbers)}", self.model))
        copy(self.home, self.backups[-1][0])

    def restore_over(self):
        if self.backups:
            self.take_in(*self.random.choice(self.backups))

    def take_in(self, folder, model):
        copy(folder, self.home)
        self.models[self.machine] = self.model.merged(model)
        SavedGames()  # which clears away what is superseded, as the model has

    def change_machine(self):
        left = self.machine
        self.go_to("b" if left == "a" else "a")
        if self.is_synced:
            self.take_in(self.folder / left, self.models[left])

    def merge(self):
        """Merge in both orders and twice over, which must all give the same."""
        merged = []
        for order in "abab", "ba":
            folder = self.folder / f"merged-{next(self.numbers)}"
            for name in order:
                copy(self.folder / name, folder)
            self.patch.setenv("TERRACE_HOME", str(folder))
            merged.append(self.outputs())
        assert merged[0] == merged[1]
        self.go_to(self.machine)
        self.take_in(folder, self.models["a"].merged(self.models["b"]))

    def set_clock(self):
        # With wrong clocks, nothing could order what two machines did while they were apart.
        if not self.is_synced:
            self.merge()
        self.is_synced, self.clock_error = True, self.random.choice([0, TEN_YEARS, -TEN_YEARS])


def copy(source, target):
    shutil.copytree(source, target, copy_function=shutil.copyfile, dirs_exist_ok=True)


ACTIONS = {
    World.play: 40,
    World.deal: 6,
    World.resume: 8,
    World.delete: 2,
    World.see_solution: 1,
    World.learn: 4,
    World.learn_afresh: 1,
    World.drill: 8,
    World.drill_afresh: 1,
}
MISHAPS = [
    World.spoil_cache,
    World.copy_with_new_times,
    World.back_up,
    World.restore_over,
    World.restore_over,
    World.change_machine,
    World.change_machine,
    World.change_machine,
    World.merge,
    World.set_clock,
]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_no_mishap_costs_more_than_the_move_being_made(seed, tmp_path, terrace, monkeypatch):
    world = World(seed, tmp_path, terrace, monkeypatch)
    for _ in range(120):
        world.step()
    world.merge()
    world.check(world.model)
    assert world.model.files
