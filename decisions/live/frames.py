"""What travels on a room's socket. static/js/room.js reads it."""

from collections.abc import Iterable, Mapping
from typing import Any

from decisions.topics import Topic

# The fragments that grow with the graph, by the tab that shows them. No other tab is sent them.
LARGE = {"tree": ("tree", "outline"), "matrix": ("matrix",)}

Message = dict[str, Any]


def group(decision_id: int) -> str:
    return f"room.{decision_id}"


def update(since: int, revision: int, topics: Iterable[Topic] = (), html: str = "") -> str:
    """Fragments that take a page from one revision to another. One further behind refetches."""
    attributes = f'data-from="{since}" data-to="{revision}" data-topics="{" ".join(topics)}"'
    return f"<div {attributes}>{html}</div>"


def aside(html: str) -> str:
    """Fragments that belong to no revision."""
    return f"<div>{html}</div>"


def push(frame: str, by_tab: Mapping[str, str] | None = None, *, revision: int = 0) -> Message:
    """`by_tab` holds what some tabs get in place of `frame`."""
    return {"type": "push", "frame": frame, "by_tab": dict(by_tab or {}), "revision": revision}
