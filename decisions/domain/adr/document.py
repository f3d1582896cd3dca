"""The ADR as a list of parts. The Document tab and every file are made from it."""

from dataclasses import dataclass

from branchwise.formats.markdown import bullets, contained, joined, text
from decisions.domain import reasons
from decisions.domain.adr import options, summary
from decisions.domain.adr.contents import Adr
from decisions.domain.snapshot import SectionKind

HEADINGS = {
    "question": "Question",
    "context": "Context",
    "requirements": "Requirements",
    "decision": "Decision",
    "why": "Why",
    "why_not": "Why not the others",
    "options": "Options",
    "comparison": "Comparison",
    "consequences": "Consequences",
    "dissent": "Dissent",
    "signed": "Who signed",
    "revisit": "When to revisit",
    "evidence": "Evidence",
    "implementation": "Implementation notes",
    "references": "References",
    "provenance": "Where this comes from",
}


@dataclass(frozen=True)
class Part:
    key: str
    heading: str
    # Empty where there is nothing to say yet.
    markdown: str


def parts(adr: Adr) -> list[Part]:
    snapshot, brief, chosen = adr.snapshot, adr.snapshot.graph.brief, adr.snapshot.chosen
    rivals = [each for each in snapshot.shortlist if chosen and each is not chosen]
    written = {
        "question": text(brief.question),
        "context": contained(brief.context),
        "requirements": bullets(map(text, brief.requirements)),
        "decision": joined(summary.decision(adr)),
        "why": summary.passage(snapshot, SectionKind.DECISION),
        "why_not": bullets(
            f"**{text(e.node.name)}.** {text(reasons.why_not(e, chosen).text)}" for e in rivals
        ),
        "comparison": joined(options.comparison(snapshot)),
        "consequences": joined(summary.consequences(snapshot)),
        "signed": joined(summary.sign_off(adr)),
        "revisit": summary.triggers(snapshot),
        "evidence": bullets(options.evidence(snapshot)),
        "implementation": summary.passage(snapshot, SectionKind.IMPLEMENTATION),
        "references": summary.passage(snapshot, SectionKind.REFERENCES),
    }
    return [Part(key, heading, written.get(key, "")) for key, heading in HEADINGS.items()]
