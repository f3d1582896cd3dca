"""What the full form adds to an ADR, for the reader who wants to check it."""

from collections.abc import Iterator

from branchwise.formats.markdown import bullets, section, table, text
from decisions.domain import synthesis
from decisions.domain.adr import minutes, options, summary
from decisions.domain.adr.contents import Adr
from decisions.domain.checklist import MINIMUMS, Checklist
from decisions.domain.formatting import figure
from decisions.domain.ranking import RankedOption
from decisions.domain.sensitivity import Sensitivity
from decisions.domain.snapshot import Snapshot


def sections(adr: Adr) -> list[str]:
    if adr.consent:
        return [section("Approval", *_approval(adr))]
    snapshot, chosen = adr.snapshot, adr.snapshot.chosen
    names = {node.number: node.name for node in snapshot.graph.nodes}
    reviews = (block for e in snapshot.meetings for block in minutes.summary(e, snapshot.choice))
    described = (options.described(each, snapshot) for each in snapshot.shortlist)
    told = {each.node.number for each in [*snapshot.shortlist, *summary.rivals(snapshot)]}
    others = (each for each in snapshot.ranking.others if each.node.number not in told)
    concerns = (each for each in snapshot.concerns if chosen and not each.bears_on(snapshot.choice))
    return [
        section("Weights", _criteria(snapshot)),
        section("Scores", *options.scores(snapshot)),
        section("Sensitivity", bullets(map(text, _sensitivity(snapshot)))),
        section("Considered options", *described),
        section("Also explored", summary.why_not(snapshot, others)),
        section("Review", *reviews),
        section("Vote", *minutes.counts(snapshot.tallies[::-1])),
        section("Other concerns", bullets(minutes.concerns(concerns, names))),
        section("Approval", *_approval(adr)),
        section("Checklist", *_checklist(snapshot)),
    ]


def _criteria(snapshot: Snapshot) -> str:
    if not snapshot.graph.brief.uses_totals:
        return ""
    rows = []
    for each, share in snapshot.ranking.shares:
        minimum = f"At least {figure(each.minimum)} is required." if each.minimum else ""
        source = f"From: {each.source}" if each.source else ""
        asks = text(f"{each.description} {minimum} {source}")
        rows.append([text(each.name), f"{figure(share * 100)}%", asks])
    return table(["Criterion", "Weight", "What it asks"], rows)


def _sensitivity(snapshot: Snapshot) -> Iterator[str]:
    ranking, chosen = snapshot.ranking, snapshot.chosen
    if chosen is None or not chosen.is_scored:
        return
    findings = Sensitivity(ranking)
    yield _rank(snapshot, chosen)
    if ranking.leader and sum(each.total is not None for each in ranking.contenders) > 1:
        yield findings.on_flips
        yield f"With weights and scores drawn at random near these: {findings.on_odds}"
    if chosen.spread:
        yield synthesis.synthesise(ranking, chosen).confidence


def _rank(snapshot: Snapshot, chosen: RankedOption) -> str:
    said = f"“{chosen.node.name}” totals {chosen.shown_total} out of 100"
    if runner_up := snapshot.runner_up:
        finalists = [each for each in snapshot.shortlist if each.can_win]
        rank = 1 + sum(each.low > chosen.low for each in finalists)
        said += f", against {runner_up.shown_total} for “{runner_up.node.name}”"
        said += f", and ranks {rank} of {len(finalists)}"
    return f"{said}. A total is acceptable from {figure(snapshot.graph.brief.acceptable_from)}."


def _approval(adr: Adr) -> Iterator[str]:
    snapshot = adr.snapshot
    if snapshot.decider and not adr.consent:
        yield f"{text(snapshot.decider)} decided, under the rule “{snapshot.rule.label}”."
    for checkpoint, gate in adr.gates:
        verdict = gate.verdict
        label = f" ({text(verdict.label)})" if verdict.label else ""
        name = f"“{text(gate.name)}”, version {gate.version}"
        yield f"{checkpoint}, the gate {name}, said **{verdict.outcome}**{label}."
        yield bullets(map(text, verdict.reasons))
    if adr.digest:
        yield f"The proposal's SHA-256 digest is `{adr.digest}`."


def _checklist(snapshot: Snapshot) -> Iterator[str]:
    if snapshot.decider:
        checklist = Checklist(snapshot)
        short = (each for each in checklist.items if each.is_open)
        yield bullets(
            f"{'Not met' if each.key in MINIMUMS else 'Red flag'}: {each.label.lower()}."
            for each in short
        )
        yield bullets(
            text(f"{each.waiver.by} waived “{each.label}”: {each.waiver.reason}")
            for each in checklist.items
            if each.waiver
        )
