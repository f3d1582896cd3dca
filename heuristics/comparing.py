"""What a version of a heuristic changed, in words."""

from collections.abc import Iterator

from formats import differences
from heuristics import sentences, values
from heuristics.definition import Definition
from heuristics.vocabulary import known


def between(earlier: Definition | None, later: Definition) -> list[differences.Difference]:
    return differences.of(_statements(earlier) if earlier else (), _statements(later))


def _statements(definition: Definition) -> Iterator[tuple[str, str]]:
    for name in ("name", "purpose", "owner"):
        yield name.capitalize(), getattr(definition, name)
    yield "Checkpoint", known().phases.get(definition.phase, definition.phase)
    for each in definition.facts:
        source = "From the decision" if each.is_derived else "From a person"
        unit = f" in {each.unit}" if each.unit else ""
        yield f"{each.label} ({each.key})", sentences.of_fact(each)
        yield (
            f"How {each.key} is found",
            f"{source}, as {values.EXPECTED[each.kind]}{unit}. {each.question}",
        )
        yield f"The remedy for {each.key}", each.remedy
    yield "Pass mark", f"{definition.pass_mark.normalize():f}"
    for heading, rules in {"Veto": definition.vetoes, "Branch": definition.branches}.items():
        for number, rule in enumerate(rules, 1):
            yield f"{heading} {number}", sentences.of_rule(definition, rule)
    ending = definition.termination
    yield "Termination", sentences.of_rule(definition, ending) if ending else ""
    yield "Fallback", sentences.of_rule(definition, definition.fallback)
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
