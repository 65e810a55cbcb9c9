"""Stepping through games and reviews in a real browser."""

from dataclasses import replace
from functools import reduce
from itertools import accumulate

import pytest

from terrace_cli.coach.refutation import refute
from terrace_cli.files.load import load_record
from terrace_cli.game.position import Position
from terrace_cli.game.record import Record
from terrace_cli.show.page import game_page, puzzle_page, review_page
from tests.conftest import ROOT
from tests.page.conftest import PHONE, only_in_chromium
from tests.page.games import (
    BLUNDER,
    annotated,
    blundered,
    followed,
    largest_game,
    page_of_review,
    quick_review,
    replay,
    reviewed_page,
    up_to_a_redeal,
)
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
    wait_for_address,
    wait_until,
)

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("make_record", "ending"),
    [
        pytest.param(lambda: replay("balcony-won"), "The game is won.", id="won"),
        pytest.param(lambda: replay("balcony-lost"), "nothing is left to draw", id="lost"),
        pytest.param(up_to_a_redeal, None, id="redeal"),
        pytest.param(followed, None, id="unknown cards"),
        pytest.param(largest_game, None, id="four decks"),
    ],
)
def test_every_diagram_is_the_engines_position(visit, make_record, ending):
    record = make_record()
    positions = record.positions()
    tab = visit(game_page(record))
    assert tab.evaluate(READ_EVERY_DIAGRAM, len(positions)) == [*map(table_of, positions)]
    caption = text_of(tab, "#caption")
    assert ending in caption if ending else "The game" not in caption


def slide_to(tab, step):
    tab.evaluate(
        """(step) => {
          slider.value = step;
          for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type));
        }""",
        step,
    )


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
        (lambda: slide_to(tab, 30), 30),
        (lambda: tab.keyboard.press("ArrowRight"), 31),
        (lambda: tab.click("#moves a[href='#28']"), 28),
    ]:
        act()
        assert progress(tab) == f"Move {step} of {last}"
        assert tab.evaluate(READ_TABLE) == table_of(record.positions()[step])
        assert tab.get_attribute("#moves [aria-current]", "href") == f"#{step}"


@only_in_chromium
def test_a_swipe_across_the_table_steps(visit):
    tab = visit(game_page(followed()), "#2", size=PHONE)
    touches = tab.context.new_cdp_session(tab)
    for (across, down), step in [((-90, 5), 3), ((90, -5), 2), ((-10, 0), 2), ((-50, 90), 2)]:
        start, end = {"x": 200, "y": 150}, {"x": 200 + across, "y": 150 + down}
        for kind, points in [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]:
            touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        assert progress(tab) == f"Move {step} of 6"


def test_play_shows_a_pause_sign_and_stops_at_the_end(visit):
    tab = visit(game_page(followed()), "#4")
    shapes = "() => [...play.querySelectorAll('path')].map((it) => getComputedStyle(it).display)"
    playing = tab.evaluate(f"() => {{ play.click(); return ({shapes})() }}")
    wait_for_address(tab, "#6")
    assert (playing, tab.evaluate(shapes)) == (["none", "inline"], ["inline", "none"])


def test_the_address_names_the_move(visit):
    tab = visit(game_page(followed()), "#3.")
    assert progress(tab) == "Move 3 of 6"
    tab.keyboard.press("ArrowRight")
    wait_for_address(tab, "#4")
    for typed, step in [("#999", 6), ("#<b>no-such-1", 0), ("#2),", 2)]:
        tab.evaluate("(typed) => { location.hash = typed }", typed)
        wait_until(lambda step=step: progress(tab) == f"Move {step} of 6")


def test_the_browsers_back_undoes_a_jump_but_not_each_step(visit):
    tab = visit(game_page(followed()), "#1")
    for key in ["ArrowRight", "End", "ArrowLeft"]:
        tab.keyboard.press(key)
    slide_to(tab, 0)
    for step in (5, 2):
        go_back(tab, f"#{step}")
        assert progress(tab) == f"Move {step} of 6"


