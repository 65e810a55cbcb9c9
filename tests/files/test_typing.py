"""A file as people type and save it reads as the clean one does."""

import codecs
import json

import pytest
import yaml

from tests.files.helpers import BALCONY, found, loaded, only_problem, problems

MOVES = "moves:\n  - draw x3\n  - draw\n  - 6D w-f\n"
CLEAN = f"{BALCONY}title: Café\n{MOVES}"
AS_DATA = yaml.safe_load(CLEAN)

VARIANTS = {
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-16 le": codecs.BOM_UTF16_LE + CLEAN.encode("utf-16-le"),
    "utf-16 be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.replace("w-f", "w\u2013f").encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "line separators": CLEAN.replace("\n", "\u2028"),
    "no last line end": CLEAN.rstrip(),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "idle tabs": CLEAN.replace(": ", ":\t").replace("- ", "-\t").replace("AH\n", "AH\t\n\t\n\t#\n"),
    "all indented": "".join(f"  {line}\n" for line in CLEAN.splitlines()),
    "markers": f"%YAML 1.2\n--- # a deal\n{CLEAN}...\n---\n",
    "json": json.dumps(AS_DATA),
    "json with tabs": json.dumps(AS_DATA, indent="\t"),
    "json without indents": json.dumps({**AS_DATA, "rules": {}}, indent=0).replace(": {", ":\n{"),
    "dumped": yaml.safe_dump(AS_DATA, width=20),
    "dumped in flow": yaml.safe_dump(AS_DATA, default_flow_style=True, width=20),
    "dumped with tags": yaml.safe_dump(AS_DATA, canonical=True),
    "capitals": CLEAN.upper().replace("CAFÉ", "Café"),
    "full-width": CLEAN.replace("balcony", "".join(chr(ord(c) + 0xFEE0) for c in "balcony")),
    "spelled rules": CLEAN + "Rules: {Strict_Redeal: OFF, spaces: Auto Stock, decks: '01'}",
    "empty keys": CLEAN + "seed:\nwaste: ~\ndeck: null\nexpect:\nmoves:\n",
    "symbols": CLEAN.replace("TD", "10♦\ufe0f").replace("JH", "♡j").replace("TS", "10s"),
    "separators": CLEAN.replace("7C 3H KC", "7C,3H; KC").replace("KS TS", "KS TS  # first, row"),
    "a row as text": CLEAN.replace("[KD, TD, 5C, 8S, JH, 2H, 4S]", "KD TD 5C 8S JH 2H 4S"),
    "empty piles": CLEAN.replace("[6H]", '\n- []\n- ""\n- 6H\n-'),
    "a folded block with comments": CLEAN.replace("|", ">").replace("TS\n", "TS # one\n"),
    "an alias": CLEAN.replace(MOVES, "moves: [&d draw, *d, *d, *d, w f]"),
    "moves as a block": CLEAN.replace(MOVES, "moves: |\n  d, d # two\n\n  d\n  d\n  w → f"),
    "moves wrapped": CLEAN.replace(MOVES, "moves: d, d,\n  d, d, 6D\n  w-f"),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_variant_reads_as_the_clean_file(name):
    assert loaded(VARIANTS[name]) == loaded(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("title", ["€5", "⋴⊭⊰o", "n↘⑂③⇌x⎽n", "coding: cp1252 é", "Пасьянс"])
def test_unicode_is_never_taken_for_windows_1252(title, encoding):
    assert loaded(f'seed: 1\ntitle: "{title}"\n'.encode(encoding)).deal.title == title


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("title", ["€5", "Ê5", "¬b ±", "• “é”"])
def test_the_first_characters_do_not_sway_the_encoding(title, encoding):
    assert loaded(f"#{title}\ntitle: {title}\nseed: 1".encode(encoding)).deal.title == title


def test_values_are_text_until_a_key_needs_more():
    deal = loaded("seed: 010\ntitle: no\nnotes: 1:20").deal
    assert (deal.seed, deal.title, deal.notes) == (10, "no", "1:20")
    assert loaded('seed: "42"').deal.seed == 42
    assert str(loaded("seed: 55\nmoves: [4, 4, 3, 9, 2, 8-7]").moves[-1]) == "JS t8-t7"


def test_json_escapes_an_emoji_in_two_halves():
    assert loaded(json.dumps({"seed": 1, "title": "🂡 \\ud83c"})).deal.title == "🂡 \\ud83c"


def test_files_joined_end_to_end():
    assert problems("---\nseed: 1\n".encode("utf-8-sig") * 2) == []


@pytest.mark.parametrize("moves", ["\n  d\n  d", " >\n  d\n  d", " d, d\n  d", "\n- w\n  f"])
def test_folded_moves_are_explained(moves):
    assert "folded" in only_problem(f"{BALCONY}moves:{moves}").message


def test_folded_moves_are_refused_even_if_they_read_as_one():
    assert found("seed: 55\nmoves:\n  t4\n  f\n") == [("bad-move", 3, 3)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("fill: 1\ntableau: [KD, , 5C]", "an empty pile is []"),
        ("seed: 42.0", "write just 42"),
        ("seed: 1,000", "write just 1000"),
        ("seed: 42\nmoves: BH f", "German or French"),
        ("```yaml\nseed: 1\n```", "Markdown"),
        ('// exported\n{\n  "seed": 1\n}', "start one with #"),
        ('{\n  // one\n  "seed": 1\n}', "start one with #"),
        ('{\n\t"seed": 1\n\t"game": "wood"\n}', "a comma or } is missing"),
        ('[{"seed": 1}, {"seed": 2}]', "one JSON object a line"),
        ("seed: 1".encode("utf-16-le"), "UTF-16"),
        ("seed: 1\nmoves:\n  - w: t3", '": "'),
    ],
)
def test_what_is_not_accepted_is_explained(text, cause):
    assert cause in only_problem(text).message
