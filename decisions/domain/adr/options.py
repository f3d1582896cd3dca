"""The parts of an ADR that set out the options."""

from collections.abc import Iterator

from branchwise.formats.markdown import bullets, labelled, paragraphs, section, table, text
from decisions.domain import recommendation
from decisions.domain.graph import ROOT, CheckResult, Graph, Node, NodeKind, Origin
from decisions.domain.option_details import Annotation, Mark, Profile
from decisions.domain.ranking import Cell, MustHaveResult, RankedOption, credited, figure
from decisions.domain.snapshot import Snapshot

ORIGINS = {
    Origin.MODEL: "model estimate",
    Origin.CATALOGUE: "catalogue",
    Origin.EXAMPLE: "example",
    Origin.IMPORT: "imported",
}
RESULTS = {CheckResult.PASS: "Met", CheckResult.FAIL: "Not met", CheckResult.UNKNOWN: "Unknown"}
DISPUTED = "Disputed, so not met"
OUTDATED = ", from before an edit"
VERBS = {NodeKind.COMBINED: "combines", NodeKind.REFINED: "refines", NodeKind.AGGREGATE: "draws on"}


def comparison(snapshot: Snapshot) -> Iterator[str]:
    compared = snapshot.shortlist
    if not compared:
        return
    criteria = (f"{text(c.name)} ({figure(share * 100)}%)" for c, share in snapshot.ranking.shares)
    rows = (
        [text(s.node.name), _must_haves(s), *map(_cell, s.cells), f"**{s.shown_total}**"]
        for s in compared
    )
    yield table(["Option", "Must-haves", *criteria, "Total"], rows)
    yield "Scores run from 0 to 10. Brackets hold what each adds to the total."
    method = snapshot.graph.brief.normalisation
    if places := recommendation.normalised_ranking(snapshot.ranking, method):
        order = ", ".join(
            f"{quoted(each.ranked_option)} {float(each.value):.2f}" for each in places
        )
        yield f"Ranked by {method}, whose order an unrelated option can reverse: {order}."


def _cell(cell: Cell) -> str:
    if cell.value is None or cell.points is None:
        return "unknown"
    return f"{figure(cell.value)} ({figure(cell.points)})"


def _must_haves(ranked_option: RankedOption) -> str:
    if not ranked_option.must_have_results:
        return "None set"
    if ranked_option.is_only_disputed:
        return DISPUTED
    if ranked_option.failures:
        return RESULTS[CheckResult.FAIL]
    return RESULTS[CheckResult.UNKNOWN if ranked_option.unknowns else CheckResult.PASS]


def described(ranked_option: RankedOption, graph: Graph) -> str:
    return section(
        text(ranked_option.node.name),
        paragraphs(ranked_option.node.description),
        _descent(ranked_option.node, graph),
        bullets(
            [*map(_checked, ranked_option.must_have_results), *map(judged, ranked_option.cells)]
        ),
        *_details(ranked_option),
        *_scrutiny(ranked_option.node, graph),
        level=3,
    )


def _checked(checked: MustHaveResult) -> str:
    result = DISPUTED if checked.awaits_ruling else RESULTS[checked.result]
    source = ""
    if checked.origin in ORIGINS:
        source = f" ({ORIGINS[checked.origin]}{OUTDATED * checked.is_outdated})"
    elif checked.ruling:
        source = " (disputed, and ruled on by the decider)"
    return f"{result}: “{text(checked.statement)}”{source}. {text(checked.reason)}".rstrip()


def _descent(node: Node, graph: Graph) -> str:
    parents = [graph.nodes[each] for each in node.parents if each != ROOT]
    sources = " and ".join(f"“{text(each.name)}”" for each in parents if each.is_option)
    critiques = " and ".join(f"“{text(each.name)}”" for each in parents if not each.is_option)
    verb = VERBS.get(node.kind, "builds on")
    return sources and f"It {verb} {sources}{critiques and f', in answer to {critiques}'}."


