"""A concern as a plain value. Proposals store it, so a new field needs a default."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Concern:
    option: int
    by: str
    text: str
    # Both are empty while it is open. One that its author resolved is not kept.
    overruled_by: str = ""
    because: str = ""
