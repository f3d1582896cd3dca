"""The parts that people write. Proposals store them, so a new field needs a default."""

from dataclasses import dataclass
from enum import StrEnum


class Part(StrEnum):
    CONTEXT = "context"
    DECISION = "decision"
    CONSEQUENCES = "consequences"
    IMPLEMENTATION = "implementation"
    REFERENCES = "references"

    @property
    def label(self) -> str:
        return LABELS.get(self, self.capitalize())

    @property
    def hint(self) -> str:
        return HINTS[self]

    @property
    def longest(self) -> int:
        """The first three share the record's one page."""
        return 800 if self in (Part.CONTEXT, Part.DECISION, Part.CONSEQUENCES) else 10_000

    def owner(self, option: int) -> int:
        """The context belongs to the question. The rest would be wrong for another option."""
        return 0 if self == Part.CONTEXT else option


LABELS = {Part.DECISION: "Why this option", Part.IMPLEMENTATION: "Implementation notes"}
HINTS = {
    Part.CONTEXT: "What forces this decision? It stands in for the brief on the first page.",
    Part.DECISION: "The reasons in words. The totals are added for you.",
    Part.CONSEQUENCES: "What gets easier, what gets harder, and what only changes.",
    Part.IMPLEMENTATION: "The first steps, and how you will know that it works.",
    Part.REFERENCES: "Requirements, designs and tickets that a later reader will want.",
}


@dataclass(frozen=True)
class Passage:
    part: Part
    # Markdown.
    text: str
    began_as_draft: bool = False
