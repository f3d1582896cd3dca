"""What is known about nodes besides their scores. Proposals store it, as they do the graph."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from enum import StrEnum

from branchwise.formats import markdown

CATALOGUE = "the catalogue"
# How the search begins its note on an option that it parks.
TOO_WEAK = "Its total of"


@dataclass(frozen=True)
class Risk:
    risk: str
    mitigation: str = ""


@dataclass(frozen=True)
class Profile:
    """An option's long fields."""

    characteristics: tuple[str, ...] = ()
    implementation_notes: str = ""
    strengths: tuple[str, ...] = ()
    weaknesses: tuple[str, ...] = ()
    risks: tuple[Risk, ...] = ()
    author: str = ""
    is_estimate: bool = False
    # The version of the option that it describes.
    version: int = 1

    @property
    def is_from_catalogue(self) -> bool:
        return self.is_estimate and self.author == CATALOGUE


@dataclass(frozen=True)
class Outlook:
    look_ahead: str = ""
    # In per cent.
    success_rate: int | None = None
    is_estimate: bool = False
    version: int = 1


class Lookup(StrEnum):
    """What came of looking for a quotation in the connected repository's file that it cites."""

    NONE = ""
    PENDING = "pending"
    FOUND = "found"
    NOT_FOUND = "not_found"
    # The repository could not be read.
    FAILED = "failed"


LOOKUPS = {
    Lookup.PENDING: "not checked yet",
    Lookup.FOUND: "found in the file",
    Lookup.NOT_FOUND: "not found in the file",
    Lookup.FAILED: "the repository could not be read",
}


@dataclass(frozen=True)
class Evidence:
    """What a cell's score rests on."""

    id: int
    criterion_id: int
    text: str
    source: str = ""
    url: str = ""
    # Where in the source it stands, and when that was read.
    place: str = ""
    by: str = ""
    # Code found `text` in a stored copy of the source.
    is_verified: bool = False
    # It came in a tree's file, which can claim any author and any verification.
    is_imported: bool = False
    is_by_agent: bool = False
    lookup: Lookup = Lookup.NONE

    @property
    def outcome(self) -> str:
        return LOOKUPS.get(self.lookup, "")

    @property
    def origin(self) -> str:
        if self.is_imported:
            claim = " that calls it verified" if self.is_verified else ", unverified"
            return f"from {self.by or 'someone'}, in an imported file{claim}"
        if self.lookup:
            return f"quoted by {self.by}, {self.outcome}"
        return "a verified quotation" if self.is_verified else f"from {self.by}, unverified"

    @property
    def cited(self) -> str:
        said = f"“{self.text}”" if self.is_verified else self.text
        where = filter(None, [self.source, self.place, self.url, self.origin])
        return f"{said} ({'; '.join(where)})"


@dataclass(frozen=True)
class Reason:
    """What speaks for or against an option."""

    # 0 where nobody wrote it as a reason: it is drawn from a must-have, a cell or the details.
    id: int
    is_for: bool
    text: str
    by: str = ""
    # An `Origin`, or empty where nobody has given a reason.
    origin: str = "person"

    @property
    def plain_text(self) -> str:
        """Only what was written as a reason is Markdown."""
        return markdown.plain(self.text) if self.id else self.text

    @property
    def is_from_model(self) -> bool:
        return self.origin == "model"

    @property
    def is_estimate(self) -> bool:
        return self.origin in ("model", "agent")


class FactAnswer(StrEnum):
    NONE = ""
    YES = "yes"
    PARTLY = "partly"
    NO = "no"


@dataclass(frozen=True)
class CellFact:
    """What a cell leads with."""

    criterion_id: int
    # All that was typed. The answer, or the amount and its unit, were read from its start.
    text: str
    answer: FactAnswer = FactAnswer.NONE
    amount: Decimal | None = None
    unit: str = ""
    by: str = ""
    is_by_agent: bool = False

    def __str__(self) -> str:
        return self.text


class Mark(StrEnum):
    """What an annotation says. Each comment gives the meaning of its fields."""

    # The model was asked for options under `node`, by a search that wanted `value` of them.
    EXPANSION = "expansion"
    # The search left `node` and returned to `other`, because of `text`.
    BACKTRACK = "backtrack"
    # `node` was proposed again under `other`, named `label` and described as `text`.
    DUPLICATE = "duplicate"
    # A proposal under `node` was no answer. `label` is its name, and `text` says why.
    DROPPED = "dropped"
    # `node` and `other` have a synergy of the type `label` and the strength `value`.
    SYNERGY = "synergy"
    # In the comparison `label`, `node` was ranked with `value` of the points there were.
    VOTE = "vote"
    # The same, among the winners of several runs.
    RUN_OFF = "run-off"
    # `label` is pass or fail, `value` the model's confidence, and `other` a failure's critique.
    VERIFICATION = "verification"
    # A small model gave odds of `value` that an engineer would call `node` sensible.
    IMPRESSION = "impression"
    # Any other `text` about `node`, under the heading `label`.
    REMARK = "remark"


@dataclass(frozen=True)
class Annotation:
    """It stands outside the graph's lineage."""

    kind: Mark
    node: int
    other: int | None = None
    label: str = ""
    value: Decimal | None = None
    text: str = ""
    author: str = ""
    search: int = 0
    trial: int = 0
    # One of its nodes has been edited since.
    is_stale: bool = False
    at: datetime | None = field(default=None, compare=False)
