"""Every write to a team's own topics."""

from django.db import transaction
from django.dispatch import Signal
from django.http import Http404

from branchwise.accounts import access, audit
from branchwise.accounts.models import Team, User
from branchwise.catalogue import files
from branchwise.catalogue.models import OwnTopic
from branchwise.common import locks
from branchwise.common.errors import Conflict, Refused

MOST = 200
# Sent within the transaction, for whatever is filed under the old name.
renamed = Signal()
# Sent within the transaction, once a topic is added, edited, removed or restored.
changed = Signal()


def stored(team: Team, name: str) -> OwnTopic | None:
    """In use or removed. The name is from an address, and PostgreSQL raises at a NUL."""
    return None if "\0" in name else team.topics.filter(name=name).first()


@transaction.atomic
def save(*, actor: User, team_id: int, text: str, name: str = "", version: int = 0) -> OwnTopic:
    """`name` is that of the topic that the edit began from. A shipped one is at version 0."""
    team = _locked(actor, team_id)
    new_name = files.read(text).topic
    row = stored(team, name)
    if row is None and version:
        raise Refused("Someone has renamed this topic. Copy your text, and edit it from its page.")
    if row and row.version != version:
        raise Conflict(theirs="(Removed.)" if row.is_retired else row.text, version=row.version)
    if row is None or (row.is_retired and new_name != name):
        row = OwnTopic(team=team, version=0, is_retired=True)
    if row.is_retired:
        _require_room(team)
        summary = f"added the topic “{new_name}”"
    elif row.text == text:
        return row
    elif new_name == name:
        summary = f"edited the topic “{name}”"
    else:
        summary = f"edited the topic “{name}”, and named it “{new_name}”"
    if new_name != row.name:
        _require_free(row, new_name)
    if not row.is_retired and new_name != row.name:
        renamed.send(OwnTopic, team_id=team_id, old=row.name, new=new_name)
    replaced = row.text
    row.name, row.text, row.is_retired = new_name, text, False
    _store(row, summary, actor, replaced)
    return row


@transaction.atomic
def set_retired(*, actor: User, team_id: int, name: str, is_retired: bool) -> None:
    team = _locked(actor, team_id)
    row = stored(team, name)
    if row is None:
        raise Http404
    if row.is_retired == is_retired:
        return
    if not is_retired:
        _require_room(team)
    row.is_retired = is_retired
    _store(row, f"{'removed' if is_retired else 'restored'} the topic “{name}”", actor)


def _locked(actor: User, team_id: int) -> Team:
    team = access.contributor(actor, team_id).team
    locks.hold_until_commit(f"topics of team {team_id}")
    return team


def _store(row: OwnTopic, summary: str, actor: User, replaced: str = "") -> None:
    row.version += 1
    row.save()
    audit.append(row, summary, team_id=row.team_id, actor=actor, replaced=replaced)
    changed.send(OwnTopic, team_id=row.team_id, name=row.name)


def _require_room(team: Team) -> None:
    if team.topics.filter(is_retired=False).count() >= MOST:
        raise Refused(f"A team has at most {MOST} topics of its own. Remove one first.")


def _require_free(row: OwnTopic, name: str) -> None:
    for other in row.team.topics.exclude(pk=row.pk).defer("text"):
        if other.name.casefold() == name.casefold():
            advice = "Restore and edit" if other.is_retired else "Edit"
            raise Refused(
                f"The team already has “{other.name}”. {advice} that one, or choose another name."
            )
    for each in files.shipped():
        if each.topic != name and each.topic.casefold() == name.casefold():
            raise Refused(
                f"“{each.topic}” is a shipped topic. "
                "Spell it just so to take its place, or choose another name."
            )
