"""Make the README's picture of a review's page. Needs Chromium.

python -m docs.page_picture
"""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from terrace_cli.coach.review import review
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.simple import SimplePlayer
from terrace_cli.show.page import review_page
from tests.page.conftest import WIDE, launch_chromium

PICTURE = Path(__file__).with_name("page.png")
COLOURS = 128  # few enough to make the file small


def main():
    deal = Deal.of_seed("signora", GAMES["signora"], 49)
    record = Record(deal, SimplePlayer.CASUAL.play(deal.game, deal.start).moves)
    analysis, hindsight = review(record)
    mistake = next(each for each in analysis.mistakes if each.move.card and each.better.card)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        tab = browser.new_page(viewport=WIDE, reduced_motion="reduce")
        tab.set_content(review_page(record, analysis, hindsight))
        tab.dispatch_event(f"#mistakes a[href='#{mistake.move_number - 1}']", "click")
        screenshot = Image.open(io.BytesIO(tab.screenshot(animations="disabled")))
    screenshot.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
