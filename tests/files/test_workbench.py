"""What a keeper of deals writes: claims, top cards, keys of their own, and links."""

from dataclasses import replace
from itertools import pairwise

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from terrace_cli.files.write import deal_line, deal_text, record_text
from terrace_cli.game.cards import RANKS
from terrace_cli.game.moves import FOUNDATION
from tests.files.helpers import BALCONY, ROOT, found, loaded, names, only_problem, problems
from tests.strategies import records

JACKS = """\
midgame: true
base: A
foundations: rest
reserve: KD TC JH
tableau: [QS JD, KH]
waste: QC
"""


@given(records(), st.text(max_size=20))
def test_a_cut_loads_as_the_position_that_it_was_made_from(record, title):
    cut = replace(record.cut(), title=title)
    line = deal_line(cut)
    assert "\n" not in line
    for text in (deal_text(cut), line):
        assert loaded(text).deal == cut
        assert loaded(text).end == record.end


@given(records())
def test_a_position_by_its_top_cards_plays_on_as_the_original(record):
    positions = record.positions()
    at = len(record.moves) // 2
    start = positions[at]
    if start.base is None:
        return
    document = yaml.safe_load(deal_text(replace(record.deal, start=start, seed=None, midgame=True)))
    tops = [str(pile[-1]) for pile in start.foundations if pile]
    copy = loaded(yaml.safe_dump(document | {"base": RANKS[start.base], "foundations": tops})).end
    for (position, following), move in zip(
        pairwise(positions[at:]), record.moves[at:], strict=True
    ):
        assert (copy.legal, copy.status) == (position.legal, position.status)
        copy = copy.after(move)
        assert [pile[-1:] for pile in copy.foundations] == [p[-1:] for p in following.foundations]
        assert copy.score == following.score


@pytest.mark.parametrize("tops", ["[TS, 9H]", "TS 9H", "[9H TS, 9H, KC, KD]"])
def test_full_foundations_may_be_left_out_of_the_top_cards(tops):
    end = loaded(JACKS.replace("rest", tops)).end
    assert sorted(map(len, end.foundations)) == [9, 10, *[13] * 6]
    assert [str(move) for move in end.legal if move.target == FOUNDATION] == ["JH r-f", "JD t1-f"]


def test_fill_takes_what_is_not_under_the_top_cards():
    end = loaded("{midgame: true, base: 7, foundations: [9H, 8S], tableau: [KH], fill: 1}").end
    assert (end.score, len(end.stock)) == (5, 98)


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        (("rest", "[TS, 8C]"), "card-count", "neither listed nor under"),
        (("rest", "[TS, 9H, QD, QD]"), "card-count", "missing"),
        (("rest", "[]"), "conflicting-keys", "base needs foundations"),
        (("rest", "[KC AD, 9H]"), "bad-position", "runs past its 13 cards"),
        (("base: A\nfoundations: rest", "fill: 1\nfoundations: [TS, 9H]"), "bad-position", "base"),
    ],
)
def test_top_cards_that_do_not_add_up_are_refused(change, code, words):
    (problem, *_) = problems(JACKS.replace(*change))
    assert (problem.code, words in problem.message) == (code, True), problem.message


def test_a_top_card_with_nothing_to_lie_on_is_pointed_at():
    text = "game: balcony\nmidgame: true\nbase: A\nfoundations: [AS, 2H]\nreserve: AC\nfill: 1"
    problem = only_problem(text)
    assert (problem.line, problem.column) == (4, 19)
    assert "needs a black A under it" in problem.message


def test_fill_deals_the_piles_after_those_that_are_listed():
    start = loaded("game: balcony\ntableau: [KD, TD]\nfill: 1").end
    assert [len(pile) for pile in start.tableau] == [1] * 7
    assert names(start.tableau[0] + start.tableau[1]) == "KD TD"
    assert found(BALCONY.replace(", 4S]", "]"))[0][0] == "pile-size"


EXTRAS = """\
author: Club, the
date: 2026-01-01
tags: [easy, two words]
x-Source: {page: 7, note: "a\\nb", none: , list: [1, "2", "\\_"]}
"""


@pytest.mark.parametrize("write", [record_text, lambda record: deal_line(record.deal)])
def test_keys_of_ones_own_are_kept_as_other_programs_read_them(write):
    written = yaml.safe_load(write(loaded(f"seed: 1\n{EXTRAS}")))
    assert written.items() >= yaml.safe_load(EXTRAS).items()


