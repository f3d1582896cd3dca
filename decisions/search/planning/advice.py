"""Which method and preset suit a brief. Plain rules decide, so asking costs nothing."""

import re
from dataclasses import dataclass

from decisions.graph.particulars import Mark
from decisions.graph.state import Graph
from decisions.search.planning.graph import COMBINE_ABOVE
from decisions.search.settings import Method

YES_OR_NO = re.compile(r"(should|shall|can|may|is|are|do|does)\b(?!.*\b(or|vs|versus)\b)", re.I)
# Answers to these can often be layered or run side by side. Products and patterns exclude others.
COMPOSABLE = {
    "architecture_style",
    "data_model",
    "deployment_strategy",
    "integration_pattern",
    "security_approach",
}
FEW_DEMANDS, MANY_DEMANDS = 2, 6
PRESET_AT = {"low": "quick", "moderate": "standard", "high": "deep", "critical": "deep"}


@dataclass(frozen=True)
class Advice:
    method: Method
    reason: str


@dataclass(frozen=True)
class Reach:
    preset: str
    reason: str


def reach(complexity: str, *, is_small: bool, is_expedited: bool = False) -> Reach:
    if is_expedited:
        return Reach("quick", "This decision is expedited.")
    if is_small:
        return Reach("quick", "The built-in model is slow, and at its best on the first level.")
    reason = f"The brief gives its complexity as {complexity}."
    if complexity == "critical":
        reason += " For ten options at each step, set that under Advanced too."
    return Reach(PRESET_AT[complexity], reason)


def of(graph: Graph) -> Advice:
    brief = graph.brief
    demands = len(brief.requirements) + len(graph.must_haves)
    if any((each.value or 0) > COMBINE_ABOVE for each in graph.marks(Mark.SYNERGY)):
        return Advice(Method.GRAPH, "Some options have a strong synergy, so they may combine well.")
    if brief.decision_type in COMPOSABLE and demands >= MANY_DEMANDS:
        reason = f"No one option may meet all {demands} demands, and answers of this kind combine."
        return Advice(Method.GRAPH, reason)
    if YES_OR_NO.match(brief.question) and demands <= FEW_DEMANDS and not graph.options:
        return Advice(Method.SINGLE, "It is a yes-or-no question with few demands.")
    return Advice(Method.TREE, "The answers are likely to be separate choices to compare.")
