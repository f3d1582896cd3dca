"""What Branchwise asks of a forge, and the HTTP that all forges share."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from itertools import count, islice
from typing import Any

import httpx
from pydantic import BaseModel, TypeAdapter, ValidationError

from branchwise.common import outbound
from branchwise.common.git.errors import GitError

MOST_OPEN = 500
MOST_PATHS = 3000
MOST_COMMENTS = 3000
LARGEST_REPLY = 20_000_000
# GitHub takes 65,536 characters in a comment, and 140 in a status.
LONGEST_COMMENT = 60_000
LONGEST_STATUS = 140
STATUS_NAME = "branchwise/approval"
USUAL_WAIT, LONGEST_WAIT = 60, 3600

Query = dict[str, str | int]


class PullState(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    MERGED = "merged"


class CommitStatus(StrEnum):
    """A commit's status."""

    PENDING = "pending"
    SUCCESS = "success"
    FAILURE = "failure"


@dataclass(frozen=True)
class Pull:
    """A pull request as the forge has it."""

    number: int
    url: str
    state: PullState
    branch: str
    # The commit at its tip.
    head: str
    merged_at: datetime | None = None


class ForgeError(GitError):
    def __init__(self, cause: str, remedy: str, *, status: int = 0, wait: int = 0) -> None:
        """`wait` is how many seconds the forge wants to be left alone."""
        super().__init__(cause, remedy)
        self.status, self.retry_after = status, wait


class PullComment(BaseModel):
    id: int
    body: str | None = None


