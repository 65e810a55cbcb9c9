"""The commands that ask the coach or the solver. Each loads its search only when it is used."""

from collections.abc import Generator, Sequence

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move, UnreadableMoveError
from terrace_cli.game.position import Position
from terrace_cli.play import events
from terrace_cli.play.events import Event, Events, SearchStarted
from terrace_cli.play.modes.base import Mode
from terrace_cli.play.scene import Help, Playing
from terrace_cli.play.session import Session
from terrace_cli.solver.answers import SOLVER_BUDGET, Review, Solution
from terrace_cli.solver.coach import Advice, Analysis, Judgement
from terrace_cli.text import quoted


def hint(mode: Mode, argument: str) -> Events:
    options = {word.lstrip("-") for word in argument.lower().split()}
    if options - {"all", "peek"}:
        raise UnreadableMoveError(f'hint takes only "--all" and "--peek", not {quoted(argument)}')
    # In a puzzle, the fair player's move might be taken back.
    peeks = "peek" in options or mode.session.kind.has_referee
    advice = yield from _advice(mode.session, peeks=peeks, all_moves="all" in options)
    keys = mode.keys_for(advice.hint.move) if advice.hint.move else ""
    answer = events.HintGiven(advice, mode.session.position.view, keys)
    yield from _as_help(mode, answer) if peeks else [answer]


def hint_to_take(mode: Mode) -> Generator[Event, None, Move | None]:
    """Give the hint, and return its move."""
    peeks = mode.session.kind.has_referee
    advice = yield from _advice(mode.session, peeks=peeks, all_moves=False)
    answer = events.HintGiven(advice, mode.session.position.view, keys="")
    yield from _as_help(mode, answer) if peeks else [answer]
    return advice.hint.move


def solve(mode: Mode) -> Generator[Event, None, Solution]:
    from terrace_cli.solver.solve import solve

    yield (search := SearchStarted())
    solution = solve(mode.session.position, SOLVER_BUDGET, search.counter(SOLVER_BUDGET))
    yield from _as_help(mode, events.SolutionFound(solution, mode.scene))
    return solution


def review(mode: Mode) -> Events:
    from terrace_cli.solver.review import most_positions, narrowing

    game = mode.context.game
    yield events.GameAnalysed((yield from analysis_of(game)))
    yield (search := SearchStarted())
    known: list[Review] = []
    count = search.counter(most_positions(game.record, SOLVER_BUDGET))
    try:
        known.extend(narrowing(game.record, SOLVER_BUDGET, count))
    except KeyboardInterrupt:
        if known[1:]:  # the first comes before any search
            yield from _as_help(mode, events.HindsightFound(known[-1], mode.scene))
        raise
    yield from _as_help(mode, events.HindsightFound(known[-1], mode.scene))


def analysis_of(session: Session) -> Generator[Event, None, Analysis]:
    from terrace_cli.solver.analysis import analyse

    record = session.record
    if session.analysed is None or session.analysed[0] != record:
        yield (search := SearchStarted())
        session.analysed = record, analyse(record, search.counter(len(record.moves)))
    return session.analysed[1]


def judge_costliest(position: Position, moves: Sequence[Move]) -> Judgement:
    """Judge each of `moves` in turn, and return the judgement of the one that costs most."""
    from terrace_cli.solver.analysis import judge

    judgements = []
    for move in moves:
        judgements.append(judge(position.view, move))
        position = position.after(move)
    return max(judgements, key=lambda each: each.cost)


def _advice(session: Session, *, peeks: bool, all_moves: bool) -> Generator[Event, None, Advice]:
    from terrace_cli.solver.advice import advise, advise_peeking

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
    yield answer
    if is_news:
        yield events.HelpCounted()
