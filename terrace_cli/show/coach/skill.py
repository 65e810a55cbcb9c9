"""A player's skill in words and in JSON, beside the figures that benchmarks/skill.py stores."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from terrace_cli.coach.margins import Estimate
from terrace_cli.coach.reasons.reason import ReasonCode
from terrace_cli.coach.review_summary import LEAST_GAMES, Level, Standing
from terrace_cli.coach.skill import Skill
from terrace_cli.game.rules.games import GAMES, game_title, game_with
from terrace_cli.show.chart import draw_trend
from terrace_cli.show.coach.advice import ROUGH, rounded
from terrace_cli.show.coach.review import points, severities_text
from terrace_cli.show.coach.skill_parts import (
    commonest_kinds,
    kind_json,
    range_text,
    thrown_away_json,
    too_few_games,
)
from terrace_cli.show.stats import figures_text
from terrace_cli.show.style import Style
from terrace_cli.text import listed, plural

BASELINES_FILE = Path(__file__).with_name("skill.json")

LessonFor = Callable[[ReasonCode], str]
"""Gives the name of the lesson that covers a kind of mistake."""

_KEY = (
    'Figures are points of the chance of winning: "thrown away" and "luck" for a game, and "error '
    'rate" for 100 moves. The range in brackets holds the true figure 19 times in 20. Luck '
    "includes slips too small to confirm. No row counts deals that are lost at sight."
)
_STANDINGS = {
    Standing.BETTER: "lower than the {} player's",
    Standing.WORSE: "higher than the {} player's",
    Standing.UNCLEAR: "too near the {} player's to tell apart",
}
_TRENDS = {
    Standing.BETTER: "You are improving",
    Standing.WORSE: "You have been playing worse",
    Standing.UNCLEAR: "No change shows yet",
}


def baselines(skill: Skill) -> dict[str, Level]:
    """Return the built-in players' levels under the same rules; none if they were not measured."""
    measured = json.loads(BASELINES_FILE.read_bytes()).get(game_with(skill.rules), {})
    return {player: Level.from_json(figures) for player, figures in measured.items()}


def skill_text(skills: Sequence[Skill], lesson_for: LessonFor, style: Style) -> str:
    if not skills:
        return style.sentence(
            'No finished game to judge; puzzles do not count. "terrace play" starts one.'
        )
    parts = [part for skill in skills for part in _paragraphs(skill, lesson_for, style) if part]
    if any(skill.games for skill in skills):
        parts.append(style.sentence(_KEY))
    return "\n\n".join(parts)


def skill_json(skills: Sequence[Skill], lesson_for: LessonFor) -> list[dict[str, object]]:
    return [_skill_json(skill, lesson_for) for skill in skills]


def _paragraphs(skill: Skill, lesson_for: LessonFor, style: Style) -> list[str]:
    level, others = skill.level, baselines(skill)
    title = game_title(skill.game, skill.rules) + (f" ({ROUGH})" if skill.is_rough else "")
    heading = style.bold(style.sentence(title))
    if level is None:
        return [f"{heading}\n{style.sentence(_left_out(skill))}"]
    rows = [_row(player, each) for player, each in {"you": level, **others}.items()]
    notes = [_comparison(skill, level, others), _given_up(skill), _left_out(skill)]
    return [
        f"{heading}\n{figures_text(rows, style, ['player'])}",
        style.sentence(" ".join(filter(None, notes))),
        _trend_text(skill, style),
        _kinds_text(skill, lesson_for, style),
    ]


def _row(player: str, level: Level) -> dict[str, object]:
    def with_range(figure: Estimate) -> str:
        has_range = level.has_margins and figure.margin
        return f"{figure.value * 100:.0f}" + (f" ({range_text(figure)})" if has_range else "")

    return {
        "player": player,
        "games": f"{level.games:,}",
        "won": f"{level.won / level.games:.0%}",
        "thrown away": with_range(level.thrown_away),
        "error rate": with_range(level.error_rate),
        "luck": f"{round(level.luck * 100):+}".replace("+0", "0"),
    }


