"""Samples of a view's hidden cards."""

import random
from collections import Counter
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from scipy.stats import chi2, chisquare

from terrace_cli import Game, Position, deal, parse_games, solve
from tests.strategies import positions


def ending(stock):
    text = f"{{midgame: true, base: A, foundations: rest, stock: {stock}}}"
    return next(parse_games(text)).start


def test_the_hidden_cards_are_listed_in_an_order_that_tells_nothing():
    assert ending("KS QD KD KS").view().unseen == ("QD", "KD", "KS", "KS")


@pytest.mark.parametrize("stock", ["KS KD KH KC", "KS KD KS KC KD"])
def test_every_order_is_equally_likely(stock):
    view, rng = ending(stock).view(), Random(1)
    counts = Counter(view.sample(rng).stock for _ in range(3000))
    assert counts.keys() == set(permutations(stock.split()))
    assert chisquare(list(counts.values())).pvalue > 0.01


def test_each_card_is_equally_likely_at_each_place_of_a_whole_stock():
    view, rng = deal(1, "balcony").view(), Random(1)
    counts = Counter(place for _ in range(1000) for place in enumerate(view.sample(rng).stock))
    size = view.stock_size
    assert len(counts) == size**2
    # A sample fills each row and each column once, which scales the statistic.
    statistic = chisquare(list(counts.values())).statistic * (size - 1) / size
    assert chi2.sf(statistic, (size - 1) ** 2) > 0.01


def test_deals_that_differ_only_in_hidden_cards_give_the_same_samples():
    real = deal(42)
    twin = real.view().sample(Random(0))
    assert twin.stock != real.stock
    for seed in range(5):
        assert twin.view().sample(Random(seed)) == real.view().sample(Random(seed))


def test_a_sample_does_not_know_its_seed():
    assert "seed" in str(Game(deal(42)))
    assert "seed" not in str(Game(deal(42).view().sample(Random(0))))


def test_after_a_redeal_the_cards_keep_their_places():
    position = deal(42).after("ah").after("draw x83").after("redeal").after("draw")
    view = position.view()
    assert (view.redeals_used, view.unseen, view.sample(Random(0))) == (1, (), position)


def test_a_card_that_a_view_has_turned_blindly_is_sampled_too():
    view = ending("KS KD KH").view().after("draw")
    assert {view.sample(Random(seed)).waste for seed in range(30)} == {("KS",), ("KD",), ("KH",)}


def test_the_solver_takes_a_sample_of_a_game_with_unknown_cards():
    start = deal(6, "balcony")
    listed = str(Game(start.view().sample(Random(0)))).partition("stock:")[0]
    [followed] = parse_games(f"{listed}stock: unknown")
    sample = followed.start.view().sample(Random(1))
    assert sample == start.view().sample(Random(1))
    assert solve(sample, 10).positions > 0


def test_without_a_generator_the_random_module_shuffles():
    random.seed(3)
    assert deal(1).view().sample() == deal(1).view().sample(Random(3))


@given(positions())
@settings(max_examples=25)
def test_a_sample_looks_like_its_view_and_has_the_same_cards(state):
    position = Position(state, "terrace")
    sample = position.view().sample(Random(0))
    assert sample.view() == position.view()
    assert sorted(sample.stock) == sorted(position.stock)
