"""Turns each operation into a request. Requests hold no ids or times, so equal ones are cached."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import cycle, islice
from typing import Any

from branchwise.catalogue import keywords
from branchwise.catalogue.offers import CatalogueOffers
from branchwise.catalogue.rulings import Compare
from branchwise.catalogue.topics import CatalogueOption
from branchwise.llm.messages import Json, ModelRequest
from branchwise.llm.schemas import TEXT, one_of, record
from branchwise.runs.plans import Work
from decisions.domain.formatting import figure
from decisions.domain.graph import ROOT, CheckResult, Criterion, Graph, Node, NodeKind, Origin
from decisions.domain.option_details import Mark
from decisions.domain.ranking import Ranking
from decisions.domain.search_settings import SearchMethod
from decisions.domain.system.clashes import NO_RECORD, opening
from decisions.search import logprob_scores
from decisions.search.operations import Op, Operation, Strategy
from decisions.search.planners import judgements
from decisions.search.prompts import schemas, texts
from decisions.search.quotes import Quote, QuoteFinder

TOKENS_PER_ANSWER = 110
INVENTIVE, REPEATED = 0.4, 0.8

TITLES = {
    Op.PROPOSE: "Expanding {}",
    Op.ASSESS: "Scoring {}",
    Op.SIZE_UP: "Sizing up {}",
    Op.VOTE: "Comparing {}",
    Op.RUN_OFF: "Comparing the runs' winners",
    Op.LOOK_AHEAD: "Looking ahead from {}",
    Op.DESCRIBE: "Describing {}",
    Op.SYNERGY: "Looking for synergy between {}",
    Op.COMBINE: "Combining {}",
    Op.CRITIQUE: "Critiquing {}",
    Op.REFINE: "Refining {}",
    Op.AGGREGATE: "Aggregating {}",
    Op.VERIFY: "Verifying {}",
}
# These only fill in one node, so the order in which they land changes nothing.
IN_ANY_ORDER = {Op.ASSESS, Op.SIZE_UP, Op.LOOK_AHEAD, Op.DESCRIBE}
NAME_OPTIONS = {Op.PROPOSE, Op.COMBINE, Op.REFINE, Op.AGGREGATE}


@dataclass(frozen=True)
class Prompter:
    ranking: Ranking
    method: SearchMethod = SearchMethod.TREE
    is_small: bool = False
    precedents: Sequence[str] = ()
    note: str = ""
    facts: Sequence[str] = ()
    shelf: CatalogueOffers | None = None
    compare: Compare = keywords.likeness

    def request(self, operation: Operation) -> ModelRequest:
        nodes = [self.ranking.graph.nodes[number] for number in operation.nodes]
        request = self._request(operation, nodes)
        if self.is_small:
            request = self._without_prose(request, self.quotes(operation))
        if self.note:
            request = replace(request, prompt=request.prompt + self._fill("note", note=self.note))
        if operation.sample:
            request = replace(request, sample=operation.sample, temperature=REPEATED)
        return replace(request, judge=operation.judge)

    def keys(self, operation: Operation) -> list[str]:
        """Those of an assessment's reply: its criteria, and then its must-haves."""
        texts = [self._criteria[each].name for each in operation.criteria]
        return schemas.keys(texts + [self._statements[each] for each in operation.must_haves])

    def stances(self, operation: Operation) -> list[str]:
        """Those that a graph's paths take, going on from the paths that there are."""
        if self.method != SearchMethod.GRAPH or operation.nodes != (ROOT,):
            return []
        stances = list(self._texts["stances"])
        start = sum(node.approach in stances for node in self.ranking.graph.children(ROOT))
        return list(islice(cycle(stances), start, start + operation.count))

    def anchor(self, operation: Operation) -> float | None:
        """What a small model's scores of this option lean on."""
        graph, number = self.ranking.graph, operation.nodes[0]
        is_anchored = self.is_small and operation.criteria
        first = judgements.impression(graph, number) if is_anchored else None
        if first is None:
            return None
        entry, results = (
            self._entry(graph.nodes[number]),
            self.ranking.by_number[number].must_have_results,
        )
        fails = any(e.origin == Origin.CATALOGUE and e.result == CheckResult.FAIL for e in results)
        return first * (logprob_scores.IF_WARNED if fails or (entry and entry.is_pitfall) else 1)

    def quotes(self, operation: Operation) -> list[Quote]:
        """Those among which a small model chooses its reason."""
        node = self.ranking.graph.nodes[operation.nodes[0]]
        topic = self.shelf.topic if self.shelf else None
        finder = QuoteFinder(self.ranking.graph, node, topic, self.facts, self.compare)
        if operation.op == Op.ASSESS and node.is_option:
            if operation.criteria:
                return finder.for_score(self._criteria[operation.criteria[0]])
            return finder.for_check(self._statements[operation.must_haves[0]])
        return finder.for_weakness() if operation.op in (Op.CRITIQUE, Op.VERIFY) else []

    def _without_prose(self, request: ModelRequest, quotes: Sequence[Quote]) -> ModelRequest:
        listed = "\n".join(f"{number}. {each.text}" for number, each in enumerate(quotes, 1))
        return replace(
            request,
            prompt=request.prompt + (self._fill("choose", list=listed) if quotes else ""),
            schema=schemas.without_prose(request.schema, quotes=len(quotes)),
        )

    def _request(self, operation: Operation, nodes: list[Node]) -> ModelRequest:
        node = nodes[0]
        match operation.op:
            case Op.PROPOSE:
                return self._propose(operation, node)
            case Op.SIZE_UP:
                shape = record({"answer": one_of(*logprob_scores.VERDICTS)})
                return replace(self._ask("size_up", nodes, shape), weighs="answer", temperature=0)
            case Op.ASSESS if self.is_small:
                return self._single_question(operation, node)
            case Op.ASSESS:
                return self._assess(operation, node)
            case Op.VOTE | Op.RUN_OFF:
                shares = (f"{c.name} ({figure(s * 100)}%)" for c, s in self.ranking.shares if s)
                criteria = texts.bullets(shares)
                return self._ask("vote", nodes, schemas.ranking(len(nodes)), criteria=criteria)
            case Op.LOOK_AHEAD:
                return self._ask("look_ahead", nodes, schemas.OUTLOOK)
            case Op.DESCRIBE:
                return self._ask("describe", nodes, schemas.profile(most=4), answers=7)
            case Op.SYNERGY:
                return self._ask("synergy", nodes, schemas.SYNERGY)
            case Op.COMBINE:
                names = [operation.strategy] if operation.strategy else list(map(str, Strategy))
                strategies = texts.defined(self._texts["combinations"], names)
                shape, fit = schemas.combination(names), self._fit(operation)
                return self._ask("combine", nodes, shape, strategies=strategies, fit=fit)
            case Op.CRITIQUE:
                said = self.ranking.graph.children(node.number, NodeKind.CRITIQUE)
                values = {"weak_spots": self.weak_spots(node), "taken": self._taken(said)}
                # A critique's very name is a claim.
                shape = record({}) if self.is_small else schemas.THOUGHT
                return self._ask("critique", nodes, shape, answers=2, **values)
            case Op.REFINE:
                critiques = texts.bullets(map(texts.option, nodes[1:]))
                return self._ask("refine", nodes, schemas.THOUGHT, critiques=critiques)
            case Op.AGGREGATE:
                shape = schemas.aggregate(len(nodes))
                return self._ask("aggregate", nodes, shape, answers=len(nodes) + 2)
            case Op.VERIFY:
                return self._ask("verify", nodes, schemas.VERDICT)

    def _propose(self, operation: Operation, parent: Node) -> ModelRequest:
        graph, stances = self.ranking.graph, self.stances(operation)
        first_levels = {SearchMethod.GRAPH: "paths", SearchMethod.SINGLE: "single"}
        prompt = first_levels.get(self.method, "propose") if parent.number == ROOT else "expand"
        more: dict[str, Json] = {}
        if not self.is_small:
            has_strategy = prompt in ("propose", "expand")
            more = {"strategy": one_of(*self._texts["strategies"])} if has_strategy else {}
            more["family"] = TEXT
        if asks_of_records := bool(self.precedents) and not self.is_small:
            more["goes_against"] = one_of(NO_RECORD, *map(opening, self.precedents))
        taken = self._taken([node for node in graph.children(parent.number) if node.is_option])
        may_exist = graph.brief.context and not graph.brief.current and not taken
        request = self._ask(
            prompt,
            [parent],
            schemas.options(operation.count, **more),
            answers=operation.count,
            count=operation.count,
            strategies=texts.defined(self._texts["strategies"]),
            stances=texts.defined(self._texts["stances"], stances),
            status_quo=self._fill("status_quo") if may_exist else "",
            established=self._established(),
            taken=taken,
        )
        asked = request.prompt + (self._fill("goes_against") if asks_of_records else "")
        return replace(request, prompt=asked, temperature=INVENTIVE)

    def _assess(self, operation: Operation, node: Node) -> ModelRequest:
        keys = iter(self.keys(operation))
        criteria = {next(keys): self._criteria[each] for each in operation.criteria}
        statements = {next(keys): self._statements[each] for each in operation.must_haves}
        asked = {
            key: f"{texts.question(each)} Score it {texts.SCALES[each.scale]}."
            for key, each in criteria.items()
        }
        sections = {"score": asked, "check": statements}
        questions = "\n".join(
            self._fill(name, list=texts.defined(each)) for name, each in sections.items() if each
        )
        shape = {key: schemas.score(each.scale) for key, each in criteria.items()}
        shape |= dict.fromkeys(statements, schemas.CHECK)
        return self._ask("assess", [node], record(shape), answers=len(shape), questions=questions)

    def _single_question(self, operation: Operation, node: Node) -> ModelRequest:
        if operation.criteria:
            asked = texts.question(self._criteria[operation.criteria[0]])
            shape = record({"rating": one_of(*logprob_scores.RATINGS)})
            request = self._ask("score", [node], shape, answers=1, asked=asked)
            return replace(request, weighs="rating", temperature=0)
        statement = self._statements[operation.must_haves[0]]
        shape = record({"answer": one_of(*logprob_scores.ANSWERS)})
        request = self._ask("check", [node], shape, answers=1, statement=statement)
        return replace(request, weighs="answer", temperature=0)

    def _entry(self, node: Node) -> CatalogueOption | None:
        return self.shelf.topic.used_by(node.name) if self.shelf and node.is_option else None

    def _known(self, node: Node) -> str:
        entry = self._entry(node)
        if entry is None:
            return ""
        facts = [entry.advice] if self.is_small else [entry.advice, "; ".join(entry.traits)]
        return self._fill("known", name=entry.name, facts=" ".join(facts).strip())

    def _established(self) -> str:
        if not (self.shelf and self.shelf.offers):
            return ""
        return self._fill("established", list=texts.bullets(map(texts.offer, self.shelf.offers)))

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

    def weak_spots(self, node: Node) -> str:
        ranked_option = self.ranking.by_number[node.number]
        # Even the order of its cells would tell of an anonymous round's scores.
        is_secret = any(each.is_anonymous for each in node.scores)
        if failures := [each for each in ranked_option.failures if each.must_have or not is_secret]:
            return f"It fails this must-have: {failures[0].statement}"
        scored = [cell for cell in ranked_option.cells if cell.value is not None and not is_secret]
        weakest = sorted(scored, key=lambda cell: cell.value or 0)[:2]
        names = " and ".join(cell.criterion.name for cell in weakest)
        return f"It scores lowest on {names}." if names else ""

    def _ask(
        self, prompt: str, nodes: list[Node], shape: Json, *, answers: int = 2, **values: object
    ) -> ModelRequest:
        subjects = {
            "brief": self._brief,
            "question": self.ranking.graph.brief.question,
            "option": texts.option(nodes[0]),
            "known": self._known(nodes[0]),
            "name": nodes[0].name,
            "options": texts.lettered(nodes),
        }
        return ModelRequest(
            system=self._texts["system"],
            prompt=self._fill(prompt, **subjects, **values),
            schema=shape,
            max_tokens=TOKENS_PER_ANSWER * (answers + 1),
            examples=texts.examples(prompt, is_small=self.is_small),
        )

    def _fill(self, prompt: str, **values: Any) -> str:
        return texts.fill(prompt, is_small=self.is_small, **values)

    @cached_property
    def _texts(self) -> dict[str, Any]:
        return texts.texts(is_small=self.is_small)

    @cached_property
    def _brief(self) -> str:
        return texts.brief(self.ranking.graph, self.precedents, self.facts)

    @cached_property
    def _criteria(self) -> dict[int, Criterion]:
        return {each.id: each for each in self.ranking.graph.criteria}

    @cached_property
    def _statements(self) -> dict[int, str]:
        return {each.id: each.statement for each in self.ranking.graph.must_haves}