def verification(node: Node, graph: Graph) -> Annotation | None:
    """The latest, unless the option has been edited since."""
    checks = [each for each in graph.marks(Mark.VERIFICATION, node.number) if not each.is_stale]
    return checks[-1] if checks else None


def verdict(check: Annotation) -> str:
    result = "passed" if check.label == CheckResult.PASS else "failed"
    return f"It {result} a model’s check against the brief: {text(check.text)}"


def _scrutiny(node: Node, graph: Graph) -> Iterator[str]:
    """A version that answers a critique is another option, so the critique holds for this one."""
    check = verification(node, graph)
    # A failed verification is a critique too.
    left_out = graph.parked | {check.other if check else None}
    critiques = (
        text(f"{each.name}{' (from a model)' * (each.origin == Origin.MODEL)}. {each.description}")
        for each in graph.children(node.number, NodeKind.CRITIQUE)
        if each.number not in left_out
    )
    yield labelled("Critiques:", bullets(each.rstrip() for each in critiques))
    if check:
        yield verdict(check)


def _details(ranked_option: RankedOption) -> Iterator[str]:
    profile, outlook = ranked_option.node.profile or Profile(), ranked_option.node.outlook
    risks = (
        f"{each.risk.rstrip('.')}. Mitigation: {each.mitigation}" if each.mitigation else each.risk
        for each in profile.risks
    )
    fields = {
        "Characteristics": profile.characteristics,
        "Implementation": filter(None, [profile.implementation_notes]),
        "Strengths": profile.strengths,
        "Weaknesses": profile.weaknesses,
        "Risks": risks,
    }
    source = profile.author if profile.is_from_catalogue else "a model"
    origin = f" (from {source})" * profile.is_estimate
    for heading, points in fields.items():
        yield labelled(f"{heading}{origin}:", bullets(map(text, points)))
    if outlook and outlook.look_ahead:
        said = f"Look-ahead{' (a model’s claim)' * outlook.is_estimate}: {text(outlook.look_ahead)}"
        rate = outlook.success_rate
        yield said if rate is None else f"{said} Projected success: {rate}%."


def judged(cell: Cell) -> str:
    name = text(cell.criterion.name)
    if cell.value is None or cell.origin is None:
        return f"{name}: not scored."
    source = ORIGINS.get(cell.origin) or ", ".join(text(score.by) for score in cell.counted)
    if cell.spread and cell.spread[0] != cell.spread[1]:
        source += f", from {figure(cell.spread[0])} to {figure(cell.spread[1])}"
    source += OUTDATED * cell.is_outdated
    reasons = cell.reason
    if cell.origin == Origin.PERSON and len(cell.counted) > 1:
        reasons = " ".join(credited(score) for score in cell.counted if score.reason)
    return f"{name}: {figure(cell.value)} ({source}). {text(reasons)}".rstrip()


def evidence(snapshot: Snapshot) -> Iterator[str]:
    for ranked_option in snapshot.shortlist:
        for cell in ranked_option.cells:
            about = f"{quoted(ranked_option)}, on {text(cell.criterion.name)}"
            yield from (f"{about}: {text(each.cited)}" for each in cell.evidence)


def others(snapshot: Snapshot) -> Iterator[str]:
    ranking, chosen = snapshot.ranking, snapshot.chosen
    for ranked_option in [*(ranking.finalists if chosen else []), *ranking.others]:
        if ranked_option is not chosen:
            total = ranked_option.shown_total if ranked_option.is_scored else "not scored"
            total += ", estimated" * ranked_option.is_estimate
            why = recommendation.why_it_lost(ranked_option, chosen)
            yield f"{quoted(ranked_option)} ({total}). {text(why)}"


def quoted(ranked_option: RankedOption) -> str:
    return f"“{text(ranked_option.node.name)}”"
