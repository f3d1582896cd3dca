"""The forms of an ADR. Each arranges the same parts, so that they cannot disagree."""

import re
from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

import yaml

from branchwise.formats.adrs import governed, writer
from branchwise.formats.adrs.entries import RecordPage, RecordStatus
from branchwise.formats.markdown import bullets, joined, run_on, section, text
from decisions.domain import diagrams, reasons
from decisions.domain.adr import details, document, options, summary, template
from decisions.domain.adr.contents import Adr
from decisions.domain.option_details import Reason
from decisions.domain.snapshot import Snapshot

# The first release recorded the detail too. It began with one of these.
RECORDED_DETAIL = re.compile(
    r"\n\n(?=(?:## Background\n(?:(?!\n## ).)*\n)?## Criteria\n\n\| Criterion \| Weight \|)",
    re.DOTALL,
)
# Words that have a capital only because they begin a sentence.
OPENERS = re.compile(r"(?:An?|Its?|The|They|There|We|Our|No|Nobody|People|Each|Every|One) ")


class AdrLayout(StrEnum):
    SHORT = "short"
    FULL = "full"
    NYGARD = "nygard"
    MADR = "madr"
    ADRKIT = "adrkit"

    @property
    def label(self) -> str:
        return LABELS[self]

    @property
    def has_tree(self) -> bool:
        return self in (AdrLayout.SHORT, AdrLayout.FULL)


LABELS = {
    AdrLayout.SHORT: "Standard",
    AdrLayout.FULL: "Full, with scores and votes",
    AdrLayout.NYGARD: "Nygard",
    AdrLayout.MADR: "MADR 4",
    AdrLayout.ADRKIT: "adrkit",
}
DEFAULT = AdrLayout.SHORT


def write(adr: Adr, layout: AdrLayout = DEFAULT, *, picture: str = "") -> str:
    """`picture` is the path of the tree's drawing. Where none travels with it, Mermaid serves."""
    return joined([opening(adr, layout), rest(adr, layout), _tree(adr, picture, layout)]) + "\n"


def opening(adr: Adr, layout: AdrLayout = DEFAULT) -> str:
    if layout == AdrLayout.MADR:
        return joined([_front_matter(adr), f"# {text(adr.title)}", _madr(adr), adr.addenda])
    if layout == AdrLayout.NYGARD:
        written = template.fill(document.shipped_template("nygard"), document.texts(adr))
    else:
        written = RECORDED_DETAIL.split(document.body(adr), maxsplit=1)[0]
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
        governs=adr.governs,
    )
    if layout == AdrLayout.ADRKIT:
        settings = writer.adrkit_front_matter(page, fingerprint=adr.digest)
        return joined([settings, writer.markdown(replace(page, governs=())).rstrip()])
    return writer.markdown(page).rstrip()


def rest(adr: Adr, layout: AdrLayout = AdrLayout.FULL) -> str:
    if layout != AdrLayout.FULL:
        return ""
    recorded = RECORDED_DETAIL.split(adr.recorded, maxsplit=1)[1:]
    return joined(recorded or details.sections(adr))


def pictured(path: str) -> str:
    return section("Tree", f"![The options that were explored]({path})")


def _tree(adr: Adr, picture: str, layout: AdrLayout) -> str:
    snapshot = adr.snapshot
    if adr.consent or not (layout.has_tree and snapshot.graph.options):
        return ""
    if picture:
        return pictured(picture)
    drawing = diagrams.to_mermaid(snapshot.ranking, choice=snapshot.choice)
    return section("Tree", f"```mermaid\n{drawing}\n```")


# The MADR 4 layout.


def _front_matter(adr: Adr) -> str:
    status = f"superseded by ADR-{adr.successor.number:04}" if adr.successor else adr.status
    facts = {
        "status": status,
        "date": adr.date,
        "decision-makers": list(adr.deciders),
        "consulted": list(dict.fromkeys(each.signer for each in adr.signatures)),
        "tags": list(adr.tags),
        "affects": governed.affects(adr.governs),
    }
    given = {name: value for name, value in facts.items() if value}
    return f"---\n{yaml.safe_dump(given, allow_unicode=True, sort_keys=False)}---"


def _madr(adr: Adr) -> str:
    snapshot, chosen, written = adr.snapshot, adr.snapshot.chosen, document.texts(adr)
    if adr.consent:
        return template.fill(document.shipped_template("madr"), written)
    considered = [chosen, *summary.rivals(snapshot)] if chosen else snapshot.shortlist
    written |= {
        "considered": bullets(text(each.node.name) for each in considered),
        "pros_and_cons": joined(_pros_and_cons(snapshot)),
        "supersedes": joined(f"Supersedes {writer.link(each)}" for each in adr.supersedes),
        "requirements": written["requirements"]
        or bullets(text(each.name) for each in snapshot.graph.criteria),
    }
    if chosen and snapshot.decider:
        because = ", because of the reasons below" * bool(written["why"])
        outcome = f'Chosen option: "{text(chosen.node.name)}"{because}.'
        written["decision"] = joined([outcome, options.description(chosen.node, snapshot)])
    return template.fill(document.shipped_template("madr"), written)


def _pros_and_cons(snapshot: Snapshot) -> Iterator[str]:
    """Those of the chosen option are in the outcome."""
    chosen = snapshot.chosen
    for each in summary.rivals(snapshot) if chosen else snapshot.shortlist:
        good, bad = summary.points(each, chosen)
        grounds = reasons.grounds_for_why_not(each, chosen) if chosen else []
        points = [*(_point("Good", e) for e in good), *(_point("Bad", e) for e in grounds + bad)]
        lack = summary.why_not_sentence(each, chosen) if chosen and not grounds else ""
        description = options.description(each.node, snapshot, level=4)
        yield section(text(each.node.name), description, bullets(points), lack, level=3)


def _point(verdict: str, reason: Reason) -> str:
    words = summary.said(reason)
    if OPENERS.match(words):
        return run_on([f"{verdict}, because", words[0].lower() + words[1:]])
    return run_on([f"{verdict}.", words])
