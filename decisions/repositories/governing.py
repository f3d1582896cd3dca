"""The one comment on a pull request that touches governed paths. It informs, and blocks nothing."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager, suppress
from functools import cached_property

from django.conf import settings

from branchwise.common.git.clone import Clone
from branchwise.common.git.errors import GitError
from branchwise.formats import markdown
from branchwise.formats.adrs import checks, governed, outline
from branchwise.formats.adrs.entries import RecordStatus
from branchwise.llm.messages import truncated
from decisions.log import governing, versions
from decisions.models import KnownFile, OpenPull, Record, Repository
from decisions.repositories import incoming
from decisions.repositories.forges import connections, text
from decisions.repositories.forges.client import ForgeClient, ForgeError, Pull
from decisions.repositories.outgoing.starts import BRANCHES

MOST_RECORDS, MOST_PATHS = 25, 3
LONGEST_SENTENCE, LONGEST_PATH = 300, 200
SENTENCE = re.compile(r".{20,}?(?:[.!?][”\"]?(?=\s+[^a-z]|$)|。)")
NONE_LEFT = "No accepted decision governs the files of this pull request any more."
# In place of a digest, while a comment may or may not have arrived.
SENDING = "sending"

Governed = list[tuple[Record, list[str]]]


def comment(repository: Repository, clone: Clone, *, has_news: bool) -> None:
    """A step of a sync. It makes no request unless a ref has moved, or the log says otherwise."""
    with connections.opened(repository) as forge:
        if forge is None:
            return
        refusals: list[ForgeError] = []
        for pull in _moved(repository, forge) if has_news else ():
            with _noting(refusals):
                _read(repository, clone, forge, pull)
        pulls = list(repository.open_pulls.all())
        log = _Log(repository, pulls)
        for each in pulls:
            with _noting(refusals):
                _say(repository, forge, each, log.governing(each))
    if refusals:
        raise refusals[0]


@contextmanager
def _noting(refusals: list[ForgeError]) -> Iterator[None]:
    """One pull request, such as a locked one, must not keep the others waiting."""
    try:
        yield
    except ForgeError as error:
        if error.retry_after or error.status in (0, 401):
            raise
        refusals.append(error)


def _moved(repository: Repository, forge: ForgeClient) -> list[Pull]:
    """Forgets those that have closed. If one opens again, its comment is found by its marker."""
    # A proposal's pull request has a comment of its own.
    listed = [each for each in forge.open_pulls() if not each.branch.startswith(BRANCHES)]
    heads = dict(repository.open_pulls.values_list("number", "head"))
    if closed := heads.keys() - {each.number for each in listed}:
        repository.open_pulls.filter(number__in=closed).delete()
    return [each for each in listed if heads.get(each.number) != each.head]


def _read(repository: Repository, clone: Clone, forge: ForgeClient, pull: Pull) -> None:
    paths = [each for each in forge.changed_paths(pull.number) if each.isprintable()]
    # The main branch has the markers of what the pull request edits or deletes.
    commits = [clone.fetch(repository.branch)]
    # A fork's branch is not here, and someone else's may be too large to fetch.
    if clone.refs.branches.get(pull.branch) == pull.head:
        with suppress(GitError):
            commits.append(clone.fetch(pull.branch))
    marked = defaultdict(set)
    for commit in filter(None, commits):
        for path in paths:
            for each in governed.markers(path, clone.read(commit, path) or b""):
                marked[str(each)].add(path)
    # Gitea names a new commit a moment before it lists that one's files. Its ref then moves.
    is_settled = clone.refs.pulls.get(pull.number, pull.head) == pull.head
    found = {
        "head": pull.head if is_settled else "",
        "paths": paths,
        "markers": {name: sorted(files) for name, files in marked.items()},
    }
    repository.open_pulls.update_or_create(number=pull.number, defaults=found)


class _Log:
    """The accepted records that bear on one repository, matched once for all its pull requests."""

    def __init__(self, repository: Repository, pulls: Sequence[OpenPull]) -> None:
        self.repository, self.pulls = repository, pulls

    def governing(self, pull: OpenPull) -> Governed:
        found = {record: paths.intersection(pull.paths) for record, paths in self._by_pattern}
        for name, paths in pull.markers.items():
            if record := self._by_marker.get(name):
                found[record] = found.get(record, set()).union(paths)
        accepted = (r for r, paths in found.items() if paths and r.status == RecordStatus.ACCEPTED)
        return [(r, sorted(found[r])) for r in sorted(accepted, key=lambda r: r.number or 0)]

    @cached_property
    def _by_pattern(self) -> list[tuple[Record, set[str]]]:
        paths = {path for each in self.pulls for path in each.paths}
        found = governing.records_for_paths(self.repository.team_id, paths)
        # Another repository's src/** means its own src. One with no records follows them all.
        foreign: Set[int] = set()
        if self.repository.folder is not None:
            own = self.repository.files.values_list("record", flat=True)
            foreign = incoming.elsewhere(self.repository).difference(own)
        return [(e.record, set(e.match.paths)) for e in found if e.record.pk not in foreign]

    @cached_property
    def _by_marker(self) -> dict[str, Record]:
        """A number is that of the file beside the code, which need not be the log's."""
        named = {name for each in self.pulls for name in each.markers}
        log = Record.objects.filter(team_id=self.repository.team_id, is_by_agent=False)
        # A file that is there takes its number from one that was deleted.
        files = KnownFile.objects.filter(record__in=log).order_by("-is_deleted")
        if self.repository.folder is None:
            ids = {str(number): pk for number, pk in log.values_list("number", "id")}
        else:
            own = files.filter(repository=self.repository).defer("text")
            ids = {str(checks.record_id(each.path, "")): each.record_id or 0 for each in own}
        for ulid in (each for each in named if len(each) == governed.ULID_LENGTH):
            for each in files.filter(text__contains=ulid):
                if checks.record_id(each.path, each.text) == ulid:
                    ids[ulid] = each.record_id or 0
        records = log.in_bulk([ids[each] for each in named if each in ids])
        return {name: records[pk] for name, pk in ids.items() if name in named and pk in records}


