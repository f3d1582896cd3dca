from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.shortcuts import get_object_or_404
from ninja import Query, Router
from pydantic import Field

from accounts import access as teams
from accounts.refusals import Refused, cleaned
from api.bearer import Call
from api.inputs import Body
from api.replies import Page, Paging, Reply
from decisions import access, changes, pages
from decisions.room import DecisionPresenter
from decisions.search import actions, progress
from decisions.search.forms import SearchForm
from decisions.search.mandate import Mandate
from decisions.search.settings import Settings
from runs.models import Run, Step

router = Router(tags=["Searches"])
NEW = Body(SearchForm)
EVERY = "/decisions/{int:decision_id}/searches"
ONE = EVERY + "/{int:number}"


class Search(Reply):
    decision_id: int
    number: int
    status: Run.Status
    reason: str | None = Field(description="Why it ended or failed. Null during a blind vote.")
    settings: Settings
    steps_done: int
    steps_planned: int = Field(description="So far. It grows as the search goes.")
    model: str
    calls: int
    tokens: int
    cost: float = Field(description="In dollars. 0 where no price is known.")
    created_at: datetime


@router.get(EVERY, response=Page[Search], summary="List a decision's searches")
def list_searches(request: Call, decision_id: int, paging: Query[Paging]) -> Page[Search]:
    """Newest first."""
    room = pages.Page(request, decision_id).room
    return paging.of(_runs(room), lambda run: _search(room, run))


@router.post(EVERY, response={201: Search}, summary="Start a search", openapi_extra=NEW.openapi)
def start_search(request: Call, decision_id: int) -> Search:
    """Whatever you leave out comes from the preset. It runs in the background."""
    decision, _ = access.decision(request.user, decision_id)
    teams.contributor(request.user, decision.team_id)
    fields = cleaned(SearchForm(decision, NEW.read(request)))
    run = actions.start(actor=request.user, decision_id=decision_id, **fields)
    return read_search(request, decision_id, run.params["number"])


@router.get(ONE, response=Search, summary="Read a search")
def read_search(request: Call, decision_id: int, number: int) -> Search:
    room = pages.Page(request, decision_id).room
    return _search(room, get_object_or_404(_runs(room), params__number=number))


@router.post(f"{ONE}/pause", response=Search, summary="Pause a search")
def pause_search(request: Call, decision_id: int, number: int) -> Search:
    """Calls in flight finish and count."""
    return _steer(request, decision_id, number, actions.pause)


@router.post(f"{ONE}/resume", response=Search, summary="Resume a search")
def resume_search(request: Call, decision_id: int, number: int) -> Search:
    """After a failure, it tries the failed steps again."""
    return _steer(request, decision_id, number, actions.resume)


@router.post(f"{ONE}/stop", response=Search, summary="Stop a search")
def stop_search(request: Call, decision_id: int, number: int) -> Search:
    """What it has found stays."""
    return _steer(request, decision_id, number, actions.stop)


def _steer(request: Call, decision_id: int, number: int, act: Callable[..., None]) -> Search:
    # The actions take whichever search is open. Under the lock, that cannot become a later one.
    with changes.change(decision_id, request.user) as change:
        if not get_object_or_404(progress.runs(change.decision), params__number=number).is_open:
            raise Refused("The search has already ended.")
        act(actor=request.user, decision_id=decision_id)
    return read_search(request, decision_id, number)


def _runs(room: DecisionPresenter) -> QuerySet[Any]:
    return progress.runs(room.decision).annotate(
        steps_done=Count("steps", filter=Q(steps__status=Step.Status.DONE)),
        steps_planned=Count("steps", filter=~Q(steps__status=Step.Status.SHELVED)),
    )


def _search(room: DecisionPresenter, run: Run) -> Search:
    mandate = Mandate.from_json(run.params)
    return Search.of(
        run,
        decision_id=run.subject_id,
        number=mandate.number,
        settings=mandate.settings,
        # It can quote a total.
        reason=None if room.is_veiled else run.reason,
    )
