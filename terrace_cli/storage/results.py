"""How a game counts: its result, whether it was helped, and the totals of many games."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Flag, auto
from typing import Any, NamedTuple

from terrace_cli.game.ending import Status
from terrace_cli.game.rules import Rules
from terrace_cli.game.rules.games import GAMES


class Help(Flag):
    """The reasons why a win counts as helped. Their names are stored, so they never change."""

    SOLVER = auto()
    """The solver gave an answer that rests on hidden cards."""
    WRONG_MOVE = auto()
    """A puzzle took back a move that loses."""
    UNDONE_LOSS = auto()
    RECORD = auto()
    """Play went on from moves that the player had not made."""

    @property
    def with_deal(self) -> "Help":
        """The part that gives the deal away, and so holds for every later game of it."""
        return self & (Help.SOLVER | Help.WRONG_MOVE)

    @staticmethod
    def carried_over(so_far: "Result | None", with_deal: "Help") -> "Help":
        """Return the help that further play has, from its game's result and from its deal.

        Help never lapses, and to play on after a loss is help. A win that was earned stays
        earned, whatever has been shown of its deal since.
        """
        if so_far is None:
            return with_deal
        if so_far.status is Status.WON and not so_far.help:
            return NO_HELP
        undone = Help.UNDONE_LOSS if so_far.status is Status.LOST else NO_HELP
        return so_far.help | with_deal | undone

    def to_json(self) -> list[str]:
        return [str(reason.name).lower() for reason in self]

    @staticmethod
    def from_json(names: Iterable[str]) -> "Help":
        help = NO_HELP
        for name in names:
            help |= Help[name.upper()]
        return help


NO_HELP = Help(0)


class Result(NamedTuple):
    """How a game stands, or one line of it. A resigned game is lost."""

    game: str
    changed_rules: dict[str, int | str]
    midgame: bool
    deal: str
    """The checksum of the start; empty for a result of release 0.1."""
    status: Status
    score: int
    moves: int | None
    seconds: int | None
    """The playing time of the whole game so far, if it is known."""
    help: Help
    hints: int
    from_record: bool
    """Whether the game began in the middle of a record, and so is not the player's own."""

    @property
    def rules(self) -> Rules:
        return GAMES[self.game].changed(self.changed_rules)

    @property
    def category(self) -> tuple[object, ...]:
        """What games must share to be counted together. Puzzles and other rules have other odds."""
        return self.game, self.midgame, *self.changed_rules.items()

    @property
    def can_set_record(self) -> bool:
        """Whether this is a win whose time and moves count."""
        return self.status is Status.WON and not self.help and not self.hints

    def after(self, so_far: "Result | None") -> "Result":
        """Return the game's result, once this line follows those that gave `so_far`.

        A win stays a win. A loss stays a loss, or becomes a helped win.
        """
        if so_far is None:
            return self
        is_rescued = so_far.status is Status.LOST and self.status is Status.WON
        if so_far.status is not Status.PLAYING and not is_rescued:
            return so_far
        return self._replace(
            help=self.help | Help.carried_over(so_far, NO_HELP),
            hints=max(self.hints, so_far.hints),
            from_record=so_far.from_record,
        )

    def to_json(self) -> dict[str, object]:
        return self._asdict() | {"help": self.help.to_json()}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Result":
        GAMES[data["game"]].changed(data["changed_rules"])  # refuses what this release lacks
        known = {"status": Status(data["status"]), "help": Help.from_json(data["help"])}
        return cls._make(map({**data, **known}.__getitem__, cls._fields))


class Totals(NamedTuple):
    """The statistics of one category of game."""

    played: int
    won: int
    share: float | None
    helped: int
    streak: int
    longest: int
    best: int | None
    unfinished: int
    seconds: int | None
    average_seconds: int | None
    fastest_seconds: int | None
    fewest_moves: int | None
    hints: int

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Totals":
        """Return the totals of `results`, which are in the order in which they came about."""
        finished = [result for result in results if result.status is not Status.PLAYING]
        wins = [result for result in finished if result.status is Status.WON]
        unaided = [win for win in wins if win.can_set_record]
        times = [result.seconds for result in finished if result.seconds is not None]
        own = [result for result in finished if not result.from_record]
        streaks = [0]
        for result in own:
            streaks.append(streaks[-1] + 1 if result.status is Status.WON else 0)
        return cls(
            played=len(finished),
            won=len(wins),
            share=len(wins) / len(finished) if finished else None,
            helped=sum(bool(win.help) for win in wins),
            streak=streaks[-1],
            longest=max(streaks),
            best=max((result.score for result in own), default=None),
            unfinished=len(results) - len(finished),
            seconds=sum(times) if times else None,
            average_seconds=sum(times) // len(times) if times else None,
            fastest_seconds=_least(win.seconds for win in unaided),
            fewest_moves=_least(win.moves for win in unaided),
            hints=sum(result.hints for result in finished),
        )


class Win(NamedTuple):
    """A game that has just been won, beside the earlier games of its category."""

    seconds: int | None
    streak: int
    """The wins in a row, with this one; 0 if it does not count towards a streak."""
    is_fastest: bool
    has_fewest_moves: bool
    is_longest_streak: bool

    @classmethod
    def of(cls, win: Result, others: Iterable[Result]) -> "Win":
        """Return what `win` did. It sets a record only by beating one that stood."""
        earlier = [result for result in others if result.category == win.category]
        before, after = Totals.of(earlier), Totals.of([*earlier, win])
        return cls(
            win.seconds,
            streak=0 if win.from_record else after.streak,
            is_fastest=before.fastest_seconds not in (None, after.fastest_seconds),
            has_fewest_moves=before.fewest_moves not in (None, after.fewest_moves),
            is_longest_streak=before.longest not in (0, after.longest),
        )


def _least(figures: Iterable[int | None]) -> int | None:
    return min((figure for figure in figures if figure is not None), default=None)
