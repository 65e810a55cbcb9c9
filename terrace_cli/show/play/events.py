"""The words for each event of play, which are the same in every front end."""

import re
from collections.abc import Sequence
from typing import assert_never

from terrace_cli.errors import describe_os_error
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import RESERVE, AmbiguousMoveError, Move, MoveError
from terrace_cli.game.notation.shortest import pile_form
from terrace_cli.game.pysolfc import has_looser_twin
from terrace_cli.play import events
from terrace_cli.play.player import Player
from terrace_cli.play.puzzles import LosingMoveError
from terrace_cli.play.scene import Scene
from terrace_cli.show.board.narration import move_report, move_words, numbered_moves
from terrace_cli.show.coach import answers
from terrace_cli.show.coach.advice import advice_text
from terrace_cli.show.coach.phrasing import phrase, sentence
from terrace_cli.show.coach.review import (
    before_hindsight,
    cost_text,
    hindsight_text,
    mistake_facts,
    mistake_text,
)
from terrace_cli.show.play import drills, guidance, guided, lessons
from terrace_cli.show.play.scene import board_text, term_list, topic_text
from terrace_cli.show.reports.annotations import annotation_summary, note_confirmation
from terrace_cli.show.stats import stats_text
from terrace_cli.show.style import Style
from terrace_cli.solver.answers import SOLVER_BUDGET, Hindsight, Solution, Verdict
from terrace_cli.text import capitalized, listed, plural, printable_path

_WHY = '"why" shows how it fails.'


def event_text(event: events.Event, style: Style, player: Player) -> str:
    """Return the text for an event, laid out for `style`."""
    say = style.sentence
    match event:
        case events.GameOpened(scene) | events.SceneChanged(scene):
            return board_text(scene, style)
        case events.MoveMade(step):
            return say(move_report(*step))
        case events.MovesUndone(moves):
            return say(f"Took back {_one_or_count(moves) if moves else 'the resignation'}.")
        case events.MovesRedone(moves):
            return say(f"Played {_one_or_count(moves)} again.")
        case events.GameRestarted(moves):
            way_back = f' "redo {len(moves)}" returns to where you were.' if moves else ""
            return say(f"Back at the start.{way_back}")
        case events.AutoPlayed(moves, scenes):
            return say(_auto_played(moves, scenes))
        case events.PuzzleSolved(moves):
            rest = f"The rest is easy, and takes {plural(len(moves), 'move')}."
            return say(f'Solved! {rest} "watch" steps through the finish.')
        case events.GameUnwinnable(cause, undo):
            return say(guidance.unwinnable_warning(phrase(cause), undo))
        case events.CardAsked(naming):
            question = say(guidance.card_question(naming))
            is_first = not naming.named and naming.places[0] == RESERVE
            teaches = is_first and player.is_coached
            return f"{say(guidance.HOW_TO_NAME)}\n{question}" if teaches else question
        case events.RedealOffered(view):
            return say(guidance.redeal_offer(view))
        case events.GameOver(scene):
            return say(f"The game is {scene.status}: {guidance.ways_on(scene.status)}")
        case events.TopicShown(topic, scene):
            return topic_text(topic, scene, style)
        case events.HistoryShown(moves):
            numbered = list(numbered_moves(moves, fold=player.is_coached))
            return "\n".join(style.listing(numbered)) or "No move has been made."
        case events.HelpShown(commands, scene):
            return term_list([*guidance.notation(scene), *commands], style)
        case events.StatisticsShown(results):
            return stats_text(results, style)
        case events.SearchStarted():
            return searching()
        case events.DealFound(seed):
            return f"Seed {seed} is proven winnable."
        case events.HintGiven(advice, view, keys):
            return advice_text(advice, view, style, keys)
        case events.HintDegreeGiven(fact, keys):
            text = sentence(fact)
            return say(f'{text} Type "{keys}".' if keys else f'{text} Another "hint" says more.')
        case events.SolutionFound(solution, scene):
            return say(_solution(solution, scene, style))
        case events.GameAnalysed(analysis, is_won):
            return before_hindsight(analysis, style, is_won=is_won)
        case events.HindsightFound(hindsight, scene):
            return say(_hindsight(hindsight, scene))
        case events.HelpCounted():
            return say("A win of this game will count as one with the solver's help.")
        case events.StepTaken(number, last, step, annotation):
            mark = f", marked {annotation.mark}" if annotation.mark else ""
            heading = say(f"Move {number} of {last}{mark}: {move_report(*step)}")
            return "\n".join([heading, *annotation_summary(annotation, style)])
        case events.MoveAnnotated(number, move, needs_saving):
            return note_confirmation(number, move, style, needs_saving=needs_saving)
        case events.MistakeReached(mistake):
            facts = f"Next is a mistake: {mistake_facts(mistake)}.\n"
            return mistake_text(mistake, style, facts, f" {_WHY}")
        case events.MoveTried(judgement):
            better = (
                f" Better is {move_words(judgement.better)}. {_WHY}" if judgement.severity else ""
            )
            return cost_text(judgement, style, better, is_made=True)
        case events.PlayResumed(number):
            return say(f"Playing on from move {number}. A win will count as one with help.")
        case events.RetryFailed(judgement):
            return cost_text(
                judgement, style, f' {_WHY} Try another move, or "skip".', is_made=False
            )
        case events.ChoicePostponed(move):
            sound = capitalized(move_words(move))
            return say(f"{sound} is sound, but the mistake can still be made. Play on.")
        case events.RefutationShown(state, note, cause):
            end = f"\n{sentence(cause)}" if cause else ""
            return say(f"{state.step} of {state.total}: {sentence(note)}{end}")
        case events.SlideshowClosed():
            return say("Back to where you were.")
        case events.TaskShown():
            return lessons.task_text(event, style)
        case events.RoutinePlayed(moves):
            return say(guided.routine_text(moves))
        case events.AnswerReplaced(move, teachers):
            return say(guided.replaced_text(move, teachers))
        case events.AnswerAwaited(move):
            return say(guided.put_off_text(move))
        case events.ExerciseSolved(_, moral):
            return say(lessons.solved_text(moral))
        case events.LessonsListed(rows):
            return lessons.lessons_text(rows, style)
        case events.CourseEnded():
            return say(lessons.COURSE_END)
        case events.CardCorrected(wrong, right, origin):
            return say(f"The card {origin} is now {right.face}, not {wrong.face}.")
        case events.PageAsked() | events.PageReady():
            return "Making the page."
        case events.MistakeExplained(mistake, found):
            praise = f"Yes, {move_words(found)} is sound.\n" if found else ""
            return mistake_text(mistake, style, f"{praise}In the game, you went wrong: ")
        case events.RetryEnded(found, total):
            return say(f"You mended {found} of {plural(total, 'mistake')}.")
        case events.DrillOver(wait, is_last):
            return say(drills.way_on(wait, is_last=is_last))
        case events.DrillSetAside(is_last):
            return say(drills.set_aside(is_last=is_last))
        case events.AnswerTakenBack():
            return drills.TAKEN_BACK
        case events.DrillsEnded(solved, total):
            return f"You solved {solved} of {plural(total, 'drill')}."
        case events.OverwriteAsked(path):
            return f"Replace {printable_path(path)}?"
        case events.LeavingAsked(error):
            return (
                f'This game is not saved ({error.strerror}), but "save FILE" can write it '
                "elsewhere. Leave it unsaved?"
            )
        case events.CopySaved(path):
            return f"Saved to {printable_path(path)}."
        case events.SaveFailed(what, error, is_last_try):
            outcome = (
                "The changes since the last save are lost." if is_last_try else "Play goes on."
            )
            return f"The {what} could not be saved ({describe_os_error(error)}). {outcome}"
        case events.LineRefused():
            return say(_refusal(event, player))
        case events.LineInterrupted(out_of_memory):
            return say("The search ran out of memory." if out_of_memory else "\nStopped.")
        case events.GameClosed(name, scene):
            return _way_back(printable_path(name), scene)
        case _:
            assert_never(event)


