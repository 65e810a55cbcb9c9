"""The twelve values that make a game, and the range of each."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from terrace_cli.game.cards import PACK, SUITS
from terrace_cli.game.moves import MAX_PILES, RESERVE, TABLEAU, is_tableau
from terrace_cli.game.policy import BASES, BUILDS, SPACES, Base, Build, Policy, Spaces
from terrace_cli.text import (
    did_you_mean,
    fold,
    listed,
    plural,
    quoted,
    read_boolean,
    read_integer,
)

MAX_DECKS = 4
MAX_CARDS = MAX_DECKS * len(PACK)
MAX_RESERVE = 40

RuleValue = int | bool | Policy


class RuleError(ValueError):
    """A rule value that cannot be had. `key` is the one to change."""

    def __init__(self, message: str, key: str = "") -> None:
        super().__init__(message)
        self.key = key


class UnknownRuleError(RuleError):
    """A key that is not in `RULE_KEYS`."""


BOOLEAN = (True, False)


class RuleKey(NamedTuple):
    values: range | tuple[bool, ...] | tuple[Policy, ...]
    description: str

    @property
    def spellings(self) -> list[str]:
        """Every value, as a file has it."""
        return [spelled(value) for value in self.values]

    @property
    def allowed(self) -> str:
        if isinstance(self.values, range):
            return f"a whole number from {self.values[0]} to {self.values[-1]}"
        return listed(self.spellings, "or")

    def read(self, text: str) -> RuleValue | None:
        """The value that `text` stands for; None if this key has no such value."""
        meant: int | str | None
        if isinstance(self.values, range):
            meant = read_integer(text)
        else:
            meant = read_boolean(text) if self.values == BOOLEAN else fold(text)
        return next((value for value in self.values if spelled(value) == spelled(meant)), None)


RULE_KEYS = {
    "decks": RuleKey(range(1, MAX_DECKS + 1), "How many packs of 52 cards are used."),
    "reserve": RuleKey(range(MAX_RESERVE + 1), "How many cards the reserve starts with."),
    "piles": RuleKey(range(1, MAX_PILES + 1), "How many piles the tableau has."),
    "base": RuleKey(tuple(BASES.values()), "How the rank that starts the foundations is set."),
    "offered": RuleKey(
        range(MAX_PILES + 1), "How many cards there are to choose from, where the base is offered."
    ),
    "foundations": RuleKey(tuple(BUILDS.values()), "How the foundations build up."),
    "tableau": RuleKey(tuple(BUILDS.values()), "How the tableau builds down."),
    "reserve-to-tableau": RuleKey(BOOLEAN, "Whether reserve cards may be built on the tableau."),
    "spaces": RuleKey(tuple(SPACES.values()), "How an empty tableau pile is filled."),
    "draw": RuleKey(range(1, 4), "How many cards one draw turns."),
    "redeals": RuleKey(range(10), "How often the waste may be turned into a new stock."),
    "strict-redeal": RuleKey(
        BOOLEAN, "Whether, after the last redeal, the waste must be empty before each draw."
    ),
}


def spelled(value: object) -> str:
    """A rule value as a file has it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def read_rule(key: str, value: object) -> tuple[str, RuleValue]:
    """One key and its value, typed or as text, in their proper spelling and type."""
    name = fold(key)
    if name not in RULE_KEYS:
        advice = did_you_mean(key, RULE_KEYS) or f"the rules are {listed(RULE_KEYS)}"
        raise UnknownRuleError(f"{quoted(key)} is not a rule; {advice}", key)
    rule, text = RULE_KEYS[name], spelled(value)
    meant = rule.read(text)
    if meant is None:
        message = f"{name} must be {rule.allowed}, not {quoted(text)}"
        advice_on_word = not isinstance(rule.values, range) and did_you_mean(text, rule.spellings)
        raise RuleError(f"{message}; {advice_on_word}" if advice_on_word else message, name)
    return name, meant


@dataclass(frozen=True, slots=True)
class Rules:
    decks: int
    reserve: int
    piles: int
    base: Base
    offered: int = 4
    foundations: Build = BUILDS["alternate"]
    tableau: Build = BUILDS["alternate"]
    reserve_to_tableau: bool = False
    spaces: Spaces = SPACES["waste"]
    draw: int = 1
    redeals: int = 0
    strict_redeal: bool = False

    @property
    def card_count(self) -> int:
        return self.decks * len(PACK)

    @property
    def foundation_count(self) -> int:
        return self.decks * len(SUITS)

    @property
    def reserve_only_to_foundations(self) -> bool:
        return not self.reserve_to_tableau and RESERVE not in self.spaces.filled_from

    def may_build(self, source: int) -> bool:
        """Whether the player may move the top card of `source` to the tableau at all."""
        return source != RESERVE or self.reserve_to_tableau

    def may_fill_space(self, source: int) -> bool:
        kind = TABLEAU if is_tableau(source) else source
        return kind in self.spaces.open_to and self.may_build(source)

    def as_dict(self) -> dict[str, int | str]:
        """Every value in a plain type, under the key that a file uses."""
        values = {key: getattr(self, _field(key)) for key in RULE_KEYS}
        return {key: str(v) if isinstance(v, Policy) else v for key, v in values.items()}

    def changes_from(self, other: "Rules") -> dict[str, int | str]:
        """What `other.changed` needs in order to give these rules."""
        before = other.as_dict()
        return {key: value for key, value in self.as_dict().items() if value != before[key]}

    def changed(self, changes: Mapping[str, object]) -> "Rules":
        """These rules with some values replaced. Raises `RuleError`."""
        if not changes:
            return self
        values: dict[str, Any] = dict(read_rule(str(key), changes[key]) for key in changes)
        rules = replace(self, **{_field(key): value for key, value in values.items()})
        _check_together(rules, values)
        return rules


def _field(key: str) -> str:
    return key.replace("-", "_")


def _check_together(rules: Rules, changed: Collection[str]) -> None:
    """Refuse values that clash, and blame one that was changed."""

    def culprit(*keys: str) -> str:
        return next((key for key in keys if key in changed), keys[0])

    needed = rules.reserve + rules.piles + 1
    if needed > rules.card_count:
        raise RuleError(
            f"a reserve of {rules.reserve}, {plural(rules.piles, 'pile')} and a base card need "
            f"{needed} cards, but there are {rules.card_count} in {plural(rules.decks, 'deck')}",
            culprit("reserve", "piles", "decks"),
        )
    if rules.base.is_offered and not 1 <= rules.offered <= rules.piles:
        raise RuleError(
            f"where the base is offered, offered must be from 1 to the number of piles "
            f"({rules.piles}), but it is {rules.offered}",
            culprit("offered", "piles", "base"),
        )
