"""What changed between two proposals, most telling first."""

from collections.abc import Iterator

from decisions.approval.snapshot import Snapshot
from decisions.matrix.ranking import Standing, figure
from decisions.quality.checklist import LABELS
from decisions.review.results import Result
from formats import differences


def between(earlier: Snapshot, later: Snapshot) -> list[differences.Difference]:
    return differences.of(_statements(earlier, later.choice), _statements(later, later.choice))


def _statements(snapshot: Snapshot, choice: int | None) -> Iterator[tuple[str, str]]:
    graph, brief = snapshot.graph, snapshot.graph.brief
    yield "The choice", snapshot.chosen.node.name if snapshot.chosen else ""
    yield "The reason for it", snapshot.rationale
    yield "What weighed beyond the scores", ", ".join(e.label for e in snapshot.grounds.factors)
    yield "The trade-offs accepted", snapshot.grounds.trade_offs
    for gate in snapshot.gates:
        yield f"The verdict of “{gate.name}”", gate.verdict.outcome
        yield f"The version of “{gate.name}”", str(gate.version)
    if standing := snapshot.ranking.of.get(choice or 0):
        yield from _of_choice(standing)
    labels = {r.key: r.label for gate in snapshot.gates for r in gate.verdict.readings}
    yield from ((labels.get(each.key, each.key), each.value) for each in snapshot.answers)
    lines = Result(snapshot.tally).lines if snapshot.tally else ()
    yield "The vote", "; ".join(f"{line.label} {line.figure}" for line in lines)
    yield "The rule", snapshot.rule.label
    said = (
        f"{c.by}: {c.text}{' (overruled)' * bool(c.because)}" for c in snapshot.concerns_about_it
    )
    yield "The concerns about it", "\n".join(said)
    yield from ((f"The ADR's “{each.part.label}”", each.text) for each in snapshot.passages)
    yield "The revisit triggers", "\n".join(map(str, snapshot.triggers))
    yield from ((f"The waiver of “{LABELS[each.item]}”", each.reason) for each in snapshot.waivers)
    yield "The question", brief.question
    yield "The title", brief.title
    yield "The context", brief.context
    yield "In use today", brief.current
    yield "The requirements", "\n".join(brief.requirements)
    yield "The must-haves", "\n".join(each.statement for each in graph.must_haves)
    yield "The kind of decision", f"{brief.decision_type.replace('_', ' ')}, {snapshot.complexity}"
    yield "The acceptable total", figure(brief.acceptable_from)
    for each in graph.criteria:
        minimum = f", minimum {figure(each.minimum)}" if each.minimum else ""
        yield f"The criterion {each.name}", f"Weight {figure(each.weight)}{minimum}"
    for each_option in snapshot.ranking.standings:
        state = "Parked" if each_option.is_parked else f"Total {each_option.shown_total}"
        failing = "" if each_option.is_eligible else ", and fails a must-have"
        yield f"The option “{each_option.node.name}”", state + failing


def _of_choice(standing: Standing) -> Iterator[tuple[str, str]]:
    node = standing.node
    yield "Its description", node.description
    for cell in standing.cells:
        score = "" if cell.value is None else f"{figure(cell.value)}. {cell.reason}".strip(" .")
        yield f"Its score on {cell.criterion.name}", score
    yield "Its evidence", "\n".join(each.cited for each in node.evidence)
    yield from ((f"Whether it meets “{each.statement}”", each.result) for each in standing.hurdles)
    risks = node.profile.risks if node.profile else ()
    yield "Its risks", "\n".join(f"{each.risk} {each.mitigation}".strip() for each in risks)
