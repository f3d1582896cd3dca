"""What agents have said that no person has confirmed, and how an ADR tells of it."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from decisions.domain.cells import Cell
from decisions.domain.formatting import figure
from decisions.domain.graph import Check, Node, NodeKind, Origin, Score
from decisions.domain.option_details import Lookup
from decisions.domain.ranking import RankedOption, Ranking
from decisions.domain.reasons import listed
from decisions.domain.snapshot import SectionText, Snapshot


class ClaimKind(StrEnum):
    WORDING = "wording"
    PARKING = "parking"
    WHY_NOT = "why-not"
    REASON = "reason"
    CHECK = "check"
    SCORE = "score"
    FACT = "fact"
    EVIDENCE = "evidence"


@dataclass(frozen=True)
class AgentClaim:
    kind: ClaimKind
    # The id of the reason, must-have, criterion or evidence, or else the node's number.
    subject: int
    label: str
    text: str
    by: str
    said: Score | Check | None = None

    @property
    def key(self) -> str:
        """It changes with the words, so that nobody confirms what they have not read."""
        return f"{self.kind}-{self.subject}-{digest([self.label, self.text])}"


def digest(parts: Iterable[object]) -> int:
    return zlib.crc32(ascii(list(parts)).encode())


def claims(ranking: Ranking, number: int) -> list[AgentClaim]:
    """About one node. Not what a person has overridden, or what a blind vote hides."""
    node, option = ranking.graph.nodes[number], ranking.by_number.get(number)
    found = list(_of_node(node, hides_scores=ranking.graph.hides_scores))
    if option:
        found += _of_must_haves(option)
        found += (claim for cell in option.cells for claim in _of_cell(cell))
    return found


def _of_node(node: Node, *, hides_scores: bool) -> Iterator[AgentClaim]:
    if node.agent:
        label = "The critique" if node.kind == NodeKind.CRITIQUE else "The option"
        yield AgentClaim(
            ClaimKind.WORDING, node.number, label, f"{node.name}. {node.description}", node.agent
        )
    if node.parked_by and not hides_scores:
        yield AgentClaim(
            ClaimKind.PARKING, node.number, "Parked", node.parked_reason, node.parked_by
        )
    if node.why_not_by and not hides_scores:
        yield AgentClaim(ClaimKind.WHY_NOT, node.number, "Why not", node.why_not, node.why_not_by)
    for each in (each for each in node.reasons if each.origin == Origin.AGENT):
        yield AgentClaim(
            ClaimKind.REASON, each.id, "For" if each.is_for else "Against", each.text, each.by
        )


def _of_must_haves(option: RankedOption) -> Iterator[AgentClaim]:
    for result in (each for each in option.must_have_results if each.origin == Origin.AGENT):
        for said in [each for each in result.checks if each.origin == Origin.AGENT][-1:]:
            text = f"{said.result.capitalize()}. {said.reason}"
            yield AgentClaim(
                ClaimKind.CHECK, said.must_have_id, result.statement, text, said.by, said
            )


def _of_cell(cell: Cell) -> Iterator[AgentClaim]:
    name, subject = cell.criterion.name, cell.criterion.id
    if cell.fact and cell.fact.is_by_agent:
        yield AgentClaim(ClaimKind.FACT, subject, name, cell.fact.text, cell.fact.by)
    if cell.origin == Origin.AGENT and not cell.is_from_fact:
        # Of several agents' scores, the middle one.
        said = sorted(cell.counted, key=lambda each: each.value)[(len(cell.counted) - 1) // 2]
        text = f"Scores {figure(said.value)}. {said.reason}"
        yield AgentClaim(ClaimKind.SCORE, subject, name, text, said.by, said)
    for each in cell.evidence:
        # An imported file can claim any verification, which confirming would make ours.
        is_hearsay = each.is_imported and each.is_verified
        if each.is_by_agent and each.lookup in (Lookup.NONE, Lookup.FOUND) and not is_hearsay:
            yield AgentClaim(ClaimKind.EVIDENCE, each.id, f"Evidence on {name}", each.text, each.by)


def written(passages: Sequence[SectionText]) -> str:
    """A sentence on which parts agents wrote, or nothing."""
    theirs = [each for each in passages if each.agent]
    parts = listed([each.part.label.lower() for each in theirs])
    return parts and f"{_names(each.agent for each in theirs)} wrote: {parts}."


def provenance(snapshot: Snapshot) -> Iterator[str]:
    """In plain text."""
    compared = snapshot.shortlist
    every = [claim for each in compared for claim in claims(snapshot.ranking, each.node.number)]
    nouns = {
        ClaimKind.WORDING: "option",
        ClaimKind.SCORE: "score",
        ClaimKind.FACT: "fact",
        ClaimKind.CHECK: "must-have answer",
        ClaimKind.REASON: "reason",
    }
    told = [each for each in every if each.kind in nouns]
    counts = ((sum(each.kind == kind for each in told), noun) for kind, noun in nouns.items())
    if gave := listed([f"{count} {noun}{'s' * (count > 1)}" for count, noun in counts if count]):
        yield f"{_names(each.by for each in told)} gave {gave} that no person has confirmed."
    if said := written(snapshot.passages):
        yield said


def _names(names: Iterable[str]) -> str:
    return listed(list(dict.fromkeys(names)))
