"""Records a decision that was already made."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date

from django.db import transaction
from django.utils import timezone

from accounts import access as teams
from accounts.models import User
from accounts.refusals import Refused
from decisions.log import actions, index, locking, succession
from decisions.log.changes import Amendment
from decisions.models import Record
from formats import prose
from formats.adrs.entries import Option, Status
from formats.markdown import joined, paragraphs, section, text


@transaction.atomic
def write_down(
    *,
    actor: User,
    team_id: int,
    title: str,
    decided_on: date,
    choice: str,
    rationale: str,
    context: str = "",
    consequences: str = "",
    rivals: Sequence[Option] = (),
    deciders: Sequence[str] = (),
    tags: Sequence[str] = (),
    decision_type: str = "",
    supersedes: int | None = None,
) -> Record:
    teams.contributor(actor, team_id)
    origin = f"{text(actor.name)} wrote this down on {timezone.localdate()}. It met no gates."
    lost = (section(text(e.name), paragraphs(e.text) or "Not chosen.", level=3) for e in rivals)
    considered = [section(text(choice), "Chosen.", level=3), *lost] if rivals else []
    sections = [
        section("Context", prose.contained(context)),
        section("Decision", f"We choose “{text(choice)}”.", prose.contained(rationale)),
        section("Consequences", prose.contained(consequences)),
        section("Considered options", *considered),
        section("Approval", origin),
    ]
    record = Record(
        team_id=team_id,
        number=locking.next_number(team_id),
        origin=Record.Origin.WRITTEN,
        owner=actor,
        title=title,
        status=Status.ACCEPTED,
        recorded_on=decided_on,
        decision_type=decision_type,
        deciders=list(deciders),
        tags=list(tags),
        body=joined(sections),
        options=[asdict(each) for each in (Option(choice, is_chosen=True), *rivals)],
    )
    # A form that is sent twice must not freeze two records.
    same = {"title": title, "recorded_on": decided_on, "body": record.body}
    if sent_before := Record.objects.filter(team_id=team_id, **same).first():
        record = sent_before
    else:
        index.save(record)
        Amendment(record, actor).note("recorded a decision that was already made")
    if supersedes is not None:
        _succeed(actions.numbered(team_id, supersedes), record, actor)
    return record


def _succeed(old: Record, new: Record, actor: User) -> None:
    if not old.successor:
        succession.supersede(old, new, actor)
    elif old.successor != new:
        raise Refused(f"“{old}” is already superseded by “{old.successor}”.")
