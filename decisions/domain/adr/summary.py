"""The words of each part of the default ADR."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from branchwise.formats.markdown import bullets, contained, is_block, labelled, run_on, text
from decisions.domain import agent_work, reasons, recommendation
from decisions.domain.adr import minutes, options
from decisions.domain.adr.contents import Adr, Signature
from decisions.domain.ballots import BallotKind
from decisions.domain.graph import CheckResult, Origin
from decisions.domain.option_details import Reason
from decisions.domain.ranking import RankedOption
from decisions.domain.reasons import MARKS, PEOPLE, DrawnReason, listed, sentence
from decisions.domain.snapshot import Authored, BriefPart, SectionKind, Snapshot
from heuristics.definition import Outcome

# Of the reasons that nobody wrote as one. Those that people wrote are all given.
MOST_DRAWN = 3
AUTHORS = {Origin.AGENT: "An agent wrote or changed", Origin.MODEL: "A language model suggested"}


def passage(snapshot: Snapshot, part: SectionKind) -> str:
    written, agent = contained(snapshot.passage(part)), snapshot.agent_of(part)
    is_marked = written and agent and snapshot.marks_authors
    return run_on([written, f"*({text(agent)})*"]) if is_marked else written


def context(snapshot: Snapshot) -> Iterator[str]:
    brief = snapshot.graph.brief
    yield contained(brief.context)
    yield brief.current and _after("In use today:", contained(brief.current))


def requirements(snapshot: Snapshot) -> str:
    graph = snapshot.graph
    # Once there are options, the must-haves are rows of the comparison.
    stated = () if snapshot.shortlist else (each.statement for each in graph.must_haves)
    return bullets(map(contained, dict.fromkeys([*graph.brief.requirements, *stated])))


def decision(adr: Adr) -> Iterator[str]:
    snapshot, chosen = adr.snapshot, adr.snapshot.chosen
    if adr.has_ended:
        yield text(snapshot.meetings[-1].sentence)
        yield from minutes.reasons(snapshot.meetings[-1].conclusion.reasons)
    elif chosen is None:
        yield f"No option is recommended. {_why_undecided(snapshot)}"
    else:
        is_best = chosen is recommendation.recommend(snapshot.ranking).ranked_option
        unproposed = "The comparison points to" if is_best else "This draft is for"
        yield f"{'We choose' if snapshot.decider else unproposed} {options.quoted(chosen)}."
        yield options.description(chosen.node, snapshot)


def why(snapshot: Snapshot) -> Iterator[str]:
    chosen, grounds = snapshot.chosen, snapshot.grounds
    if chosen is None:
        return
    is_repeated = contained(grounds.rationale) == contained(snapshot.passage(SectionKind.DECISION))
    prose = [
        passage(snapshot, SectionKind.DECISION),
        contained(grounds.rationale) * (not is_repeated),
    ]
    yield from prose
    yield bullets(map(said, _best(reasons.reasons_for(chosen), has_prose=any(prose))))
    yield " ".join(filter(None, _standing(snapshot, chosen)))


def why_not(snapshot: Snapshot, rivals: Iterable[RankedOption]) -> str:
    return bullets(
        _after(f"**{text(each.node.name.rstrip('.'))}.**", why_not_sentence(each, snapshot.chosen))
        for each in rivals
    )


def why_not_sentence(option: RankedOption, chosen: RankedOption | None) -> str:
    return said(*reasons.grounds_for_why_not(option, chosen) or [reasons.why_not(option, chosen)])


def weighed(snapshot: Snapshot) -> str:
    """What speaks for and against each option, without what the other parts say."""
    chosen, items = snapshot.chosen, []
    for each in unchosen(snapshot):
        good, bad = points(each, chosen)
        is_told = not chosen or each.node.origin in (Origin.PERSON, Origin.AGENT)
        lines = [
            options.description(each.node, snapshot) * is_told,
            _after("For:", said(*good)),
            _after("Against:", said(*bad)),
        ]
        name = f"**{text(each.node.name.rstrip('.'))}.**"
        if any(lines) or not chosen:
            items.append(run_on([name, *lines]))
    return bullets(items)


def points(option: RankedOption, chosen: RankedOption | None) -> tuple[list[Reason], list[Reason]]:
    """For it and against it. With a choice, only what people wrote and the why-not leaves out."""
    if chosen is None:
        against = [*reasons.why_parked(option), *_best(reasons.reasons_against(option))]
        return _best(reasons.reasons_for(option)), against
    used = reasons.grounds_for_why_not(option, chosen)
    written = [each for each in option.node.reasons if each not in used]
    return [e for e in written if e.is_for], [e for e in written if not e.is_for]


def rivals(snapshot: Snapshot) -> list[RankedOption]:
    return unchosen(snapshot) if snapshot.chosen else []


def unchosen(snapshot: Snapshot) -> list[RankedOption]:
    """Those that a reader would ask about. The model's other variants are in the full form."""
    ranking, chosen = snapshot.ranking, snapshot.chosen
    branches = {snapshot.graph.branch(each.node.number) for each in ranking.finalists}
    noted = (each for each in ranking.others if _is_noted(each, branches))
    return reasons.peoples_first(e for e in [*ranking.finalists, *noted] if e is not chosen)