@only_in_chromium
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


def test_spreading_lists_every_card_of_the_stock(visit):
    record = up_to_a_redeal()
    tab = visit(game_page(record), "#999", size=PHONE)
    assert not tab.is_visible("#spread")
    tab.click("#spread-cards")
    faces = " ".join(card.face for card in record.end.stock[::-1]).replace("T", "10")
    assert (tab.is_visible("#spread"), text_of(tab, "#spread [data-pile=stock]")) == (True, faces)


def test_notes_and_variations_are_entered_and_left(visit):
    record = annotated()
    start = record.deal.start
    [[outer, *_]] = record.annotation(1).variations
    [[inner]] = outer.annotation.variations
    tab = visit(game_page(record), "#1")
    assert text_of(tab, "#moves .marked") == "1 8♥ from t2 onto 9♠ !"
    assert text_of(tab, ".note:not([hidden]) p") == "<b>Room</b> for 7♣"
    for link, move, note in [
        ("1-instead-1-1", outer.move, "Too soon."),
        ("1-instead-1-1-instead-1-1", inner.move, "Too soon."),
    ]:
        tab.click(f"a[href='#{link}']")
        assert tab.evaluate(READ_TABLE) == table_of(start.after(move))
        assert text_of(tab, ".note:not([hidden]) p") == note
    for address in ["#1-instead-1-1", "#1"]:
        tab.keyboard.press("Escape")
        wait_for_address(tab, address)
    assert tab.evaluate(READ_TABLE) == table_of(record.positions()[1])


def test_the_chart_goes_to_the_move_that_is_clicked(visit):
    tab, moves = visit(reviewed_page()), len(blundered().moves)
    x, _ = centre_of(tab, "#plot .tick[style='--move: 3']")
    tab.mouse.click(x, centre_of(tab, "#plot")[1])
    assert progress(tab) == f"Move 3 of {moves}"
    assert text_of(tab, "#chance").startswith("0%")


@pytest.mark.parametrize(
    "mark", ["#plot .sign", "#moves .sign", "#mistakes .sign", "#next-mistake", "#overview a.link"]
)
def test_each_mark_of_a_mistake_leads_to_both_moves(visit, mark):
    tab = visit(reviewed_page())
    tab.click(mark)
    assert (progress(tab), text_of(tab, "#chance")) == (f"Move {BLUNDER - 1} of 4", "100%")
    assert [arrow_ends(tab, "played"), arrow_ends(tab, "better")] == [["t1", "f6"], ["r", "f6"]]
    assert text_of(tab, ".both-moves") == (
        "Played: J♦ from t1 to a foundation Better: J♥ from the reserve to a foundation"
    )


def test_hindsight_draws_a_fatal_move_that_was_no_mistake(visit):
    analysis, hindsight = quick_review(blundered())
    tab = visit(review_page(blundered(), analysis._replace(mistakes=()), hindsight))
    tab.click("#overview a.link")
    assert progress(tab) == f"Move {BLUNDER - 1} of 4"
    assert (arrow_ends(tab, "played"), bool(arrow_ends(tab, "better"))) == (["t1", "f6"], True)


def test_a_double_click_in_the_list_opens_the_move_that_was_clicked(visit):
    tab = visit(reviewed_page(), "#4")
    for step in (BLUNDER - 1, 3):
        tab.mouse.dblclick(*centre_of(tab, f"#moves li:nth-child({step + 1}) a"))
        assert progress(tab) == f"Move {step} of 4"


def test_on_a_phone_a_review_opens_on_its_findings(visit):
    tab = visit(reviewed_page(), size=PHONE)
    assert text_of(tab, "#overview h2") == "The review found 1 blunder"
    assert is_in_sight(tab, "#mistakes a")
    tab.click("#next-mistake")
    assert is_in_sight(tab, ".both-moves")


