"""The pages in a real Chromium. `visit` also fails a test on any console message or request."""

import time
from dataclasses import replace
from functools import reduce
from itertools import accumulate

import pytest

from terrace_cli.coach.refutation import refute
from terrace_cli.files.load import load_record
from terrace_cli.game.cards import FACE_DOWN, in_words
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import REDEAL
from terrace_cli.game.position import Position
from terrace_cli.game.record import Record
from terrace_cli.show.board.picture import picture
from terrace_cli.show.page import game_page, puzzle_page
from terrace_cli.solver.solve import solve
from tests.conftest import ROOT
from tests.page.conftest import PHONE, WIDE
from tests.page.games import (
    BLUNDER,
    blundered,
    first_moves,
    followed,
    largest_game,
    page_of_review,
    puzzle,
    quick_review,
    replay,
    reviewed_page,
)

pytestmark = pytest.mark.slow

# What a screen reader is told of each pile, and the symbol that draws each card.
READ_TABLE = """() => Object.fromEntries([
  ...[...document.querySelectorAll(".pile")].map((pile) => [pile.id,
    [...pile.querySelectorAll("svg")].map((card) =>
      `${card.ariaLabel} ${card.firstChild.href.baseVal.slice(-2)}`).join()]),
  ["stock size", parseInt(document.getElementById("stock-facts").textContent) || 0],
])"""
READ_EVERY_FRAME = f"""(count) => Array.from({{length: count}}, () => {{
  const table = ({READ_TABLE})();
  document.getElementById("forward").click();
  return table;
}})"""
LAYOUT_FAULTS = """() => {
  for (const animation of document.getAnimations()) animation.finish();
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({visibilityProperty: true}));
  const name = (each) => each.id || each.className || each.tagName;
  const box = (each) => each.getBoundingClientRect();
  const faults = [];
  const parts = shown("header, .panel, #felt label, #table h2, .pile li, .column > span");
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(0, index)) {
      const [a, b] = [box(one), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across < 1 || down < 1) continue;
      const showsItsRank = Math.max(a.left - b.left, a.top - b.top) > a.width / 2;
      if (!(one.matches("li") && one.parentNode === other.parentNode && showsItsRank)) {
        faults.push(`${name(one)} covers ${name(other)}`);
      }
    }
  }
  const felt = box(document.getElementById("felt"));
  for (const card of shown(".pile li").map(box)) {
    if (card.width < 32) faults.push(`a card is ${card.width} wide`);
    if (card.right > felt.right || card.bottom > felt.bottom) faults.push("a card is off the felt");
  }
  for (const each of shown("html, .panel, .about")) {
    if (each.scrollWidth > each.clientWidth) faults.push(`${name(each)} scrolls sideways`);
  }
  return faults;
}"""


def table_of(position):
    """What `READ_TABLE` must give for one of the engine's positions."""
    stock = position.stock[::-1] if position.redeals_used else [FACE_DOWN][: len(position.stock)]
    piles = {"r": position.reserve, "w": position.waste, "stock": stock}
    piles |= {f"f{number}": pile for number, pile in enumerate(position.foundations, 1)}
    piles |= {f"t{number}": pile for number, pile in enumerate(position.tableau, 1)}
    names = {
        name: ",".join(
            f"{'face-down card' if card is FACE_DOWN else in_words(card)} {card}" for card in pile
        )
        for name, pile in piles.items()
    }
    return names | {"stock size": len(position.stock)}


def progress(tab):
    return tab.inner_text("#progress")


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def wait_for_address(tab, address):
    wait_until(lambda: tab.evaluate("location.hash") == address)


def up_to_a_redeal():
    record = replay("queen-of-italy-lost")
    return first_moves(record, record.moves.index(REDEAL) + 8)


