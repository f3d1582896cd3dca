"""Writes what the catalogue knows into a graph. The caller holds the decision's lock."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from django.db.models import QuerySet

from catalogue import library
from catalogue.rulings import Rule
from catalogue.topics import Entry, Topic
from decisions import topics
from decisions.changes import Change
from decisions.graph import growing, likeness, loading
from decisions.graph.particulars import CATALOGUE, Profile
from decisions.graph.state import ROOT, Graph, Node, Origin, Result
from decisions.grounding import lookup
from decisions.models import Check
from llm import endpoints

RESULTS = {True: Result.PASS, False: Result.FAIL, None: Result.UNKNOWN}


def is_there(entry: Entry, topic: Topic, graph: Graph) -> bool:
    wanted, names = likeness.identity(entry.name), (node.name for node in graph.options)
    return any(topic.named(each) == entry or likeness.identity(each) == wanted for each in names)


def add(change: Change, entries: Sequence[Entry], **provenance: Any) -> None:
    fields = [
        {
            "name": each.name,
            "description": each.what,
            "profile": asdict(_profile(each)),
            "origin": Origin.CATALOGUE,
            **provenance,
        }
        for each in entries
    ]
    if growing.add_several([change.decision.nodes.get(number=ROOT)], fields):
        change.note(f"took {', '.join(f'“{each.name}”' for each in entries)} from {CATALOGUE}")


def check(change: Change, nearest: Topic | None) -> None:
    """Answers each must-have of each option that it can, and takes back what no longer holds."""
    decision = change.decision
    topic = nearest if decision.topic is None else lookup.chosen_topic(decision)
    compare = library.compare if _raises_doubts() else None
    in_use = decision.must_haves.filter(is_retired=False)
    rules = {each.pk: Rule.read(each.statement, topic, compare) for each in in_use}
    answered = Check.objects.filter(must_have__in=rules, origin=Origin.CATALOGUE)
    if all(rule.is_silent for rule in rules.values()) and not answered.exists():
        return
    graph = loading.load(decision)
    standing = _standing(answered)
    ids = dict(change.decision.nodes.values_list("number", "pk"))
    checks = []
    for node in graph.options:
        entries = _entries(node, graph, topic)
        for must_have_id, rule in rules.items():
            ruling = rule.on_option(node.name, entries)
            result, reason = (RESULTS[ruling.is_met], ruling.reason) if ruling else ("", "")
            old = standing.get((node.number, must_have_id))
            if (ruling or old) and old != (node.version, result, reason):
                checks.append(
                    Check(
                        node_id=ids[node.number],
                        node_version=node.version,
                        origin=Origin.CATALOGUE,
                        must_have_id=must_have_id,
                        result=result,
                        reason=reason,
                    )
                )
    if Check.objects.bulk_create(checks):
        change.topics.add(topics.Topic.GRAPH)


def check_again(change: Change) -> None:
    """After a change to the options, the must-haves or the topic."""
    decision = change.decision
    if decision.must_haves.filter(is_retired=False).exists():
        check(change, lookup.Lookup(decision, loading.load(decision)).topic)


def _raises_doubts() -> bool:
    """A connected model reads the must-haves that people word for themselves."""
    model = endpoints.active()
    return model is None or model.is_builtin


def _standing(answered: QuerySet[Check]) -> dict[tuple[int, int], tuple[int, str, str]]:
    """By option and must-have: the version, result and reason of each answer not taken back."""
    columns = ("node__number", "must_have", "node_version", "result", "reason")
    latest = {row[:2]: row[2:] for row in answered.order_by("id").values_list(*columns)}
    return {cell: said for cell, said in latest.items() if said[1]}


def _entries(node: Node, graph: Graph, topic: Topic | None) -> list[Entry]:
    """The one that it names, or else those of the options that it was made from."""
    if topic is None:
        return []
    if own := topic.used_by(node.name):
        return [own]
    above = (each for each in graph.lineage(node.number) if each.is_option)
    return list(dict.fromkeys(filter(None, (topic.used_by(each.name) for each in above))))


def _profile(entry: Entry) -> Profile:
    return Profile(
        characteristics=entry.traits,
        strengths=(f"It fits where: {entry.fits}",) if entry.fits else (),
        weaknesses=(f"It does not fit where: {entry.misfits}",) if entry.misfits else (),
        author=CATALOGUE,
        is_estimate=True,
    )
