"""What people do to nodes, with no model."""

import unicodedata
import zlib
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from django.shortcuts import get_object_or_404

from branchwise.accounts.models import User
from branchwise.common.errors import Conflict, Refused
from decisions import changes
from decisions.changes import Area
from decisions.domain import graph
from decisions.domain.graph import ROOT, NodeKind, Origin
from decisions.domain.option_details import Outlook, Profile
from decisions.models import Decision, Edge, Node, Phase
from decisions.options import agents, catalogue, loader
from decisions.options.graph import MOST, NOUNS, add_node, park_node, selected_options

THEN = "->"


def thought(decision: Decision, number: int) -> Node:
    return get_object_or_404(decision.nodes.exclude(number=ROOT), number=number)


def option(decision: Decision, number: int) -> Node:
    not_options = (NodeKind.QUESTION, NodeKind.CRITIQUE)
    return get_object_or_404(decision.nodes.exclude(kind__in=not_options), number=number)


def add(*, actor: User, decision_id: int, parent: int, name: str, description: str) -> Node:
    """Under a critique, the new option is the refinement that answers it."""
    with changes.edit(decision_id, actor) as change:
        above = get_object_or_404(change.decision.nodes, number=parent)
        parents, kind = [above], NodeKind.OPTION
        if above.kind == NodeKind.CRITIQUE:
            parents, kind = [Edge.objects.get(child=above).parent, above], NodeKind.REFINED
        return _add(change, parents, kind, name=name, description=description)


def critique(*, actor: User, decision_id: int, number: int, name: str, description: str) -> Node:
    with changes.edit(decision_id, actor) as change:
        target = option(change.decision, number)
        return _add(change, [target], NodeKind.CRITIQUE, name=name, description=description)


def combine(
    *,
    actor: User,
    decision_id: int,
    numbers: Sequence[int],
    strategy: str,
    name: str,
    description: str,
) -> Node:
    """More than two make an aggregate."""
    with changes.edit(decision_id, actor) as change:
        selected_options(loader.load_graph(change.decision), numbers, fewest=2, most=MOST)
        parents = [option(change.decision, number) for number in numbers]
        kind = NodeKind.COMBINED if len(parents) == 2 else NodeKind.AGGREGATE
        return _add(change, parents, kind, name=name, description=description, approach=strategy)


def edit(
    *, actor: User, decision_id: int, number: int, version: int, name: str, description: str
) -> None:
    with changes.edit(decision_id, actor) as change:
        node = thought(change.decision, number)
        if (name, description) == (node.name, node.description):
            return
        before = f"{node.name}\n\n{node.description}".strip()
        # The node's own version: the decision's revision moves with every step of a search.
        if version != node.version:
            raise Conflict(theirs=before, version=node.version)
        if node.checks.filter(is_ruling=True, node_version=node.version).exists():
            agents.keep_from_agent(actor, "The decider has ruled on this option as it is worded")
        _keep_critique_from_agent(node, actor)
        if actor.is_agent:
            _keep_voted_from_agent(change, {number})
        credit_wording(node, actor)
        is_renamed = _plain(name) != _plain(node.name)
        node.name, node.description, node.is_kept = name, description, True
        node.version += 1
        node.save()
        if is_renamed:
            _require_own_name(node)
        change.note(f"edited “{name}”", Area.GRAPH, Area.BALLOT, replaced=before)
        catalogue.check_again(change)


def describe(
    *, actor: User, decision_id: int, number: int, version: int, profile: Profile, outlook: Outlook
) -> None:
    with changes.edit(decision_id, actor) as change:
        node = option(change.decision, number)
        before = Details(loader.load_graph(change.decision).nodes[number])
        if version != before.version:
            raise Conflict(theirs=before.text, version=before.version)
        node.profile = asdict(replace(profile, author=actor.name, version=node.version))
        node.outlook = asdict(replace(outlook, version=node.version))
        node.is_kept = True
        node.save()
        change.note(f"edited the details of “{node.name}”", Area.GRAPH, replaced=before.text)


def park(*, actor: User, decision_id: int, number: int, reason: str) -> None:
    with changes.edit(decision_id, actor) as change:
        node = thought(change.decision, number)
        if node.is_pinned:
            agents.keep_from_agent(actor, f"A person has pinned “{node.name}”")
        if node.parked_reason and not node.parked_by and actor.is_agent:
            raise Refused(f"“{node.name}” is already parked.")
        _keep_critique_from_agent(node, actor)
        before = loader.load_graph(change.decision).parked if actor.is_agent else frozenset()
        park_node(node, reason, agents.signature(actor))
        if actor.is_agent:
            # What descends only from it is parked with it.
            after = loader.load_graph(change.decision).parked
            _keep_voted_from_agent(change, after - before)
        change.note(f"parked “{node.name}”: {reason}", Area.GRAPH)


def restore(*, actor: User, decision_id: int, number: int) -> None:
    with changes.edit(decision_id, actor) as change:
        node = thought(change.decision, number)
        if node.is_kept and not node.parked_reason:
            return
        if node.parked_reason and not node.parked_by:
            agents.keep_from_agent(actor, f"A person or a search parked “{node.name}”")
        _require_no_twin_in_use(node)
        node.parked_reason, node.is_kept = "", True
        node.save()
        change.note(f"restored “{node.name}”", Area.GRAPH)


