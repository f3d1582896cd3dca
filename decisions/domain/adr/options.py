"""The parts of an ADR that set out the options."""

from collections import Counter
from collections.abc import Iterator

from branchwise.formats.markdown import (
    bullets,
    contained,
    labelled,
    link,
    paragraphs,
    section,
    table,
    text,
)
from decisions.domain import normalisation
from decisions.domain.cells import Cell, credited
from decisions.domain.formatting import figure
from decisions.domain.graph import ROOT, CheckResult, Graph, Node, NodeKind, Origin
from decisions.domain.must_haves import MustHaveResult
from decisions.domain.option_details import Annotation, Evidence, Mark, Profile
from decisions.domain.ranking import RankedOption
from decisions.domain.reasons import MARKS, peoples_first
from decisions.domain.snapshot import Snapshot

ORIGINS = {
    Origin.MODEL: "model estimate",
    Origin.AGENT: "an agent’s estimate",
    Origin.CATALOGUE: "catalogue",
    Origin.EXAMPLE: "example",
    Origin.IMPORT: "imported",
}
RESULTS = {CheckResult.PASS: "Met", CheckResult.FAIL: "Not met", CheckResult.UNKNOWN: "Unknown"}
DISPUTED = "Disputed, so not met"
ANSWERS = {CheckResult.PASS: "Yes", CheckResult.FAIL: "No", CheckResult.UNKNOWN: "Unknown"}
# More columns would not fit a page. The full form has every finalist.
MOST_COMPARED = 6
OUTDATED = "from before an edit"
VERBS = {NodeKind.COMBINED: "combines", NodeKind.REFINED: "refines", NodeKind.AGGREGATE: "draws on"}


def comparison(snapshot: Snapshot) -> Iterator[str]:
    """One table, in which a cell gives its fact, and its score only for want of one."""
    ordered = peoples_first(snapshot.shortlist)
    compared = sorted(ordered, key=lambda each: each is not snapshot.chosen)[:MOST_COMPARED]
    authors = Counter(cell.fact.by for each in compared for cell in each.cells if cell.fact)
    # Whoever gave most of the facts is named once, under the table.
    usual = "" if "" in authors else max(authors, key=authors.__getitem__, default="")
    graph = snapshot.graph
    unscored = "Hidden" if graph.hides_scores and graph.brief.uses_totals else "Unknown"
    rows = [
        [f"{text(row[0].statement)} (must-have)", *map(_answer, row)]
        for row in zip(*(each.must_have_results for each in compared), strict=True)
        if row[0].must_have
    ]
    rows += [
        [text(row[0].criterion.name), *(_fact(cell, usual, unscored) for cell in row)]
        for row in zip(*(each.cells for each in compared), strict=True)
        if any(cell.fact or cell.value is not None for cell in row)
    ]
    if any(each.is_scored for each in compared):
        rows.append(["Weighted total, of 100", *(each.shown_total for each in compared)])
    if rows:
        yield table(["Compared on", *(text(each.node.name) for each in compared)], rows)
    if usual:
        but = ", unless a cell names someone else" * (len(authors) > 1)
        yield text(f"The facts are from {usual}{but}.")


def _answer(checked: MustHaveResult) -> str:
    return "Disputed" if checked.awaits_ruling else ANSWERS[checked.result]


def _fact(cell: Cell, usual_author: str, unscored: str) -> str:
    if cell.fact:
        by = cell.fact.by
        return text(str(cell.fact)) + f" *({text(by)})*" * (by not in ("", usual_author))
    return unscored if cell.value is None else f"{figure(cell.value)}/10"


def scores(snapshot: Snapshot) -> Iterator[str]:
    compared = snapshot.shortlist
    if not any(each.is_scored for each in compared):
        return
    criteria = (f"{text(c.name)} ({figure(share * 100)}%)" for c, share in snapshot.ranking.shares)
    rows = (
        [text(s.node.name), _must_haves(s), *map(_cell, s.cells), f"**{s.shown_total}**"]
        for s in compared
    )
    yield table(["Option", "Must-haves", *criteria, "Total"], rows)
    yield "Scores run from 0 to 10. Brackets hold what each adds to the total."
    method = snapshot.graph.brief.normalisation
    if places := normalisation.normalised_ranking(snapshot.ranking, method):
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


