"""What can still be done to a record: only an imported file changes its text."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import Min
from django.shortcuts import get_object_or_404
from django.utils import timezone

from branchwise.accounts import access as teams
from branchwise.accounts.models import Membership, User
from branchwise.common.errors import Refused, require_unchanged
from branchwise.formats.adrs.entries import RecordStatus
from branchwise.formats.markdown import CONTROL, bullets, code, paragraphs, section, text
from decisions import access
from decisions.log import changes, index, surveys
from decisions.log.changes import Amendment, amend
from decisions.models import Record, Repository, StatusChange
from decisions.models.log import WAS_ACCEPTED, Addendum

MARKED = "Marked as"
ON_STATUS = (MARKED, "Superseded by “")
DECIDERS_CORRECTED = "Its deciders are corrected to"
GOVERNS = "It now governs"
TIME_TO_SEND = timedelta(seconds=30)


def statuses(record: Record) -> Sequence[RecordStatus]:
    """Those that it may be given. Only its gates accept a decision that is taken here."""
    if record.origin == Record.Origin.IMPORTED:
        return list(RecordStatus)
    return WAS_ACCEPTED if record.status in WAS_ACCEPTED else ()


def add_addendum(*, actor: User, record_id: int, text: str) -> None:
    with amend(record_id, actor) as amendment:
        amendment.append(text)


def status_text(record: Record) -> str:
    if record.successor:
        return f"Superseded by “{record.successor}”"
    return record.status.capitalize() or "No status"


def set_status(
    *,
    actor: User,
    record_id: int,
    status: str,
    successor: int | None,
    why: str,
    version: int | None = None,
) -> None:
    with amend(record_id, actor) as amendment:
        record = amendment.record
        require_unchanged(status_text(record), version)
        if status not in statuses(record):
            raise Refused(f"This record cannot be marked as {status}.")
        if status == RecordStatus.SUPERSEDED:
            supersede(record, numbered(record.team_id, successor), actor, why)
        elif status == record.status:
            raise Refused(f"It is already {status}.")
        else:
            record.status, record.successor = status, None
            changes.note_status(record)
            amendment.append(f"{marked_as(status)} {why}".strip())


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


def set_governed_paths(
    *, actor: User, record_id: int, patterns: Sequence[str], version: int | None = None
) -> None:
    """By an addendum, since what was signed stays as it was."""
    with amend(record_id, actor) as amendment:
        if list(patterns) != amendment.record.governs:
            require_unchanged("\n".join(amendment.record.governs), version)
            amendment.record.governs = list(patterns)
            amendment.append(f"{GOVERNS} {', '.join(patterns) or 'no paths'}")
            if amendment.record.status:
                changes.note_status(amendment.record)


def may_be_sent(record: Record) -> bool:
    """It was made here before a repository was connected, and has not gone there since."""
    if record.origin == Record.Origin.IMPORTED or record.status not in WAS_ACCEPTED:
        return False
    homes = Repository.objects.filter(team=record.team_id).exclude(folder=None)
    since = homes.aggregate(first=Min("connected_at"))["first"]
    if since is None or StatusChange.objects.filter(record=record, at__gt=since).exists():
        return False
    return not record.known_files.exclude(repository=None).exists()


def is_on_its_way(record: Record) -> bool:
    """It has just been made or marked, so a pull request may be about to open."""
    homes = Repository.objects.filter(team=record.team_id).exclude(folder=None)
    recent = StatusChange.objects.filter(record=record, at__gt=timezone.now() - TIME_TO_SEND)
    return recent.exists() and homes.exists()


def send_to_repository(*, actor: User, record_id: int) -> None:
    with amend(record_id, actor) as amendment:
        if may_be_sent(amendment.record):
            changes.note_status(amendment.record)
            amendment.note("sent it to the repository")


@transaction.atomic
def answer_survey(*, actor: User, record_id: int, level: int) -> None:
    """The audit trail is not told, since only totals are ever shown."""
    record = get_object_or_404(Record, pk=record_id, proposal__isnull=False)
    me = teams.membership(actor, record.team_id)
    if not (me.contributes or me.signs):
        raise Refused("The survey is for members and stakeholders.")
    changes.lock_log(record.team_id)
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


# Superseding is one relation: the old record's `successor`. The caller holds the log's lock.


def may_end(record: Record) -> bool:
    """Superseding can be taken back, which would accept a decision that its gates never did."""
    return record.origin == Record.Origin.IMPORTED or record.status in WAS_ACCEPTED


def supersede(old: Record, new: Record, actor: User | None, why: str = "") -> None:
    if new.status != RecordStatus.ACCEPTED:
        raise Refused(f"Only an accepted record can supersede another, and “{new}” is not.")
    if new == old:
        raise Refused("A record cannot supersede itself.")
    if not may_end(old):
        raise Refused(f"“{old}” was never accepted, so nothing can supersede it.")
    # An accepted record has no successor, so no cycle can form.
    old.successor, old.status = new, RecordStatus.SUPERSEDED
    changes.note_status(old)
    Amendment(old, actor).append(f"Superseded by “{new}”. {why}".strip())
    old.triggers.update(fired_on=None)


# What is said of a record after it is frozen.


def addenda_section(record: Record) -> str:
    return _section(record.addenda.all())


def without_addenda(record: Record, body: str) -> str:
    """An export holds the addenda that the record had on that day."""
    every = list(record.addenda.all())
    held = _section(every[: _count_in(every, body)])
    return body.replace(f"\n\n{held}", "").replace(held, "").strip() if held else body


def missing_from(record: Record, body: str) -> list[Addendum]:
    every = list(record.addenda.all())
    return every[_count_in(every, body) :]


def marked_as(status: str) -> str:
    return f"{MARKED} {status}."


def _count_in(every: list[Addendum], body: str) -> int:
    return next((n for n in range(len(every), 0, -1) if _section(every[:n]) in body), 0)


def _section(addenda: Iterable[Addendum]) -> str:
    return section("Addenda", bullets(map(_item, addenda)))


def _item(addendum: Addendum) -> str:
    said = f"{addendum.added_on}, {text(addendum.by)}: {paragraphs(addendum.text)}"
    return f"{said}\n\n{code(CONTROL.sub('', addendum.diff), 'diff')}" if addendum.diff else said
