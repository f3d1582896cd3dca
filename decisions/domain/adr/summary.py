"""The part of an ADR that fits one page."""

import textwrap
from collections.abc import Iterator

from branchwise.formats import markdown
from branchwise.formats.markdown import bullets, labelled, paragraphs, text
from decisions.domain import recommendation
from decisions.domain.adr import minutes, options
from decisions.domain.adr.contents import Adr
from decisions.domain.ballots import BallotKind
from decisions.domain.graph import CheckResult, Origin
from decisions.domain.ranking import GOOD_FROM, Cell, RankedOption, figure
from decisions.domain.snapshot import SectionKind, Snapshot

LONGEST_CONTEXT = 600
LONGEST_DESCRIPTION = 240
MOST_RIVALS = 3


def passage(snapshot: Snapshot, part: SectionKind) -> str:
    return markdown.contained(snapshot.passage(part))


def holds_the_context(snapshot: Snapshot) -> bool:
    is_short = len(snapshot.graph.brief.context) <= LONGEST_CONTEXT
    return is_short and not snapshot.passage(SectionKind.CONTEXT)


def context(adr: Adr) -> Iterator[str]:
    snapshot, brief = adr.snapshot, adr.snapshot.graph.brief
    yield "This is an example decision." * brief.is_example
    if snapshot.haste:
        yield f"This decision was expedited, and explored less than usual: {text(snapshot.haste)}"
    yield text(brief.question) if brief.title else ""
    if holds_the_context(snapshot):
        yield paragraphs(brief.context)
    else:
        yield passage(snapshot, SectionKind.CONTEXT) or _opening(brief.context, LONGEST_CONTEXT)
    yield brief.current and f"In use today: {_opening(brief.current, LONGEST_DESCRIPTION)}"


def decision(adr: Adr) -> Iterator[str]:
    snapshot, chosen = adr.snapshot, adr.snapshot.chosen
    if adr.has_ended:
        yield text(snapshot.meetings[-1].sentence)
        yield from minutes.reasons(snapshot.meetings[-1].conclusion.reasons)
    elif chosen is None:
        yield f"No option is recommended. {_why_undecided(snapshot)}"
    else:
        is_best = chosen is recommendation.recommend(snapshot.ranking).ranked_option
        unproposed = "The scores point to" if is_best else "This draft is for"
        yield f"{'We choose' if snapshot.decider else unproposed} {options.quoted(chosen)}."
        yield from rationale(snapshot, chosen)
        rivals = list(options.others(snapshot))[:MOST_RIVALS]
        yield labelled("Not chosen:", bullets(rivals))


def rationale(snapshot: Snapshot, chosen: RankedOption) -> Iterator[str]:
    yield _opening(chosen.node.description, LONGEST_DESCRIPTION)
    yield " ".join(_figures(snapshot, chosen))
    check = options.verification(chosen.node, snapshot.graph)
    if check and check.label == CheckResult.FAIL:
        yield options.verdict(check)
    yield passage(snapshot, SectionKind.DECISION)
    yield from minutes.reasons(snapshot.grounds)


def consequences(snapshot: Snapshot) -> Iterator[str]:
    chosen = snapshot.chosen
    if chosen is None:
        return
    good, bad = merits(chosen)
    computed = {"Strong on": map(_scored, good), "Weaker on": map(_scored, bad)}
    lines = [f"{label} {said}." for label, each in computed.items() if (said := ", ".join(each))]
    yield passage(snapshot, SectionKind.CONSEQUENCES) or bullets(
        [*lines, *_given_up(snapshot, chosen)]
    )
    yield labelled("Still to be checked:", bullets(text(h.statement) for h in chosen.unknowns))


def merits(ranked_option: RankedOption) -> tuple[list[Cell], list[Cell]]:
    """The scored cells that count: the good ones, and the rest."""
    known = [
        (cell.value, cell) for cell in ranked_option.cells if cell.value is not None and cell.share
    ]
    return [c for v, c in known if v >= GOOD_FROM], [c for v, c in known if v < GOOD_FROM]


def triggers(snapshot: Snapshot) -> str:
    listed = (f"{text(str(each))} ({each.category})" for each in snapshot.triggers)
    return labelled("We compare the options again if one of these fires:", bullets(listed))


def sign_off(adr: Adr) -> Iterator[str]:
    snapshot = adr.snapshot
    own = (each for each in adr.signatures if each.proposal == snapshot.number)
    said = [f"{text(each.signer)} {each.did} it." for each in own]
    if snapshot.was_on_ballot and snapshot.tally:
        said.append(f"{snapshot.votes} of {len(snapshot.tally.sides)} voted for it.")
        if snapshot.tally.kind == BallotKind.CONSENT and not snapshot.tally.blocks:
            said.append("Nobody blocked it.")
    yield " ".join(said)
    yield labelled("Conditions:", bullets(map(text, adr.conditions)))


def _figures(snapshot: Snapshot, chosen: RankedOption) -> Iterator[str]:
    yield _ranked_option(snapshot, chosen) if chosen.is_scored else "It is not scored."
    if chosen.must_have_results and not chosen.unknowns:
        yield "It meets every must-have."
    for each in chosen.ruled_on:
        yield f"People disputed “{text(each.statement)}”, and the decider ruled on it."
    if estimates := sum(cell.origin == Origin.MODEL for cell in chosen.cells):
        yield (
            f"Of its {len(chosen.cells)} scores, a language model estimated {estimates} "
            "that no person has confirmed."
        )


def _ranked_option(snapshot: Snapshot, chosen: RankedOption) -> str:
    said = f"It totals {chosen.shown_total} out of 100"
    if runner_up := snapshot.runner_up:
        finalists = [each for each in snapshot.shortlist if each.can_win]
        rank = 1 + sum(each.low > chosen.low for each in finalists)
        said += f", against {runner_up.shown_total} for {options.quoted(runner_up)}"
        said += f", and ranks {rank} of {len(finalists)}"
    return f"{said}. A total is acceptable from {figure(snapshot.graph.brief.acceptable_from)}."


def _scored(cell: Cell) -> str:
    return f"{text(cell.criterion.name)} ({figure(cell.value or 0)})"


def _given_up(snapshot: Snapshot, chosen: RankedOption) -> Iterator[str]:
    rival = snapshot.runner_up
    pairs = zip(chosen.cells, rival.cells if rival else (), strict=False)
    lost = ", ".join(
        f"{text(ours.criterion.name)} ({figure(ours.value)} against {figure(theirs.value)})"
        for ours, theirs in pairs
        if ours.value is not None and theirs.value is not None and theirs.value > ours.value
    )
    if rival and lost:
        yield f"Given up, compared with {options.quoted(rival)}: {lost}."


def _why_undecided(snapshot: Snapshot) -> str:
    ranking = snapshot.ranking
    if len(ranking.front) > 1:
        tied = " and ".join(map(options.quoted, ranking.front))
        return f"{tied} tie at {ranking.front[0].shown_total}."
    if doubt := recommendation.recommend(ranking).doubt:
        return text(doubt)
    if ranking.contenders:
        return "Some scores are still unknown."
    return (
        "Each one is parked or fails a must-have."
        if ranking.ranked_options
        else "There are none yet."
    )


def _opening(written: str, longest: int) -> str:
    """The detail has it whole."""
    lines = textwrap.wrap(" ".join(written.split()), longest, max_lines=1, placeholder="…")
    return text("".join(lines))
