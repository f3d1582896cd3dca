"""Brings what was read from ADR files into a team's log."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from django.db import connection, transaction

from accounts import access as teams
from accounts import audit
from accounts.models import Team, User
from decisions.log import (
    digests,
    exporting,
    history,
    index,
    linking,
    locking,
    matching,
    relating,
    undoing,
    updates,
)
from decisions.log.changes import Amendment
from decisions.log.known_files import Folder
from decisions.log.matching import Choices, Fate, Logged, Placed
from decisions.log.versions import Version
from decisions.models import Import, Original, Picture, Record, Term
from formats.adrs import links
from formats.adrs.entries import Reading

# From here on, the statistics by which PostgreSQL plans a search are worth renewing at once.
MANY = 200
NO_CHOICES = Choices()


def plan(
    team_id: int, reading: Reading, *, address: str = "", choices: Choices = NO_CHOICES
) -> list[Placed]:
    """`address` is that of the folder which was read, where it has one that lasts."""
    folder = Folder(team_id, address)
    placed = matching.place(reading.entries, _logged(folder), choices)
    compared = [
        (each, each.record)
        for each in placed
        if each.record
        and (each.entry.file in choices.preferred or not updates.is_latest(each, each.record))
    ]
    if not compared:
        return placed
    linker = linking.Linker(team_id)
    records = exporting.with_relations(Record.objects.all()).in_bulk([r.id for _, r in compared])
    references = relating.References(team_id, placed)
    for each, logged in compared:
        record = records[logged.id]
        update = updates.Update(each, record, folder, linker)
        if updates.is_reread(each, logged):
            update.correct(has_false_successor=references.deny_successor(each.entry, record))
        else:
            update.judge(logged, is_preferred=each.entry.file in choices.preferred)
    _one_update_each(placed, choices)
    return placed


@transaction.atomic
def store(
    *,
    actor: User | None,
    team_id: int,
    reading: Reading,
    address: str = "",
    choices: Choices = NO_CHOICES,
) -> list[Placed]:
    if actor:
        teams.contributor(actor, team_id)
    locking.hold(team_id)
    placed = plan(team_id, reading, address=address, choices=choices)
    made = Import.objects.create(team_id=team_id, by=actor, source=_source(placed))
    new = [_new(made, each) for each in placed if each.fate == Fate.NEW]
    index.save_new(team_id, new)
    before: dict[int, Version | None] = dict.fromkeys(each.pk for each in new)
    ids = dict(Record.objects.filter(team_id=team_id).values_list("number", "id"))
    for each in placed:
        if each.fate == Fate.CHANGED and each.after:
            before[ids[each.number]] = each.before
            _update(made, each, each.after)
    _keep_files(made, placed, ids)
    _link(placed, ids)
    ended, made.related = relating.relate(team_id, placed)
    undoing.prepare(made, ended | before)
    Folder(team_id, address).remember(dict(_read_files(placed, ids)))
    if before:
        said = f"imported {len(new)} records, and updated {len(before) - len(new)}"
        audit.append(Team(pk=team_id), said, team_id=team_id, actor=actor)
    if len(new) >= MANY:
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {Record._meta.db_table}, {Term._meta.db_table}")
    return placed


def digest_of_updates(placed: Sequence[Placed]) -> str:
    """Of all that these files could replace. It is empty where that is nothing."""
    replaced = [(e.entry.file, e.number, e.fate, e.differences) for e in placed if e.differences]
    return digests.of_text(repr(replaced)) if replaced else ""


def summary(placed: Sequence[Placed]) -> str:
    counts = Counter(each.fate for each in placed)
    left = {"Older than the log": Fate.OLDER, "Changed on both sides": Fate.CONFLICTING}
    return (
        f"New: {counts[Fate.NEW]}. Updated: {counts[Fate.CHANGED]}. "
        f"Already in the log: {counts[Fate.KNOWN]}."
    ) + "".join(f" {label}: {counts[fate]}." for label, fate in left.items() if counts[fate])


def _logged(folder: Folder) -> list[Logged]:
    records = Record.objects.filter(team_id=folder.team_id).exclude(number=None)
    rows = records.values_list("id", "number", "title", "recorded_on", "origin")
    log = {
        pk: Logged(pk, number or 0, title, day, is_imported=origin == Record.Origin.IMPORTED)
        for pk, number, title, day, origin in rows
    }
    for pk, each in log.items():
        each.versions = partial(_versions, pk)
    originals = Original.objects.filter(record__team_id=folder.team_id)
    for pk, path, digest, made_by in originals.values_list("record", "path", "digest", "made_by"):
        log[pk].originals.append((path, digest))
        log[pk].is_from_old_reader = made_by is None
    for path, known in folder.files.items():
        if known.record_id:
            log[known.record_id].files[path] = known.digest
    return list(log.values())


def _versions(record_id: int) -> Iterator[Version]:
    record = Record.objects.get(pk=record_id)
    yield history.current(record)
    yield from reversed(history.earlier(record))


def _one_update_each(placed: Sequence[Placed], choices: Choices) -> None:
    """An export and the file that it came from may both have been edited."""
    firsts: dict[int | None, Placed] = {}
    changed = (each for each in placed if each.fate == Fate.CHANGED)
    order = sorted(
        changed,
        key=lambda e: (e.entry.file not in choices.preferred, e.is_reread, e.entry.is_exported),
    )
    for each in order:
        first = firsts.setdefault(each.number, each)
        if first is not each:
            each.fate = Fate.CONFLICTING
            each.notes.append(f"{first.entry.file} changes the same record.")


def _source(placed: Sequence[Placed]) -> str:
    files = [each.entry.file for each in placed if each.is_taken or each.is_unread]
    more = f" and {len(files) - 1} more" if len(files) > 1 else ""
    return "".join(files[:1]) + more


def _new(made: Import, placed: Placed) -> Record:
    record = Record(team_id=made.team_id, number=placed.number, origin=Record.Origin.IMPORTED)
    record.owner = made.by
    history.apply(updates.first_version(placed), record)
    return record


def _update(made: Import, placed: Placed, after: Version) -> None:
    record = Record.objects.get(team_id=made.team_id, number=placed.number)
    amendment, before = Amendment(record, made.by), history.current(record)
    history.apply(after, record)
    index.save(record)
    index.forget_unused(made.team_id, (), before.deciders)
    amendment.note(f"updated it from {placed.entry.file}", replaced=before.body)
    if record.decision_id and (before.title, before.lines) != (after.title, after.lines):
        kept = "The decision's own page keeps the text as it was decided."
        amendment.append(f"Its text was edited in {placed.entry.file}. {kept}")


def _keep_files(made: Import, placed: Sequence[Placed], ids: dict[int | None, int]) -> None:
    unread = [each for each in placed if each.is_unread and each.fate != Fate.CONFLICTING]
    first = [each for each in placed if each.fate == Fate.NEW]
    originals = (
        Original(
            record_id=ids[each.number],
            made_by=made,
            path=each.entry.file,
            text=each.entry.source,
            digest=each.digest,
            warnings=[*each.entry.warnings, *each.notes],
        )
        for each in first + unread
    )
    Original.objects.bulk_create(originals, batch_size=200)
    pictures = (
        Picture(record_id=ids[each.number], made_by=made, digest=digest, content=picture.content)
        for each in placed
        if each.is_taken
        for picture in each.entry.pictures
        if (digest := digests.of_bytes(picture.content))
        and (not each.after or digest in each.after.pictures.values())
    )
    Picture.objects.bulk_create(pictures, batch_size=5, ignore_conflicts=True)


def _link(placed: Sequence[Placed], ids: dict[int | None, int]) -> None:
    """Only now is it known which folder a link was written in, and so which record it means."""
    files = {linking.page_key(each.entry.file): ids[each.number] for each in placed}
    linked = []
    for each in (each for each in placed if each.is_taken):
        paths = (target.path for target in links.of((each.after or each.entry).body))
        found = {path: linking.in_folder(each.entry.file, path, files) for path in paths}
        known = each.after.links if each.after else {}
        # The paths that an export gave back are those of the record's first folder.
        found = found | known if each.entry.is_exported else known | _given(found)
        if found := _given(found):
            linked.append(Record(pk=ids[each.number], links=found))
    Record.objects.bulk_update(linked, ["links"], batch_size=200)


def _given(found: dict[str, int | None]) -> dict[str, int | None]:
    return {path: pk for path, pk in found.items() if pk}


def _read_files(
    placed: Sequence[Placed], ids: dict[int | None, int]
) -> Iterator[tuple[str, tuple[int | None, str]]]:
    for each in placed:
        if each.is_current:
            yield each.entry.file, (ids[each.number], each.digest)
            for picture in each.entry.pictures:
                file = links.beside(each.entry.file, picture.path)
                yield file, (None, digests.of_bytes(picture.content))