def _comparison(skill: Skill, level: Level, others: dict[str, Level]) -> str:
    sentences = []
    if more := skill.more_games_for_level(others.values()):
        sentences.append(too_few_games("to tell your level", more, is_least=not level.has_margins))
    elif others:
        phrases = (
            _STANDINGS[level.against(other) or Standing.UNCLEAR].format(player)
            for player, other in others.items()
        )
        sentences.append(f"Your error rate is {', and '.join(phrases)}.")
    if not others:
        sentences.append("The casual and the fair player have no figures for these rules.")
    return " ".join(sentences)


def _given_up(skill: Skill) -> str:
    given_up = skill.given_up or 0
    return f"Resigning threw away {points(given_up)} a game." if round(given_up, 2) else ""


def _left_out(skill: Skill) -> str:
    causes = {
        "with the solver's help": skill.helped,
        "in which no move of your own could cost anything": skill.nothing_at_stake,
        "without a review": skill.unreviewed,
    }
    parts = [f"{plural(count, 'game')} {cause}" for cause, count in causes.items() if count]
    return f"Left out: {listed(parts)}." if parts else ""


def _trend_text(skill: Skill, style: Style) -> str:
    if len(skill.games) < LEAST_GAMES:
        return ""
    trend, more = skill.trend, skill.more_games_for_trend()
    if trend and not more:
        earlier, later, standing = trend
        verdict = (
            f"{_TRENDS[standing]}: your error rate is {later.error_rate.value * 100:.0f} in your "
            f"last {later.games:,} games, and was {earlier.error_rate.value * 100:.0f} in the "
            f"{earlier.games:,} before."
        )
    else:
        verdict = too_few_games("to tell a trend", more, is_least=not trend)
    if style.plain:
        return style.sentence(verdict)
    title = style.sentence(f"Error rate, by game (each point covers {skill.span:,} games)")
    return "\n".join([title, draw_trend(skill.running_rates(), style), style.sentence(verdict)])


def _kinds_text(skill: Skill, lesson_for: LessonFor, style: Style) -> str:
    kinds = commonest_kinds(skill)
    rows = [row | {"lesson": lesson_for(kind.code)} for kind, row in kinds.items()]
    if not rows:
        return style.sentence("By what you could see, no move was clearly a mistake.")
    counts = style.sentence(f"You made {severities_text(skill.severities)}.")
    code = next(iter(kinds)).code
    advice = f'Try "terrace learn {lesson_for(code)}" and "terrace drill --kind {code}".'
    table = figures_text(rows, style, ["commonest kinds", "lesson"])
    return "\n".join([counts, table, style.sentence(advice)])


def _skill_json(skill: Skill, lesson_for: LessonFor) -> dict[str, object]:
    level, trend, others = skill.level, skill.trend, baselines(skill)
    more_games = skill.more_games_for_level(others.values())
    return {
        "game": skill.game,
        "rules": skill.rules.changes_from(GAMES[skill.game]),
        **_level_json(level),
        "given_up": rounded(skill.given_up),
        "too_few": more_games > 0,
        "more_games": {"level": more_games, "trend": skill.more_games_for_trend()},
        "rough": skill.is_rough,
        "helped": skill.helped,
        "unreviewed": skill.unreviewed,
        "nothing_at_stake": skill.nothing_at_stake,
        "players": {
            player: _level_json(other) | {"standing": level and level.against(other)}
            for player, other in others.items()
        },
        "trend": trend
        and {
            "earlier": _level_json(trend.earlier),
            "later": _level_json(trend.later),
            "standing": trend.standing,
        },
        "severities": skill.severities,
        "kinds": [
            kind_json(kind, "name") | {"lesson": lesson_for(kind.code)} for kind in skill.kinds()
        ],
        "history": [
            {"name": name, "thrown_away": rounded(game.thrown_away), "luck": rounded(game.luck)}
            for name, game in skill.games.items()
        ],
    }


def _level_json(level: Level | None) -> dict[str, object]:
    return {
        "games": level.games if level else 0,
        "won": level.won if level else 0,
        **thrown_away_json(level),
        "luck": level and rounded(level.luck),
        "error_rate": level and rounded(level.error_rate.value),
        "rate_margin": rounded(level.error_rate.margin) if level and level.has_margins else None,
    }
