import sys

import pytest

from terrace_cli.show.play.guidance import COURSE_OFFER
from terrace_cli.storage.home import preferences_file
from terrace_cli.storage.preferences import Preferences, read_preferences
from tests.play.games import ENDGAME


@pytest.fixture
def prefer(home):
    return lambda text, encoding="utf-8": (home / "preferences.toml").write_text(text, encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_file_is_read_as_people_save_it(prefer, encoding):
    prefer('# café\r\nno-coach = true\r\nfour_color = "yes"\r\ngame = "Falling Star"', encoding)
    assert read_preferences() == Preferences(coach=False, four_colour=True, game="falling-star")


@pytest.mark.parametrize(
    "text",
    [
        "plain = true\ngame = \u201cGeneral\u2019s Patience\u201d",
        "plain = true\ngame = \u2018generals-patience\u2019",
        "plain = true\ngame = 'General\u2019s Patience'",
        'plain = true\n\ufeffgame = "generals-patience"',
        'plain\xa0=\xa0true\rgame = "generals-patience"',
    ],
)
def test_the_file_is_read_as_word_processors_and_cat_leave_it(prefer, text):
    prefer(text)
    assert read_preferences() == Preferences(plain=True, game="generals-patience")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sceen = true", '"sceen" is not a preference; did you mean "screen"?'),
        ("plain = 3", 'plain must be true or false, not "3"'),
        ('game = "wod"', 'did you mean "wood"?'),
        ("\ngame = wood", "(at line 2, column 8); each line looks like"),
        ("\0", "this is not text"),
    ],
)
def test_a_fault_names_the_file_and_the_cause(prefer, sit, terrace, text, cause):
    prefer(text)
    said = sit(code=1)
    assert "preferences.toml: " in said
    assert cause in said
    assert terrace("play").code == 0


def test_a_flag_overrides_and_a_script_sees_nothing(prefer, sit, terrace):
    before = terrace("play", "--seed", 1, stdin="1")
    prefer('game = "wood"\nplain = true\nscreen = true\nwinnable = true')
    assert "Wood, seed 1," in sit("--seed", 1)
    assert "Balcony · seed 1" in sit("--seed", 1, "--game", "balcony", "--no-plain")
    assert terrace("play", "--seed", 1, stdin="1") == before


def test_winnable_leaves_a_named_deal_alone(prefer, sit):
    prefer('winnable = true\ngame = "balcony"')
    assert "proven winnable" in sit()
    assert sit("--no-winnable").splitlines()[1] == COURSE_OFFER
    assert sit(ENDGAME).startswith(COURSE_OFFER)
    assert sit("--seed", 1, lines=["new"]).count("proven winnable") == 1


def test_the_screen_is_refused_where_it_cannot_be(terrace, sit):
    assert "--screen needs a terminal" in terrace("play", "--screen").err
    assert "cannot be given with --plain" in sit("--screen", "--plain", code=2)


@pytest.mark.skipif(sys.platform != "linux", reason="each system has its own directory")
def test_it_lives_in_the_configuration_directory(monkeypatch, tmp_path):
    monkeypatch.delenv("TERRACE_HOME")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    assert preferences_file() == tmp_path / "terrace" / "preferences.toml"
