"""What waits on one person."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from django.conf import settings
from django.db.models import Exists, OuterRef, Q
from django.utils import dateformat, timezone
from django.utils.module_loading import import_string

from branchwise.accounts.models import Membership
from decisions import access
from decisions.approval import conditions, waits
from decisions.log import successors, surveys, triggers
from decisions.models import (
    ActionItem,
    Comment,
    Decision,
    FileConflict,
    Meeting,
    Record,
    Reviewer,
    Vote,
)
from decisions.review import written
from decisions.web import pages
from decisions.web.presenters import quick

# The rest show as these are dealt with.
MOST_OF_A_KIND = 100
MOST_UNCONFIRMED = 10


@dataclass(frozen=True)
class InboxItem:
    title: str
    label: str
    url: str


def for_member(me: Membership) -> list[InboxItem]:
    own = (
        _reviews,
        _votes,
        _proposals,
        _follow_ups,
        _conditions,
        _mentions,
        _conflicts,
        _revisits,
        _unconfirmed,
        _surveys,
    )
    others = map(import_string, settings.INBOX_SOURCES)
    return [task for source in (*own, *others) for task in islice(source(me), MOST_OF_A_KIND)]


def _reviews(me: Membership) -> Iterator[InboxItem]:
    if not (me.contributes or me.signs):
        return
    held = Meeting.objects.filter(decision__team=me.team, ended_at=None).select_related("decision")
    led = held.exclude(deadline=None).filter(Q(chair=me.user) | Q(decision__decider=me.user))
    for each in led.order_by("deadline") if me.contributes else ():
        if label := _next_for_leader(each):
            yield InboxItem(str(each.decision), label, pages.url("decide", each.decision_id))
    asked = Reviewer.objects.filter(meeting=OuterRef("pk"))
    is_wanted = Q(Exists(asked.filter(user=me.user)))
    expected = held.filter(is_wanted | ~Exists(asked) if me.contributes else is_wanted)
    for each in expected.filter(deadline=None).exclude(attendees=me.user)[:MOST_OF_A_KIND]:
        url = pages.url("meeting", each.decision_id)
        yield InboxItem(str(each.decision), "Join the meeting", url)


def _votes(me: Membership) -> Iterator[InboxItem]:
    if not (me.contributes or me.signs):
        return
    uncast = Vote.objects.filter(voter=me.user, answer__isnull=True, ballot__closed_at=None)
    ours = uncast.filter(ballot__decision__team=me.team).order_by("ballot__closes_at", "ballot")
    for vote in ours.select_related("ballot__decision", "ballot__meeting")[:MOST_OF_A_KIND]:
        decision, meeting = vote.ballot.decision, vote.ballot.meeting
        if access.takes_part(decision.pk, me):
            label = "Give your review" if meeting and meeting.is_written else "Vote"
            yield InboxItem(str(decision), label, pages.url("decide", decision.pk))


def _next_for_leader(review: Meeting) -> str:
    ballot = written.latest_round(review)
    if ballot is None:
        return "Open the vote"
    if ballot.closed_at or not ballot.votes.filter(answer__isnull=True, is_excused=False):
        return "Conclude the review"
    return "Extend or close the review" if review.is_overdue else ""


def _proposals(me: Membership) -> Iterator[InboxItem]:
    for decision, label in (*waits.waiting_on(me), *quick.waiting_on(me)):
        yield InboxItem(str(decision), label, pages.url("decide", decision.pk))


def _follow_ups(me: Membership) -> Iterator[InboxItem]:
    if not me.contributes:
        return
    present = access.contributors(me.team_id)
    # As with conditions, those of someone who is no longer a member wait on the admins.
    mine = Q(owner=me.user) | (~Q(owner__in=present) if me.is_admin else Q())
    items = ActionItem.objects.filter(mine, meeting__decision__team=me.team, is_done=False)
    agreed = items.exclude(meeting__ended_at=None).select_related("meeting", "owner")
    for each in agreed.order_by("due_on")[:MOST_OF_A_KIND]:
        text = each.text if each.owner == me.user else f"Left by {each.owner}: {each.text}"
        label = f"Due {dateformat.format(each.due_on, 'j M')}"
        yield InboxItem(text, label, pages.url("decide", each.meeting.decision_id) + "#actions")
    due = Decision.objects.filter(team=me.team, resume_on__lte=timezone.localdate())
    for decision in due.filter(Q(decider=me.user) | ~Q(decider__in=present))[:MOST_OF_A_KIND]:
        yield InboxItem(str(decision), "Take it up again", pages.url("decide", decision.pk))


def _conditions(me: Membership) -> Iterator[InboxItem]:
    for each in conditions.waiting_on(me)[:MOST_OF_A_KIND] if me.contributes else ():
        is_own = each.owner.casefold() == me.user.name.casefold()
        yield InboxItem(
            f"Condition: {each.text}" if is_own else f"Condition for {each.owner}: {each.text}",
            f"Due {dateformat.format(each.due_on, 'j M')}",
            f"{pages.url('decide', each.sign_off.proposal.decision_id)}#condition-{each.pk}",
        )


def _mentions(me: Membership) -> Iterator[InboxItem]:
    unread = Comment.objects.filter(
        decision__team=me.team, mentions__user=me.user, mentions__is_read=False
    )
    for each in unread.select_related("decision", "author", "closed_by")[:MOST_OF_A_KIND]:
        url = pages.url("thread", each.decision_id, each.pk)
        if each.closed_by and each.author_id == me.user_id:
            yield InboxItem(str(each.decision), f"{each.closed_by} overruled your concern", url)
        else:
            yield InboxItem(str(each.decision), f"{each.by} mentioned you", url)


def _conflicts(me: Membership) -> Iterator[InboxItem]:
    if not me.contributes:
        return
    conflicts = FileConflict.objects.filter(repository__team=me.team)
    mine = conflicts if me.is_admin else conflicts.filter(record__owner=me.user)
    for each in mine.select_related("record").defer("entry", "record__body")[:MOST_OF_A_KIND]:
        url = pages.url("conflict", each.record_id, each.pk)
        yield InboxItem(str(each.record), "Choose between two versions", url)


def _revisits(me: Membership) -> Iterator[InboxItem]:
    fired = triggers.watched().filter(record__team=me.team).exclude(fired_on=None)
    untaken = fired.exclude(record__in=successors.under_way().values("revisits"))
    for record in Record.objects.filter(pk__in=untaken.values("record")).order_by("number"):
        if me.user in triggers.answerable(record):
            yield InboxItem(str(record), "Revisit it", f"{record.get_absolute_url()}#triggers")


def _unconfirmed(me: Membership) -> Iterator[InboxItem]:
    theirs = me.team.records.filter(is_by_agent=True, owner=me.user).order_by("number")
    for record in theirs[:MOST_UNCONFIRMED] if me.contributes else ():
        yield InboxItem(str(record), "Confirm your agent’s record", record.get_absolute_url())


def _surveys(me: Membership) -> Iterator[InboxItem]:
    if not (me.contributes or me.signs):
        return
    since = timezone.localdate() - surveys.DURATION
    recent = me.team.records.filter(recorded_on__gt=since, proposal__isnull=False, successor=None)
    still_open = recent.filter(is_survey_complete=False).exclude(number=None)
    # A survey would take longer than a quick proposal did.
    still_open = still_open.exclude(decision__is_quick=True)
    for record in still_open.exclude(confidences__user=me.user):
        yield InboxItem(str(record), "Rate your confidence", f"{record.get_absolute_url()}#survey")