def consequences(snapshot: Snapshot) -> Iterator[str]:
    chosen = snapshot.chosen
    if chosen is None:
        return
    prose, accepted = passage(snapshot, SectionKind.CONSEQUENCES), snapshot.grounds.trade_offs
    yield prose
    against = _best(reasons.reasons_against(chosen), has_prose=bool(prose or accepted))
    yield accepted and _after("Trade-offs accepted:", contained(accepted))
    yield labelled("What speaks against it:", bullets(map(said, against)))
    yield labelled("Still to be checked:", bullets(text(h.statement) for h in chosen.unknowns))


def dissent(snapshot: Snapshot) -> str:
    names = {node.number: node.name for node in snapshot.graph.nodes}
    votes = (minutes.voice(*each) for each in snapshot.dissent if snapshot.was_on_ballot)
    raised = snapshot.concerns_about_it if snapshot.chosen else snapshot.concerns
    ruled = snapshot.chosen.ruled_on if snapshot.chosen else []
    disputes = (text(f"People disputed “{each.statement}”. {each.reason}") for each in ruled)
    return bullets([*votes, *disputes, *minutes.concerns(raised, names)])


def triggers(adr: Adr) -> str:
    kept = {each: f". Kept from {_proposal(adr, n)}." for each, n in adr.carried_over.items()}
    listed = (text(f"{each}{kept.get(each, '')}") for each in adr.snapshot.triggers)
    return labelled("We compare the options again if one of these holds:", bullets(listed))


def sign_off(adr: Adr) -> Iterator[str]:
    snapshot = adr.snapshot
    # A draft has no decider yet, and a vote is no signature.
    if snapshot.decider:
        yield " ".join(_choice(adr))
    stopped = [*adr.vetoes, *((snapshot.number, gate) for _, gate in adr.gates)]
    vetoes = (
        text(f"“{gate.name}” vetoed {_proposal(adr, number)}. {' '.join(gate.verdict.grounds)}")
        for number, gate in stopped
        if gate.verdict.outcome == Outcome.VETO
    )
    yield bullets([*vetoes, *(_signed(adr, each) for each in adr.signatures)])
    yield labelled("Conditions:", bullets(map(text, adr.conditions)))


def provenance(snapshot: Snapshot) -> Iterator[str]:
    compared = snapshot.shortlist
    if snapshot.graph.brief.is_example:
        yield "This is an example decision."
    if snapshot.haste:
        haste = text(sentence(snapshot.haste))
        yield f"This decision was expedited, and explored less than usual: {haste}"
    cells = [cell for each in compared for cell in each.cells if cell.value is not None]
    checks = [check for each in compared for check in each.must_have_results if check.origin]
    counts: dict[str, list[Origin | None]] = {
        "proposed {} options compared": [each.node.origin for each in compared],
        "estimated {} scores": [each.origin for each in cells],
        "judged {} checks of must-haves": [each.origin for each in checks],
    }
    did = [
        words.format(_share(origins.count(Origin.MODEL), len(origins)))
        for words, origins in counts.items()
        if Origin.MODEL in origins
    ]
    if did:
        is_judged = Origin.MODEL in [*(e.origin for e in cells), *(e.origin for e in checks)]
        yield f"A language model {listed(did)}."
        yield "No person has confirmed those estimates." * is_judged
    if drafted := [each.part.label.lower() for each in snapshot.passages if each.began_as_draft]:
        yield f"{'It' if did else 'A language model'} wrote the first draft of: {listed(drafted)}."
    yield from (by_agents := list(map(text, agent_work.provenance(snapshot))))
    for origin, words in AUTHORS.items():
        if parts := [_part(each, snapshot) for each in snapshot.authored if each.origin == origin]:
            yield f"{words} {listed(parts)}."
    if compared and not (did or drafted or by_agents or snapshot.graph.brief.is_example):
        is_ours = {*(c.origin for c in cells), *(c.node.origin for c in compared)} == {
            Origin.PERSON
        }
        is_weighed = cells or any(each.node.facts or each.node.reasons for each in compared)
        ours = f"People {'chose and weighed' if is_weighed else 'proposed'} the options."
        yield ours if is_ours else "No score is a model’s."


def said(*given: Reason) -> str:
    """Each run of sentences ends with whose they are."""
    runs = []
    for (by, origin), run in groupby(given, key=lambda each: (each.by, each.origin)):
        source = MARKS.get(origin) or text(by)
        runs += [*map(_words, run), source and f"*({source})*"]
    return run_on(runs)


