"""`terrace stats --skill`"""

import json
import shutil

import pytest

from terrace_cli.coach import analysis
from terrace_cli.coach.answers import Analysis, Chance
from terrace_cli.coach.reasons.reason import ReasonCode
from terrace_cli.coach.review_summary import LEAST_GAMES, GameFigures, Level, Standing
from terrace_cli.coach.skill import Skill
from terrace_cli.game.record import Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.show.coach.skill import BASELINES_FILE
from terrace_cli.show.difficulty import odds_of
from tests.play.games import ROOT, replay_path
from tests.skill.past import lost_ending, outdate, resigned, store, store_reviewed

MEASURED = {
    "casual": {"games": 100, "won": 40, "luck": -0.02}
    | {"thrown_away": [0.5, 0.45, 0.56], "error_rate": [0.8, 0.75, 0.86]},
    "fair": {"games": 100, "won": 90, "luck": 0, "thrown_away": [0, 0, 0], "error_rate": [0, 0, 0]},
}


@pytest.fixture(autouse=True)
def baselines(tmp_path, monkeypatch):
    (file := tmp_path / "skill.json").write_text(json.dumps({"balcony": MEASURED}))
    monkeypatch.setattr("terrace_cli.show.coach.skill.BASELINES_FILE", file)


@pytest.fixture
def reviewed(monkeypatch):
    """The games given to a coach that takes no time, and finds that half of each was resigned."""
    records = []

    def analyse(record, *_, **__):
        records.append(record)
        moves = len(record.moves)
        return Analysis((Chance(0.5, 0.1),) * (moves + 1), (0.0,) * moves, (), False)

    monkeypatch.setattr(analysis, "analyse", analyse)
    return records


def skills(terrace, *options):
    result = terrace("stats", "--skill", "--format=json", *options)
    assert result.code == 0, result.err
    return result.json


def words(terrace, *options):
    return " ".join(terrace("stats", "--skill", *options).out.split())


def level(*costs):
    return Level.of([GameFigures(False, cost, 0.0, 0.0, 100, False, ()) for cost in costs])


def test_a_long_record_shows_the_level_the_trend_and_the_lessons(terrace, snapshot):
    codes = [ReasonCode.BURIED_CARD, ReasonCode.STRANDED_CARD, ReasonCode.BURIED_CARD]
    for seed in range(24):
        store_reviewed(resigned(seed), 0.48 - seed / 50, luck=-0.1, code=codes[seed % 3])
    assert terrace("stats", "--skill").out == snapshot
    assert terrace("stats", "--skill", "--plain").out == snapshot(name="plain")
    assert terrace("stats", "--skill", "--ascii").out.isascii()
    (skill,) = skills(terrace)
    assert (skill["games"], skill["thrown_away"], skill["luck"]) == (24, 0.25, -0.1)
    assert [each["standing"] for each in skill["players"].values()] == ["better", "worse"]
    trend = skill["trend"]
    assert (trend["earlier"]["thrown_away"], trend["later"]["thrown_away"]) == (0.37, 0.13)
    assert [(kind["reason"], kind["mistakes"], kind["lesson"]) for kind in skill["kinds"]] == [
        ("buried-card", 16, "waste"),
        ("stranded-card", 8, "holding-back"),
    ]
    assert skill["kinds"][0]["name"] == skill["history"][0]["name"]


def test_few_games_give_figures_but_no_verdict(terrace):
    store_reviewed(resigned(1), 0.2, left=0.3)
    assert "you 1 0% 50 50 0" in words(terrace)
    assert "your level: that takes at least 9 more. Resigning threw away 30" in words(terrace)
    (skill,) = skills(terrace)
    assert (skill["too_few"], skill["trend"], skill["given_up"]) == (True, None, 0.3)
    assert skill["players"]["casual"]["standing"] is None


