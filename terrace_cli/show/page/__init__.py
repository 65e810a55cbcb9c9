"""Self-contained web pages of a game, a review or a puzzle.

Python works out every position and verdict. A page's script only shows them, and knows no rules.
"""

from terrace_cli.show.page.browser import open_page
from terrace_cli.show.page.game import game_page
from terrace_cli.show.page.puzzle import puzzle_page
from terrace_cli.show.page.review import review_page

__all__ = ["game_page", "open_page", "puzzle_page", "review_page"]
