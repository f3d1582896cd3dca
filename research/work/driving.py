"""Takes a study as far as it can go without a reply, a page or a person. It must be locked."""

from llm import endpoints
from research.method import course, offering
from research.method.notebook import Loop, Move, Place
from research.models import STUDY, Study
from research.work import observing
from runs import actions as runner
from runs.models import Run
from runs.plans import Budget


def open_run(study: Study) -> Run | None:
    return Run.objects.filter(kind=STUDY, subject_id=study.pk, status__in=Run.OPEN).first()


def drive(study: Study) -> None:
    """A run lasts while there are calls to make. Between runs the study itself holds its place."""
    settle(study)
    run = open_run(study)
    if run and not needs_model(study):
        runner.stop(run, study, reason="A person moved the study on.")
    elif run:
        runner.change_params(run, study)
    elif needs_model(study):
        runner.start(study, kind=STUDY, params={}, budget=Budget())


def needs_model(study: Study) -> bool:
    notebook, loop = study.notebook, study.notebook.loop
    if loop:
        return loop.move in (Move.ORIENT, Move.ACT)
    return not notebook.is_waiting and notebook.place in (Place.BRIEFING, Place.CLOSURE)


def settle(study: Study) -> None:
    model, notebook = endpoints.active(), study.notebook
    while loop := notebook.loop:
        if loop.move == Move.OBSERVE and (
            study.errands.exists() or observing.search_the_web(study, loop)
        ):
            return
        if model is None:
            course.end_loop(notebook)
        elif not _move(study, loop, is_small=model.is_builtin):
            return
    if notebook.place == Place.CLOSURE and not notebook.is_waiting:
        offer(study)
        notebook.is_waiting = not (model and study.decision_id and notebook.verified)
    elif notebook.place == Place.BRIEFING and model is None:
        notebook.is_waiting = True


def skip(study: Study) -> None:
    """Goes on without the replies that are still wanted."""
    notebook, loop = study.notebook, study.notebook.loop
    if loop is None:
        notebook.is_waiting = True
    elif loop.move == Move.ORIENT:
        course.put_back_unread(loop)
    elif loop.move == Move.ACT:
        course.end_loop(notebook)


def offer(study: Study) -> None:
    if study.decision and not study.option_id:
        names = study.decision.nodes.values_list("name", flat=True)
        offering.options(study.notebook, {each.casefold() for each in names})
    offering.facts(study.notebook)


def _move(study: Study, loop: Loop, *, is_small: bool) -> bool:
    """Says whether the loop could go on."""
    notebook = study.notebook
    if loop.move == Move.OBSERVE:
        observing.choose_passages(study, loop, is_small=is_small)
        loop.move = Move.ORIENT
    elif loop.move == Move.ORIENT and all(each.is_done for each in loop.readings):
        loop.move = Move.ACT
        visit, loops = len(notebook.visits) - 1, notebook.visits[-1].loops
        has_news = any((each.visit, each.loop) == (visit, len(loops)) for each in notebook.verified)
        if not has_news and sum(each.turn == loop.turn for each in loops) > 1:
            course.end_loop(notebook)
    else:
        return False
    return True
