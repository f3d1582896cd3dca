"""GitHub and GitHub Enterprise, by the REST API."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import ClassVar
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

# GitHub refuses a status that has one of these, as someone's name may.
EMOJI = re.compile("[\U00010000-\U0010ffff]")


class Head(BaseModel):
    ref: str
    sha: str


class PullReply(BaseModel):
    number: int
    html_url: str
    state: str
    merged_at: datetime | None = None
    head: Head

    @property
    def pull(self) -> Pull:
        unmerged = PullState.OPEN if self.state == "open" else PullState.CLOSED
        state = PullState.MERGED if self.merged_at else unmerged
        return Pull(self.number, self.html_url, state, self.head.ref, self.head.sha, self.merged_at)


class ChangedFile(BaseModel):
    filename: str
    previous_filename: str = ""


class GitHub(ForgeClient):
    TITLE = "GitHub"
    TOKEN_NEEDS = "write access to contents, pull requests and commit statuses"
    PAGE_SIZE: ClassVar[Query] = {"per_page": 100}
    RECENT_FIRST: ClassVar[Query] = {"sort": "updated", "direction": "desc"}

    def find(self, branch: str, base: str) -> Pull | None:
        head = f"{self.project.partition('/')[0]}:{branch}"
        return next((e.pull for e in self._list(PullReply, "pulls", head=head, state="all")), None)

    def get(self, number: int) -> Pull:
        return self._read(PullReply, self._send("GET", f"pulls/{number}")).pull

    def create(self, branch: str, base: str, title: str, body: str) -> Pull:
        fields = {"head": branch, "base": base, "title": title, "body": body}
        return self._read(PullReply, self._send("POST", "pulls", fields)).pull

    def describe(self, number: int, title: str, body: str) -> None:
        self._send("PATCH", f"pulls/{number}", {"title": title, "body": body})

    def set_open(self, number: int, *, is_open: bool) -> None:
        self._send("PATCH", f"pulls/{number}", {"state": "open" if is_open else "closed"})

    def set_check(self, commit: str, check: CommitStatus, description: str, url: str) -> None:
        fields = {
            "state": check,
            "context": STATUS_NAME,
            "description": EMOJI.sub("", description)[:LONGEST_STATUS],
        }
        self._send("POST", f"statuses/{commit}", fields | ({"target_url": url} if url else {}))

    def merge(self, number: int, head: str) -> None:
        self._merge_somehow("PUT", number, "merge_method", {"sha": head})

    def _merge_somehow(self, verb: str, number: int, key: str, fields: dict[str, str]) -> None:
        """A repository answers 405 to a way of merging that it has switched off."""
        for way in ("merge", "squash"):
            try:
                self._send(verb, f"pulls/{number}/merge", {**fields, key: way})
            except ForgeError as error:
                if error.status != 405:
                    raise
            else:
                return
        self._send(verb, f"pulls/{number}/merge", {**fields, key: "rebase"})

    def _project_path(self) -> str:
        return f"repos/{quote(self.project)}"

    def _open_pulls(self) -> Iterator[Pull]:
        query = self.PAGE_SIZE | self.RECENT_FIRST
        return (each.pull for each in self._list(PullReply, "pulls", state="open", **query))

    def _changed_paths(self, number: int) -> Iterator[str]:
        for each in self._list(ChangedFile, f"pulls/{number}/files", **self.PAGE_SIZE):
            yield from filter(None, (each.filename, each.previous_filename))

    def _comments_path(self, number: int) -> str:
        return f"issues/{number}/comments"

    def _comments(self, number: int) -> Iterator[PullComment]:
        return self._list(PullComment, self._comments_path(number), **self.PAGE_SIZE)

    def _edit_comment(self, number: int, comment_id: int, body: str) -> None:
        self._send("PATCH", f"issues/comments/{comment_id}", {"body": body})
