"""The script that makes the nets."""

from random import Random

import numpy as np
import pytest

from terrace_cli.game.games import GAMES
from terrace_cli.solver import weights
from terrace_cli.solver.core.inputs import FEATURES_WITH_FORESIGHT
from terrace_cli.solver.core.net import Judge, Net
from training import selfplay
from training.courses import COURSES, Course, train
from training.model import Model


def test_every_net_has_a_course():
    assert set(COURSES) == {path.stem for path in weights.FOLDER.iterdir()}


def test_a_course_gives_the_same_net_every_time():
    first, second = (train("balcony", Course(200), None) for _ in range(2))
    assert first == second
    assert any(weights.decode(first)[0])


@pytest.mark.parametrize(("game", "groups"), [("wood", 2), ("redheads", 6)])
def test_the_integer_net_agrees_with_the_model(game, groups):
    net = weights.decode((weights.FOLDER / f"{game}.bin").read_bytes())
    model = Model(FEATURES_WITH_FORESIGHT, groups, np.random.default_rng(0))
    model.adopt(*net)
    value, example = Judge(Net(*net)).explain(selfplay.fresh_deal(GAMES[game], Random(0)))
    *_, log_odds = model.layers(model.inputs([example]))
    assert log_odds[0] == pytest.approx(value / 16384, abs=0.05)
