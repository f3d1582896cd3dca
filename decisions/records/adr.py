"""Writes an ADR in Markdown. Every number in it is computed from the snapshot."""

from enum import StrEnum

from decisions.graph import mermaid
from decisions.records import detail, madr, summary
from decisions.records.contents import Adr
from formats.adrs import writing
from formats.adrs.entries import Page, Status
from formats.markdown import joined, section, text


class Layout(StrEnum):
    FULL = "full"
    SHORT = "short"
    NYGARD = "nygard"
    MADR = "madr"

    @property
    def label(self) -> str:
        return LABELS[self]


LABELS = {
    Layout.FULL: "One page, then detail",
    Layout.SHORT: "One page",
    Layout.NYGARD: "Nygard",
    Layout.MADR: "MADR 4",
}


def write(adr: Adr, layout: Layout = Layout.FULL, *, picture: str = "") -> str:
    """`picture` is the path of the tree's drawing. Where none travels with it, Mermaid serves."""
    return joined([opening(adr, layout), rest(adr, layout), _tree(adr, picture, layout)]) + "\n"


def opening(adr: Adr, layout: Layout) -> str:
    if layout == Layout.MADR:
        return joined([madr.head(adr), *madr.sections(adr), adr.addenda])
    written = _nygard(adr) if layout == Layout.NYGARD else first_page(adr)
    page = Page(
        adr.number,
        adr.title,
        # Other tools know no word for it.
        Status.DRAFT if adr.status == "postponed" else Status(adr.status),
        adr.date,
        joined([written, adr.addenda]),
        deciders=adr.deciders,
        tags=tuple(adr.tags),
        successor=adr.successor,
        supersedes=tuple(adr.supersedes),
    )
    return writing.markdown(page).rstrip()


def rest(adr: Adr, layout: Layout = Layout.FULL) -> str:
    return joined(detail.sections(adr)) if layout == Layout.FULL else ""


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
    context = joined([*summary.context(adr), *detail.background(snapshot)])
    after = [*summary.consequences(snapshot), summary.triggers(snapshot)]
    sections = [
        section("Context", context or text(adr.title)),
        section("Decision", *summary.decision(adr), *summary.sign_off(adr)),
        section("Consequences", *after),
    ]
    return joined(sections)


def _tree(adr: Adr, picture: str, layout: Layout) -> str:
    snapshot = adr.snapshot
    if layout != Layout.FULL or not snapshot.graph.options:
        return ""
    if picture:
        return pictured(picture)
    drawing = mermaid.source(snapshot.ranking, choice=snapshot.choice)
    return section("Tree", f"```mermaid\n{drawing}\n```")
