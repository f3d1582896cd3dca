"""A search from start to end: each run in turn, their consensus, and then the finalists."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from decisions.graph.state import ROOT, Graph, Node
from decisions.matrix.ranking import Ranking
from decisions.search.planning import trials
from decisions.search.planning.expanding import Expanding
from decisions.search.planning.graph import Combining
from decisions.search.planning.judging import Judging
from decisions.search.planning.operations import Abilities, Move, Op, Operation, Stop
from decisions.search.settings import Method, Settings


@dataclass(frozen=True)
class Stage:
    """What is wanted now, and the graph as those operations are to see it."""

    ranking: Ranking
    operations: Sequence[Operation]
    stop: Stop | None = None


@dataclass(frozen=True)
class Course:
    graph: Graph
    settings: Settings
    abilities: Abilities = field(default_factory=Abilities)
    # Its place among the decision's searches.
    number: int = 1

    def stage(self) -> Stage:
        finalists: dict[int, Node] = {}
        for trial in range(self.settings.runs):
            stage = self._run(trial)
            if stage.operations or not self.settings.explores:
                return stage
            numbers = [each.node.number for each in stage.ranking.contenders]
            finalists |= {number: self.graph.nodes[number] for number in numbers}
        ranking = stage.ranking if stage.ranking.graph is self.graph else Ranking(self.graph)
        judging = Judging(self.graph, self.settings, self.abilities)
        contenders = [each.node for each in ranking.contenders]
        operations = (
            self._run_off(judging)
            or list(judging.repeats(finalists.values()))
            or judging.late_repeats(contenders)
            or judging.descriptions(contenders)
        )
        return Stage(ranking, operations, stage.stop)

    def _run(self, trial: int) -> Stage:
        graph = trials.view(self.graph, trial, runs=self.settings.runs)
        ranking, judging = Ranking(graph), Judging(graph, self.settings, self.abilities, trial)
        live = [node for node in graph.options if node.number not in graph.parked]
        if self.settings.method == Method.ON_REQUEST:
            live = [node for node in live if node.search == self.number]
        judgements = judging.first(live)
        busy = {number for operation in judgements for number in operation.nodes}
        move = self._move(Expanding(ranking, self.settings, busy, self.number, trial))
        operations = [*judgements, *move.operations]
        if not operations and not self.settings.scores_everything:
            operations = judging.assessments(each.node for each in ranking.finalists)
        return Stage(ranking, operations, move.stop)

    def _move(self, expanding: Expanding) -> Move:
        match self.settings.method:
            case Method.TREE:
                return expanding.move()
            case Method.GRAPH:
                return Combining(expanding).move()
            case Method.SINGLE:
                if not expanding.is_expanded(ROOT):
                    return Move([expanding.proposal(ROOT)])
                is_new = any(each.search == self.number for each in self.graph.children(ROOT))
                return Move(stop=Stop.ANSWERED if is_new else Stop.NOTHING_NEW)
            case Method.FILL_IN:
                return Move(stop=Stop.FILLED)
            case Method.ON_REQUEST:
                return Move(stop=Stop.DONE)

    def _run_off(self, judging: Judging) -> list[Operation]:
        if self.settings.runs == 1:
            return []
        winners = {n.number: n for n in trials.winners(self.graph, runs=self.settings.runs)}
        return judging.votes(Op.RUN_OFF, list(winners.values()))
