"""A review in words and in JSON: the chances, luck and skill, the mistakes, and hindsight."""

from collections import Counter
from collections.abc import Mapping, Sequence

from terrace_cli.coach.answers import Analysis, Chance, Judgement, Mistake, Review, Severity
from terrace_cli.game.annotations import Mark
from terrace_cli.game.cards import RANKS, card_names
from terrace_cli.game.rules import Rules
from terrace_cli.show.board.narration import move_words
from terrace_cli.show.board.text import draw_board
from terrace_cli.show.chart import draw_chart
from terrace_cli.show.coach.advice import (
    DIGITS,
    ROUGH,
    chance_text,
    percent,
    points_range,
    shown_value,
)
from terrace_cli.show.coach.answers import out_of_budget
from terrace_cli.show.coach.phrasing import phrase, sentence, with_cards_in_sight
from terrace_cli.show.difficulty import winnable_advice
from terrace_cli.show.style import Style
from terrace_cli.solver.answers import Hindsight
from terrace_cli.solver.facts import Fact
from terrace_cli.text import capitalized, listed, plural

SEVERITY_MARKS = {
    Severity.INACCURACY: Mark.DUBIOUS,
    Severity.MISTAKE: Mark.MISTAKE,
    Severity.BLUNDER: Mark.BLUNDER,
}
MISTAKES_SHOWN = 3
_MISTAKES_NAMED = 10
_POINTS = "a fall from 60% to 50% is 10 points"
_NEW_SECTION = "\n\n\n"  # the pager starts a fresh screen here, unless the section fits
HINDSIGHT = "With hindsight, knowing every card"


def analysis_text(analysis: Analysis, style: Style) -> str:
    """Return the chart, the account of luck and skill, and the costliest mistakes."""
    chances, shown = analysis.chances, analysis.mistakes[:MISTAKES_SHOWN]
    if len(chances) == 1:
        chance = chance_text(chances[0])
        return style.sentence(f"No move was made. The chance of winning is {chance}.")
    title = "Chance of winning, by move" + (f" ({ROUGH})" if analysis.is_rough else "")
    if style.plain:
        chart = _extremes_text(chances)
    else:
        marked = [mistake.move_number for mistake in shown]
        chart = draw_chart([chance.value for chance in chances], marked, style)
    sections = [f"{style.bold(title)}\n{chart}\n\n{style.sentence(account_text(analysis))}"]
    sections += [_ranked_text(rank, each, analysis, style) for rank, each in enumerate(shown, 1)]
    if others := analysis.mistakes[MISTAKES_SHOWN:]:
        names = [str(mistake.move_number) for mistake in others[:_MISTAKES_NAMED]]
        if len(others) > _MISTAKES_NAMED:
            names.append(f"{len(others) - _MISTAKES_NAMED} more")
        sections[-1] += "\n\n" + style.sentence(f"Lesser mistakes, by move: {listed(names)}.")
    return _NEW_SECTION.join(sections)


def before_hindsight(analysis: Analysis, style: Style, *, is_won: bool) -> str:
    """Return all of a review that can be shown while the solver is still at work.

    A win needs no hindsight.
    """
    text = analysis_text(analysis, style)
    return text if is_won else f"{text}\n\n{style.bold(HINDSIGHT)}"


def account_text(analysis: Analysis) -> str:
    """Return how the chance changed, and the parts that mistakes and luck had in that."""
    first, last = analysis.chances[0], analysis.chances[-1]
    skill = round(analysis.skill, 2)
    luck = round(shown_value(last) - shown_value(first) - skill, 2)
    course = f"Your chance of winning went from {percent(first)} to {percent(last)}."
    if percent(first) == percent(last):
        course = f"Your chance of winning began and ended at {percent(first)}."
    counts = Counter(mistake.severity for mistake in analysis.mistakes)
    if not counts:
        rest = " The change was the luck of the cards." if luck and not skill else ""
        return f"{course}\nBy what you could see, no move was clearly a mistake.{rest}"
    cost = f"You made {severities_text(counts)}, which cost {points(skill)} ({_POINTS})."
    if not luck:
        return f"{course}\n{cost}"
    total = f"{'gave you' if luck > 0 else 'took'} {points(luck)} in all"
    return f"{course}\n{cost} Every other rise and fall is the luck of the cards, which {total}."


