"""The table of prompt commands, which dispatch, help, completion, buttons and manual all read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import get_args

from terrace_cli.game.rules.games import GAMES, game_title
from terrace_cli.play import general_commands as general
from terrace_cli.play import solver_commands
from terrace_cli.play.events import Events, HelpShown
from terrace_cli.play.mode import Mode
from terrace_cli.play.modes.drilling import DrillMode
from terrace_cli.play.modes.lesson import LessonMode
from terrace_cli.play.modes.naming import NamingMode
from terrace_cli.play.modes.playing import GameMode
from terrace_cli.play.modes.refuting import why
from terrace_cli.play.modes.retrying import RetryMode, begin_retry
from terrace_cli.play.modes.stepping import BoardMode
from terrace_cli.play.modes.watching import SlideshowMode, watch
from terrace_cli.play.scene import (
    Analysing,
    Drilled,
    Drilling,
    Finished,
    InLesson,
    Learning,
    ModeState,
    Naming,
    Playing,
    Refuting,
    Retrying,
    Scene,
    Solved,
    Stepping,
    Watching,
)

States = tuple[type[ModeState], ...]

ANYWHERE: States = get_args(ModeState)
IN_GAME: States = Playing, Finished
ON_BOARD: States = Stepping, Analysing
IN_LESSON: States = Learning, Solved
IN_SLIDESHOW: States = Refuting, Watching
IN_DRILL: States = Drilling, Drilled
WITH_ADVICE: States = (*IN_GAME, *ON_BOARD, Retrying, Learning)
WITH_MOVES: States = (*WITH_ADVICE, Drilling)


@dataclass(frozen=True)
class Command:
    usage: str
    """Its name, and then its arguments if it takes any."""
    summary: str
    modes: States
    handler: Callable[..., Events]
    """Takes the mode and, if `usage` has arguments, the text after the name."""
    aliases: tuple[str, ...] = ()
    button: States = ()
    """Where the screen has a button for it."""
    repeats: bool = False
    """Whether the second click of a double click on its button runs it again."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """The keys that run it on an empty line, by prompt-toolkit's names, each with its argument."""
    examples: Mapping[str, str] = field(default_factory=dict)
    """The arguments that Tab offers, each with what it does."""
    for_programs: bool = False
    """Whether JSON play takes it."""
    listed_if: Callable[[Scene], bool] = lambda _: True
    """Whether `help` and Tab offer it. It is left out where it would only be refused."""

    @property
    def name(self) -> str:
        return self.usage.partition(" ")[0]

    @property
    def takes_argument(self) -> bool:
        return self.usage != self.name


def show_help(mode: Mode) -> Events:
    rows = []
    for command in listed_commands(mode.scene):
        letters = [alias for alias in command.aliases if len(alias) == 1]
        rows.append((", ".join([command.usage, *letters]), command.summary))
    yield HelpShown(tuple(rows), mode.scene)


def _is_unfinished(scene: Scene) -> bool:
    return not isinstance(scene.mode, Finished)


def _has_moves_to_watch(scene: Scene) -> bool:
    is_solved_puzzle = scene.kind.is_puzzle and isinstance(scene.mode, Finished)
    return is_solved_puzzle or (isinstance(scene.mode, InLesson) and scene.mode.goal is None)