@pytest.mark.parametrize(
    ("make_record", "status"),
    [
        pytest.param(lambda: replay("balcony-won"), Status.WON, id="won"),
        pytest.param(lambda: replay("balcony-lost"), Status.LOST, id="lost"),
        pytest.param(up_to_a_redeal, Status.PLAYING, id="redeal"),
        pytest.param(followed, Status.PLAYING, id="unknown cards"),
        pytest.param(largest_game, Status.PLAYING, id="four decks"),
    ],
)
def test_every_frame_is_the_engines_position(visit, make_record, status):
    record = make_record()
    positions = record.positions()
    tab = visit(game_page(record))
    assert tab.evaluate(READ_EVERY_FRAME, len(positions)) == [*map(table_of, positions)]
    assert record.end.status is status
    assert tab.inner_text("#caption").endswith(f"The game is {status}.") == (status != "playing")


def test_keys_buttons_the_slider_and_the_list_step_through_a_game(visit):
    record = replay("balcony-won")
    last = len(record.moves)
    tab = visit(game_page(record))
    for act, step in [
        (lambda: tab.keyboard.press("ArrowLeft"), 0),
        (lambda: tab.keyboard.press("ArrowRight"), 1),
        (lambda: tab.keyboard.press("End"), last),
        (lambda: tab.keyboard.press("ArrowRight"), last),
        (lambda: tab.keyboard.press("ArrowLeft"), last - 1),
        (lambda: tab.keyboard.press("Home"), 0),
        (lambda: tab.click("#last"), last),
        (lambda: tab.click("#back"), last - 1),
        (lambda: tab.click("#first"), 0),
        (lambda: tab.fill("#slider", "30"), 30),
        (lambda: tab.keyboard.press("ArrowRight"), 31),
        (lambda: tab.click("#moves a[href='#12']"), 12),
    ]:
        act()
        assert progress(tab) == f"Move {step} of {last}"
        assert tab.evaluate(READ_TABLE) == table_of(record.positions()[step])
        assert tab.get_attribute("#moves [aria-current]", "href") == f"#{step}"


def test_a_swipe_across_the_table_steps(visit):
    tab = visit(game_page(followed()), "#2", size=PHONE)
    touches = tab.context.new_cdp_session(tab)
    for (across, down), step in [((-90, 5), 3), ((90, -5), 2), ((-10, 0), 2), ((-50, 90), 2)]:
        start, end = {"x": 200, "y": 300}, {"x": 200 + across, "y": 300 + down}
        for kind, points in [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]:
            touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        assert progress(tab) == f"Move {step} of 6"


def test_play_runs_to_the_end_and_stops(visit):
    tab = visit(game_page(followed()), "#4")
    tab.click("#play")
    wait_for_address(tab, "#6")
    assert tab.get_attribute("#play", "aria-pressed") == "false"


def test_the_address_remembers_the_move(visit):
    tab = visit(game_page(followed()), "#3")
    assert progress(tab) == "Move 3 of 6"
    tab.keyboard.press("ArrowRight")
    wait_for_address(tab, "#4")
    tab.reload()
    assert progress(tab) == "Move 4 of 6"
    for typed, address in [("#999", "#6"), ("#<b>no-such-1", "#0")]:
        tab.evaluate("(typed) => { location.hash = typed }", typed)
        wait_for_address(tab, address)
        assert progress(tab) == f"Move {address[1:]} of 6"


def test_the_cards_that_moved_slide_and_stay_marked(visit):
    tab = visit(game_page(followed()), "#5", motion="no-preference")
    sliding, marked = tab.evaluate("""() => {
      document.getElementById("forward").click();
      const name = (card) => `${card.parentNode.id} ${card.firstChild.ariaLabel}`;
      const slides = document.getAnimations().filter((each) => !each.animationName);
      const marked = [...document.querySelectorAll(".moved")];
      return [slides.map((each) => name(each.effect.target)), marked.map(name)];
    }""")
    assert sliding == marked == ["t1 ten of hearts"]


def arrow_ends(tab, kind):
    """The ids of the piles under an arrow's tail and its tip."""
    return tab.evaluate(
        """(arrow) => {
          const table = arrow.ownerSVGElement.getBoundingClientRect();
          const ends = [arrow.firstChild.getPointAtLength(0), arrow.lastChild.points[0]];
          return arrow.matches(".shown") && ends.map(({x, y}) =>
            document.elementFromPoint(table.x + x, table.y + y).closest(".pile").id);
        }""",
        tab.query_selector(f"#{kind}-arrow"),
    )


