"""The things that a study writes down. They are stored as JSON, so a new field needs a default."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum


class EntryKind(StrEnum):
    # A point of the plan: something that we do not know.
    GAP = "gap"
    HYPOTHESIS = "hypothesis"
    DIMENSION = "dimension"
    CONFIGURATION = "configuration"


class Trust(StrEnum):
    BUSINESS = "business"
    TECHNICAL = "technical"
    PERFORMANCE = "performance"
    TRIED = "tried"


class Bearing(StrEnum):
    ANSWERS = "answers"
    INFORMS = "informs"
    SUPPORTS = "supports"
    CONTRADICTS = "contradicts"


class OfferKind(StrEnum):
    OPTION = "option"
    CRITERION = "criterion"
    SCORE = "score"
    MUST_HAVE = "must-have"
    FACT = "fact"


@dataclass(kw_only=True)
class Entry:
    # Its place among all of the study's entries, from 1.
    id: int = 0
    # The visit to a stage during which it was written. Before the first there is none.
    visit: int = -1
    # Empty for the model.
    by: str = ""
    is_dropped: bool = False

    @property
    def wording(self) -> str:
        """What names it in a list."""
        parts = (getattr(self, name, "") for name in ("text", "quotation", "answer"))
        return " ".join(filter(None, parts))


@dataclass
class StudyTopic(Entry):
    """Something to read about."""

    kind: EntryKind
    text: str
    # A dimension's alternatives, or a configuration's choice on each dimension.
    parts: list[str] = field(default_factory=list)
    note: str = ""
    trust: Trust = Trust.TECHNICAL
    is_deferred: bool = False
    # A person's say on whether a configuration survives.
    is_kept: bool | None = None

    @property
    def is_claim(self) -> bool:
        return self.kind in (EntryKind.HYPOTHESIS, EntryKind.CONFIGURATION)

    @property
    def bearings(self) -> tuple[Bearing, Bearing]:
        """What a finding can do to it."""
        if self.is_claim:
            return Bearing.SUPPORTS, Bearing.CONTRADICTS
        return Bearing.ANSWERS, Bearing.INFORMS

    @property
    def statement(self) -> str:
        return f"{self.text} ({', '.join(self.parts)})" if self.parts else self.text


@dataclass
class Question(Entry):
    """For people. With no text, it holds something that a person said unasked."""

    text: str
    turn: int = 0
    answer: str = ""
    answered_by: str = ""
    answered_in: int = -1
    trust: Trust = Trust.BUSINESS
    # It is asked again, since its answer was dropped.
    is_reopened: bool = False


@dataclass(frozen=True)
class Citation:
    source_id: int
    title: str
    place: str
    stored_on: date
    is_external: bool
    url: str = ""

    @property
    def where(self) -> str:
        return ", ".join(filter(None, [self.place, f"stored on {self.stored_on}"]))


@dataclass
class Finding(Entry):
    about: int
    bearing: Bearing
    claim: str
    # If it is verified, these are the source's own characters.
    quotation: str
    citation: Citation
    is_verified: bool
    loop: int = 0


@dataclass
class Conclusion(Entry):
    """A decision that a stage reached. It counts while the finding that it rests on does."""

    text: str
    finding: int


@dataclass
class Offer(Entry):
    """A change to the decision, or a fact for the team, until a person answers it."""

    kind: OfferKind
    text: str
    detail: str = ""
    finding: int | None = None
    # For a score.
    option: int = 0
    criterion: int = 0
    value: int = 0
    accepted_by: str = ""
