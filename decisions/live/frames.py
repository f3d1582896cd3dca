"""What travels on a room's socket. static/js/room.js reads it."""

from collections.abc import Iterable

from decisions.topics import Topic


def group(decision_id: int) -> str:
    return f"room.{decision_id}"


def update(since: int, revision: int, topics: Iterable[Topic] = (), html: str = "") -> str:
    """Fragments that take a page from one revision to another. One further behind refetches."""
    attributes = f'data-from="{since}" data-to="{revision}" data-topics="{" ".join(topics)}"'
    return f"<div {attributes}>{html}</div>"


def aside(html: str) -> str:
    """Fragments that belong to no revision."""
    return f"<div>{html}</div>"


def push(frame: str) -> dict[str, str]:
    return {"type": "push", "frame": frame}
