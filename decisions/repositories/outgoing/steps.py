"""The two steps that a sync takes for pull requests, before and after it reads the folder.

Each looks at what is there and mends the difference, so a kill at any point does no harm.
"""

import json
from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django.db.models import QuerySet
from django.utils import timezone

from branchwise.common.git.clone import Clone
from branchwise.common.git.errors import GitError
from decisions import changes
from decisions.changes import Area
from decisions.log import versions
from decisions.log.changes import amend
from decisions.models import PullRequest, Repository
from decisions.repositories import schedule
from decisions.repositories.forges import connections
from decisions.repositories.forges.client import ForgeClient, ForgeError, Pull, PullState
from decisions.repositories.outgoing import files, merges, seals, starts, wording
from decisions.repositories.outgoing.branches import PullBranch
from decisions.repositories.outgoing.wanted import Wanted, filed

# A forge answers so while its checks run, or while it works out whether the branches clash.
NOT_MERGEABLE = (405, 406, 409, 422)
MERGE_RETRY = timedelta(seconds=20)


def prepare(repository: Repository, clone: Clone) -> None:
    """So that reading the folder finds our files known, and no number of theirs taken."""
    if repository.folder is None:
        return
    due = starts.due(repository)
    main = clone.fetch(repository.branch) if due or _unfinished(repository) else None
    if not main:
        return
    pages, paths = files.records_in(repository, clone, main), filed(repository)
    taken = {number for number in pages.values() if number is not None}
    for row in due:
        starts.adopt(row, clone, main)
        starts.start(row, taken)
    for row in _unfinished(repository):
        wanted = Wanted(row, paths)
        if row.state == PullRequest.State.MERGED or merges.notice(wanted, clone, main):
            continue
        # One that is closed and not in the log holds no number until it is reopened.
        if not wanted.was_filed and (wanted.is_open or wanted.record):
            starts.make_way(row, taken)


def publish(repository: Repository, clone: Clone) -> list[Exception]:
    """Gives what failed for one of them, and raises what would stop them all."""
    rows = _unfinished(repository) if repository.folder is not None else []
    if not rows:
        return []
    paths, failures = filed(repository), []
    with connections.opened(repository) as forge:
        for row in rows:
            try:
                _Publication(Wanted(row, paths), clone, forge).run()
            except Exception as error:
                if isinstance(error, ForgeError) and (
                    error.status in (0, 401) or error.retry_after
                ):
                    raise
                failures.append(error)
    return failures


def _unfinished(repository: Repository) -> list[PullRequest]:
    return list(repository.pull_requests.filter(is_finished=False))


def _digest(*facts: object) -> str:
    return versions.text_digest(json.dumps(facts, default=vars))[:16]