@pytest.mark.parametrize("way_back", ["link", "browser"])
def test_a_side_line_has_no_chance_and_is_left_for_where_the_reader_was(visit, way_back):
    tab = visit(reviewed_page(), f"#{BLUNDER}")
    for line in ("better", "refutation"):
        tab.click(f"a[href='#{BLUNDER}-{line}-1']")
        assert text_of(tab, "#chance") == ""
    if way_back == "link":
        tab.click("#leave")
        wait_for_address(tab, f"#{BLUNDER}")
    else:
        go_back(tab, f"#{BLUNDER}")
    assert progress(tab) == f"Move {BLUNDER} of 4"


def test_every_diagram_of_a_side_line_is_the_engines_position(visit):
    record = load_record(f"{{deal: '{ROOT}/deals/puzzles/11-three-to-turn.yaml', moves: [9H f]}}")
    [mistake], before = quick_review(record).analysis.mistakes, record.deal.start
    steps = refute(before, mistake.move, mistake.reason).steps
    for name, runs in [("better", zip(mistake.line)), ("refutation", (s.moves for s in steps))]:
        positions = list(accumulate(runs, after_all, initial=before))
        tab = visit(page_of_review(record), f"#1-{name}-0")
        assert len(positions) > 2
        assert tab.evaluate(READ_EVERY_DIAGRAM, len(positions)) == [*map(table_of, positions)]


def after_all(position, moves):
    return reduce(Position.after, moves, position)


def test_a_mistake_is_studied_by_keyboard_alone(visit):
    [mistake] = quick_review(blundered()).analysis.mistakes
    before = blundered().positions()[BLUNDER - 1]
    tab = visit(reviewed_page())
    assert not tab.is_visible(".note")
    tab.keyboard.press("n")
    assert f"Move {BLUNDER}: blunder" in text_of(tab, ".note:not([hidden])")
    assert "the reserve's J♥" in text_of(tab, ".note:not([hidden]) p")

    for line, move in [("better", mistake.better), ("refutation", mistake.move)]:
        tab_to(tab, f"a[href='#{BLUNDER}-{line}-1']")
        tab.keyboard.press("Enter")
        assert tab.evaluate(READ_TABLE) == table_of(before.after(move))
        assert arrow_ends(tab, "played") is False
        tab.keyboard.press("End")
        assert ("cannot be won" in text_of(tab, "#caption")) == (line == "refutation")
        tab.keyboard.press("Escape")
        wait_for_address(tab, f"#{BLUNDER - 1}")
        assert tab.evaluate(READ_TABLE) == table_of(before)


@pytest.mark.parametrize(("key", "code"), [("т", "KeyN"), ("з", "KeyP"), ("n", "KeyL")])
def test_a_letter_is_found_on_a_russian_keyboard_and_on_a_dvorak_one(visit, key, code):
    tab = visit(reviewed_page(), "#4")
    press = "(key) => document.dispatchEvent(new KeyboardEvent('keydown', key))"
    tab.evaluate(press, {"key": key, "code": code})
    assert progress(tab) == f"Move {BLUNDER - 1} of 4"


@pytest.mark.parametrize("make_page", [game_page, puzzle_page])
def test_titles_and_notes_stay_text(visit, make_page):
    text = "</title></script><img src=x onerror=alert(1)> <!-- \"'&amp; {{ 7*7 }} T♥ 7H w-f"
    deal = replace(followed().deal, title=f"{text}\u202e", notes=f"{text}\nמשחק\u200f\u2066")
    tab = visit(make_page(Record(deal)), size=PHONE)
    assert tab.evaluate("() => document.title") == text_of(tab, "h1") == f"{text}\\u202e"
    notes = tab.evaluate("() => document.querySelector('p.own-words').textContent")
    assert notes == f"{text}\nמשחק\u200f\\u2066"
    assert tab.evaluate(READ_TABLE) == table_of(deal.start)