def test_changed_rules_stand_apart_and_have_no_baselines(terrace):
    store_reviewed(resigned(1), 0.2)
    store_reviewed(resigned(1, draw=2), 0.4)
    store_reviewed(resigned(1, "wood"), 0.6)
    found = [(each["rules"], each["thrown_away"], len(each["players"])) for each in skills(terrace)]
    assert found == [({}, 0.2, 2), ({"draw": 2}, 0.4, 0), ({}, 0.6, 0)]
    assert [each["game"] for each in skills(terrace, "--game=wood")] == ["wood"]
    assert "fair player have no figures for these rules" in words(terrace, "--game=wood")


def test_with_only_puzzles_there_is_nothing_to_judge(terrace):
    store(lost_ending())
    assert words(terrace).startswith("No finished game to judge")
    assert skills(terrace) == []


def test_only_games_without_a_sound_review_are_reviewed(terrace, home, reviewed):
    damaged, outdated, _ = (store_reviewed(resigned(seed), 0.2) for seed in (1, 2, 3))
    store(resigned(4))
    for path in home.glob(f"cache/{damaged.digest}.*"):
        path.write_bytes(b"\0")
    outdate(outdated.digest)
    for _ in range(2):
        costs = [game["thrown_away"] for game in skills(terrace)[0]["history"]]
        assert costs == [0.5, 0.5, 0.2, 0.5]
    assert [record.deal.seed for record in reviewed] == [4, 2, 1]


def test_ctrl_c_shows_and_keeps_what_was_reviewed(terrace, reviewed, monkeypatch):
    for seed in 1, 2:
        store(resigned(seed))
    analyse = analysis.analyse

    def stop_at_second(record, *_, **__):
        if reviewed:
            raise KeyboardInterrupt
        return analyse(record)

    with monkeypatch.context() as patch:
        patch.setattr(analysis, "analyse", stop_at_second)
        stopped = terrace("stats", "--skill", "--format=json")
    assert (stopped.code, stopped.json[0]["games"], stopped.json[0]["unreviewed"]) == (130, 1, 1)
    assert skills(terrace)[0]["games"] == len(reviewed) == 2


def test_a_game_counts_by_the_line_that_ended_first(terrace):
    first = store_reviewed(record := resigned(1), 0.7)
    other = Record(record.deal, record.deal.start.legal[1:2])
    store_reviewed(other, 0.1, game_of=first)
    assert len(terrace("saves", "--format=json").json) == 2
    assert [(each["games"], each["thrown_away"]) for each in skills(terrace)] == [(1, 0.7)]


def test_help_before_the_end_leaves_a_game_out_and_help_after_it_does_not(terrace, sit, reviewed):
    sit("--game=balcony", "--seed=1", lines=["hint --peek", "d", "resign"])
    sit("--game=balcony", "--seed=2", lines=["d", "resign", "undo", "hint --peek"])
    sit(replay_path("balcony-won"), "--to=5", lines=["d", "resign"])
    assert [(each["games"], each["helped"]) for each in skills(terrace)] == [(1, 1)]
    assert [record.deal.seed for record in reviewed] == [2]


@pytest.mark.parametrize("release", ["format-1", "format-1-later"])
def test_the_folder_of_an_earlier_release_opens_whole(terrace, home, reviewed, release):
    shutil.copytree(ROOT / "tests" / "released" / release / "home", home, dirs_exist_ok=True)
    files = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    results = terrace("stats", "--format=json").json
    whole = [each for each in results if each["played"] and not each["midgame"]]
    assert whole
    assert [(each["game"], each["games"] + each["helped"]) for each in skills(terrace)] == [
        (each["game"], each["played"]) for each in whole
    ]
    assert terrace("drill", "--game=balcony").code == 0
    assert terrace("stats", "--format=json").json == results
    assert {path: path.read_bytes() for path in files} == files


def test_plain_statistics_can_be_narrowed_to_a_game(terrace, sit):
    sit("--game=balcony", "--seed=1", lines=["resign", "new wood 1", "resign"])
    assert [each["game"] for each in terrace("stats", "--game=wood", "--format=json").json] == [
        "wood"
    ]


