import pytest

from tests.files.helpers import BALCONY, ROOT, UNKNOWN

STRANDED = "game: balcony\nfoundations: [AS]\nreserve: 2C 3C 4C 5C KC KD KH\nfill: 1\n"


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "club").mkdir()
    (tmp_path / "club/a.yaml").write_text(f'title: "[b]One[/b]"\n{BALCONY}')
    mirrored = BALCONY.replace("KD, TD", "TD, KD")
    documents = ["game: balcony\nseed: 1\n", mirrored, "game: balcony\ntableau: [KD]\nfill: 3\n"]
    (tmp_path / "club/b.yaml").write_text("---\n".join(documents))
    return tmp_path / "club"


def test_a_folder_gets_a_row_for_each_deal(terrace, club):
    result = terrace("solve", "club", "--jobs", 1)
    heading, *rows = (line.split() for line in result.out.replace("\\", "/").splitlines())
    assert heading == ["deal", "title", "game", "verdict", "moves", "repeats"]
    assert rows[0][:3] == ["club/a.yaml", "[b]One[/b]", "Balcony"]
    assert rows[1] == ["club/b.yaml", "#1", "Balcony", "unwinnable"]
    assert rows[2][-1] == "club/a.yaml"
    assert rows[3][3].endswith("*")
    assert "* This rests on the cards that fill dealt" in result.out
    assert (result.code, rows[-1][:2]) == (0, ["4", "deals:"])


def test_json_has_a_line_for_each_deal_on_any_number_of_cores(terrace, club):
    one, two = (
        [row | {"seconds": 0} for row in terrace(*line, "--format", "json").json_lines]
        for line in (["solve", "club", "--jobs", 1], ["solve", "club", "club/a.yaml", "--jobs", 2])
    )
    assert one == two
    assert [row["document"] for row in one] == [1, 1, 2, 3]
    assert one[2]["repeats"] == {"file": one[0]["file"], "document": 1}
    assert one[1]["reason"].startswith("the reserve's 8♦, 8♥ and 4♦ need 3")
    alone = terrace("solve", "club/b.yaml", "--document", 3, "--format", "json").json
    assert (alone["verdict"], alone["moves"]) == (one[3]["verdict"], one[3]["moves"])


def test_a_faulty_deal_gets_a_row_and_the_others_are_solved(terrace, club):
    (club / "0.yaml").write_text("seed: x")
    result = terrace("solve", "club", "--jobs", 1)
    assert (result.code, "error[bad-value]" in result.err) == (1, True)
    assert "1 faulty" in result.out.splitlines()[-1]
    first, *others = terrace("solve", "club", "--jobs", 1, "--format", "json").json_lines
    assert (first["verdict"], first["problems"][0]["code"], len(others)) == (None, "bad-value", 4)


def test_finished_games_are_counted_as_won_or_lost(terrace):
    paths = [ROOT / f"replays/balcony-{end}.yaml" for end in ("won", "lost")]
    _, won, lost, _, total = terrace("solve", *paths, "--jobs", 1).out.splitlines()
    assert (won.split()[-1], lost.split()[-1]) == ("won", "lost")
    assert total == "2 deals: 1 won and 1 lost."
    rows = terrace("solve", *paths, "--jobs", 1, "--format", "json").json_lines
    assert [(row["status"], row["verdict"]) for row in rows] == [
        ("won", "winnable"),
        ("lost", "unwinnable"),
    ]


@pytest.mark.parametrize("player", ["perfect", "fair"])
def test_a_followed_game_is_passed_over_with_the_reason(terrace, club, player):
    (club / "b.yaml").write_text(UNKNOWN)
    reason = "37 cards of the stock are unknown, and the solver needs them all"
    result = terrace("solve", "club", "--player", player)
    assert (result.code, result.err) == (0, "")
    assert f"b.yaml: {reason}.\n2 deals: 1 " in result.out
    assert result.out.endswith(" and 1 passed over.\n")
    _, row = terrace("solve", "club", "--player", player, "--format", "json").json_lines
    assert (row["verdict"], row["passed_over"], row["problems"]) == (None, reason, [])


def test_wide_characters_keep_the_columns_aligned(terrace, club):
    (club / "b.yaml").write_text(f"title: 山川山川山\n{BALCONY}", encoding="utf-8")
    _, narrow, wide, *_ = terrace("solve", "club", "--jobs", 1).out.splitlines()
    assert narrow.index("Balcony") == wide.index("Balcony") + len("山川山川山")


def test_one_move_file_cannot_hold_a_collection(terrace, club):
    result = terrace("solve", "club/b.yaml", "-o", "out.yaml")
    assert (result.code, "--out needs one deal" in result.err) == (2, True)


def test_a_searched_proof_has_a_reason_too(terrace):
    found = terrace("solve", ROOT / "replays/redheads-lost.yaml", "--format", "json").json
    assert (found["verdict"], bool(found["reason"])) == ("unwinnable", True)


def test_a_verdict_says_when_it_rests_on_fill(terrace):
    assert "fill" not in terrace("solve", "-", stdin=STRANDED).out
    open_reserve = "game: balcony\nfoundations: [AS]\nfill: 1\n"
    assert "rests on the cards that fill dealt" in terrace("solve", "-", stdin=open_reserve).out
    assert terrace("solve", "-", "--format", "json", stdin=open_reserve).json["fill"] is True
