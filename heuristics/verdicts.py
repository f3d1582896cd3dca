"""How a heuristic turns facts into a verdict. Proposals store one: a new field needs a default."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from heuristics import checks, conditions, routes, sentences, unknowns, values
from heuristics.checks import HOLDS, Holds
from heuristics.definition import Definition, Fact, Limit, Outcome, Route, Rule
from heuristics.values import Between, Facts, ValueKind


@dataclass(frozen=True)
class FactValue:
    key: str
    label: str
    value: str
    weight: Decimal
    threshold: str


@dataclass(frozen=True)
class TraceStep:
    """One rule, branch or threshold, and what came of it."""

    stage: str
    rule: str
    holds: Holds
    # What it gives where it holds.
    outcome: Outcome
    label: str = ""
    reason: str = ""
    action: str = ""
    conditions: tuple[str, ...] = ()
    is_waivable: bool = True


@dataclass(frozen=True)
class OpenQuestion:
    # Empty where no fact answers it, and the heuristic itself must change.
    key: str
    text: str


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    score: Between | None
    readings: tuple[FactValue, ...]
    steps: tuple[TraceStep, ...]
    # Those whose answers could change the outcome.
    questions: tuple[OpenQuestion, ...]
    remediation: tuple[str, ...] = ()
    route: Route | None = None

    @property
    def findings(self) -> list[TraceStep]:
        """The steps that hold and have something to say, strictest first."""
        held = [step for step in self.steps if step.holds == Holds.YES and step.reason]
        if self.outcome != Outcome.APPROVE:
            held = [step for step in held if step.outcome != Outcome.APPROVE]
        return sorted(held, key=lambda step: -step.outcome.strictness)

    @property
    def grounds(self) -> list[str]:
        """Its reasons, apart from the open questions."""
        is_explained = self.questions or any(s.outcome == self.outcome for s in self.findings)
        return [self._otherwise] * (not is_explained) + [step.reason for step in self.findings]

    @property
    def reasons(self) -> list[str]:
        asked = {each.key for each in self.questions if each.key}
        labels = ", ".join(f"“{each.label}”" for each in self.readings if each.key in asked)
        return self.grounds + [f"Not known yet: {labels}."] * bool(asked)

    @property
    def next_steps(self) -> list[str]:
        actions = (step.action for step in self.findings if step.action)
        return list(dict.fromkeys([*actions, *self.remediation]))

    @property
    def label(self) -> str:
        return next((s.label for s in self.findings if s.label and s.outcome == self.outcome), "")

    @property
    def conditions(self) -> list[str]:
        """Those of a branch that may hold count too."""
        held = (each for s in self.steps if s.holds == Holds.YES for each in s.conditions)
        open_steps = (step for step in self.steps if step.holds == Holds.UNKNOWN)
        found = dict.fromkeys(held)
        for step in open_steps:
            found |= {f"If {step.rule}: {c}": None for c in step.conditions if c not in found}
        return [] if self.outcome == Outcome.VETO else list(found)

    @property
    def is_waivable(self) -> bool:
        vetoes = [step for step in self.steps if step.outcome == Outcome.VETO]
        held = [step for step in vetoes if step.holds == Holds.YES]
        return all(s.is_waivable for s in held or [s for s in vetoes if s.holds == Holds.UNKNOWN])

    @property
    def _otherwise(self) -> str:
        if any(step.holds == Holds.UNKNOWN for step in self.steps):
            return f"It comes to {self.outcome} on what is known."
        return "No rule stands against it."


def evaluate(definition: Definition, facts: Facts) -> Verdict:
    """Vetoes, the tree, thresholds, and then the weighted score. The strictest outcome wins."""
    settled = unknowns.Trial(definition).outcome(facts)
    outcome = settled or Outcome.REVIEW
    open_keys = [] if settled else unknowns.outlook(definition, facts)[2]
    steps = list(_steps(definition, facts))
    questions = [OpenQuestion(key, definition.fact[key].asked) for key in open_keys]
    if outcome == Outcome.REVIEW:
        for step, question in omissions(definition):
            steps.append(step)
            questions.append(OpenQuestion("", question))
        if not questions:
            steps += _unmet_branches(definition, steps)
    route = None
    if definition.routes:
        route, why = routes.route(definition.routes, facts)
        reason = f"It goes to the {route.name} reviewer. {why}"
        steps.append(TraceStep("Routing", route.name, Holds.YES, Outcome.REVIEW, reason=reason))
    return Verdict(
        outcome=outcome,
        score=checks.score(definition, facts),
        readings=tuple(_reading(fact, facts) for fact in definition.facts),
        steps=tuple(steps),
        questions=tuple(questions),
        remediation=definition.remediation if outcome == Outcome.VETO else (),
        route=route,
    )


@lru_cache(maxsize=256)
def omissions(definition: Definition) -> tuple[tuple[TraceStep, str], ...]:
    """What the heuristic itself lacks before it can ever approve, each with its question."""
    found = [_undirected(fact) for fact in definition.facts if fact.limit == Limit.UNSTATED]
    # Routes, or a fallback on its own, are a way to always ask a person.
    is_meant = definition.routes or (definition.fallback != Rule() and not definition.tree)
    if not (found or is_meant or unknowns.Trial(definition).could_give(Outcome.APPROVE, {})):
        found.append(_dead_end(definition))
    return tuple(found)


def _undirected(fact: Fact) -> tuple[TraceStep, str]:
    label, bound = fact.label, fact.threshold
    step = TraceStep(
        "Threshold",
        f"“{label}” has a threshold with no direction",
        Holds.YES,
        Outcome.REVIEW,
        reason=f"It cannot approve until the threshold of “{label}”, {bound}, has a direction.",
        action=f'In the heuristic’s file, write {fact.key} as "<= {bound}" or ">= {bound}". '
        "In the editor, choose At most or At least.",
    )
    return step, f"Is {bound} the most or the least that “{label}” may be?"


def _dead_end(definition: Definition) -> tuple[TraceStep, str]:
    endings = (*definition.tree, definition.fallback)
    cause = "whatever meets one of its rules and thresholds fails another"
    action = "Loosen or remove the rules and thresholds that contradict each other."
    if Outcome.APPROVE not in map(definition.outcome, endings):
        given = ", ".join(dict.fromkeys(rule.then for rule in endings))
        cause = f"its tree gives only {given}, and none of them counts as APPROVE"
        action = "Give APPROVE to a branch of the heuristic’s tree, or to its fallback."
    reason = f"No facts can make it approve: {cause}."
    rule = "Nothing leads to APPROVE"
    step = TraceStep("Whole", rule, Holds.YES, Outcome.REVIEW, reason=reason, action=action)
    return step, "When should this heuristic approve?"


def _unmet_branches(definition: Definition, steps: list[TraceStep]) -> list[TraceStep]:
    """Where every way that is left through the tree gives REVIEW, and so no rule explains it."""
    if any(each.holds == Holds.YES and each.outcome == Outcome.REVIEW for each in steps):
        return []
    approving = (rule for rule in definition.tree if definition.outcome(rule) == Outcome.APPROVE)
    ways = "; or when ".join(sentences.condition(definition, rule.condition) for rule in approving)
    if not ways or definition.routes or definition.outcome(definition.fallback) == Outcome.APPROVE:
        return []
    reason = f"What is known leaves no way to approve. Its tree approves only when {ways}."
    said = "No way to APPROVE is left"
    return [TraceStep("Whole", said, Holds.YES, Outcome.REVIEW, reason=reason)]


def _reading(fact: Fact, facts: Facts) -> FactValue:
    value = fact.shown(facts.get(fact.key))
    return FactValue(fact.key, fact.label, value, fact.weight, sentences.threshold(fact))


def _steps(definition: Definition, facts: Facts) -> Iterator[TraceStep]:
    for rule in definition.vetoes:
        holds = HOLDS[conditions.truth(definition.condition[rule.when], facts)]
        yield _rule("Veto", rule, holds, definition, facts)
    if definition.tree or definition.fallback != Rule():
        for rule, holds in checks.walk(definition, facts):
            stage = "Termination" if rule is definition.termination else "Branch"
            yield _rule(stage if rule.when else "Fallback", rule, holds, definition, facts)
    yield from (_threshold(fact, facts) for fact in definition.facts if fact.bound is not None)
    if score := checks.score(definition, facts):
        yield _score(score, definition, facts)


def _rule(stage: str, rule: Rule, holds: Holds, definition: Definition, facts: Facts) -> TraceStep:
    said = sentences.condition(definition, rule.condition) if rule.when else "No branch holds"
    outcome = definition.outcome(rule)
    message = sentences.filled(definition, rule, rule.message, facts)
    return TraceStep(
        stage,
        said,
        holds,
        outcome,
        label="" if rule.then == outcome else rule.then,
        reason=message or ("" if rule == Rule() else f"{said}."),
        action=sentences.filled(definition, rule, rule.action, facts),
        conditions=rule.conditions,
        is_waivable=rule.is_waivable,
    )


def _threshold(fact: Fact, facts: Facts) -> TraceStep:
    value = fact.shown(facts.get(fact.key))
    side = "under" if fact.limit == Limit.FLOOR else "over"
    rule = f"“{fact.label}” is {side} {fact.shown_threshold}"
    reason = f"{fact.label} is {value}, {side} {fact.shown_threshold}."
    if fact.kind == ValueKind.FLAG:
        rule = f"“{fact.label}” is not {sentences.threshold(fact)}"
        reason = f"{fact.label}: {value}."
    holds, outcome = HOLDS[checks.misses(fact, facts)], checks.penalty(fact)
    return TraceStep("Threshold", rule, holds, outcome, reason=reason, action=fact.remedy)


def _score(score: Between, definition: Definition, facts: Facts) -> TraceStep:
    pass_mark = Fraction(definition.pass_mark)
    shown = values.shown(ValueKind.SHARE, score.low if score.low == score.high else score)
    is_under = conditions.compare(score, "<", pass_mark)
    outcome, verb = Outcome.REVIEW, "is under"
    if is_under is False:
        outcome, verb = Outcome.APPROVE, "meets"
    said = f"The weighted score, {shown}, {verb} the pass mark of {definition.shown_pass_mark}"
    reason = f"{said}."
    if is_under:
        reason += f" It loses most on “{checks.weakest(definition, facts).label}”."
    holds = Holds.UNKNOWN if is_under is None else Holds.YES
    return TraceStep("Score", said, holds, outcome, reason=reason)
