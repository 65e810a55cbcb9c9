"""The commands that ask the fair player or the solver, each of which loads its search when used."""

from collections.abc import Generator

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move, UnreadableMoveError
from terrace_cli.play import events
from terrace_cli.play.events import Event, Events, Scene, Searching
from terrace_cli.play.session import Session
from terrace_cli.solver.answers import SOLVER_BUDGET, Review, Solution
from terrace_cli.solver.coach import Advice, Analysis
from terrace_cli.text import quoted


def hint(session: Session, scene: Scene, argument: str) -> Events:
    from terrace_cli.solver.advice import advise, advise_peeking

    options = {word.lstrip("-") for word in argument.lower().split()}
    if options - {"all", "peek"}:
        raise UnreadableMoveError(f'hint takes only "--all" and "--peek", not {quoted(argument)}')
    all_moves = "all" in options
    if scene.has_referee:  # the fair player's move might be taken back
        options.add("peek")
    if options:
        yield (search := Searching())
    if "peek" in options:
        count = search.counter(len(scene.view.legal))
        advice = advise_peeking(session.record, all_moves=all_moves, on_progress=count)
        yield _spoiler(session, scene, advice)
    else:
        yield events.Answered(advise(scene.view, all_moves=all_moves), scene)


def take_hint(session: Session, scene: Scene) -> Generator[Event, None, Move | None]:
    for event in hint(session, scene, ""):
        if isinstance(event, events.Answered) and isinstance(event.answer, Advice):
            yield events.HintTaken(event.answer, scene.view)
            return event.answer.hint.move
        yield event
    return None


def solve(session: Session, scene: Scene) -> Generator[Event, None, Solution]:
    from terrace_cli.solver.solve import solve

    yield (search := Searching())
    solution = solve(session.position, SOLVER_BUDGET, search.counter(SOLVER_BUDGET))
    yield _spoiler(session, scene, solution)
    return solution


def review(session: Session, scene: Scene) -> Events:
    from terrace_cli.solver.review import most_positions, narrowing

    yield events.Analysed((yield from analysis(session)))
    yield (search := Searching())
    record = session.record
    known: list[Review] = []
    count = search.counter(most_positions(record, SOLVER_BUDGET))
    try:
        known.extend(narrowing(record, SOLVER_BUDGET, count))
    except KeyboardInterrupt:
        if known[1:]:  # the first comes before any search
            yield _spoiler(session, scene, known[-1])
        raise
    yield _spoiler(session, scene, known[-1])


def analysis(session: Session) -> Generator[Event, None, Analysis]:
    from terrace_cli.solver.analysis import analyse

    record = session.record
    if session.analysed is None or session.analysed[0] != record:
        yield (search := Searching())
        session.analysed = record, analyse(record, search.counter(len(record.moves)))
    return session.analysed[1]


def _spoiler(session: Session, scene: Scene, answer: Advice | Solution | Review) -> Event:
    """What the solver finds with every card known marks a game that is not yet won."""
    marks_game = not (session.helped or scene.detour) and scene.status is Status.PLAYING
    session.helped |= not scene.detour and scene.status is not Status.WON
    return events.Answered(answer, scene, marks_game)
