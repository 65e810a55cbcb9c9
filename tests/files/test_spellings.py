"""Moves and cards as people write them, and as the program prints them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from terrace_cli.files.write import record_text
from terrace_cli.game.cards import in_words, read_card, spellings
from terrace_cli.game.notation.read import read_moves
from terrace_cli.show.board.spoken import speak_pile
from terrace_cli.show.board.text import draw_pile
from terrace_cli.show.style import Style
from tests.files.helpers import loaded, only_problem, problems
from tests.game.layouts import layout
from tests.play.games import recorded, replay_path, typed
from tests.strategies import records

BASE, THREE = ["AH t4-f"], ["AH t4-f", "JD t7-t3", "draw"]
BULLETS = "-\u2013•"
LINES = {
    "1. AH t4-f, 2. JD t7-t3, 3. draw": THREE,
    "1) AH f, 2) JD t3, 3)draw": THREE,
    "Move 1: AH t4-f": BASE,
    "4f!": BASE,
    "4f ?!, 7 3!!, d?": THREE,
    "AH f; 7 3;draw;": THREE,
    "“AH f”": BASE,
    "\u2013 AH f": BASE,
    "• \u2018AH t4\u2014f\u2019": BASE,
    "ace of hearts f, Jack of Diamonds to t3, d": THREE,
    "1H f": BASE,
    "HA f, DJ t3, d D3": THREE,
    "AH\u200b f": BASE,
    "A❤️ f": BASE,
    "[A♡] f": BASE,
    "4, 7, d": THREE,
}


@pytest.mark.parametrize("line", LINES)
def test_a_line_at_the_prompt_and_in_a_file(terrace, tmp_path, line):
    record = tmp_path / "game.yaml"
    assert terrace("play", "--seed=42", "--record", record, stdin=line).code == 0
    for text in (record.read_text(), f"seed: 42\nmoves: |\n  {line}"):
        assert typed(loaded(text)) == LINES[line]


@pytest.mark.parametrize(
    "moves",
    [
        "\n  \u2013 AH f\n  \u2013 JD t3\n\n  \u2013 draw",
        "  # bullets\n• AH f\n• JD t3\n• draw",
        "\n  1. AH f\n  2. JD t3\n  3. draw",
        "\n  - 1. AH f\n  - 2) JD t3\n  - Move 3: draw",
        "\n  Move 1: AH f\n  Move 2: JD t3\n  Move 3: draw",
        " [“AH f”, “JD t3”, “draw”]",
    ],
)
def test_lists_of_moves(moves):
    assert typed(loaded(f"seed: 42\nmoves:{moves}")) == THREE


def test_a_word_processor_s_values():
    fancy = "game: “falling\u2013star”\nseed: “4”\nrules:\n  spaces: auto\u2013waste"
    assert loaded(fancy) == loaded("game: falling-star\nseed: 4\nrules: {spaces: auto-waste}")
    assert loaded("seed: 1\ntitle: “a \u2013 b”").deal.title == "“a \u2013 b”"


def test_a_card_that_can_be_built_does_not_take_a_space_unasked():
    position = layout("| 8S |", "2S", waste="7H")
    assert [str(move) for text in ("w", "w1") for move in read_moves(position, text)] == [
        "7H w-t2",
        "7H w-t1",
    ]


def test_a_key_is_suggested_only_if_it_is_near():
    assert only_problem("seed: 1\ntitel: x").message.endswith('did you mean "title"?')
    far = only_problem("seed: 1\nplace: x").message
    assert far.startswith('"place" is not a key; for a key of your own, write "x-place"; the keys')


@pytest.mark.parametrize("header", ["moves:", "moves: |"])
def test_the_history_can_be_pasted_back(terrace, header):
    game = recorded("wood-lost")
    history = terrace("play", replay_path("wood-lost"), stdin="history").out.rpartition("\n\n")[2]
    indented = history.replace("\n", "\n  ")
    assert loaded(f"game: wood\nseed: {game.deal.seed}\n{header}\n  {indented}").moves == game.moves
    options = "--game=wood", f"--seed={game.deal.seed}"
    assert "The game is lost" in terrace("play", *options, stdin=history).out


def test_a_printed_pile_can_be_pasted_back():
    reserve = recorded("wood-won").deal.start.reserve
    drawn = draw_pile("reserve", reserve, Style()).removeprefix("reserve")
    spoken = speak_pile("reserve", reserve[::-1], Style(plain=True)).partition(":")[2]
    for cards in drawn, spoken:
        assert loaded(f"game: wood\nfill: 1\nreserve: {cards}").deal.start.reserve == reserve


def respelled(text, random):
    def card(found):
        meant = read_card(found[0])
        spelling = random.choice([*spellings(meant), in_words(meant)])
        if " " not in spelling:
            spelling = spelling.replace("♥", random.choice(["♥", "❤️"])) + random.choice(
                ["", "\u200b"]
            )
        return random.choice([str.upper, str.lower, str.title])(spelling)

    def move(found):
        label = random.choice(["", "1. ", "22) ", "Move 3: "])
        words = found[1].replace("-", random.choice(["-", " ", "\u2013", " → ", " to ", ">"]))
        opening, closing = random.choice([("", ""), "“”", "\u2018\u2019"])
        ending = random.choice(["", "!", "?!", ";", "  # why"])
        return f"  {random.choice(BULLETS)} {label}{opening}{words}{closing}{ending}"

    head, moves, tail = re.split(r"(?ms)(^moves:.*)^(?=expect)", text)
    text = head + re.sub(r"(?m)^  - (.*)", move, moves) + tail
    text = re.sub(r"\b[A2-9TJQK][CDHS]\b", card, text)
    text = re.sub(r"(?m)^[a-z]+(?=:)", lambda key: random.choice([key[0], key[0].upper()]), text)
    text = text.replace("\n", random.choice(["\n", "\r\n", "\r"]))
    return text.encode(random.choice(["utf-8", "utf-8-sig", "utf-16"]))


@settings(max_examples=60)
@given(records(max_moves=80), st.randoms(use_true_random=True))
def test_a_file_respelled_in_every_way_at_once_is_the_same_game(record, random):
    data = respelled(record_text(record), random)
    assert {problem.code for problem in problems(data)} <= {"no-effect"}  # of the random rules
    assert loaded(data).bare == record  # some spellings add a mark