def searching(share: float = 0) -> str:
    """Return the status line of a search that has done `share` of its work."""
    done = f", {share:.0%} done" if share >= 0.01 else ""
    return f"Searching{done}; Ctrl-C stops it."


def refusal_message(error: MoveError) -> str:
    """Return why a move was refused: by the rules, or because it loses a puzzle."""
    return phrase(error.why) if isinstance(error, LosingMoveError) else str(error)


def _one_or_count(moves: Sequence[Move]) -> str:
    return move_words(moves[0]) if len(moves) == 1 else plural(len(moves), "move")


def _auto_played(moves: Sequence[Move], scenes: Sequence[Scene]) -> str:
    if not moves:
        return "No foundation move is certain to be safe."
    if scenes[-1].status is Status.WON:
        return f"Finished the game in {plural(len(moves), 'move')}."
    return f"Sent home: {' '.join(move.card.face for move in moves if move.card)}."


def _solution(solution: Solution, scene: Scene, style: Style) -> str:
    lines = [answers.solution_text(solution, SOLVER_BUDGET, style.width - 1)]
    if solution.verdict is Verdict.UNWINNABLE and has_looser_twin(scene.view.rules):
        lines.append(answers.PYSOLFC_NOTE)
    if solution.moves and not scene.is_game:
        lines.append('Enter steps through this line, and "return" leaves it.')
    return "\n".join(lines)


def _hindsight(hindsight: Hindsight, scene: Scene) -> str:
    lines = [hindsight_text(hindsight, SOLVER_BUDGET, scene.view.rules)]
    if number := hindsight.move_number:
        way = f"undo {hindsight.moves_played - number + 1}" if scene.is_game else f"go {number - 1}"
        lines.append(f'"{way}" returns to the position before it.')
    return "\n".join(lines)


def _refusal(refused: events.LineRefused, player: Player) -> str:
    reason = refusal_message(refused.error)
    if isinstance(refused.error, AmbiguousMoveError) and player.is_coached:
        choices = (f'"{pile_form(move)}" for {move_words(move)}' for move in refused.error.moves)
        reason = f"say which move: {listed(choices, 'or')}"
    reason = re.sub(r"^[a-z](?=[a-z ])", lambda first: first[0].upper(), reason)  # but not t3
    reason += "" if reason.endswith("?") else "."
    if refused.error.code == "losing-move" and player.is_coached:
        reason += f" {_WHY}"
    if refused.error.code == "risky-move" and player.is_coached:
        reason += ' "why" says more.'
    return f"{reason} Nothing after it was played." if refused.drops_rest else reason


def _way_back(name: str, scene: Scene) -> str:
    if scene.status is not Status.PLAYING:
        return f'The game is kept: "terrace replay {name} --step" opens it.'
    way = "--resume" if scene.caption.moves else name
    return f'The game is saved: "terrace play {way}" returns to it.'
