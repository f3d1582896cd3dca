"""What every source becomes, whatever it came from."""

from dataclasses import dataclass

NOT_TEXT = (
    "This file is not in a format that can be read. "
    "Save it as PDF, Word (.docx), HTML, Markdown or UTF-8 text."
)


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


class Busy(Unreadable):
    """The other side has turned us away for now."""

    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        # How long it asked us to wait, or 0.
        self.seconds = seconds
