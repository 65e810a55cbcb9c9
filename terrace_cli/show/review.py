"""A review: the chances, luck and skill, the mistakes, and then the solver's hindsight."""

from terrace_cli.show.advice import DIGITS, ROUGH, percent
from terrace_cli.show.answers import out_of_budget
from terrace_cli.show.board import draw_board
from terrace_cli.show.chart import draw_chart
from terrace_cli.show.style import Style
from terrace_cli.solver.answers import Review
from terrace_cli.solver.coach import Analysis, Judgement, Mistake
from terrace_cli.text import listed, plural

MISTAKES_SHOWN = 3
_MISTAKES_NAMED = 10
HINDSIGHT = "With hindsight, knowing every card"


def analysis_text(analysis: Analysis, style: Style) -> str:
    chances, shown = analysis.chances, analysis.mistakes[:MISTAKES_SHOWN]
    if len(chances) == 1:
        return style.sentence(f"No move was made. The chance of winning is {percent(chances[0])}.")
    title = f"Chance of winning, by move{f' ({ROUGH})' * analysis.is_rough}"
    if style.plain:
        course = _course(chances)
    else:
        course = draw_chart(chances, [mistake.move_number for mistake in shown], style)
    parts = [f"{style.bold(title)}\n{course}", style.sentence(_account(analysis))]
    parts += [_mistake_text(rank, mistake, style) for rank, mistake in enumerate(shown, 1)]
    if others := analysis.mistakes[MISTAKES_SHOWN:]:
        numbers = [str(mistake.move_number) for mistake in others[:_MISTAKES_NAMED]]
        more = [f"{len(others) - _MISTAKES_NAMED} more"] * (len(others) > _MISTAKES_NAMED)
        parts.append(style.sentence(f"Lesser mistakes, by move: {listed(numbers + more)}."))
    return "\n\n".join(parts)


def points(change: float) -> str:
    """A change of chance, in hundredths."""
    return plural(round(abs(change) * 100), "point")


def mistake_facts(mistake: Mistake) -> str:
    return f"move {mistake.move_number}, {mistake.move}, cost {points(mistake.cost)}"


def cost_text(judged: Judgement) -> str:
    """What a move that was tried costs. It does not name the better one."""
    move, before, after = judged.move, judged.chance, judged.chance - judged.cost
    if judged.fault is None:
        cost = "next to nothing" if judged.cost else "nothing"
        return f"{move} costs {cost}: the chance of winning is {percent(after)}."
    fall = f"from {percent(before)} to {percent(after)}"
    cost = points(round(before, 2) - round(after, 2))
    return f"{move} costs {cost}, {fall}: it {judged.fault}."


def hindsight_text(review: Review, budget: int) -> str:
    if not review.is_final:
        return _so_far(review)
    if review.move_number is None:
        return _no_fatal_move(review, budget)
    if review.move_number == 0:
        return "No move is to blame: this deal could never be won."
    fatal = f"move {review.move_number} of {review.moves_played}, {review.move}"
    if review.certain:
        return f"The game was lost at {fatal}.\nIn its place, {review.instead} still wins."
    return (
        f"The game could not be won after {fatal}.\n"
        f"It may have been lost sooner: {out_of_budget('review', budget)}"
    )


def review_json(analysis: Analysis, review: Review) -> dict[str, object]:
    chances, skill = (
        [round(each, DIGITS) for each in analysis.chances],
        round(analysis.skill, DIGITS),
    )
    return {
        "move_number": review.move_number,
        "move": review.move and str(review.move),
        "instead": review.instead and str(review.instead),
        "certain": review.certain,
        "chances": chances,
        "luck": round(chances[-1] - chances[0] - skill, DIGITS),
        "skill": skill,
        "mistakes": list(map(_mistake_json, analysis.mistakes)),
    } | ({"rough": True} if analysis.is_rough else {})


def _mistake_json(mistake: Mistake) -> dict[str, object]:
    return {
        "move_number": mistake.move_number,
        "move": str(mistake.move),
        "better": str(mistake.better),
        "cost": round(mistake.cost, DIGITS),
        "why": mistake.why,
    }


def _course(chances: tuple[float, ...]) -> str:
    high, low = max(chances), min(chances)
    return (
        f"Highest: {percent(high)}, after move {chances.index(high)}. "
        f"Lowest: {percent(low)}, after move {chances.index(low)}."
    )


def _account(analysis: Analysis) -> str:
    """In whole points that add up."""
    first, last = analysis.chances[0], analysis.chances[-1]
    skill = round(analysis.skill, 2)
    luck = round(last, 2) - round(first, 2) - skill
    account = (
        f"From {percent(first)} to {percent(last)}: luck {'took' if luck < -0.005 else 'gave'} "
        f"{points(luck)}, and your choices cost {points(skill)}."
    )
    return (
        account if analysis.mistakes else f"{account}\nBy what you could see, you made no mistake."
    )


def _mistake_text(rank: int, mistake: Mistake, style: Style) -> str:
    heading = f"Mistake {rank}: {mistake_facts(mistake)}. Better was {mistake.better}."
    board = draw_board(mistake.view, style)
    return f"{style.bold(style.sentence(heading))}\n{board}\n\n{style.sentence(f'{mistake.why}.')}"


def _so_far(review: Review) -> str:
    won, lost = review.winnable_after, review.move_number
    known = [f"it could still be won after move {won}"] * (won is not None)
    known += [f"it could not be won after move {lost}"] * (lost is not None)
    return f"So far, {' and '.join(known) or 'nothing is settled'}."


def _no_fatal_move(review: Review, budget: int) -> str:
    if not review.certain:
        return f"Neither a losing move nor a win was found: {out_of_budget('review', budget)}"
    if review.is_won:
        return "No move lost this game: it was won."
    return "No move has lost this game: it can still be won."
