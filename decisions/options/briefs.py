"""Starting a decision, and editing its question."""

from collections.abc import Sequence
from datetime import timedelta
from decimal import Decimal

from django.db import transaction
from django.utils import timezone

from branchwise.accounts import access as teams
from branchwise.accounts.models import User
from branchwise.common.errors import Refused, require_unchanged
from decisions import access, changes
from decisions.changes import Area
from decisions.domain.decision_rules import DecisionRule
from decisions.domain.formatting import figure
from decisions.domain.graph import ROOT, NodeKind, Origin
from decisions.domain.option_details import CATALOGUE, Mark
from decisions.domain.snapshot import BriefPart, SectionKind
from decisions.domain.triggers import Category
from decisions.models import (
    Annotation,
    Check,
    Checkpoint,
    Complexity,
    Criterion,
    Decision,
    DecisionType,
    Gate,
    Node,
    Phase,
    Score,
)
from decisions.options import agents, authorship, catalogue, criteria, graph
from heuristics import actions as heuristics
from heuristics.models import Heuristic, Version

CRITERIA_WHEN_EXPEDITED = 3
SECOND_LOOK = timedelta(days=90)

# The fields that are written one at a time, and what the history calls each.
TEXTS = {
    "title": "the title",
    "question": "the question",
    "context": "the context",
    "current": "what is in use today",
    "requirements": "the requirements",
}

# The other marks say what a search did, which stays true.
JUDGEMENTS = (Mark.VOTE, Mark.RUN_OFF, Mark.IMPRESSION, Mark.SYNERGY, Mark.VERIFICATION)
# Neither rests on the brief's words.
LASTING = (Origin.PERSON, Origin.CATALOGUE)


@transaction.atomic
def create(
    *,
    actor: User | None,
    team_id: int,
    question: str,
    decision_type: str = "",
    complexity: str = "",
    title: str = "",
    context: str = "",
    requirements: str = "",
    current: str = "",
    must_haves: Sequence[str] = (),
    options: Sequence[str] = (),
    haste: str = "",
) -> Decision:
    if actor:
        teams.contributor(actor, team_id)
    decision = Decision.objects.create(
        team_id=team_id,
        question=question,
        title=title,
        context=context,
        requirements=requirements,
        current=current,
        decision_type=decision_type or DecisionType.TECHNOLOGY_SELECTION,
        complexity=complexity or Complexity.MODERATE,
        decider=actor,
        haste=haste,
    )
    add_starting_gates(team_id)
    pin_latest(decision)
    root = decision.nodes.create(number=ROOT, depth=0, kind=NodeKind.QUESTION, origin=Origin.PERSON)
    _add_starting_criteria(decision)
    for statement in _distinct(must_haves):
        decision.must_haves.create(statement=statement)
    if haste:
        _expedite(decision)
    change = changes.Change(decision, actor)
    change.note("started the decision")
    if agents.is_agent(actor):
        _credit_brief(change)
    if options:
        _add_options(change, root, options)
    return decision


def write(
    *, actor: User, decision_id: int, field: str, text: str, version: int | None = None
) -> None:
    """One of `TEXTS`. An edit of another meanwhile is no conflict."""
    with changes.edit(decision_id, actor) as change:
        write_in(change, field=field, text=text, version=version)


def write_in(change: changes.Change, *, field: str, text: str, version: int | None = None) -> None:
    decision = change.decision
    stored, basis = getattr(decision, field), estimate_basis(decision)
    if text == stored:
        return
    require_unchanged(stored, version)
    change.note(f"edited {TEXTS[field]}", Area.GRAPH, replaced=stored)
    setattr(decision, field, text)
    decision.version += 1
    if field == "context":
        _credit_context(change)
    else:
        authorship.follow_rewriting(decision, BriefPart(field), stored, text)
        authorship.note(change, BriefPart(field))
    if estimate_basis(decision) != basis:
        outdate_estimates(decision)
    # Another topic may now be the nearest.
    catalogue.check_again(change)


def change_settings(
    *,
    actor: User,
    decision_id: int,
    decision_type: str,
    complexity: str,
    decider: User | None,
    rule: str,
    acceptable_from: Decimal,
) -> None:
    with changes.edit(decision_id, actor) as change:
        decision = change.decision
        if decider and not access.contributors(decision.team_id).contains(decider):
            raise Refused("The decider must be a member or an admin of this team.")
        # They change what each person may do.
        change.note("changed the settings", Area.PAGE, replaced=_settings_as_text(decision))
        swaps_criteria = decision_type != decision.decision_type and _criteria_untouched(decision)
        decision.decision_type, decision.complexity = decision_type, complexity
        decision.decider, decision.rule, decision.acceptable_from = decider, rule, acceptable_from
        decision.version += 1
        if swaps_criteria:
            decision.criteria.all().delete()
            _add_starting_criteria(decision)
        catalogue.check_again(change)


