"""The web page of a game, from `replay` and from the prompt."""

from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

from terrace_cli.coach.analysis import analyse
from terrace_cli.files.load import load_record
from terrace_cli.show.page import game_page, review_page
from tests.play.games import ENDGAME, recorded, replay_path


@pytest.fixture
def opened(monkeypatch, tmp_path):
    """The text of each page that is shown in the browser."""
    pages = []

    def open_address(address):
        pages.append(Path(url2pathname(urlparse(address).path)).read_text("utf-8"))
        return True

    monkeypatch.setattr("webbrowser.open", open_address)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    return pages


def test_replay_writes_and_opens_a_page(terrace, opened, tmp_path):
    path, page = tmp_path / "game.html", game_page(recorded("first-steps"))
    assert terrace("replay", replay_path("first-steps"), "-o", path).code == 0
    assert (path.read_text("utf-8"), opened) == (page, [])
    assert terrace("replay", replay_path("first-steps"), "--open").out == ""
    assert opened == [page]


def test_a_page_holds_one_game(terrace, tmp_path):
    games = replay_path("first-steps"), replay_path("wood-won")
    result = terrace("replay", *games, "-o", tmp_path / "games.html")
    assert (result.code, list(tmp_path.iterdir())) == (1, [])
    assert "a page needs one game" in result.err


def test_the_prompt_shows_the_game_in_hand_and_then_its_review(sit, opened, tmp_path):
    moves, page = tmp_path / "game.yaml", tmp_path / "game.html"
    sit(ENDGAME, lines=["w2, 1f", f"page, save {moves}, save {page}", "review, page"])
    assert opened[0] == page.read_text("utf-8") == game_page(load_record(moves))
    assert opened[1] == review_page(load_record(moves), analyse(load_record(moves)))


def test_play_goes_on_where_there_is_no_browser(sit, opened, monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda address: False)
    said = sit(ENDGAME, lines=["page", "r"])
    assert said.index("not opened: no browser could be started; the page is in") < said.index(
        "move 1"
    )


def test_replay_gives_the_moves_and_the_rules_in_json(terrace):
    record = recorded("balcony-lost")
    (game,) = terrace("replay", replay_path("balcony-lost"), "--format=json").json_lines
    assert game["moves"] == [str(move) for move in record.moves]
    assert (game["rules"], game["played"]) == (record.end.rules.as_dict(), len(record.moves))
