"""Makes a new decision of an imported graph."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from django.db import transaction

from accounts.models import User
from decisions import changes, models
from decisions.brief import actions as briefs
from decisions.exchange.reading import Imported
from decisions.gates import checkpoints
from decisions.graph import growing, state
from decisions.graph.state import ROOT, Origin
from decisions.grounding import writing as grounding


@transaction.atomic
def store(*, actor: User | None, team_id: int, imported: Imported, name: str) -> models.Decision:
    graph, brief = imported.graph, imported.graph.brief
    created = briefs.create(
        actor=actor, team_id=team_id, question=brief.question, complexity=imported.complexity
    )
    with changes.edit(created.pk, actor) as change:
        decision = change.decision
        for field, value in {
            **asdict(brief),
            "requirements": "\n".join(brief.requirements),
        }.items():
            setattr(decision, field, value)
        decision.search_settings = asdict(imported.settings)
        decision.criteria.all().delete()
        criteria = {c.id: decision.criteria.create(**_without_id(c)) for c in graph.criteria}
        must_haves = {m.id: decision.must_haves.create(**_without_id(m)) for m in graph.must_haves}
        rows = _nodes(decision, graph)
        models.Score.objects.bulk_create(
            models.Score(
                criterion=criteria[score.criterion_id],
                wording_version=criteria[score.criterion_id].wording_version,
                value=score.value,
                voters=_voters(score),
                **fields,
            )
            for node in graph.nodes
            for score, fields in _said(rows[node.number], node.scores, "criterion_id")
        )
        models.Check.objects.bulk_create(
            models.Check(
                must_have=must_haves[check.must_have_id],
                result=check.result,
                is_ruling=check.is_ruling,
                **fields,
            )
            for node in graph.nodes
            for check, fields in _said(rows[node.number], node.checks, "must_have_id")
        )
        models.Annotation.objects.bulk_create(_annotations(graph, rows))
        # A file from the first release can hold answers that the catalogue only guessed.
        grounding.check_again(change)
        if not checkpoints.gates(decision, models.Checkpoint.EXPLORE):
            change.move_to(models.Phase.EXPLORE)
        change.note(f"imported it from {name}")
    return decision


def _without_id(value: state.Criterion | state.MustHave) -> dict[str, Any]:
    return {name: each for name, each in asdict(value).items() if name != "id"}


def _nodes(decision: models.Decision, graph: state.Graph) -> list[models.Node]:
    same = ["number", "kind", "depth", "name", "description", "version", "origin", "approach"]
    same += ["family", "search", "trial", "parked_reason", "is_pinned", "is_kept", "is_shortlisted"]
    rows = [decision.nodes.get(number=ROOT)]
    rows += models.Node.objects.bulk_create(
        models.Node(
            decision=decision,
            signed=node.author,
            profile=asdict(node.profile) if node.profile else None,
            outlook=asdict(node.outlook) if node.outlook else None,
            **{name: getattr(node, name) for name in same},
        )
        for node in graph.nodes[1:]
    )
    models.Edge.objects.bulk_create(
        models.Edge(parent=rows[link.parent], child=rows[node.number], kind=link.kind)
        for node in graph.nodes
        for link in node.links
    )
    return rows


def _voters(score: state.Score) -> int:
    """A file from the first release gives an anonymous round's size only in its reason."""
    stated = score.is_anonymous and re.match(r"The median of (\d{1,4}),", score.reason)
    return score.voters or (int(stated[1]) if stated else 0)


def _said(
    row: models.Node, said: tuple[Any, ...], subject: str
) -> Iterator[tuple[Any, dict[str, Any]]]:
    """People come with their names only. None is tied to an account here."""
    seen: Counter[tuple[int, str, bool]] = Counter()
    for each in said:
        key = (getattr(each, subject), each.assessor, getattr(each, "is_ruling", False))
        seen[key] += each.origin == Origin.PERSON
        fields = {name: getattr(each, name) for name in ("origin", "reason", "sample", "judge")}
        # Two people of one name must still count as two.
        signed = f"{each.assessor} ({seen[key]})" if seen[key] > 1 else each.assessor
        version = row.version - each.is_stale
        yield each, {"node": row, "node_version": version, "signed": signed, **fields}


def _annotations(graph: state.Graph, rows: list[models.Node]) -> Iterator[models.Annotation]:
    for each in graph.annotations:
        other = None if each.other is None else rows[each.other]
        fields = {
            name: getattr(each, name) for name in ("label", "value", "text", "search", "trial")
        }
        made = growing.annotation(each.kind, rows[each.node], other, signed=each.author, **fields)
        made.versions -= each.is_stale
        # A moment with no zone, or one still to come, cannot be when it happened.
        if each.at and each.at.tzinfo and each.at < made.created_at:
            made.created_at = each.at
        yield made
