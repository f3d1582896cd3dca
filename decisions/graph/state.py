"""A decision's brief and graph at one moment, as plain values.

The ranking, the planner, the drawing and the ADR all read this. Proposals store it as JSON, so a
new field needs a default.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from functools import cached_property

ROOT = 0


class Origin(StrEnum):
    PERSON = "person"
    MODEL = "model"
    EXAMPLE = "example"


class NodeKind(StrEnum):
    QUESTION = "question"
    OPTION = "option"


class EdgeKind(StrEnum):
    EXPLORES = "explores"
    REFINES = "refines"


class Result(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Brief:
    question: str
    title: str = ""
    context: str = ""
    requirements: tuple[str, ...] = ()
    decision_type: str = "technology_selection"
    acceptable_from: Decimal = Decimal(65)
    version: int = 1
    is_example: bool = False


@dataclass(frozen=True)
class Criterion:
    id: int
    name: str
    weight: Decimal
    description: str = ""
    minimum: Decimal | None = None


@dataclass(frozen=True)
class MustHave:
    id: int
    statement: str


@dataclass(frozen=True, kw_only=True)
class Assessment:
    origin: Origin
    reason: str = ""
    assessor: str = ""
    assessor_id: int | None = None
    # It was made before the option's text last changed.
    is_stale: bool = False


@dataclass(frozen=True)
class Score(Assessment):
    criterion_id: int
    value: Decimal


@dataclass(frozen=True)
class Check(Assessment):
    must_have_id: int
    result: Result


@dataclass(frozen=True)
class Link:
    parent: int
    kind: EdgeKind


@dataclass(frozen=True)
class Node:
    number: int
    name: str
    kind: NodeKind = NodeKind.OPTION
    links: tuple[Link, ...] = ()
    depth: int = 0
    description: str = ""
    version: int = 1
    origin: Origin = Origin.PERSON
    author: str = ""
    parked_reason: str = ""
    is_pinned: bool = False
    is_kept: bool = False
    is_shortlisted: bool | None = None
    # Oldest first.
    scores: tuple[Score, ...] = ()
    checks: tuple[Check, ...] = ()

    @property
    def parent(self) -> int | None:
        return self.links[0].parent if self.links else None


@dataclass(frozen=True)
class Graph:
    brief: Brief
    criteria: tuple[Criterion, ...]
    must_haves: tuple[MustHave, ...]
    # A node's number is its place here, and a parent always comes before its children.
    nodes: tuple[Node, ...]

    @property
    def options(self) -> tuple[Node, ...]:
        return self.nodes[1:]

    def children(self, number: int) -> list[Node]:
        return self._children[number]

    def path(self, number: int) -> list[Node]:
        """From the question down to this node."""
        path = [self.nodes[number]]
        while path[-1].parent is not None:
            path.append(self.nodes[path[-1].parent])
        return path[::-1]

    def walk(self, number: int = ROOT) -> Iterator[Node]:
        """The node and all below it, each followed by its own branch."""
        waiting = [self.nodes[number]]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(self.children(node.number))

    @cached_property
    def parked(self) -> frozenset[int]:
        """Parked options, and those below them that are not pinned."""
        parked: set[int] = set()
        for node in self.options:
            is_cut_off = all(link.parent in parked for link in node.links)
            if node.parked_reason or (is_cut_off and not node.is_pinned):
                parked.add(node.number)
        return frozenset(parked)

    @cached_property
    def _children(self) -> list[list[Node]]:
        children: list[list[Node]] = [[] for _ in self.nodes]
        for node in self.options:
            children[node.links[0].parent].append(node)
        return children
