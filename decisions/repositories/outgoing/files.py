"""The files that a pull request adds or changes."""

import posixpath
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import count
from urllib.parse import quote

from django.utils import timezone

from branchwise.common.git.clone import Clone
from branchwise.formats.adrs import headers, index_pages, names, new_records, references
from branchwise.formats.adrs.conventions import Conventions
from branchwise.formats.adrs.entries import RecordStatus
from branchwise.formats.adrs.headers import Link
from branchwise.formats.adrs.index_pages import Listing
from branchwise.formats.adrs.new_records import NewRecord
from branchwise.formats.adrs.records import ParsedFile
from branchwise.formats.markdown import joined
from decisions.approval import adr
from decisions.domain.adr import document, layouts
from decisions.log import actions, diagrams
from decisions.log.matcher import LARGEST_NUMBER
from decisions.models import Record, Repository
from decisions.options import pictures
from decisions.repositories import contents
from decisions.repositories.forges.text import without_personal_links
from decisions.repositories.outgoing.wanted import Wanted

MOST_SAMPLES = 5


def records_in(repository: Repository, clone: Clone, commit: str) -> dict[str, int | None]:
    """By path, the number in the name of each page of the folder."""
    paths = clone.files(commit, repository.folder or "")
    pages = [each for each in paths if posixpath.splitext(each)[1].lower() in names.ENDINGS]
    conventions = repository.conventions
    large = (names.parse_file_name(conventions.example, is_in_thousands=True).number or 0) > 999
    numbers = {e: names.parse_file_name(e, is_in_thousands=large).number for e in pages}
    return {
        path: number if conventions.digits and (number or 0) <= LARGEST_NUMBER else None
        for path, number in numbers.items()
        if path not in (conventions.index, conventions.template)
    }


