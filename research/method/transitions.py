"""How a study moves from place to place, and where it waits for a person."""

from collections import Counter
from itertools import zip_longest

from research.method import status, sufficiency
from research.method.entries import EntryKind, StudyTopic
from research.method.notebook import STAGES, Aim, Loop, Move, Notebook, Place, StageVisit

AGAINST = "problems limitations drawbacks"


def go_on(notebook: Notebook) -> None:
    order = list(Place)
    _enter(notebook, order[order.index(notebook.place) + 1])


def begin_check(notebook: Notebook) -> None:
    _enter(notebook, Place.GATHER)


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
    is_complete = sufficiency.for_visit(notebook, len(notebook.visits) - 1).is_complete
    if notebook.is_check:
        close(notebook)
    # With nothing left to read, another loop would only repeat this one.
    elif has_budget and last.readings and not is_complete:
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
        notebook.visits.append(StageVisit(place, passes + (place == Place.GATHER)))
        _begin_loop(notebook)


def _begin_loop(notebook: Notebook) -> None:
    visit = notebook.visits[-1]
    visit.loops.append(Loop(visit.turn, aims(notebook)))
    notebook.is_waiting = False


def aims(notebook: Notebook) -> list[Aim]:
    """What a loop looks for. The kinds take turns, and within each the least read comes first."""
    gaps, hypotheses = status.open_gaps(notebook), status.unsettled(notebook)
    doubted = [
        each for each in notebook.topics_of_kind(EntryKind.HYPOTHESIS) if not each.is_deferred
    ]
    kinds: list[tuple[list[StudyTopic], bool]] = [(gaps, False), (hypotheses, False)]
    if notebook.place == Place.EXTRACT:
        kinds.insert(0, (notebook.topics_of_kind(EntryKind.DIMENSION), False))
    if notebook.place == Place.CHALLENGE:
        configurations = notebook.topics_of_kind(EntryKind.CONFIGURATION)
        # Reading only against them would eliminate every one that has any drawback.
        both_sides = [(configurations, True), (configurations, False)]
        kinds = [*both_sides, *kinds, (doubted or notebook.topics_of_kind(EntryKind.GAP), True)]
    elif notebook.rigour.seeks_counter_evidence or notebook.is_check:
        kinds.append((doubted or notebook.topics_of_kind(EntryKind.GAP), True))
    loops = (loop for visit in notebook.visits for loop in visit.loops)
    times = Counter(each.aim for loop in loops for each in loop.readings)
    queues = (
        sorted((Aim(each.id, is_counter) for each in topics), key=times.__getitem__)
        for topics, is_counter in kinds
    )
    return [aim for turn in zip_longest(*queues) for aim in turn if aim]


def web_query(topic: StudyTopic, aim: Aim) -> str | None:
    """Only for what a person wrote, or saw in the briefing.

    A model that has read a source could otherwise be told by it what to fetch.
    """
    if topic.visit >= 0 and not topic.by:
        return None
    return f"{topic.text[:200]} {AGAINST if aim.is_counter else ''}".strip()
