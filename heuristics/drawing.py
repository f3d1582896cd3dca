"""A heuristic's decision tree, drawn by Graphviz."""

from django.utils.safestring import SafeString

from formats import labels, pictures
from heuristics import sentences
from heuristics.definition import Definition, Outcome, Rule

PREAMBLE = """digraph tree {
  graph [nodesep=0.35, ranksep=0.3, pad=0.1];
  node [shape=box, style="rounded,filled", fontname="Inter", fontsize=11, margin="0.15,0.08"];
  edge [arrowsize=0.7, fontname="Inter", fontsize=10];"""


def tree(definition: Definition) -> SafeString:
    lines = [PREAMBLE]
    for place, rule in enumerate(definition.tree):
        asked = sentences.condition(definition, rule.condition)
        notes = ["Termination"] * (rule is definition.termination)
        lines += [
            f"  if{place} [label={labels.label(f'{asked}?', notes)}, group=spine];",
            f"  then{place} [{_end(definition, rule)}];",
            f'  {{rank=same; if{place} -> then{place} [label="yes"]}}',
            f'  if{place} -> if{place + 1} [label=" no"];',
        ]
    lines.append(
        f"  if{len(definition.tree)} [{_end(definition, definition.fallback)}, group=spine];"
    )
    return pictures.inline_svg("\n".join([*lines, "}\n"]))


def _end(definition: Definition, rule: Rule) -> str:
    outcome = definition.outcome(rule)
    notes = [outcome] * (rule.then != outcome) + ["with conditions"] * bool(rule.conditions)
    look = {Outcome.APPROVE: "best", Outcome.REVIEW: "critique", Outcome.VETO: "failing"}[outcome]
    label = labels.label(rule.then, list(notes))
    return labels.listed({"label": label, "class": look, "style": "filled"})
