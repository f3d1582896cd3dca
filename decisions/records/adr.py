"""Writes an ADR in Markdown. Every number in it is computed from the snapshot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from decisions.approval.snapshot import Gate, Snapshot
from decisions.graph.state import Origin
from decisions.matrix import synthesis
from decisions.matrix.ranking import figure
from decisions.records import minutes, options, votes
from formats.markdown import bullets, joined, labelled, paragraphs, section, text

ENDINGS = ("rejected", "postponed")


@dataclass(frozen=True)
class Signature:
    signer: str
    did: str
    proposal: int
    on: date
    comment: str
    # Signed in, or by link.
    how: str


@dataclass(frozen=True)
class Adr:
    snapshot: Snapshot
    status: str
    date: date
    number: int | None = None
    digest: str = ""
    signatures: Sequence[Signature] = ()
    # Each with the name of its checkpoint.
    gates: Sequence[tuple[str, Gate]] = ()
    conditions: Sequence[str] = ()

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
        facts.append(f"Rule: {snapshot.rule.label.lower()}")
    names = {node.number: node.name for node in snapshot.graph.nodes}
    is_example = snapshot.graph.brief.is_example
    blocks = [
        f"# {f'{adr.number}. ' if adr.number else ''}{text(adr.title)}",
        bullets(facts),
        section("Status", adr.status.capitalize()),
        section("Context", "This is an example decision." * is_example, *_context(snapshot)),
        section("Decision", *(_ending(snapshot) if adr.status in ENDINGS else _decision(snapshot))),
        section("Consequences", *_consequences(snapshot)),
        section("Comparison", *options.comparison(snapshot)),
        section(
            "Considered options", *(options.described(each) for each in options.shortlist(snapshot))
        ),
        section("Why not the others", bullets(options.others(snapshot))),
        section("Evidence", bullets(options.evidence(snapshot))),
        section(
            "Review", *(block for each in snapshot.meetings for block in minutes.summary(each))
        ),
        section("Vote", *votes.rounds(snapshot.tallies[::-1], snapshot.choice)),
        section("Concerns", bullets(votes.concerns(snapshot.concerns, names))),
        section("Approval", *_approval(adr)),
        section("Tree", f"![The options that were explored]({picture})" if picture else ""),
    ]
    return joined(blocks) + "\n"


def _context(snapshot: Snapshot) -> Iterator[str]:
    brief = snapshot.graph.brief
    yield text(brief.question)
    yield paragraphs(brief.context)
    yield brief.current and f"In use today: {text(brief.current)}"
    yield labelled("Requirements:", bullets(map(text, brief.requirements)))
    statements = (text(each.statement) for each in snapshot.graph.must_haves)
    yield labelled("Must-haves:", bullets(statements))


def _decision(snapshot: Snapshot) -> Iterator[str]:
    chosen, runner_up = snapshot.chosen, snapshot.runner_up
    if chosen is None:
        yield f"No option is recommended. {_why_undecided(snapshot)}"
        return
    verb = "We choose" if snapshot.decider else "The scores point to"
    yield f"{verb} {options.quoted(chosen)}."
    yield paragraphs(chosen.node.description)
    standing = f"It totals {chosen.shown_total} out of 100"
    if runner_up:
        standing += f", against {runner_up.shown_total} for {options.quoted(runner_up)}"
    yield f"{standing}. {figure(snapshot.graph.brief.acceptable_from)} counts as acceptable."
    said = synthesis.of(snapshot.ranking, chosen)
    if len(said.path) > 1:
        yield f"It grew from {', '.join(f'“{text(node.name)}”' for node in said.path[:-1])}."
    yield from minutes.reasons(snapshot.grounds)
    if chosen.spread:
        yield text(said.confidence)
    if estimates := sum(cell.origin == Origin.MODEL for cell in chosen.cells):
        yield (
            f"Of its {len(chosen.cells)} scores, a language model estimated {estimates} "
            "that no person has confirmed."
        )


def _ending(snapshot: Snapshot) -> Iterator[str]:
    last = snapshot.meetings[-1]
    yield text(last.sentence)
    yield from minutes.reasons(last.conclusion.reasons)


def _why_undecided(snapshot: Snapshot) -> str:
    ranking = snapshot.ranking
    if len(ranking.front) > 1:
        tied = " and ".join(map(options.quoted, ranking.front))
        return f"{tied} tie at {ranking.front[0].shown_total}."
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
    yield labelled(
        "Strong on:", bullets(options.judged(cell) for value, cell in known if value >= 7)
    )
    yield labelled(
        "Weaker on:", bullets(options.judged(cell) for value, cell in known if value < 7)
    )
    if rival := snapshot.runner_up:
        given_up = (
            f"{text(ours.criterion.name)}: {figure(ours.value)} against {figure(theirs.value)}"
            for ours, theirs in zip(chosen.cells, rival.cells, strict=True)
            if ours.value is not None and theirs.value is not None and theirs.value > ours.value
        )
        yield labelled(f"Given up, compared with {options.quoted(rival)}:", bullets(given_up))
    yield labelled("Still to be checked:", bullets(text(h.statement) for h in chosen.unknowns))


def _approval(adr: Adr) -> Iterator[str]:
    for checkpoint, gate in adr.gates:
        verdict = gate.verdict
        label = f" ({text(verdict.label)})" if verdict.label else ""
        name = f"“{text(gate.name)}”, version {gate.version}"
        yield f"{checkpoint}, the gate {name}, said **{verdict.outcome}**{label}."
        yield bullets(map(text, verdict.reasons))
    answers = (
        f"{e.on}: {text(e.signer)} {e.did} proposal {e.proposal} ({text(e.how)}). {text(e.comment)}"
        for e in adr.signatures
    )
    yield labelled("Sign-offs:", bullets(answer.rstrip() for answer in answers))
    yield labelled("Conditions:", bullets(map(text, adr.conditions)))
    if adr.digest:
        yield f"The proposal's SHA-256 digest is `{adr.digest}`."