class _Publication:
    def __init__(self, wanted: Wanted, clone: Clone, forge: ForgeClient | None) -> None:
        self.wanted, self.row, self.clone, self.forge = wanted, wanted.row, clone, forge
        self.repository = wanted.row.repository

    def run(self) -> None:
        row, wanted = self.row, self.wanted
        # A webhook may tell of a pull request that was closed, which moves no branch.
        is_woken = self.repository.due_at and row.state == PullRequest.State.OPEN
        if row.done.get("all") == self._whole() and not is_woken:
            return
        shown, row.problem = self._shown(), ""
        row.done.pop("all", None)
        row.record = wanted.record
        try:
            if self._reconcile() and not row.problem:
                row.done |= {"turn": wanted.turn, "all": self._whole()}
        except GitError as error:
            row.problem = error.cause
            raise
        finally:
            row.save()
            if row.decision_id and shown != self._shown():
                with changes.change(row.decision_id, None) as change:
                    change.topics.add(Area.APPROVAL)

    def _whole(self) -> str:
        wanted, tips, row = self.wanted, self.clone.refs.branches, self.row
        if not wanted.is_open:
            return _digest(wanted.turn, row.state, wording.pull_status(wanted))
        ours = wanted.version, wanted.turn, wording.pull_status(wanted), wanted.url, row.state
        theirs = tips.get(row.branch), tips.get(self.repository.branch)
        return _digest(ours, theirs, bool(self.forge), self.repository.may_merge)

    def _shown(self) -> tuple[object, ...]:
        row = self.row
        return row.state, row.url, row.path, row.edit, row.problem, row.is_finished

    def _reconcile(self) -> bool:
        """Whether nothing is left to do."""
        seals.recall(self.row, self.clone)
        row, wanted, pull = self.row, self.wanted, self._find()
        if row.state == PullRequest.State.MERGED or (pull and pull.state == PullState.MERGED):
            return self._finish_merged(pull)
        is_new_turn = row.done.get("turn") != wanted.turn
        if not wanted.is_open:
            self._close(pull, is_new_turn=is_new_turn)
            return True
        main = self.clone.fetch(self.repository.branch)
        if not main:
            remedy = "Push a first commit to it, or connect the branch that holds the records."
            raise GitError(f"It has no branch {self.repository.branch}.", remedy)
        branch = PullBranch(wanted, self.clone, main)
        is_closed = pull.state == PullState.CLOSED if pull else not branch.tip
        if branch.is_needless:
            self._drop(pull)
        elif is_closed and not is_new_turn:
            row.state = PullRequest.State.CLOSED
        elif is_closed and pull and not branch.tip:
            # A forge cannot reopen one whose branch is gone, so another takes its place.
            row.state, row.is_finished = PullRequest.State.CLOSED, True
            self._wake()
        elif wanted.may_be_shown:
            self._open(branch, pull)
        else:
            return False
        return True

    def _find(self) -> Pull | None:
        row, forge = self.row, self.forge
        if not (forge and row.written):
            return None
        pull = (
            forge.get(row.number) if row.number else forge.find(row.branch, self.repository.branch)
        )
        return pull and self._remember(pull)

    def _remember(self, pull: Pull) -> Pull:
        is_web = pull.url.startswith(("https://", "http://")) and pull.url.isprintable()
        self.row.number, self.row.url = pull.number, pull.url * is_web
        return pull

    def _open(self, branch: PullBranch, pull: Pull | None) -> None:
        row, wanted, forge = self.row, self.wanted, self.forge
        branch.look()
        is_unconfirmed = bool(wanted.record and wanted.record.is_by_agent)
        may_merge = self.repository.may_merge and wanted.is_settled and not is_unconfirmed
        if not branch.is_held:
            branch.write(onto_main=may_merge and not forge and not branch.others_paths)
        if not branch.tip:
            self._drop(pull)
            return
        if forge:
            said = wording.title(wanted), wording.description(wanted)
            if pull is None:
                pull = self._remember(forge.create(row.branch, self.repository.branch, *said))
                row.done["description"] = _digest(*said)
            elif pull.state == PullState.CLOSED:
                forge.set_open(pull.number, is_open=True)
            self._once("description", said, partial(forge.describe, pull.number, *said))
        row.state, row.done["turn"] = PullRequest.State.OPEN, wanted.turn
        self._report(branch.tip)
        # Nobody has reviewed what else a person put there.
        if may_merge and not branch.others_paths:
            self._merge(branch.tip)

    def _drop(self, pull: Pull | None) -> None:
        row, wanted = self.row, self.wanted
        if self.forge and pull and pull.state == PullState.OPEN:
            self.forge.put_comment(pull.number, self._marker, wording.NEEDLESS)
            self.forge.set_open(pull.number, is_open=False)
        self._delete_branch()
        row.state, row.is_finished = PullRequest.State.CLOSED, True
        row.proposal_number, row.status_set_at = wanted.proposal_number, wanted.status_set_at

    def _close(self, pull: Pull | None, *, is_new_turn: bool) -> None:
        self._report(pull.head if pull else "")
        if is_new_turn:
            self._delete_branch()
        if self.forge and pull and pull.state == PullState.OPEN and is_new_turn:
            self.forge.set_open(pull.number, is_open=False)
        is_reopened = pull and pull.state == PullState.OPEN and not is_new_turn
        self.row.state = PullRequest.State.OPEN if is_reopened else PullRequest.State.CLOSED

    def _delete_branch(self) -> None:
        """With no forge, nothing else says that it is not to be merged. A person's commits stay."""
        if self.forge or self.row.branch not in self.clone.refs.branches:
            return
        main = self.clone.fetch(self.repository.branch)
        branch = PullBranch(self.wanted, self.clone, main or "")
        if branch.is_all_ours:
            self.clone.delete(self.row.branch, branch.tip)

    def _report(self, commit: str) -> None:
        forge, number, url = self.forge, self.row.number, self.wanted.url
        if not (forge and number):
            return
        reported = wording.pull_status(self.wanted)
        status = commit, reported.check, reported.summary, url
        if commit:
            self._once("check", status, partial(forge.set_check, *status))
        comment = number, self._marker, wording.comment(self.wanted, reported)
        self._once("comment", comment, partial(forge.put_comment, *comment))

    def _once(self, name: str, facts: tuple[object, ...], act: Callable[[], None]) -> None:
        if self.row.done.get(name) != _digest(*facts):
            # A request that fails may have taken effect all the same.
            self.row.done.pop(name, None)
            self.row.save()
            act()
            self.row.done[name] = _digest(*facts)

    def _merge(self, tip: str) -> None:
        row = self.row
        try:
            if self.forge and row.number:
                self.forge.merge(row.number, tip)
            else:
                self.clone.push(self.repository.branch, tip)
        except ForgeError as error:
            if error.status not in NOT_MERGEABLE:
                raise
            row.problem = f"It cannot be merged yet. {error.cause}"
            # After one early retry, the periodic scan goes on trying.
            if row.done.get("refused") != tip:
                row.done["refused"] = tip
                self._this.update(due_at=timezone.now() + MERGE_RETRY)
        else:
            self._wake()

    def _finish_merged(self, pull: Pull | None) -> bool:
        row, record = self.row, self.wanted.record
        if row.state != PullRequest.State.MERGED and not row.done.get("merged"):
            # This sync may have listed the branches just before the merge.
            row.done["merged"] = "by the forge's word"
            self._wake()
            return False
        if row.state != PullRequest.State.MERGED:
            # Someone took the record's file out of it first.
            row.state, row.proposal_number = PullRequest.State.MERGED, self.wanted.proposal_number
            row.status_set_at = self.wanted.status_set_at
        settled_at = self.wanted.status_set_at if row.decision_id else None
        is_early = pull and pull.merged_at and settled_at and pull.merged_at < settled_at
        if record and is_early and not (row.is_merged_early or row.status_set_at):
            with amend(record.pk, None) as amendment:
                merges.mark_early(row, amendment.record)
        self._report("")
        row.is_finished = True
        # What was merged may be behind the log.
        if not row.status_set_at:
            self._wake()
        return True

    @property
    def _marker(self) -> str:
        return f"branchwise {self.row.key}"

    @property
    def _this(self) -> QuerySet[Repository]:
        return Repository.objects.filter(pk=self.repository.pk)

    def _wake(self) -> None:
        schedule.wake(self._this)
