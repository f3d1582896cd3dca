"""Writes an ADR in Markdown. Every number in it is computed from the snapshot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from decisions.approval.snapshot import Snapshot
from decisions.graph.state import Origin, Result
from decisions.matrix.ranking import Cell, Standing, figure
from decisions.records.markdown import bullets, joined, labelled, paragraphs, section, table, text

ORIGINS = {Origin.MODEL: "model estimate", Origin.EXAMPLE: "example"}
RESULTS = {Result.PASS: "Met", Result.FAIL: "Not met", Result.UNKNOWN: "Unknown"}


@dataclass(frozen=True)
class Signature:
    signer: str
    did: str
    proposal: int
    on: date
    comment: str


@dataclass(frozen=True)
class Adr:
    snapshot: Snapshot
    status: str
    date: date
    number: int | None = None
    digest: str = ""
    signatures: Sequence[Signature] = ()

    @property
    def title(self) -> str:
        brief = self.snapshot.graph.brief
        return brief.title or brief.question


def write(adr: Adr, *, picture: str = "") -> str:
    """`picture` is the path of the tree's drawing, where one travels with the text."""
    snapshot = adr.snapshot
    facts = [f"Status: {adr.status}", f"Date: {adr.date}"]
    if snapshot.decider:
        facts.append(f"Deciders: {text(snapshot.decider)}")
    is_example = snapshot.graph.brief.is_example
    blocks = [
        f"# {f'{adr.number}. ' if adr.number else ''}{text(adr.title)}",
        bullets(facts),
        section("Status", adr.status.capitalize()),
        section("Context", "This is an example decision." * is_example, *_context(snapshot)),
        section("Decision", *_decision(snapshot)),
        section("Consequences", *_consequences(snapshot)),
        section("Comparison", *_comparison(snapshot)),
        section("Considered options", *(_option(each) for each in _compared(snapshot))),
        section("Also explored", bullets(_also_explored(snapshot))),
        section("Vote", *_vote(snapshot)),
        section("Approval", *_approval(adr)),
        section("Tree", f"![The options that were explored]({picture})" if picture else ""),
    ]
    return joined(blocks) + "\n"


def _context(snapshot: Snapshot) -> Iterator[str]:
    brief = snapshot.graph.brief
    yield text(brief.question)
    yield paragraphs(brief.context)
    yield labelled("Requirements:", bullets(map(text, brief.requirements)))
    statements = (text(each.statement) for each in snapshot.graph.must_haves)
    yield labelled("Must-haves:", bullets(statements))


def _decision(snapshot: Snapshot) -> Iterator[str]:
    chosen, runner_up = snapshot.chosen, snapshot.runner_up
    if chosen is None:
        yield f"No option is recommended. {_why_undecided(snapshot)}"
        return
    verb = "We choose" if snapshot.decider else "The scores point to"
    yield f"{verb} {_name(chosen)}."
    yield paragraphs(chosen.node.description)
    standing = f"It totals {chosen.shown_total} out of 100"
    if runner_up:
        standing += f", against {runner_up.shown_total} for {_name(runner_up)}"
    yield f"{standing}. {figure(snapshot.graph.brief.acceptable_from)} counts as acceptable."
    yield paragraphs(snapshot.rationale)
    if estimates := sum(cell.origin == Origin.MODEL for cell in chosen.cells):
        yield (
            f"Of its {len(chosen.cells)} scores, a language model estimated {estimates} "
            "that no person has confirmed."
        )


def _why_undecided(snapshot: Snapshot) -> str:
    ranking = snapshot.ranking
    if len(ranking.front) > 1:
        return f"{' and '.join(map(_name, ranking.front))} tie at {ranking.front[0].shown_total}."
    if ranking.contenders:
        return "Some scores are still unknown."
    return (
        "Each one is parked or fails a must-have." if ranking.standings else "There are none yet."
    )


def _consequences(snapshot: Snapshot) -> Iterator[str]:
    chosen = snapshot.chosen
    if chosen is None:
        return
    known = [(cell.value, cell) for cell in chosen.cells if cell.value is not None and cell.share]
    # 7 is where the scale's “good” band begins.
    yield labelled("Strong on:", bullets(_judged(cell) for value, cell in known if value >= 7))
    yield labelled("Weaker on:", bullets(_judged(cell) for value, cell in known if value < 7))
    if rival := snapshot.runner_up:
        given_up = (
            f"{text(ours.criterion.name)}: {figure(ours.value)} against {figure(theirs.value)}"
            for ours, theirs in zip(chosen.cells, rival.cells, strict=True)
            if ours.value is not None and theirs.value is not None and theirs.value > ours.value
        )
        yield labelled(f"Given up, compared with {_name(rival)}:", bullets(given_up))
    yield labelled("Still to be checked:", bullets(text(h.statement) for h in chosen.unknowns))


