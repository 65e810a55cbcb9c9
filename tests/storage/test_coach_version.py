"""The coach's version changes with its answers, or kept reviews would outlive it."""

import hashlib
import json
from pathlib import Path

import pytest

from terrace_cli.coach.analysis import analyse
from terrace_cli.coach.review import review
from terrace_cli.coach.review_summary import GameFigures
from terrace_cli.coach.stored import analysis_to_json, hindsight_to_json
from terrace_cli.coach.version import COACH_VERSION, coach_name
from terrace_cli.game.record import Record
from terrace_cli.solver import core, nets
from tests.play.games import recorded
from tests.skill.past import lost_ending


def sample_answers():
    """Yield what is kept of a lost ending, a small game, and the start and end of a large one."""
    ending = review(lost_ending())
    yield hindsight_to_json(ending.hindsight), analysis_to_json(ending.analysis)
    parts = ("balcony-lost", 0, 60), ("terrace-lost", 0, 6), ("terrace-lost", 130, 140)
    for name, first, last in parts:
        game = recorded(name)
        start = Record(game.deal, game.moves[:first]).cut()
        analysis = analyse(Record(start, game.moves[first:last]))
        yield analysis_to_json(analysis), GameFigures.of(analysis, is_won=False)


@pytest.mark.skipif(core.KIND != "compiled", reason="the Python core makes fewer rollouts")
def test_the_version_is_that_of_todays_answers():
    rounded = json.loads(json.dumps([*sample_answers()]), parse_float=lambda x: f"{float(x):.6f}")
    digest = hashlib.sha256(json.dumps(rounded).encode())
    for net in sorted(Path(nets.__file__).parent.glob("*.bin"), key=Path.as_posix):
        digest.update(net.read_bytes())
    version = digest.hexdigest()[:8]
    assert version == COACH_VERSION, f'set COACH_VERSION = "{version}" in coach/version.py'


def test_each_core_has_its_own_reviews(monkeypatch):
    name = coach_name()
    monkeypatch.setattr(core, "KIND", "another")
    assert coach_name() != name
