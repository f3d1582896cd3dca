"""The buttons on selected nodes, and the operations that each stands for."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from accounts.refusals import Refused
from decisions.graph import selecting
from decisions.graph.state import ROOT, Graph, Node
from decisions.search.planning.judging import Judging
from decisions.search.planning.operations import Abilities, Op, Operation
from decisions.search.settings import Settings


class Request(StrEnum):
    EXPAND = "expand"
    SCORE = "score"
    DESCRIBE = "describe"
    CRITIQUE = "critique"
    REFINE = "refine"
    VERIFY = "verify"
    SYNERGY = "weigh the synergy of"
    COMPARE = "compare"
    COMBINE = "combine"
    AGGREGATE = "aggregate"


ON_SEVERAL = (Request.SYNERGY, Request.COMPARE, Request.COMBINE, Request.AGGREGATE)


@dataclass(frozen=True)
class Selection:
    graph: Graph
    numbers: Sequence[int]
    settings: Settings
    abilities: Abilities

    def operations(self, request: Request, strategy: str = "") -> list[Operation]:
        numbers = tuple(self.numbers)
        if request == Request.EXPAND and numbers == (ROOT,):
            return [self._expansion()]
        most = {Request.COMBINE: 2}.get(request, selecting.MOST if request in ON_SEVERAL else 1)
        nodes = selecting.options(self.graph, numbers, fewest=min(2, most), most=most)
        judging = Judging(self.graph, self.settings, self.abilities)
        match request:
            case Request.EXPAND:
                return [self._expansion()]
            case Request.SCORE:
                return judging.assessments(nodes) or judging.again(nodes[0])
            case Request.DESCRIBE:
                if nodes[0].profile and not nodes[0].profile.is_estimate:
                    raise Refused("A person wrote its details, so the model leaves them alone.")
                return [Operation(Op.DESCRIBE, numbers)]
            case Request.CRITIQUE:
                return [Operation(Op.CRITIQUE, numbers)]
            case Request.REFINE:
                return [Operation(Op.REFINE, (*numbers, *self._critiques(nodes[0])))]
            case Request.VERIFY:
                return [Operation(Op.VERIFY, numbers)]
            case Request.SYNERGY:
                return [Operation(Op.SYNERGY, pair) for pair in combinations(sorted(numbers), 2)]
            case Request.COMPARE:
                if votes := judging.votes(Op.VOTE, nodes):
                    return votes
                raise Refused("The model has already compared these, as they now read.")
            case Request.COMBINE:
                return [Operation(Op.COMBINE, numbers, strategy=strategy)]
            case Request.AGGREGATE:
                return [Operation(Op.AGGREGATE, numbers)]

    def _expansion(self) -> Operation:
        return Operation(Op.PROPOSE, tuple(self.numbers), count=self.settings.width)

    def _critiques(self, node: Node) -> list[int]:
        critiques = selecting.open_critiques(self.graph, node.number)
        if not critiques:
            raise Refused("A refinement answers an open critique. Ask for one, or write your own.")
        return critiques
