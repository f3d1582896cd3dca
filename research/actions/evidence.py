"""Carrying what a study found into its decision, and into the team's facts."""

from decimal import Decimal

from django.http import Http404

from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from decisions import changes as decision_changes
from decisions.domain.graph import ROOT
from decisions.knowledge import actions as knowledge
from decisions.options import criteria, nodes
from decisions.options.scores import add_evidence, assess
from research import changes
from research.method import offers
from research.method.entries import Finding, Offer, OfferKind
from research.method.notebook import find
from research.models import Source, Study


def accept(*, actor: User, study_id: int, entry_id: int) -> None:
    with changes.change(study_id, actor) as study:
        if (offer := find(study.notebook.offers, entry_id)) is None:
            raise Http404
        if offer.accepted_by or offer.is_dropped:
            raise Refused("Someone has already answered this.")
        if offer not in offers.borne_out(study.notebook):
            raise Refused("What this rests on was dropped, or no longer holds.")
        _carry_out(study, actor, offer, find(study.notebook.verified, offer.finding))
        offer.accepted_by = actor.name
        changes.note(study, actor, f"accepted the {offer.kind} “{offer.text}”")


def attach(
    *,
    actor: User,
    study_id: int,
    entry_id: int,
    option: int,
    criterion: int,
    score: Decimal | None = None,
) -> None:
    with changes.change(study_id, actor) as study:
        if (finding := find(study.notebook.verified, entry_id)) is None:
            raise Refused("Only a verified finding can serve as evidence.")
        reason = finding.claim or finding.quotation
        _to_cell(study, actor, finding, option, criterion, score, reason)
        changes.note(study, actor, f"attached a finding from “{finding.citation.title}” to a cell")


def _carry_out(study: Study, actor: User, offer: Offer, ground: Finding | None) -> None:
    source = (
        f"“{ground.quotation}” ({ground.citation.title}, {ground.citation.where})" if ground else ""
    )
    if offer.kind == OfferKind.FACT:
        source = source or f"Said by {offer.by}"
        knowledge.add(actor=actor, team_id=study.team_id, text=offer.text, source=source)
    elif offer.kind == OfferKind.OPTION:
        nodes.add(
            actor=actor,
            decision_id=study.decision_id or 0,
            parent=ROOT,
            name=offer.text,
            description=offer.detail,
        )
    elif offer.kind == OfferKind.SCORE and ground:
        score = Decimal(offer.value)
        _to_cell(study, actor, ground, offer.option, offer.criterion, score, offer.detail)
    else:
        with decision_changes.edit(study.decision_id or 0, actor) as change:
            if offer.kind == OfferKind.MUST_HAVE:
                criteria.put_must_have(
                    change, statement=offer.text, source=source, is_from_model=True
                )
            else:
                _add_criterion(change, offer, source)


def _add_criterion(change: decision_changes.Change, offer: Offer, source: str) -> None:
    """As light as the lightest, since weights may be on any scale."""
    in_use = change.decision.criteria.filter(is_retired=False)
    if in_use.filter(name__iexact=offer.text).exists():
        raise Refused("The decision already has this criterion.")
    weight = min(each.weight for each in in_use if each.weight)
    criteria.put_criterion(
        change,
        name=offer.text,
        description=offer.detail,
        weight=weight,
        source=source,
        is_from_model=True,
    )


def _to_cell(
    study: Study,
    actor: User,
    finding: Finding,
    option: int,
    criterion: int,
    score: Decimal | None,
    reason: str,
) -> None:
    """A score becomes the own score of whoever accepts it."""
    decision_id, cited = study.decision_id or 0, finding.citation
    source = study.sources.filter(pk=cited.source_id, kind=Source.Kind.CODE).first()
    if source and reason == finding.quotation:
        # A score's reason goes to a model, whatever is allowed of the code.
        reason = f"See {cited.title}, {cited.place}."
    add_evidence(
        actor=actor,
        decision_id=decision_id,
        number=option,
        criterion=criterion,
        text=finding.quotation,
        source=cited.title,
        url=cited.url,
        place=cited.where,
        is_verified=True,
        repository=source.repository if source else None,
        path=source.path if source else "",
    )
    if score is not None:
        scores = {criterion: (score, reason)}
        assess(actor=actor, decision_id=decision_id, number=option, scores=scores, checks={})