def luck_note(analysis: Analysis, mistake: Mistake) -> str:
    """Return why a mistake leaves no dip in the chart, if the next card made up for it."""
    luck = analysis.luck_after(mistake)
    if luck < mistake.cost / 2:
        return ""
    share = "all" if luck >= mistake.cost else "most"
    return f"The next card to be turned was lucky, and gave {share} of the loss back."


def severities_text(counts: Mapping[Severity, int]) -> str:
    """Return the classes that have mistakes, the worst first: "1 blunder and 2 inaccuracies"."""
    return listed(_counted(counts[each], each) for each in reversed(Severity) if counts[each])


def points(change: float) -> str:
    """Return the size of a change of chance, in hundredths: "12 points"."""
    return plural(round(abs(change) * 100), "point")


def cost_points(judged: Judgement) -> str:
    """Return a move's cost with its range: "about 24 points (17 to 31)"."""
    if not judged.margin:
        return points(judged.cost)
    low, high = points_range(judged.cost, judged.margin)
    return f"about {points(judged.cost)} ({low} to {high})"


def mistake_facts(mistake: Mistake) -> str:
    return f"move {mistake.move_number}, which cost {cost_points(mistake)}"


def mistake_fact(mistake: Mistake) -> Fact:
    """Return what a mistake gives up, and what the better move does."""
    from terrace_cli.coach.reasons.explain import explain_mistake

    return explain_mistake(mistake.view, mistake.move, mistake.line, mistake.reason)


def mistake_why(mistake: Mistake, ranks: Sequence[str] = RANKS) -> str:
    """Return `mistake_fact` in words, without a full stop."""
    return capitalized(phrase(mistake_fact(mistake), ranks))


def mistake_text(mistake: Mistake, style: Style, before: str, after: str = "") -> str:
    """Return a mistake's explanation between two texts, for a board that is drawn elsewhere."""
    fact = mistake_fact(mistake)
    return with_cards_in_sight(before + sentence(fact) + after, fact, mistake.view, style)


def cost_text(judged: Judgement, style: Style, after: str, *, is_made: bool) -> str:
    """Return what a move that was tried costs, without naming the better one, and then `after`.

    `is_made` says that the board shows the position after the move.
    """
    from terrace_cli.coach.reasons.tracking import seen_after

    move, view, fact = capitalized(move_words(judged.move)), judged.view, judged.reason.fact
    if judged.severity is None:
        cost = "nothing" if judged.before == judged.after else "too little to tell"
        chance = chance_text(judged.after)
        return style.sentence(f"{move} costs {cost}: the chance of winning is {chance}.{after}")
    if fact and is_made:
        fact, view = seen_after(fact, view, judged.move), view.after(judged.move)
    fall = "" if judged.margin else f", from {percent(judged.before)} to {percent(judged.after)}"
    cause = f" That move {phrase(fact)}." if fact else ""
    return with_cards_in_sight(
        f"{move} costs {cost_points(judged)}{fall}.{cause}{after}", fact, view, style
    )


