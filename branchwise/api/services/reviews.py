"""Asking people for a written review. Only they can answer it."""

from datetime import datetime
from typing import Any

from pydantic import Field

from branchwise.accounts.models import User
from branchwise.api.schemas import Body, Output, reject
from branchwise.api.services import decisions
from branchwise.common.errors import cleaned
from decisions import access
from decisions.domain.ballots import BallotKind
from decisions.models import Meeting
from decisions.review import meetings, written
from decisions.web.forms.written_review import AskForm

REVIEWERS = "Ids of people. Without it: those asked last time, or else all of a small team."
DEADLINE = "With no offset, it is in your time zone. Without it: in two working days."
ASK = Body(
    AskForm,
    named="NewReview",
    reviewers=(
        list[int] | None,
        Field(None, description=REVIEWERS, max_length=meetings.MOST_ASKED),
    ),
    deadline=(datetime | None, Field(None, description=DEADLINE)),
    kind=(BallotKind | None, None),
    option=(int | None, Field(None, description="The number of the option to consent to.")),
)


class Reviewer(Output):
    id: int
    name: str


class Review(Output):
    decision_id: int
    number: int
    deadline: datetime
    reviewers: list[Reviewer]


def ask(actor: User, decision_id: int, site_url: str, /, **values: Any) -> Review:
    fields = clean(actor, decision_id, values)
    review = written.ask_for_review(
        actor=actor, decision_id=decision_id, site_url=site_url, **fields
    )
    return read(review)


def clean(actor: User, decision_id: int, values: dict[str, Any]) -> dict[str, Any]:
    """What is left out is filled in as on the page."""
    decision = decisions.require_contributor(actor, decision_id)
    room, given = decisions.room_of(actor, decision_id), ASK.parse(values)
    blank = AskForm(room, actor.time_zone)
    usual: dict[str, Any] = {
        "reviewers": [each.pk for each in blank.initial["reviewers"]],
        "deadline": blank["deadline"].initial,
    }
    sent = usual | given
    askable = set(access.askable(decision.team_id).values_list("pk", flat=True))
    if not sent["reviewers"] or not askable.issuperset(sent["reviewers"]):
        reject("reviewers", "Give the ids of admins, members or stakeholders of this team.")
    return cleaned(AskForm(room, actor.time_zone, sent))


def read(review: Meeting) -> Review:
    return Review.from_object(review, reviewers=list(review.asked.order_by("name")))
