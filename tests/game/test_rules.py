import pytest

from terrace_cli.game.rules import RuleError
from terrace_cli.game.rules.games import GAMES, UnknownGameError, find_game, game_title
from terrace_cli.game.rules.policy import SPACES

TERRACE = GAMES["terrace"]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_found_by_its_title(game):
    assert find_game(game_title(game)) == game


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("General\u2019s  Patience", "generals-patience"),
        ("Blondes&Brunettes", "blondes-and-brunettes"),
        ("blondes-&-brunettes", "blondes-and-brunettes"),
        (" FALLING_STAR ", "falling-star"),
    ],
)
def test_names_as_people_write_them(name, game):
    assert find_game(name) == game


@pytest.mark.parametrize(
    ("name", "advice"),
    [("terace", '"terrace"'), ("queen", '"queen-of-italy"'), ("", "the games are terrace, ")],
)
def test_an_unknown_game_gets_advice(name, advice):
    with pytest.raises(UnknownGameError, match=advice):
        find_game(name)


def test_values_are_read_as_their_keys_need():
    rules = TERRACE.changed({"Reserve": "010", "strict_redeal": "Off", "spaces": "Auto Stock"})
    assert (rules.reserve, rules.strict_redeal) == (10, False)
    assert rules.spaces == SPACES["auto-stock"]


@pytest.mark.parametrize(
    ("changes", "key", "message"),
    [
        ({"pile": 3}, "pile", 'did you mean "piles"'),
        ({"decks": 5}, "decks", "from 1 to 4"),
        ({"decks": True}, "decks", 'not "true"'),
        ({"decks": 2.0}, "decks", "whole number"),
        ({"reserve": "1_0"}, "reserve", "whole number"),
        ({"reserve": "9" * 5000}, "reserve", "whole number"),
        ({"strict-redeal": 1}, "strict-redeal", "true or false"),
        ({"base": "delt"}, "base", 'did you mean "dealt"'),
        ({"decks": 1, "reserve": 40, "piles": 12}, "reserve", "need 53 cards"),
        ({"piles": 3}, "piles", "offered must be"),
        ({"offered": 0}, "offered", "offered must be"),
    ],
)
def test_a_bad_value_is_refused_by_its_key(changes, key, message):
    with pytest.raises(RuleError, match=message) as refused:
        TERRACE.changed(changes)
    assert refused.value.key == key


def test_offered_is_free_where_nothing_is_offered():
    assert GAMES["wood"].changed({"piles": 2, "offered": 0}).offered == 0


def test_a_title_names_what_was_changed():
    rules = TERRACE.changed({"draw": 3, "strict-redeal": False})
    assert game_title("terrace", rules) == "Terrace (draw: 3, strict-redeal: false)"


@pytest.mark.parametrize(
    ("game", "changes", "reason"),
    [
        ("wood", {"offered": 3}, "only where base is offered, and base is dealt"),
        ("terrace", {"base": "first-move", "offered": 4}, "and base is first-move"),
        ("wood", {"strict-redeal": True}, "redeals is 0"),
        ("wood", {"reserve": 0, "reserve-to-tableau": True}, "there is no reserve"),
        ("balcony", {"reserve": 40, "piles": 11, "draw": 2}, "leaving no stock"),
    ],
)
def test_a_rule_that_the_others_cancel(game, changes, reason):
    ((key, warning),) = GAMES[game].changed(changes).without_effect(changes).items()
    assert key == list(changes)[-1]
    assert warning.startswith(f"{key} has no effect: ")
    assert warning.endswith(reason)


@pytest.mark.parametrize(
    "changes",
    [{"offered": 3}, {"redeals": 0}, {"redeals": 0, "strict-redeal": False}, {"reserve": 0}],
)
def test_a_rule_that_counts_draws_no_warning(changes):
    assert GAMES["terrace"].changed(changes).without_effect(changes) == {}
