"""The Gymnasium environment."""

import warnings
from random import Random

import pytest

from terrace_cli import deal, play_out
from terrace_cli.game.rules.games import GAMES

gymnasium = pytest.importorskip("gymnasium")
env_checker = pytest.importorskip("gymnasium.utils.env_checker")

CARDS = [None, *(rank + suit for suit in "CDHS" for rank in "A23456789TJQK"), "??"]
CUSTOM = [
    {"reserve": 0, "piles": 1, "decks": 1},
    {"piles": 16, "decks": 4, "spaces": "any", "reserve-to-tableau": True, "redeals": 9, "draw": 3},
]


def make(game="terrace", **options):
    return gymnasium.make("terrace_cli.gym:Terrace-v0", game=game, **options)


def cards(row):
    return tuple(CARDS[number] for number in row if number)


@pytest.mark.parametrize(
    ("game", "rules"), [*((game, None) for game in GAMES), *(("wood", rules) for rules in CUSTOM)]
)
def test_gymnasium_finds_nothing_wrong(game, rules):
    with warnings.catch_warnings(action="error"):
        env_checker.check_env(make(game, rules=rules, render_mode="ansi").unwrapped)


@pytest.mark.parametrize(
    ("game", "rules"), [("terrace", None), ("balcony", None), ("queen-of-italy", {"decks": 1})]
)
def test_an_episode_shows_just_what_a_view_shows(game, rules):
    env, position, rng = make(game, rules=rules), deal(3, game, rules), Random(0)
    seen, info = env.reset(seed=3)
    while position.status == "playing":
        assert seen in env.observation_space
        assert cards(seen["reserve"])[::-1] == position.reserve
        assert cards(seen["waste"])[::-1] == position.waste
        assert tuple(cards(row)[::-1] for row in seen["tableau"]) == position.tableau
        assert tuple(cards(row)[::-1] for row in seen["foundations"]) == position.foundations
        hidden = ("??",) * position.stock_size
        assert cards(seen["stock"]) == (position.stock if position.redeals_used else hidden)
        assert (seen["redeals_used"], len(seen)) == (position.redeals_used, 6)
        assert info.keys() == {"action_mask", "is_success"}
        allowed = list(info["action_mask"].nonzero()[0])
        assert sorted(map(env.unwrapped.move_of, allowed)) == sorted(position.legal)

        action = rng.choice(allowed)
        before, position = position, position.after(env.unwrapped.move_of(action))
        seen, reward, terminated, truncated, info = env.step(action)
        assert (reward, truncated) == (position.score - before.score, False)
        assert terminated == (position.status != "playing")
    assert env.unwrapped.record().end == position
    assert position.redeals_used == position.rules["redeals"]


def test_the_hidden_cards_order_changes_nothing_that_is_shown(monkeypatch):
    def shown(shuffle):
        start = deal(5, "wood").view().sample(Random(shuffle))
        monkeypatch.setattr("terrace_cli.gym.deal", lambda *_: start)
        env = make("wood", render_mode="ansi")
        return start, (env.reset(seed=shuffle), env.render(), env.unwrapped.view)

    (one, first), (other, second) = shown(1), shown(2)
    assert one.stock != other.stock
    assert env_checker.data_equivalence(first, second)


def test_a_win_earns_every_card_and_is_a_success():
    env, game = make("balcony"), play_out(deal(6, "balcony"), "perfect")
    env.reset(seed=6)
    steps = [env.step(env.unwrapped.action_of(move)) for move in game.moves]
    assert sum(reward for _, reward, *_ in steps) == 52 - game.start.score
    assert [info["is_success"] for *_, info in steps[-2:]] == [False, True]


def test_actions_are_numbered_as_the_manual_says():
    env = make()
    env.reset(seed=42)
    assert env.action_space.n == 1 + 11 * 10
    assert env.unwrapped.move_of(1 + 3 * 10 + 9) == "AH t4-f"
    env.step(40)
    assert env.unwrapped.move_of(0) == "draw"


def test_illegal_actions_change_nothing_until_the_episode_is_cut_off(monkeypatch):
    env = make()
    monkeypatch.setattr("terrace_cli.gym.MOST_IDLE_MOVES", 3)
    env.reset(seed=42)
    steps = [env.step(0)[1:4] for _ in range(3)]
    assert steps == [(0, False, False), (0, False, False), (0, False, True)]
    assert env.unwrapped.view == deal(42).view()


def test_a_seed_decides_the_deals_that_follow_it():
    def views():
        env = make()
        return [env.reset(seed=seed) and env.unwrapped.view for seed in (7, None, None)]

    assert views() == views()
    assert (views()[0], len(set(views()))) == (deal(7).view(), 3)


@pytest.mark.parametrize("game", ["terrace", "empress-of-italy"])
def test_it_gives_what_stable_baselines_asks_for(game):
    env = make(game, render_mode="rgb_array")
    _, info = env.reset(seed=1)
    mask, first = env.get_wrapper_attr("action_masks")(), env.render()
    assert (mask.dtype, list(mask)) == (bool, list(info["action_mask"] == 1))
    env.step(env.action_space.sample(mask=info["action_mask"]))
    assert (first.dtype, first.shape) == ("uint8", env.render().shape)
    assert (first != env.render()).any()
