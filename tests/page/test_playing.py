"""Playing a puzzle, and going round a site, in a real browser."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from terrace_cli.game.record import Record
from terrace_cli.show.page import puzzle_page
from terrace_cli.solver.solve import solve
from tests.conftest import ROOT
from tests.page.conftest import PHONE, SMALL_PHONE, only_in_chromium
from tests.page.games import EVERY_PUZZLE, generated_puzzles, puzzle, shipped_puzzles
from tests.page.reading import (
    READ_EVERY_DIAGRAM,
    READ_TABLE,
    arrow_ends,
    centre_of,
    go_back,
    is_in_sight,
    progress,
    tab_to,
    table_of,
    text_of,
    wait_until,
)
from tests.page.verdicts import check_reply, kinds_of, move_between

pytestmark = pytest.mark.slow

TENS = puzzle("01-two-red-tens")
"""9♣ from t4 onto t3 solves it, and 10♦ from t3 to a foundation loses."""

# Picks up each card, and puts it on each place that lights up. Gives the tree of what happened.
MAKE_EVERY_MOVE = f"""() => {{
  const grip = (pile) => document.querySelector(`.grip[data-pile="${{pile}}"]`);
  const piles = (selector) => [...document.querySelectorAll(selector)].map((it) => it.dataset.pile);
  const seen = new Set();
  const explore = () => {{
    const here = JSON.stringify(({READ_TABLE})());
    if (seen.has(here) || reply.className === "solved") return [];
    seen.add(here);
    const tries = [["stock"]];
    for (const source of piles(".grip:not([data-pile=stock])")) {{
      grip(source).click();
      const targets = piles(".grip.target");
      if (targets.length > 0) grip(source).click();
      const space = targets.find((pile) => document.getElementById(pile)?.children.length === 0);
      const kept = targets.filter((pile) => document.getElementById(pile)?.children.length !== 0);
      tries.push(...[...kept, space].filter(Boolean).map((target) => [source, target]));
    }}
    return tries.flatMap((taps) => {{
      for (const pile of taps) grip(pile).click();
      if (reply.className === "refused") return [];
      const made = {{tone: reply.className, heading: reply.querySelector("b").textContent}};
      made.table = ({READ_TABLE})();
      made.next = made.tone === "right" ? explore() : [];
      back.click();
      return [made];
    }});
  }};
  return explore();
}}"""


def check_tree(position, replies):
    moves = []
    for made in replies:
        move = next(m for m in position.legal if table_of(position.after(m)) == made["table"])
        moves.append(move)
        check_reply(position.after(move), made["tone"], made["heading"])
        if made["next"]:
            check_tree(position.after(move), made["next"])
    assert kinds_of(position, moves) == kinds_of(position, position.legal)


# All of them take minutes here, so CI checks the others in test_puzzles.py, without a browser.
@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    "record", [*shipped_puzzles(), *generated_puzzles()] if EVERY_PUZZLE else shipped_puzzles()[1:3]
)
def test_every_move_is_made_on_the_page_and_gets_the_solvers_verdict(visit, record):
    check_tree(record.end, visit(puzzle_page(record)).evaluate(MAKE_EVERY_MOVE))


def grip(pile):
    return f".grip[data-pile={pile}]"


def by_taps(tab, source, target):
    tab.click(grip(source))
    tab.click(grip(target))


def by_drag(tab, source, target):
    tab.drag_and_drop(grip(source), grip(target))


def by_keys(tab, source, target):
    tab.keyboard.press(source[-1])
    tab.keyboard.press(target[-1])


def by_tab_and_enter(tab, source, target):
    for pile in (source, target):
        tab.evaluate("() => document.getElementById('open-help').focus()")
        tab_to(tab, grip(pile))
        tab.keyboard.press("Enter")


def by_finger(tab, source, target):
    touches = tab.context.new_cdp_session(tab)
    start, end = ([dict(zip("xy", centre_of(tab, grip(p)), strict=True))] for p in (source, target))
    for kind, points in [("touchStart", start), ("touchMove", end), ("touchEnd", [])]:
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.parametrize(
    "move",
    [by_taps, by_drag, by_keys, by_tab_and_enter, pytest.param(by_finger, marks=only_in_chromium)],
)
def test_a_puzzle_is_solved_in_each_way(visit, move):
    tab = visit(puzzle_page(TENS), size=SMALL_PHONE)
    move(tab, "t4", "t3")
    assert tab.evaluate(READ_TABLE) == table_of(TENS.end.after(move_between(TENS.end, "t4", "t3")))
    assert text_of(tab, "#reply-heading") == "Solved, with no wrong moves and no hints."
    assert is_in_sight(tab, "#finish")


def test_a_losing_move_is_shown_with_its_reason_and_taken_back(visit):
    tab = visit(puzzle_page(TENS), size=PHONE)
    shown = tab.evaluate(f"""() => {{
      for (const pile of ["t3", "f"]) document.querySelector(`.grip[data-pile=${{pile}}]`).click();
      return ({READ_TABLE})();
    }}""")
    assert shown == table_of(TENS.end.after(move_between(TENS.end, "t3", "f")))
    wait_until(lambda: tab.evaluate(READ_TABLE) == table_of(TENS.end))
    assert text_of(tab, "#reply-heading") == "10♦ from t3 to a foundation loses."
    assert "K♣" in text_of(tab, "#reply-text")
    assert tab.get_attribute("#forward", "aria-disabled") == "true"

    tab.click("#show-why")
    assert (progress(tab)[:18], tab.evaluate(READ_TABLE)) == ("How it fails: 1 of", shown)
    go_back(tab, "#0")
    by_taps(tab, "t4", "t3")
    assert text_of(tab, "#reply-heading") == "Solved, with 1 wrong move and no hints."


def test_a_move_that_the_rules_refuse_is_no_wrong_move(visit):
    tab = visit(puzzle_page(TENS))
    for pile, words in [("t2", "Q♦ has no move."), ("stock", "The stock is empty.")]:
        tab.click(grip(pile))
        assert text_of(tab, "#reply-text") == words
    by_drag(tab, "t4", "t2")
    assert text_of(tab, "#reply-text") == "9♣ cannot go there."
    by_drag(tab, "t4", "t3")
    assert text_of(tab, "#reply-heading") == "Solved, with no wrong moves and no hints."


def test_hints_come_by_degrees_and_are_counted(visit):
    tab = visit(puzzle_page(TENS))
    for degree, (names_card, is_drawn) in enumerate([(False, False), (True, False), (True, True)]):
        tab.click("#hint")
        assert text_of(tab, "#reply-heading") == f"Hint {degree + 1} of 3."
        assert ("9♣" in text_of(tab, "#reply-text"), tab.is_visible(".hinted")) == (names_card,) * 2
        assert arrow_ends(tab, "better") == (is_drawn and ["t4", "t3"])
    by_keys(tab, "t4", "t3")
    assert text_of(tab, "#reply-heading") == "Solved, with no wrong moves and 3 hints."
    tab.keyboard.press("End")
    assert "52 of 52 home" in text_of(tab, "#foundation-facts")
    tab.click("#again")
    assert (tab.evaluate(READ_TABLE), tab.is_visible("#reply")) == (table_of(TENS.end), False)


def test_a_sound_move_beyond_the_bound_is_said_to_win_and_led_back(visit, monkeypatch):
    monkeypatch.setattr("terrace_cli.show.page.puzzle.MOST_POSITIONS", 0)
    record = puzzle("12-open-season")
    tab = visit(puzzle_page(record))
    by_taps(tab, "t6", "t9")
    assert text_of(tab, "#reply-heading") == "J♣ from t6 onto Q♥ still wins."
    tab.keyboard.press("ArrowLeft")
    assert tab.evaluate(READ_TABLE) == table_of(record.end)


def test_the_answer_is_shown_only_on_request(visit):
    record = Record(TENS.deal)
    first = move_between(record.end, "t4", "t3")
    solved = Record(record.deal, (first, *solve(record.end.after(first)).moves)).positions()
    tab = visit(puzzle_page(record))
    tab.keyboard.press("ArrowRight")
    assert (tab.evaluate(READ_TABLE), tab.is_visible("#the-answer")) == (table_of(solved[0]), False)

    tab.click("#answer")
    tab.keyboard.press("ArrowLeft")
    assert (progress(tab)[:13], is_in_sight(tab, "#forward")) == ("The answer: 0", True)
    assert tab.evaluate(READ_EVERY_DIAGRAM, len(solved)) == [*map(table_of, solved)]
    tab.click("a[href='#loses-1-1']")
    assert progress(tab).startswith("Why 10♦ from t3 to a foundation loses: 1 of")
    go_back(tab, "#0")
    by_taps(tab, "t4", "t3")
    assert text_of(tab, "#reply-heading").endswith("after seeing the answer.")


TITLE = "<img src=x onerror=alert(1)> &amp; #1?"


@pytest.fixture
def site(terrace, tmp_path):
    deals = tmp_path / "deals"
    deals.mkdir()
    text = (ROOT / "deals/puzzles/01-two-red-tens.yaml").read_text()
    (deals / "1 é#%20&'.yaml").write_text(text.replace("Two red tens", f'"{TITLE}"'), "utf-8")
    (deals / "2.yaml").write_text("seed: 1\nmoves: [t1 f]")
    assert terrace("show", deals, "--jobs=1", "-o", f"{tmp_path}/club/site/").code == 0
    return tmp_path / "club" / "site"


def go_round(tab):
    def follow(link, title):
        tab.click(link)
        wait_until(lambda: heading(tab) == title)

    assert text_of(tab, "#pages h2") == TITLE
    follow("#pages a", TITLE)
    by_taps(tab, "t4", "t3")
    follow("#next-page", "2")
    follow("[rel=prev]", TITLE)
    follow("header a", "deals")


def heading(tab):
    script = "() => document.readyState === 'complete' && document.querySelector('h1').textContent"
    return tab.evaluate(script)


def test_a_site_works_from_its_files(visit, site):
    go_round(visit(site / "index.html"))


@only_in_chromium
def test_a_site_works_from_a_folder_of_a_web_server(browser, site, tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, browser.new_page() as tab:
        Thread(target=server.serve_forever, daemon=True).start()
        kinds = set()
        tab.on("request", lambda request: kinds.add(request.resource_type))
        tab.goto(f"http://127.0.0.1:{server.server_port}/club/site/")
        go_round(tab)
        server.shutdown()
    assert kinds == {"document"}