def description(node: Node, snapshot: Snapshot, level: int = 3) -> str:
    """A model's or an agent's words stay text, so that it cannot place a link or a picture."""
    if _is_written(node):
        return contained(node.description, level)
    written, source = paragraphs(node.description), described_by(node)
    is_marked = written and source and snapshot.marks_authors
    return f"{written} *({text(source)})*" if is_marked else written


def described_by(node: Node) -> str:
    """Empty where the words are a person's."""
    return "" if _is_written(node) else node.agent or MARKS.get(node.origin, "")


def _is_written(node: Node) -> bool:
    return (node.origin == Origin.PERSON or node.version > 1) and not node.agent


def described(ranked_option: RankedOption, snapshot: Snapshot) -> str:
    graph = snapshot.graph
    cells = [cell for cell in ranked_option.cells if cell.fact or cell.value is not None]
    estimated = [cell for cell in cells if cell.origin == Origin.MODEL]
    others = (cell for cell in cells if cell.origin != Origin.MODEL)
    return section(
        text(ranked_option.node.name),
        description(ranked_option.node, snapshot, level=4),
        _descent(ranked_option.node, graph),
        bullets([*map(_checked, ranked_option.must_have_results), *map(judged, others)]),
        labelled("The model’s estimates:", bullets(map(judged, estimated))),
        *_details(ranked_option),
        *_scrutiny(ranked_option.node, graph),
        level=3,
    )


def _checked(checked: MustHaveResult) -> str:
    result = DISPUTED if checked.awaits_ruling else RESULTS[checked.result]
    source = ""
    if checked.origin in ORIGINS:
        source = f" ({ORIGINS[checked.origin]}{f', {OUTDATED}' * checked.is_outdated})"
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
    ending = f": {text(check.text)}" if check.text else "."
    return f"It {result} a model’s check against the brief{ending}"


def _scrutiny(node: Node, graph: Graph) -> Iterator[str]:
    """A version that answers a critique is another option, so the critique holds for this one."""
    check = verification(node, graph)
    # A failed verification is a critique too.
    left_out = graph.parked | {check.other if check else None}
    critiques = (
        text(f"{each.name}{_source(each)}. {each.description}")
        for each in graph.children(node.number, NodeKind.CRITIQUE)
        if each.number not in left_out
    )
    yield labelled("Critiques:", bullets(each.rstrip() for each in critiques))
    if check:
        yield verdict(check)


def _source(node: Node) -> str:
    source = node.agent or "a model" * (node.origin == Origin.MODEL)
    return source and f" (from {source})"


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
    fact = (
        text(f"{cell.fact} ({cell.fact.by})" if cell.fact.by else str(cell.fact))
        if cell.fact
        else ""
    )
    if cell.value is None or cell.origin is None:
        return f"{name}: {fact}"
    if cell.is_from_fact:
        return f"{name}: {fact}, which scores {figure(cell.value)}."
    people = ", ".join(text(score.by) for score in cell.counted)
    notes = ["" if cell.origin == Origin.MODEL else ORIGINS.get(cell.origin, people)]
    if cell.origin == Origin.AGENT:
        notes = [f"estimated by {people}"]
    if cell.spread and cell.spread[0] != cell.spread[1]:
        notes.append(f"from {figure(cell.spread[0])} to {figure(cell.spread[1])}")
    notes.append(OUTDATED * cell.is_outdated)
    source = ", ".join(filter(None, notes))
    reasons = cell.reason
    if cell.origin == Origin.PERSON and len(cell.counted) > 1:
        reasons = " ".join(credited(score) for score in cell.counted if score.reason)
    score = f"{name}: {figure(cell.value)}{source and f' ({source})'}."
    return " ".join(filter(None, [score, text(reasons), fact]))


def evidence(snapshot: Snapshot) -> Iterator[str]:
    for ranked_option in snapshot.shortlist:
        for cell in ranked_option.cells:
            about = f"{quoted(ranked_option)}, on {text(cell.criterion.name)}"
            yield from (f"{about}: {_cited(each)}" for each in cell.evidence)


def _cited(each: Evidence) -> str:
    said = text(f"“{each.text}”" if each.is_verified else each.text)
    source = link(each.source or each.url, each.url) if each.url else text(each.source)
    return f"{said} ({'; '.join(filter(None, [source, text(each.place), text(each.origin)]))})"


def quoted(ranked_option: RankedOption) -> str:
    return f"“{text(ranked_option.node.name)}”"
