"""The Terrace family of solitaire games. The names in `__all__` are public, and no others."""

from terrace_cli.version import __version__ as __version__

__all__ = [
    "AmbiguousMoveError",
    "Annotation",
    "Chance",
    "Choice",
    "FileError",
    "Game",
    "Hint",
    "IllegalMoveError",
    "Mistake",
    "Move",
    "MoveError",
    "Position",
    "Problem",
    "Review",
    "Solution",
    "Status",
    "UnreadableMoveError",
    "Verdict",
    "View",
    "chance",
    "deal",
    "hint",
    "load",
    "parse_games",
    "play_out",
    "read_games",
    "review",
    "solve",
]

# Not from `typing`: the command cannot catch Ctrl-C until this module has loaded.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from terrace_cli.api import (
        Annotation,
        Chance,
        Choice,
        Game,
        Hint,
        Mistake,
        Move,
        Position,
        Review,
        Solution,
        Status,
        Verdict,
        View,
        chance,
        deal,
        hint,
        load,
        parse_games,
        play_out,
        read_games,
        review,
        solve,
    )
    from terrace_cli.files.diagnostics import FileError, Problem
    from terrace_cli.game.moves import (
        AmbiguousMoveError,
        IllegalMoveError,
        MoveError,
        UnreadableMoveError,
    )
else:
    _MODULES = {
        "AmbiguousMoveError": "game.moves",
        "FileError": "files.diagnostics",
        "IllegalMoveError": "game.moves",
        "MoveError": "game.moves",
        "Problem": "files.diagnostics",
        "UnreadableMoveError": "game.moves",
    }

    # Every command starts by importing this package, so the interface is loaded on first use.
    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES.get(name, 'api')}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
