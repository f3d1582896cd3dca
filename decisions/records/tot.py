"""Writes a graph in the Tree-of-Thought workflow schema, where totals run from 0 to 1."""

from decisions.graph.state import ROOT, EdgeKind, Node
from decisions.matrix.ranking import Ranking, Standing
from decisions.search.settings import Settings
from llm.messages import Json

COMPLEXITY_UP_TO = {3: "low", 5: "moderate", 7: "high", 10: "critical"}


def write(ranking: Ranking, settings: Settings, *, number: int) -> Json:
    graph, winner = ranking.graph, ranking.winner
    brief = graph.brief
    complexity = next(v for k, v in COMPLEXITY_UP_TO.items() if settings.options_per_step <= k)
    document: Json = {
        "tot_id": f"tot-{number % 1000:03}",
        "task": {
            "description": brief.title or brief.question,
            "decision_type": brief.decision_type,
            "complexity": complexity,
            "context": {
                "requirements": [*brief.requirements, *(m.statement for m in graph.must_haves)]
            },
        },
        "root_state": {"state_id": _id(ROOT), "input": brief.question},
        "search_strategy": {
            "algorithm": "beam_search",
            "parameters": {
                "k": settings.options_per_step,
                "b": settings.kept_per_level,
                "max_depth": settings.depth,
                "pruning_threshold": settings.park_under / 100,
                "backtrack_enabled": False,
            },
        },
        "evaluation_criteria": {
            "dimensions": [
                {"name": c.name, "description": c.description, "weight": float(w), "scale": "1-10"}
                for c, w in ranking.shares
            ],
            "scoring_method": "independent_evaluation",
            "normalization": "none",
        },
        "thought_tree": {
            "nodes": [_node(node, ranking) for node in graph.nodes],
            "edges": [edge for node in graph.options for edge in _edges(node)],
            "best_path": [
                _id(n.number) for n in graph.path(winner.node.number if winner else ROOT)
            ],
        },
        "termination_conditions": {
            "solution_found": bool(winner and winner.low >= brief.acceptable_from)
        },
    }
    if winner:
        document["synthesis"] = {
            "selected_node": _id(winner.node.number),
            "selected_alternative": winner.node.name,
            **_scores(winner),
        }
    return document


def _node(node: Node, ranking: Ranking) -> Json:
    entry: Json = {
        "node_id": _id(node.number),
        "depth": node.depth,
        "content": {"alternative": node.name, "description": node.description},
        "evaluation": {"status": "evaluated"},
        "children": [_id(child.number) for child in ranking.graph.children(node.number)],
    }
    if node.parent is not None:
        standing = ranking.of[node.number]
        entry["parent_id"] = _id(node.parent)
        entry["evaluation"] = {"status": _status(standing, ranking), **_scores(standing)}
    if node.parked_reason:
        entry |= {"pruned": True, "prune_reason": node.parked_reason}
    return entry


def _status(standing: Standing, ranking: Ranking) -> str:
    if standing.is_parked:
        return "pruned"
    if not standing.is_eligible:
        return "dead_end"
    if standing is ranking.winner:
        return "selected"
    return "not_evaluated" if standing.total is None else "evaluated"


def _scores(standing: Standing) -> Json:
    known = {c.criterion.name: float(c.value) for c in standing.cells if c.value is not None}
    overall = {} if standing.total is None else {"overall_score": float(standing.total / 100)}
    return {**overall, "dimension_scores": known}


def _edges(node: Node) -> list[Json]:
    return [
        {
            "from_node": _id(link.parent),
            "to_node": _id(node.number),
            "branch_type": "explore" if link.kind == EdgeKind.EXPLORES else "expand",
        }
        for link in node.links
    ]


def _id(number: int) -> str:
    return f"s{number}"
