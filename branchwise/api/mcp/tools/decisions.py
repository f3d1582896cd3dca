"""Framing a decision, writing its document, and handing it to people."""

from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from django.shortcuts import get_object_or_404
from pydantic import Field

from branchwise.accounts.models import User
from branchwise.api.auth import TokenRequest
from branchwise.api.mcp import missing
from branchwise.api.mcp.tools import overview, repeats
from branchwise.api.mcp.tools.base import Arguments, Result, TeamId, filled, link, team_of
from branchwise.api.mcp.tools.options import criterion_named, is_same_name
from branchwise.api.services import comments, criteria, decisions, document, reviews
from branchwise.common.errors import Refused
from branchwise.common.responses import site_url
from decisions import access, changes
from decisions.domain import limits
from decisions.domain.triggers import Category, Side
from decisions.log import successors
from decisions.models import Decision, DecisionType
from decisions.review import meetings

MOST_TRIGGERS = 10


class NewDecision(Arguments):
    question: str = Field(description="Neutral, as in “How should we queue background jobs?”")
    context: str | None = Field(None, description="Why it comes up now.")
    current: str | None = Field(None, description="What is in use today.")
    requirements: list[str] | None = Field(None, description="What the answer should do.")
    must_haves: list[str] | None = Field(None, description="An option that fails one cannot win.")
    decision_type: DecisionType | None = Field(None, description="It sets the starting criteria.")
    topic: str | None = Field(None, description="Of the catalogue, or `none`. Else it is guessed.")
    team_id: TeamId = None


def start_decision(request: TokenRequest, arguments: NewDecision) -> Result:
    """Start a decision, which the team can watch at its `url`. Search the records first. It starts
    with general criteria: fit them to the question with set_criteria before you add options."""
    team_id = team_of(request, arguments.team_id)
    values = arguments.given("team_id")
    earlier = repeats.decision(request.user, team_id, values)
    decision_id = earlier or decisions.create(request.user, team_id, **values).id
    room = decisions.room_of(request.user, decision_id)
    started = {"decision_id": decision_id, "url": link(request, "tree", decision_id)}
    return started | overview.our_system(room) | overview.rows(room)


class Criterion(Arguments):
    name: str
    weight: float | None = Field(None, description="Relative to the others. A new one needs it.")
    description: str | None = Field(None, description="The question that it asks of an option.")
    minimum: float | None = Field(None, description="An option that scores less cannot win.")
    direction: Literal["lower", "higher"] | None = Field(
        None, description="Makes it measured: facts are then scored between `worst` and `best`."
    )
    unit: str | None = None
    best: float | None = None
    worst: float | None = None


class Rows(Arguments):
    decision_id: int
    criteria: list[Criterion] = Field(
        [], max_length=limits.MOST_CRITERIA, description="Each is added, or changed by its name."
    )
    remove_others: bool = Field(False, description="Removes the criteria that you did not list.")
    must_haves: list[str] = Field([], max_length=limits.MOST_MUST_HAVES, description="To add.")
    remove_must_have_ids: list[int] = Field([], max_length=limits.MOST_MUST_HAVES)


def set_criteria(request: TokenRequest, arguments: Rows) -> Result:
    """Set what the options are judged by. Do it before you score any, so that no favourite
    shapes them."""
    on = (request.user, arguments.decision_id)
    with changes.edit(arguments.decision_id, request.user) as change:
        decision = change.decision
        listed = [_put_criterion(request, decision, each) for each in arguments.criteria]
        if arguments.remove_others:
            for other in decision.criteria.filter(is_retired=False).exclude(pk__in=listed):
                criteria.retire(*on, other.pk)
        for must_have_id in arguments.remove_must_have_ids:
            criteria.retire_must_have(*on, must_have_id)
        in_use = [each.statement for each in decision.must_haves.filter(is_retired=False)]
        for statement in arguments.must_haves:
            if not any(is_same_name(each, statement) for each in in_use):
                criteria.add_must_have(*on, statement=statement)
    return overview.rows(decisions.room_of(*on))


def _put_criterion(request: TokenRequest, decision: Decision, given: Criterion) -> int:
    on = (request.user, decision.pk)
    # One that is in use comes before a removed one of the same name.
    every = decision.criteria.order_by("is_retired", "id")
    found = next((each for each in every if is_same_name(each.name, given.name)), None)
    if found is None:
        if given.weight is None:
            raise Refused(f"“{given.name}” is new, so give it a weight.")
        return criteria.add(*on, **given.given()).id
    if found.is_retired:
        criteria.retire(*on, found.pk, is_retired=False)
    values = given.given("name")
    if any(_as_given(getattr(found, name)) != each for name, each in values.items()):
        criteria.edit(*on, found.pk, **values)
    return found.pk


def _as_given(stored: object) -> object:
    return float(stored) if isinstance(stored, Decimal) else stored


class Trigger(Arguments):
    category: Category
    metric: str = Field(description="What to watch, such as “p95 latency of checkout”.")
    side: Side = Side.ABOVE
    threshold: float | None = None
    unit: str | None = None
    window_days: int = Field(0, description="How long it must last. With 0, once is enough.")
    due_on: date | None = Field(None, description="In place of a threshold, a day to look again.")


