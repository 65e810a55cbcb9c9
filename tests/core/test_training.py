"""The script that makes the nets."""

from random import Random

import numpy as np
import pytest

from terrace_cli.game.rules.games import GAMES
from terrace_cli.solver import nets
from terrace_cli.solver.core import Evaluator, Net
from terrace_cli.solver.core.value.inputs import FEATURES_WITH_FORESIGHT, VALUE_SCALE
from training import selfplay
from training.model import Model
from training.plans import PLANS, TrainingPlan, train


def test_every_net_has_a_plan():
    assert set(PLANS) == {path.stem for path in nets.FOLDER.glob("*.bin")}


@pytest.mark.slow
def test_a_plan_gives_the_same_net_every_time(tmp_path):
    first, second = (train("balcony", TrainingPlan(200), None) for _ in range(2))
    assert first == second
    assert any(first[0])
    nets.write_weights(tmp_path / "balcony.bin", first)
    assert nets.read_weights(tmp_path / "balcony.bin") == first


@pytest.mark.parametrize("game", ["wood", "redheads"])
def test_the_integer_net_agrees_with_the_model(game):
    net = nets.read_weights(nets.FOLDER / f"{game}.bin")
    state = selfplay.fresh_deal(GAMES[game], Random(0))
    model = Model(FEATURES_WITH_FORESIGHT, state.frame.groups, np.random.default_rng(0))
    model.adopt(*net)
    value, example = Evaluator(Net(*net)).explain(state)
    *_, log_odds = model.layers(model.inputs([example]))
    assert log_odds[0] == pytest.approx(value / VALUE_SCALE, abs=0.05)