def _compared(snapshot: Snapshot) -> list[Standing]:
    finalists, chosen = snapshot.ranking.finalists, snapshot.chosen
    return [chosen, *(s for s in finalists if s is not chosen)] if chosen else finalists


def _comparison(snapshot: Snapshot) -> Iterator[str]:
    compared = _compared(snapshot)
    if not compared:
        return
    criteria = (f"{text(c.name)} ({figure(share * 100)}%)" for c, share in snapshot.ranking.shares)
    rows = (
        [text(s.node.name), _must_haves(s), *map(_cell, s.cells), f"**{s.shown_total}**"]
        for s in compared
    )
    yield table(["Option", "Must-haves", *criteria, "Total"], rows)
    yield "Scores run from 0 to 10. Brackets hold what each adds to the total."


def _cell(cell: Cell) -> str:
    if cell.value is None or cell.points is None:
        return "unknown"
    return f"{figure(cell.value)} ({figure(cell.points)})"


def _must_haves(standing: Standing) -> str:
    if not standing.hurdles:
        return "None set"
    if standing.failures:
        return RESULTS[Result.FAIL]
    return RESULTS[Result.UNKNOWN if standing.unknowns else Result.PASS]


def _option(standing: Standing) -> str:
    hurdles = (
        f"{RESULTS[hurdle.result]}: “{text(hurdle.statement)}”"
        + (f" ({ORIGINS[hurdle.origin]})" if hurdle.origin in ORIGINS else "")
        + f". {text(hurdle.reason)}".rstrip()
        for hurdle in standing.hurdles
    )
    return section(
        text(standing.node.name),
        paragraphs(standing.node.description),
        bullets([*hurdles, *map(_judged, standing.cells)]),
        level=3,
    )


def _judged(cell: Cell) -> str:
    name = text(cell.criterion.name)
    if cell.value is None or cell.origin is None:
        return f"{name}: not scored."
    source = ORIGINS.get(cell.origin) or ", ".join(text(score.assessor) for score in cell.counted)
    return f"{name}: {figure(cell.value)} ({source}). {text(cell.reason)}".rstrip()


def _also_explored(snapshot: Snapshot) -> Iterator[str]:
    for standing in snapshot.ranking.others:
        if standing is snapshot.chosen:
            continue
        total = standing.shown_total if standing.is_scored else "not scored"
        why = "Not on the shortlist."
        if standing.is_parked:
            why = f"Parked: {text(standing.node.parked_reason or 'its branch was parked.')}"
        elif standing.failures:
            why = f"It fails “{text(standing.failures[0].statement)}”."
        yield f"{_name(standing)} ({total}). {why}"


def _vote(snapshot: Snapshot) -> Iterator[str]:
    if snapshot.tally is None:
        return
    rows = (
        [text(line.name), str(len(line.votes)), ", ".join(text(cast.voter) for cast in line.votes)]
        for line in snapshot.tally.lines
    )
    yield table(["Option", "Votes", "Voters"], rows)
    yield bullets(
        f"{text(cast.voter)}, for {text(line.name)}: {text(cast.comment)}"
        for line in snapshot.tally.lines
        for cast in line.votes
        if cast.comment
    )


def _approval(adr: Adr) -> Iterator[str]:
    if gate := adr.snapshot.gate:
        verdict = gate.verdict
        yield f"The gate “{text(gate.name)}”, version {gate.version}, said **{verdict.outcome}**."
        yield bullets(text(finding.reason) for finding in verdict.findings)
    answers = (
        f"{each.on}: {text(each.signer)} {each.did} proposal {each.proposal}. {text(each.comment)}"
        for each in adr.signatures
    )
    yield labelled("Sign-offs:", bullets(answer.rstrip() for answer in answers))
    if adr.digest:
        yield f"The proposal's SHA-256 digest is `{adr.digest}`."


def _name(standing: Standing) -> str:
    return f"“{text(standing.node.name)}”"