def _share(some: int, every: int) -> str:
    return "all the" if some == every else f"{some} of the {every}"


def _part(authored: Authored, snapshot: Snapshot) -> str:
    rows = {
        BriefPart.MUST_HAVES: (len(snapshot.graph.must_haves), "must-have", "must-haves"),
        BriefPart.CRITERIA: (len(snapshot.graph.criteria), "criterion", "criteria"),
        BriefPart.TRIGGERS: (len(snapshot.triggers), "revisit trigger", "revisit triggers"),
    }
    if authored.part not in rows:
        return (
            "what is in use today" if authored.part == BriefPart.CURRENT else f"the {authored.part}"
        )
    every, one, several = rows[authored.part]
    return f"the {one}" if every == 1 else f"{_share(authored.count, every)} {several}"


def _choice(adr: Adr) -> Iterator[str]:
    snapshot = adr.snapshot
    yield f"{text(snapshot.decider)} made the choice."
    if snapshot.was_on_ballot and snapshot.tally:
        yield f"{snapshot.votes} of {len(snapshot.tally.sides)} voted for it."
        if snapshot.tally.abstentions:
            yield f"{snapshot.tally.abstentions} abstained."
        if not snapshot.tally.has_quorum:
            yield "There was no quorum."
        if snapshot.tally.kind == BallotKind.CONSENT and not snapshot.tally.blocks:
            yield "Nobody blocked it."
    if adr.status == "proposed" and not adr.signatures:
        yield "Nobody has signed yet."


def _proposal(adr: Adr, number: int) -> str:
    """A veto of another option must not read as a veto of the chosen one."""
    other = adr.other_choices.get(number)
    return f"proposal {number} (for “{other}”)" if other else f"proposal {number}"


def _signed(adr: Adr, each: Signature) -> str:
    what = "it" if each.proposal == adr.snapshot.number == 1 else _proposal(adr, each.proposal)
    # "Waived the veto on it on a day" says "on" once too often.
    deed = f"{each.did} {what}".removesuffix(" on it")
    did = text(f"{each.checkpoint}, {each.signer} {deed} on {each.on} ({each.how}).")
    return run_on([did, contained(each.comment, level=4)])


def _words(reason: Reason) -> str:
    if isinstance(reason, DrawnReason):
        return text(reason.in_full)
    if reason.is_from_model:
        return text(sentence(reason.text))
    written = contained(reason.text, level=4)
    return written if is_block(written) else sentence(written)


def _best(given: Sequence[Reason], *, has_prose: bool = False) -> list[Reason]:
    """The model speaks only where people have not."""
    written = [each for each in given if not isinstance(each, DrawnReason)]
    people = [each for each in given if each not in written and each.origin in PEOPLE]
    if written or people or has_prose:
        kept = [*written, *people[: max(0, MOST_DRAWN - len(written))]]
        return [each for each in given if each in kept]
    return list(given[:MOST_DRAWN])


def _is_noted(option: RankedOption, branches: set[int]) -> bool:
    """`branches` are those for which a finalist stands."""
    node = option.node
    is_own = node.origin != Origin.MODEL or node.is_kept
    is_unspoken_for = node.depth == 1 and node.number not in branches
    return bool(is_unspoken_for or is_own or node.reasons or node.why_not)


def _standing(snapshot: Snapshot, chosen: RankedOption) -> Iterator[str]:
    if chosen.must_have_results and chosen.is_eligible and not chosen.unknowns:
        is_guessed = any(each.origin == Origin.MODEL for each in chosen.must_have_results)
        origin = Origin.MODEL if is_guessed else ""
        by = "says an agent" * any(e.origin == Origin.AGENT for e in chosen.must_have_results)
        yield said(DrawnReason(0, True, "It meets every must-have.", by, origin))
    yield minutes.factors(snapshot.grounds)
    rival = snapshot.runner_up
    if snapshot.graph.brief.uses_totals and rival and rival.low > chosen.high:
        yield f"{options.quoted(rival)} has a higher total."
    check = options.verification(chosen.node, snapshot.graph)
    if check and check.label == CheckResult.FAIL:
        yield options.verdict(check)


def _why_undecided(snapshot: Snapshot) -> str:
    ranking = snapshot.ranking
    if not ranking.ranked_options:
        return "There are none yet."
    if not ranking.contenders:
        return "Each one is parked or fails a must-have."
    if snapshot.graph.hides_scores or not snapshot.graph.brief.uses_totals:
        return "The choice is still to be made."
    if len(ranking.front) > 1:
        tied = " and ".join(map(options.quoted, ranking.front))
        return f"{tied} tie at {ranking.front[0].shown_total}."
    return text(recommendation.recommend(ranking).doubt or "Some scores are still unknown.")


def _after(label: str, written: str) -> str:
    return run_on([label, written]) if written else ""