def test_the_chart_goes_to_the_move_that_is_clicked(visit):
    tab, moves = visit(reviewed_page()), len(blundered().moves)
    width = tab.locator("#plot").bounding_box()["width"]
    tab.click("#plot", position={"x": width * (moves - 1) / moves, "y": 5})
    assert progress(tab) == f"Move {moves - 1} of {moves}"
    assert tab.inner_text("#chance").startswith("0%")


@pytest.mark.parametrize("mark", ["#plot .sign", "#moves .sign", "#mistakes .sign"])
def test_each_mark_of_a_mistake_leads_to_both_moves(visit, mark):
    tab = visit(reviewed_page())
    assert tab.inner_text(mark) == "??"
    tab.click(mark)
    assert (progress(tab), tab.inner_text("#chance")) == (f"Move {BLUNDER - 1} of 4", "100%")
    assert [arrow_ends(tab, "played"), arrow_ends(tab, "better")] == [["t1", "f6"], ["r", "f6"]]


def test_every_frame_of_a_side_line_is_the_engines_position(visit):
    record = load_record(f"{{deal: '{ROOT}/deals/puzzles/11-three-to-turn.yaml', moves: [9H f]}}")
    [mistake], before = quick_review(record).analysis.mistakes, record.deal.start
    steps = refute(before, mistake.move, mistake.reason).steps
    tab = visit(page_of_review(record))
    for name, runs in [("better", zip(mistake.line)), ("refutation", (s.moves for s in steps))]:
        positions = list(accumulate(runs, after_all, initial=before))
        tab.evaluate("(address) => { location.hash = address }", f"#1-{name}-0")
        tab.wait_for_selector(f"#progress:has-text('{name}')")
        assert len(positions) > 2
        assert tab.evaluate(READ_EVERY_FRAME, len(positions)) == [*map(table_of, positions)]


def after_all(position, moves):
    return reduce(Position.after, moves, position)


def test_a_mistake_is_studied_by_keyboard_alone(visit):
    [mistake] = quick_review(blundered()).analysis.mistakes
    before = blundered().positions()[BLUNDER - 1]
    tab = visit(reviewed_page())
    assert tab.locator(".note:visible").count() == 0
    tab.keyboard.press("n")
    assert f"Move {BLUNDER}: blunder" in tab.inner_text(".note:visible")
    assert "strands" in tab.inner_text(".note:visible p")

    for line, move in [("better", mistake.better), ("refutation", mistake.move)]:
        tab_to(tab, f"a[href='#{BLUNDER}-{line}-1']")
        tab.keyboard.press("Enter")
        assert tab.evaluate(READ_TABLE) == table_of(before.after(move))
        assert arrow_ends(tab, "played") is False
        tab.keyboard.press("End")
        assert ("cannot be won" in tab.inner_text("#caption")) == (line == "refutation")
        tab.keyboard.press("Escape")
        assert tab.evaluate(READ_TABLE) == table_of(before)


def tab_to(tab, selector):
    for _ in range(30):
        tab.keyboard.press("Tab")
        if tab.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"Tab does not reach {selector}")


def test_a_puzzle_shows_its_answer_only_on_request(visit):
    record = puzzle("01-two-red-tens")
    solved = Record(record.deal, solve(record.end).moves).positions()
    tab = visit(puzzle_page(record))
    tab.keyboard.press("ArrowRight")
    assert tab.evaluate(READ_TABLE) == table_of(record.end)
    assert tab.inner_text(".task") == "Find the way to win."
    assert tab.inner_text(".side").strip() == "Show the answer"

    tab_to(tab, "#answer summary")
    tab.keyboard.press("Enter")
    wait_for_address(tab, "#answer-0")
    assert tab.evaluate(READ_EVERY_FRAME, len(solved)) == [*map(table_of, solved)]
    tab.click("a[href='#loses-1-1']")
    assert progress(tab).replace("\ufe0e", "").startswith("Why 10♦ home loses: 1 of")
    tab.click("#answer summary")
    wait_for_address(tab, "#0")
    assert tab.evaluate(READ_TABLE) == table_of(record.end)


