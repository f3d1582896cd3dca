"""An ADR in the sections of MADR 4."""

from collections.abc import Iterator

import yaml

from decisions.approval.snapshot import Snapshot
from decisions.matrix.ranking import Hurdle, Standing, figure
from decisions.prose.parts import Part
from decisions.records import detail, options, summary
from decisions.records.contents import Adr
from formats.markdown import bullets, paragraphs, section, text


def head(adr: Adr) -> str:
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


def sections(adr: Adr) -> list[str]:
    snapshot = adr.snapshot
    drivers = (f"{text(c.name)} ({figure(share * 100)}%)" for c, share in snapshot.ranking.shares)
    context = [*summary.context(adr), *detail.background(snapshot)]
    more = [*options.comparison(snapshot), *summary.sign_off(adr)]
    return [
        section("Context and Problem Statement", *(context if any(context) else [text(adr.title)])),
        section("Decision Drivers", bullets(drivers)),
        section("Considered Options", bullets(text(e.node.name) for e in snapshot.shortlist)),
        section("Decision Outcome", *_outcome(adr)),
        section("Pros and Cons of the Options", *map(_weighed, snapshot.shortlist)),
        section("More Information", *more, summary.passage(snapshot, Part.REFERENCES)),
    ]


def _outcome(adr: Adr) -> Iterator[str]:
    snapshot, chosen = adr.snapshot, adr.snapshot.chosen
    if chosen is None:
        yield from summary.decision(adr)
        return
    yield f'Chosen option: "{text(chosen.node.name)}", because {_because(snapshot, chosen)}.'
    yield from summary.rationale(snapshot, chosen)
    yield section("Consequences", *summary.consequences(snapshot), level=3)
    notes = summary.passage(snapshot, Part.IMPLEMENTATION)
    yield section("Confirmation", notes, summary.triggers(snapshot), level=3)


def _because(snapshot: Snapshot, chosen: Standing) -> str:
    is_first = chosen is snapshot.ranking.leader
    return "it has the highest total" if is_first else "of the reasons below"


def _weighed(standing: Standing) -> str:
    good, bad = summary.merits(standing)
    points = [
        *(f"Good, because of {options.judged(cell)}" for cell in good),
        *(f"Bad, because of {options.judged(cell)}" for cell in bad),
        *(f"Bad, because {_failure(each)} “{text(each.statement)}”" for each in standing.failures),
    ]
    description = paragraphs(standing.node.description)
    return section(text(standing.node.name), description, bullets(points), level=3)


def _failure(hurdle: Hurdle) -> str:
    return "people dispute that it meets" if hurdle.awaits_ruling else "it fails"
