"""The rule values that define a game, and the range of each."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import MISSING, dataclass, fields, replace
from typing import Any, NamedTuple

from terrace_cli.game.cards import PACK, SUITS
from terrace_cli.game.moves import MAX_PILES, RESERVE, TABLEAU, is_tableau
from terrace_cli.game.rules.policy import BASES, BUILDS, SPACES, Base, Build, Policy, Spaces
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
    """An invalid rule value. `key` names the rule at fault."""

    def __init__(self, message: str, key: str = "") -> None:
        super().__init__(message)
        self.key = key


class UnknownRuleError(RuleError):
    """A key that is not in `RULE_KEYS`."""


BOOLEAN = (True, False)


class RuleKey(NamedTuple):
    """The values that one rule may take, and what it sets."""

    values: range | tuple[bool, ...] | tuple[Policy, ...]
    description: str

    @property
    def spellings(self) -> list[str]:
        """Every value, as it is written in a file."""
        return [spelled(value) for value in self.values]

    @property
    def allowed(self) -> str:
        if isinstance(self.values, range):
            return f"a whole number from {self.values[0]} to {self.values[-1]}"
        return listed(self.spellings, "or")

    def read(self, text: str) -> RuleValue | None:
        """Return the value that `text` names, or None if this rule has no such value."""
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
    """Return a rule value as it is written in a file."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def read_rule(key: str, value: object) -> tuple[str, RuleValue]:
    """Return a rule's proper name and typed value. Raises `RuleError`."""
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
    """The rule values of one game.

    A new field needs a default at which it changes nothing. The solver and stored results ignore a
    field that is at its default.
    """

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
        """Return whether the player may move the top card of `source` to the tableau at all."""
        return source != RESERVE or self.reserve_to_tableau

    def may_fill_space(self, source: int) -> bool:
        kind = TABLEAU if is_tableau(source) else source
        return kind in self.spaces.open_to and self.may_build(source)

    def as_dict(self) -> dict[str, int | str]:
        """Return every value as a JSON value, under the key that a file uses."""
        return {key: _json_value(getattr(self, _field(key))) for key in RULE_KEYS}

    def changes_from(self, other: "Rules") -> dict[str, int | str]:
        """Return the values that differ from those of `other`."""
        before = other.as_dict()
        return {key: value for key, value in self.as_dict().items() if value != before[key]}

    def changed(self, changes: Mapping[str, object]) -> "Rules":
        """Return these rules with some values replaced. Raises `RuleError`."""
        if not changes:
            return self
        values: dict[str, Any] = dict(read_rule(str(key), changes[key]) for key in changes)
        rules = replace(self, **{_field(key): value for key, value in values.items()})
        _check_together(rules, values)
        return rules

    def without_effect(self, keys: Iterable[str]) -> dict[str, str]:
        """Return a warning for each of `keys` that has no effect, given the other rules."""
        reasons = {}
        if not self.base.is_offered:
            reasons["offered"] = f"it applies only where base is offered, and base is {self.base}"
        if self.strict_redeal and not self.redeals:
            reasons["strict-redeal"] = "it applies only after a redeal, and redeals is 0"
        if self.reserve_to_tableau and not self.reserve:
            reasons["reserve-to-tableau"] = "there is no reserve"
        if self.base.is_dealt and self.reserve + self.piles + 1 == self.card_count:
            reasons["draw"] = reasons["redeals"] = "the opening deals every card, leaving no stock"
        return {key: f"{key} has no effect: {reasons[key]}" for key in keys if key in reasons}


def with_defaults(stored: Mapping[str, object]) -> dict[str, object]:
    """Return a stored `Rules.as_dict()` with the rules added since, each at its default."""
    defaults = {
        field.name.replace("_", "-"): _json_value(field.default)
        for field in fields(Rules)
        if field.default is not MISSING
    }
    return {**defaults, **stored}


def _field(key: str) -> str:
    return key.replace("-", "_")


def _json_value(value: RuleValue) -> int | str:
    return str(value) if isinstance(value, Policy) else value


def _check_together(rules: Rules, changed: Collection[str]) -> None:
    """Raise `RuleError` if values contradict each other, naming one that was changed."""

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