def _credit_brief(change: changes.Change) -> None:
    decision = change.decision
    _credit_context(change)
    for field in TEXTS:
        if field != "context" and getattr(decision, field):
            authorship.note(change, BriefPart(field))
    for each in decision.must_haves.all():
        authorship.note(change, BriefPart.MUST_HAVES, each.statement)
    decision.save(update_fields=["authorship"])


def _credit_context(change: changes.Change) -> None:
    sections, agent = change.decision.adr_sections, agents.signature(change.actor)
    if agent and change.decision.context:
        sections.update_or_create(option=ROOT, part=SectionKind.CONTEXT, defaults={"agent": agent})
    else:
        sections.filter(part=SectionKind.CONTEXT).update(agent="")


def _distinct(texts: Sequence[str]) -> list[str]:
    first: dict[tuple[str, ...], str] = {}
    for text in texts:
        first.setdefault(tuple(text.casefold().split()), text)
    return list(first.values())


def _add_options(change: changes.Change, root: Node, names: Sequence[str]) -> None:
    """They are shortlisted, so that neither a low score nor a refinement takes their place."""
    given = {
        "origin": agents.origin_of(change.actor),
        "author": change.actor,
        "signed": "the brief",
        "is_kept": True,
        "is_shortlisted": True,
    }
    graph.add_nodes([root], [{"name": name, **given} for name in _distinct(names)])
    catalogue.check_again(change)


def _expedite(decision: Decision) -> None:
    """Less to score now, and a day on which to look again."""
    lesser = decision.criteria.order_by("-weight", "id")[CRITERIA_WHEN_EXPEDITED:]
    decision.criteria.filter(pk__in=lesser).update(is_retired=True)
    decision.triggers.create(
        category=Category.BUSINESS,
        metric="Look again at this expedited decision",
        due_on=timezone.localdate() + SECOND_LOOK,
    )


def _add_starting_criteria(decision: Decision) -> None:
    Criterion.objects.bulk_create(
        Criterion(decision=decision, **fields)
        for fields in criteria.starting_criteria(decision.decision_type)
    )


def _criteria_untouched(decision: Decision) -> bool:
    as_started = decision.criteria.filter(version=1, is_retired=False).count()
    return (
        as_started
        == decision.criteria.count()
        == len(criteria.starting_criteria(decision.decision_type))
        and decision.phase == Phase.FRAME
        and not decision.comments.exists()
        and not decision.nodes.filter(evidence__isnull=False).exists()
        and not decision.nodes.filter(facts__isnull=False).exists()
        and not Score.objects.filter(criterion__decision=decision).exists()
    )


def _settings_as_text(decision: Decision) -> str:
    return (
        f"{decision.get_decision_type_display()}, {decision.complexity}, acceptable from "
        f"{figure(decision.acceptable_from)}, decided by {decision.decider or 'any member'} "
        f"under the rule “{DecisionRule(decision.rule).label}”"
    )


@transaction.atomic
def add_starting_gates(team_id: int) -> None:
    """A team starts with the shipped heuristics, and one light gate."""
    heuristics.stock(team_id)
    if not Gate.objects.filter(team_id=team_id).exists():
        first = Heuristic.objects.get(team_id=team_id, key=heuristics.FIRST_GATE)
        Gate.objects.create(
            team_id=team_id, heuristic=first, checkpoint=Checkpoint.APPROVE, exempts_quick=True
        )


def pin_latest(decision: Decision) -> None:
    gates = Gate.objects.filter(team_id=decision.team_id, is_on=True)
    versions = Version.objects.filter(heuristic__in=gates.values("heuristic"))
    decision.pins.set(versions.order_by("heuristic_id", "-number").distinct("heuristic_id"))


# What a model said under one wording of the brief does not hold under another.


def estimate_basis(decision: Decision) -> list[list[str]]:
    """What a model is told of the brief. Spaces and empty lines tell it nothing."""
    texts = (decision.question, decision.context, decision.current, decision.requirements)
    return [each.split() for each in texts]


def outdate_estimates(decision: Decision) -> None:
    """They stay in view, marked, until the next search replaces them."""
    current = {"node__decision": decision, "is_outdated": False}
    for model in (Score, Check):
        model.objects.filter(**current).exclude(origin__in=LASTING).update(is_outdated=True)
    Annotation.objects.filter(kind__in=JUDGEMENTS, **current).update(is_outdated=True)
    nodes = list(decision.nodes.only("decision", "profile", "outlook"))
    for node in nodes:
        for said in (node.profile, node.outlook):
            if said and said["is_estimate"] and said.get("author") != CATALOGUE:
                # It now describes no version of its option.
                said["version"] = 0
    Node.objects.bulk_update(nodes, ["profile", "outlook"], batch_size=500)