class ForgeClient(ABC):
    """One repository on a forge. Every method raises `ForgeError`."""

    TITLE: str
    TOKEN_NEEDS: str

    def __init__(self, http: httpx.Client, api_url: str, project: str, token: str) -> None:
        """`project` is the repository's path, such as shop/orders."""
        self.http, self.project, self.token = http, project, token
        self.root = f"{api_url.rstrip('/')}/{self._project_path()}"

    @abstractmethod
    def find(self, branch: str, base: str) -> Pull | None:
        """The pull request from this branch of the repository itself, in whatever state."""

    @abstractmethod
    def get(self, number: int) -> Pull: ...

    @abstractmethod
    def create(self, branch: str, base: str, title: str, body: str) -> Pull: ...

    @abstractmethod
    def describe(self, number: int, title: str, body: str) -> None: ...

    @abstractmethod
    def set_open(self, number: int, *, is_open: bool) -> None: ...

    @abstractmethod
    def set_check(self, commit: str, check: CommitStatus, description: str, url: str) -> None: ...

    @abstractmethod
    def merge(self, number: int, head: str) -> None:
        """Only while `head` is its tip."""

    def open_pulls(self) -> list[Pull]:
        """The most recently changed first."""
        return list(islice(self._open_pulls(), MOST_OPEN))

    def changed_paths(self, number: int) -> list[str]:
        """A renamed file has both of its paths."""
        return list(dict.fromkeys(islice(self._changed_paths(number), MOST_PATHS)))

    def put_comment(self, number: int, marker: str, text: str, *, may_add: bool = True) -> None:
        """Makes the comment with this marker say `text`. Doing it again changes nothing."""
        start = f"<!-- {marker} -->"
        body = f"{start}\n{text}"[:LONGEST_COMMENT].strip()
        comments = islice(self._comments(number), MOST_COMMENTS)
        # A reply that quotes ours has the marker further in.
        ours = next((each for each in comments if (each.body or "").startswith(start)), None)
        if ours is None:
            if may_add:
                self._send("POST", self._comments_path(number), {"body": body})
        elif (ours.body or "").strip() != body:
            self._edit_comment(number, ours.id, body)

    @abstractmethod
    def _project_path(self) -> str: ...

    @abstractmethod
    def _open_pulls(self) -> Iterator[Pull]: ...

    @abstractmethod
    def _changed_paths(self, number: int) -> Iterator[str]: ...

    @abstractmethod
    def _comments_path(self, number: int) -> str: ...

    @abstractmethod
    def _comments(self, number: int) -> Iterator[PullComment]: ...

    @abstractmethod
    def _edit_comment(self, number: int, comment_id: int, body: str) -> None: ...

    def _list(self, shape: Any, path: str, **query: str | int) -> Iterator[Any]:
        """Pages are asked for by number, so that no `Link` can lead the token to another host."""
        for page in count(1):
            reply = self._send("GET", path, query={**query, "page": page})
            found = self._read(list[shape], reply)
            yield from found
            if not found or "next" not in reply.links:
                return

    def _read(self, shape: Any, reply: httpx.Response) -> Any:
        try:
            return TypeAdapter(shape).validate_json(reply.content)
        except ValidationError:
            problem = f"The server did not answer as {self.TITLE} does."
            raise ForgeError(problem, "Check which forge this repository is on.") from None

    def _send(
        self,
        method: str,
        path: str,
        body: dict[str, Any] | None = None,
        *,
        query: Query | None = None,
    ) -> httpx.Response:
        headers = {
            "Authorization": f"Bearer {self.token}",
            "Accept": "application/json",
            "Accept-Encoding": "identity",
        }
        url, content = f"{self.root}/{path}", bytearray()
        try:
            with self.http.stream(method, url, json=body, params=query, headers=headers) as sent:
                for chunk in sent.iter_raw():
                    content += chunk
                    if len(content) > LARGEST_REPLY:
                        most = f"{LARGEST_REPLY // 1_000_000} MB"
                        raise ForgeError(f"{self.TITLE} sent over {most} in one reply.", "")
            reply = httpx.Response(sent.status_code, headers=sent.headers, content=bytes(content))
        except outbound.NotPublic as error:
            remedy = "Ask an admin of the first team to connect it."
            raise ForgeError(str(error), remedy) from None
        except (OSError, UnicodeError, httpx.HTTPError, httpx.InvalidURL):
            # Their own words could quote the token.
            remedy = "Check that it is running. Branchwise will try again."
            raise ForgeError(f"{self.TITLE} cannot be reached.", remedy) from None
        if not reply.is_success:
            raise self._refusal(reply)
        return reply

    def _refusal(self, reply: httpx.Response) -> ForgeError:
        status, name, said = reply.status_code, self.TITLE, self._message(reply)
        if wait := _wait(reply, said):
            remedy = "Branchwise waits for as long as it asks, and then goes on."
            return ForgeError(f"{name} is limiting requests.", remedy, status=status, wait=wait)
        if status == 401:
            problem, remedy = f"{name} refused the token. It may have expired.", "Enter a new one."
        elif status in (403, 404):
            problem = f"{name} does not let the token do this: {said}"
            remedy = f"Enter a token with {self.TOKEN_NEEDS}."
        elif status < 400:
            problem, remedy = "The repository has moved.", "Connect it at its new address."
        else:
            problem, remedy = f"{name} answered {status}: {said}", "Branchwise will try again."
        return ForgeError(problem, remedy, status=status)

    def _message(self, reply: httpx.Response) -> str:
        try:
            said = str(reply.json()["message"])
        except (ValueError, LookupError, TypeError):
            said = reply.reason_phrase
        words = said.replace(self.token, "…").split()
        return "".join(filter(str.isprintable, " ".join(words)))[:200]


def _wait(reply: httpx.Response, said: str) -> int:
    """GitHub also limits with a 403, and names no time for some of its limits."""
    headers = reply.headers
    is_spent = headers.get("X-RateLimit-Remaining") == "0"
    after, reset = headers.get("Retry-After", ""), headers.get("X-RateLimit-Reset", "")
    is_limited = is_spent or after or "rate limit" in said.lower()
    if not (reply.status_code == 429 or (reply.status_code == 403 and is_limited)):
        return 0
    if after.isdecimal():
        seconds = int(after[:9])
    elif is_spent and reset.isdecimal():
        seconds = int(reset[:12]) - int(time.time())
    else:
        seconds = USUAL_WAIT
    return min(max(seconds, 1), LONGEST_WAIT)
