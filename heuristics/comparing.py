"""A heuristic in words, for reading it and for seeing what a version changed."""

from collections.abc import Iterator

from formats import differences
from heuristics import sentences, values
from heuristics.definition import Definition, Fact, Rule
from heuristics.vocabulary import known


def between(earlier: Definition | None, later: Definition) -> list[differences.Difference]:
    return differences.of(_statements(earlier) if earlier else (), _statements(later))


def fact(said: Fact) -> str:
    parts = [
        f"Weight {said.weight.normalize():f}" if said.weight else "No weight",
        sentences.threshold(said) or "left to context",
        "veto power" * said.has_veto_power,
    ]
    return ", ".join(filter(None, parts))


def rule(definition: Definition, said: Rule) -> str:
    when = f"When {sentences.condition(definition, said.condition)}" if said.when else "Otherwise"
    parts = [f"{when}: {said.then}.", "It cannot be waived." * (not said.is_waivable)]
    parts += [said.message, said.action, *(f"Condition: {each}" for each in said.conditions)]
    return " ".join(filter(None, parts))


def _statements(definition: Definition) -> Iterator[tuple[str, str]]:
    for name in ("name", "purpose", "owner"):
        yield name.capitalize(), getattr(definition, name)
    yield "Checkpoint", known.phases.get(definition.phase, definition.phase)
    for each in definition.facts:
        source = "From the decision" if each.is_derived else "From a person"
        yield f"{each.label} ({each.key})", fact(each)
        yield (
            f"How {each.key} is found",
            f"{source}, as {values.EXPECTED[each.kind]}. {each.question}",
        )
        yield f"The remedy for {each.key}", each.remedy
    yield "Pass mark", f"{definition.pass_mark.normalize():f}"
    for heading, rules in {"Veto": definition.vetoes, "Branch": definition.branches}.items():
        yield from ((f"{heading} {n}", rule(definition, each)) for n, each in enumerate(rules, 1))
    yield "Termination", rule(definition, definition.termination) if definition.termination else ""
    yield "Fallback", rule(definition, definition.fallback)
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
