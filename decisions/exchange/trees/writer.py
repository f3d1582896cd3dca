"""Writes a graph in the schema, and the whole of it again under the extension key."""

import json
from fractions import Fraction
from typing import Any

import yaml
from pydantic import TypeAdapter

from branchwise.llm.messages import Json
from decisions.domain import synthesis
from decisions.domain.graph import ROOT, EdgeKind, Graph, Node
from decisions.domain.meetings import Reasons
from decisions.domain.option_details import Mark, Outlook, Profile
from decisions.domain.ranking import RankedOption, Ranking
from decisions.domain.search_settings import SearchSettings
from decisions.exchange.trees import extension
from decisions.exchange.trees.standard import BACKGROUND, CURRENT, EXTENSION, NUMBERS

# The schema allows no fewer of either.
FEWEST_DIMENSIONS = FEWEST_OPTIONS_PER_STEP = 3

EXCHANGE_FORMATS = {"json": "application/json", "yaml": "application/yaml"}


def file(
    graph: Graph,
    settings: SearchSettings,
    file_format: str,
    *,
    number: int,
    choice: int | None,
    complexity: str = "",
    grounds: Reasons | None = None,
    context_by: str = "",
) -> bytes:
    written: Json = {"tot_id": f"tot-{number % 1000:03}", **standard(graph, settings, choice)}
    if complexity:
        written["task"]["complexity"] = complexity
    if choice and grounds:
        written["synthesis"] |= _with_grounds(written["synthesis"], grounds)
    written[EXTENSION] = TypeAdapter(extension.Extension).dump_python(
        extension.from_graph(graph, settings, context_by), mode="json", exclude_defaults=True
    )
    if file_format == "yaml":
        # Left unescaped, YAML would read these three line breaks as spaces.
        is_plain = not any(c in json.dumps(written, ensure_ascii=False) for c in "\x85\u2028\u2029")
        plain = json.loads(json.dumps(written))
        return yaml.safe_dump(plain, allow_unicode=is_plain, sort_keys=False).encode()
    return (json.dumps(written, indent=2, ensure_ascii=False) + "\n").encode()


def standard(graph: Graph, settings: SearchSettings, choice: int | None = None) -> Json:
    ranking, brief = Ranking(graph), graph.brief
    chosen = ranking.by_number[choice] if choice else None
    nodes = [graph.nodes[ROOT], *graph.options]
    return {
        "task": {
            "description": brief.title or brief.question,
            "decision_type": brief.decision_type,
            "complexity": settings.complexity,
            "context": {
                "requirements": [*brief.requirements, *(m.statement for m in graph.must_haves)]
            },
        },
        "root_state": _given(
            state_id=node_id(ROOT),
            input=brief.question,
            context=_given(**{BACKGROUND: brief.context, CURRENT: brief.current}),
        ),
        "search_strategy": _strategy(settings),
        "evaluation_criteria": {
            "dimensions": _dimensions(ranking),
            "scoring_method": settings.scoring,
            "normalization": brief.normalisation,
        },
        "thought_tree": {
            "nodes": [_node(node, ranking, chosen) for node in nodes],
            "edges": _edges(graph),
            "best_path": [node_id(each.number) for each in graph.path(choice or ROOT)],
        },
        "termination_conditions": {
            "max_iterations": settings.most_expansions,
            "score_threshold": settings.stop_at / 100,
            "solution_found": bool(chosen and chosen.low >= Fraction(brief.acceptable_from)),
        },
        "synthesis": _synthesis(ranking, chosen),
    }


def node_id(number: int) -> str:
    return f"s{number}"


def _strategy(settings: SearchSettings) -> Json:
    parameters = {
        "k": max(settings.options_per_step, FEWEST_OPTIONS_PER_STEP),
        "b": settings.kept_per_level,
        "max_depth": settings.depth,
        "pruning_threshold": settings.park_under / 100,
        "backtrack_enabled": settings.backtracks,
    }
    return {"algorithm": settings.algorithm, "parameters": parameters}


def _dimensions(ranking: Ranking) -> list[Json]:
    dimensions = [
        {"name": each.name, "weight": float(share), "scale": each.scale}
        | _given(description=each.description, evaluation_prompt=each.prompt)
        for each, share in ranking.shares
    ]
    unused = range(len(dimensions) + 1, FEWEST_DIMENSIONS + 1)
    return dimensions + [{"name": f"(unused {n})", "weight": 0, "scale": "1-10"} for n in unused]