class Texts(Arguments):
    decision_id: int
    title: str | None = Field(None, description="States the choice. With option_id, for that one.")
    question: str | None = None
    context: str | None = None
    current: str | None = None
    requirements: list[str] | None = None
    governs: list[str] | None = Field(None, description="Paths or globs, such as src/jobs/**.")
    option_id: int | None = Field(None, description="The option that the next four are about.")
    why: str | None = Field(None, description="Why to choose it.")
    consequences: str | None = None
    implementation: str | None = None
    why_not: str | None = Field(None, description="Why it loses, in a sentence.")
    triggers: list[Trigger] = Field(
        [], max_length=MOST_TRIGGERS, description="When to revisit the decision. They are added."
    )
    remove_trigger_ids: list[int] = Field([], max_length=MOST_TRIGGERS)


def edit_document(request: TokenRequest, arguments: Texts) -> Result:
    """Write parts of the ADR, and its revisit triggers. A text replaces what is there,
    so read it first. A new question, context or requirements outdate your scores. It answers with
    what is still missing."""
    on = (request.user, arguments.decision_id)
    decisions.require_contributor(*on)
    names = {ours: theirs for theirs, ours in overview.TEXT_NAMES.items()}
    given = arguments.given("decision_id", "option_id", "triggers", "remove_trigger_ids")
    if not (given or arguments.triggers or arguments.remove_trigger_ids):
        raise Refused("Give a text to write, or triggers.")
    texts = {names.get(name, name): each for name, each in given.items()}
    if arguments.option_id is not None:
        overview.require_option(decisions.room_of(*on), arguments.option_id)
    elif texts.keys() - document.OF_THE_QUESTION.keys():
        raise Refused("Give the option_id of the option that this is written for.")
    if texts:
        document.write(*on, option=arguments.option_id, **texts)
    for trigger_id in arguments.remove_trigger_ids:
        document.remove_trigger(*on, trigger_id)
    for trigger in arguments.triggers:
        if not repeats.has_trigger(arguments.decision_id, trigger.given()):
            document.add_trigger(*on, site_url(request), **trigger.given())
    room = decisions.room_of(*on)
    done = filled(written=list(given), triggers=overview.triggers(room))
    return done | {"missing": missing.steps(room)}


class NewComment(Arguments):
    decision_id: int
    text: str = Field(description="Markdown. @Name notifies a teammate.")
    option_id: int | None = None
    criterion: str | None = Field(None, description="With option_id, it is about that cell.")
    reply_to: int | None = Field(None, description="The comment_id that you answer.")


def comment(request: TokenRequest, arguments: NewComment) -> Result:
    """Comment on a decision or an option, or reply. Use it for a doubt or a question to people."""
    on, site = (request.user, arguments.decision_id), site_url(request)
    room = decisions.room_of(*on)
    if arguments.reply_to is not None:
        # Threads are one deep, so an answer to a reply joins that reply's thread.
        answered = get_object_or_404(room.decision.comments, pk=arguments.reply_to)
        first_id = answered.first_id or answered.pk
        earlier = repeats.comment(*on, arguments.text, first=first_id)
        return {
            "comment_id": earlier or comments.reply(*on, first_id, site, text=arguments.text).id
        }
    if arguments.option_id is not None:
        overview.require_option(room, arguments.option_id)
    criterion_id = criterion_named(room, arguments.criterion) if arguments.criterion else None
    about = {"option": arguments.option_id, "criterion_id": criterion_id}
    place = {"first": None, "option__number": arguments.option_id, "criterion": criterion_id}
    earlier = repeats.comment(*on, arguments.text, **place)
    return {"comment_id": earlier or comments.add(*on, site, text=arguments.text, **about).id}


class NewReview(Arguments):
    decision_id: int
    note: str | None = Field(None, description="What they should look at, such as your doubts.")
    reviewers: list[str] | None = Field(
        None,
        max_length=meetings.MOST_ASKED,
        description="Names or e-mail addresses. Without it, all of a small team.",
    )
    deadline: datetime | None = Field(None, description="Without it, in two working days.")


def ask_for_review(request: TokenRequest, arguments: NewReview) -> Result:
    """Hand the decision to people, for a written review. Do it last, once your user agrees: it
    notifies the reviewers, and hides the scores until they have voted."""
    on = (request.user, arguments.decision_id)
    team_id = decisions.require_contributor(*on).team_id
    values = arguments.given("decision_id", "reviewers")
    if arguments.reviewers is not None:
        people = list(access.askable(team_id))
        values["reviewers"] = [_reviewer(people, each) for each in arguments.reviewers]
    earlier = repeats.review(*on, values)
    review = reviews.read(earlier) if earlier else reviews.ask(*on, site_url(request), **values)
    return {
        "url": link(request, "decide", arguments.decision_id),
        "reviewers": [each.name for each in review.reviewers],
        "deadline": review.deadline.isoformat(),
    }


def _reviewer(people: list[User], who: str) -> int:
    match [e for e in people if is_same_name(e.name, who) or is_same_name(e.email, who)]:
        case [person]:
            return person.pk
        case []:
            names = ", ".join(each.name for each in people[: meetings.MOST_ASKED])
            raise Refused(f"“{who}” cannot be asked. Choose among {names}.")
    raise Refused(f"Several people are named “{who}”. Give the e-mail address.")


class Revisit(Arguments):
    record_id: int
    reason: str = Field(description="What has changed, or why your work cannot follow it.")


def propose_revisit(request: TokenRequest, arguments: Revisit) -> Result:
    """Open a decision that revisits an accepted record, with its options and your reason. If one is
    open already, your reason joins it. The record binds until people accept a successor."""
    decision = successors.open_successor(actor=request.user, record_id=arguments.record_id)
    on = (request.user, decision.pk)
    if not repeats.comment(*on, arguments.reason, first=None, option=None):
        comments.add(*on, site_url(request), text=arguments.reason)
    return {"decision_id": decision.pk, "url": link(request, "document", decision.pk)}