def test_a_difference_counts_only_beyond_its_noise():
    noisy = level(*[0, 1] * 20)
    assert level(*[0.35] * 40).against(noisy) is Standing.UNCLEAR
    assert level(*[0.1] * 40).against(noisy) is Standing.BETTER
    assert noisy.against(level(*[0.1] * 40)) is Standing.WORSE
    assert level(*[0.1] * 9).against(noisy) is None


def test_games_that_tell_too_little_say_how_many_more_it_takes(terrace):
    for seed in range(20):
        store_reviewed(resigned(seed), 0.9 * (seed == 3))
    (skill,) = skills(terrace)
    assert skill["more_games"] == {"level": 0, "trend": 324}
    assert "too few games to tell a trend: that takes about 320 more." in words(terrace)


def test_a_player_who_may_be_either_of_the_others_has_too_few_games():
    games = {str(n): GameFigures(False, float(n == 0), 0.0, 0.0, 20, False, ()) for n in range(10)}
    players = [Level.from_json(figures) for figures in MEASURED.values()]
    assert Skill("wood", GAMES["wood"], games=games).more_games_for_level(players) == 116


def test_the_error_rate_counts_only_the_moves_with_a_chance_to_lose():
    def lost_at(move):
        chances = (Chance(0.8, 0.1),) * move + (Chance(0, 0),) * (101 - move)
        costs = tuple(0.8 * (number == move) for number in range(1, 101))
        return GameFigures.of(Analysis(chances, costs, (), False), is_won=False)

    early, late = Level.of([lost_at(10)]), Level.of([lost_at(100)])
    assert early.thrown_away.value == late.thrown_away.value == 0.8
    assert (early.error_rate.value, late.error_rate.value) == pytest.approx((10, 1))
    both = Level.of([lost_at(10), lost_at(100)])
    assert both.error_rate.value == pytest.approx(1.818, abs=1e-3)


def test_hinted_moves_count_neither_by_their_cost_nor_by_their_stake():
    chances = tuple(Chance(value, 0.1) for value in (0.9, 0.8, 0.5, 0))
    game = Analysis(chances, (0.1, 0.3, 0.5), (), False)
    figures = GameFigures.of(game, is_won=False, hinted={2})
    assert (figures.thrown_away, figures.moves_at_stake) == pytest.approx((0.6, 1.4))


def test_a_game_of_nothing_but_hints_earns_no_error_rate():
    game = Analysis((Chance(0.9, 0.1),) * 3, (0.0, 0.0), (), False)
    skill = Skill("wood", GAMES["wood"])
    skill.add("taken", GameFigures.of(game, is_won=True, hinted={1, 2}))
    assert (skill.level, skill.nothing_at_stake) == (None, 1)


@pytest.mark.parametrize("count", [10, 99, 2000])
def test_running_rates_end_at_the_last_game_and_stay_few(count):
    games = {str(n): GameFigures(False, n, 0.0, 0.0, 100, False, ()) for n in range(1, count + 1)}
    skill = Skill("wood", GAMES["wood"], games=games)
    means = skill.running_rates()
    assert means == {end: end - (skill.span - 1) / 2 for end in means}
    assert max(means) == count and 5 <= len(means) <= 100


def test_the_packaged_table_has_both_players_and_enough_games():
    table = json.loads(BASELINES_FILE.read_bytes())
    assert "terrace" in table and table.keys() <= GAMES.keys()
    for players in table.values():
        casual, fair = (Level.from_json(players[player]) for player in ("casual", "fair"))
        assert min(casual.games, fair.games) >= LEAST_GAMES
        assert fair.error_rate.is_clearly_below(casual.error_rate)


def test_the_packaged_shares_of_wins_agree_with_the_odds():
    for game, players in json.loads(BASELINES_FILE.read_bytes()).items():
        casual, fair = players["casual"], players["fair"]
        odds = odds_of(GAMES[game])
        open_deals = fair["games"] / odds.fair.deals
        assert fair["won"] == odds.fair.counts["won"]
        share = casual["won"] / casual["games"]
        assert share == pytest.approx(odds.casual.share / open_deals, abs=0.03), game
