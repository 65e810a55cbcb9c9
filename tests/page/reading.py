"""What the browser's tests read from a page, and what the engine says that they must find."""

import time

import pytest

from terrace_cli.game.cards import FACE_DOWN, in_words
from terrace_cli.solver.chains import chain_of

# What a screen reader is told of each pile, and the symbol that draws each card.
READ_TABLE = """() => Object.fromEntries([
  ...[...document.querySelectorAll(".pile")].map((pile) => [pile.id,
    [...pile.querySelectorAll("svg")].map((card) =>
      `${card.ariaLabel} ${card.firstChild.href.baseVal.slice(-2)}`).join()]),
  ["stock size", Number(document.getElementById("stock-facts").textContent)],
])"""
READ_EVERY_DIAGRAM = f"""(count) => Array.from({{length: count}}, () => {{
  const table = ({READ_TABLE})();
  document.getElementById("forward").click();
  return table;
}})"""


def table_of(position):
    """What `READ_TABLE` must give for one of the engine's positions."""
    stock = position.stock[::-1] if position.redeals_used else [FACE_DOWN][: len(position.stock)]
    chained = {"r": position.reserve}
    chained |= {f"f{number}": pile for number, pile in enumerate(position.foundations, 1)}
    piles = {"w": position.waste, "stock": stock, **chained}
    piles |= {f"t{number}": pile for number, pile in enumerate(position.tableau, 1)}
    has_letters = position.base is not None and not position.rules.foundations.in_suit

    def name(card, pile):
        chain = f", chain {chain_of(position, card)}" if has_letters and pile in chained else ""
        return f"{'face-down card' if card is FACE_DOWN else in_words(card)}{chain} {card}"

    names = {pile: ",".join(name(card, pile) for card in cards) for pile, cards in piles.items()}
    return names | {"stock size": len(position.stock)}


def text_of(tab, selector):
    """An element's text on one line, without the characters that keep suits from being emoji."""
    text = tab.evaluate("(selector) => document.querySelector(selector).textContent", selector)
    return " ".join(text.replace("\ufe0e", "").split())


def progress(tab):
    return text_of(tab, "#progress")


def centre_of(tab, selector):
    return tab.evaluate(
        """(selector) => {
          const {x, y, width, height} = document.querySelector(selector).getBoundingClientRect();
          return [x + width / 2, y + height / 2];
        }""",
        selector,
    )


def is_in_sight(tab, selector):
    """Whether a click on the middle of an element would reach it, with no scrolling."""
    return tab.evaluate(
        """([selector, point]) =>
          document.querySelector(selector).contains(document.elementFromPoint(...point))""",
        [selector, centre_of(tab, selector)],
    )


def arrow_ends(tab, kind):
    """The ids of the piles under an arrow's tail and its tip, or False if it is not drawn."""
    return tab.evaluate(
        """(kind) => {
          const arrow = document.getElementById(`${kind}-arrow`);
          if (!arrow.matches(".shown")) return false;
          const table = arrow.ownerSVGElement.getBoundingClientRect();
          const zoom = table.width / arrow.ownerSVGElement.width.baseVal.value;
          const ends = [arrow.firstChild.getPointAtLength(0), arrow.lastChild.points[0]];
          return ends.map(({x, y}) => document
            .elementsFromPoint(table.x + x * zoom, table.y + y * zoom)
            .find((each) => each.matches(".pile")).id);
        }""",
        kind,
    )


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def wait_for_address(tab, address):
    wait_until(lambda: tab.evaluate("() => location.hash") == address)


def go_back(tab, address):
    """Press the browser's Back, which must lead to `address`."""
    tab.evaluate("""() => new Promise((done) => {
      addEventListener("popstate", () => done(), {once: true});
      history.back();
    })""")
    assert tab.evaluate("() => location.hash") == address


def tab_to(tab, selector):
    for _ in range(40):
        tab.keyboard.press("Tab")
        if tab.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"Tab does not reach {selector}")
