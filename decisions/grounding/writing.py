"""Writes what the catalogue knows into a graph. The caller holds the decision's lock."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from catalogue import library
from catalogue.rulings import Rule
from catalogue.topics import Entry, Topic
from decisions import topics
from decisions.changes import Change
from decisions.graph import growing, likeness, loading
from decisions.graph.particulars import CATALOGUE, Profile
from decisions.graph.state import ROOT, Graph, Node, Origin, Result
from decisions.grounding.lookup import Lookup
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


def check(change: Change, topic: Topic | None) -> None:
    """Answers each must-have of each option that it can, and takes back what no longer holds."""
    graph = loading.load(change.decision)
    rules = {e.id: Rule.read(e.statement, topic, library.compare) for e in graph.must_haves}
    ids = dict(change.decision.nodes.values_list("number", "pk"))
    checks = []
    for node in graph.options:
        had = {e.must_have_id: e for e in node.checks if e.origin == Origin.CATALOGUE}
        entries = _entries(node, graph, topic)
        for must_have_id, rule in rules.items():
            ruling, old = rule.on_option(node.name, entries), had.get(must_have_id)
            result, reason = (RESULTS[ruling.is_met], ruling.reason) if ruling else ("", "")
            is_as_it_was = old and not old.is_stale and (old.result, old.reason) == (result, reason)
            if (ruling or old) and not is_as_it_was:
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
    """After an edit, in a decision where the catalogue has had a say."""
    decision = change.decision
    has_checked = Check.objects.filter(node__decision=decision, origin=Origin.CATALOGUE).exists()
    if has_checked or (is_checker() and decision.nodes.filter(origin=Origin.CATALOGUE).exists()):
        check(change, Lookup(decision, loading.load(decision)).topic)


def is_checker() -> bool:
    """A connected model checks must-haves itself."""
    model = endpoints.active()
    return model is None or model.is_builtin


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
