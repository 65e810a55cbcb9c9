"""How the pages look in a real browser: at each size, on paper, and to axe-core."""

from dataclasses import replace
from functools import cache

import pytest

from terrace_cli.coach.answers import Chance
from terrace_cli.show.board.picture import picture
from terrace_cli.show.page import game_page, puzzle_page, review_page
from tests.conftest import ROOT
from tests.page.conftest import PHONE, SIDEWAYS, SMALL_PHONE, WIDE, only_in_chromium
from tests.page.games import (
    BLUNDER,
    annotated,
    blundered,
    followed,
    largest_game,
    puzzle,
    quick_review,
    replay,
    reviewed_page,
    up_to_a_redeal,
)
from tests.page.reading import arrow_ends, centre_of, is_in_sight, progress, text_of, wait_until

pytestmark = pytest.mark.slow

SIZES = [SMALL_PHONE, PHONE, SIDEWAYS, WIDE]
at_each_size = pytest.mark.parametrize("size", SIZES, ids=lambda size: str(size["width"]))

FAULTS_WHILE_STEPPING = """(count) => {
  const box = (each) => each.getBoundingClientRect();
  const controls = [...document.querySelectorAll("#controls :is(button, input), #table")];
  const places = () => JSON.stringify(controls.map(box));
  const isInside = (a, b) =>
    Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) <= 1;
  const window = new DOMRect(0, 0, innerWidth, innerHeight);
  const [first, faults] = [places(), []];
  if (!controls.every((each) => isInside(box(each), window))) faults.push("out of the window");
  for (let step = 1; step <= count; step += 1) {
    forward.click();
    for (const animation of document.getAnimations()) animation.finish();
    if (places() !== first) faults.push(`${step}: a control moved`);
    const moved = [...document.querySelectorAll(".moved:last-child")].map(box);
    if (moved.length === 0) faults.push(`${step}: no card is marked`);
    if (!moved.every((card) => card.width > 14 && isInside(card, box(felt)))) {
      faults.push(`${step}: the moved card is out of sight`);
    }
  }
  return faults;
}"""
LAYOUT_FAULTS = """(smallest) => {
  for (const animation of document.getAnimations()) animation.finish();
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({visibilityProperty: true}));
  const name = (each) => each.id || each.className || each.parentNode.id || each.tagName;
  const box = (each) => each.getBoundingClientRect();
  const faults = [];
  const parts = shown("header, #controls, #table h2, .pile li, .column > span");
  const boxes = new Map(parts.map((part) => [part, box(part)]));
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(0, index)) {
      const [a, b] = [boxes.get(one), boxes.get(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across < 1 || down < 1) continue;
      const showsItsRank = Math.max(a.left - b.left, a.top - b.top) > a.width * 0.37;
      if (!(one.matches("li") && one.parentNode === other.parentNode && showsItsRank)) {
        faults.push(`${name(one)} covers ${name(other)}`);
      }
    }
  }
  for (const card of shown(".column li").map(box)) {
    if (card.width < smallest) faults.push(`a card is ${card.width} wide`);
  }
  for (const card of shown(".pile li").map(box)) {
    if (card.right > box(felt).right || card.bottom > box(felt).bottom) faults.push("off the felt");
  }
  for (const each of shown("html, #panel, #commentary, #overview, #table h2, #controls button")) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`${name(each)} is too narrow`);
  }
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  return faults;
}"""


@cache
def page_of(name):
    return game_page(replay(name))


@at_each_size
@pytest.mark.parametrize("name", ["terrace-won", "redheads-won", "empress-of-italy-lost"])
def test_through_a_whole_game_the_controls_stay_put_and_the_moved_card_in_sight(visit, name, size):
    moves = len(replay(name).moves)
    tab = visit(page_of(name), size=size)
    assert tab.evaluate(FAULTS_WHILE_STEPPING, moves) == []
    assert progress(tab) == f"Move {moves} of {moves}"
    assert all(is_in_sight(tab, control) for control in ("#first", "#last", "#slider"))


def test_two_taps_on_one_spot_are_two_moves_with_the_cards_spread(visit):
    tab = visit(page_of("redheads-won"), "#171", size=PHONE)
    tab.click("#spread-cards")
    spot = centre_of(tab, "#forward")
    tab.mouse.click(*spot)
    tab.mouse.click(*spot)
    assert progress(tab).startswith("Move 173 of")


def resize(tab, size):
    """Change the window's size, and wait until the page has been told."""
    tab.set_viewport_size(size)
    wait_until(lambda: tab.evaluate("() => innerWidth") == size["width"])
    tab.evaluate("() => new Promise((done) => requestAnimationFrame(() => done()))")


def long_words():
    record = up_to_a_redeal()
    return game_page(replace(record, deal=replace(record.deal, title="W" * 600, notes="n" * 300)))


