"""Starting a study, and answering it where it waits."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.shortcuts import get_object_or_404

from accounts import access as teams
from accounts.models import User
from accounts.refusals import Refused
from decisions.graph.actions import option as option_of
from decisions.graph.state import Result
from decisions.models import Decision
from decisions.state import DecisionState
from formats import values
from research import changes, library, settings
from research.method import advising, course
from research.method.entries import Kind
from research.method.limits import Mode
from research.method.notebook import Notebook, Place
from research.models import Errand, Study
from research.work import driving
from runs import actions as runner
from runs.models import Run


@transaction.atomic
def start(
    *,
    actor: User,
    team_id: int,
    question: str,
    decision_id: int | None = None,
    option: int | None = None,
    criterion: int | None = None,
) -> Study:
    team, limits = teams.contributor(actor, team_id).team, settings.limits(team_id)
    study = Study(team=team, question=question, owner=actor)
    mode, advice = advising.mode(limits.default_mode)
    if decision_id:
        study.decision = decision = get_object_or_404(team.decisions, pk=decision_id)
        if option and criterion:
            study.option = option_of(decision, option)
            study.criterion = get_object_or_404(decision.criteria, pk=criterion)
        mode, advice = advising.mode(
            limits.default_mode,
            is_about_a_cell=bool(study.option),
            complexity=decision.complexity,
            unknowns=_unknowns(decision),
        )
    study.notebook_json = values.to_json(Notebook(limits, mode, advice))
    study.save()
    library.store_own_records(study)
    changes.note(study, actor, "started the study")
    return study


def choose_mode(*, actor: User, study_id: int, mode: Mode) -> None:
    with _waiting(study_id, actor, Place.MODE) as study:
        changes.note(study, actor, f"chose the {mode} mode")
        study.notebook.mode = mode
        course.go_on(study.notebook)


def go_on(*, actor: User, study_id: int, place: Place, runs_through: bool = False) -> None:
    with _waiting(study_id, actor, place) as study:
        if place == Place.BRIEFING and not study.notebook.of(Kind.GAP):
            raise Refused("The plan needs at least one thing to find out. Add it below.")
        changes.note(study, actor, f"went on from {place}")
        study.notebook.runs_through = runs_through
        course.go_on(study.notebook)


def dig_deeper(*, actor: User, study_id: int, place: Place) -> None:
    with _waiting(study_id, actor, place) as study:
        if not course.can_dig_deeper(study.notebook):
            spent = "passes" if place == Place.FINAL else "turns in this stage"
            raise Refused(f"It has used all its {spent}. What is still open stays in the report.")
        changes.note(study, actor, f"dug deeper at {place}")
        course.dig_deeper(study.notebook)


def halt(*, actor: User, study_id: int) -> None:
    """Makes it wait where it is. What it has found stays."""
    with changes.change(study_id, actor) as study:
        if not study.notebook.is_waiting and study.notebook.place != Place.CLOSED:
            changes.note(study, actor, f"stopped it at {study.notebook.place}")
            study.errands.exclude(kind=Errand.Kind.LINK).delete()
            course.halt(study.notebook)
            driving.drive(study)


def end(*, actor: User, study_id: int, place: Place) -> None:
    """Closes it early, with no more calls. What it has found stays."""
    with _waiting(study_id, actor, place) as study:
        changes.note(study, actor, f"ended it at {place}")
        course.close(study.notebook)


def recover(*, actor: User, study_id: int, skips: bool) -> None:
    """After a failed call: tries it again, or goes on without it."""
    with changes.change(study_id, actor) as study:
        run = driving.open_run(study)
        if run is None or run.status != Run.Status.FAILED:
            raise Refused("No step has failed.")
        if skips:
            runner.stop(run, study, reason="A person skipped the step.")
            driving.skip(study)
            driving.drive(study)
        else:
            runner.resume(run, study)


@contextmanager
def _waiting(study_id: int, actor: User, place: Place) -> Iterator[Study]:
    """Two people who press the same button must not move it on twice."""
    with changes.change(study_id, actor) as study:
        if not study.notebook.is_waiting or study.notebook.place != place:
            raise Refused("The study has already moved on.")
        yield study
        driving.drive(study)


def _unknowns(decision: Decision) -> int:
    contenders = DecisionState(decision).ranking.contenders
    empty = sum(cell.value is None for each in contenders for cell in each.cells)
    return empty + sum(h.result == Result.UNKNOWN for each in contenders for h in each.hurdles)
