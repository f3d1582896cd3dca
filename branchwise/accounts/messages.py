"""What a mail or a chat message says, before it is laid out for either."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Self

from django.template.loader import render_to_string

from branchwise.common import times


@dataclass(frozen=True, kw_only=True)
class Message:
    """All of it is plain text. Give a time only as `deadline`, which follows the reader's zone."""

    subject: str
    # One or two sentences: what happened, or what is asked of the reader.
    lead: str
    question: str = ""
    proposal: str = ""
    # Each is a label and its text, such as ("Why", "It needs no new service.").
    details: tuple[tuple[str, str], ...] = ()
    deadline: datetime | None = None
    deadline_label: str = "Answer by"
    # It asks for an answer, even with no deadline. A digest drops it once that is given or moot.
    is_request: bool = False
    button: str = "Open in Branchwise"
    link: str = ""
    # Small print under the button.
    note: str = ""

    def facts(self) -> list[tuple[str, str]]:
        """The proposal and the details, without those that are empty."""
        return [each for each in (("Proposal", self.proposal), *self.details) if each[1]]

    def rows(self, zone: str = "") -> list[tuple[str, str]]:
        """The facts, and then the deadline in that zone."""
        if self.deadline is None:
            return self.facts()
        return [*self.facts(), (self.deadline_label, times.written(self.deadline, zone))]

    def as_text(self, zone: str = "") -> str:
        rows = "\n".join(f"{label}: {text}" for label, text in self.rows(zone))
        link = self.link and f"{self.button}:\n{self.link}"
        return "\n\n".join(filter(None, [self.lead, self.question, rows, link, self.note]))

    def as_html(self, zone: str = "") -> str:
        return render_to_string("mail/card.html", {"message": self, "rows": self.rows(zone)})

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"deadline": self.deadline and self.deadline.isoformat()}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        deadline = stored["deadline"] and datetime.fromisoformat(stored["deadline"])
        details = tuple(map(tuple, stored["details"]))
        read: dict[str, Any] = {"deadline": deadline, "details": details}
        return cls(**stored | read)
