"""Writes what the catalogue knows into a graph. The caller holds the decision's lock."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from catalogue import library
from catalogue.rulings import Rule
from catalogue.topics import Entry, Topic
from decisions.changes import Change
from decisions.graph import growing, likeness, loading
from decisions.graph.findings import CATALOGUE, Profile
from decisions.graph.state import ROOT, Graph, Node, Origin, Result
from decisions.models import Check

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


def check(change: Change, topic: Topic | None) -> None:
    """Answers each must-have of each option that it can, and has not yet."""
    graph = loading.load(change.decision)
    rules = {e.id: Rule.read(e.statement, topic, library.compare) for e in graph.must_haves}
    ids = dict(change.decision.nodes.values_list("number", "pk"))
    checks = []
    for node in graph.options:
        ours = (each for each in node.checks if each.origin == Origin.CATALOGUE)
        had = {each.must_have_id for each in ours if not each.is_stale}
        entries = _entries(node, graph, topic)
        checks += [
            Check(
                node_id=ids[node.number],
                node_version=node.version,
                origin=Origin.CATALOGUE,
                must_have_id=must_have_id,
                result=RESULTS[ruling.is_met],
                reason=ruling.reason,
            )
            for must_have_id, rule in rules.items()
            if must_have_id not in had and (ruling := rule.on_option(node.name, entries))
        ]
    Check.objects.bulk_create(checks)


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
