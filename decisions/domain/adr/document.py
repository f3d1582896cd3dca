"""The ADR as a list of parts. The Document tab and every file are made from it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from branchwise.formats import markdown
from branchwise.formats.markdown import bullets, joined, section, text
from decisions.domain.adr import options, quick, summary, template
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
# With the other headings that a record may have for the same parts.
KEYS = {heading: key for key, heading in HEADINGS.items()} | {
    "For and against": "options",
    "Revisit triggers": "revisit",
    "Sign-off": "signed",
}


@dataclass(frozen=True)
class Part:
    key: str
    heading: str
    # Empty where there is nothing to say yet.
    markdown: str


def parts(adr: Adr) -> list[Part]:
    """Every key is there. A record keeps the text that it has, however it would be worded today."""
    written = texts(adr)
    if adr.recorded and adr.recorded != _filled(adr, written):
        return _with_every_key(adr.recorded)
    return [Part(key, heading, written[key]) for key, heading in HEADINGS.items()]


def parts_to_edit(adr: Adr) -> list[Part]:
    """Every part, with the fixed words of the team's own template among them."""
    fixed: defaultdict[str, list[Part]] = defaultdict(list)
    for place, (after, heading, words) in enumerate(template.fixed_texts(adr.snapshot.template)):
        fixed[after].append(Part(f"fixed_{place}", heading, words))
    return [*fixed[""], *(each for part in parts(adr) for each in (part, *fixed[part.key]))]


def parts_as_filed(adr: Adr) -> list[Part]:
    """Under the headings of the team's own template, if it has one, and with that one's words."""
    return _with_every_key(body(adr)) if adr.snapshot.template else parts(adr)


def _with_every_key(written: str) -> list[Part]:
    kept = list(_split(written))
    held = {each.key for each in kept}
    return [*kept, *(Part(key, name, "") for key, name in HEADINGS.items() if key not in held)]


def body(adr: Adr) -> str:
    """The default form below its title and status. It is what the log records."""
    return adr.recorded or _filled(adr, texts(adr))


def texts(adr: Adr) -> dict[str, str]:
    snapshot = adr.snapshot
    if adr.consent:
        return dict.fromkeys(HEADINGS, "") | quick.texts(adr)
    return {
        "question": text(snapshot.graph.brief.question),
        "context": joined(summary.context(snapshot)),
        "requirements": summary.requirements(snapshot),
        "decision": joined(summary.decision(adr)),
        "why": joined(summary.why(snapshot)),
        "why_not": summary.why_not(snapshot, summary.rivals(snapshot)),
        "options": summary.weighed(snapshot),
        "comparison": joined(options.comparison(snapshot)),
        "consequences": joined(summary.consequences(snapshot)),
        "dissent": summary.dissent(snapshot),
        "signed": joined(summary.sign_off(adr)),
        "revisit": summary.triggers(adr),
        "evidence": bullets(options.evidence(snapshot)),
        "implementation": summary.passage(snapshot, SectionKind.IMPLEMENTATION),
        "references": summary.passage(snapshot, SectionKind.REFERENCES),
        "provenance": " ".join(filter(None, summary.provenance(snapshot))),
    }


@cache
def shipped_template(name: str = "default") -> str:
    return (Path(__file__).with_name("templates") / f"{name}.md").read_text(encoding="utf-8")


def _filled(adr: Adr, written: dict[str, str]) -> str:
    """No template can leave out what a model did."""
    chosen = adr.snapshot.template or shipped_template()
    origin = "" if "provenance" in template.used(chosen) else written["provenance"]
    return joined([template.fill(chosen, written), section(HEADINGS["provenance"], origin)])


def _split(recorded: str) -> Iterator[Part]:
    sections: list[tuple[str, list[str]]] = [("", [])]
    for block in markdown.blocks(recorded):
        if block.level == 2:
            sections.append((markdown.plain(block.source), []))
        else:
            sections[-1][1].append(block.source)
    free = dict(KEYS)
    for place, (heading, blocks) in enumerate(sections):
        if blocks:
            yield Part(free.pop(heading, f"section_{place}"), heading, joined(blocks))