def _node(node: Node, ranking: Ranking, chosen: RankedOption | None) -> Json:
    graph, ranked_option = ranking.graph, ranking.by_number.get(node.number)
    profile, outlook = node.profile or Profile(), node.outlook or Outlook()
    rate = outlook.success_rate
    content = _given(
        key_characteristics=list(profile.characteristics),
        implementation_notes=profile.implementation_notes,
    )
    reasoned = (cell for cell in (ranked_option.cells if ranked_option else ()) if cell.reason)
    evaluation = _given(
        evaluation_notes="\n".join(f"{each.criterion.name}: {each.reason}" for each in reasoned),
        strengths=list(profile.strengths),
        weaknesses=list(profile.weaknesses),
        lookahead_projection=outlook.look_ahead,
        projected_success_rate=None if rate is None else rate / 100,
    )
    return _given(
        node_id=node_id(node.number),
        depth=node.depth,
        parent_id=None if node.parent is None else node_id(node.parent),
        content={"alternative": node.name, "description": node.description, **content},
        evaluation={
            "status": _status(ranked_option, chosen),
            **_scores(ranked_option),
            **evaluation,
        },
        children=[node_id(each.number) for each in graph.children(node.number) if each.is_option],
        pruned=bool(node.parked_reason) or None,
        prune_reason=node.parked_reason,
        visited=bool(graph.children(node.number) or graph.marks(Mark.EXPANSION, node.number)),
    )


def _status(ranked_option: RankedOption | None, chosen: RankedOption | None) -> str:
    if ranked_option is None:
        return "evaluated"
    if ranked_option.is_parked:
        return "pruned"
    if not ranked_option.is_eligible:
        return "dead_end"
    if ranked_option is chosen:
        return "selected"
    return "not_evaluated" if ranked_option.total is None else "evaluated"


def _scores(ranked_option: RankedOption | None) -> Json:
    if ranked_option is None:
        return {}
    known = {
        cell.criterion.name: float(cell.value / NUMBERS[cell.criterion.scale][0])
        for cell in ranked_option.cells
        if cell.value is not None
    }
    return _given(overall_score=_share(ranked_option), dimension_scores=known)


def _share(ranked_option: RankedOption) -> float | None:
    return None if ranked_option.total is None else float(ranked_option.total / 100)


def _edges(graph: Graph) -> list[Json]:
    edges = [
        (link.parent, node.number, "explore" if link.kind == EdgeKind.EXPLORES else "expand")
        for node in graph.options
        for link in node.links
        if link.kind != EdgeKind.INCORPORATES
    ]
    returns = (each for each in graph.marks(Mark.BACKTRACK) if each.other is not None)
    edges += [(each.node, each.other or ROOT, "backtrack") for each in returns]
    return [
        {"from_node": node_id(start), "to_node": node_id(end), "branch_type": kind}
        for start, end, kind in edges
    ]


def _synthesis(ranking: Ranking, chosen: RankedOption | None) -> Json:
    history = [
        _given(
            from_node=node_id(each.node),
            reason=each.text,
            timestamp=each.at and each.at.isoformat(),
        )
        for each in ranking.graph.marks(Mark.BACKTRACK)
    ]
    if chosen is None:
        return _given(backtrack_history=history)
    said = synthesis.synthesise(ranking, chosen)
    rejected = [
        _given(
            alternative=e.ranked_option.node.name,
            score=_share(e.ranked_option),
            rejection_reason=e.reason,
        )
        for e in synthesis.losses(ranking, chosen)
    ]
    return _given(
        selected_node=node_id(chosen.node.number),
        selected_alternative=chosen.node.name,
        **_scores(chosen),
        rationale=said.rationale,
        trade_offs=said.trade_offs,
        rejected_alternatives=rejected,
        backtrack_history=history,
    )


def _with_grounds(computed: Json, grounds: Reasons) -> Json:
    """The decider's own words, after those that the scores give."""
    named = filter(None, map(str.strip, grounds.trade_offs.splitlines()))
    return _given(
        rationale="\n\n".join(filter(None, [computed.get("rationale"), grounds.rationale])),
        trade_offs=[*computed.get("trade_offs", ()), *named],
    )


def _given(**values: Any) -> Json:
    """The schema takes no nulls, and empty fields only lengthen the file."""
    return {key: value for key, value in values.items() if value not in (None, "", [], {})}