PAGES = {
    "game": (long_words, "#999", 28),
    "empress": (lambda: page_of("empress-of-italy-lost"), "#400", 28),
    "sixteen piles": (lambda: game_page(largest_game()), "#99", 18),
    "notes": (lambda: game_page(annotated()), "#1", 28),
    "review": (reviewed_page, f"#{BLUNDER - 1}", 28),
    "puzzle": (lambda: puzzle_page(puzzle("09-seven-to-go")), "#answer-2", 28),
}


@pytest.mark.parametrize("name", PAGES)
def test_nothing_overlaps_or_scrolls_sideways(visit, name):
    make_page, address, smallest_card = PAGES[name]
    tab = visit(make_page(), address, size=SMALL_PHONE)
    for size in (SMALL_PHONE, {"width": 667, "height": 331}, {"width": 820, "height": 1180}, WIDE):
        resize(tab, size)
        assert tab.evaluate(LAYOUT_FAULTS, smallest_card) == [], size


def test_the_table_is_fitted_again_when_the_phone_is_turned(visit):
    tab = visit(reviewed_page(), f"#{BLUNDER - 1}", size=PHONE)
    resize(tab, SIDEWAYS)
    assert tab.get_attribute("#table", "class") == "abreast"
    assert (tab.evaluate(LAYOUT_FAULTS, 28), arrow_ends(tab, "played")) == ([], ["t1", "f6"])


@pytest.mark.parametrize("size", [SMALL_PHONE, {"width": 667, "height": 331}])
def test_each_of_many_signs_on_the_chart_can_be_clicked(visit, size):
    record = replay("balcony-won")
    analysis = quick_review(blundered()).analysis
    numbers = range(50, 63)
    mistakes = [replace(analysis.mistakes[0], move_number=number) for number in numbers]
    chances = (Chance(0.5, 0.1),) * (len(record.moves) + 1)
    page = review_page(record, analysis._replace(chances=chances, mistakes=tuple(mistakes)))
    tab = visit(page, size=size)
    tab.evaluate("() => plot.scrollIntoView()")
    assert all(is_in_sight(tab, f"#plot a[href='#{number - 1}']") for number in numbers)


def test_a_newcomer_is_told_what_the_game_and_its_piles_are(visit):
    tab = visit(game_page(followed()), size=SMALL_PHONE)
    assert is_in_sight(tab, "#learn")
    assert "Terrace is a game of solitaire" in text_of(tab, "#overview")
    assert text_of(tab, ".reserve h2") == "Reserve top card at right"
    tab.click("#learn")
    assert is_in_sight(tab, "#help dt")
    assert "Tableau. The piles t1 to t9" in text_of(tab, "#help")


@only_in_chromium
def test_on_paper_the_arrows_fit_and_every_move_and_note_is_there(visit):
    tab = visit(reviewed_page(), f"#{BLUNDER - 1}")
    tab.emulate_media(media="print")
    tab.set_viewport_size({"width": 700, "height": 1000})
    assert [arrow_ends(tab, "played"), arrow_ends(tab, "better")] == [["t1", "f6"], ["r", "f6"]]
    assert (tab.is_visible(".note"), tab.is_visible("#controls")) == (True, False)

    tab = visit(page_of("redheads-won"), size=PHONE)
    tab.emulate_media(media="print")
    assert tab.evaluate("() => moves.scrollHeight === moves.clientHeight && moves.clientHeight")


@only_in_chromium
def test_the_current_move_is_marked_in_forced_colours(visit):
    tab = visit(game_page(followed()), "#2")
    tab.emulate_media(forced_colors="active")
    outlines = tab.evaluate(
        "() => [...moves.querySelectorAll('a')].map((each) => getComputedStyle(each).outlineStyle)"
    )
    tab.emulate_media(forced_colors="none")
    assert outlines == ["none", "none", "solid", *["none"] * 4]


def violations(tab, axe):
    tab.evaluate(axe)
    found = tab.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


@only_in_chromium
@pytest.mark.parametrize(
    ("name", "size", "scheme"),
    [("review", WIDE, "light"), ("review", PHONE, "dark"), ("puzzle", PHONE, "light")],
)
def test_axe_finds_nothing(visit, axe, name, size, scheme):
    make_page, address, _ = PAGES[name]
    tab = visit(make_page(), "" if name == "puzzle" else address, size=size, scheme=scheme)
    assert violations(tab, axe) == []


@only_in_chromium
def test_axe_finds_nothing_in_an_index(visit, axe, terrace, tmp_path):
    terrace("show", ROOT / "deals/puzzles", "--no-answer", "--jobs=1", "-o", f"{tmp_path}/site/")
    tab = visit(tmp_path / "site" / "index.html", size=SMALL_PHONE, scheme="dark")
    assert violations(tab, axe) == []
    assert tab.evaluate("() => document.documentElement.scrollWidth") == SMALL_PHONE["width"]


@only_in_chromium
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
