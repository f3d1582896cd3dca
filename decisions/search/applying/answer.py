"""A model's reply, with all that applying it needs."""

from dataclasses import dataclass
from typing import Any

from catalogue.topics import Topic
from decisions.changes import Change
from decisions.graph import growing
from decisions.graph.particulars import Mark
from decisions.graph.state import Origin
from decisions.models import Annotation, Check, Node, Score
from decisions.search.planning.operations import Operation
from decisions.search.settings import Settings
from llm.messages import Json


@dataclass(frozen=True)
class Answer:
    change: Change
    operation: Operation
    inputs: Json
    data: Json
    model: str
    settings: Settings
    search: int
    topic: Topic | None
    # Every node of the decision, by number. Whatever adds one appends it here.
    rows: list[Node]
    # Those of a whole batch are saved together.
    scores: list[Score]
    checks: list[Check]

    @property
    def nodes(self) -> list[Node]:
        return [self.rows[number] for number in self.operation.nodes]

    @property
    def node(self) -> Node:
        return self.nodes[0]

    @property
    def provenance(self) -> dict[str, Any]:
        return {"signed": self.model, "search": self.search, "trial": self.operation.sample}

    @property
    def source(self) -> dict[str, Any]:
        """The fields that every score and check of this answer shares."""
        node = self.node
        return {
            "node": node,
            "node_version": node.version,
            "origin": Origin.MODEL,
            "signed": self.model,
        }

    def annotation(
        self, kind: Mark, node: Node, other: Node | None = None, **fields: Any
    ) -> Annotation:
        return growing.annotation(kind, node, other, **self.provenance, **fields)
