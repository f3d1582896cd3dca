"""Turns each operation into a request. Requests hold no ids or times, so equal ones are cached."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, islice
from typing import Any

from catalogue.offering import Shelf
from catalogue.topics import Entry
from decisions.graph.particulars import Mark
from decisions.graph.state import ROOT, Criterion, Node, NodeKind, Origin, Result
from decisions.matrix.ranking import Ranking, figure
from decisions.search import leaning
from decisions.search.asking import shapes, wording
from decisions.search.planning import judging
from decisions.search.planning.operations import Op, Operation, Strategy
from decisions.search.settings import Method
from llm.messages import Json, Request
from llm.schemas import TEXT, one_of, record

TOKENS_PER_ANSWER = 110
INVENTIVE, REPEATED = 0.4, 0.8


@dataclass(frozen=True)
class Prompter:
    ranking: Ranking
    method: Method = Method.TREE
    is_small: bool = False
    precedents: Sequence[str] = ()
    note: str = ""
    facts: Sequence[str] = ()
    shelf: Shelf | None = None

    def request(self, operation: Operation) -> Request:
        nodes = [self.ranking.graph.nodes[number] for number in operation.nodes]
        request = self._request(operation, nodes)
        if self.note:
            request = replace(request, prompt=request.prompt + self._fill("note", note=self.note))
        if operation.sample:
            request = replace(request, sample=operation.sample, temperature=REPEATED)
        return replace(request, judge=operation.judge)

    def keys(self, operation: Operation) -> list[str]:
        """Those of an assessment's reply: its criteria, and then its must-haves."""
        texts = [self._criteria[each].name for each in operation.criteria]
        return shapes.keys(texts + [self._statements[each] for each in operation.must_haves])

    def stances(self, operation: Operation) -> list[str]:
        """Those that a graph's paths take, going on from the paths that there are."""
        if self.method != Method.GRAPH or operation.nodes != (ROOT,):
            return []
        stances = list(self._texts["stances"])
        start = sum(node.approach in stances for node in self.ranking.graph.children(ROOT))
        return list(islice(cycle(stances), start, start + operation.count))

    def anchor(self, operation: Operation) -> float | None:
        """What a small model's scores of this option lean on."""
        graph, number = self.ranking.graph, operation.nodes[0]
        first = judging.impression(graph, number) if self.is_small and operation.criteria else None
        if first is None:
            return None
        entry, hurdles = self._entry(graph.nodes[number]), self.ranking.of[number].hurdles
        fails = [e for e in hurdles if e.origin == Origin.CATALOGUE and e.result == Result.FAIL]
        return first * (leaning.IF_WARNED if fails or (entry and entry.is_pitfall) else 1)

    def _request(self, operation: Operation, nodes: list[Node]) -> Request:
        node = nodes[0]
        match operation.op:
            case Op.PROPOSE:
                return self._propose(operation, node)
            case Op.SIZE_UP:
                request = self._ask("size_up", nodes, record({"answer": one_of(*leaning.VERDICTS)}))
                return replace(request, weighs="answer", temperature=0)
            case Op.ASSESS if self.is_small:
                return self._single_question(operation, node)
            case Op.ASSESS:
                return self._assess(operation, node)
            case Op.VOTE | Op.RUN_OFF:
                shares = (f"{c.name} ({figure(s * 100)}%)" for c, s in self.ranking.shares if s)
                criteria = wording.bullets(shares)
                return self._ask("vote", nodes, shapes.ranking(len(nodes)), criteria=criteria)
            case Op.LOOK_AHEAD:
                return self._ask("look_ahead", nodes, shapes.OUTLOOK)
            case Op.DESCRIBE:
                shape = shapes.profile(most=1 if self.is_small else 4)
                return self._ask("describe", nodes, shape, answers=3 if self.is_small else 7)
            case Op.SYNERGY:
                return self._ask("synergy", nodes, shapes.SYNERGY)
            case Op.COMBINE:
                names = [operation.strategy] if operation.strategy else list(map(str, Strategy))
                strategies = wording.defined(self._texts["combinations"], names)
                shape, fit = shapes.combination(names), self._fit(operation)
                return self._ask("combine", nodes, shape, strategies=strategies, fit=fit)
            case Op.CRITIQUE:
                said = self.ranking.graph.children(node.number, NodeKind.CRITIQUE)
                values = {"weak_spots": self._weak(node), "taken": self._taken(said)}
                return self._ask("critique", nodes, shapes.THOUGHT, answers=2, **values)
            case Op.REFINE:
                critiques = wording.bullets(map(wording.option, nodes[1:]))
                return self._ask("refine", nodes, shapes.THOUGHT, critiques=critiques)
            case Op.AGGREGATE:
                shape = shapes.aggregate(len(nodes))
                return self._ask("aggregate", nodes, shape, answers=len(nodes) + 2)
            case Op.VERIFY:
                return self._ask("verify", nodes, shapes.VERDICT)

    def _propose(self, operation: Operation, parent: Node) -> Request:
        graph, stances = self.ranking.graph, self.stances(operation)
        first_level = {Method.GRAPH: "paths", Method.SINGLE: "single"}.get(self.method, "propose")
        prompt = first_level if parent.number == ROOT else "expand"
        more: dict[str, Json] = {}
        if not self.is_small:
            has_strategy = prompt in ("propose", "expand")
            more = {"strategy": one_of(*self._texts["strategies"])} if has_strategy else {}
            more["family"] = TEXT
        taken = self._taken([node for node in graph.children(parent.number) if node.is_option])
        may_exist = graph.brief.context and not graph.brief.current and not taken
        request = self._ask(
            prompt,
            [parent],
            shapes.options(operation.count, **more),
            answers=operation.count,
            count=operation.count,
            strategies=wording.defined(self._texts["strategies"]),
            stances=wording.defined(self._texts["stances"], stances),
            status_quo=self._fill("status_quo") if may_exist else "",
            established=self._established(),
            taken=taken,
        )
        return replace(request, temperature=INVENTIVE)

    def _assess(self, operation: Operation, node: Node) -> Request:
        keys = iter(self.keys(operation))
        criteria = {next(keys): self._criteria[each] for each in operation.criteria}
        statements = {next(keys): self._statements[each] for each in operation.must_haves}
        asked = {
            key: f"{wording.question(each)} Score it {wording.SCALES[each.scale]}."
            for key, each in criteria.items()
        }
        sections = {"score": asked, "check": statements}
        questions = "\n".join(
            self._fill(name, list=wording.defined(each)) for name, each in sections.items() if each
        )
        shape = {key: shapes.score(each.scale) for key, each in criteria.items()}
        shape |= dict.fromkeys(statements, shapes.CHECK)
        return self._ask("assess", [node], record(shape), answers=len(shape), questions=questions)

    def _single_question(self, operation: Operation, node: Node) -> Request:
        if operation.criteria:
            asked = wording.question(self._criteria[operation.criteria[0]])
            shape = shapes.about(node.name, rating=one_of(*leaning.RATINGS))
            request = self._ask("score", [node], shape, answers=1, asked=asked)
            return replace(request, weighs="rating", temperature=0)
        statement = self._statements[operation.must_haves[0]]
        shape = shapes.about(node.name, answer=one_of(*leaning.ANSWERS))
        request = self._ask("check", [node], shape, answers=1, statement=statement)
        return replace(request, weighs="answer", temperature=0)

    def _entry(self, node: Node) -> Entry | None:
        return self.shelf.topic.used_by(node.name) if self.shelf and node.is_option else None

    def _known(self, node: Node) -> str:
        entry = self._entry(node)
        if entry is None:
            return ""
        facts = [entry.advice] if self.is_small else [entry.advice, "; ".join(entry.traits)]
        return self._fill("known", name=entry.name, facts=" ".join(facts).strip())

    def _established(self) -> str:
        if self.shelf is None:
            return ""
        return self._fill(
            "established", list=wording.bullets(map(wording.offer, self.shelf.offers))
        )

    def _taken(self, nodes: Sequence[Node]) -> str:
        return self._fill("taken", names="; ".join(node.name for node in nodes)) if nodes else ""

    def _fit(self, operation: Operation) -> str:
        """The reason for the pair's synergy. A small model's prompts are kept short."""
        reasons = [
            each.text
            for each in self.ranking.graph.marks(Mark.SYNERGY)
            if {each.node, each.other} == set(operation.nodes) and each.text and not each.is_stale
        ]
        return self._fill("fit", reason=reasons[-1]) if reasons and not self.is_small else ""

    def _weak(self, node: Node) -> str:
        standing = self.ranking.of[node.number]
        if standing.failures:
            return f"It fails this must-have: {standing.failures[0].statement}"
        scored = [cell for cell in standing.cells if cell.value is not None]
        weakest = sorted(scored, key=lambda cell: cell.value or 0)[:2]
        names = " and ".join(cell.criterion.name for cell in weakest)
        return f"It scores lowest on {names}." if names else ""

    def _ask(
        self, prompt: str, nodes: list[Node], shape: Json, *, answers: int = 2, **values: object
    ) -> Request:
        subjects = {
            "brief": self._brief,
            "question": self.ranking.graph.brief.question,
            "option": wording.option(nodes[0]),
            "known": self._known(nodes[0]),
            "name": nodes[0].name,
            "options": wording.lettered(nodes),
        }
        return Request(
            system=self._texts["system"],
            prompt=self._fill(prompt, **subjects, **values),
            schema=shapes.guided(shape) if self.is_small else shape,
            max_tokens=TOKENS_PER_ANSWER * (answers + 1),
            examples=wording.examples(prompt, is_small=self.is_small),
        )

    def _fill(self, prompt: str, **values: Any) -> str:
        return wording.fill(prompt, is_small=self.is_small, **values)

    @cached_property
    def _texts(self) -> dict[str, Any]:
        return wording.texts(is_small=self.is_small)

    @cached_property
    def _brief(self) -> str:
        return wording.brief(self.ranking.graph, self.precedents, self.facts)

    @cached_property
    def _criteria(self) -> dict[int, Criterion]:
        return {each.id: each for each in self.ranking.graph.criteria}

    @cached_property
    def _statements(self) -> dict[int, str]:
        return {each.id: each.statement for each in self.ranking.graph.must_haves}
