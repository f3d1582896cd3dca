"""All that an ADR is written from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from branchwise.formats.adrs.entries import RelatedRecord
from decisions.domain.adr.titles import default_title
from decisions.domain.snapshot import GateVerdict, SectionKind, Snapshot
from decisions.domain.triggers import TriggerTerms


@dataclass(frozen=True)
class Signature:
    signer: str
    did: str
    proposal: int
    on: date
    comment: str
    # Signed in, or by link.
    how: str
    checkpoint: str


@dataclass(frozen=True)
class Adr:
    snapshot: Snapshot
    status: str
    date: date
    number: int | None = None
    digest: str = ""
    signatures: Sequence[Signature] = ()
    # Each with the name of its checkpoint.
    gates: Sequence[tuple[str, GateVerdict]] = ()
    # The gates that stopped an earlier proposal, each with that proposal's number.
    vetoes: Sequence[tuple[int, GateVerdict]] = ()
    # By its number, the option of each earlier proposal that was for another one.
    other_choices: Mapping[int, str] = field(default_factory=dict)
    # The triggers of those proposals, each with the number of the last one that had it.
    carried_over: Mapping[TriggerTerms, int] = field(default_factory=dict)
    conditions: Sequence[str] = ()
    # Of a quick proposal: who was asked, and what came of that. It has no other parts.
    consent: str = ""
    # What has come since it was recorded.
    tags: Sequence[str] = ()
    supersedes: Sequence[RelatedRecord] = ()
    successor: RelatedRecord | None = None
    addenda: str = ""
    # The title and text that the log holds. A new release must not reword them.
    recorded_title: str = ""
    recorded: str = ""
    # They may have been changed in the log, since code moves.
    recorded_paths: Sequence[str] | None = None

    @property
    def title(self) -> str:
        """It states the decision, once there is an option to state."""
        brief, chosen = self.snapshot.graph.brief, self.snapshot.chosen
        if self.recorded_title:
            return self.recorded_title
        if chosen is None or not self.snapshot.states_title:
            return brief.title or brief.question
        return " ".join(self.snapshot.passage(SectionKind.TITLE).split()) or default_title(
            brief, chosen.node.name
        )

    @property
    def governs(self) -> tuple[str, ...]:
        if self.recorded_paths is not None:
            return tuple(self.recorded_paths)
        return tuple(self.snapshot.passage(SectionKind.GOVERNS).splitlines())

    @property
    def deciders(self) -> tuple[str, ...]:
        names = [self.snapshot.decider, *(m.conclusion.by for m in self.snapshot.meetings[-1:])]
        return tuple(filter(None, names[: 1 + self.has_ended]))

    @property
    def has_ended(self) -> bool:
        return self.status in ("rejected", "postponed")
