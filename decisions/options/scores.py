"""People's scores, must-have answers, rulings, weights and evidence."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from decimal import Decimal

from django.http import Http404
from django.shortcuts import get_object_or_404

from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from decisions import changes
from decisions.access import require_decider
from decisions.changes import Area
from decisions.domain.cells import RULINGS
from decisions.domain.formatting import figure
from decisions.domain.graph import CheckResult, Normalisation, Origin
from decisions.domain.limits import MOST_ON_A_CELL
from decisions.domain.option_details import Lookup
from decisions.domain.ranking import Ranking
from decisions.models import Check, Evidence, Node, Repository, Score
from decisions.options import agents, loader
from decisions.options.nodes import option


def assess(
    *,
    actor: User,
    decision_id: int,
    number: int,
    scores: Mapping[int, tuple[Decimal | None, str]],
    checks: Mapping[int, tuple[CheckResult | None, str]],
) -> None:
    with scoring(actor, decision_id, number) as (change, node):
        assess_in(change, node, actor=actor, scores=scores, checks=checks)


@contextmanager
def scoring(actor: User, decision_id: int, number: int) -> Iterator[tuple[changes.Change, Node]]:
    """Opens the change, for a caller that needs the earlier answers to read the new ones."""
    with changes.change(decision_id, actor) as change:
        change.require_editable()
        yield change, option(change.decision, number)


def assess_in(
    change: changes.Change,
    node: Node,
    *,
    actor: User,
    scores: Mapping[int, tuple[Decimal | None, str]],
    checks: Mapping[int, tuple[CheckResult | None, str]],
) -> None:
    """Takes answers and reasons by criterion and must-have id. None takes an answer back."""
    decision, origin = change.decision, agents.origin_of(actor)
    source = {"node": node, "node_version": node.version, "origin": origin, "assessor": actor}
    criteria = decision.criteria.in_bulk(scores)
    if len(criteria) < len(scores):
        raise Http404
    rows, said = [], []
    for criterion_id, (value, reason) in scores.items():
        criterion = criteria[criterion_id]
        on = {"criterion": criterion, "wording_version": criterion.wording_version}
        rows.append(Score(value=value, reason=reason, **on, **source))
        said.append(f"{criterion.name} {'withdrawn' if value is None else figure(value)}")
    Score.objects.bulk_create(rows)
    with changes.followed(change) if checks else nullcontext():
        for must_have_id, (result, reason) in checks.items():
            must_have = get_object_or_404(decision.must_haves, pk=must_have_id)
            Check.objects.create(must_have=must_have, result=result or "", reason=reason, **source)
            said.append(f"“{must_have.statement}” {result or 'withdrawn'}")
    if said:
        change.note(f"scored “{node.name}”: {', '.join(said)}", Area.GRAPH)


def rank_by(*, actor: User, decision_id: int, normalisation: Normalisation) -> None:
    with changes.edit(decision_id, actor) as change:
        change.decision.normalisation = normalisation
        method = "the fixed scale alone" if normalisation == Normalisation.NONE else normalisation
        change.note(f"chose to rank by {method}", Area.GRAPH)


def rule(
    *,
    actor: User,
    decision_id: int,
    number: int,
    must_have_id: int,
    result: CheckResult,
    reason: str,
) -> None:
    """Everyone's answers stay as they are, the decider's own included."""
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        node = option(decision, number)
        must_have = get_object_or_404(decision.must_haves, pk=must_have_id)
        require_decider(decision, actor)
        must_have_results = Ranking(loader.load_graph(decision)).by_number[number].must_have_results
        if not any(
            e.is_disputed
            for e in must_have_results
            if e.must_have and e.must_have.id == must_have_id
        ):
            raise Refused("Nobody disputes this now, so it needs no ruling.")
        node.checks.create(
            must_have=must_have,
            result=result,
            reason=reason,
            is_ruling=True,
            node_version=node.version,
            origin=Origin.PERSON,
            assessor=actor,
        )
        about = f"“{must_have.statement}”, for “{node.name}”"
        change.note(f"{RULINGS[result]}: {about}. {reason}", Area.GRAPH)


def add_evidence(
    *,
    actor: User,
    decision_id: int,
    number: int,
    criterion: int,
    text: str,
    source: str = "",
    url: str = "",
    place: str = "",
    is_verified: bool = False,
    repository: Repository | None = None,
    path: str = "",
) -> Evidence:
    with changes.edit(decision_id, actor) as change:
        return add_evidence_in(
            change,
            number=number,
            criterion=criterion,
            text=text,
            source=source,
            url=url,
            place=place,
            is_verified=is_verified,
            repository=repository,
            path=path,
        )


def add_evidence_in(
    change: changes.Change,
    *,
    number: int,
    criterion: int,
    text: str,
    source: str = "",
    url: str = "",
    place: str = "",
    is_verified: bool = False,
    author: User | None = None,
    repository: Repository | None = None,
    path: str = "",
) -> Evidence:
    """For a change that is open. The same evidence is not added twice.

    With a `repository`, the text is a quotation from its `path`, to look up unless verified.
    """
    node = option(change.decision, number)
    about = get_object_or_404(change.decision.criteria, pk=criterion)
    if about.is_retired:
        raise Refused(f"The criterion “{about.name}” was removed. Restore it on the Compare tab.")
    on_cell = node.evidence.filter(criterion=about)
    alike = {"repository": repository} if repository else {"is_verified": is_verified}
    if same := on_cell.filter(text=text, source=source, **alike).first():
        return same
    if on_cell.count() >= MOST_ON_A_CELL:
        raise Refused(f"A cell holds {MOST_ON_A_CELL} pieces of evidence. Remove one first.")
    change.note(f"added evidence to “{node.name}” on {about.name}", Area.GRAPH)
    return node.evidence.create(
        criterion=about,
        text=text,
        source=source,
        url=url,
        place=place,
        is_verified=is_verified,
        added_by=author or change.actor,
        is_by_agent=agents.is_agent(author or change.actor),
        repository=repository,
        path=path,
        lookup=Lookup.PENDING if repository and not is_verified else Lookup.NONE,
    )


def remove_evidence(*, actor: User, decision_id: int, evidence_id: int) -> None:
    with changes.edit(decision_id, actor) as change:
        found = get_object_or_404(Evidence, node__decision=decision_id, pk=evidence_id)
        if not found.is_by_agent:
            agents.keep_from_agent(actor, "A person added this evidence, or confirmed it")
        said = "\n".join(filter(None, [found.text, found.source, found.place, found.url]))
        summary = f"removed evidence from “{found.node.name}” on {found.criterion.name}"
        change.note(summary, Area.GRAPH, replaced=said)
        found.delete()