def pin(*, actor: User, decision_id: int, number: int, is_pinned: bool) -> None:
    with changes.edit(decision_id, actor) as change:
        node = option(change.decision, number)
        if node.is_pinned == is_pinned:
            return
        node.is_pinned = is_pinned
        if is_pinned:
            _require_no_twin_in_use(node)
            node.parked_reason, node.is_shortlisted = "", None
        node.save()
        change.note(f"{'pinned' if is_pinned else 'unpinned'} “{node.name}”", Area.GRAPH)


def shortlist(*, actor: User, decision_id: int, number: int, is_shortlisted: bool) -> None:
    with changes.edit(decision_id, actor) as change:
        node = option(change.decision, number)
        if node.is_shortlisted == is_shortlisted:
            return
        node.is_shortlisted = is_shortlisted
        node.is_kept |= is_shortlisted
        node.save()
        summary = "put “{}” on the shortlist" if is_shortlisted else "took “{}” off the shortlist"
        change.note(summary.format(node.name), Area.GRAPH)


def _add(change: changes.Change, parents: list[Node], kind: NodeKind, **fields: Any) -> Node:
    origin = agents.origin_of(change.actor)
    node = add_node(*parents, kind=kind, origin=origin, author=change.actor, is_kept=True, **fields)
    _require_own_name(node)
    change.reach(Phase.EXPLORE)
    change.note(f"added the {NOUNS[kind]} “{node.name}”", Area.GRAPH)
    catalogue.check_again(change)
    return node


def credit_wording(node: Node, actor: User) -> None:
    """To whoever has just reworded it, or confirmed it."""
    is_own = node.origin == Origin.AGENT and node.author == actor
    node.reworded_by = str(actor) if actor.is_agent and not is_own else ""
    if node.origin == Origin.AGENT and not actor.is_agent:
        node.origin, node.author = Origin.PERSON, actor


def _keep_critique_from_agent(node: Node, actor: User) -> None:
    """A gate counts it as an open concern."""
    if node.kind == NodeKind.CRITIQUE and node.origin == Origin.PERSON:
        agents.keep_from_agent(actor, "A person wrote this critique, or confirmed it")


def _keep_voted_from_agent(change: changes.Change, numbers: Collection[int]) -> None:
    """Whether anyone has voted yet makes no difference, or a refusal would tell of hidden votes."""
    for ballot in change.decision.ballots.all():
        for each in (each for each in ballot.options if each.number in numbers):
            agents.keep_from_agent(change.actor, f"“{each.name}” has been put to a vote")


def _require_own_name(node: Node) -> None:
    """Two options of one name could not be told apart in a matrix, or on a ballot."""
    if twins := _twins(node):
        advice = "You can restore it" if twins[0].parked_reason else "Choose another name"
        raise Refused(f"“{twins[0].name}” is already there. {advice}.")


def _require_no_twin_in_use(node: Node) -> None:
    if node.parked_reason and any(not each.parked_reason for each in _twins(node)):
        raise Refused(f"Another “{node.name}” is already there. Rename one of them first.")


def _twins(node: Node) -> list[Node]:
    """The other options of its name or, for a critique, those of the same option."""
    others = Node.objects.filter(decision=node.decision_id).exclude(pk=node.pk)
    if node.kind == NodeKind.CRITIQUE:
        siblings = Edge.objects.filter(parent=Edge.objects.get(child=node).parent_id)
        others = others.filter(kind=NodeKind.CRITIQUE, pk__in=siblings.values("child"))
    else:
        others = others.exclude(kind=NodeKind.CRITIQUE)
    plain = _plain(node.name)
    alike = [pk for pk, name in others.values_list("pk", "name") if _plain(name) == plain]
    return list(others.filter(pk__in=alike))


def _plain(name: str) -> list[str]:
    return unicodedata.normalize("NFKC", name).casefold().split()


@dataclass(frozen=True)
class Details:
    """An option's long fields, as `DetailsForm` shows them."""

    node: graph.Node

    @property
    def fields(self) -> dict[str, Any]:
        profile, outlook = self.node.profile or Profile(), self.node.outlook or Outlook()
        risks = (f" {THEN} ".join(filter(None, (e.risk, e.mitigation))) for e in profile.risks)
        return {
            "characteristics": "\n".join(profile.characteristics),
            "implementation_notes": profile.implementation_notes,
            "strengths": "\n".join(profile.strengths),
            "weaknesses": "\n".join(profile.weaknesses),
            "risks": "\n".join(risks),
            "look_ahead": outlook.look_ahead,
            "success_rate": outlook.success_rate,
        }

    @property
    def text(self) -> str:
        return "\n\n".join(str(value) for value in self.fields.values() if value)

    @property
    def version(self) -> int:
        """They have no counter of their own: editing them must not make the scores lapse."""
        return zlib.crc32(self.text.encode()) + 1
