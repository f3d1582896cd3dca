"""What the pages show of a heuristic: what a version changed, and its tree."""

from collections.abc import Iterator

from django.utils.safestring import SafeString

from branchwise.formats import diffs, dot, pictures
from heuristics import sentences, values
from heuristics.definition import Definition, Outcome, Rule
from heuristics.values import ValueKind
from heuristics.vocabulary import known

PREAMBLE = f"""digraph tree {{
  graph [nodesep=0.35, ranksep=0.3, pad=0.1];
  node [shape=box, style="rounded,filled", fontname="Inter", fontsize=11, margin="0.15,0.08",
        color="{dot.LINE}", fillcolor="{dot.PAPER}", fontcolor="{dot.INK}"];
  edge [arrowsize=0.7, fontname="Inter", fontsize=10,
        color="{dot.LINE}", fontcolor="{dot.MUTED}"];"""
# A line and a fill.
COLOURS = {
    Outcome.APPROVE: (dot.ACCENT, dot.ACCENT_SOFT),
    Outcome.REVIEW: (dot.WARNING, dot.WARNING_SOFT),
    Outcome.VETO: (dot.DANGER, dot.PAPER),
}


def changes_between(earlier: Definition | None, later: Definition) -> list[diffs.Difference]:
    return diffs.compare(_statements(earlier) if earlier else (), _statements(later))


def _statements(definition: Definition) -> Iterator[tuple[str, str]]:
    for name in ("name", "purpose", "owner"):
        yield name.capitalize(), getattr(definition, name)
    yield "Checkpoint", known().phases.get(definition.phase, definition.phase)
    for each in definition.facts:
        source = "From the decision" if each.is_derived else "From a person"
        unit = f" in {each.unit}" if each.unit else ""
        yield f"{each.label} ({each.key})", sentences.describe_fact(each)
        kind = "a percentage" if each.kind == ValueKind.SHARE else values.EXPECTED[each.kind]
        yield f"How {each.key} is found", f"{source}, as {kind}{unit}. {each.question}"
        yield f"The remedy for {each.key}", each.remedy
    yield "Pass mark", definition.shown_pass_mark
    for heading, rules in {"Veto": definition.vetoes, "Branch": definition.branches}.items():
        for number, rule in enumerate(rules, 1):
            yield f"{heading} {number}", sentences.describe_rule(definition, rule)
    ending = definition.termination
    yield "Termination", sentences.describe_rule(definition, ending) if ending else ""
    yield "Fallback", sentences.describe_rule(definition, definition.fallback)
    yield from ((f"The label {each.name}", each.outcome) for each in definition.labels)
    for route in definition.routes:
        matches = ", ".join([*route.keywords, *route.decision_types]) or "The fallback"
        yield f"The route {route.name}", f"{matches}. {route.context} {route.expected_output}"
    yield "Remediation", "\n".join(definition.remediation)
    yield "Outline", definition.outline
    for place, mode in enumerate(definition.failure_modes, 1):
        yield f"Failure mode {place}", "\n".join(f"{k}: {v}" for k, v in vars(mode).items() if v)
    yield "Validation questions", "\n".join(definition.validation_questions)
    yield "Notes", definition.notes


def draw_tree(definition: Definition) -> SafeString:
    lines = [PREAMBLE]
    for place, rule in enumerate(definition.tree):
        asked = sentences.condition(definition, rule.condition)
        notes = ["Termination"] * (rule is definition.termination)
        lines += [
            f"  if{place} [label={dot.label(f'{asked}?', notes)}, group=spine];",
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
    line, fill = COLOURS[outcome]
    label = dot.label(rule.then, list(notes))
    return dot.listed({"label": label, "color": f'"{line}"', "fillcolor": f'"{fill}"'})
