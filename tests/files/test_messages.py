"""The message for each kind of fault. A file in faulty/ is named after the code that it gives."""

import pytest

from terrace_cli.files.diagnostics import Code
from tests.files.helpers import BALCONY, FAULTY, found, only_problem, problems

FILES = sorted(path.name for path in FAULTY.iterdir())


def test_every_code_has_a_faulty_file():
    # That one takes a repository, which test_validate.py makes.
    assert {name.partition(".")[0] for name in FILES} == set(Code) - {Code.UNTRACKED_DEAL}


@pytest.mark.parametrize("name", FILES)
def test_message(name, terrace, snapshot, monkeypatch):
    monkeypatch.chdir(FAULTY)
    arguments = ("validate", name, "--strict", "--budget", 10)
    result = terrace(*arguments)
    assert (result.code, result.err) == (1, "")
    assert result.out == snapshot
    codes = {
        problem["code"] for problem in terrace(*arguments, "--format", "json").json["problems"]
    }
    assert codes == {name.partition(".")[0]}


def test_an_error_ends_the_check_at_its_stage():
    text = BALCONY.replace("7D", "7H") + "moves: [nonsense]\nexpect: {score: 9}\n"
    assert [code for code, *_ in found(text + "colour: red\n")] == ["unknown-key"]
    assert [code for code, *_ in found(text)] == ["card-count"]
    assert [code for code, *_ in found(text.replace("AD 7H", "AD 7D"))] == ["bad-move"]


def test_a_stage_reports_in_the_order_of_the_file():
    text = "stock: 7X\nsed: 1\nrules: {piles: 2}\nreserve: 8X\nfill: x\n"
    assert [line for _, line, _ in found(text)] == [1, 2, 3, 4, 5]


def test_a_warning_does_not_end_the_check():
    text = BALCONY + "seed: 1\nexpect: {score: 9}\n"
    assert [code for code, *_ in found(text)] == ["seed-mismatch", "expectation"]


@pytest.mark.parametrize(
    "text",
    [
        "sead: 42",
        "gmae: balcony\n" + BALCONY.partition("\n")[2],
        "midgam: true\nfoundations: rest\nbase: A\nstock: KH",
        "midgame: ture\nfoundations: rest\nbase: A\nstock: KH",
        "midgame: true\nfoundations: rets\nbase: A\nstock: KH",
        "midgame: true\nfoundations: rest\nbsae: A\nstock: KH",
        "midgame: true\nfoundations: [AH]\ntableau: [9S 8H 8H 7S]\nstock: 8H\nfill: 1",
        "rules: {decks: x, reserve: 40, piles: 16}\nseed: 1",
        "seed: 1\ngame: wood\nreserve: AH\ndeal: a.yaml",
        BALCONY.replace("KC ", "KC KC "),
        BALCONY.replace("[6H]", "[]"),
    ],
)
def test_one_mistake_gives_one_problem(text):
    assert len(problems(text)) == 1


def test_two_mistakes_give_two_problems():
    text = "midgame: true\nfoundations: [AH]\ntableau: [9S 2C]\nstock: KD KD KD\nfill: 1"
    assert found(text) == [("bad-position", 3, 14), ("card-count", 4, 14)]


def test_the_seed_tells_which_copy_is_wrong():
    problem = only_problem(BALCONY.replace("7D", "7H") + "seed: 42\n")
    assert problem.message.endswith("7D is missing; the seed deals 7D at 6:18")


def test_a_missing_card_is_named_where_nothing_else_fits():
    assert only_problem(BALCONY.replace("7D", "??")).message.endswith("7D is missing")


@pytest.mark.parametrize(("length", "is_cut"), [(60, False), (61, True)])
def test_a_long_line_is_cut_after_the_fault(terrace, length, is_cut):
    comment = "  # ".ljust(length, "c")
    assert ("c..." in terrace("validate", "-", stdin=f"seed: x{comment}").out) == is_cut


@pytest.mark.parametrize(("typed", "column"), [("KD 5C JH", 58), ("KD TC 4H", 61)])
def test_a_mistyped_card_beside_rest_is_pointed_at(typed, column):
    piles = f"reserve: {typed}, tableau: [QS JD, KH], waste: QC"
    problem = only_problem(f"{{midgame: true, base: A, foundations: rest, {piles}}}")
    meant = "TC" if "5C" in typed else "JH"
    assert (problem.column, f'"{meant}"' in problem.message) == (column - 1, True)


def test_a_row_of_piles_by_name_is_shown_how_to_be_a_list():
    message = only_problem("fill: 1\ntableau: {t1: QS JD}").message
    assert message.startswith("tableau must be a list of piles, such as [QS JD, KH]")


@pytest.mark.parametrize("game", ["terrace", "madame", "big-terrace"])
def test_a_rule_that_was_never_changed_draws_no_warning(terrace, game):
    assert not found(f"game: {game}\nseed: 1\nrules: {{base: dealt, offered: 4}}")
    for rules in ["--rule=base=dealt"], ["--rule=base=dealt", "--rule=offered=4"]:
        result = terrace("generate", "--seed=1", "--game", game, *rules)
        assert (result.err, found(result.out)) == ("", [])
