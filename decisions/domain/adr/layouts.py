"""Writes an ADR in Branchwise's own layout, or in the sections of MADR 4."""

from collections.abc import Iterator
from enum import StrEnum

import yaml

from branchwise.formats.adrs import writer
from branchwise.formats.adrs.entries import RecordPage, RecordStatus
from branchwise.formats.markdown import bullets, joined, paragraphs, section, text
from decisions.domain import diagrams
from decisions.domain.adr import details, options, summary
from decisions.domain.adr.contents import Adr
from decisions.domain.ranking import MustHaveResult, RankedOption, figure
from decisions.domain.snapshot import SectionKind, Snapshot

# Writes an ADR in Markdown. Every number in it is computed from the snapshot.


class AdrLayout(StrEnum):
    FULL = "full"
    SHORT = "short"
    NYGARD = "nygard"
    MADR = "madr"

    @property
    def label(self) -> str:
        return LABELS[self]


LABELS = {
    AdrLayout.FULL: "One page, then detail",
    AdrLayout.SHORT: "One page",
    AdrLayout.NYGARD: "Nygard",
    AdrLayout.MADR: "MADR 4",
}


def write(adr: Adr, layout: AdrLayout = AdrLayout.FULL, *, picture: str = "") -> str:
    """`picture` is the path of the tree's drawing. Where none travels with it, Mermaid serves."""
    return joined([opening(adr, layout), rest(adr, layout), _tree(adr, picture, layout)]) + "\n"


def opening(adr: Adr, layout: AdrLayout) -> str:
    if layout == AdrLayout.MADR:
        return joined([madr_head(adr), *madr_sections(adr), adr.addenda])
    written = _nygard(adr) if layout == AdrLayout.NYGARD else first_page(adr)
    page = RecordPage(
        adr.number,
        adr.title,
        # Other tools know no word for it.
        RecordStatus.DRAFT if adr.status == "postponed" else RecordStatus(adr.status),
        adr.date,
        joined([written, adr.addenda]),
        deciders=adr.deciders,
        tags=tuple(adr.tags),
        successor=adr.successor,
        supersedes=tuple(adr.supersedes),
    )
    return writer.markdown(page).rstrip()


def rest(adr: Adr, layout: AdrLayout = AdrLayout.FULL) -> str:
    return joined(details.sections(adr)) if layout == AdrLayout.FULL else ""


def first_page(adr: Adr) -> str:
    sections = [
        section("Context", *summary.context(adr)),
        section("Decision", *summary.decision(adr)),
        section("Consequences", *summary.consequences(adr.snapshot)),
        section("Revisit triggers", summary.triggers(adr.snapshot)),
        section("Sign-off", *summary.sign_off(adr)),
    ]
    return joined(sections)


def pictured(path: str) -> str:
    return section("Tree", f"![The options that were explored]({path})")


def _nygard(adr: Adr) -> str:
    snapshot = adr.snapshot
    context = joined([*summary.context(adr), *details.background(snapshot)])
    after = [*summary.consequences(snapshot), summary.triggers(snapshot)]
    sections = [
        section("Context", context or text(adr.title)),
        section("Decision", *summary.decision(adr), *summary.sign_off(adr)),
        section("Consequences", *after),
    ]
    return joined(sections)


def _tree(adr: Adr, picture: str, layout: AdrLayout) -> str:
    snapshot = adr.snapshot
    if layout != AdrLayout.FULL or not snapshot.graph.options:
        return ""
    if picture:
        return pictured(picture)
    drawing = diagrams.to_mermaid(snapshot.ranking, choice=snapshot.choice)
    return section("Tree", f"```mermaid\n{drawing}\n```")


# An ADR in the sections of MADR 4.


def madr_head(adr: Adr) -> str:
    status = f"superseded by ADR-{adr.successor.number:04}" if adr.successor else adr.status
    facts = {
        "status": status,
        "date": adr.date,
        "decision-makers": list(adr.deciders),
        "consulted": list(dict.fromkeys(each.signer for each in adr.signatures)),
    }
    given = {name: value for name, value in facts.items() if value}
    front = yaml.safe_dump(given, allow_unicode=True, sort_keys=False)
    return f"---\n{front}---\n\n# {text(adr.title)}"


def madr_sections(adr: Adr) -> list[str]:
    snapshot = adr.snapshot
    drivers = (f"{text(c.name)} ({figure(share * 100)}%)" for c, share in snapshot.ranking.shares)
    context = [*summary.context(adr), *details.background(snapshot)]
    more = [*options.comparison(snapshot), *summary.sign_off(adr)]
    return [
        section("Context and Problem Statement", *(context if any(context) else [text(adr.title)])),
        section("Decision Drivers", bullets(drivers)),
        section("Considered Options", bullets(text(e.node.name) for e in snapshot.shortlist)),
        section("Decision Outcome", *_outcome(adr)),
        section("Pros and Cons of the Options", *map(_weighed, snapshot.shortlist)),
        section("More Information", *more, summary.passage(snapshot, SectionKind.REFERENCES)),
    ]


def _outcome(adr: Adr) -> Iterator[str]:
    snapshot, chosen = adr.snapshot, adr.snapshot.chosen
    if chosen is None:
        yield from summary.decision(adr)
        return
    yield f'Chosen option: "{text(chosen.node.name)}", because {_because(snapshot, chosen)}.'
    yield from summary.rationale(snapshot, chosen)
    yield section("Consequences", *summary.consequences(snapshot), level=3)
    notes = summary.passage(snapshot, SectionKind.IMPLEMENTATION)
    yield section("Confirmation", notes, summary.triggers(snapshot), level=3)


def _because(snapshot: Snapshot, chosen: RankedOption) -> str:
    is_first = chosen is snapshot.ranking.leader
    return "it has the highest total" if is_first else "of the reasons below"


def _weighed(ranked_option: RankedOption) -> str:
    good, bad = summary.merits(ranked_option)
    points = [
        *(f"Good, because of {options.judged(cell)}" for cell in good),
        *(f"Bad, because of {options.judged(cell)}" for cell in bad),
        *(
            f"Bad, because {_failure(each)} “{text(each.statement)}”"
            for each in ranked_option.failures
        ),
    ]
    description = paragraphs(ranked_option.node.description)
    return section(text(ranked_option.node.name), description, bullets(points), level=3)


def _failure(must_have_result: MustHaveResult) -> str:
    return "people dispute that it meets" if must_have_result.awaits_ruling else "it fails"