@pytest.mark.parametrize("make_page", [game_page, puzzle_page])
def test_titles_and_notes_stay_text(visit, make_page):
    text = "</title></script><img src=x onerror=alert(1)> <!-- \"'&amp; {{ 7*7 }} T♥ 7H w-f"
    deal = replace(followed().deal, title=f"{text}\u202e", notes=f"{text}\nמשחק\u200f\u2066")
    tab = visit(make_page(Record(deal)), size=PHONE)
    assert tab.title() == tab.inner_text("h1") == f"{text}\\u202e"
    assert tab.inner_text(".notes") == f"{text}\nמשחק\u200f\\u2066"
    assert tab.evaluate(READ_TABLE) == table_of(deal.start)


def long_words():
    record = up_to_a_redeal()
    return game_page(replace(record, deal=replace(record.deal, title="W" * 60, notes="n" * 300)))


PAGES = {
    "game": (long_words, "#999"),
    "four decks": (lambda: game_page(largest_game()), "#99"),
    "review": (reviewed_page, f"#{BLUNDER - 1}"),
    "puzzle": (lambda: puzzle_page(puzzle("11-three-to-turn")), "#answer-2"),
}


@pytest.mark.parametrize("name", PAGES)
def test_nothing_overlaps_or_scrolls_sideways(visit, name):
    make_page, address = PAGES[name]
    tab = visit(make_page(), address)
    for size in (WIDE, {"width": 820, "height": 1180}, PHONE):
        tab.set_viewport_size(size)
        for is_spread in (False, True):
            tab.locator("#spread").evaluate_all(
                "(boxes, on) => boxes.forEach((box) => { box.checked = on })", is_spread
            )
            assert tab.evaluate(LAYOUT_FAULTS) == [], (size, is_spread)


def test_spreading_shows_every_card_of_the_stock(visit):
    record = up_to_a_redeal()
    tab = visit(game_page(record), "#999")
    assert tab.locator("#stock li:visible").count() == 6 < len(record.end.stock)
    tab.check("#spread")
    assert tab.locator("#stock li:visible").count() == len(record.end.stock)


@pytest.mark.parametrize(
    ("name", "size", "scheme"),
    [("review", WIDE, "light"), ("review", PHONE, "dark"), ("puzzle", PHONE, "light")],
)
def test_axe_finds_nothing(visit, axe, name, size, scheme):
    make_page, address = PAGES[name]
    tab = visit(make_page(), address, size=size, scheme=scheme)
    tab.evaluate(axe)
    violations = tab.evaluate(
        "axe.run({resultTypes: ['violations']}).then((all) => all.violations)"
    )
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []


def test_without_scripts_the_start_is_a_picture(browser, tmp_path):
    path = tmp_path / "page.html"
    path.write_text(puzzle_page(puzzle("01-two-red-tens")), "utf-8")
    with browser.new_page(java_script_enabled=False) as tab:
        tab.goto(path.as_uri())
        assert (tab.is_visible("noscript svg"), tab.is_visible("#felt")) == (True, False)


def test_wide_titles_stay_on_the_svg_picture(visit):
    titles = ["紙牌遊戲" * 8, "W" * 99, "WOMBAT HOME " * 9, "bad deal " * 20, "Жюшщ" * 20]
    tab = visit("<meta charset=utf-8>" + "".join(picture(followed().end.view, t) for t in titles))
    rooms = tab.evaluate("""() => [...document.querySelectorAll("svg > text[font-weight]")].map(
      (text) => text.ownerSVGElement.width.baseVal.value - text.getBBox().width - 40)""")
    assert len(rooms) > 2 * len(titles)
    assert min(rooms) >= 0
