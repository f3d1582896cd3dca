"""Brings what was read from ADR files into a team's log."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

from django.db import connection, transaction

from accounts import access as teams
from accounts import audit
from accounts.models import Team, User
from decisions.log import addenda, index, locking, matching, relating
from decisions.log.changes import Amendment
from decisions.log.matching import Fate, Logged, Placed
from decisions.models import Original, Record, Term
from formats.adrs.entries import Entry, Reading
from formats.adrs.header import STAGES

# From here on, the statistics by which PostgreSQL plans a search are worth renewing at once.
MANY = 200


def plan(team_id: int, reading: Reading) -> list[Placed]:
    placed = matching.place(reading.entries, _logged(team_id))
    changed = [each for each in placed if each.fate == Fate.CHANGED]
    edited = Record.objects.filter(team_id=team_id, number__in=[each.number for each in changed])
    records = {each.number: each for each in edited.prefetch_related("addenda")}
    for each in changed:
        # Its own export is another file, but says nothing new.
        if _says_the_same(each.entry, records[each.number]):
            each.fate = Fate.KNOWN
    return placed


@transaction.atomic
def store(*, actor: User | None, team_id: int, reading: Reading) -> list[Placed]:
    if actor:
        teams.contributor(actor, team_id)
    locking.hold(team_id)
    placed = plan(team_id, reading)
    new = [(each, _new(team_id, each, actor)) for each in placed if each.fate == Fate.NEW]
    index.save_new(team_id, [record for _, record in new])
    changed = [
        (each, _update(team_id, each, actor)) for each in placed if each.fate == Fate.CHANGED
    ]
    _keep_outdated(placed, {record.number: record for _, record in changed})
    Original.objects.bulk_create((_original(e.entry, r) for e, r in new + changed), batch_size=200)
    relating.relate(team_id, placed)
    if new or changed:
        said = f"imported {len(new)} records, and updated {len(changed)}"
        audit.append(Team(pk=team_id), said, team_id=team_id, actor=actor)
    if len(new) >= MANY:
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {Record._meta.db_table}, {Term._meta.db_table}")
    return placed


def summary(placed: Sequence[Placed]) -> str:
    counts = Counter(each.fate for each in placed)
    return (
        f"New: {counts[Fate.NEW]}. Updated: {counts[Fate.CHANGED]}. "
        f"Already in the log: {counts[Fate.KNOWN]}."
    )


def _logged(team_id: int) -> list[Logged]:
    paths, digests = defaultdict(set), defaultdict(set)
    originals = Original.objects.filter(record__team_id=team_id)
    for number, path, digest in originals.values_list("record__number", "path", "digest"):
        paths[number].add(path)
        digests[number].add(digest)
    records = Record.objects.filter(team_id=team_id)
    rows = records.values_list("number", "title", "recorded_on", "origin", "status")
    body_of = records.values_list("body", flat=True).get
    return [
        Logged(
            number,
            title,
            day,
            is_imported=origin == Record.Origin.IMPORTED,
            paths=frozenset(paths[number]),
            digests=frozenset(digests[number]),
            status=status,
            body=partial(body_of, number=number),
        )
        for number, title, day, origin, status in rows
        if number is not None
    ]


def _says_the_same(entry: Entry, record: Record) -> bool:
    ours = (record.title, record.status, record.recorded_on, record.deciders)
    is_alike = (entry.title, _status(entry, record), entry.date, list(entry.deciders)) == ours
    return is_alike and addenda.taken_out(record, entry.body).split() == record.body.split()


def _status(entry: Entry, record: Record) -> str:
    """A file that is behind the log must not undo what was done there."""
    said = addenda.marked_as(record.status)
    is_marked = record.pk and any(each.text.startswith(said) for each in record.addenda.all())
    is_behind = is_marked and entry.status not in STAGES[STAGES.index(record.status) :]
    return record.status if record.successor_id or is_behind else entry.status or ""


def _new(team_id: int, placed: Placed, actor: User | None) -> Record:
    record = Record(team_id=team_id, number=placed.number, origin=Record.Origin.IMPORTED)
    record.owner = actor
    _fill(record, placed)
    return record


def _update(team_id: int, placed: Placed, actor: User | None) -> Record:
    record = Record.objects.get(team_id=team_id, number=placed.number)
    amendment, before = Amendment(record, actor), record.body
    _fill(record, placed)
    # An export that was edited holds our addenda, which stay where they are.
    record.body = addenda.taken_out(record, record.body)
    index.save(record)
    amendment.note(f"updated it from {placed.entry.file}", replaced=before)
    return record


def _keep_outdated(placed: Sequence[Placed], updated: dict[int | None, Record]) -> None:
    """An export that an update leaves behind would otherwise pass for an edit next time."""
    for each in placed:
        record = updated.get(each.number) if each.fate == Fate.KNOWN else None
        if record and not record.originals.filter(digest=matching.digest(each.entry)).exists():
            _original(each.entry, record).save()


def _fill(record: Record, placed: Placed) -> None:
    entry = placed.entry
    record.title, record.body, record.recorded_on = entry.title, entry.body, entry.date
    record.status = _status(entry, record)
    record.deciders = list(entry.deciders)
    record.tags = list(dict.fromkeys([*record.tags, *entry.tags]))
    record.aliases = list(dict.fromkeys([*record.aliases, *placed.aliases]))
    record.options = [asdict(each) for each in entry.options]


def _original(entry: Entry, record: Record) -> Original:
    return Original(
        record=record,
        path=entry.file,
        text=entry.source,
        digest=matching.digest(entry),
        warnings=list(entry.warnings),
    )
