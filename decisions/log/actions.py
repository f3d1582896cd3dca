"""What can still be done to a record: only an imported file changes its text."""

from collections.abc import Sequence

from django.db import transaction
from django.shortcuts import get_object_or_404

from accounts import access as teams
from accounts.models import Membership, User
from accounts.refusals import Refused
from decisions import access
from decisions.log import addenda, index, locking, succession, surveys
from decisions.log.changes import amend
from decisions.models import Record
from decisions.models.log import WAS_ACCEPTED
from formats.adrs.entries import Status


def statuses(record: Record) -> Sequence[Status]:
    """Those that it may be given. Only its gates accept a decision that is taken here."""
    if record.origin == Record.Origin.IMPORTED:
        return list(Status)
    return WAS_ACCEPTED if record.status in WAS_ACCEPTED else ()


def add_addendum(*, actor: User, record_id: int, text: str) -> None:
    with amend(record_id, actor) as amendment:
        amendment.append(text)


def set_status(
    *, actor: User, record_id: int, status: str, successor: int | None, why: str
) -> None:
    with amend(record_id, actor) as amendment:
        record = amendment.record
        if status not in statuses(record):
            raise Refused(f"This record cannot be marked as {status}.")
        if status == Status.SUPERSEDED:
            succession.supersede(record, numbered(record.team_id, successor), actor, why)
        elif status == record.status:
            raise Refused(f"It is already {status}.")
        else:
            record.status, record.successor = status, None
            amendment.append(f"{addenda.marked_as(status)} {why}".strip())


def file_under(
    *, actor: User, record_id: int, tags: list[str], decision_type: str, owner: User | None
) -> None:
    with amend(record_id, actor) as amendment:
        record = amendment.record
        if owner and not access.contributors(record.team_id).contains(owner):
            raise Refused("The owner must be a member or an admin of this team.")
        before = record.tags
        record.tags, record.decision_type, record.owner = tags, decision_type, owner
        index.save(record)
        index.forget_unused(record.team_id, before)
        said = f"filed it under {', '.join(tags) or 'no tag'}, owned by {owner or 'nobody'}"
        amendment.note(said, replaced=", ".join(before))


@transaction.atomic
def answer_survey(*, actor: User, record_id: int, level: int) -> None:
    """The audit trail is not told, since only totals are ever shown."""
    record = get_object_or_404(Record, pk=record_id, proposal__isnull=False)
    me = teams.membership(actor, record.team_id)
    if not (me.contributes or me.signs):
        raise Refused("The survey is for members and stakeholders.")
    locking.hold(record.team_id)
    this = Record.objects.filter(pk=record_id)
    if surveys.closed(this).exists():
        raise Refused("This survey has closed, so your answer was not counted.")
    record.confidences.update_or_create(user=actor, defaults={"level": level})
    answered = set(record.confidences.values_list("user", flat=True))
    team = Membership.objects.filter(team_id=record.team_id, user__is_active=True)
    asked = {each.user_id for each in team if each.contributes or each.signs}
    if asked <= answered and len(answered) >= surveys.FEWEST_ANSWERS:
        this.update(is_survey_complete=True)


def numbered(team_id: int, number: int | None) -> Record:
    if number is None:
        raise Refused("Give the number of the record that supersedes it.")
    found = Record.objects.filter(team_id=team_id, number=number).first()
    if found is None:
        raise Refused(f"The log has no record {number}.")
    return found
