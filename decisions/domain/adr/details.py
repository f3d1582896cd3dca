"""What follows an ADR's first page, for the reader who wants to check it."""

from collections.abc import Iterator

from branchwise.formats.markdown import bullets, labelled, paragraphs, section, table, text
from decisions.domain import recommendation
from decisions.domain.adr import minutes, options, summary
from decisions.domain.adr.contents import Adr
from decisions.domain.checklist import MINIMUMS, Checklist
from decisions.domain.ranking import figure
from decisions.domain.sensitivity import Sensitivity
from decisions.domain.snapshot import SectionKind, Snapshot


def sections(adr: Adr) -> list[str]:
    snapshot = adr.snapshot
    names = {node.number: node.name for node in snapshot.graph.nodes}
    shown = summary.MOST_RIVALS if snapshot.chosen else 0
    reviews = (block for each in snapshot.meetings for block in minutes.summary(each))
    described = (options.described(each, snapshot.graph) for each in snapshot.shortlist)
    return [
        section("Background", *background(snapshot)),
        section("Criteria", _criteria(snapshot)),
        section("Comparison", *options.comparison(snapshot)),
        section("Sensitivity", bullets(map(text, _sensitivity(snapshot)))),
        section("Considered options", *described),
        section("Why not the others", bullets(list(options.others(snapshot))[shown:])),
        section("Implementation notes", summary.passage(snapshot, SectionKind.IMPLEMENTATION)),
        section("Evidence", bullets(options.evidence(snapshot))),
        section("Review", *reviews),
        section("Vote", *minutes.rounds(snapshot.tallies[::-1], snapshot.choice)),
        section("Concerns", bullets(minutes.concerns(snapshot.concerns, names))),
        section("Approval", *_approval(adr)),
        section("Checklist", *_checklist(snapshot)),
        section("References", summary.passage(snapshot, SectionKind.REFERENCES)),
    ]


def background(snapshot: Snapshot) -> Iterator[str]:
    brief = snapshot.graph.brief
    yield "" if summary.holds_the_context(snapshot) else paragraphs(brief.context)
    if len(brief.current) > summary.LONGEST_DESCRIPTION:
        yield f"In use today: {text(brief.current)}"
    yield labelled("Requirements:", bullets(map(text, brief.requirements)))
    statements = (text(each.statement) for each in snapshot.graph.must_haves)
    yield labelled("Must-haves:", bullets(statements))


def _criteria(snapshot: Snapshot) -> str:
    rows = []
    for each, share in snapshot.ranking.shares:
        minimum = f"At least {figure(each.minimum)} is required." if each.minimum else ""
        source = f"From: {each.source}" if each.source else ""
        asks = text(f"{each.description} {minimum} {source}")
        rows.append([text(each.name), f"{figure(share * 100)}%", asks])
    return table(["Criterion", "Weight", "What it asks"], rows)


def _sensitivity(snapshot: Snapshot) -> Iterator[str]:
    ranking, chosen = snapshot.ranking, snapshot.chosen
    if chosen is None:
        return
    findings = Sensitivity(ranking)
    if ranking.leader and sum(each.total is not None for each in ranking.contenders) > 1:
        yield findings.on_flips
        yield f"With weights and scores drawn at random near these: {findings.on_odds}"
    if chosen.spread:
        yield recommendation.synthesise(ranking, chosen).confidence


def _approval(adr: Adr) -> Iterator[str]:
    snapshot = adr.snapshot
    if snapshot.decider:
        yield f"{text(snapshot.decider)} decided, under the rule “{snapshot.rule.label}”."
    for checkpoint, gate in adr.gates:
        verdict = gate.verdict
        label = f" ({text(verdict.label)})" if verdict.label else ""
        name = f"“{text(gate.name)}”, version {gate.version}"
        yield f"{checkpoint}, the gate {name}, said **{verdict.outcome}**{label}."
        yield bullets(map(text, verdict.reasons))
    vetoes = (
        text(f"“{gate.name}” vetoed proposal {number}. {' '.join(gate.verdict.grounds)}")
        for number, gate in adr.vetoes
    )
    yield labelled("Before that:", bullets(vetoes))
    answers = (
        f"{e.on}: {text(e.signer)} {e.did} proposal {e.proposal} ({text(e.how)}). {text(e.comment)}"
        for e in adr.signatures
    )
    yield labelled("Sign-offs:", bullets(answer.rstrip() for answer in answers))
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
    if drafted := [each.part.label.lower() for each in snapshot.passages if each.began_as_draft]:
        yield f"A language model wrote the first draft of: {', '.join(drafted)}."
