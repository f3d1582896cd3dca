"""Says what a file changes in the record that it belongs to, and whether it is the newer."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import cached_property

from branchwise.accounts import audit
from branchwise.formats.adrs import governed
from branchwise.formats.adrs import links as adr_links
from branchwise.formats.adrs.entries import RecordStatus
from branchwise.formats.adrs.header import STAGES
from decisions.domain.adr import layouts
from decisions.log import actions, history, known_files, links, versions
from decisions.log.matcher import ImportAction, Logged, Placed, name_of
from decisions.log.versions import RecordVersion
from decisions.models import Addendum, Record
from decisions.models.log import WAS_ACCEPTED


def first_version(placed: Placed) -> RecordVersion:
    entry = placed.entry
    return RecordVersion(
        entry.title,
        entry.body,
        status=entry.status or "",
        recorded_on=entry.date,
        deciders=list(entry.deciders),
        tags=list(entry.tags),
        aliases=placed.aliases,
        options=[asdict(each) for each in entry.options],
        pictures={each.path: versions.bytes_digest(each.content) for each in entry.pictures},
        governs=list(entry.governs),
    )


def is_latest(placed: Placed, logged: Logged) -> bool:
    """It is the file that the record was last read from, so there is nothing to compare."""
    is_same = [digest for _, digest in logged.originals[-1:]] == [placed.digest]
    return is_same and not placed.entry.pictures and not is_reread(placed, logged)


def is_reread(placed: Placed, logged: Logged) -> bool:
    last = [(name_of(path), digest) for path, digest in logged.originals[-1:]]
    is_source = last == [(name_of(placed.entry.file), placed.digest)]
    return is_source and logged.is_from_old_reader and not placed.entry.is_exported


class Update:
    def __init__(
        self, placed: Placed, record: Record, folder: known_files.Folder, linker: links.Linker
    ) -> None:
        self.placed, self.entry, self.record = placed, placed.entry, record
        self.folder, self.linker = folder, linker
        self.current = history.current(record)
        known = folder.files.get(self.entry.file)
        self.known = known if known and known.record_id == record.pk else None

    def judge(self, logged: Logged, *, is_preferred: bool) -> None:
        placed, is_unchanged = self.placed, self._is_unchanged(logged)
        placed.before, placed.after = self.current, self._made_of(self.current)
        if is_preferred:
            differs = self._distance(self.current)
            placed.fate = ImportAction.CHANGED if differs else ImportAction.KNOWN
        elif is_unchanged:
            placed.fate = self._fate_of_unchanged(logged)
        else:
            placed.fate = self._fate_of_export() if self.entry.is_exported else ImportAction.CHANGED
        if not is_unchanged and placed.fate != ImportAction.OLDER:
            placed.notes += self._left_out()
        differs_from_log = placed.fate in (ImportAction.CHANGED, ImportAction.CONFLICTING)
        is_edit = self.known or placed.notes or differs_from_log
        # The log has nothing left to check such a file against.
        placed.is_unread = not is_unchanged and bool(is_edit or self._is_of_an_earlier_ending)

    def correct(self, *, has_false_successor: bool) -> None:
        """Takes today's reading of an unchanged file, but for what people have set since."""
        placed, start = self.placed, self.current
        placed.is_reread = True
        said = [each.text for each in self.record.addenda.all()]
        has_set_status = any(each.startswith(actions.ON_STATUS) for each in said)
        if has_false_successor and not has_set_status:
            start = replace(start, successor_id=None)
        after = self._made_of(start)
        if has_set_status:
            after = replace(after, status=start.status)
        if any(each.startswith(actions.DECIDERS_CORRECTED) for each in said):
            after = replace(after, deciders=start.deciders)
        placed.before, placed.after = self.current, after
        if after.successor_id != self.current.successor_id:
            placed.notes.append(f"“{self.record.successor}” was wrongly read as its successor.")
        if placed.differences or placed.notes:
            placed.fate, placed.is_unread = ImportAction.CHANGED, True
            placed.notes.append("The file has not changed, but is now read differently.")

    def _is_unchanged(self, logged: Logged) -> bool:
        """Since it was last read or written: here, or else anywhere under this name."""
        if self.known and self.known.digest == self.placed.digest:
            return True
        name = name_of(self.entry.file)
        read = [digest for path, digest in logged.originals if name_of(path) == name]
        latest = read[-1:] or [digest for _, digest in logged.originals]
        return self.placed.digest in latest

    def _fate_of_unchanged(self, logged: Logged) -> ImportAction:
        pictures = {
            path: digest
            for path, digest in self._new_pictures()
            if path in self._paths and self.current.pictures.get(path) != digest
        }
        if pictures:
            self.placed.after = replace(self.current, pictures=self.current.pictures | pictures)
            return ImportAction.CHANGED
        is_source = bool(logged.originals) and logged.originals[-1][1] == self.placed.digest
        is_known = is_source or not self._distance(self.current)
        return ImportAction.KNOWN if is_known else ImportAction.OLDER

    def _fate_of_export(self) -> ImportAction:
        if self._is_of_an_earlier_ending:
            return ImportAction.OLDER
        distance = self._distance(self.current)
        if not distance:
            return ImportAction.CHANGED if self._adds_relations() else ImportAction.KNOWN
        if self._was_in_step:
            return ImportAction.CHANGED
        # Nothing says which version it was written from, but that one is the most like it.
        nearest = min(map(self._distance, history.earlier(self.record)), default=distance)
        if nearest >= distance:
            return ImportAction.CHANGED
        return ImportAction.CONFLICTING if nearest else ImportAction.OLDER

    @property
    def _was_in_step(self) -> bool:
        if not self.known:
            return False
        return not self.record.import_changes.filter(made_by__made_at__gt=self.known.synced_at)

    @property
    def _is_of_an_earlier_ending(self) -> bool:
        """Of a decision that was rejected, and has been reopened since."""
        said, record = (self.entry.status, self.entry.date), self.record
        was_open = self.entry.status in (RecordStatus.REJECTED, RecordStatus.DRAFT)
        is_later = said != (record.status, record.recorded_on) and not self.known
        return bool(record.decision_id) and was_open and is_later

    def _distance(self, version: RecordVersion) -> int:
        own = self.linker.own_paths(self.record, version)
        before, after = (
            replace(each, body=links.comparable(each.body, own))
            for each in (version, self._made_of(version))
        )
        return sum(1 + len(e.before + e.after) for e in versions.differences(before, after))

    def _made_of(self, version: RecordVersion) -> RecordVersion:
        """`version`, with all that the file may change in it."""
        said, record = first_version(self.placed), self.record
        if record.decision_id and record.status == RecordStatus.DRAFT:
            return version
        if self.entry.is_exported or record.origin != Record.Origin.IMPORTED:
            said = self._in_terms_of(version, said)
        said = replace(said, body=actions.without_addenda(record, said.body))
        shown = {each.path for each in adr_links.find(said.body)}
        pictures = version.pictures | said.pictures
        made = replace(
            version,
            title=said.title,
            body=said.body,
            status=self._status(version),
            governs=said.governs if self._changes_paths else version.governs,
            tags=list(dict.fromkeys([*version.tags, *self._tags])),
            aliases=list(dict.fromkeys([*version.aliases, *said.aliases])),
            pictures={path: digest for path, digest in pictures.items() if path in shown},
        )
        if record.origin == Record.Origin.IMPORTED:
            made = replace(made, options=said.options)
        # Its gates said who took a decision here, and when.
        if record.decision_id:
            is_reworded = (made.title, made.lines) != (version.title, version.lines)
            return replace(made, is_edited=version.is_edited or is_reworded)
        deciders = version.deciders if self._misses(actions.DECIDERS_CORRECTED) else said.deciders
        if record.origin == Record.Origin.IMPORTED:
            return replace(made, recorded_on=said.recorded_on, deciders=deciders)
        # The team's template may have no place for them.
        day = said.recorded_on or version.recorded_on
        return replace(made, recorded_on=day, deciders=deciders or version.deciders)

    def _in_terms_of(self, version: RecordVersion, said: RecordVersion) -> RecordVersion:
        """Without what an export adds, and with the links that it had to change."""
        tree = layouts.pictured(f"assets/{self.record.number:04}/{links.TREE}")
        body = said.body.replace(f"\n\n{tree}", "") if self.record.decision_id else said.body
        own = self.linker.own_paths(self.record, version)
        body = links.with_paths(adr_links.relinked(body, like=version.body), own)
        return replace(said, body=body, pictures={own(p): d for p, d in said.pictures.items()})

    def _status(self, version: RecordVersion) -> str:
        """A file that is behind the log must not undo what was done there."""
        said = self.entry.status
        is_imported = self.record.origin == Record.Origin.IMPORTED
        is_allowed = is_imported or (said in WAS_ACCEPTED and version.status in WAS_ACCEPTED)
        if version.successor_id or not is_allowed or self._misses(*actions.ON_STATUS):
            return version.status
        mark = actions.marked_as(version.status)
        is_marked = any(each.text.startswith(mark) for each in self.record.addenda.all())
        is_behind = is_marked and said not in STAGES[STAGES.index(version.status) :]
        return version.status if is_behind and not self.entry.is_exported else said or ""

    @cached_property
    def _changes_paths(self) -> bool:
        """Those that were given here last until the file's own are edited."""
        if self.entry.is_exported:
            # Before exports had a line for them, one only quoted its first file's `affects`.
            is_older = not self.entry.governs and governed.AFFECTS.search(self.entry.body)
            return not (is_older or self._misses(actions.GOVERNS))
        last = self.record.originals.last()
        return self.entry.governs != (governed.declared_if_readable(last.text) if last else ())

    def _misses(self, *openings: str) -> bool:
        """It was exported before an addendum that starts so."""
        later = actions.missing_from(self.record, self.entry.body) if self.entry.is_exported else []
        return any(each.text.startswith(openings) for each in later)

    @cached_property
    def _tags(self) -> list[str]:
        """An export has the tags of its day, some of which may have been taken off since."""
        tags = list(self.entry.tags)
        is_old = self.entry.is_exported or self.placed.is_reread
        if not is_old or set(tags) <= set(self.record.tags):
            return tags
        events = audit.history(self.record.decision or self.record)
        return [] if events.filter(replaced=", ".join(tags)).exists() else tags

    @cached_property
    def _paths(self) -> set[str]:
        return {each.path for each in adr_links.find(self.current.body)}

    def _new_pictures(self) -> Iterator[tuple[str, str]]:
        own = self.linker.own_paths(self.record, self.current) if self.entry.is_exported else str
        for path, digest in first_version(self.placed).pictures.items():
            if not self.folder.holds(adr_links.beside(self.entry.file, path), digest):
                yield own(path), digest

    def _adds_relations(self) -> bool:
        record, entry = self.record, self.entry
        said = {each.number for each in (*entry.supersedes, *entry.related)}
        said -= {each.number for each in (*record.predecessors.all(), *record.related.all())}
        if not said:
            return False
        # Someone has taken it back that these are superseded.
        marked = Addendum.objects.filter(text__startswith=actions.MARKED).values("record")
        return record.team.records.filter(number__in=said).exclude(pk__in=marked).exists()

    def _left_out(self) -> Iterator[str]:
        after, entry = self._made_of(self.current), self.entry
        if self.record.decision_id and self.record.status == RecordStatus.DRAFT:
            if self.known or entry.body.split() != after.body.split():
                yield "Its decision is open again, so the file is kept but changes nothing."
            return
        is_behind = self._misses(*actions.ON_STATUS) or (after.successor_id and not self.known)
        if (entry.status or "") != after.status and not is_behind:
            yield f"It stays {after.status}: a file cannot make it {entry.status or 'unknown'}."
        said = replace(after, recorded_on=entry.date, deciders=list(entry.deciders))
        if self.record.decision_id and versions.differences(after, said):
            yield "It was decided here, so its date and its deciders stay as they are."