def test_a_move_file_adds_to_the_keys_of_its_deal(tmp_path):
    (tmp_path / "deal.yaml").write_text(f"seed: 1\n{EXTRAS}")
    record = loaded(f"deal: {tmp_path / 'deal.yaml'}\nauthor: Other\nx-try: 2")
    written = yaml.safe_load(record_text(record))
    assert (written["author"], written["x-try"], written["tags"][0]) == ("Other", 2, "easy")


def check(terrace, expect, *options):
    result = terrace("validate", "-", "--format", "json", *options, stdin=f"{JACKS}{expect}\n")
    return [(each["code"], each["line"], each["column"]) for each in result.json["problems"]]


@pytest.mark.parametrize(
    "claims",
    [
        '{wins: [JH f, "w t2, JH f"], loses: [JD f, [w t2, JD f]], illegal: [KD f, [r, JH f]]}',
        "{wins: r, loses: []}",
        "\n  wins:\n    - w t2, r\n  illegal:\n    - draw",
    ],
)
def test_true_claims_pass(terrace, claims):
    assert check(terrace, f"expect: {claims}") == []
    record = loaded(f"{JACKS}expect: {claims}")
    assert loaded(record_text(record)).deal == record.deal


@pytest.mark.parametrize(
    ("claims", "code", "column"),
    [
        ("{wins: [JH f, JD f]}", "expectation", 23),
        ("{loses: [JD f, [w t2, r]]}", "expectation", 25),
        ("{illegal: [[w t2, r]]}", "expectation", 27),
        ("{illegal: [KX f]}", "bad-move", 20),
        ("{illegal: [[KD f, r]]}", "illegal-move", 21),
        ("{wins: [KD f]}", "illegal-move", 17),
        ("{wins: [[]]}", "bad-value", 17),
        ('{wins: "w t2, r"}', "bad-value", 16),
    ],
)
def test_the_entry_that_is_untrue_is_pointed_at(terrace, claims, code, column):
    assert check(terrace, f"expect: {claims}") == [(code, 7, column)]


def test_a_claim_that_the_budget_cannot_settle_is_a_warning(terrace):
    result = terrace("validate", "{seed: 42, expect: {loses: [ah]}}", "--budget", 5)
    assert result.code == 0
    assert "<line>:1:29: warning[unsettled]" in result.out


def test_the_files_own_win_settles_the_claims_on_its_way(terrace):
    won = "moves: [r, r, JD f, QS f, w, KH f, r]\nexpect: {wins: [r], loses: [[r, r]]}"
    assert check(terrace, won, "--budget", 1) == [("expectation", 8, 30)]


@pytest.fixture
def repository(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("deals", "replays"):
        (tmp_path / folder).mkdir()
    (tmp_path / "deals/jacks.yaml").write_text(f"title: Jacks\n{JACKS}expect: {{wins: [r]}}\n")
    return tmp_path


def test_a_linked_replay_fails_once_its_deal_changes(terrace, repository):
    assert terrace("solve", "deals/jacks.yaml", "-o", "replays/won.yaml", "--link").code == 0
    written = yaml.safe_load((repository / "replays/won.yaml").read_text())
    assert list(written) == ["format", "deal", "moves", "expect"]
    assert written["deal"] == "../deals/jacks.yaml"
    assert terrace("validate", "replays", "--strict").code == 0
    (repository / "deals/jacks.yaml").write_text(JACKS.replace("KD TC JH", "TC KD JH"))
    assert terrace("validate", "replays").code == 1


def test_going_on_from_a_linked_file_links_to_its_deal(terrace, repository):
    (repository / "replays/try.yaml").write_text("deal: ../deals/jacks.yaml\ntitle: Try\nmoves: r")
    written = yaml.safe_load(terrace("solve", "replays/try.yaml", "-o", "-", "--link").out)
    assert (written["deal"], written["title"]) == ("deals/jacks.yaml", "Try")


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        (["--seed", 1, "-o", "a.yaml"], 2, "needs a deal file"),
        (["{seed: 1}", "-o", "a.yaml"], 2, "needs a deal file"),
        (["deals/jacks.yaml"], 2, "needs --out"),
        (["deals/jacks.yaml", "-o", "deals/jacks.yaml", "--force"], 2, "cannot write over"),
        ([ROOT / "replays/wood-won.yaml", "-o", "a.yaml"], 1, 'has its own "moves"'),
    ],
)
def test_a_link_that_would_not_be_read_is_refused(terrace, repository, line, code, words):
    result = terrace("solve", *line, "--link")
    assert (result.code, words in result.err) == (code, True), result.err
    assert not (repository / "a.yaml").exists()
