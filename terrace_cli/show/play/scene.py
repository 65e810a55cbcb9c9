"""A scene of play as text: its board, how it ended, and the parts that can be asked for."""

from collections.abc import Sequence
from typing import assert_never

from terrace_cli.game.ending import Status
from terrace_cli.game.spots import every_spot, moved_cards
from terrace_cli.picks.kinds import LESSON
from terrace_cli.play.events import Topic
from terrace_cli.play.scene import Scene
from terrace_cli.show.board.narration import loss_report, move_note, resignation, win_report
from terrace_cli.show.board.plan import draw_plan
from terrace_cli.show.board.spoken import speak_pile, speak_reserve
from terrace_cli.show.board.text import draw_board, draw_pile, draw_reserve
from terrace_cli.show.board.unseen import draw_unseen
from terrace_cli.show.rules import describe_rules
from terrace_cli.show.stats import duration
from terrace_cli.show.style import Style
from terrace_cli.storage.results import Help, Win
from terrace_cli.text import listed, plural

_HELP_WORDS = {
    Help.SOLVER: "with the solver's help",
    Help.WRONG_MOVE: "once a losing move was taken back",
    Help.RECORD: "from the middle of a record",
    Help.UNDONE_LOSS: "once a loss was undone",
}


def board_text(scene: Scene, style: Style, height: int | None = None) -> str:
    """Return the board, and how the game ended if it has."""
    return "\n\n".join(filter(None, [_board(scene, style, height), ending_text(scene, style)]))


def ending_text(scene: Scene, style: Style) -> str:
    """Return how the game ended, with its help and hints; nothing if it goes on."""
    if scene.has_resigned and scene.is_game:
        parts = [resignation(scene.view)]
    elif scene.status is Status.WON:
        help = next((words for kind, words in _HELP_WORDS.items() if kind in scene.help), None)
        parts = [win_report(scene.view, scene.caption.moves, help)]
    elif scene.status is Status.LOST:
        parts = [loss_report(scene.view)]
    else:
        return ""
    if scene.hints and scene.is_game:
        no_record = ", so it sets no record for time or moves" * (scene.status is Status.WON)
        parts.append(f"You had {plural(scene.hints, 'hint')}{no_record}.")
    return style.sentence(" ".join([*parts, *(_win_sentences(scene.win) if scene.win else ())]))


def _win_sentences(win: Win) -> list[str]:
    """Return a win's time, the streak, and any record that it has set."""
    facts = [] if win.seconds is None else [f"time {duration(win.seconds)}"]
    if win.streak:
        facts.append(f"{plural(win.streak, 'win')} in a row")
    records = {
        "your fastest win": win.is_fastest,
        "your fewest moves": win.has_fewest_moves,
        "your longest streak": win.is_longest_streak,
    }
    parts = [f"{', '.join(facts).capitalize()}."] if facts else []
    if broken := [name for name, is_set in records.items() if is_set]:
        parts.append(f"A new record: {listed(broken)}!")
    return parts


def topic_text(topic: Topic, scene: Scene, style: Style) -> str:
    view = scene.view
    match topic:
        case "board":
            return _board(scene, style)
        case "waste":
            return (speak_pile if style.plain else draw_pile)(topic, view.waste, style)
        case "reserve":
            draw = speak_reserve if style.plain else draw_reserve
            return "\n".join(draw(view, style, with_aids=_has_aids(scene)))
        case "plan":
            return draw_plan(view, style)
        case "unseen":
            return draw_unseen(view, style)
        case "moves":
            notes = [(str(move), move_note(view, move)) for move in view.legal]
            return term_list(notes, style) or "No move is legal."
        case "rules":
            return describe_rules(scene.caption.game, view.rules, style)
        case _:
            assert_never(topic)


def term_list(rows: Sequence[tuple[str, str]], style: Style) -> str:
    """Return terms and their meanings in two columns, or as sentences for a screen reader."""
    if style.plain:
        return "\n".join(f"{term}: {style.sentence(text)}." for term, text in rows)
    width = max((len(term) for term, _ in rows), default=0)
    return "\n".join(
        line
        for term, text in rows
        for line in style.flow(map(style.sentence, text.split()), f"{term:<{width}}  ")
    )


def _has_aids(scene: Scene) -> bool:
    """Return whether to show chains, needs and marks. Scripts get the board without them."""
    return scene.player.is_coached or scene.kind is LESSON


def _board(scene: Scene, style: Style, height: int | None = None) -> str:
    has_aids = _has_aids(scene)
    marks = moved_cards(*scene.last_step) if has_aids and scene.last_step else ()
    # A task is solved by planning with every card.
    is_task = scene.kind.is_puzzle or scene.kind is LESSON
    is_open = scene.view.stock_seen or not scene.view.stock
    named = every_spot(scene.view) if has_aids and is_task and is_open else scene.named
    return draw_board(
        scene.view, style, scene.caption, height, marks=marks, named=named, with_aids=has_aids
    )
