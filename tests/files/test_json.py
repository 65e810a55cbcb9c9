"""Games as JSON files, and text that must stay harmless in every form of a file."""

import json

import pytest

from terrace_cli.files.link import link_to
from terrace_cli.files.load import load_record
from terrace_cli.files.write import deal_json, deal_line, deal_text, record_json, record_text
from tests.files.helpers import DEALS, ROOT, loaded, only_problem

FOLLOWED = """\
reserve: QD 6C 9C 5H AD TD 8S 4H 5C 8H 3H
tableau: [JC, 8C, QC, AH]
stock: unknown
moves: [AH f shows QC 5D 7H JD KH 9D, draw 2c]
"""


@pytest.mark.parametrize(
    "text",
    [
        *(path.read_text("utf-8") for path in DEALS),
        (ROOT / "replays/balcony-won.yaml").read_text("utf-8"),
        FOLLOWED,
        'seed: 1\ntitle: "🂡 \\u202e\\x85"\nnotes: "a\\nb"\nexpect: {wins: [[d, d]]}',
    ],
    ids=lambda text: str(len(text)),
)
def test_json_loads_as_the_same_game(text):
    record = loaded(text)
    written = record_json(record)
    assert json.loads(written)["format"] == written.count("\n") == 1
    assert loaded(written) == record
    assert loaded(deal_json(record.deal)).deal == record.deal


def test_kept_keys_keep_their_values():
    own = 'x-a: {n: 3, no: ~, s: "3", v: 1.10, z: 010, l: [2.5, true]}'
    written = deal_json(loaded(f"seed: 1\nauthor: Me\ndate: 2024-01-02\n{own}").deal)
    data = json.loads(written)
    assert (data["author"], data["date"]) == ("Me", "2024-01-02")
    assert data["x-a"] == {"n": 3, "no": None, "s": "3", "v": "1.10", "z": "010", "l": [2.5, True]}
    assert deal_json(loaded(written).deal) == written


def test_a_linked_record(tmp_path):
    deal, game = tmp_path / "a.yaml", tmp_path / "r.json"
    deal.write_text("game: wood\nseed: 1")
    record = loaded("game: wood\nseed: 1\nmoves: d")
    game.write_text(record_json(record, link_to(str(deal), tmp_path)))
    assert list(json.loads(game.read_text())) == ["format", "deal", "moves", "expect"]
    assert load_record(game) == record


def test_yaml_under_a_json_name_still_opens(tmp_path):
    record, path = loaded(FOLLOWED), tmp_path / "game.json"
    path.write_text(record_text(record))
    assert load_record(path) == record


@pytest.mark.parametrize(
    "command",
    [("show", "--seed=42"), ("replay", DEALS[0]), ("solve", ROOT / "deals/endgame.yaml")],
)
def test_a_report_is_told_from_a_deal(terrace, command):
    problem = only_problem(terrace(*command, "--format=json").out)
    assert problem.code == "not-a-deal"
    assert '"terrace show" an --out that ends in .yaml' in problem.message


@pytest.mark.parametrize("write", [deal_text, deal_line, deal_json])
@pytest.mark.parametrize("control", "\u202e\u202b\u2067\u2069\u200f\u061c")
def test_what_reorders_text_is_escaped(write, control):
    text = f"é{control}b"
    source = f"seed: 1\ntitle: {text}\nnotes: |\n  {text}\n  c\ntags: [{text}]\nx-{text}: '{text}'"
    deal = loaded(source).deal
    written = write(deal)
    assert written.lower().count(f"\\u{ord(control):04x}") == 5
    assert control not in written
    assert loaded(written).deal == deal