def hindsight_text(
    hindsight: Hindsight,
    budget: int | None,
    rules: Rules | None = None,
    ranks: Sequence[str] = RANKS,
) -> str:
    """Return where the game became unwinnable; nothing if it was won.

    `budget` adds advice on how to search further, and `rules` advice on an unwinnable deal.
    """
    if hindsight.is_won:
        return ""
    if not hindsight.is_final:
        return _unfinished_text(hindsight)
    if hindsight.move_number is None:
        return _no_fatal_move_text(hindsight, budget)
    if hindsight.move_number == 0:
        advice = winnable_advice(rules) if rules else None
        return "\n".join(
            filter(None, ["No move is to blame: this deal could never be won.", advice])
        )
    assert hindsight.move is not None
    move = move_words(hindsight.move, ranks)
    fatal = f"move {hindsight.move_number} of {hindsight.moves_played}, {move}"
    if hindsight.instead:
        instead = move_words(hindsight.instead, ranks)
        return f"The game was lost at {fatal}.\nIn its place, {instead} still wins."
    sooner = f"It may have been lost sooner{_ran_out(budget)}"
    return f"The game could not be won after {fatal}.\n{sooner}"


def review_json(review: Review) -> dict[str, object]:
    analysis, hindsight = review
    luck, skill = luck_and_skill(analysis)
    found: dict[str, object] = {
        "move_number": hindsight.move_number,
        "move": hindsight.move and str(hindsight.move),
        "instead": hindsight.instead and str(hindsight.instead),
        "certain": hindsight.certain,
        "chances": [round(chance.value, DIGITS) for chance in analysis.chances],
        "margins": [round(chance.margin, DIGITS) for chance in analysis.chances],
        "luck": luck,
        "skill": skill,
        "mistakes": list(map(mistake_json, analysis.mistakes)),
    }
    return found | {"rough": True} if analysis.is_rough else found


def luck_and_skill(analysis: Analysis) -> tuple[float, float]:
    """Return both, rounded so that they still add up with the rounded chances."""
    first, last = (round(analysis.chances[index].value, DIGITS) for index in (0, -1))
    skill = round(analysis.skill, DIGITS)
    return round(last - first - skill, DIGITS), skill


def mistake_json(mistake: Mistake) -> dict[str, object]:
    return {
        "move_number": mistake.move_number,
        "move": str(mistake.move),
        "better": str(mistake.better),
        "line": [str(move) for move in mistake.line],
        "severity": mistake.severity.value,
        "cost": round(mistake.cost, DIGITS),
        "margin": round(mistake.margin, DIGITS),
        "why": mistake_why(mistake),
        "reason": mistake.reason.code.value,
        "cards": card_names(mistake.reason.cards),
    }


def _counted(count: int, severity: Severity) -> str:
    if severity is Severity.INACCURACY and count != 1:
        return f"{count} inaccuracies"
    return plural(count, severity)


def _extremes_text(chances: tuple[Chance, ...]) -> str:
    high, low = max(chances), min(chances)
    return (
        f"Highest: {percent(high)}, after move {chances.index(high)}. "
        f"Lowest: {percent(low)}, after move {chances.index(low)}."
    )


def _ranked_text(rank: int, mistake: Mistake, analysis: Analysis, style: Style) -> str:
    fact = mistake_fact(mistake)
    heading = style.bold(
        style.sentence(f"{rank}. {mistake.severity.capitalize()} at {mistake_facts(mistake)}.")
    )
    board = draw_board(mistake.view, style, named=fact.spots, with_aids=True)
    why = "\n".join(filter(None, [sentence(fact), luck_note(analysis, mistake)]))
    return f"{heading}\n{board}\n\n{style.sentence(why)}"


def _unfinished_text(hindsight: Hindsight) -> str:
    known = []
    if hindsight.winnable_after is not None:
        known.append(f"it could still be won after move {hindsight.winnable_after}")
    if hindsight.move_number is not None:
        known.append(f"it could not be won after move {hindsight.move_number}")
    return f"So far, {' and '.join(known) or 'nothing is settled'}."


def _ran_out(budget: int | None) -> str:
    return f": {out_of_budget('review', budget)}" if budget else "."


def _no_fatal_move_text(hindsight: Hindsight, budget: int | None) -> str:
    if not hindsight.certain:
        return f"Neither a losing move nor a win was found{_ran_out(budget)}"
    return "No move has lost this game: it can still be won."
