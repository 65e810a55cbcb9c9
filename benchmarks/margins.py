"""How often the ranges and trends of `terrace stats --skill` are right, by resampling reviews.

The casual player's reviews stand for all the games of a player who never changes. Samples of each
size are drawn from them with replacement, and their ranges should hold the figures of the whole.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from benchmarks.skill import parser_with_reviews, reviewed
from terrace_cli.coach.margins import Estimate
from terrace_cli.coach.review_summary import LEAST_GAMES, GameFigures, Level, Standing
from terrace_cli.coach.skill import Skill
from terrace_cli.game.rules.games import DEFAULT_GAME, GAMES

SIZES = *range(LEAST_GAMES, 41), 50, 60, 80, 100, 150, 300
RESAMPLES = 1000
FAIR_REVIEWS = 10

Games = Sequence[GameFigures]


def shares_held(pool: Games, size: int, resamples: int = RESAMPLES) -> tuple[float, float]:
    """Return how often the ranges of the chance thrown away and of the error rate hold."""
    random, truth = Random(size), Level.of(pool)
    levels = [Level.of(random.choices(pool, k=size)) for _ in range(resamples)]
    return (
        fmean(holds(level.thrown_away, truth.thrown_away) for level in levels),
        fmean(holds(level.error_rate, truth.error_rate) for level in levels),
    )


def holds(estimate: Estimate, truth: Estimate) -> bool:
    return estimate.low <= truth.value <= estimate.high


def trends(spells: Sequence[tuple[Games, int]], resamples: int = RESAMPLES) -> list[Standing]:
    """Return the trends told to players who play so many games from each pool in turn."""
    random, found = Random(sum(size for _, size in spells)), []
    for _ in range(resamples):
        games = [game for pool, size in spells for game in random.choices(pool, k=size)]
        named = {str(number): game for number, game in enumerate(games)}
        trend = Skill(DEFAULT_GAME, GAMES[DEFAULT_GAME], games=named).trend
        found.append(trend.standing if trend else Standing.UNCLEAR)
    return found


def share_of_false_trends(pool: Games, size: int, resamples: int = RESAMPLES) -> float:
    return 1 - trends([(pool, size)], resamples).count(Standing.UNCLEAR) / resamples


def main() -> None:
    options = parser_with_reviews(__doc__, ["balcony", "terrace", "falling-star"]).parse_args()
    for game in options.games:
        casual = reviewed(game, "casual", options.reviews, options.work)
        thrown_away, rate = zip(*(shares_held(casual, size) for size in SIZES), strict=True)
        false = max(share_of_false_trends(casual, size) for size in SIZES)
        print(
            f"{game}, at the worst size: the chance thrown away holds {min(thrown_away):.1%}, "
            f"the error rate {min(rate):.1%}, and a false trend shows in {false:.1%}"
        )
        if game == DEFAULT_GAME:
            fair = reviewed(game, "fair", FAIR_REVIEWS, options.work)
            for before, after in (10, 10), (20, 20), (40, 40), (200, 40):
                told = trends([(casual, before), (fair, after)]).count(Standing.BETTER) / RESAMPLES
                print(f"  {before} casual games and {after} fair: a gain shows in {told:.1%}")


if __name__ == "__main__":
    main()
