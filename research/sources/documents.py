"""What every source becomes, whatever it came from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Passage:
    text: str
    place: str


@dataclass(frozen=True)
class Document:
    title: str
    passages: tuple[Passage, ...]
    # What of it could not be read, and what to do.
    warning: str = ""


class Unreadable(Exception):
    """Its message is for a person: the cause, and what to do."""
