"""What each way of saying the cards deals."""

import pytest

import terrace_cli
from terrace_cli.files.diagnostics import FileError
from terrace_cli.files.load import load_record
from terrace_cli.game.cards import PACK, read_card
from terrace_cli.game.shuffle import shuffled
from tests.files.helpers import BALCONY, found, loaded, names, problems

IN_PLAY = "game: wood\nmidgame: true\nfill: 1\n"


def start(text):
    return loaded(text).deal.start


def pack_without(listed):
    return [card for card in PACK if str(card) not in listed.split()]


@pytest.mark.parametrize(
    "cards",
    [
        "seed: 42",
        "fill: 42",
        f"deck: {names(shuffled(PACK, 42))}",
        BALCONY.partition("\n")[2] + "seed: 42\nwaste: []",
    ],
)
def test_ways_to_give_one_opening(cards):
    assert problems(f"game: balcony\n{cards}") == []
    assert start(f"game: balcony\n{cards}").as_dict() == terrace_cli.deal(42, "balcony").as_dict()


def test_fill_deals_the_piles_left_out_and_then_goes_under_the_stock():
    position = start("game: balcony\nfill: 5\ntableau: 2C 3C 4C 5C 6C 7C 8C\nstock: AS KS")
    rest = shuffled(pack_without("2C 3C 4C 5C 6C 7C 8C AS KS"), 5)
    assert position.reserve == rest[:7]
    assert position.foundations[0] == rest[7:8]
    assert names(position.stock) == f"AS KS {names(rest[8:])}"


def test_a_listed_card_takes_its_first_copy_from_the_fill():
    position = start("game: wood\nfill: 5\ndeck: 2C")
    assert position.reserve == (read_card("2C"), *shuffled([*pack_without("2C"), *PACK], 5)[:9])


def test_the_cards_decide_and_not_the_seed():
    assert start(BALCONY + "seed: 7") == start(BALCONY)


def test_a_midgame_position():
    position = start(
        "midgame: yes\nfill: 3\nredeals used: 1\nseed: 9\n"
        "foundations: [~, KH AS, [], KC]\ntableau: [[], AD KS]\nwaste: 2C 9D"
    )
    assert [names(pile) for pile in position.foundations] == ["KH AS", "KC", *[""] * 6]
    assert [names(pile) for pile in position.tableau] == ["", "AD KS", *[""] * 7]
    assert (position.reserve, names(position.waste), position.redeals_used) == ((), "2C 9D", 1)
    assert len(position.stock) == 97


def test_the_rest_go_up_rank_by_rank_in_the_order_of_a_pack():
    position = start("game: balcony\nrules: {piles: 1}\nmidgame: true\nbase: 10\n"
                     "foundations: rest\nreserve: 9H 9S")  # fmt: skip
    assert [names(pile[:3]) for pile in position.foundations] == [
        "TC JD QC",
        "TD JC QD",
        "TH JS QH",
        "TS JH QS",
    ]
    assert [len(pile) for pile in position.foundations] == [13, 13, 12, 12]


