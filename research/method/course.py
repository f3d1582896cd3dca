"""How a study moves from place to place, and where it waits for a person."""

from research.method import aiming, sufficiency
from research.method.notebook import STAGES, Loop, Move, Notebook, Place, Visit


def go_on(notebook: Notebook) -> None:
    order = list(Place)
    _enter(notebook, order[order.index(notebook.place) + 1])


def can_dig_deeper(notebook: Notebook) -> bool:
    if notebook.place == Place.FINAL:
        return notebook.visits[-1].pass_number < notebook.limits.passes
    return notebook.place in STAGES and notebook.visits[-1].turn < notebook.rigour.turns


def dig_deeper(notebook: Notebook) -> None:
    """Another turn in this stage or, from the final check, another pass."""
    # A search that failed was never made, so it is tried again.
    for visit in notebook.visits:
        visit.queries = [each for each in visit.queries if each not in visit.failed_queries]
        visit.failed_queries = []
    if notebook.place == Place.FINAL:
        _enter(notebook, Place.GATHER)
    else:
        notebook.visits[-1].turn += 1
        _begin_loop(notebook)


def end_loop(notebook: Notebook) -> None:
    """The loop's “decide”: again, or on to the checkpoint."""
    visit = notebook.visits[-1]
    last = visit.loops[-1]
    last.move = Move.DONE
    has_budget = sum(each.turn == visit.turn for each in visit.loops) < notebook.rigour.loops
    is_complete = sufficiency.of_visit(notebook, len(notebook.visits) - 1).is_complete
    # With nothing left to read, another loop would only repeat this one.
    if has_budget and last.readings and not is_complete:
        _begin_loop(notebook)
    elif notebook.runs_through:
        go_on(notebook)
    else:
        notebook.is_waiting = True


def halt(notebook: Notebook) -> None:
    if loop := notebook.loop:
        put_back_unread(loop)
        loop.move = Move.DONE
    notebook.is_waiting, notebook.runs_through = True, False


def close(notebook: Notebook) -> None:
    _enter(notebook, Place.CLOSED)


def put_back_unread(loop: Loop) -> None:
    """What was chosen and never read counts for nothing, and a later loop may choose it again."""
    if against := [each for each in loop.readings if each.aim.is_counter]:
        loop.sought_counter_evidence &= any(each.is_done for each in against)
    loop.readings = [each for each in loop.readings if each.is_done]


def _enter(notebook: Notebook, place: Place) -> None:
    notebook.place, notebook.is_waiting = place, place == Place.FINAL
    if place in STAGES:
        passes = sum(each.stage == Place.GATHER for each in notebook.visits)
        notebook.visits.append(Visit(place, passes + (place == Place.GATHER)))
        _begin_loop(notebook)


def _begin_loop(notebook: Notebook) -> None:
    visit = notebook.visits[-1]
    visit.loops.append(Loop(visit.turn, aiming.aims(notebook)))
    notebook.is_waiting = False
