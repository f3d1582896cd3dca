"""GitLab, by version 4 of its REST API."""

from collections.abc import Iterator
from datetime import datetime
from urllib.parse import quote

from pydantic import BaseModel

from decisions.repositories.forges.client import (
    LONGEST_STATUS,
    STATUS_NAME,
    CommitStatus,
    ForgeClient,
    ForgeError,
    Pull,
    PullComment,
    PullState,
    Query,
)

# It is "locked" for the moment that a merge takes.
STATES = {"merged": PullState.MERGED, "closed": PullState.CLOSED}
CHECKS = {
    CommitStatus.PENDING: "pending",
    CommitStatus.SUCCESS: "success",
    CommitStatus.FAILURE: "failed",
}


class MergeRequest(BaseModel):
    iid: int
    web_url: str
    state: str
    source_branch: str
    source_project_id: int | None = None
    target_project_id: int
    sha: str | None = None
    merged_at: datetime | None = None

    @property
    def pull(self) -> Pull:
        state = STATES.get(self.state, PullState.OPEN)
        return Pull(
            self.iid, self.web_url, state, self.source_branch, self.sha or "", self.merged_at
        )


class Diff(BaseModel):
    old_path: str
    new_path: str


class GitLab(ForgeClient):
    TITLE = "GitLab"
    TOKEN_NEEDS = "the scope api and the role Developer"

    def find(self, branch: str, base: str) -> Pull | None:
        found = self._list(MergeRequest, "merge_requests", source_branch=branch, state="all")
        return next((e.pull for e in found if e.source_project_id == e.target_project_id), None)

    def get(self, number: int) -> Pull:
        return self._read(MergeRequest, self._send("GET", f"merge_requests/{number}")).pull

    def create(self, branch: str, base: str, title: str, body: str) -> Pull:
        fields = {"source_branch": branch, "target_branch": base}
        reply = self._send("POST", "merge_requests", fields | {"title": title, "description": body})
        return self._read(MergeRequest, reply).pull

    def describe(self, number: int, title: str, body: str) -> None:
        self._send("PUT", f"merge_requests/{number}", {"title": title, "description": body})

    def set_open(self, number: int, *, is_open: bool) -> None:
        event = "reopen" if is_open else "close"
        self._send("PUT", f"merge_requests/{number}", {"state_event": event})

    def set_check(self, commit: str, check: CommitStatus, description: str, url: str) -> None:
        fields = {
            "state": CHECKS[check],
            "name": STATUS_NAME,
            "description": description[:LONGEST_STATUS],
        }
        try:
            self._send("POST", f"statuses/{commit}", fields | ({"target_url": url} if url else {}))
        except ForgeError as error:
            # GitLab refuses to make a pending status pending.
            if not (check == CommitStatus.PENDING and "Cannot transition status" in error.cause):
                raise

    def merge(self, number: int, head: str) -> None:
        try:
            self._send("PUT", f"merge_requests/{number}/merge", {"sha": head})
        except ForgeError as error:
            # Here it means that a good token has too low a role.
            if error.status != 401:
                raise
            remedy = "Give it a role that may merge into that branch, or switch merging off."
            raise ForgeError("GitLab does not let the token merge.", remedy, status=403) from None

    def _project_path(self) -> str:
        return f"projects/{quote(self.project, safe='')}"

    def _open_pulls(self) -> Iterator[Pull]:
        query: Query = {"state": "opened", "order_by": "updated_at", "per_page": 100}
        return (each.pull for each in self._list(MergeRequest, "merge_requests", **query))

    def _changed_paths(self, number: int) -> Iterator[str]:
        # Some releases answer 500 to a larger page of diffs.
        for each in self._list(Diff, f"merge_requests/{number}/diffs", per_page=30):
            yield from dict.fromkeys((each.new_path, each.old_path))

    def _comments_path(self, number: int) -> str:
        return f"merge_requests/{number}/notes"

    def _comments(self, number: int) -> Iterator[PullComment]:
        return self._list(PullComment, self._comments_path(number), sort="asc", per_page=100)

    def _edit_comment(self, number: int, comment_id: int, body: str) -> None:
        self._send("PUT", f"{self._comments_path(number)}/{comment_id}", {"body": body})