def as_work(operation: Operation, prompter: Prompter, *, prefix: str = "") -> Work:
    """A `prefix` marks what a person asked for, which need not wait for the search's own steps."""
    graph = prompter.ranking.graph
    read = versions(operation, graph)
    scales = {each.id: each.scale for each in graph.criteria}
    identity = json.dumps([vars(operation) | {"backtrack": None}, read])
    return Work(
        key=f"{prefix}{operation.op} {hashlib.sha256(identity.encode()).hexdigest()[:20]}",
        kind=operation.op,
        title=_title(operation, graph),
        request=prompter.request(operation),
        inputs={
            "operation": asdict(operation),
            "versions": read,
            "keys": [] if prompter.is_small else prompter.keys(operation),
            "stances": prompter.stances(operation),
            "scales": [scales[each] for each in operation.criteria],
            "demands": _demands(graph) if operation.op in NAME_OPTIONS else [],
            "taken": _taken(operation, graph),
            "anchor": prompter.anchor(operation),
            "unmet": _unmet(operation, prompter),
            **(_for_small_model(operation, prompter) if prompter.is_small else {}),
        },
        is_in_order=not prefix and operation.op not in IN_ANY_ORDER,
    )


def versions(operation: Operation, graph: Graph) -> Json:
    wordings = {each.id: each.wording_version for each in graph.criteria}
    return {
        "brief": graph.brief.version,
        "nodes": [graph.nodes[number].version for number in operation.nodes],
        "criteria": [wordings.get(each) for each in operation.criteria],
    }