def _say(repository: Repository, forge: ForgeClient, pull: OpenPull, found: Governed) -> None:
    told = [(e.number, e.title, e.body, paths) for e, paths in found]
    site_url = settings.PUBLIC_URL or repository.site_url
    digest = versions.text_digest(repr([site_url, told])) if found else ""
    if digest == pull.digest:
        return
    row = OpenPull.objects.filter(pk=pull.pk)
    row.update(digest=SENDING)
    words = _wording(site_url, found) if found else NONE_LEFT
    # Two teams may connect one repository.
    marker = f"branchwise: decisions of team {repository.team_id}"
    forge.put_comment(pull.number, marker, words, may_add=bool(found))
    row.update(digest=digest)


def _wording(site_url: str, found: Governed) -> str:
    count = "A decision governs" if len(found) == 1 else f"{len(found)} decisions govern"
    items = [_item(site_url, record, paths) for record, paths in found[:MOST_RECORDS]]
    if more := len(found[MOST_RECORDS:]):
        items.append(f"And {more} more. `branchwise check_changes` names them all.")
    return markdown.joined(
        [
            f"**{count} files in this pull request**",
            markdown.bullets(items),
            "This is for your information, and blocks nothing.",
        ]
    )


def _item(site_url: str, record: Record, paths: list[str]) -> str:
    title = text.inline(truncated(record.title, LONGEST_SENTENCE))
    said = [f"**ADR {record.number}: {title}**", text.inline(_sentence(record))]
    shown = (governed.quoted(truncated(each, LONGEST_PATH)) for each in paths[:MOST_PATHS])
    more = f" and {len(paths) - MOST_PATHS} more" * (len(paths) > MOST_PATHS)
    link = markdown.link("Read or revisit it", site_url + record.get_absolute_url())
    last = " ".join([f"It governs {', '.join(shown)}{more}.", *[link] * bool(site_url)])
    return "  \n".join(filter(None, [*said, last]))


def _sentence(record: Record) -> str:
    """The first of its “Decision” section."""
    page = outline.parse(record.body)
    section = next((each for each in page.sections if each.label == "decision"), None)
    every = sorted([*page.paragraphs, *page.items], key=min)
    blocks = outline.within(every, section.whole) if section else []
    said = markdown.plain("\n".join(page.visible[n] for each in blocks[:1] for n in each))
    first = SENTENCE.match(said)
    chosen = f"It chose {record.choice}." if record.choice_beside_title else ""
    return truncated((first[0] if first else said) or chosen, LONGEST_SENTENCE)
