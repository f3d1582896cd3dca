"""Builds graphs by hand, for the tests of pure rules."""

import csv
from decimal import Decimal

from decisions.domain.graph import (
    Brief,
    Criterion,
    EdgeKind,
    Graph,
    Node,
    NodeKind,
    Origin,
    ParentLink,
    Score,
)
from decisions.domain.ranking import Ranking


def option(name, *values, parent=0, **fields):
    scores = tuple(
        Score(criterion, Decimal(value), origin=Origin.MODEL)
        for criterion, value in enumerate(values)
        if value is not None
    )
    kind = EdgeKind.REFINES if parent else EdgeKind.EXPLORES
    scores += fields.pop("scores", ())
    return {"name": name, "scores": scores, "links": (ParentLink(parent, kind),), **fields}


def ranked(*options, weights=(1,), minimums=None, must_haves=(), question="Which?"):
    criteria = tuple(
        Criterion(place, f"C{place}", Decimal(weight), minimum=Decimal(least) if least else None)
        for place, (weight, least) in enumerate(zip(weights, minimums or [None] * 99, strict=False))
    )
    nodes = [Node(0, question, NodeKind.QUESTION)]
    for fields in options:
        nodes.append(Node(len(nodes), depth=nodes[fields["links"][0].parent].depth + 1, **fields))
    return Ranking(Graph(Brief(question), criteria, tuple(must_haves), tuple(nodes)))


def from_reference(reference, case):
    lines = (reference / f"matrices/{case}.csv").read_text().splitlines()
    rows = {name: values for name, *values in csv.reader(lines[1:])}
    weights, minimums = rows.pop("Weight"), rows.pop("Minimum", None)
    options = (option(name, *values) for name, values in rows.items())
    return ranked(*options, weights=weights, minimums=minimums)


def names(ranked_options):
    return [ranked_option.node.name for ranked_option in ranked_options]