@dataclass
class BranchFiles:
    wanted: Wanted
    clone: Clone
    main: str
    # The commit that these will follow. The team's own files are changed as they are there.
    parent: str

    @cached_property
    def path(self) -> str:
        """Of the record."""
        wanted, row = self.wanted, self.wanted.row
        day = self._day if wanted.proposal is None else timezone.localdate(row.created_at)
        # Names that hold a date, or only a title, can be the same for two records.
        endings = ("" if n == 1 else f" {n}" for n in count(1))
        titles = (wanted.title[:50] + each if each else wanted.title for each in endings)
        found = (
            new_records.file_name(self._conventions, row.record_number, e, day) for e in titles
        )
        paths = (posixpath.join(self._folder, each) for each in found)
        return wanted.path or next(e for e in paths if not self.clone.entry(self.main, e))

    def all(self) -> dict[str, bytes]:
        wanted, record = self.wanted, self.wanted.record
        files = {} if wanted.is_status_only else self._own()
        statuses = {self.path: wanted.status}
        if record and wanted.is_settled:
            successor = self._link(record.successor, self.path) if record.successor else None
            self._mark(files, self.path, wanted.status, successor)
            if wanted.has_new_paths and self.path in files:
                files[self.path] = headers.with_governed(files[self.path], record.governs)
            for old in filter(None, (wanted.paths.get(each.pk) for each in wanted.superseded)):
                statuses[old] = RecordStatus.SUPERSEDED
                self._mark(files, old, statuses[old], self._link(record, old, self.path))
        return files | self._index(statuses)

    @cached_property
    def _conventions(self) -> Conventions:
        """Those of the subfolder that has its file, or that of a record which it replaces."""
        wanted, repository = self.wanted, self.wanted.row.repository
        folder, usual = repository.folder or "", repository.conventions
        replaced = (wanted.paths.get(each.pk, "") for each in wanted.superseded)
        beside = wanted.path or next(filter(None, replaced), "")
        if not beside or references.series(beside) == (usual.subfolder or folder):
            return usual
        return contents.read(self.clone, self.main, folder, beside)[1]

    @property
    def _folder(self) -> str:
        return self._conventions.subfolder or self.wanted.row.repository.folder or ""

    @property
    def _day(self) -> date:
        record, proposal = self.wanted.record, self.wanted.proposal
        if proposal and not self.wanted.is_settled:
            return timezone.localdate(proposal.submitted_at)
        return (record and record.recorded_on) or timezone.localdate()

    def _own(self) -> dict[str, bytes]:
        wanted, new, folder = self.wanted, self._new_record(), posixpath.dirname(self.path)
        shown = pictures.shown_in(new.body, wanted.row.decision_id or 0)
        files = {posixpath.join(folder, each.path): bytes(each.content) for each in shown}
        if wanted.proposal and not wanted.proposal.decision.is_quick:
            tree = f"{posixpath.splitext(self.path)[0]}.tree.svg"
            drawn = diagrams.proposal_tree(wanted.proposal.snapshot, "svg").decode()
            files[tree] = without_personal_links(drawn).encode()
            picture = layouts.pictured(quote(posixpath.basename(tree)))
            new = replace(new, appendix=joined([picture, new.appendix]))
        written = new_records.write(new, self._conventions, self._samples())
        return files | {self.path: without_personal_links(written).encode()}

    def _new_record(self) -> NewRecord:
        wanted, record = self.wanted, self.wanted.record
        new = NewRecord(wanted.row.record_number, wanted.title, wanted.status, self._day, "")
        new = replace(new, fingerprint=wanted.proposal.digest) if wanted.proposal else new
        if wanted.proposal and not wanted.is_settled:
            written = adr.for_proposal(wanted.proposal)
            # Otherwise the file would depend on who had signed by the time that it was written.
            earlier = [e for e in written.signatures if e.proposal < wanted.proposal.number]
            return replace(
                new,
                body=document.body(replace(written, signatures=earlier)),
                considered=[each.node.name for each in written.snapshot.shortlist],
                deciders=written.deciders,
                governs=written.governs,
            )
        assert record
        return replace(
            new,
            body=record.body,
            considered=[e.name for e in sorted(record.considered, key=lambda e: not e.is_chosen)],
            deciders=record.deciders,
            tags=record.tags,
            governs=record.governs,
            supersedes=[e for old in wanted.superseded if (e := self._link(old, self.path))],
            appendix=actions.addenda_section(record),
        )

    def _link(self, record: Record, origin: str, path: str = "") -> Link | None:
        """None for a record that is neither in this repository nor on its way there."""
        rows = record.pull_requests.filter(repository=self.wanted.row.repository).exclude(path="")
        path = path or self.wanted.paths.get(record.pk) or "".join(e.path for e in rows[:1])
        if not path:
            return None
        address = quote(posixpath.relpath(path, posixpath.dirname(origin) or "."))
        number = self._pages.get(path, record.number) if self._conventions.digits else None
        return Link(without_personal_links(record.title), address, number)

    def _mark(
        self, files: dict[str, bytes], path: str, status: RecordStatus, successor: Link | None
    ) -> None:
        if content := files.get(path) or self.clone.read(self.parent, path):
            files[path] = headers.with_status(path, content, status, successor)

    def _index(self, statuses: dict[str, RecordStatus]) -> dict[str, bytes]:
        wanted, page = self.wanted, self._conventions.index
        content = self.clone.read(self.parent, page) if page else None
        if content is None:
            return {}
        for path, _, version in wanted.row.written:
            if version and path != self.path:
                content = index_pages.without(page, content, path)
        if not wanted.path:
            listing = Listing(
                self.path, wanted.row.record_number, wanted.title, wanted.status, self._day
            )
            content = index_pages.with_record(page, content, listing, self._pages)
        for path, status in statuses.items():
            content = index_pages.with_status(page, content, path, status)
        return {page: content}

    @cached_property
    def _pages(self) -> dict[str, int | None]:
        return records_in(self.wanted.row.repository, self.clone, self.main)

    def _samples(self) -> list[ParsedFile]:
        conventions = self._conventions
        near = (e for e in self.wanted.paths.values() if e.startswith(conventions.subfolder))
        kept = (e for e in near if e.endswith(conventions.ending))
        latest = sorted(kept, key=lambda each: (self._pages.get(each) or 0, each), reverse=True)
        paths = list(filter(None, dict.fromkeys([conventions.example, *latest])))[:MOST_SAMPLES]
        read = ((e, self.clone.read(self.main, e)) for e in paths or [conventions.template])
        return [found for e, content in read if content and (found := headers.parsed(e, content))]