# A row is: usage, summary; then modes, handler; then whatever else it has.
# `help` keeps this order, so a mode's own commands come first, and then the commonest.
# fmt: off
COMMANDS = (
    Command("back", "go back a move; so does Left",
            ON_BOARD, BoardMode.back, ("b", "p", "undo", "u"), button=ON_BOARD, repeats=True,
            keys={"left": ""}),
    Command("next", "go on a move; so do Enter and Right",
            ON_BOARD, BoardMode.next, ("n", "f", "forward"), button=ON_BOARD, repeats=True,
            keys={"right": ""}),
    Command("go N", "go to move N, or by +N or -N; so does the number alone",
            ON_BOARD, BoardMode.go),
    Command("start", "go to the first position; so does Home",
            ON_BOARD, BoardMode.start, ("s",), keys={"home": ""}),
    Command("end", "go to the last position; so does End",
            ON_BOARD, BoardMode.end, ("e",), keys={"end": ""}),
    Command("mistake [back]", "go to the next mistake, or back; so do Down and Up",
            ON_BOARD, BoardMode.mistake, ("m",), button=ON_BOARD, repeats=True,
            keys={"down": "", "up": "back"}, examples={"back": "go to the mistake before"}),
    Command("variation [N]", "enter a variation of the last move",
            ON_BOARD, BoardMode.variation, ("v",)),
    Command("play", "play on from here, as a new line with help",
            ON_BOARD, BoardMode.play, button=ON_BOARD),
    Command("return", "leave the variation, or the line that you tried",
            ON_BOARD, BoardMode.rejoin, button=ON_BOARD),
    Command("back", "go back a step; so does Left",
            IN_SLIDESHOW, SlideshowMode.back, ("b", "p", "undo", "u"), button=IN_SLIDESHOW,
            repeats=True, keys={"left": ""}),
    Command("next", "go on a step; so do Enter and Right",
            IN_SLIDESHOW, SlideshowMode.next, ("n", "f", "forward"), button=IN_SLIDESHOW,
            repeats=True, keys={"right": ""}),
    Command("return", "return to where you were",
            IN_SLIDESHOW, SlideshowMode.stop, button=IN_SLIDESHOW),
    Command("skip", "show the better move, and go on to the next mistake",
            (Retrying,), RetryMode.skip, button=(Retrying,)),
    Command("return", "return to the game",
            (Retrying,), RetryMode.stop, button=(Retrying,)),
    Command("return", "return to the game",
            (Naming,), NamingMode.cancel, button=(Naming,)),
    Command("hint", "give the idea, then the card, then the move",
            (Drilling,), DrillMode.hint, ("h",), button=(Drilling,)),
    Command("skip", "give up this drill, and show the better move",
            (Drilling,), DrillMode.skip, button=(Drilling,)),
    Command("next", "go on once the drill is over; so does Enter",
            IN_DRILL, DrillMode.next, ("n",), button=(Drilled,)),
    Command("undo", "take back an answer that was a slip",
            IN_DRILL, DrillMode.undo, ("u",), button=IN_DRILL),
    Command("aside", "set this drill aside for good",
            IN_DRILL, DrillMode.set_aside),
    Command("task", "show the exercise's text and goal again",
            IN_LESSON, LessonMode.task, ("goal",), button=(Learning,), for_programs=True),
    Command("next", "go on once the exercise is solved; so does Enter",
            IN_LESSON, LessonMode.next, ("n",), button=(Solved,), for_programs=True),
    Command("skip [lesson]", "skip this exercise, or the rest of the lesson",
            IN_LESSON, LessonMode.skip, button=(Learning,), for_programs=True,
            examples={"lesson": "skip the rest of the lesson"}),
    Command("lesson [NAME]", "list the lessons, or open one by name or number",
            IN_LESSON, LessonMode.lesson, ("lessons",), button=IN_LESSON, for_programs=True),
    Command("restart", "start the exercise again",
            IN_LESSON, LessonMode.restart, button=(Solved,), for_programs=True),
    Command("undo [N]", "take back a move, or N",
            IN_LESSON, LessonMode.undo, ("u",), button=(Learning,), repeats=True,
            for_programs=True),
    Command("watch", "step through the moves that were made for you",
            IN_GAME + IN_LESSON, watch, ("finish",), listed_if=_has_moves_to_watch),
    Command("dd", "draw until the waste's card can be played",
            (*IN_GAME, Learning), general.draw_until_playable, for_programs=True),
    Command("undo [N]", "take back a move, or N",
            IN_GAME, GameMode.undo, ("u",), button=IN_GAME, repeats=True, for_programs=True),
    Command("undo [N]", "take back a card, or N",
            (Naming,), NamingMode.undo, ("u",), button=(Naming,), repeats=True),
    Command("redo [N]", "make an undone move again, or N",
            IN_GAME, GameMode.redo, button=(Playing,), repeats=True, for_programs=True),
    Command("plan", "show what the reserve needs, or compare the bases",
            ANYWHERE, partial(general.show, topic="plan"),
            button=(Playing, Retrying, Learning, Drilling)),
    Command("hint [--all] [--peek]", "suggest a move, or rate --all; --peek sees the stock",
            WITH_ADVICE, solver_commands.hint, ("h",),
            button=(Playing, *ON_BOARD, Retrying, Learning),
            for_programs=True, examples={
                "--all": "list every move, with the chance after it",
                "--peek": "suggest the solver's move, from every card",
                "--all --peek": "list every move, with the solver's verdict"}),
    Command("take [N]", "make the hinted move, or N of them",
            IN_GAME, GameMode.take, listed_if=_is_unfinished),
    Command("why", "explain a hint, or show how a wrong move fails",
            (*WITH_MOVES, Drilled), why, button=(Retrying, Learning, *IN_DRILL)),
    Command("auto", "send safe cards home; finish a won game",
            IN_GAME, GameMode.auto, ("a",), button=(Playing,), for_programs=True,
            listed_if=_is_unfinished),
    Command("unseen", "show which cards are still in the stock",
            ANYWHERE, partial(general.show, topic="unseen"), ("stock",),
            button=(Retrying, Naming, Drilling)),
    Command("correct OLD NEW", "correct a card that you named wrongly",
            IN_GAME, GameMode.correct, listed_if=lambda scene: scene.kind.is_followed),
    Command("correct OLD NEW", "correct a card that you named wrongly",
            (Naming,), NamingMode.correct),
    Command("rules", "tell this game's rules",
            ANYWHERE, partial(general.show, topic="rules")),
    Command("new [GAME] [SEED]", "deal again, or deal another game",
            IN_GAME, GameMode.new, button=IN_GAME, for_programs=True,
            examples={game: f"deal a game of {game_title(game)}" for game in GAMES}),
    Command("restart", "go back to the first move",
            IN_GAME, GameMode.restart, button=IN_GAME, for_programs=True),
    Command("resign", "end the game as a loss",
            IN_GAME, GameMode.resign, button=(Playing,), listed_if=_is_unfinished),
    Command("review", "tell luck from skill, and show the mistakes",
            IN_GAME + ON_BOARD, solver_commands.review, button=(Finished,)),
    Command("retry", "try each mistake of a finished game again",
            IN_GAME + ON_BOARD, begin_retry, button=(Finished, *ON_BOARD),
            listed_if=lambda scene: not isinstance(scene.mode, Playing)),
    Command("help", "show this list",
            ANYWHERE, show_help, ("?",), button=ANYWHERE),
    Command("quit", "leave; so does Ctrl-D",
            ANYWHERE, general.quit, ("q", "exit"), button=ANYWHERE, for_programs=True),
    Command("moves", "list the legal moves",
            WITH_MOVES, partial(general.show, topic="moves")),
    Command("board", "show the board, with long piles in full",
            ANYWHERE, partial(general.show, topic="board")),
    Command("waste", "show the whole waste",
            ANYWHERE, partial(general.show, topic="waste")),
    Command("reserve", "show the whole reserve",
            ANYWHERE, partial(general.show, topic="reserve"), ("terrace",)),
    Command("history", "list the moves made",
            ANYWHERE, general.history, button=(Finished,)),
    Command("solve", "ask the solver for a way to win",
            IN_GAME, solver_commands.solve),
    Command("solve", "ask the solver for a way to win",
            ON_BOARD, BoardMode.solve, button=ON_BOARD),
    Command("note TEXT", "annotate the last move; start with ! or ? to mark it",
            IN_GAME, GameMode.note),
    Command("note TEXT", "annotate the last move; start with ! or ? to mark it",
            ON_BOARD, BoardMode.note),
    Command("save FILE", "write the game to a move file, or a page if FILE.html",
            IN_GAME + ON_BOARD, general.save),
    Command("page", "show the game, and its review if made, in a browser",
            IN_GAME + ON_BOARD, general.page),
    Command("stats", "show your statistics",
            IN_GAME, general.statistics, button=(Finished,)),
)
# fmt: on


def commands_in(state: type[ModeState]) -> list[Command]:
    return [command for command in COMMANDS if state in command.modes]


def listed_commands(scene: Scene) -> list[Command]:
    """Return the commands to offer a player in `scene`."""
    return [command for command in commands_in(type(scene.mode)) if command.listed_if(scene)]


def commands_by_word(state: type[ModeState]) -> dict[str, Command]:
    """Return the commands of a mode, under their names and their aliases."""
    return {word: each for each in commands_in(state) for word in (each.name, *each.aliases)}


def lines_by_key(state: type[ModeState]) -> dict[str, str]:
    """Return the line that each key stands for in a mode."""
    return {
        key: f"{command.name} {argument}".strip()
        for command in commands_in(state)
        for key, argument in command.keys.items()
    }
