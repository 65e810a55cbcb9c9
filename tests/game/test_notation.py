import pytest

from terrace_cli.game.cards import read_card
from terrace_cli.game.moves import AmbiguousMoveError, IllegalMoveError, UnreadableMoveError
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.opening import deal
from terrace_cli.game.rules.games import GAMES
from tests.game.layouts import layout

BUSY = layout(
    "4D | 5C | 8S | KH | 9D | 2H | JC | TH | 5S | 3S | 9H | QD JC",
    foundations="2D | 2C 3H",
    reserve="6C 4S",
    waste="7H",
    stock="QD 6S AC",
)
TWINS = layout("7H | 8C 7H | 8S | 3C", foundations="6S", waste="3C")
SPACES = layout("| 4D | |", foundations="6S", waste="KH")
NO_BASE = layout("4D | 5C | 9H", reserve="QS", rules={"base": "first-move"})
OFFERED = deal(GAMES["terrace"], 42)


def read(position, text):
    return ", ".join(map(str, read_moves(position, text, may_reveal=True)))


@pytest.mark.parametrize(
    "text",
    [
        *("7H w-t3", "w-t3", "w t3", "w>t3", "w->t3", "w to t3", "waste 3", "w3", "wt3"),
        *("  7h   W - T3 ", "7h t3", "7h 3", "7h 8s", "w 8s", "w8s", "7h waste to tableau 3"),
        *("7h", "w", "7h w", "7♥ 8♠", "♥7 ♤8", "7♥\ufe0f w→t3", "w\u2013t3", "7h\u00a0t3"),
    ],
)
def test_spellings_of_one_move(text):
    assert read(BUSY, text) == "7H w-t3"


@pytest.mark.parametrize(
    ("position", "text", "meant"),
    [
        *((BUSY, text, "4S r-f") for text in ("rf", "r", "terrace f2", "reserve foundation 2")),
        *((BUSY, text, "3S t10-f") for text in ("10f", "t10", "3s 2d", "3s t10", "10-foundation")),
        *((BUSY, text, "4D t1-t9") for text in ("1 9", "1-9", "t1t9", "4d 5s")),
        *((BUSY, text, "TH t8-t12") for text in ("10h 12", "♥10 t12", "t♡12", "8 12")),
        (BUSY, "2h", "2H t6-f"),
        (BUSY, "d", "draw"),
        (BUSY, "DRAW x3", "draw, draw, draw"),
        (BUSY, "draw qd", "draw"),
        (BUSY, "dx2 6s", "draw, draw"),
        (SPACES, "w", "KH w-t1"),
        (SPACES, "w 4", "KH w-t4"),
        (NO_BASE, "4d", "4D t1-t2"),
        (NO_BASE, "rf", "QS r-f"),
        (OFFERED, "qc", "QC t3-f"),
        (layout("7H | 9D", foundations="6S"), "f", "7H t1-f"),
        (layout("8S | 9D", foundations="2S", reserve="7H", waste="7H"), "7h 1", "7H w-t1"),
        (layout("8S", foundations="2S", waste="9H", rules={"redeals": 1}), "Redeal", "redeal"),
    ],
)
def test_text_means(position, text, meant):
    assert read(position, text) == meant


@pytest.mark.parametrize(
    "text",
    [
        *("", "x", "w-", "-3", "11h", "3.5", "t", "38s", "w 3 4", "7h 8s 9d", "w 3 d"),
        *("draw 3", "draw x0", "٣", pytest.param("9" * 5000, id="endless")),
    ],
)
def test_unreadable(text):
    with pytest.raises(UnreadableMoveError):
        read(BUSY, text)


@pytest.mark.parametrize(
    ("position", "text", "choices"),
    [
        (TWINS, "7h f", '"7H t1-f" or "7H t2-f"'),
        (TWINS, "7h", '"7H t1-f" or "7H t2-f"'),
        (TWINS, "7h t3", '"7H t1-t3" or "7H t2-t3"'),
        (BUSY, "th jc", '"TH t8-t7" or "TH t8-t12"'),
        (BUSY, "4d", '"4D t1-t2" or "4D t1-t9"'),
    ],
)
def test_ambiguous_moves_are_listed(position, text, choices):
    with pytest.raises(AmbiguousMoveError, match=choices):
        read(position, text)


FULL = "2S 3H 4S 5H 6S 7H 8S 9H TS JH QS KH AS"
STRICT = {"redeals": 1, "strict-redeal": True}
ILLEGAL = [
    *((BUSY, text) for text in ("8h w-t3", "qs", "2d", "3h 1", "f3", "f-t3", "w f9", "w 13")),
    *((BUSY, text) for text in ("t17", "0 3", "w r", "1 1", "7h 9d", "9d 8s", "4d 4s", "r 5")),
    *((BUSY, text) for text in ("w f", "4s 2d", "kh", "draw x4", "draw 6s", "redeal", "stock")),
    *((SPACES, text) for text in ("2 1", "2", "r", "1 2", "d", "f")),
    *((OFFERED, text) for text in ("d", "r", "rf", "1 3")),
    (NO_BASE, "9h"),
    (layout("8D", foundations="2S", waste="7H"), "w 1"),
    (layout("8D", foundations="2S", reserve="7C"), "r"),
    (layout("8D", foundations="2S", reserve="7C"), "r 1"),
    (layout("2H", foundations=FULL), "2h as"),
    (layout("8D", "2S", waste="7H", rules={"tableau": "suit", "foundations": "suit"}), "w"),
    (layout("8D |", "2S", waste="7H", rules={"spaces": "auto-stock-only"}), "w 2"),
    (layout("8D", "2S", waste="7H", rules=STRICT), "d"),
    (layout("8D", "2S", rules=STRICT), "redeal"),
    (layout("8D", "2S", waste="7H", stock="KC", rules=STRICT), "redeal"),
    (layout("8D", "2S", waste="7H", stock="KC", redeals_used=1, rules=STRICT), "d"),
    (layout("8D", "2S", waste="7H", redeals_used=1, rules=STRICT), "redeal"),
]


def test_each_illegal_move_is_told_its_rule(snapshot):
    told = []
    for position, text in ILLEGAL:
        with pytest.raises(IllegalMoveError) as refused:
            read(position, text)
        told.append(f"{text}: {refused.value}")
    assert "\n".join(told) == snapshot


def test_a_slip_gets_a_suggestion_and_control_characters_are_escaped():
    with pytest.raises(UnreadableMoveError, match='did you mean "waste"'):
        read(BUSY, "wsate 3")
    with pytest.raises(UnreadableMoveError, match=r'"\\x1b\[2J"'):
        read(BUSY, "\x1b[2J")


@pytest.mark.parametrize(
    "text",
    [
        "TH",
        "th",
        "10H",
        "10♥",
        "T♡",
        "♥10",
        "♥\ufe0f10",
        "t♥\ufe0e",
        "0H",
        "H10",
        "ht",
        "T❤️",
        "T\u200bH",
        "[T♡]",
        "Ten  of hearts.",
    ],
)
def test_spellings_of_a_card(text):
    assert str(read_card(text)) == "TH"


@pytest.mark.parametrize("text", ["", "T", "11H", "DH", "THH", "T H", "ten of"])
def test_what_is_no_card(text):
    assert read_card(text) is None