def _for_small_model(operation: Operation, prompter: Prompter) -> Json:
    node = prompter.ranking.graph.nodes[operation.nodes[0]]
    return {
        "quotes": list(map(asdict, prompter.quotes(operation))),
        "weak_spots": prompter.weak_spots(node) if operation.op == Op.CRITIQUE else "",
    }


def _demands(graph: Graph) -> list[str]:
    must_haves = (each.statement for each in graph.must_haves)
    return [graph.brief.question, *graph.brief.requirements, *must_haves]


def _taken(operation: Operation, graph: Graph) -> list[str]:
    there = graph.children(operation.nodes[0]) if operation.op == Op.PROPOSE else []
    return [node.name for node in there if node.is_option]


def _unmet(operation: Operation, prompter: Prompter) -> str:
    failures = (
        prompter.ranking.by_number[operation.nodes[0]].failures if operation.op == Op.VERIFY else []
    )
    return failures[0].statement if failures else ""


def _title(operation: Operation, graph: Graph) -> str:
    if operation.nodes == (ROOT,):
        return "Proposing options"
    names = [f"“{graph.nodes[n].name}”" for n in operation.nodes if graph.nodes[n].is_option]
    subject = " and ".join(names) if len(names) <= 2 else f"{len(names)} options"
    if operation.op == Op.ASSESS and not operation.criteria:
        return f"Checking must-haves of {subject}"
    title = TITLES[operation.op].format(subject)
    if operation.op == Op.ASSESS and len(operation.criteria) == 1:
        title += next(f" on {c.name}" for c in graph.criteria if c.id in operation.criteria)
    return f"{title} with {operation.judge}" if operation.judge else title
