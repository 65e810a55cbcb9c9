"""The kind of a game: how it is decided, what it changes, and that it is stored."""

import shutil

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.picks.kinds import KINDS
from terrace_cli.play.player import PERSON, PROGRAM, SCRIPT
from terrace_cli.storage.saves import SavedGames
from tests.files.helpers import loaded
from tests.play.games import ENDGAME, ROOT

PUZZLE = ROOT / "deals/puzzles/01-two-red-tens.yaml"
OPENING = ["7C 3H KC AS 2S AC AH", "KD TD 5C 8S JH 2H 4S", "6H"]
STARTS = {
    "ordinary": (["--seed=42"], ["1"]),
    "daily": (["--game=balcony", "--date=2026-12-25"], ["d"]),
    "graded": (["--game=balcony", "--seed=1", "--difficulty=hard"], ["d"]),
    "midgame": ([ENDGAME], ["w2"]),
    "puzzle": ([PUZZLE], ["hint"]),
    "followed": (["--follow", "--game=balcony"], OPENING),
}


def stored_kinds():
    return {line.game_id: line.kind for line in SavedGames().lines}


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_is_stored_with_its_game(sit, home, name):
    options, lines = STARTS[name]
    sit(*options, lines=lines)
    (save,) = home.glob("saves/*")
    save.write_text(save.read_text().replace("title: ", "title: Easy puzzle, not "))
    assert [kind.name for kind in stored_kinds().values()] == [name]


@pytest.mark.parametrize("title", ["Puzzle", "Hard deal", "Daily easy puzzle of 2026-12-25"])
def test_a_title_decides_nothing(sit, title):
    assert "Terrace · seed 100 ·" in sit(f"{{title: {title}, seed: 5}}", lines=["1", "new 100"])
    assert "Terrace · seed 100 ·" in sit("--resume", lines=["new 100"])


def test_a_file_that_was_played_as_a_puzzle_is_resumed_as_one(sit):
    sit(ENDGAME, "--puzzle", lines=["hint"])
    (name,) = stored_kinds()
    assert "is taken back" in sit(name, lines=["JD f"])
    assert "from t1 to a foundation" in sit(name, "--no-puzzle", lines=["JD f"])


@pytest.mark.parametrize(
    ("player", "as_puzzle", "names"),
    [
        (PERSON, None, ["ordinary", "midgame", "puzzle", "followed"]),
        (PERSON, False, ["ordinary", "ordinary", "ordinary", "followed"]),
        (SCRIPT, None, ["ordinary", "ordinary", "ordinary", "followed"]),
        (PROGRAM, True, ["puzzle", "puzzle", "puzzle", "followed"]),
    ],
)
def test_a_named_deal_gets_its_kind_from_its_cards_and_claims(player, as_puzzle, names):
    followed = "game: balcony\nreserve: {}\ntableau: {}\nfoundations: {}\nstock: unknown"
    records = loaded("seed: 1"), load_record(ENDGAME), load_record(PUZZLE)
    deals = [record.deal for record in (*records, loaded(followed.format(*OPENING)))]
    assert [player.kind_of(deal, as_puzzle).name for deal in deals] == names


def test_saves_of_the_later_release_open_as_their_kinds(sit, home):
    shutil.copytree(ROOT / "tests/released/format-1-later/home", home, dirs_exist_ok=True)
    kinds = {
        game_id.rpartition("-")[0] + "/" + kind.name: kind.next_deal and str(kind.next_deal)
        for game_id, kind in stored_kinds().items()
    }
    assert kinds == {
        "terrace-42/ordinary": None,
        "terrace-5/ordinary": None,
        "wood-7/ordinary": None,
        "terrace/midgame": None,
        "balcony-11/graded": "hard deal",
        "balcony-20261225080000/daily": None,
        "queen-of-italy-4/puzzle": "easy puzzle",
        "balcony/puzzle": None,
        "balcony/followed": None,
    }
    assert sit("balcony-11-24e3786d", lines=["d", "new 1"]).count("Hard deal") == 3


def test_saves_of_the_first_release_open_as_their_kinds(home):
    shutil.copytree(ROOT / "tests/released/format-1/home", home, dirs_exist_ok=True)
    kinds = {game_id: kind.name for game_id, kind in stored_kinds().items()}
    assert kinds.pop("terrace-976e1111") == "midgame"
    assert list(kinds.values()) == ["ordinary"] * 4
