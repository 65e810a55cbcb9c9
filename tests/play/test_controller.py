"""Two players on one data directory, doing anything that the prompt offers."""

import os
import shutil
import tempfile
from pathlib import Path
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from terrace_cli.files.load import load_record
from terrace_cli.game.cards import FACE_DOWN
from terrace_cli.game.position import Position, View
from terrace_cli.game.record import Deal, Record
from terrace_cli.play import events
from terrace_cli.play.commands import COMMANDS
from terrace_cli.storage.saves import SavedGames, find_save, save_behind
from tests.play.games import ENDGAME, controller_for, recorded, stored_results

players = st.sampled_from(["first", "second"])
picks = st.integers(0, 99)
# A few moves from the end, so that games are often won and lost.
LINES = ["r, auto", "1f, w2, 1f, 2f, 2f", "undo 2", "hint --peek", "new 3", "", "nonsense"]


class TwoPlayers(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp())
        self.environment = patch.dict(os.environ, TERRACE_HOME=str(self.home))
        self.environment.start()
        self.controllers, self.lines = {}, {}
        self.left_behind, self.finished, self.results = set(), {}, {}

    def teardown(self):
        self.environment.stop()
        shutil.rmtree(self.home)

    def sit(self, player, record, save):
        self.leave(player, politely=True)
        if save:  # whoever opens a save takes its line over, until the other moves again
            self.lines = {who: line for who, line in self.lines.items() if line != record.moves}
        self.controllers[player] = controller_for(record, save, autosave=True)

    @rule(player=players, pick=picks)
    def play_a_file(self, player, pick):
        paths = [
            ENDGAME,
            *sorted(self.home.rglob("*.yaml"), key=lambda path: path.name.split(".")[-2:]),
        ]
        path = paths[pick % len(paths)]
        self.sit(player, record := load_record(path), save_behind(path, record))

    @rule(player=players, pick=picks)
    def resume(self, player, pick):
        if games := SavedGames().resumable(99)[0]:
            line, record = games[pick % len(games)]
            self.sit(player, record, line)

    @rule(player=players, pick=picks)
    def move(self, player, pick):
        if player in self.controllers and (legal := self.controllers[player].scene.view.legal):
            self.type(player, str(legal[pick % len(legal)]))

    @rule(player=players, line=st.sampled_from(LINES + [command.name for command in COMMANDS]))
    def type(self, player, line):
        if player not in self.controllers:
            self.play_a_file(player, 0)
        controller = self.controllers[player]
        before = controller.scene.view
        line = {"save": f"save {self.home}/copies/", "new": "new 1"}.get(line, line)
        for event in controller.submit(line):
            assert not isinstance(event, events.SaveFailed)
            if isinstance(event, events.OverwriteAsked):
                event.yes = True
        is_game = controller.scene.is_game
        if controller.has_quit:
            self.leave(player, politely=True)
        elif controller.scene.view != before and is_game and not line.startswith("new"):
            (shown,) = controller.run("history")
            assert shown.moves in self.stored_lines(), "a move was not saved"
            self.lines[player] = shown.moves

    @rule(player=players, politely=st.booleans())
    def leave(self, player, politely):
        controller = self.controllers.pop(player, None)
        line = self.lines.pop(player, None)
        if controller and politely:
            for event in controller.close():
                assert line is None or load_record(find_save(event.name).path).moves == line

    def stored_lines(self):
        paths = [*self.home.glob("saves/*"), *self.home.glob("finished/*")]
        return {load_record(path).moves for path in paths}

    @invariant()
    def no_player_loses_a_line_to_the_other(self):
        assert set(self.lines.values()) <= self.stored_lines()

    @invariant()
    def no_finished_game_changes(self):
        now = {path: path.read_bytes() for path in self.home.glob("finished/*")}
        assert self.finished.items() <= now.items()
        self.finished = now

    @invariant()
    def a_result_stays_or_becomes_a_helped_win(self):
        now = stored_results()
        for game_id, earlier in self.results.items():
            if earlier.status == "playing":  # which a restart takes out of the statistics
                continue
            result = now[game_id]
            is_helped_win = (earlier.status, result.status) == ("lost", "won") and result.help
            assert result == earlier or is_helped_win
        assert all(now[path.name.partition(".")[0]].status != "playing" for path in self.finished)
        self.results = now


TestTwoPlayers = TwoPlayers.TestCase
TestTwoPlayers.settings = settings(max_examples=40, stateful_step_count=30)


def parts_of(value):
    yield value
    if isinstance(value, tuple):
        for part in value:
            yield from parts_of(part)
    elif hasattr(value, "__dataclass_fields__") and not isinstance(value, View):
        yield from parts_of(tuple(vars(value).values()) if hasattr(value, "__dict__") else ())


def test_no_event_holds_a_hidden_card():
    record = recorded("wood-won")
    controller = controller_for(Record(record.deal, record.moves[:20]))
    names = [
        command.name
        for command in COMMANDS
        if command.name not in ("save", "page", "new", "quit", "resign")  # a page needs the record
    ]
    answers = [
        *controller.open(),
        *(event for name in ["d", *names] for event in controller.submit(name)),
    ]
    parts = [part for event in answers for part in parts_of(event)]
    assert not [part for part in parts if isinstance(part, Position | Deal | Record)]
    assert {card for part in parts if isinstance(part, View) for card in part.stock} == {FACE_DOWN}
