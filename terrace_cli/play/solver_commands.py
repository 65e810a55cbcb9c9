"""The commands that ask the coach or the solver. Each loads its search only when it is used."""

from collections.abc import Generator, Sequence

from terrace_cli.coach.answers import Advice, Analysis, Judgement
from terrace_cli.coach.reasons.reason import HintDegrees
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move, UnreadableMoveError
from terrace_cli.play import events
from terrace_cli.play.events import Event, Events, SearchStarted
from terrace_cli.play.mode import Mode
from terrace_cli.play.scene import Playing
from terrace_cli.play.session import Session, WrongMove
from terrace_cli.solver.answers import SOLVER_BUDGET, Solution
from terrace_cli.storage.results import Help
from terrace_cli.text import quoted


def hint(mode: Mode, argument: str) -> Events:
    options = {word.lstrip("-") for word in argument.lower().split()}
    if options - {"all", "peek"}:
        raise UnreadableMoveError(f'hint takes only "--all" and "--peek", not {quoted(argument)}')
    # In a puzzle, the fair player's move might be taken back.
    peeks = "peek" in options or mode.session.kind.is_puzzle
    attempt = mode.session.attempt
    answer: events.HintDegreeGiven | events.HintGiven
    if not options and (gradual := (yield from mode.gradual_hint())):
        answer = _next_degree(mode, *gradual)
        move = gradual[0] if answer.keys else None
    else:
        advice = yield from _advice(mode.session, peeks=peeks, all_moves="all" in options)
        move = advice.hint.move
        keys = mode.keys_for(move) if move else ""
        answer = events.HintGiven(advice, mode.session.position.view, keys)
    attempt.wrong_move, attempt.hinted_move = None, move
    mode.session.count_hint()
    yield from _as_help(mode, answer) if peeks else [answer]


def gradual_hint(session: Session) -> Generator[Event, None, tuple[Move, HintDegrees] | None]:
    """Return the hint's move with its degrees, or None if the game is over."""
    from terrace_cli.coach.advice import hint, peek
    from terrace_cli.coach.reasons.degrees import hint_degrees

    view = session.position.view
    yield SearchStarted()
    move = (peek(session.record) if session.kind.is_puzzle else hint(view)).move
    return (move, hint_degrees(view, [move])) if move else None


def _next_degree(mode: Mode, move: Move, degrees: HintDegrees) -> events.HintDegreeGiven:
    given = mode.session.attempt.hints
    if given + 1 < len(degrees):
        return events.HintDegreeGiven(degrees[given], keys="")
    return events.HintDegreeGiven(degrees.move, mode.keys_for(move))


def hint_to_take(mode: Mode) -> Generator[Event, None, Move | None]:
    """Give the hint, and return its move."""
    peeks = mode.session.kind.is_puzzle
    advice = yield from _advice(mode.session, peeks=peeks, all_moves=False)
    answer = events.HintGiven(advice, mode.session.position.view, keys="")
    mode.session.count_hint()
    yield from _as_help(mode, answer) if peeks else [answer]
    return advice.hint.move


def solve(mode: Mode) -> Generator[Event, None, Solution]:
    from terrace_cli.solver.solve import solve

    yield (search := SearchStarted())
    solution = solve(mode.session.position, SOLVER_BUDGET, search.counter(SOLVER_BUDGET))
    yield from _as_help(mode, events.SolutionFound(solution, mode.scene))
    return solution


def review(mode: Mode) -> Events:
    from terrace_cli.play.saving import reviews

    game = mode.context.game
    analysis = yield from analysis_of(game)
    game.position.require_known()
    is_won = game.status is Status.WON
    yield events.GameAnalysed(analysis, is_won)
    if is_won:
        return
    yield (search := SearchStarted())
    for whole in reviews.whole_review(game.record, analysis, SOLVER_BUDGET, search.progress_bar):
        yield from _as_help(mode, events.HindsightFound(whole.hindsight, mode.scene))


def analysis_of(session: Session) -> Generator[Event, None, Analysis]:
    from terrace_cli.play.saving import reviews

    record = session.record.bare
    if session.analysed is None or session.analysed[0] != record:
        yield (search := SearchStarted())
        session.analysed = record, reviews.analysis_of(record, search.progress_bar, jobs=None)
    return session.analysed[1]


def judge_costliest(session: Session, moves: Sequence[Move]) -> Judgement:
    """Judge each of `moves` in turn, and return the judgement of the one that costs most."""
    from terrace_cli.coach.judge import judge

    judgements, position = [], session.position
    for move in moves:
        judgements.append(judge(position.view, move))
        position = position.after(move)
    return max(judgements, key=lambda each: each.cost)


def note_if_wrong(session: Session, judged: Judgement) -> None:
    """Remember a judged move for `why`, if it is a mistake."""
    if judged.severity:
        session.attempt.wrong_move = WrongMove(judged.view, judged.move, judged.reason)


def _advice(session: Session, *, peeks: bool, all_moves: bool) -> Generator[Event, None, Advice]:
    from terrace_cli.coach.advice import advise, advise_peeking

    view = session.position.view
    if peeks or all_moves:
        yield (search := SearchStarted())
    if peeks:
        count = search.counter(len(view.legal))
        return advise_peeking(session.record, all_moves=all_moves, on_progress=count)
    return advise(view, all_moves=all_moves)


def _as_help(mode: Mode, answer: Event) -> Events:
    """Yield an answer that rests on hidden cards, once the help is noted against the deal."""
    game = mode.context.game
    is_news = isinstance(mode.state, Playing) and Help.SOLVER not in game.help
    if mode.session.status is not Status.WON:
        game.help |= Help.SOLVER
    if is_news:
        yield events.HelpCounted()
    yield answer
