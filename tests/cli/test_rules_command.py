import pytest
from hypothesis import given

from terrace_cli.game.rules import RULE_KEYS
from terrace_cli.game.rules.games import GAMES
from terrace_cli.show.rules import rule_topics
from tests.strategies import any_rules


def test_the_list_of_games(terrace, snapshot):
    assert terrace("rules").out == snapshot
    assert "wood: decks 2, reserve 10, piles 8" in terrace("rules", "--plain").out


@pytest.mark.parametrize("game", ["terrace", "queen-of-italy", "redheads", "generals-patience"])
def test_a_game_in_sentences(terrace, snapshot, game):
    rules, _, _ = terrace("rules", game).out.partition("Difficulty")
    assert rules == snapshot


@pytest.mark.parametrize(
    ("game", "places"),
    [
        ("wood", "the waste or of any pile"),
        ("redheads", "the waste, of the reserve or of any pile"),
    ],
)
def test_spaces_any_in_a_sentence(terrace, game, places):
    text = " ".join(terrace("rules", game, "--rule", "spaces=any").out.split())
    assert f"stays empty until you move the top card of {places} there." in text


def test_json_has_every_value_as_a_file_spells_it(terrace):
    assert terrace("rules", "Wood", "--rule", "draw=3", "--format", "json").json == {
        "name": "wood",
        "rules": {
            "decks": 2,
            "reserve": 10,
            "piles": 8,
            "base": "dealt",
            "offered": 4,
            "foundations": "alternate",
            "tableau": "alternate",
            "reserve-to-tableau": False,
            "spaces": "waste",
            "draw": 3,
            "redeals": 0,
            "strict-redeal": False,
        },
    }
    assert [game["name"] for game in terrace("rules", "--format", "json").json] == list(GAMES)


def test_the_game_may_be_given_by_option(terrace):
    assert terrace("rules", "--game", "wood") == terrace("rules", "wood")
    assert terrace("rules", "--rule", "draw=2").out.startswith("Terrace (draw: 2)")


def test_the_last_change_of_a_rule_counts(terrace):
    changes = ["--rule", "Draw=1", "--rule", "draw=3", "--rule", "Draw=2"]
    result = terrace("rules", *changes)
    assert result.out == terrace("rules", "--rule", "draw=2").out
    assert result.err == "Warning: --rule sets draw more than once; only the last value counts.\n"


@pytest.mark.parametrize(
    "command", ["rules", "show --seed 1", "generate --seed 1", "play --seed 1"]
)
@pytest.mark.parametrize(
    ("rule", "cause"), [("offered=3", "base is dealt"), ("strict-redeal=yes", "redeals is 0")]
)
def test_a_rule_without_effect_is_warned_of_once(terrace, command, rule, cause):
    result = terrace(*command.split(), "--game", "wood", "--rule", rule)
    (warning,) = result.err.splitlines()
    assert warning.startswith(f"Warning: --rule {rule.partition('=')[0]} has no effect: ")
    assert (result.code, cause in warning) == (0, True)


def test_a_game_of_pysolfc_is_found_by_its_name(terrace):
    named = terrace("rules", "Admiral's Patience", "--format", "json").json
    dealt = terrace("show", "--pysol", "Admiral's Patience:1", "--format", "json").json
    assert (named["name"], named["rules"]) == (dealt["game"], dealt["rules"])


@given(any_rules)
def test_every_value_that_counts_changes_the_text(rules):
    idle = {
        "offered": not rules.base.is_offered,
        "strict-redeal": not rules.redeals,
        "reserve-to-tableau": not rules.reserve,
    }
    for key, rule in RULE_KEYS.items():
        for value in rule.values[:6]:
            try:
                other = rules.changed({key: value})
            except ValueError:
                continue
            differs = other != rules and not idle.get(key)
            assert (rule_topics(other) != rule_topics(rules)) == differs