def test_the_base_may_be_unset_only_under_first_move():
    assert start("game: wood\nrules: {base: first-move}\nmidgame: true\nfill: 1").base is None
    assert found(IN_PLAY) == [("bad-position", 2, 1)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("fill: 1\nreserve: 7H", ("pile-size", 2, 1)),
        ("fill: 1\nfoundations: 7H", ("pile-size", 2, 1)),
        ("fill: 1\ntableau: [2C, [], 3C, 4C, 5C]", ("pile-size", 2, 1)),
        ("fill: 1\ntableau: [2C, 3C, 4C, 5C, ~, ~, ~, ~, ~, ~]", ("pile-size", 2, 1)),
        ("game: balcony\nfill: 1\nfoundations: [2C, ~, ~, ~, ~]", ("pile-size", 3, 1)),
        (f"game: balcony\nfill: 1\nstock: {names(PACK[:40])}", ("pile-size", 3, 1)),
        (f"game: balcony\ndeck: {names(PACK[1:])}", ("card-count", 2, 1)),
        (f"{IN_PLAY}foundations: [AH]\nreserve: {names(PACK[:11])}", ("pile-size", 5, 1)),
        (f"{IN_PLAY}foundations: [AH]\ntableau: [{'~, ' * 8}2C]", ("pile-size", 5, 1)),
        (f"{IN_PLAY}foundations: [AH{', ~' * 8}]", ("pile-size", 4, 1)),
        (f"{IN_PLAY}rules: {{foundations: suit}}\nfoundations: [{names(PACK[:13])} AC]",
         ("pile-size", 5, 1)),
        (f"{IN_PLAY}foundations: [AH 2D]", ("bad-position", 4, 18)),
        (f"{IN_PLAY}foundations: [AH]\nredeals-used: 1", ("bad-value", 5, 15)),
        (f"{IN_PLAY}base: A", ("conflicting-keys", 4, 1)),
        (f"{IN_PLAY}foundations: rest\nbase: A", ("conflicting-keys", 4, 1)),
        ("midgame: true\nfoundations: rest", ("bad-value", 2, 14)),
        ("midgame: true\nseed: 1", ("conflicting-keys", 2, 1)),
        ("deck: 7H\nmidgame: true", ("conflicting-keys", 2, 1)),
        ("seed: 1\nbase: 7", ("conflicting-keys", 2, 1)),
        ("seed: 1\nredeals-used: 1", ("conflicting-keys", 2, 1)),
        ("seed: 18446744073709551616", ("bad-value", 1, 7)),
        ("seed: 1\nformat: 0", ("bad-value", 2, 9)),
        ("seed: 1\nrules: {draw: 1, Draw: 2}", ("duplicate-key", 2, 18)),
        ("fill: 1\nreserve: [[7H]]", ("bad-value", 2, 11)),
        ("seed: 1\n[a]: b", ("unknown-key", 2, 1)),
    ],
)  # fmt: skip
def test_refused(text, expected):
    assert found(text) == [expected]


class TestNamedDeal:
    @pytest.fixture
    def load(self, tmp_path, monkeypatch):
        """Loads games/game.yaml, which names a file in deals/."""
        monkeypatch.chdir(tmp_path)
        (tmp_path / "deals").mkdir()
        (tmp_path / "games").mkdir()

        def load(deal, game="deal: ../deals/a.yaml"):
            (tmp_path / "deals/a.yaml").write_text(deal)
            (tmp_path / "games/game.yaml").write_text(game)
            return load_record("games/game.yaml")

        return load

    def refusal(self, load, *texts):
        with pytest.raises(FileError) as error:
            load(*texts)
        (problem,) = error.value.problems
        return problem.file.replace("\\", "/"), problem.code, problem.line

    def test_its_words_are_kept_but_not_its_expectations(self, load):
        deal = "seed: 1\ntitle: Old\nnotes: Kept\nexpect: {score: 9}"
        record = load(deal, "deal: ..\\deals\\a.yaml\ntitle: New")
        assert (record.deal.seed, record.deal.title, record.deal.notes) == (1, "New", "Kept")

    @pytest.mark.parametrize(
        ("deal", "code", "line"),
        [("\nseed: x", "bad-value", 2), ("\nseed: [", "yaml-syntax", 2), ("", "not-a-deal", 1)],
    )
    def test_its_problems_carry_its_path(self, load, deal, code, line):
        assert self.refusal(load, deal) == ("deals/a.yaml", code, line)

    @pytest.mark.parametrize("deal", ["deal: a.yaml", "seed: 1\nmoves: d", "seed: 1\n---\nseed: 2"])
    def test_it_must_be_just_one_deal(self, load, deal):
        assert self.refusal(load, deal) == ("games/game.yaml", "bad-value", 1)

    def test_it_must_be_a_regular_file_of_a_known_kind(self, load, tmp_path):
        (tmp_path / "games/folder.yaml").mkdir()
        assert self.refusal(load, "", "deal: folder.yaml")[1] == "unreadable"
        assert self.refusal(load, "", "deal: notes.txt")[1] == "bad-value"


def test_a_command_that_needs_one_deal_says_so():
    with pytest.raises(FileError, match="several deals"):
        loaded("seed: 1\n---\nseed: 2")


def test_a_game_of_pysolfc_is_a_built_in_game_with_changed_rules():
    changes = "decks: 4, reserve: 19, piles: 12, offered: 5, spaces: auto-waste, redeals: 0"
    named = loaded("game: Big Terrace\nrules: {piles: 12}\nseed: 1")
    assert named == loaded(f"rules: {{{changes}, strict-redeal: no}}\nseed: 1")


def test_rules_that_are_listed_in_full_draw_no_warning():
    assert problems("game: wood\nrules: {offered: 4, strict-redeal: false}\nseed: 1") == []
